/* The heptominoes and octominoes are too many to list by hand, so they are grown: each polyomino is a smaller one with
 * a cell added. Like the hexominoes, they are numbered flattest first. The order is part of their names, and must stay.
 */
#include <stdlib.h>

#include "tile/catalogue.h"

enum { SIDE = CATALOGUE_MOST_CELLS };

/* A polyomino in the top left of a square, with a bit for each cell. The highest bit is the first in reading order. */
typedef struct small_shape {
    uint64_t cells;
    uint32_t height, width;
} small_shape;

static uint64_t bit_at(grid_point cell) {
    return (uint64_t)1 << (SIDE * SIDE - 1 - cell.row * SIDE - cell.column);
}

static int flattest_first(const void *one, const void *other) {
    const small_shape *a = one;
    const small_shape *b = other;
    if (a->height != b->height)
        return a->height < b->height ? -1 : 1;
    if (a->width != b->width)
        return a->width > b->width ? -1 : 1;
    return (a->cells < b->cells) - (a->cells > b->cells);
}

static small_shape moved(const shape *drawn, shape_motion motion) {
    small_shape image = {.height = drawn->height, .width = drawn->width};
    if (motion & MOTION_TRANSPOSES)
        image = (small_shape){.height = drawn->width, .width = drawn->height};

    for (uint32_t i = 0; i < drawn->area; i++)
        image.cells |= bit_at(motion_apply(motion, drawn->cells[i], drawn->height, drawn->width));
    return image;
}

/* Of the ways that it can lie after being turned over, or else after not being, the one that comes first. */
static small_shape first_image(const shape *drawn, bool is_turned_over) {
    small_shape first = {.height = UINT32_MAX};
    for (shape_motion motion = 0; motion < MOTION_COUNT; motion++) {
        if (motion_flips(motion) != is_turned_over)
            continue;

        small_shape image = moved(drawn, motion);
        if (flattest_first(&image, &first) < 0)
            first = image;
    }
    return first;
}

/* Lists its cells, each moved so far down and across, and returns their number. */
static uint32_t list_cells(small_shape drawn, uint32_t shift, grid_point *cells) {
    uint32_t area = 0;
    for (uint32_t row = 0; row < drawn.height; row++)
        for (uint32_t column = 0; column < drawn.width; column++)
            if (drawn.cells & bit_at((grid_point){row, column}))
                cells[area++] = (grid_point){row + shift, column + shift};
    return area;
}

/* False if that side of its index-th cell has another. */
static bool add_cell(small_shape parent, uint32_t index, grid_side side, small_shape *child) {
    grid_point cells[CATALOGUE_MOST_CELLS];
    uint32_t area = list_cells(parent, 1, cells);
    grid_point added = cells[index];
    added.row += (uint32_t)square_steps[side].down;
    added.column += (uint32_t)square_steps[side].across;

    for (uint32_t i = 0; i < area; i++)
        if (cells[i].row == added.row && cells[i].column == added.column)
            return false;

    cells[area] = added;
    shape grown = shape_from_cells(cells, area + 1);
    small_shape hands[] = {first_image(&grown, false), first_image(&grown, true)};
    *child = hands[flattest_first(&hands[1], &hands[0]) < 0];
    return true;
}

/* Replaces the polyominoes of this area with those of one more cell, each once, in order. */
static gw_status grow(small_shape **shapes, size_t *count, uint32_t area, pool *owner, gw_reason *why) {
    small_shape *grown;
    size_t grown_count = 0;
    TRY_NEW(grown, *count * area * SQUARE_SIDES, owner, why);
    for (size_t i = 0; i < *count; i++)
        for (uint32_t index = 0; index < area; index++)
            for (grid_side side = 0; side < SQUARE_SIDES; side++)
                grown_count += add_cell((*shapes)[i], index, side, &grown[grown_count]);
    qsort(grown, grown_count, sizeof *grown, flattest_first);

    pool_drop(owner, *shapes);
    *shapes = grown;
    *count = 0;
    for (size_t i = 0; i < grown_count; i++)
        if (*count == 0 || grown[i].cells != grown[*count - 1].cells)
            grown[(*count)++] = grown[i];
    return GW_OK;
}

static gw_status draw(small_shape drawn, pool *owner, const char **drawing, gw_reason *why) {
    char marks[SIDE * (SIDE + 1)];
    size_t length = 0;
    for (uint32_t row = 0; row < drawn.height; row++) {
        for (uint32_t column = 0; column < drawn.width; column++)
            marks[length++] = drawn.cells & bit_at((grid_point){row, column}) ? '#' : '.';
        marks[length++] = '/';
    }

    *drawing = pool_text(owner, marks, length);
    return *drawing ? GW_OK : pool_failure(owner, why);
}

/* Adds a piece, and its mirror image if no rotation gives that. */
static gw_status add_hands(const large_set *set, small_shape drawn, size_t number, named_piece *pieces, size_t *count,
                           pool *owner, gw_reason *why) {
    named_piece *piece = &pieces[(*count)++];
    piece->set = set->name;
    TRY_PRINT(piece->name, owner, why, "%s%zu", set->prefix, number);
    TRY(draw(drawn, owner, &piece->drawing, why));

    grid_point cells[CATALOGUE_MOST_CELLS];
    shape listed = shape_from_cells(cells, list_cells(drawn, 0, cells));
    if (first_image(&listed, true).cells == drawn.cells)
        return GW_OK;

    named_piece *mirrored = &pieces[(*count)++];
    *mirrored = (named_piece){.set = set->name, .other_hand = true};
    TRY_PRINT(mirrored->name, owner, why, "%sm", piece->name);
    return draw(moved(&listed, MOTION_REVERSES_COLUMNS), owner, &mirrored->drawing, why);
}

gw_status catalogue_grow(const large_set *set, pool *owner, catalogue *made, gw_reason *why) {
    small_shape *shapes;
    size_t count = 1;
    TRY_NEW(shapes, count, owner, why);
    shapes[0] = (small_shape){bit_at((grid_point){0, 0}), 1, 1};
    for (uint32_t area = 1; area < set->area; area++)
        TRY(grow(&shapes, &count, area, owner, why));

    named_piece *pieces;
    TRY_NEW(pieces, 2 * count, owner, why);
    *made = (catalogue){.pieces = pieces};
    for (size_t i = 0; i < count; i++)
        TRY(add_hands(set, shapes[i], i + 1, pieces, &made->count, owner, why));

    pool_drop(owner, shapes);
    return GW_OK;
}
