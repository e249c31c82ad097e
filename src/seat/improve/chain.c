/* A chain of evictions. Some of one booking get up and take a run of seats, whoever is in it. Those who were in it then
 * do the same, and so on, until all have found open seats. Here three who were split come together:
 *
 *     a b b . c a -        a a a . c - -        a a a . c b b
 *     a - d . d d d        - - d . d d d        - - d . d d d
 *
 * Each booking moves at most once in a chain, so it ends. It is given up as soon as it must cost too much. */
#include "seat/improve/chain.h"

#include "seat/improve/lifting.h"
#include "seat/improve/windows.h"
#include "seat/party/party.h"

enum { MOST_EVICTING_STEPS = 10 };

/* A window's noise is the least, doubled a random number of times. So most chains go the cheapest way, and a few start
 * where no price would have sent them. */
enum { LEAST_NOISE = 4, FIRST_DOUBLINGS = 7, LATER_DOUBLINGS = 3 };

enum {
    PERCENT_WHOLE = 80,          /* the first booking gets up as a whole, and not just one or two of it */
    PERCENT_WHOLE_IF_LOOSE = 40, /* the same, while moves count and it has no run to keep */
    PERCENT_WITH_OWNERS = 70,    /* those whose earlier seats it leaves get up too */
    PERCENT_EVICTING = 90,       /* it takes a window, and not the best of the open seats */
    PERCENT_SAME_SEATS = 30,     /* or else it only puts itself in a better order */
    PERCENT_SPLITTING = 10,      /* a later booking that could be split makes do with the open seats */
};

typedef struct chain {
    draft *plan;
    chain_manner manner;
    uint32_t steps_left; /* that may evict */
} chain;

static bool happens(const chain *self, uint32_t percent) {
    return rng_happens(self->manner.random, percent);
}

/* Those whose earlier seats the booking has just left may want them back. */
static void lift_owners(const chain *self, const booking *party) {
    draft *plan = self->plan;
    FOR_EACH_MEMBER(member, party) {
        booking *owner = plan->owners[draft_index(plan, plan->kept_seats[member->row])];
        if (member->seat != NO_SEAT || !owner || owner->count > GROUP_MOST)
            continue;
        if (draft_involve(plan, owner) && owner != party)
            lift_all(plan, owner);
    }
}

static void lift_first(const chain *self, booking *party) {
    draft *plan = self->plan;
    uint32_t size = draft_state(plan, party)->size;
    bool fits_a_row = size <= plan->load->plane->widest_row;
    bool is_loose = !self->manner.minds_comfort && !party->was_together;
    uint32_t percent_whole = is_loose ? PERCENT_WHOLE_IF_LOOSE : PERCENT_WHOLE;

    draft_involve(plan, party);
    if (size == 1 || (fits_a_row && happens(self, percent_whole)))
        lift_all(plan, party);
    else
        lift_few(plan, party, self->manner.random);

    if (plan->owners && happens(self, PERCENT_WITH_OWNERS))
        lift_owners(self, party);
}

static bool evict(draft *plan, window seats) {
    FOR_EACH_COLUMN(column, seats.columns & ~plan->load->rows[seats.row].open) {
        sitter one = plan->sitters[draft_index(plan, SEAT_AT(seats.row, column))];
        if (!draft_involve(plan, one.party))
            return false;
        lift_to_make_way(plan, one.party, one.member);
    }
    return true;
}

static bool take_window(draft *plan, booking *party, window seats) {
    seat_id listed[GROUP_MOST];
    uint32_t count = 0;
    FOR_EACH_COLUMN(column, seats.columns)
        listed[count++] = SEAT_AT(seats.row, column);
    return evict(plan, seats) && party_seat_in(plan->load, party, listed);
}

/* Those who got up share out the same seats anew. */
static bool take_same_seats(draft *plan, booking *party) {
    seat_id listed[COMPANY_MOST];
    uint32_t count = 0;
    FOR_EACH_MEMBER(member, party)
        if (member->seat == NO_SEAT && !member->on_lap)
            listed[count++] = plan->kept_seats[member->row];
    return party_seat_in(plan->load, party, listed);
}

static bool is_within_slack(const chain *self, seat_cost more) {
    return cost_is_less(cost_plus(self->plan->change, more), self->manner.slack);
}

static bool may_split(const chain *self, const booking *party) {
    if (party->was_together)
        return is_within_slack(self, (seat_cost){.duty = DUTY_PARTY_PARTED / 2});
    return is_within_slack(self, (seat_cost){.comfort = COMFORT_SPLIT});
}

static window choose_window(const chain *self, const booking *party, bool is_first) {
    window_manner manner = {
        .random = self->manner.random,
        .noise = LEAST_NOISE << rng_below(self->manner.random, is_first ? FIRST_DOUBLINGS : LATER_DOUBLINGS),
        .minds_comfort = self->manner.minds_comfort,
        .must_differ = is_first,
    };
    return windows_choose(self->plan, party, manner);
}

static gw_status seat_next(chain *self, booking *party, bool is_first, bool *is_seated, gw_reason *why) {
    cabin_load *load = self->plan->load;
    bool could_split = may_split(self, party);
    bool evicts = true;
    if (is_first)
        evicts = happens(self, PERCENT_EVICTING);
    else if (could_split)
        evicts = !happens(self, PERCENT_SPLITTING);

    if (evicts && self->steps_left > 0) {
        window seats = choose_window(self, party, is_first);
        bool is_open = !(seats.columns & ~load->rows[seats.row].open);

        /* Among open seats, the score chooses better than a price does. */
        if (seats.columns && (is_first || !is_open)) {
            self->steps_left--;
            *is_seated = take_window(self->plan, party, seats);
            return GW_OK;
        }
    }

    if (is_first && happens(self, PERCENT_SAME_SEATS)) {
        *is_seated = take_same_seats(self->plan, party);
        return GW_OK;
    }

    party_manner manner = {.crowding = CROWDING_FULL, .noise = self->manner.random, .only_in_a_run = !could_split};
    return party_seat(load, party, manner, is_seated, why);
}

static uint32_t count_waiting(const booking *party) {
    uint32_t count = 0;
    FOR_EACH_MEMBER(member, party)
        count += member->seat == NO_SEAT && !member->on_lap;
    return count;
}

/* Brings the largest of those who wait to the front of them, since it has the least choice. */
static void call_largest(draft *plan, uint32_t next) {
    booking **parties = plan->changing;
    for (uint32_t i = next + 1; i < plan->changing_count; i++)
        if (count_waiting(parties[i]) > count_waiting(parties[next])) {
            booking *larger = parties[i];
            parties[i] = parties[next];
            parties[next] = larger;
        }
}

gw_status chain_try(draft *plan, booking *first, chain_manner manner, bool *is_good, gw_reason *why) {
    assert(plan->changing_count == 0);
    chain self = {plan, manner, .steps_left = MOST_EVICTING_STEPS};
    *is_good = false;

    lift_first(&self, first);

    for (uint32_t next = 0; next < plan->changing_count; next++) {
        if (next > 0)
            call_largest(plan, next);

        bool is_seated;
        booking *party = plan->changing[next];
        TRY(seat_next(&self, party, next == 0, &is_seated, why));
        if (!is_seated)
            return GW_OK;

        draft_settle(plan, party);
        seat_cost best_balance = {.comfort = -plan->imbalance * COMFORT_IMBALANCE};
        if (!is_within_slack(&self, best_balance))
            return GW_OK;
    }

    *is_good = cost_is_less(draft_cost_of_change(plan), manner.slack);
    return GW_OK;
}
