/* The one score of a seating, term by term. It reads each passenger's `seat`, which the load need not know of yet. */
#ifndef SEAT_SCORE_H
#define SEAT_SCORE_H

#include "seat/cost.h"
#include "seat/load.h"

enum { COMPANY_MOST = 128 };

/* Members of one booking who are scored together. None of them is on a lap. */
typedef struct company {
    const cabin_load *load;
    const booking *party;
    uint32_t count, adult_count;
    const passenger *people[COMPANY_MOST], *adults[COMPANY_MOST];
} company;

void company_start(company *self, const cabin_load *load, const booking *party);
void company_add(company *self, const passenger *member);

/* Some seats, row by row. Start one by setting its count to 0. */
typedef struct footprint {
    uint32_t count;
    uint32_t rows[COMPANY_MOST], columns[COMPANY_MOST];
} footprint;

void footprint_add(footprint *self, seat_id seat);

/* How the company's seats lie: in how many pieces, and how far apart. */
seat_cost score_shape(const company *self);

/* Is the child beside an adult of the company, or near one? If not even near, that costs `far_duty`. */
seat_cost score_escort(const company *self, const passenger *child, int64_t far_duty);

/* What concerns one passenger and their seat alone. */
seat_cost score_seat(const cabin_load *load, const booking *party, const passenger *member);

/* All those terms, for a booking of at most COMPANY_MOST who are all seated. Laps are taken to keep their rules. */
seat_cost score_party(const cabin_load *load, const booking *party);

/* What the booking's size alone costs it: no row holds it, or its adults have too few sides for its children. */
int64_t score_least_comfort(const cabin_load *load, const booking *party);

/* The latter, for a company. */
int64_t score_least_for_children(const company *self);

/* By how many passengers a cabin with these excesses is out of balance, beyond what nobody minds. */
int64_t score_imbalance(const cabin_load *load, int64_t left_excess, int64_t front_excess);

#endif
