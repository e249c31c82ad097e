/* Each cell is given a point on a circle: a fixed irrational step for each row, and another for each column. The cells
 * in any arc are then spread evenly over the grid, however long the arc. The steps are from the plastic number, which
 * does for the plane what the golden ratio does for a line.
 *
 * To find an arc with just enough cells, the circle is cut into short arcs, whose cells are counted. The first few are
 * taken whole, and the cells that are still wanted are drawn by lot from the next. */
#include "colour/filling/starts.h"

/* A whole turn of the circle is 2^32. */
enum { TURN_BITS = 32, ARC_BITS = 12, ARCS = 1 << ARC_BITS };

/* With p as the plastic number, these are 1 / p^2 and 1 / p of a turn. */
static const uint32_t row_step = 2447445414U;
static const uint32_t column_step = 3242174889U;

static uint32_t arc_of(const colour_board *board, uint32_t cell, uint32_t origin) {
    uint32_t row = cell / board->stride;
    uint32_t column = cell % board->stride;
    uint32_t point = origin + row * row_step + column * column_step;
    return point >> (TURN_BITS - ARC_BITS);
}

static bool is_candidate(const colour_board *board, uint32_t cell, colour_id among) {
    return board->roles[cell] == ROLE_OPEN && board->paint[cell] == among;
}

gw_status colour_spread_spares(colour_board *board, uint32_t count, colour_id among, board_role role, pool *scratch,
                               gw_reason *why) {
    assert(board_has_spare(board));
    uint32_t origin = (uint32_t)rng_next(&board->random);

    uint32_t *in_arc;
    TRY_NEW(in_arc, ARCS, scratch, why);
    for (uint32_t cell = board->begin; cell < board->end; cell++)
        if (is_candidate(board, cell, among))
            in_arc[arc_of(board, cell, origin)]++;

    uint32_t last_arc = 0;
    uint32_t wanted_from_last = count;
    while (last_arc + 1 < ARCS && in_arc[last_arc] < wanted_from_last) {
        wanted_from_last -= in_arc[last_arc];
        last_arc++;
    }
    uint32_t left_in_last = in_arc[last_arc];
    pool_drop(scratch, in_arc);

    for (uint32_t cell = board->begin; cell < board->end; cell++) {
        if (!is_candidate(board, cell, among))
            continue;

        uint32_t arc = arc_of(board, cell, origin);
        if (arc > last_arc)
            continue;
        if (arc == last_arc) {
            uint32_t lot = rng_below(&board->random, left_in_last);
            left_in_last--;
            if (lot >= wanted_from_last)
                continue;
            wanted_from_last--;
        }

        board_paint(board, cell, board->spare);
        board->roles[cell] = (uint8_t)role;
    }
    return GW_OK;
}
