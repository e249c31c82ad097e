#include "grid/rows.h"

#include <string.h>

grid_rows rows_held(uint32_t height, uint32_t width, const char *letters) {
    return (grid_rows){.height = height, .width = width, .span_width = width, .held = letters};
}

gw_status rows_start_generating(grid_rows *self, pool *owner, gw_reason *why) {
    assert(self->make && !self->held && self->span_width > 0);
    TRY_NEW(self->latest, MIN(self->span_width, self->width), owner, why);
    self->latest_span = (grid_span){0};
    return GW_OK;
}

void rows_copy(const grid_rows *self, grid_span span, char *letters) {
    assert(span.row < self->height && span.first % self->span_width == 0);
    assert(span.count == MIN(self->span_width, self->width - span.first));

    if (self->held)
        memcpy(letters, self->held + (size_t)span.row * self->width + span.first, span.count);
    else
        self->make(self->maker, span, letters);
}

const char *rows_from(grid_rows *self, uint32_t row, uint32_t column) {
    assert(row < self->height && column < self->width);
    if (self->held)
        return self->held + (size_t)row * self->width + column;

    grid_span *latest = &self->latest_span;
    bool is_at_hand = row == latest->row && column >= latest->first && column < latest->first + latest->count;
    if (!is_at_hand) {
        *latest = rows_span_at(self, row, column);
        rows_copy(self, *latest, self->latest);
    }
    return self->latest + (column - latest->first);
}
