/* A seating, indexed for whoever reads it: by passenger, and by the cabin's rows. The seats themselves are kept in the
 * flight's passengers. */
#ifndef SEAT_ANSWER_H
#define SEAT_ANSWER_H

#include "seat/flight.h"

typedef struct traveller {
    const booking *party;
    passenger *member;
} traveller;

/* One step of a revision, for an agent to carry out. */
typedef struct seat_move {
    traveller who;
    bool is_in_ring; /* their new seat is still somebody's at this step, since they and others change seats in a ring */
    traveller still_there; /* that somebody, who comes later in the list */
} seat_move;

typedef struct seat_answer {
    const flight *trip;
    traveller *travellers; /* in the order of the bookings' table */
    uint32_t *assigned;    /* for each row of the cabin, the seats that passengers have */

    /* Of a revision: all who have another seat than before, or none, in an order that they can be moved in. */
    seat_move *moves;
    size_t move_count;
    bool has_fewest_moves; /* that is proven */

    /* How it came about. */
    const char *method; /* in words, after "seated" */
    bool is_audited;
    bool is_best_effort;
} seat_answer;

typedef enum seat_state { SEAT_NONE, SEAT_ASSIGNED, SEAT_TAKEN, SEAT_BLOCKED, SEAT_FREE } seat_state;

/* Indexes the passengers where they now sit. */
gw_status seat_answer_index(seat_answer *self, const flight *trip, pool *owner, gw_reason *why);

static inline seat_state seat_state_at(const seat_answer *self, uint32_t row, uint32_t column) {
    const cabin_row *seats = &self->trip->cabin.rows[row];
    uint32_t bit = 1U << column;
    if (!(seats->seats & bit))
        return SEAT_NONE;
    if (self->assigned[row] & bit)
        return SEAT_ASSIGNED;
    if (seats->taken & bit)
        return SEAT_TAKEN;
    return seats->blocked & bit ? SEAT_BLOCKED : SEAT_FREE;
}

/* Does the whole booking sit in one unbroken run? */
bool seat_is_together(const cabin *plane, const booking *party);

#endif
