/* The aims are taken in order. For each, every booking that falls short of it starts some chains (chain.c), round after
 * round, until none falls short or the rounds stop paying. A chain is kept if it does no harm to this aim or an earlier
 * one, and by chance if it does a little harm to this one. So the seating drifts, gaps meet, and a party finds a run
 * that no single chain could have made. The best seating that was passed through is the answer. */
#include "seat/improve/improve.h"

#include "base/steering.h"
#include "seat/audit/audit.h"
#include "seat/improve/chain.h"
#include "seat/improve/scarcity.h"

typedef struct aim {
    seat_cost unit;  /* a booking falls short if it costs this much, and this much less is a gain */
    seat_cost slack; /* a chain may always cost less than this */
    seat_cost step;  /* and by chance this much more, again and again */
    uint32_t step_percent;
    uint32_t patience;  /* in rounds without a gain */
    uint32_t most_work; /* which only a very large flight comes to */
    bool minds_balance;
} aim;

#define ANY_COMFORT (INT64_MAX / 2)
enum { MUCH_WORK = 50000000, LITTLE_WORK = 4000000 };

static const aim aims[] = {
    /* All that is owed before the fewest moves: first where that takes few of them, and then at any price. */
    {
        .unit.duty = DUTY_PARTY_PARTED,
        .slack = {DUTY_MOVE, ANY_COMFORT},
        .step.duty = DUTY_MOVE,
        .step_percent = 30,
        .patience = 8,
        .most_work = MUCH_WORK,
    },
    {
        .unit.duty = DUTY_PARTY_PARTED,
        .slack = {DUTY_PARTY_PARTED / 2, ANY_COMFORT},
        .patience = 600,
        .most_work = MUCH_WORK,
    },

    /* The fewest moves. */
    {
        .unit.duty = DUTY_MOVE,
        .slack = {0, ANY_COMFORT},
        .step.duty = DUTY_MOVE,
        .step_percent = 10,
        .patience = 30,
        .most_work = MUCH_WORK,
    },

    /* Children beside an adult, and parties in one run. */
    {
        .unit.comfort = COMFORT_SPLIT,
        .slack.comfort = COMFORT_SPLIT / 2,
        .step.comfort = COMFORT_SPLIT,
        .step_percent = 10,
        .patience = 40,
        .most_work = MUCH_WORK,
    },

    /* The lesser comforts. */
    {.unit.comfort = COMFORT_WISH, .patience = 4, .most_work = LITTLE_WORK, .minds_balance = true},
};

/* Or one for each member, if that is more. */
enum { CHAINS_A_TURN = 4 };

/* Where many bookings fall short, or large ones, a round counts as one more for each so much work. */
enum { WORK_A_ROUND = 200000 };

typedef struct improver {
    draft plan;
    rng random;
    pool *scratch;
    seat_cost scarcity; /* the part of the excess that is due to it */
    const aim *aim;
    uint64_t last_work; /* for this aim */
} improver;

static bool is_about_comfort(const aim *self) {
    return self->unit.duty == 0;
}

/* Half a unit is enough, since the later aims may have gone the other way. */
static bool counts_for(const aim *self, seat_cost cost) {
    if (is_about_comfort(self))
        return 2 * cost.comfort >= self->unit.comfort;
    return 2 * cost.duty >= self->unit.duty;
}

static seat_cost left_to_gain(const improver *self) {
    return cost_minus(self->plan.best_excess, self->scarcity);
}

/* Once the scarce seats are as well used as can be, whoever goes without has no more cause to try. */
static int64_t duty_worth_trying(const improver *self, int64_t duty) {
    return left_to_gain(self).duty < DUTY_PAYER_UNSERVED ? duty_to_earlier_answer(duty) : duty;
}

/* Whoever has moved may be in somebody's way, even if they had to move. Anyone may help the balance. */
static bool falls_short(const improver *self, const party_state *state) {
    bool is_unbalanced = self->aim->minds_balance && self->plan.imbalance > 0;
    seat_cost avoidable = {duty_worth_trying(self, state->cost.duty), state->cost.comfort - state->floor.comfort};
    return state->is_movable && (is_unbalanced || counts_for(self->aim, avoidable));
}

static gw_status try_chain(improver *self, booking *party, gw_reason *why) {
    const aim *now = self->aim;
    chain_manner manner = {.random = &self->random, .minds_comfort = is_about_comfort(now), .slack = now->slack};
    while (rng_happens(&self->random, now->step_percent))
        manner.slack = cost_plus(manner.slack, now->step);

    bool is_good;
    gw_status status = chain_try(&self->plan, party, manner, &is_good, why);
    if (status == GW_OK && is_good)
        draft_keep(&self->plan);
    else
        draft_undo(&self->plan);
    return status == GW_OK ? load_poll(self->plan.load, why) : status;
}

static bool has_more_to_do(const improver *self) {
    return counts_for(self->aim, left_to_gain(self)) && self->plan.load->work < self->last_work;
}

static gw_status play_round(improver *self, gw_reason *why) {
    cabin_load *load = self->plan.load;
    FOR_EACH_BOOKING(party, load->trip) {
        const party_state *state = draft_state(&self->plan, party);
        uint32_t chains = MAX(CHAINS_A_TURN, state->size);
        for (uint32_t i = 0; i < chains && falls_short(self, state) && has_more_to_do(self); i++)
            TRY(try_chain(self, party, why));
    }

    load->work += load->trip->booking_count;
    return load_poll(load, why);
}

static gw_status pursue_aim(improver *self, gw_reason *why) {
    const cabin_load *load = self->plan.load;
    self->last_work = load->work + self->aim->most_work;

    uint64_t idle_rounds = 0;
    while (idle_rounds < self->aim->patience && has_more_to_do(self)) {
        if (!self->plan.sitters)
            TRY(draft_index_seats(&self->plan, self->scratch, why));

        seat_cost before = self->plan.best_excess;
        uint64_t work_before = load->work;
        TRY(play_round(self, why));

        if (counts_for(self->aim, cost_minus(before, self->plan.best_excess)))
            idle_rounds = 0;
        else
            idle_rounds += 1 + (load->work - work_before) / WORK_A_ROUND;
    }
    return GW_OK;
}

static gw_status pursue_aims(improver *self, gw_reason *why) {
    self->scarcity.duty = scarcity_least_duty(&self->plan);

    gw_status status = GW_OK;
    for (self->aim = aims; self->aim < aims + COUNT_OF(aims) && status == GW_OK; self->aim++) {
        status = pursue_aim(self, why);
        draft_return_to_best(&self->plan);
    }
    return status;
}

static bool has_unserved_claim(const flight *trip) {
    FOR_EACH_BOOKING(party, trip)
        FOR_EACH_MEMBER(member, party) {
            bool has_need = member->has_reduced_mobility && !member->on_lap && member->held == NO_SEAT;
            if (has_need && !cabin_has_tag(&trip->cabin, member->seat, TAG_ACCESSIBLE))
                return true;
        }
    return false;
}

/* As many must be served as now, but it need not be the same ones. */
static void loosen_claims(const flight *trip) {
    FOR_EACH_BOOKING(party, trip)
        FOR_EACH_MEMBER(member, party)
            if (member->claim == CLAIM_FIRM)
                member->claim = CLAIM_IF_OPEN;
}

/* The score knows who has an accessible seat, but not who could have one. Where somebody goes without, perhaps only
 * since an adult went to a held child, a change may leave one within their reach, and so owed. If the auditor finds
 * that, the seating goes back to what it was. */
static gw_status pursue_aims_with_claims(improver *self, gw_reason *why) {
    const flight *trip = self->plan.load->trip;
    seat_id *first_seats;
    TRY_NEW(first_seats, trip->passenger_count, self->scratch, why);
    flight_save_seats(trip, first_seats);
    if (has_unserved_claim(trip))
        loosen_claims(trip);

    gw_status status = pursue_aims(self, why);
    if (!has_unserved_claim(trip))
        return status;

    gw_reason fault;
    gw_status verdict = audit_flight(trip, (audit_options){.knew_later_needs = true}, &fault);
    if (verdict == GW_NO_MEMORY)
        return FAIL_NO_MEMORY(why);

    bool is_owed = verdict == GW_INVALID && gw_reason_code(&fault) == GW_CODE_ACCESSIBLE;
    if (is_owed || steer_into(self->plan.load->limits, "first-seats", false))
        flight_restore_seats(trip, first_seats);
    return status;
}

gw_status seat_improve(cabin_load *load, uint64_t seed, pool *scratch, gw_reason *why) {
    if (!steer_into(load->limits, "improving", true))
        return GW_OK;

    improver self = {.random = rng_from(seed, 0), .scratch = scratch};
    load_follow(load);
    budget_report(load->limits, "improving", -1);
    gw_status status = draft_open(&self.plan, load, scratch, why);
    bool may_have_claims = cabin_has_any(load->plane, TAG_ACCESSIBLE);
    if (status == GW_OK)
        status = may_have_claims ? pursue_aims_with_claims(&self, why) : pursue_aims(&self, why);
    return status == GW_UNDECIDED ? GW_OK : status;
}
