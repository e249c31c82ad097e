/* Most seats come out whole by themselves. The fractions are where there is a choice, as when a late student could
 * have any of three desks and gets a third of each. So take a few of the largest fractions for good, solve again from
 * where things stand, and go on until none is left.
 *
 * Seats that are whole already are not taken until the end, since a later choice may have to shift them. */
#include "colour/people/fractions/dive.h"

#include <math.h>
#include <stdlib.h>

#include "base/order.h"

/* Between takings, the program is run until no row misses its bounds by more than is tolerable, or for so many runs. */
enum { STEPS_A_RUN = 50, MOST_RUNS_A_ROUND = 8 };
static const double tolerable_miss = 0.03;

/* A part outside these counts as none or as whole. */
static const double least_fraction = 0.02;
static const double most_fraction = 0.9;

/* One seat is taken in each round, and one more for so many people who are split up. */
enum { SPLIT_PEOPLE_A_TAKING = 20 };

/* Of choices that move as many people, the dive leans to one by lot. It would rather not move someone who is hard to
 * seat as well elsewhere. */
enum { NOISE_LEVELS = 1000 };
static const double most_noise = 0.04;
static const double hard_to_seat_bonus = 0.1;

typedef struct weighed_seat {
    double part;
    uint32_t column;
} weighed_seat;

static int largest_part_first(const void *one, const void *other) {
    const weighed_seat *a = one;
    const weighed_seat *b = other;
    int order = (a->part < b->part) - (a->part > b->part);
    return order ? order : compare_numbers(a->column, b->column);
}

static bool is_hard_to_seat(const colour_people *people, const colour_person *person, uint32_t place) {
    if (person_keeps_place(person))
        return false;
    return person_has_wish_met(people, person, place) || person->company_count > 0;
}

static void break_ties(seating_program *self, const colour_people *people, rng *random) {
    for (uint32_t i = self->first_seat; i < self->linear.column_count; i++) {
        fraction_seat seat = self->seats[i];
        double gain = most_noise * rng_below(random, NOISE_LEVELS) / NOISE_LEVELS;
        if (seat.stayer != NO_PERSON)
            gain += 1 + hard_to_seat_bonus * is_hard_to_seat(people, &people->persons[seat.stayer], seat.place);
        self->linear.columns[i].gain = gain;
    }
}

static gw_status solve_roughly(linear_program *linear, gw_reason *why) {
    for (int run = 0; run < MOST_RUNS_A_ROUND; run++) {
        TRY(linear_run(linear, STEPS_A_RUN, why));
        if (linear_worst_miss(linear) <= tolerable_miss)
            break;
    }
    return GW_OK;
}

/* Lists the open seats whose parts lie between the two, the largest first. Returns how many there are. */
static uint32_t list_seats(const seating_program *self, double above, double below, weighed_seat *list) {
    uint32_t count = 0;
    for (uint32_t i = self->first_seat; i < self->linear.column_count; i++) {
        const linear_column *column = &self->linear.columns[i];
        if (column->state == COLUMN_OPEN && column->part.now > above && column->part.now < below)
            list[count++] = (weighed_seat){column->part.now, i};
    }

    qsort(list, count, sizeof *list, largest_part_first);
    return count;
}

/* False if the fractions come to less than half a person. */
static bool take_largest_fractions(seating_program *self, weighed_seat *list) {
    uint32_t count = list_seats(self, least_fraction, most_fraction, list);
    double people_split = 0;
    for (uint32_t i = 0; i < count; i++)
        people_split += list[i].part;
    if (2 * people_split < 1)
        return false;

    uint32_t takings = 1 + (uint32_t)people_split / SPLIT_PEOPLE_A_TAKING;
    for (uint32_t i = 0; i < takings; i++)
        linear_take(&self->linear, list[i].column);
    return true;
}

gw_status seating_program_dive(seating_program *self, const colour_people *people, rng *random, uint64_t last_work,
                               gw_reason *why) {
    linear_program *linear = &self->linear;
    weighed_seat *list;
    TRY_NEW(list, linear->column_count, linear->memory, why);
    self->has_dived = true;
    linear_reopen(linear);
    break_ties(self, people, random);

    TRY(solve_roughly(linear, why));
    while (linear->work < last_work && take_largest_fractions(self, list))
        TRY(solve_roughly(linear, why));

    uint32_t count = list_seats(self, least_fraction, INFINITY, list);
    for (uint32_t i = 0; i < count; i++)
        linear_take(linear, list[i].column);

    pool_drop(linear->memory, list);
    return GW_OK;
}
