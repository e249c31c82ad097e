/* Which rectangles, whole or less one cell, have a tiling by L-trominoes. This is known from Chu and Johnsonbaugh, and
 * Ash and Golomb: all whose area is a multiple of 3, but for a few narrow ones. */
#include "tile/find/stretching.h"

/* Why the hole cannot be where it is, or NULL if it can. */
static const char *fault_of_hole(uint32_t height, uint32_t width, grid_point hole) {
    uint32_t breadth = MIN(height, width);
    uint32_t length = MAX(height, width);

    /* Where the hole is, counting from 1, with the rectangle seen as a strip. */
    bool lies_flat = height <= width;
    uint32_t across = 1 + (lies_flat ? hole.row : hole.column);
    uint32_t along = 1 + (lies_flat ? hole.column : hole.row);

    if (breadth == 2 && along % 3 == 0)
        return "in a strip 2 wide, a hole at a multiple of 3 along it leaves parts that are not multiples of 3; "
               "move it one cell along";

    bool is_in_odd_lines = across % 2 == 1 && along % 2 == 1;
    if (breadth == 5 && length == 5 && !is_in_odd_lines)
        return "on 5 x 5, the 9 cells in odd rows and columns each need a tromino of their own, and there are only 8; "
               "put the hole on one of those cells";

    bool is_next_to_end = along == 2 || along == length - 1;
    if (breadth == 5 && across == 3 && is_next_to_end)
        return "in a strip 5 wide, a hole in the middle and one cell from the end leaves a corner that no tromino can "
               "then reach; move it to any other cell";

    return NULL;
}

gw_status stretching_decide(uint32_t height, uint32_t width, const grid_point *hole, gw_reason *why) {
    uint64_t cells = (uint64_t)height * width;
    if (hole)
        cells--;
    if (cells % 3 != 0)
        return FAIL(why, GW_IMPOSSIBLE, GW_CODE_AREA,
                    "the region has %" PRIu64 " cells, but L-trominoes cover a multiple of 3; remove %d more, or add "
                    "that many monominoes",
                    cells, (int)(cells % 3));

    uint32_t breadth = MIN(height, width);
    if (breadth == 1 && cells > 0)
        return FAIL(why, GW_IMPOSSIBLE, GW_CODE_UNREACHABLE,
                    "an L-tromino needs two rows and two columns, but the region is one cell wide; use straight "
                    "pieces, such as I3");

    if (!hole) {
        uint32_t length = MAX(height, width);
        if (breadth == 3 && length % 2 == 1)
            return FAIL(why, GW_IMPOSSIBLE, GW_CODE_RECTANGLE,
                        "L-trominoes can fill a strip 3 wide only in blocks of 3 x 2, but its length %" PRIu32
                        " is odd; make it even",
                        length);
        return GW_OK;
    }

    const char *fault = fault_of_hole(height, width, *hole);
    if (!fault)
        return GW_OK;

    reason_set(why, GW_IMPOSSIBLE, GW_CODE_RECTANGLE, "%s", fault);
    reason_add_cell(why, hole->row, hole->column);
    return GW_IMPOSSIBLE;
}
