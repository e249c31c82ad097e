/* The hard rules as clauses: a variable for each passenger that a rule restricts, and each seat that they may have.
 * The others can sit anywhere in their class, so counting has already shown that they fit. Passengers who are alike to
 * the rules, such as the pupils of a school trip, share their variables, or the solver would go through every order of
 * them. The clauses say that
 *
 *   - so many such passengers have exactly so many seats, and an infant has one lap;
 *   - a seat has at most one passenger, and a block at most one infant on a lap;
 *   - wherever a child sits, one of its adults sits near: "Tim is not in 3A, or Ann is in 2A, or in 2B, or ...".
 *
 * Accessible seats are no part of that formula, so they never make a flight impossible. Once it has a solution, each
 * passenger with reduced mobility, the earliest first, is granted one if it then still has a solution. */
#include <stdlib.h>

#include "base/order.h"
#include "base/steering.h"
#include "sat/sat.h"
#include "seat/proofs/entrants.h"
#include "seat/proofs/proofs.h"

enum { MOST_VARIABLES = 1 << 22 };

typedef struct formula {
    cabin_load *load;
    claim_effort *effort;
    sat *solver;
    pool scratch;

    entrant *entrants;
    size_t entrant_count;
    seat_id *seats; /* the open ones, and those that entrants already have; in order */
    size_t seat_count;
    int *clause; /* where each clause is built, and long enough for any */
} formula;

static gw_status list_seats(formula *self, gw_reason *why) {
    const cabin *plane = self->load->plane;

    uint32_t *had_by_entrants; /* for each row */
    TRY_NEW(had_by_entrants, plane->row_count, &self->scratch, why);
    for (size_t i = 0; i < self->entrant_count; i++) {
        seat_id seat = self->entrants[i].member->seat;
        if (seat != NO_SEAT)
            had_by_entrants[ROW_OF(seat)] |= BIT_OF(seat);
    }

    TRY_NEW(self->seats, (size_t)plane->seat_count, &self->scratch, why);
    for (uint32_t row = 0; row < plane->row_count; row++)
        FOR_EACH_COLUMN(column, self->load->rows[row].open | had_by_entrants[row])
            self->seats[self->seat_count++] = SEAT_AT(row, column);
    return GW_OK;
}

/* Finds who and what the formula is about. */
static gw_status prepare(formula *self, booking *parties, size_t count, gw_reason *why) {
    TRY(entrants_find(self->load, parties, count, &self->scratch, &self->entrants, &self->entrant_count, why));
    TRY(list_seats(self, why));

    uint64_t passengers = 0;
    for (size_t i = 0; i < self->entrant_count; i++)
        passengers += self->entrants[i].count;
    if (self->seat_count * passengers > MOST_VARIABLES)
        return FAIL(why, GW_UNDECIDED, GW_CODE_SIZE,
                    "no seating was found, and the flight is too large to prove that there is none");

    TRY_NEW(self->clause, (self->entrant_count + 1) * (self->seat_count + 1), &self->scratch, why);
    return GW_OK;
}

static bool may_have(const cabin_load *load, const entrant *one, seat_id seat) {
    const passenger *member = one->member;
    if (member->seat != NO_SEAT)
        return member->seat == seat;

    const row_load *row = &load->rows[ROW_OF(seat)];
    if (member->on_lap && (row->laps & cabin_block_of(load->plane, seat)))
        return false;
    if (!member->on_lap && !(row->open & BIT_OF(seat)))
        return false;
    return load_allowed(load, one->party, member, ROW_OF(seat)) & BIT_OF(seat);
}

/* Makes the entrant's variables, of which one is true for each of its passengers. */
static gw_status add_choices(formula *self, entrant *one, gw_reason *why) {
    TRY_NEW(one->literals, self->seat_count, &self->scratch, why);

    size_t size = 0;
    for (size_t i = 0; i < self->seat_count; i++) {
        if (!may_have(self->load, one, self->seats[i]))
            continue;
        one->literals[i] = sat_variables(self->solver, 1);
        self->clause[size++] = one->literals[i];
    }

    sat_count_between(self->solver, self->clause, size, one->count, one->count);
    return GW_OK;
}

/* The entrant's literal for the passenger's earlier seat; 0 if it has none. */
static int literal_for_staying(const formula *self, const entrant *one, const passenger *member) {
    seat_id earlier = earlier_seat_of(member);
    const seat_id *found = bsearch(&earlier, self->seats, self->seat_count, sizeof earlier, smaller_first);
    return found ? one->literals[found - self->seats] : 0;
}

static void prefer_earlier_seats(const formula *self, const entrant *one) {
    for (size_t i = 0; i < one->count; i++) {
        int stays = literal_for_staying(self, one, one->all[i]);
        if (stays)
            sat_prefer(self->solver, stays);
    }
}

static void add_one_passenger_a_seat(formula *self) {
    for (size_t i = 0; i < self->seat_count; i++) {
        size_t size = 0;
        for (const entrant *one = self->entrants; one < self->entrants + self->entrant_count; one++)
            if (!one->member->on_lap && one->literals[i])
                self->clause[size++] = one->literals[i];
        sat_at_most_one(self->solver, self->clause, size);
    }
}

/* Is this the last of `seats` in its block? */
static bool ends_block(const formula *self, size_t index) {
    if (index + 1 == self->seat_count)
        return true;

    seat_id seat = self->seats[index];
    seat_id next = self->seats[index + 1];
    return ROW_OF(next) != ROW_OF(seat) || !(cabin_block_of(self->load->plane, next) & BIT_OF(seat));
}

static void add_one_lap_a_block(formula *self) {
    size_t size = 0;
    for (size_t i = 0; i < self->seat_count; i++) {
        for (const entrant *one = self->entrants; one < self->entrants + self->entrant_count; one++)
            if (one->member->on_lap && one->literals[i])
                self->clause[size++] = one->literals[i];

        if (ends_block(self, i)) {
            sat_at_most_one(self->solver, self->clause, size);
            size = 0;
        }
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

        for (size_t i = first; i < self->seat_count && ROW_OF(self->seats[i]) <= ROW_OF(seat) + 1; i++)
            if (adult->literals[i] && load_is_with_adult(self->load, child, seat, self->seats[i]))
                self->clause[size++] = adult->literals[i];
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
    size_t first = 0;
    for (size_t i = 0; i < self->seat_count && !sat_failed(self->solver); i++) {
        first = first_near(self, first, self->seats[i]);
        if (child->literals[i])
            add_escort_at(self, child->party, child->member, self->seats[i], first, -child->literals[i]);
    }
}

/* Two adults who could change places, each with their own children, are made to sit in the order of the list. */
static void add_order_of_leaders(formula *self, const entrant *later) {
    const entrant *earlier = entrants_find_twin_leader(self->load, self->entrants, self->entrant_count, later);
    if (!earlier || !steer_into(self->load->limits, "leaders-in-order", true))
        return;

    size_t size = 1;
    for (size_t i = 0; i < self->seat_count; i++) {
        if (!later->literals[i])
            continue;
        self->clause[0] = -later->literals[i];
        sat_clause(self->solver, self->clause, size);

        assert(earlier->literals[i]);
        self->clause[size++] = earlier->literals[i];
    }
}

/* If the solver fails on the way, this stops with GW_OK, and sat_solve gives the reason. */
static gw_status add_rules(formula *self, gw_reason *why) {
    const entrant *end = self->entrants + self->entrant_count;
    for (entrant *one = self->entrants; one < end && !sat_failed(self->solver); one++)
        TRY(add_choices(self, one, why));
    if (sat_failed(self->solver))
        return GW_OK;

    add_one_passenger_a_seat(self);
    add_one_lap_a_block(self);

    for (const entrant *one = self->entrants; one < end; one++) {
        if (one->member->on_lap || needs_adult_near(one->party, one->member))
            add_escort(self, one);
        add_order_of_leaders(self, one);
        prefer_earlier_seats(self, one);
    }
    return GW_OK;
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

    FOR_EACH_MEMBER(member, one->party)
        if (member->seat != NO_SEAT && needs_adult_near(one->party, member))
            add_escort_at(self, one->party, member, member->seat, first_near(self, 0, member->seat), -is_served);
    return is_served;
}

static bool is_proposed(const entrant *one, seat_id seat) {
    for (size_t i = 0; i < one->count; i++)
        if (one->all[i]->proposed == seat)
            return true;
    return false;
}

/* Each takes their earlier seat if the entrant has it, and the others take the rest in order. */
static void propose_seats(const formula *self, const entrant *one) {
    for (size_t i = 0; i < one->count; i++)
        one->all[i]->proposed = NO_SEAT;

    for (size_t i = 0; i < one->count; i++) {
        passenger *member = one->all[i];
        int stays = literal_for_staying(self, one, member);
        if (stays && sat_is_true(self->solver, stays) && !is_proposed(one, earlier_seat_of(member)))
            member->proposed = earlier_seat_of(member);
    }

    passenger **next = one->all;
    for (size_t i = 0; i < self->seat_count; i++) {
        if (!one->literals[i] || !sat_is_true(self->solver, one->literals[i]) || is_proposed(one, self->seats[i]))
            continue;
        while ((*next)->proposed != NO_SEAT)
            next++;
        (*next)->proposed = self->seats[i];
    }
}

static void propose_solution(formula *self) {
    for (const entrant *one = self->entrants; one < self->entrants + self->entrant_count; one++)
        if (one->member->seat == NO_SEAT)
            propose_seats(self, one);
}

/* Grants the entrant an accessible seat for good, if the formula has a solution with that. `granted` counts the seats
 * granted in their class, in the way that the load's `open_accessible` counts the open ones. */
static gw_status settle_claim(formula *self, const entrant *one, uint64_t granted[YOUTH_LEVELS], gw_reason *why) {
    passenger *member = one->member;
    member->claim = CLAIM_WAIVED;

    /* Clause learning is very slow to see that there are more claims than seats, so they are counted first. */
    for (unsigned youth = YOUTH_ADULT; youth <= youth_of(member); youth++)
        if (granted[youth] >= self->load->open_accessible[member->grade][youth])
            return GW_OK;

    int is_served = add_access(self, one);
    sat_assume(self->solver, is_served);
    sat_verdict verdict;
    TRY(sat_solve(self->solver, self->effort->conflicts, &verdict, why));
    if (verdict == SAT_OPEN)
        self->effort->fell_short = true;
    if (verdict != SAT_SATISFIABLE)
        return GW_OK;

    propose_solution(self); /* which must be read before another clause is added */
    SAT_CLAUSE(self->solver, is_served);
    member->claim = CLAIM_FIRM;
    for (unsigned youth = YOUTH_ADULT; youth <= youth_of(member); youth++)
        granted[youth]++;
    return GW_OK;
}

static gw_status settle_claims(formula *self, gw_reason *why) {
    uint64_t granted[CABIN_MOST_CLASSES][YOUTH_LEVELS] = {{0}};
    for (const entrant *one = self->entrants; one < self->entrants + self->entrant_count; one++) {
        const passenger *member = one->member;
        if (member->has_reduced_mobility && !member->on_lap && member->seat == NO_SEAT)
            TRY(settle_claim(self, one, granted[member->grade], why));
    }
    return GW_OK;
}

static gw_status decide(formula *self, sat_verdict *verdict, gw_reason *why) {
    TRY(sat_new(self->scratch.budget, 0, &self->solver, why));
    TRY(add_rules(self, why));
    TRY(sat_solve(self->solver, 0, verdict, why));
    assert(*verdict != SAT_OPEN); /* the conflicts had no limit */

    steer_note(self->load->limits, "seat-clauses");
    if (*verdict != SAT_SATISFIABLE)
        return GW_OK;

    propose_solution(self);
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
    } else if (!blamed->has_child) {
        code = GW_CODE_TAG;
        aim = "suit everyone's age and needs, with each child near an adult";
    }

    char name[FLIGHT_NAME_SIZE];
    return FAIL(why, GW_IMPOSSIBLE, code,
                "%s cannot be seated%s: a complete search found no free seats that %s; free some seats side by side",
                flight_name(blamed, NULL, name), is_alone ? "" : " along with the others", aim);
}

gw_status seat_all_by_clauses(cabin_load *load, booking *parties, size_t count, const booking *blamed,
                              claim_effort *effort, gw_reason *why) {
    formula self = {.load = load, .effort = effort, .scratch.budget = load->limits};
    sat_verdict verdict = SAT_SATISFIABLE;

    gw_status status = prepare(&self, parties, count, why);
    if (status == GW_OK && self.entrant_count)
        status = decide(&self, &verdict, why);

    sat_free(self.solver);
    pool_free(&self.scratch);
    TRY(status);

    if (verdict == SAT_UNSATISFIABLE)
        return refuse(blamed, count == 1, why);
    return GW_OK;
}

gw_status seat_one_by_clauses(cabin_load *load, booking *party, gw_reason *why) {
    claim_effort unlimited = {0};
    return seat_all_by_clauses(load, party, 1, party, &unlimited, why);
}
