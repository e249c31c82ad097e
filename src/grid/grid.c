#include "grid/grid.h"

gw_status grid_draw(grid *self, pool *owner, gw_reason *why) {
    if (self->marks)
        return GW_OK;
    if (grid_area(self) > GRID_MOST_DRAWN_CELLS)
        return FAIL(why, GW_BAD_INPUT, "limit",
                    "a grid of %" PRIu32 " x %" PRIu32 " has %" PRIu64
                    " cells, but this job holds its grid in memory, up to %d cells; split it into smaller ones",
                    self->height, self->width, grid_area(self), GRID_MOST_DRAWN_CELLS);
    size_t area = (size_t)grid_area(self);
    grid_mark *marks;
    TRY_NEW(marks, area, owner, why);
    for (size_t cell = 0; cell < area; cell++)
        marks[cell] = GRID_FREE;
    for (size_t column = 0; self->top_row && column < self->width; column++)
        marks[column] = (grid_mark)(GRID_PIN + self->top_row[column] - 'A');
    for (size_t i = 0; i < self->hole_count; i++)
        marks[(size_t)self->holes[i].row * self->width + self->holes[i].column] = GRID_NO_CELL;
    *self = (grid){.height = self->height, .width = self->width, .marks = marks};
    return GW_OK;
}
