/* A picture in each of its forms. */
#ifndef DRAW_RENDER_H
#define DRAW_RENDER_H

#include "base/writer.h"
#include "draw/palette.h"

enum { SVG_MOST_CELLS = 1 << 18, PNG_MOST_WIDTH = 1 << 20 };

/* 0 is no limit. */
typedef struct terminal {
    unsigned columns, lines;
} terminal;

gw_status render_terminal(const picture *drawing, terminal window, writer *out, gw_reason *why);
gw_status render_svg(const picture *drawing, writer *out, gw_reason *why);
gw_status render_html(const picture *drawing, writer *out, gw_reason *why);
gw_status render_png(const picture *drawing, writer *out, gw_reason *why);

/* How panels share a sheet: each has a slot of the same size, in cells, and `across` of them stand side by side. */
typedef struct sheet_plan {
    uint32_t slot_height, slot_width;
    size_t across;
} sheet_plan;

static inline sheet_plan plan_sheet(const picture *drawing) {
    sheet_plan plan = {1, 1, 1};
    for (size_t i = 0; i < drawing->panel_count; i++) {
        plan.slot_height = MAX(plan.slot_height, drawing->panels[i].height);
        plan.slot_width = MAX(plan.slot_width, drawing->panels[i].width);
    }
    while (drawing->is_contact_sheet && plan.across < drawing->panel_count &&
           plan.across * plan.across * (plan.slot_width + 1) < drawing->panel_count * (plan.slot_height + 1))
        plan.across++;
    return plan;
}

#endif
