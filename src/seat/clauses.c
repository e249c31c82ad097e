/* The hard rules as clauses: a variable for each passenger that a rule restricts, and each seat that they may have.
 * The others can sit anywhere in their class, so counting has already shown that they fit. */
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
        FOR_EACH_MEMBER(member, party)
            is_waiting |= member->seat == NO_SEAT;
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
        return FAIL(why, GW_UNDECIDED, "size",
                    "no seating was found, and the flight is too large to prove that there is none; "
                    "--best-effort seats those who fit");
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

static void add_escort(formula *self, const entrant *child) {
    for (size_t i = 0, first = 0; i < self->seat_count && !sat_failed(self->solver); i++) {
        size_t size = 0;
        while (ROW_OF(self->seats[first]) + 1 < ROW_OF(self->seats[i]))
            first++;
        self->clause[size++] = -child->literals[i];
        for (const entrant *adult = self->entrants; adult < self->entrants + self->entrant_count && child->literals[i];
             adult++) {
            if (adult->party != child->party || !is_adult(adult->member) ||
                (child->member->with != NOBODY && adult->member != &child->party->members[child->member->with]))
                continue;
            for (size_t j = first; j < self->seat_count && ROW_OF(self->seats[j]) <= ROW_OF(self->seats[i]) + 1; j++)
                if (adult->literals[j] &&
                    (child->member->on_lap ? i == j
                                           : cabin_seats_near(self->load->plane, self->seats[i], self->seats[j])))
                    self->clause[size++] = adult->literals[j];
        }
        if (child->literals[i])
            sat_clause(self->solver, self->clause, size);
    }
}

/* Either they have an accessible seat, or each that they could have has gone to someone else who needs it. */
static void add_access(formula *self, const entrant *one) {
    size_t own = 0;
    for (size_t i = 0; i < self->seat_count; i++)
        if (one->literals[i] && cabin_has_tag(self->load->plane, self->seats[i], TAG_ACCESSIBLE))
            self->clause[own++] = one->literals[i];
    for (size_t i = 0; i < self->seat_count; i++) {
        size_t size = own;
        if (!one->literals[i] || !cabin_has_tag(self->load->plane, self->seats[i], TAG_ACCESSIBLE))
            continue;
        for (const entrant *other = self->entrants; other < self->entrants + self->entrant_count; other++)
            if (other != one && other->member->has_reduced_mobility && !other->member->on_lap && other->literals[i])
                self->clause[size++] = other->literals[i];
        sat_clause(self->solver, self->clause, size);
    }
}

static gw_status decide(formula *self, sat_verdict *verdict, gw_reason *why) {
    const entrant *end = self->entrants + self->entrant_count;
    TRY(sat_new(self->scratch.budget, 0, &self->solver, why));
    for (entrant *one = self->entrants; one < end; one++)
        TRY(add_choices(self, one, why));
    add_sharing(self, false);
    add_sharing(self, true);
    for (const entrant *one = self->entrants; one < end; one++) {
        if (one->member->on_lap || (one->member->is_child && one->party->has_adult))
            add_escort(self, one);
        if (one->member->has_reduced_mobility && !one->member->on_lap && one->member->seat == NO_SEAT)
            add_access(self, one);
    }
    TRY(sat_solve(self->solver, 0, verdict, why));
    for (const entrant *one = self->entrants; one < end && *verdict == SAT_SATISFIABLE; one++)
        for (size_t i = 0; i < self->seat_count && one->member->seat == NO_SEAT; i++)
            if (one->literals[i] && sat_is_true(self->solver, one->literals[i]))
                load_sit(self->load, one->member, self->seats[i]);
    return GW_OK;
}

gw_status seat_by_clauses(cabin_load *load, booking *parties, size_t count, const booking *blamed, budget *limits,
                          gw_reason *why) {
    formula self = {.load = load, .scratch.budget = limits};
    sat_verdict verdict = SAT_SATISFIABLE;
    bool has_lap = false;
    gw_status status = gather(&self, parties, count, why);
    if (status == GW_OK && self.entrant_count)
        status = decide(&self, &verdict, why);
    sat_free(self.solver);
    pool_free(&self.scratch);
    if (status != GW_OK || verdict == SAT_SATISFIABLE)
        return status;
    FOR_EACH_MEMBER(member, blamed)
        has_lap |= member->on_lap;
    reason_set(why, GW_IMPOSSIBLE, has_lap ? "infant" : blamed->has_child ? "child" : "accessible", "%s", "");
    flight_name(blamed, NULL, why);
    reason_append(
        why,
        " cannot be seated%s: a complete search found no free seats that %s; free some seats side by side, or "
        "seat those who fit with --best-effort",
        count > 1 ? " along with the others" : "",
        has_lap             ? "put each infant on its adult's lap, one in a block, and each child near an adult"
        : blamed->has_child ? "put each child near an adult of the booking"
                            : "keep the rules on exits and accessible seats");
    return GW_IMPOSSIBLE;
}
