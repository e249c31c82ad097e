/* Which seats are still open, as passengers sit down and get up. */
#ifndef SEAT_LOAD_H
#define SEAT_LOAD_H

#include "seat/flight.h"

enum { LONGEST_FILED_RUN = 10, SHELVES_A_CLASS = 2 * 3 * LONGEST_FILED_RUN, MOST_CANDIDATES = 256 };
enum { LOAD_WORK_A_POLL = 1 << 20 };

typedef struct row_load {
    uint32_t open, laps;
    uint32_t next, previous; /* on its shelf */
} row_load;

/* In a long cabin, rows are filed on shelves by class, half, tags and longest open run, and a party looks at the first
 * few of each shelf. So its choice takes the same time however many rows there are. */
typedef struct cabin_load {
    const flight *trip;
    const cabin *plane;
    row_load *rows; /* and after them, the head of each shelf */
    bool has_shelves;
    int64_t lean, trim; /* left less right, and front less back */
    uint64_t open_count, aboard;
    uint64_t open_accessible[CABIN_MOST_CLASSES][3]; /* by class; then for an adult, a child and an infant */

    /* Those with reduced mobility who are known to be waiting, and so have first call on accessible ones. */
    uint64_t awaiting_access[CABIN_MOST_CLASSES];

    budget *limits;
    uint64_t work; /* since the last poll: in passengers and seats looked at, roughly */
} cabin_load;

gw_status load_open(cabin_load *self, const flight *trip, budget *limits, pool *owner, gw_reason *why);

/* Everyone goes back to the seat that they hold, or to none. */
void load_reset(cabin_load *self);

void load_sit(cabin_load *self, passenger *member, seat_id seat);
void load_rise(cabin_load *self, passenger *member);

/* The seats of a row that the rules allow the passenger, whether open or not. */
uint32_t load_allowed(const cabin_load *self, const booking *party, const passenger *member, uint32_t index);

/* 0 for an adult, 1 for a child and 2 for an infant: each may use only some of the seats of the one before. */
static inline unsigned youth_of(const passenger *member) {
    return member->is_child + (member->age < INFANT_UNDER);
}

static inline uint64_t load_accessible_in_class(const cabin_load *self, const passenger *member) {
    return self->open_accessible[member->grade][0];
}

static inline bool claims_access(const passenger *member) {
    return member->has_reduced_mobility && !member->on_lap && member->claim != CLAIM_WAIVED;
}

static inline bool may_escort(const booking *party, const passenger *adult, const passenger *child) {
    return is_adult(adult) && (child->with == NOBODY || adult == &party->members[child->with]);
}

/* Polls the budget, once enough work has been done. */
static inline gw_status load_poll(cabin_load *self, gw_reason *why) {
    if (self->work < LOAD_WORK_A_POLL)
        return GW_OK;
    self->work = 0;
    return budget_poll(self->limits, why);
}

/* Rows with open seats that are worth a look: all of them in a short cabin. */
size_t load_candidates(const cabin_load *self, uint32_t grade, uint32_t rows[MOST_CANDIDATES]);

/* The unbroken run that starts at the first of these seats; it may cross aisles. */
static inline uint32_t first_run(const cabin_row *row, uint32_t seats) {
    uint32_t passable = seats | row->layout->aisles;
    return seats & ~(passable + (seats & -seats));
}

#endif
