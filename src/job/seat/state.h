/* What a result of `seat` keeps, and the parts of that job. */
#ifndef JOB_SEAT_STATE_H
#define JOB_SEAT_STATE_H

#include "contest/airline.h"
#include "format/seat/bookings.h"
#include "job/result.h"

typedef struct traveller {
    const booking *party;
    passenger *member;
} traveller;

typedef struct seat_state {
    flight trip;
    cabin_map map;
    airline_input contest; /* its `lines` is NULL for any other job */
    table *rows;           /* NULL without a table of bookings */
    traveller *by_row;
    uint32_t *assigned; /* for each row of the cabin, the seats that passengers have */
} seat_state;

enum { REASON_SIZE = 160 };

/* Reads the cabin and the ages in the rules. */
gw_status seat_job_read_cabin(gw_result *result, gw_reason *why);

/* Fills in `by_row` and `assigned`. */
gw_status seat_job_index(gw_result *result, gw_reason *why);

gw_status seat_job_read_bookings(gw_result *result, const input *file, bool is_answer, gw_reason *why);
gw_status seat_job_read(gw_result *result, gw_reason *why);
gw_status seat_job_check(gw_result *result, const char *name, gw_source source, gw_reason *why);
gw_status seat_job_write(gw_result *result, gw_format format, writer *out, gw_reason *why);
gw_status seat_job_draw(gw_result *result, picture *drawing, gw_reason *why);
picture_extent seat_job_extent(const cabin *plane);

/* reasons.c: why this seat, in a few words; and whether the booking sits in one unbroken run. */
const char *seat_reason(const seat_state *self, traveller one, char room[REASON_SIZE]);
bool seat_is_together(const cabin *plane, const booking *party);

#endif
