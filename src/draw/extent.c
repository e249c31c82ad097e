#include "draw/extent.h"

void extent_add_panel(picture_extent *self, uint32_t height, uint32_t width) {
    self->cells += (uint64_t)height * width;
    self->slot_height = MAX(self->slot_height, height);
    self->slot_width = MAX(self->slot_width, width);
    self->panel_count++;
}

/* A contact sheet is about as wide as it is high. */
size_t extent_across(const picture_extent *self) {
    uint64_t height_in_one_column = (uint64_t)self->panel_count * (self->slot_height + 1);
    size_t across = 1;
    while (self->is_contact_sheet && across < self->panel_count &&
           (uint64_t)across * across * (self->slot_width + 1) < height_in_one_column)
        across++;
    return across;
}

gw_status extent_fit_png(const picture_extent *self, gw_reason *why) {
    size_t across = extent_across(self);
    size_t down = (self->panel_count + across - 1) / across;
    uint64_t width = (uint64_t)across * self->slot_width;
    uint64_t height = (uint64_t)down * self->slot_height;
    if (width <= PNG_MOST_WIDTH && height <= PNG_MOST_HEIGHT)
        return GW_OK;

    return FAIL(why, GW_BAD_INPUT, GW_CODE_LIMIT,
                "a picture of %" PRIu64 " x %" PRIu64 " cells is past the limit of %d x %d; write text instead", height,
                width, PNG_MOST_HEIGHT, PNG_MOST_WIDTH);
}

gw_status extent_fit_svg(const picture_extent *self, gw_reason *why) {
    if (self->cells <= SVG_MOST_CELLS)
        return GW_OK;

    return FAIL(why, GW_BAD_INPUT, GW_CODE_LIMIT,
                "an SVG or a page of %" PRIu64 " cells would be too large to open (the limit is %d); write a PNG "
                "instead, with -o picture.png",
                self->cells, SVG_MOST_CELLS);
}
