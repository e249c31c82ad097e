#include "cross/seat/aims.h"

#include <stdlib.h>

static char letter_of(const trip *job, const seat *at) {
    return job->layouts[at->row][at->column];
}

int seat_kept(const trip *job, const history *past, int who) {
    if (past->answer.seat_of[who] == NONE)
        return NONE;

    const seat *had = &past->job.seats[past->answer.seat_of[who]];
    for (const seat *at = job->seats; at < job->seats + job->seat_count; at++)
        if (at->row == had->row && letter_of(job, at) == letter_of(&past->job, had))
            return (int)(at - job->seats);
    return NONE;
}

/* Below, `job` has the people who count, and `cabin` has the seats that `answer` speaks of. */
static bool is_beside_adult(const trip *job, const trip *cabin, const seating *answer, int who) {
    const traveller *child = &job->people[who];
    if (answer->seat_of[who] == NONE)
        return false;

    const seat *own = &cabin->seats[answer->seat_of[who]];
    for (int adult = 0; adult < job->person_count; adult++) {
        if (job->people[adult].booking != child->booking || job->people[adult].age < ADULT ||
            answer->seat_of[adult] == NONE || (child->with != NONE && child->with != adult))
            continue;
        const seat *theirs = &cabin->seats[answer->seat_of[adult]];
        if (theirs->row == own->row && abs(theirs->column - own->column) == 1)
            return true;
    }
    return false;
}

typedef struct spread {
    int count, first, last; /* of the seats */
} spread;

/* Of the booking's people who have a seat of their own in both `answer` and `among`. */
static spread spread_of(const trip *job, int booking, const seating *answer, const seating *among) {
    spread found = {0, MOST_SEATS, NONE};
    for (int who = 0; who < job->person_count; who++) {
        int index = answer->seat_of[who];
        if (job->people[who].booking != booking || job->people[who].is_on_lap || among->seat_of[who] == NONE)
            continue;
        found.count++;
        if (index < found.first)
            found.first = index;
        if (index > found.last)
            found.last = index;
    }
    return found;
}

/* An aisle does not break a run. */
static bool is_run(const trip *cabin, spread seats) {
    return seats.last - seats.first + 1 == seats.count && cabin->seats[seats.first].row == cabin->seats[seats.last].row;
}

static void add_party(const trip *job, const history *past, const seating *answer, int booking, costs *sum) {
    spread everyone = spread_of(job, booking, answer, answer);
    if (everyone.count < 2 || is_run(job, everyone))
        return;
    sum->of[AIM_NOT_IN_RUN]++;

    spread before = spread_of(job, booking, &past->answer, &past->answer);
    if (before.count >= 2 && is_run(&past->job, before))
        sum->of[AIM_BROKEN_UP] += !is_run(job, spread_of(job, booking, answer, &past->answer));
}

static void add_traveller(const trip *job, const history *past, const seating *answer, int who, costs *sum) {
    const traveller *one = &job->people[who];
    if (past->answer.seat_of[who] != NONE)
        sum->of[AIM_MOVES] += answer->seat_of[who] != seat_kept(job, past, who);
    if (one->is_on_lap)
        return;

    sum->of[AIM_FAR] += !has_company(job, answer, who);

    bool is_paid_seat = job->seats[answer->seat_of[who]].tags & PAID;
    if (one->held == NONE) {
        sum->of[AIM_GIVEN_AWAY] += is_paid_seat && !one->has_paid;
        sum->of[AIM_WITHHELD] += !is_paid_seat && one->has_paid;
    }
    if (one->age < CHILD_UNDER && !is_beside_adult(job, job, answer, who)) {
        sum->of[AIM_NOT_BESIDE]++;
        sum->of[AIM_PARTED] += is_beside_adult(job, &past->job, &past->answer, who);
    }
}

costs seating_costs(const trip *job, const history *past, const seating *answer) {
    costs sum = {{0}};
    for (int who = 0; who < job->person_count; who++) {
        add_traveller(job, past, answer, who, &sum);
        if (who == 0 || job->people[who].booking != job->people[who - 1].booking)
            add_party(job, past, answer, job->people[who].booking, &sum);
    }
    return sum;
}

int compare_costs(const costs *one, const costs *other, aim end) {
    for (int i = 0; i < (int)end; i++)
        if (one->of[i] != other->of[i])
            return one->of[i] - other->of[i];
    return 0;
}

typedef struct survey {
    const trip *job;
    const history *past;
    optima *found;
    bool has_any;
} survey;

/* Rule 5 takes a search of its own, so it is asked only about a seating that would be a new best. */
static void consider(void *context, const seating *answer) {
    survey *self = context;
    optima *found = self->found;
    costs cost = seating_costs(self->job, self->past, answer);
    int moves = cost.of[AIM_MOVES];
    if (found->exists[moves] && compare_costs(&cost, &found->with_moves[moves], AIM_COUNT) >= 0)
        return;
    if (denies_access(self->job, answer, true))
        return;

    found->exists[moves] = true;
    found->with_moves[moves] = cost;
    if (!self->has_any || compare_costs(&cost, &found->best, AIM_COUNT) < 0)
        found->best = cost;
    self->has_any = true;
}

bool find_optima(const trip *job, const history *past, optima *found) {
    survey self = {.job = job, .past = past, .found = found};
    *found = (optima){0};
    visit_seatings(job, consider, &self);
    return self.has_any;
}
