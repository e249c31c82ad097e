/* What is left of an earlier answer under the new pins, and what that shows of the changes that must come. */
#include "colour/filling/fill.h"
#include "colour/revise/revise.h"
#include "colour/runs.h"

enum { FILL_PATIENCE = 2 };

static bool pins_allow(const colour_board *board, uint32_t cell, colour_id colour) {
    if (set_has(board->used_up, colour) || !board_may_hold(board, cell, colour))
        return false;

    for (const board_link *link = board->links; link < board->links + board->link_count; link++) {
        uint32_t neighbour = cell + link->step;
        if (board->roles[neighbour] == ROLE_PINNED && link_forbids(board, link, colour, board->paint[neighbour]))
            return false;
    }
    return true;
}

/* A loose cell that cannot be as it was stays blank. */
static gw_status paint_what_can_stay(colour_board *board, gw_reason *why) {
    board_clear(board);
    for (uint32_t cell = board->begin; cell < board->end; cell++) {
        colour_id earlier = board->earlier[cell];
        if (board_is_loose(board, cell) && earlier < board->blank && pins_allow(board, cell, earlier))
            board_paint(board, cell, earlier);
        TRY(board_spend(board, board->link_count + 1, why));
    }
    return GW_OK;
}

gw_status revise_lay_earlier(colour_board *board, pool *scratch, gw_reason *why) {
    TRY(paint_what_can_stay(board, why));

    /* The fill must evict none of those, so they are held meanwhile. */
    uint8_t *roles;
    TRY_NEW(roles, board->size, scratch, why);
    for (uint32_t cell = board->begin; cell < board->end; cell++) {
        roles[cell] = board->roles[cell];
        if (board_is_loose(board, cell) && board->paint[cell] != board->blank)
            board->roles[cell] = ROLE_HELD;
    }

    bool is_complete;
    gw_status status = colour_fill(board, FILL_PATIENCE, &is_complete, scratch, why);
    for (uint32_t cell = board->begin; cell < board->end; cell++)
        board->roles[cell] = roles[cell];
    return status;
}

/* A colour with too many cells loses one for each, and one with too few takes them, from blank cells if it can. */
static uint32_t changes_for_counts(const colour_board *board, uint32_t blanks) {
    uint32_t surplus = 0;
    uint32_t shortfall = 0;
    for (uint32_t colour = 0; colour < board->colours; colour++) {
        uint32_t count = board->counts[colour];
        surplus += count - MIN(count, board->quotas[colour].most);
        shortfall += board->quotas[colour].least - MIN(count, board->quotas[colour].least);
    }
    return MAX(surplus, shortfall - MIN(shortfall, blanks));
}

static bool blank_a_clashing_pair(colour_board *board, uint32_t cell) {
    for (const board_link *link = board->links; link < board->links + board->link_count; link++)
        if (link_forbids(board, link, board->paint[cell], board->paint[cell + link->step])) {
            board_paint(board, cell, board->blank);
            board_paint(board, cell + link->step, board->blank);
            return true;
        }
    return false;
}

/* Blanks the stretch from this cell on, if that is all alike and too long. */
static bool blank_a_long_run(colour_board *board, uint32_t cell) {
    for (const board_run *run = board->runs; run < board->runs + board->run_count; run++)
        for (const int32_t *step = board->ways; step < board->ways + board->way_count; step++) {
            uint16_t group = run->group[board->paint[cell]];
            if (group == COLOUR_NO_GROUP || run_beyond(board, run, cell, *step, group) < run->most)
                continue;

            for (uint32_t i = 0; i <= run->most; i++)
                board_paint(board, cell + i * *step, board->blank);
            return true;
        }
    return false;
}

/* Clashes that have no cell in common need a change each. */
static gw_status changes_for_clashes(colour_board *board, uint32_t *changes, gw_reason *why) {
    *changes = 0;
    for (uint32_t cell = board->begin; cell < board->end; cell++) {
        if (board->paint[cell] != board->blank)
            *changes += blank_a_clashing_pair(board, cell) || blank_a_long_run(board, cell);
        TRY(board_spend(board, board_visit_cost(board), why));
    }
    return GW_OK;
}

gw_status revise_find_floor(colour_board *board, uint32_t *floor, gw_reason *why) {
    TRY(paint_what_can_stay(board, why));

    uint32_t forced = 0;
    uint32_t blanks = 0;
    for (uint32_t cell = board->begin; cell < board->end; cell++) {
        forced += board->roles[cell] != ROLE_NONE && board_is_change(board, cell, board->paint[cell]);
        blanks += board_needs_colour(board, cell);
    }

    /* One change may serve both a count and a clash. */
    uint32_t for_counts = changes_for_counts(board, blanks);
    uint32_t for_clashes;
    TRY(changes_for_clashes(board, &for_clashes, why));
    *floor = forced + MAX(for_counts, for_clashes);
    return GW_OK;
}
