/* Each cell is given a point on a circle: a fixed irrational step for each row, and another for each column. The cells
 * in any arc are then spread evenly over the grid, however long the arc. The steps are from the plastic number, which
 * does for the plane what the golden ratio does for a line. */
#include "colour/starts.h"

enum { ARC_BITS = 12 };

static uint32_t arc_of(const colour_board *board, uint32_t cell, uint32_t turn) {
    return (turn + cell / board->stride * 2447445414U + cell % board->stride * 3242174889U) >> (32 - ARC_BITS);
}

gw_status colour_spread_spares(colour_board *board, uint32_t count, colour_id among, board_role role, pool *scratch,
                               gw_reason *why) {
    uint32_t turn = (uint32_t)rng_next(&board->random), *in_arc, last = 0;
    TRY_NEW(in_arc, 1 << ARC_BITS, scratch, why);
    for (uint32_t cell = board->begin; cell < board->end; cell++)
        in_arc[arc_of(board, cell, turn)] += board->roles[cell] == ROLE_OPEN && board->paint[cell] == among;
    for (; last + 1 < 1 << ARC_BITS && in_arc[last] < count; last++)
        count -= in_arc[last];
    for (uint32_t cell = board->begin; cell < board->end; cell++) {
        uint32_t arc = arc_of(board, cell, turn);
        if (board->roles[cell] != ROLE_OPEN || board->paint[cell] != among || arc > last ||
            (arc == last && rng_below(&board->random, in_arc[last]--) >= count))
            continue;
        count -= arc == last;
        board_paint(board, cell, board->spare);
        board->roles[cell] = (uint8_t)role;
    }
    pool_drop(scratch, in_arc);
    return GW_OK;
}
