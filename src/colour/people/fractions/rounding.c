/* If desks could be shared out in fractions, the fewest moves would be a linear program. No real plan does better than
 * its solution, so that gives a floor. In exam halls it is nearly always the true number, and most of the solution is
 * whole. A dive makes the rest whole, people are dealt to it, and the repair mends what the program left out.
 *
 * People kept apart or together are left out at first. Where a dive breaks such a company, and mending that costs a
 * move, the program is built again with the company in it. The company is then said to be *minded*. */
#include "colour/people/fractions/rounding.h"

#include <math.h>

#include "base/steering.h"
#include "colour/people/deal.h"
#include "colour/people/fractions/dive.h"
#include "colour/people/kept_problem.h"
#include "colour/score/improve.h"
#include "colour/score/terms.h"

enum { STEPS_A_RUN = 100, MOST_RUNS_FOR_A_FLOOR = 40, FREE_REPAIR_PATIENCE = 200 };

/* A dive is idle if neither a better plan nor a new program comes of it. */
enum { MOST_DIVES = 8, MOST_IDLE_DIVES = 3 };

/* All the programs together get the work of so many steps of the first, which is about two dives; or more, if it is
 * small. */
enum { STEPS_IN_ALL = 25000, LEAST_WORK_IN_ALL = 2000000000 };

/* The program counts as solved once its rows, and its gain, are this near to what they should be. */
static const double tolerable_miss = 0.01;
static const double tolerable_gap = 0.05;

typedef struct rounder {
    seater *seater;
    colour_answer *best;
    int64_t fewest; /* its moves */
    int64_t *floor;

    pool memory;
    seating_program program; /* in a child of that pool */
    uint64_t last_work;      /* each program takes over the count from the last */
    bool *is_minded;         /* by company */
    bool minds_more;         /* than the program does */
    int idle_dives;          /* in a row */
} rounder;

static bool should_go_on(const rounder *self) {
    return self->fewest > *self->floor && self->program.linear.work < self->last_work;
}

static gw_status raise_floor(rounder *self, gw_reason *why) {
    linear_program *linear = &self->program.linear;
    assert(!self->program.has_dived);
    for (int run = 0; run < MOST_RUNS_FOR_A_FLOOR && should_go_on(self); run++) {
        TRY(linear_run(linear, STEPS_A_RUN, why));
        double ceiling = linear_ceiling(linear);
        int64_t least_moves = self->program.seated_before - (int64_t)floor(ceiling);
        assert(least_moves <= self->fewest);
        *self->floor = MAX(*self->floor, least_moves);

        if (linear_worst_miss(linear) <= tolerable_miss && fabs(ceiling - linear_gain(linear)) <= tolerable_gap)
            break;
    }
    return GW_OK;
}

/* In a pool of its own, which is freed if it does not fit. */
static gw_status build_program(rounder *self, seating_program *built, bool *fits, gw_reason *why) {
    pool *memory;
    TRY_CHILD(memory, &self->memory, why);
    TRY(seating_program_build(built, self->seater->problem, self->is_minded, memory, fits, why));
    if (!*fits)
        pool_free(memory);
    return GW_OK;
}

/* If the new program would be too large, the old one stays. */
static gw_status rebuild_program(rounder *self, gw_reason *why) {
    seating_program built;
    bool fits;
    self->minds_more = false;
    TRY(build_program(self, &built, &fits, why));
    if (!fits)
        return GW_OK;

    /* The old prices are most of the way to the new. */
    linear_program *old = &self->program.linear;
    for (uint32_t row = 0; row < built.lasting_rows; row++)
        built.linear.rows[row].price = old->rows[row].price;
    built.linear.work = old->work;

    pool_free(old->memory);
    self->program = built;
    self->idle_dives = 0;
    return raise_floor(self, why);
}

/* The seats that were taken are the colouring, and those whom they name are kept in them. */
static gw_status deal_to_seats(rounder *self, pool *scratch, gw_reason *why) {
    seater *seats = self->seater;
    const seating_program *program = &self->program;
    kept_problem kept;
    colour_id *marks;
    TRY(kept_problem_open(&kept, seats->problem, scratch, why));
    TRY_NEW(marks, kept.problem.area, scratch, why);
    for (uint32_t place = 0; place < kept.problem.area; place++)
        marks[place] = kept.given[place] == COLOUR_OPEN ? COLOUR_EMPTY : kept.given[place];

    for (uint32_t i = program->first_seat; i < program->linear.column_count; i++) {
        fraction_seat seat = program->seats[i];
        if (program->linear.columns[i].state != COLUMN_TAKEN)
            continue;

        marks[seat.place] = seat.colour;
        if (seat.person != NO_PERSON)
            kept_problem_keep(&kept, seat.person, seat.place, seat.colour);
    }

    colour_answer start = {.problem = &kept.problem};
    TRY(colour_answer_make_space(&start, scratch, why));
    TRY(people_deal(marks, seater_random(seats), seats->limits, &start, why));
    return plan_load(&seats->plan, &start, why);
}

static void mind_broken_companies(rounder *self) {
    const colour_plan *plan = &self->seater->plan;
    for (uint32_t index = 0; index < plan->people->count; index++) {
        const colour_person *person = &plan->people->persons[index];
        if (terms_of_cell(plan, plan->cell_of[index]).terms[TERM_COMPANY] == 0)
            continue;

        for (uint32_t i = 0; i < person->company_count; i++) {
            self->minds_more |= !self->is_minded[person->companies[i]];
            self->is_minded[person->companies[i]] = true;
        }
    }
}

/* Most breaks come of how classmates were dealt, and are mended at no cost. Those are not worth a larger program. */
static gw_status mend_or_mind_companies(rounder *self, gw_reason *why) {
    seater *seats = self->seater;
    colour_score dealt = seats->plan.score;
    plan_save(&seats->plan, &seats->dealt);

    repair_terms at_no_cost = {
        .patience = FREE_REPAIR_PATIENCE,
        .ceiling = &dealt,
        .last_guarded = TERM_MOVES,
        .only_descends = true,
    };
    TRY(repair_all(&seats->repair, at_no_cost, why));

    /* A break that was only traded for a clash at a corner is not mended. */
    if (seats->plan.score.terms[TERM_CLASHES] > dealt.terms[TERM_CLASHES])
        TRY(plan_load(&seats->plan, &seats->dealt, why));
    mind_broken_companies(self);
    return GW_OK;
}

static gw_status mend_and_keep(rounder *self, gw_reason *why) {
    seater *seats = self->seater;
    bool is_legal;
    plan_save(&seats->plan, &seats->dealt);
    TRY(seater_repair(seats, &seats->dealt, &is_legal, why));
    if (!is_legal)
        return GW_OK;

    gw_status status = improve_aim_briefly(&seats->repair, TERM_MOVES, *self->floor, why);
    int64_t moves = seats->plan.score.terms[TERM_MOVES];
    assert(moves >= *self->floor);
    if (moves < self->fewest) {
        plan_save(&seats->plan, self->best);
        self->fewest = moves;
        self->idle_dives = 0;
    }
    return status;
}

static gw_status dive_for_a_plan(rounder *self, gw_reason *why) {
    seater *seats = self->seater;
    TRY(seating_program_dive(&self->program, seats->people, seater_random(seats), self->last_work, why));
    pool *scratch;
    TRY_CHILD(scratch, &self->memory, why);
    TRY(deal_to_seats(self, scratch, why));
    pool_free(scratch);

    TRY(mend_or_mind_companies(self, why));
    return mend_and_keep(self, why);
}

static gw_status round_fractions(rounder *self, gw_reason *why) {
    TRY_NEW(self->is_minded, self->seater->people->company_count, &self->memory, why);
    bool fits;
    TRY(build_program(self, &self->program, &fits, why));
    if (!fits)
        return GW_OK;

    self->last_work = MAX((uint64_t)STEPS_IN_ALL * self->program.linear.entry_count, LEAST_WORK_IN_ALL);
    TRY(raise_floor(self, why));

    for (int dive = 0; dive < MOST_DIVES && self->idle_dives < MOST_IDLE_DIVES && should_go_on(self); dive++) {
        self->idle_dives++;
        TRY(dive_for_a_plan(self, why));
        if (self->minds_more && should_go_on(self) && steer_into(self->seater->limits, "minding", true))
            TRY(rebuild_program(self, why));
    }
    return GW_OK;
}

gw_status people_round_fractions(seater *self, int64_t *floor, colour_answer *best, gw_reason *why) {
    assert(score_faults(&self->plan.score) == 0);
    rounder search = {
        .seater = self,
        .best = best,
        .fewest = self->plan.score.terms[TERM_MOVES],
        .floor = floor,
        .memory.budget = self->limits,
    };

    gw_status status = round_fractions(&search, why);
    pool_free(&search.memory);
    return status;
}
