#include "tile/count/parts.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_TIMES_LARGER = 8 };

static region_part describe_part(const grid_point *cells, size_t first, size_t area) {
    grid_point corner = cells[first];
    grid_point far_corner = corner;
    for (const grid_point *cell = cells + first; cell < cells + first + area; cell++) {
        corner = (grid_point){MIN(corner.row, cell->row), MIN(corner.column, cell->column)};
        far_corner = (grid_point){MAX(far_corner.row, cell->row), MAX(far_corner.column, cell->column)};
    }
    return (region_part){first, area, corner, far_corner.row - corner.row + 1, far_corner.column - corner.column + 1};
}

static int smallest_first(const void *one, const void *other) {
    const region_part *a = one;
    const region_part *b = other;
    if (a->area != b->area)
        return a->area < b->area ? -1 : 1;
    return (a->first > b->first) - (a->first < b->first);
}

gw_status parts_find(region_parts *self, const tile_board *board, pool *owner, gw_reason *why) {
    size_t cell_count = (size_t)board->problem->free_count;
    *self = (region_parts){.problem = board->problem};
    TRY_NEW(self->cells, cell_count, owner, why);

    int32_t *places;
    uint8_t *unseen;
    TRY_NEW(places, cell_count + 1, owner, why);
    TRY(board_copy_open(board, owner, &unseen, why));

    size_t capacity = 0;
    size_t first = 0;
    int32_t start = board_next_open(board, unseen, 0);
    while (start < board->size) {
        size_t area = board_take_island(board, unseen, start, places);
        for (size_t i = 0; i < area; i++)
            self->cells[first + i] = board_point(board, places[i]);

        TRY_GROW(self->parts, capacity, self->count + 1, owner, why);
        self->parts[self->count++] = describe_part(self->cells, first, area);
        first += area;
        start = board_next_open(board, unseen, start);
    }

    if (self->count > 1)
        qsort(self->parts, self->count, sizeof *self->parts, smallest_first);
    return GW_OK;
}

/* The problem's own stock, on a map with no cells yet. */
static gw_status pose_blank(const region_parts *self, grid_point size, tile_problem *posed, char **map, pool *owner,
                            gw_reason *why) {
    *posed = (tile_problem){.height = size.row, .width = size.column};
    posed->stock = self->problem->stock;
    posed->partial = self->problem->partial;

    TRY_NEW(*map, tile_map_size(posed), owner, why);
    memset(*map, TILE_NO_CELL, tile_map_size(posed));
    posed->map = *map;
    return GW_OK;
}

static void draw_part(const region_parts *self, const region_part *part, grid_point corner, tile_problem *posed,
                      char *map) {
    for (const grid_point *cell = self->cells + part->first; cell < self->cells + part->first + part->area; cell++) {
        size_t row = corner.row + cell->row - part->corner.row;
        size_t column = corner.column + cell->column - part->corner.column;
        map[row * posed->width + column] = TILE_FREE;
    }
    posed->free_count += part->area;
}

gw_status parts_pose_one(const region_parts *self, size_t index, tile_problem *posed, pool *owner, gw_reason *why) {
    const region_part *part = &self->parts[index];
    char *map;
    TRY(pose_blank(self, (grid_point){part->height, part->width}, posed, &map, owner, why));
    draw_part(self, part, (grid_point){0, 0}, posed, map);

    TRY(stock_copy(&posed->stock, &self->problem->stock, owner, why));
    stock_owe_nothing(&posed->stock);
    return GW_OK;
}

/* They go one under another, or side by side, whichever is the narrower; and a line apart. */
gw_status parts_pose_in_turn(const region_parts *self, tile_problem *posed, pool *owner, bool *fits, gw_reason *why) {
    uint32_t tallest = 0, widest = 0;
    uint64_t all_heights = 0, all_widths = 0;
    for (const region_part *part = self->parts; part < self->parts + self->count; part++) {
        tallest = MAX(tallest, part->height);
        widest = MAX(widest, part->width);
        all_heights += part->height + 1;
        all_widths += part->width + 1;
    }

    bool goes_down = widest <= tallest;
    uint64_t height = goes_down ? all_heights : tallest;
    uint64_t width = goes_down ? widest : all_widths;
    uint64_t most_cells = MIN(MOST_TIMES_LARGER * (uint64_t)tile_map_size(self->problem), GRID_MOST_DRAWN_CELLS);
    *fits = height * width <= most_cells;
    if (!*fits)
        return GW_OK;

    char *map;
    TRY(pose_blank(self, (grid_point){(uint32_t)height, (uint32_t)width}, posed, &map, owner, why));
    grid_point corner = {0, 0};
    for (const region_part *part = self->parts; part < self->parts + self->count; part++) {
        draw_part(self, part, corner, posed, map);
        if (goes_down)
            corner.row += part->height + 1;
        else
            corner.column += part->width + 1;
    }
    return GW_OK;
}
