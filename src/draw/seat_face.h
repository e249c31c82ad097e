/* Where things go on a seat in STYLE_SEATS, so that SVG and PNG agree:
 *
 *     +---------+
 *     |/  14C   |    the fold of a paid seat, and the seat's own name
 *     | o  ab + |    a child's dot or an infant's ring, the party's letters, and the badge for assistance
 *     |  =====  |    the bar of an accessible seat
 *     +---------+
 */
#ifndef DRAW_SEAT_FACE_H
#define DRAW_SEAT_FACE_H

#include "draw/shape.h"

/* A banner leaves this share of its row free, above it and below. */
enum { CELL_OVER_BANNER_INSET = 4 };

/* Of the line between two classes in one row. */
enum { DIVIDE_WIDTH = 3 };

/* Lengths are from the top left corner of the cell. */
typedef struct seat_face {
    unsigned gap;                 /* round the seat */
    unsigned name_y, party_y;     /* the middles of the two lines */
    shape_spot dot, badge, cross; /* the cross is of a blocked seat */
    unsigned fold;                /* along each side */
    unsigned bar_inset, bar_top, bar_height;
    unsigned change_frame; /* its thickness */
} seat_face;

/* A legend's sample has no name and only one thing to show, so that goes in the middle. */
seat_face seat_face_of(unsigned size, bool is_sample);

#endif
