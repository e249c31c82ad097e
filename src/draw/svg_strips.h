/* A long cabin on a page, cut into strips that stand side by side, so that its seats can be read in print. */
#ifndef DRAW_SVG_STRIPS_H
#define DRAW_SVG_STRIPS_H

#include "draw/svg_canvas.h"

/* How many strips let it be printed largest. 1 if it is large enough whole, or is no such cabin. */
unsigned svg_count_strips(const svg_canvas *canvas, const panel *part);

/* A whole <svg> element, of which a page may have only one. */
void svg_strips(const svg_canvas *canvas, const panel *part, unsigned count, const char *description);

#endif
