#include "tile/problem.h"

#include <stdlib.h>
#include <string.h>

#include "base/order.h"
#include "grid/neighbours.h"

/* Gathers the patch of `start` into `cells`, and marks them in `seen`, a flag for each cell. */
static tile_patch gather_patch(const tile_problem *self, uint32_t start, bool *seen, uint32_t *cells) {
    uint32_t area = 1;
    cells[0] = start;
    seen[start] = true;

    for (uint32_t next = 0; next < area; next++) {
        uint32_t neighbours[SQUARE_SIDES];
        unsigned count = square_neighbours(self->height, self->width, cells[next], neighbours);
        for (unsigned i = 0; i < count; i++) {
            uint32_t cell = neighbours[i];
            if (!seen[cell] && self->map[cell] == self->map[start]) {
                seen[cell] = true;
                cells[area++] = cell;
            }
        }
    }

    qsort(cells, area, sizeof *cells, smaller_first);
    return (tile_patch){cells, area};
}

static gw_status find_laid_pieces(tile_problem *self, size_t laid_cells, pool *owner, gw_reason *why) {
    uint32_t *unused_cells;
    bool *seen;
    TRY_NEW(unused_cells, laid_cells, owner, why);
    TRY_NEW(seen, tile_map_size(self), owner, why);

    size_t capacity = 0;
    for (uint32_t cell = 0; cell < tile_map_size(self); cell++) {
        if (seen[cell] || !tile_is_letter(self->map[cell]))
            continue;

        tile_patch patch = gather_patch(self, cell, seen, unused_cells);
        unused_cells += patch.area;

        TRY_GROW(self->laid, capacity, self->laid_count + 1, owner, why);
        self->laid[self->laid_count++] = patch;
    }

    pool_drop(owner, seen);
    return GW_OK;
}

static char character_of(grid_mark mark, const char *pin_letters) {
    if (mark >= GRID_PIN)
        return pin_letters[mark - GRID_PIN];
    return mark == GRID_FREE ? TILE_FREE : TILE_NO_CELL;
}

gw_status tile_problem_set_region(tile_problem *self, const grid *region, const char *pin_letters, pool *owner,
                                  gw_reason *why) {
    self->height = region->height;
    self->width = region->width;
    self->holes = region->holes;
    self->hole_count = region->hole_count;
    self->free_count = grid_area(region) - region->hole_count;
    if (!region->marks)
        return GW_OK;

    size_t size = tile_map_size(self);
    char *map;
    TRY_NEW(map, size, owner, why);

    const grid_mark *marks = region->marks;
    size_t free_count = 0;
    size_t laid_cells = 0;
    for (size_t cell = 0; cell < size; cell++) {
        free_count += marks[cell] == GRID_FREE;
        laid_cells += marks[cell] >= GRID_PIN;
        map[cell] = character_of(marks[cell], pin_letters);
    }

    self->map = map;
    self->free_count = free_count;
    return laid_cells ? find_laid_pieces(self, laid_cells, owner, why) : GW_OK;
}

gw_status tile_problem_draw(tile_problem *self, pool *owner, gw_reason *why) {
    if (self->map)
        return GW_OK;

    uint64_t size = (uint64_t)self->height * self->width;
    if (size > GRID_MOST_DRAWN_CELLS)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_LIMIT,
                    "%" PRIu32 " x %" PRIu32 " is %" PRIu64 " cells, but this job holds its region in memory, up to %d "
                    "cells; split it into smaller ones (only one tiling by L-trominoes, with at most one hole, is "
                    "streamed)",
                    self->height, self->width, size, GRID_MOST_DRAWN_CELLS);

    char *map;
    TRY_NEW(map, (size_t)size, owner, why);
    memset(map, TILE_FREE, (size_t)size);
    for (size_t i = 0; i < self->hole_count; i++)
        map[(size_t)self->holes[i].row * self->width + self->holes[i].column] = TILE_NO_CELL;
    self->map = map;
    return GW_OK;
}

void tile_problem_row(const tile_problem *self, uint32_t row, char *marks) {
    if (self->map) {
        memcpy(marks, self->map + (size_t)row * self->width, self->width);
        return;
    }

    memset(marks, TILE_FREE, self->width);
    for (size_t i = 0; i < self->hole_count; i++)
        if (self->holes[i].row == row)
            marks[self->holes[i].column] = TILE_NO_CELL;
}

bool tile_piece_fits(const tile_problem *self, tile_piece piece) {
    const shape *form = &self->stock.forms[piece.form].shape;
    int64_t top = piece.cell / self->width;
    int64_t left = (int64_t)(piece.cell % self->width) - form->cells[0].column;

    for (uint32_t i = 0; i < form->area; i++)
        if (!tile_is_free(self, top + form->cells[i].row, left + form->cells[i].column))
            return false;
    return true;
}
