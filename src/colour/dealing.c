/* Decide how many cells each colour is to have, as near as can be to what it has now. Take back the cells beyond that,
 * and deal all blank cells to the colours that are short. No neighbour is looked at, so this takes one moment a cell.
 */
#include "colour/dealing.h"

#include "colour/balance.h"

static void choose_counts(const colour_board *board, uint32_t *wanted) {
    int64_t left_over = board->problem->cells;
    for (uint32_t colour = 0; colour < board->colours; colour++) {
        wanted[colour] = MIN(MAX(board->counts[colour], board->low[colour]), board->high[colour]);
        left_over -= wanted[colour];
    }

    for (uint32_t colour = 0; colour < board->colours; colour++) {
        int64_t least = MAX(board->low[colour], board->pins[colour]);
        int64_t count = MIN(MAX(wanted[colour] + left_over, least), board->high[colour]);
        left_over -= count - wanted[colour];
        wanted[colour] = (uint32_t)count;
    }
}

static void take_back_surplus(colour_board *board, const uint32_t *wanted) {
    for (uint32_t cell = board->begin; cell < board->end; cell++) {
        colour_id colour = board->paint[cell];
        if (board_is_loose(board, cell) && colour != board->blank && board->counts[colour] > wanted[colour])
            board_paint(board, cell, board->blank);
    }
}

/* Not every cell may be left empty, so the spare chooses first, and takes a coloured cell if it must. */
static void deal_spares(colour_board *board, uint32_t wanted, bool takes_coloured) {
    for (uint32_t cell = board->begin; cell < board->end && board->counts[board->spare] < wanted; cell++)
        if (board->roles[cell] == ROLE_OPEN && (takes_coloured || board->paint[cell] == board->blank))
            board_paint(board, cell, board->spare);
}

/* The colours that are short take turns, which at least keeps twins apart along a row. */
static void deal_colours(colour_board *board, const uint32_t *wanted) {
    colour_id players[COLOUR_MOST_COLOURS];
    uint32_t player_count = 0;
    for (colour_id colour = 0; colour < (colour_id)board->problem->colour_count; colour++)
        if (board->counts[colour] < wanted[colour])
            players[player_count++] = colour;

    uint32_t turn = 0;
    for (uint32_t cell = board->begin; cell < board->end && player_count; cell++) {
        if (!board_is_loose(board, cell) || board->paint[cell] != board->blank)
            continue;

        colour_id colour = players[turn];
        board_paint(board, cell, colour);
        if (board->counts[colour] == wanted[colour])
            players[turn] = players[--player_count];
        else
            turn++;
        if (turn >= player_count)
            turn = 0;
    }
}

void colour_deal(colour_board *board) {
    uint32_t wanted[COLOUR_MOST_COLOURS + 1] = {0};
    colour_aim_at_quotas(board);
    choose_counts(board, wanted);
    take_back_surplus(board, wanted);

    if (board->spare != COLOUR_EMPTY) {
        deal_spares(board, wanted[board->spare], false);
        deal_spares(board, wanted[board->spare], true);
    }
    deal_colours(board, wanted);
}
