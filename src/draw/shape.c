#include "draw/shape.h"

/* The rows of regular hexagons are this many thousandths of a width apart: half of the square root of 3. */
enum { HEXAGON_ROW_STEP = 866 };

/* A cell's width or height, whichever is less, over the radius of its dot. */
enum { CELL_OVER_CORNER_DOT = 7, CELL_OVER_MIDDLE_DOT = 4 };

cell_shape shape_of(grid_layout layout, unsigned width) {
    assert(width > 0 && (width % 2 == 0 || !layout_is_shifted(layout)));
    cell_shape shape = {.layout = layout, .width = width, .height = width};

    if (layout == LAYOUT_BRICK)
        shape.height = width / 2;

    /* A tip is a third of the step. The very smallest hexagons have no space for one. */
    if (layout == LAYOUT_HEXAGON) {
        unsigned row_step = (width * HEXAGON_ROW_STEP + 500) / 1000;
        shape.tip = width > 2 ? (row_step + 1) / 3 : 0;
        shape.height = row_step + shape.tip;
    }
    return shape;
}

/* How far the second row stands out, if there is one. */
static size_t overhang(cell_shape shape, uint32_t rows) {
    return rows > 1 ? shape_left(shape, 1, 0) : 0;
}

size_t shape_grid_width(cell_shape shape, uint32_t rows, uint32_t columns) {
    return (size_t)columns * shape.width + overhang(shape, rows);
}

size_t shape_grid_height(cell_shape shape, uint32_t rows) {
    return shape_top(shape, rows) + shape.tip;
}

size_t shape_column_middle(cell_shape shape, uint32_t rows, uint32_t column) {
    return shape_left(shape, 0, column) + (shape.width + overhang(shape, rows)) / 2;
}

/* How far a slanting side has gone across, halfway down a line of its tip. Above the tip it is less than 0. */
static int slant(cell_shape shape, int line) {
    if (line < 0)
        return -slant(shape, -1 - line);

    int half_width = (int)shape.width / 2;
    int tip = (int)shape.tip;
    return (half_width * (2 * line + 1) + tip) / (2 * tip);
}

unsigned shape_inset(cell_shape shape, unsigned y, unsigned depth) {
    if (y < depth || y + depth >= shape.height)
        return (shape.width + 1) / 2;
    if (!shape.tip)
        return depth;

    /* An upper tip takes just what the lower tips beside it leave, so no rounding can open a gap. */
    int of_upper_tip = (int)shape.width / 2 - slant(shape, (int)y);
    int of_lower_tip = slant(shape, (int)y - (int)shape_row_step(shape));

    /* A side that slants at 30 degrees moves twice as far across as it does inwards. */
    int of_tips = MAX(of_upper_tip, of_lower_tip) + 2 * (int)depth;
    return (unsigned)MAX(of_tips, (int)depth);
}

shape_spot shape_change_spot(cell_shape shape, bool has_label) {
    unsigned least_side = MIN(shape.width, shape.height);
    if (!has_label)
        return (shape_spot){shape.width / 2, shape.height / 2, least_side / CELL_OVER_MIDDLE_DOT};

    unsigned radius = MAX(least_side / CELL_OVER_CORNER_DOT, 2);
    if (shape.layout == LAYOUT_HEXAGON)
        return (shape_spot){shape.width / 2, 2 * radius - 1, radius};

    unsigned inset = radius + (radius + 1) / 2;
    return (shape_spot){shape.width - inset, inset, radius};
}
