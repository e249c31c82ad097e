/* The seats and banners of STYLE_SEATS, in a terminal. */
#ifndef DRAW_TERMINAL_SEATS_H
#define DRAW_TERMINAL_SEATS_H

#include "draw/render.h"

enum { SEAT_SIGNS_SIZE = 16 };

/* What stands for a seat's party, state and marks, such as "ab+=". */
const char *terminal_seat_signs(const picture_cell *cell, char signs[SEAT_SIGNS_SIZE]);

/* Writes the first `height` rows of a panel, and tells how many of its columns there was space for. */
gw_status terminal_write_seats(const picture *drawing, const panel *part, uint32_t height, terminal window, writer *out,
                               size_t *shown_columns, gw_reason *why);

#endif
