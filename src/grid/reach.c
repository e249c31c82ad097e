#include "grid/reach.h"

/* This is longer than the side of any grid, and still fits a step. */
enum { WHOLE_LINE = 1 << 30 };

bool reach_kind_has_distance(reach_kind kind) {
    return kind == REACH_WITHIN || kind == REACH_LINE;
}

grid_reach reach_make(reach_kind kind, uint64_t distance) {
    assert(kind < REACH_KINDS);
    assert(distance > 0 || !reach_kind_has_distance(kind));

    if (kind == REACH_ROW)
        return (grid_reach){.columns = WHOLE_LINE};
    if (kind == REACH_COLUMN)
        return (grid_reach){.rows = WHOLE_LINE};

    uint32_t length = 1;
    if (reach_kind_has_distance(kind))
        length = (uint32_t)MIN(distance, WHOLE_LINE);

    bool is_box = kind == REACH_DIAGONALS || kind == REACH_WITHIN;
    return (grid_reach){.rows = length, .columns = length, .is_box = is_box};
}

bool reach_kind_suits_shifted_rows(reach_kind kind) {
    return kind == REACH_SIDES || kind == REACH_WITHIN || kind == REACH_ROW;
}

grid_reach reach_make_shifted(reach_kind kind, uint64_t distance) {
    assert(reach_kind_suits_shifted_rows(kind));
    grid_reach upright = reach_make(kind, distance);
    return (grid_reach){.rows = upright.rows, .columns = upright.columns, .steps = upright.columns};
}

grid_reach reach_clip(grid_reach reach, uint32_t height, uint32_t width) {
    assert(height > 0 && width > 0);
    reach.rows = MIN(reach.rows, height - 1);
    reach.columns = MIN(reach.columns, width - 1);
    return reach;
}

grid_reach reach_clip_to_sides(grid_reach reach) {
    return (grid_reach){.rows = MIN(reach.rows, 1), .columns = MIN(reach.columns, 1), .steps = MIN(reach.steps, 1)};
}

bool reach_is_on_squares(grid_reach reach) {
    return reach.steps == 0;
}

bool reach_is_sides(grid_reach reach) {
    return !reach.is_box && reach.rows == 1 && reach.columns == 1 && reach.steps <= 1;
}

/* A box that has been clipped to one row or one column has none. */
static bool has_slanting_steps(grid_reach reach) {
    return reach.is_box && reach.rows > 0 && reach.columns > 0;
}

bool reach_contains(grid_reach outer, grid_reach inner) {
    assert(reach_is_on_squares(outer) && reach_is_on_squares(inner));
    if (inner.rows > outer.rows || inner.columns > outer.columns)
        return false;
    return outer.is_box || !has_slanting_steps(inner);
}

unsigned reach_blocks(grid_reach reach, reach_block blocks[REACH_MOST_BLOCKS]) {
    assert(reach_is_on_squares(reach));
    uint32_t height = reach.rows + 1;
    uint32_t width = reach.columns + 1;

    if (reach.is_box) {
        blocks[0] = (reach_block){height, width};
        return 1;
    }

    blocks[0] = (reach_block){1, width};
    blocks[1] = (reach_block){height, 1};
    return 2;
}

/* Cells that are d rows and h half cells apart are (d + h) / 2 steps apart, or d if that is more. So d + h may come to
 * twice the steps; and to one more in the block's size, as d and h are both odd or both even. */
reach_block reach_shifted_block(grid_reach reach) {
    uint32_t most_half_cells_apart = 2 * reach_steps(reach) + 1 - reach.rows;
    return (reach_block){reach.rows + 1, most_half_cells_apart + 1};
}
