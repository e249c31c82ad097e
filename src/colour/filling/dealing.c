/* Decide how many cells each colour is to have, as near as can be to what it has. Take back the cells beyond that, and
 * deal all blank cells to the colours that are short. No neighbour is looked at, so the rules cost no time. */
#include "colour/filling/dealing.h"

#include "colour/filling/balance.h"

static void choose_counts(const colour_board *board, uint32_t *wanted) {
    int64_t left_over = board->problem->cells;
    for (uint32_t colour = 0; colour < board->colours; colour++) {
        wanted[colour] = MIN(MAX(board->counts[colour], board->low[colour]), board->high[colour]);
        left_over -= wanted[colour];
    }

    /* Each colour in turn takes as much as it may of what is left over, or gives up as much if that is negative. */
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

/* Not every cell may be left empty, so the spare chooses first. It takes blank cells, and coloured ones if it must. */
static void deal_spares(colour_board *board, uint32_t wanted) {
    colour_id spare = board->spare;

    for (uint32_t cell = board->begin; cell < board->end && board->counts[spare] < wanted; cell++)
        if (board->roles[cell] == ROLE_OPEN && board->paint[cell] == board->blank)
            board_paint(board, cell, spare);

    for (uint32_t cell = board->begin; cell < board->end && board->counts[spare] < wanted; cell++)
        if (board->roles[cell] == ROLE_OPEN)
            board_paint(board, cell, spare);
}

/* The colours that are short take turns, which at least keeps twins apart along a row. */
static void deal_colours(colour_board *board, const uint32_t *wanted) {
    colour_id short_colours[COLOUR_MOST_COLOURS];
    uint32_t short_count = 0;
    for (colour_id colour = 0; colour < (colour_id)board->problem->colour_count; colour++)
        if (board->counts[colour] < wanted[colour])
            short_colours[short_count++] = colour;

    uint32_t turn = 0;
    for (uint32_t cell = board->begin; cell < board->end && short_count > 0; cell++) {
        if (!board_needs_colour(board, cell))
            continue;

        colour_id colour = short_colours[turn];
        board_paint(board, cell, colour);

        if (board->counts[colour] == wanted[colour])
            short_colours[turn] = short_colours[--short_count];
        else
            turn++;
        if (turn >= short_count)
            turn = 0;
    }
}

void colour_deal(colour_board *board) {
    uint32_t wanted[COLOUR_MOST_COLOURS + 1] = {0};
    colour_aim_at_quotas(board);
    choose_counts(board, wanted);
    take_back_surplus(board, wanted);

    if (board_has_spare(board))
        deal_spares(board, wanted[board->spare]);
    deal_colours(board, wanted);
}
