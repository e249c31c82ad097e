/* The seats and banners of STYLE_SEATS, in SVG. */
#ifndef DRAW_SVG_SEAT_H
#define DRAW_SVG_SEAT_H

#include "draw/svg_shape.h"

void svg_seat(writer *out, const picture_cell *cell, svg_box at, bool is_sample);

/* `across` is the part of its row that lies between the margins. */
void svg_banner(writer *out, const picture_cell *cell, svg_box across);

#endif
