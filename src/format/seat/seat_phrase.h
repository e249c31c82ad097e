/* The last phrase of a reason, which tells what a seat is like, and where it is in its row:
 *
 *     ; window seat 2A (AC.DF) with legroom, in business
 *     ; aisle seat 7 (map row 2: --.*-)
 *
 * The second form is for a seat whose name does not tell its row and column. In both, _ is a gap in the row.
 *
 * A revision is not given the old cabin, so this is how it learns what each passenger had. The phrase names the seat,
 * so that it is not believed once somebody has typed another under `seat`. Stored plans have it: keep its words. */
#ifndef FORMAT_SEAT_SEAT_PHRASE_H
#define FORMAT_SEAT_SEAT_PHRASE_H

#include "format/text/text.h"
#include "seat/flight.h"

enum { SEAT_PHRASE_SIZE = 200 };

typedef struct told_seat {
    bool is_told;
    bool is_stale;        /* the phrase is of some other seat, so nothing is told */
    uint8_t kind;         /* as kind_of_seat gives it */
    text_span class_name; /* empty for the class that has no name; a long one is cut, as seat_phrase_class cuts it */

    text_span layout; /* of its row; empty if that is not told */
    uint32_t column;  /* in that */
    uint32_t map_row; /* from 1; or 0 if the seat's name tells the row */
} told_seat;

/* For someone with no seat it tells only their class, if that has a name. */
const char *seat_phrase_write(const cabin *plane, const passenger *member, char buffer[SEAT_PHRASE_SIZE]);

/* `seat` is what stands beside the reason, and may be "". */
told_seat seat_phrase_read(const char *reason, const char *seat);

/* As much of the text as fits in so many bytes, in whole characters. */
text_span seat_phrase_cut(const char *text, size_t most_bytes);

/* The class's name, as a phrase has it. */
text_span seat_phrase_class(const cabin *plane, uint32_t grade);

#endif
