/* The sizes in an SVG drawing, and what its parts share while they are written. Lengths are in pixels. */
#ifndef DRAW_SVG_CANVAS_H
#define DRAW_SVG_CANVAS_H

#include "draw/desk_plan.h"
#include "draw/render.h"
#include "draw/shape.h"

/* For printf, to write an rgb. */
#define SVG_RGB "#%06" PRIx32

/* The attribute for bold text. */
#define SVG_BOLD " font-weight=\"600\""

/* The side of a square cell. */
enum { SVG_FULL_CELL = 36, SVG_CONTACT_SHEET_CELL = 16, SVG_TINY_CELL = 8 };

typedef struct svg_canvas {
    const picture *drawing;
    writer *out;
    cell_shape shape, sample_shape;                  /* of a cell, and of one in the legend */
    unsigned side_margin, top_margin, bottom_margin; /* round a panel's cells, for numbers or a fuselage */
    bool has_labels;                                 /* in the cells; or space for them, if the picture is bare */
    bool has_place_names;                            /* in the cells, under their labels */
    bool has_numbers;                                /* beside the rows and above the columns */
    picture_cell *row, *row_above;                   /* each as wide as the widest panel */
    desk_plan *desks;                                /* of each panel, in STYLE_DESKS; else NULL */
} svg_canvas;

/* Chooses the sizes, and how much detail to show. */
gw_status svg_prepare(svg_canvas *canvas, const picture *drawing, writer *out, gw_reason *why);

/* With its margins. */
unsigned svg_panel_width(const svg_canvas *canvas, const panel *part);
unsigned svg_panel_height(const svg_canvas *canvas, const panel *part);

static inline const desk_plan *svg_desk_plan(const svg_canvas *canvas, const panel *part) {
    return &canvas->desks[part - canvas->drawing->panels];
}

/* Starts an <svg> element, which the caller ends. The description is for screen readers. */
void svg_open(writer *out, unsigned width, unsigned height, const char *description);

#endif
