/* The hard rules as clauses: a variable for each passenger that a rule restricts, and each seat that they may have.
 * The others can sit anywhere in their class, so counting has already shown that they fit.
 *
 * Accessible seats are no part of that formula, so they never make a flight impossible. Once it has a solution, each
 * passenger with reduced mobility, the earliest first, is granted one if it then still has a solution. */
#include <assert.h>

#include "base/steering.h"
#include "sat/sat.h"
#include "seat/proofs.h"

enum { MOST_VARIABLES = 1 << 22 };

typedef struct entrant {
    booking *party;
    passenger *member;
    int *literals; /* for each of `seats`, or 0 */
} entrant;

typedef struct formula {
    cabin_load *load;
    sat *solver;
    pool scratch;
    seat_id *seats; /* the open ones, and those that the bookings already have; in order */
    entrant *entrants;
    size_t seat_count, entrant_count;
    int *clause;
    claim_effort *effort;
} formula;

static bool is_restricted(const flight *trip, const booking *party, const passenger *member) {
    return party->has_child || member->age < trip->exit_age || member->has_reduced_mobility || member->shuns_exit;
}

static gw_status gather(formula *self, booking *parties, size_t count, gw_reason *why) {
    const cabin *plane = self->load->plane;
    size_t capacity = 0;
    uint32_t *own;
    TRY_NEW(own, plane->row_count, &self->scratch, why);
    for (booking *party = parties; party < parties + count; party++) {
        bool is_waiting = false;
        FOR_EACH_MEMBER(member, party) {
            is_waiting |= member->seat == NO_SEAT;
            member->proposed = NO_SEAT;
        }
        FOR_EACH_MEMBER(member, party) {
            if (!is_waiting || !is_restricted(self->load->trip, party, member) ||
                (member->seat != NO_SEAT && !is_adult(member)))
                continue;
            TRY_GROW(self->entrants, capacity, self->entrant_count + 1, &self->scratch, why);
            self->entrants[self->entrant_count++] = (entrant){party, member, NULL};
            if (member->seat != NO_SEAT)
                own[ROW_OF(member->seat)] |= BIT_OF(member->seat);
        }
    }
    TRY_NEW(self->seats, (size_t)plane->seat_count, &self->scratch, why);
    for (uint32_t row = 0; row < plane->row_count; row++)
        FOR_EACH_COLUMN(column, self->load->rows[row].open | own[row])
            self->seats[self->seat_count++] = SEAT_AT(row, column);
    if ((uint64_t)self->seat_count * self->entrant_count > MOST_VARIABLES)
        return FAIL(why, GW_UNDECIDED, GW_CODE_SIZE,
                    "no seating was found, and the flight is too large to prove that there is none");
    TRY_NEW(self->clause, (self->entrant_count + 1) * (self->seat_count + 1), &self->scratch, why);
    return GW_OK;
}

static gw_status add_choices(formula *self, entrant *one, gw_reason *why) {
    const passenger *member = one->member;
    size_t size = 0;
    TRY_NEW(one->literals, self->seat_count, &self->scratch, why);
    for (size_t i = 0; i < self->seat_count; i++) {
        seat_id seat = self->seats[i];
        const row_load *row = &self->load->rows[ROW_OF(seat)];
        bool is_open =
            member->on_lap ? !(row->laps & cabin_block_of(self->load->plane, seat)) : row->open & BIT_OF(seat);
        if (member->seat != NO_SEAT
                ? member->seat == seat
                : is_open && load_allowed(self->load, one->party, member, ROW_OF(seat)) & BIT_OF(seat))
            self->clause[size++] = one->literals[i] = sat_variables(self->solver, 1);
    }
    sat_count_between(self->solver, self->clause, size, 1, 1);
    return GW_OK;
}

/* One passenger a seat, and one lap a block. */
static void add_sharing(formula *self, bool laps) {
    size_t size = 0;
    for (size_t i = 0; i < self->seat_count; i++) {
        for (const entrant *one = self->entrants; one < self->entrants + self->entrant_count; one++)
            if (one->member->on_lap == laps && one->literals[i])
                self->clause[size++] = one->literals[i];
        seat_id next = i + 1 < self->seat_count ? self->seats[i + 1] : NO_SEAT;
        if (laps && ROW_OF(next) == ROW_OF(self->seats[i]) &&
            cabin_block_of(self->load->plane, next) & BIT_OF(self->seats[i]))
            continue;
        sat_at_most_one(self->solver, self->clause, size);
        size = 0;
    }
}

/* Adds the clause "`unless`, or one of the child's adults sits near this seat", or in it for an infant on a lap.
 * `first` is the first of `seats` that could be near. */
static void add_escort_at(formula *self, const booking *party, const passenger *child, seat_id seat, size_t first,
                          int unless) {
    size_t size = 0;
    self->clause[size++] = unless;
    for (const entrant *adult = self->entrants; adult < self->entrants + self->entrant_count; adult++) {
        if (adult->party != party || !may_escort(party, adult->member, child))
            continue;
        for (size_t i = first; i < self->seat_count && ROW_OF(self->seats[i]) <= ROW_OF(seat) + 1; i++) {
            bool is_by =
                child->on_lap ? self->seats[i] == seat : cabin_seats_near(self->load->plane, seat, self->seats[i]);
            if (is_by && adult->literals[i])
                self->clause[size++] = adult->literals[i];
        }
    }
    sat_clause(self->solver, self->clause, size);
}

/* Moves `first` on to the first of `seats` that is no further forward than the row ahead of this seat. */
static size_t first_near(const formula *self, size_t first, seat_id seat) {
    while (first < self->seat_count && ROW_OF(self->seats[first]) + 1 < ROW_OF(seat))
        first++;
    return first;
}

static void add_escort(formula *self, const entrant *child) {
    for (size_t i = 0, first = 0; i < self->seat_count && !sat_failed(self->solver); i++) {
        first = first_near(self, first, self->seats[i]);
        if (child->literals[i])
            add_escort_at(self, child->party, child->member, self->seats[i], first, -child->literals[i]);
    }
}

/* A literal for "they have an accessible seat, and no child of the booking whose seat is held is left alone". */
static int add_access(formula *self, const entrant *one) {
    int is_served = sat_variables(self->solver, 1);
    size_t size = 0;
    self->clause[size++] = -is_served;
    for (size_t i = 0; i < self->seat_count; i++)
        if (one->literals[i] && cabin_has_tag(self->load->plane, self->seats[i], TAG_ACCESSIBLE))
            self->clause[size++] = one->literals[i];
    sat_clause(self->solver, self->clause, size);

    FOR_EACH_MEMBER(child, one->party)
        if (child->is_child && !child->on_lap && child->seat != NO_SEAT && one->party->has_adult)
            add_escort_at(self, one->party, child, child->seat, first_near(self, 0, child->seat), -is_served);
    return is_served;
}

static void take_solution(formula *self) {
    for (const entrant *one = self->entrants; one < self->entrants + self->entrant_count; one++)
        for (size_t i = 0; i < self->seat_count && one->member->seat == NO_SEAT; i++)
            if (one->literals[i] && sat_is_true(self->solver, one->literals[i]))
                one->member->proposed = self->seats[i];
}

static gw_status settle_claims(formula *self, gw_reason *why) {
    uint64_t granted[CABIN_MOST_CLASSES][3] = {{0}}; /* as the load's `open_accessible` */
    for (const entrant *one = self->entrants; one < self->entrants + self->entrant_count; one++) {
        passenger *member = one->member;
        if (!member->has_reduced_mobility || member->on_lap || member->seat != NO_SEAT)
            continue;

        /* Clause learning is very slow to see that there are more claims than seats, so they are counted first. */
        bool is_one_left = true;
        for (unsigned youth = 0; youth <= youth_of(member); youth++)
            is_one_left &= granted[member->grade][youth] < self->load->open_accessible[member->grade][youth];
        member->claim = CLAIM_WAIVED;
        if (!is_one_left)
            continue;

        sat_verdict verdict;
        int is_served = add_access(self, one);
        sat_assume(self->solver, is_served);
        TRY(sat_solve(self->solver, self->effort->conflicts, &verdict, why));
        self->effort->fell_short |= verdict == SAT_OPEN;
        if (verdict != SAT_SATISFIABLE)
            continue;

        take_solution(self);
        SAT_CLAUSE(self->solver, is_served);
        member->claim = CLAIM_FIRM;
        for (unsigned youth = 0; youth <= youth_of(member); youth++)
            granted[member->grade][youth]++;
    }
    return GW_OK;
}

static gw_status decide(formula *self, sat_verdict *verdict, gw_reason *why) {
    const entrant *end = self->entrants + self->entrant_count;
    TRY(sat_new(self->scratch.budget, 0, &self->solver, why));
    for (entrant *one = self->entrants; one < end && !sat_failed(self->solver); one++)
        TRY(add_choices(self, one, why));
    if (!sat_failed(self->solver)) {
        add_sharing(self, false);
        add_sharing(self, true);
    }
    for (const entrant *one = self->entrants; one < end; one++)
        if (one->member->on_lap || (one->member->is_child && one->party->has_adult))
            add_escort(self, one);

    TRY(sat_solve(self->solver, 0, verdict, why));
    steer_note(self->load->limits, "seat-clauses");
    if (*verdict != SAT_SATISFIABLE)
        return GW_OK;
    take_solution(self);
    return settle_claims(self, why);
}

static gw_status refuse(const booking *blamed, bool is_alone, gw_reason *why) {
    bool has_lap = false;
    FOR_EACH_MEMBER(member, blamed)
        has_lap |= member->on_lap;

    gw_code code = GW_CODE_CHILD;
    const char *aim = "put each child near an adult of the booking";
    if (has_lap) {
        code = GW_CODE_INFANT;
        aim = "put each infant on its adult's lap, one in a block, and each child near an adult";
    }

    reason_set(why, GW_IMPOSSIBLE, code, "%s", "");
    flight_name(blamed, NULL, why);
    reason_append(why,
                  " cannot be seated%s: a complete search found no free seats that %s; free some seats side by side",
                  is_alone ? "" : " along with the others", aim);
    return GW_IMPOSSIBLE;
}

gw_status seat_all_by_clauses(cabin_load *load, booking *parties, size_t count, const booking *blamed,
                              claim_effort *effort, gw_reason *why) {
    formula self = {.load = load, .effort = effort, .scratch.budget = load->limits};
    sat_verdict verdict = SAT_SATISFIABLE;
    gw_status status = gather(&self, parties, count, why);
    if (status == GW_OK && self.entrant_count)
        status = decide(&self, &verdict, why);
    sat_free(self.solver);
    pool_free(&self.scratch);
    TRY(status);

    assert(verdict != SAT_OPEN);
    return verdict == SAT_SATISFIABLE ? GW_OK : refuse(blamed, count == 1, why);
}

gw_status seat_one_by_clauses(cabin_load *load, booking *party, gw_reason *why) {
    return seat_all_by_clauses(load, party, 1, party, &(claim_effort){0}, why);
}
