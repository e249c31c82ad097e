/* How large a picture is, and whether a format can hold it. This is known before there is anything to draw. */
#ifndef DRAW_EXTENT_H
#define DRAW_EXTENT_H

#include "base/reason.h"

enum { SVG_MOST_CELLS = 1 << 18, PNG_MOST_WIDTH = 1 << 20, PNG_MOST_HEIGHT = 1 << 22 };

/* Each panel has a slot as large as the largest. Start one as {0}. */
typedef struct picture_extent {
    uint64_t cells; /* in all the panels */
    uint32_t slot_height, slot_width;
    size_t panel_count;
    bool is_contact_sheet; /* whose panels stand side by side too, and not just one under another */
} picture_extent;

void extent_add_panel(picture_extent *self, uint32_t height, uint32_t width);

/* How many panels stand side by side. */
size_t extent_across(const picture_extent *self);

/* GW_BAD_INPUT if the picture is too large for an SVG, alone or on a page; or for a PNG. */
gw_status extent_fit_svg(const picture_extent *self, gw_reason *why);
gw_status extent_fit_png(const picture_extent *self, gw_reason *why);

#endif
