#include "colour/patterns/patterns.h"

enum { STIRS_A_CELL = 8 };

typedef struct renaming {
    colour_id name_of[COLOUR_MOST_COLOURS + 1]; /* each colour of the pattern */
    colour_id named[COLOUR_MOST_COLOURS + 1];   /* the other way round */
    uint64_t settled[BOARD_MOST_WORDS];         /* the names that some pin agrees with */
} renaming;

static bool have_like_counts(const colour_board *board, colour_id one, colour_id other) {
    uint32_t a = board->quotas[one].target;
    uint32_t b = board->quotas[other].target;
    return one != board->spare && MAX(a, b) - MIN(a, b) <= 1;
}

static void agree_with_pin(renaming *self, const colour_board *board, colour_id in_pattern, colour_id pin) {
    colour_id name = self->name_of[in_pattern];
    if (set_has(self->settled, name) || set_has(self->settled, pin) || !have_like_counts(board, name, pin))
        return;

    colour_id other = self->named[pin];
    self->name_of[other] = name;
    self->named[name] = other;

    self->name_of[in_pattern] = pin;
    self->named[pin] = in_pattern;
    set_add(self->settled, pin);
}

void pattern_paint(colour_board *board, const colour_id *pattern) {
    renaming names = {0};
    for (colour_id colour = 0; colour < (colour_id)board->colours; colour++) {
        names.name_of[colour] = colour;
        names.named[colour] = colour;
    }

    for (uint32_t cell = board->begin; cell < board->end; cell++)
        if (board->roles[cell] == ROLE_PINNED)
            agree_with_pin(&names, board, pattern[cell], board->paint[cell]);

    for (uint32_t cell = board->begin; cell < board->end; cell++) {
        if (!board_is_loose(board, cell))
            continue;

        colour_id colour = names.name_of[pattern[cell]];
        board_paint(board, cell, board_may_hold(board, cell, colour) ? colour : board->blank);
    }
}

static void swap_if_legal(colour_board *board, uint32_t one, uint32_t other) {
    colour_id mine = board->paint[one];
    colour_id theirs = board->paint[other];
    if (!board_may_hold(board, one, theirs) || !board_may_hold(board, other, mine))
        return;

    board_paint(board, one, theirs);
    board_paint(board, other, mine);
    if (board_clashes(board, one, theirs) == 0 && board_clashes(board, other, mine) == 0)
        return;

    board_paint(board, one, mine);
    board_paint(board, other, theirs);
}

static uint32_t draw_neighbour(colour_board *board, uint32_t cell) {
    uint32_t link = rng_below(&board->random, board->link_count);
    return cell + board->links[link].step;
}

/* In a tight pattern only neighbours can swap. But one that was dealt end to end has each colour in a part of the grid,
 * and far partners are what mixes those. */
gw_status pattern_stir(colour_board *board, gw_reason *why) {
    uint64_t stirs = (uint64_t)STIRS_A_CELL * board->problem->cells;
    for (uint64_t stir = 0; stir < stirs; stir++) {
        uint32_t cell = board_random_cell(board);
        if (!board_is_loose(board, cell))
            continue;

        bool is_far = stir % 2 == 0 || board->link_count == 0;
        uint32_t partner = is_far ? board_random_cell(board) : draw_neighbour(board, cell);
        if (board_is_loose(board, partner))
            swap_if_legal(board, cell, partner);
        TRY(board_spend(board, board_visit_cost(board), why));
    }
    return GW_OK;
}
