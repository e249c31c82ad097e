#include "tile/shape.h"

#include <stdlib.h>
#include <string.h>

#include "base/random.h"

static int in_reading_order(const void *one, const void *other) {
    const grid_point *a = one, *b = other;
    if (a->row != b->row)
        return a->row < b->row ? -1 : 1;
    return (a->column > b->column) - (a->column < b->column);
}

shape shape_from_cells(grid_point *cells, uint32_t area) {
    qsort(cells, area, sizeof *cells, in_reading_order);
    uint32_t top = cells[0].row, left = UINT32_MAX, right = 0;
    for (uint32_t i = 0; i < area; i++) {
        left = MIN(left, cells[i].column);
        right = MAX(right, cells[i].column);
    }
    for (uint32_t i = 0; i < area; i++)
        cells[i] = (grid_point){cells[i].row - top, cells[i].column - left};
    return (shape){.height = cells[area - 1].row + 1, .width = right - left + 1, .area = area, .cells = cells};
}

shape shape_moved(const shape *self, shape_motion motion, grid_point *room) {
    for (uint32_t i = 0; i < self->area; i++)
        room[i] = motion_apply(motion, self->cells[i], self->height, self->width);
    return shape_from_cells(room, self->area);
}

bool shape_equals(const shape *one, const shape *other) {
    return one->area == other->area && memcmp(one->cells, other->cells, one->area * sizeof *one->cells) == 0;
}

static const grid_point *find_cell(const shape *self, int64_t row, int64_t column) {
    if (row < 0 || column < 0)
        return NULL;
    grid_point wanted = {(uint32_t)row, (uint32_t)column};
    return bsearch(&wanted, self->cells, self->area, sizeof wanted, in_reading_order);
}

bool shape_has(const shape *self, int64_t row, int64_t column) {
    return find_cell(self, row, column) != NULL;
}

uint64_t shape_hash_cell(uint32_t row, uint32_t column) {
    return mix_bits(((uint64_t)row << 32 | column) + 1);
}

uint64_t shape_hash(const shape *self) {
    uint64_t hash = 0;
    for (uint32_t i = 0; i < self->area; i++)
        hash += shape_hash_cell(self->cells[i].row, self->cells[i].column);
    return hash;
}

static gw_status count_joined(const shape *self, pool *scratch, uint32_t *count, gw_reason *why) {
    static const int sides[4][2] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
    grid_point *queue;
    bool *seen;
    TRY_NEW(queue, self->area, scratch, why);
    TRY_NEW(seen, self->area, scratch, why);
    queue[0] = self->cells[0];
    seen[0] = true;
    *count = 1;
    for (uint32_t next = 0; next < *count; next++)
        for (int side = 0; side < 4; side++) {
            const grid_point *near = find_cell(self, (int64_t)queue[next].row + sides[side][0],
                                               (int64_t)queue[next].column + sides[side][1]);
            if (near && !seen[near - self->cells]) {
                seen[near - self->cells] = true;
                queue[(*count)++] = *near;
            }
        }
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
