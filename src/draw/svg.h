/* The parts of an SVG drawing, which the page uses too. Lengths are in pixels. */
#ifndef DRAW_SVG_H
#define DRAW_SVG_H

#include "draw/render.h"
#include "format/text/text.h"

typedef struct svg_canvas {
    const picture *drawing;
    writer *out;
    unsigned cell_width, cell_height;
    unsigned side_margin, top_margin, bottom_margin; /* round a panel's cells, for numbers or a fuselage */
    bool has_labels, has_numbers;
    picture_cell *row, *row_above;
} svg_canvas;

/* Refuses a picture that is too large to open. */
gw_status svg_prepare(svg_canvas *canvas, const picture *drawing, writer *out, gw_reason *why);

static inline unsigned svg_panel_width(const svg_canvas *canvas, uint32_t cells) {
    return cells * canvas->cell_width + 2 * canvas->side_margin;
}

static inline unsigned svg_panel_height(const svg_canvas *canvas, uint32_t cells) {
    return cells * canvas->cell_height + canvas->top_margin + canvas->bottom_margin;
}

void svg_open(writer *out, unsigned width, unsigned height, const char *description);
void svg_panel(svg_canvas *canvas, const panel *part, unsigned x, unsigned y);

enum { SVG_SAMPLE_SIZE = 24 };
void svg_sample(const svg_canvas *canvas, picture_cell sample, unsigned x, unsigned y);

/* Users' text, as text: for an element's content or a quoted attribute, in XML or HTML. */
void write_escaped(writer *out, text_span text);

#endif
