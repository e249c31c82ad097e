/* A legal seating that is being changed: who sits where, what each booking costs, and the way back. A change lifts some
 * passengers, seats them again, and is then kept or undone. */
#ifndef SEAT_IMPROVE_DRAFT_H
#define SEAT_IMPROVE_DRAFT_H

#include "seat/score.h"

enum { MOST_CHANGING = 24 };

typedef struct sitter {
    booking *party;
    passenger *member;
} sitter;

typedef struct party_state {
    seat_cost cost;  /* as it was last kept */
    seat_cost floor; /* no seating costs it less */
    seat_cost new_cost;
    uint32_t stayers; /* how many are in their earlier seats */
    uint32_t size;    /* in seats */
    bool is_movable;  /* it is small enough to score, and not all its seats are held */
    bool goes_as_one; /* if one of it has to make way, all get up */
    bool is_changing;
    bool is_off_best; /* it has changed since the best draft */
} party_state;

typedef struct draft {
    cabin_load *load;
    party_state *parties; /* as the flight's bookings */
    sitter *sitters;      /* by draft_index; as they were last kept */
    booking **owners;     /* by draft_index: whose earlier seat it is. NULL unless this is a revision */
    uint32_t *movable;    /* for each row, the seats of those who may be lifted, and whose booking is not changing */
    uint32_t *of_stayers; /* for each row, which of those are the earlier seats of those in them */

    seat_cost excess; /* over the floors, with the cabin's balance */

    /* The change so far. Bookings that wait count at their floors, and the balance not at all. */
    booking *changing[MOST_CHANGING];
    uint32_t changing_count;
    seat_cost change;
    int64_t imbalance;   /* as it was last kept */
    seat_id *kept_seats; /* by a passenger's row in the table */

    seat_cost best_excess;
    seat_id *best_seats;
    booking **off_best;
    size_t off_best_count;
} draft;

/* For a load that shows everyone in their seats. The seats are not indexed yet, since often nothing needs changing. */
gw_status draft_open(draft *self, cabin_load *load, pool *scratch, gw_reason *why);
gw_status draft_index_seats(draft *self, pool *scratch, gw_reason *why);

static inline size_t draft_index(const draft *self, seat_id seat) {
    return (size_t)ROW_OF(seat) * self->load->plane->widest_row + COLUMN_OF(seat);
}

static inline party_state *draft_state(const draft *self, const booking *party) {
    return &self->parties[party - self->load->trip->bookings];
}

/* Makes the booking a part of the change, and lifts its infants. False if the change has too many bookings. */
bool draft_involve(draft *self, booking *party);

/* For someone of a booking that is involved. Whoever holds their seat stays in it. */
void draft_lift(draft *self, passenger *member);

/* Scores an involved booking, once all its members sit again. */
void draft_settle(draft *self, const booking *party);

/* Once all that are involved are settled: what the change costs, with the balance. */
seat_cost draft_cost_of_change(const draft *self);

void draft_keep(draft *self);
void draft_undo(draft *self);

void draft_return_to_best(draft *self);

#endif
