/* A picture in each of its forms. */
#ifndef DRAW_RENDER_H
#define DRAW_RENDER_H

#include "base/writer.h"
#include "draw/palette.h"

/* 0 is no limit. */
typedef struct terminal {
    unsigned columns, lines;
} terminal;

gw_status render_terminal(const picture *drawing, terminal window, writer *out, gw_reason *why);
gw_status render_svg(const picture *drawing, writer *out, gw_reason *why);
gw_status render_html(const picture *drawing, writer *out, gw_reason *why);
gw_status render_png(const picture *drawing, writer *out, gw_reason *why);

/* What render_html makes of a picture that has sections. (paper/printout.c) */
gw_status render_printout(const picture *drawing, writer *out, gw_reason *why);

/* How panels share a sheet: each has a slot of the same size, in cells, and `across` of them stand side by side. */
typedef struct sheet_plan {
    uint32_t slot_height, slot_width;
    size_t across;
} sheet_plan;

static inline sheet_plan plan_sheet(const picture *drawing) {
    picture_extent extent = picture_measure(drawing);
    return (sheet_plan){MAX(extent.slot_height, 1), MAX(extent.slot_width, 1), extent_across(&extent)};
}

#endif
