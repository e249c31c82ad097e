#include "tile/shape.h"

#include <stdlib.h>
#include <string.h>

static const grid_point origin = {0, 0};
const shape shape_single_square = {.height = 1, .width = 1, .area = 1, .cells = &origin};

static int in_reading_order(const void *one, const void *other) {
    const grid_point *a = one;
    const grid_point *b = other;

    if (a->row != b->row)
        return a->row < b->row ? -1 : 1;
    if (a->column != b->column)
        return a->column < b->column ? -1 : 1;
    return 0;
}

shape shape_from_cells(grid_point *cells, uint32_t area) {
    assert(area > 0);
    qsort(cells, area, sizeof *cells, in_reading_order);

    uint32_t top = cells[0].row;
    uint32_t bottom = cells[area - 1].row;
    uint32_t left = UINT32_MAX;
    uint32_t right = 0;
    for (uint32_t i = 0; i < area; i++) {
        left = MIN(left, cells[i].column);
        right = MAX(right, cells[i].column);
    }

    for (uint32_t i = 0; i < area; i++) {
        cells[i].row -= top;
        cells[i].column -= left;
    }
    return (shape){.height = bottom - top + 1, .width = right - left + 1, .area = area, .cells = cells};
}

shape shape_moved(const shape *self, shape_motion motion, grid_point *buffer) {
    for (uint32_t i = 0; i < self->area; i++)
        buffer[i] = motion_apply(motion, self->cells[i], self->height, self->width);
    return shape_from_cells(buffer, self->area);
}

bool shape_equals(const shape *one, const shape *other) {
    if (one->area != other->area)
        return false;
    return memcmp(one->cells, other->cells, one->area * sizeof *one->cells) == 0;
}

/* The shape's own entry for this cell, or NULL. */
static const grid_point *find_cell(const shape *self, int64_t row, int64_t column) {
    if (row < 0 || column < 0)
        return NULL;

    grid_point wanted = {(uint32_t)row, (uint32_t)column};
    return bsearch(&wanted, self->cells, self->area, sizeof wanted, in_reading_order);
}

static const grid_point *find_cell_beside(const shape *self, grid_point cell, grid_side side) {
    grid_step step = square_steps[side];
    return find_cell(self, (int64_t)cell.row + step.down, (int64_t)cell.column + step.across);
}

bool shape_has(const shape *self, int64_t row, int64_t column) {
    return find_cell(self, row, column) != NULL;
}

bool shape_has_beside(const shape *self, grid_point cell, grid_side side) {
    return find_cell_beside(self, cell, side) != NULL;
}

uint64_t shape_hash(const shape *self) {
    uint64_t hash = 0;
    for (uint32_t i = 0; i < self->area; i++)
        hash += shape_hash_cell(self->cells[i].row, self->cells[i].column);
    return hash;
}

/* Counts the cells that can be reached from the first, itself included. */
static gw_status count_joined(const shape *self, pool *scratch, uint32_t *joined, gw_reason *why) {
    grid_point *queue;
    bool *seen;
    TRY_NEW(queue, self->area, scratch, why);
    TRY_NEW(seen, self->area, scratch, why);

    queue[0] = self->cells[0];
    seen[0] = true;
    uint32_t count = 1;

    for (uint32_t next = 0; next < count; next++) {
        for (grid_side side = 0; side < SQUARE_SIDES; side++) {
            const grid_point *neighbour = find_cell_beside(self, queue[next], side);
            if (!neighbour || seen[neighbour - self->cells])
                continue;

            seen[neighbour - self->cells] = true;
            queue[count++] = *neighbour;
        }
    }

    *joined = count;
    return GW_OK;
}

gw_status shape_is_connected(const shape *self, bool *connected, gw_reason *why) {
    pool scratch = {0};
    uint32_t joined = 0;
    gw_status status = count_joined(self, &scratch, &joined, why);
    pool_free(&scratch);

    *connected = joined == self->area;
    return status;
}
