/* The seats and banners of STYLE_SEATS, in PNG. Each is painted from `x` on, in a cell of `size` pixels. */
#ifndef DRAW_PNG_SEAT_H
#define DRAW_PNG_SEAT_H

#include "draw/band.h"

void paint_seat(const band *pixels, const picture_cell *cell, size_t x, unsigned size, bool is_sample);
void paint_banner(const band *pixels, const picture_cell *cell, size_t x, size_t width, unsigned size);

#endif
