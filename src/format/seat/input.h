/* From a job's options and files to a flight. */
#ifndef FORMAT_SEAT_INPUT_H
#define FORMAT_SEAT_INPUT_H

#include "format/seat/bookings/bookings.h"
#include "format/text/listing.h"
#include "format/workspace.h"

/* It points into itself, so it must stay in place. */
typedef struct seat_input {
    flight trip;
    cabin_map map;
    bookings_table *list; /* NULL if there is none */

    /* Of a revision. */
    size_t newcomers, absentees;
    listing guessed_layouts; /* of the earlier cabin, where they are not today's */
    const char **obstacles;  /* by the bookings' row: what makes them leave their seat, such as "is blocked"; or NULL */
} seat_input;

/* The cabin and the ages in the rules, with nobody aboard. */
gw_status seat_input_read_cabin(seat_input *self, workspace *work, gw_reason *why);

/* Reads a table of bookings, or an answer, under the job's --column. */
gw_status seat_input_open_table(workspace *work, const input *file, bool is_answer, bookings_table *list,
                                gw_reason *why);

/* With `is_answer`, the table's seats are to be judged, not held. */
gw_status seat_input_read_bookings(seat_input *self, workspace *work, const input *file, bool is_answer,
                                   gw_reason *why);

/* The second half of that, once `list` is open. */
gw_status seat_input_take_bookings(seat_input *self, workspace *work, bool is_answer, gw_reason *why);

/* The cabin and its passengers; but with --from they are left to seat_read_revision. */
gw_status seat_input_read(seat_input *self, workspace *work, gw_reason *why);

#endif
