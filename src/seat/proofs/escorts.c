/* The bound is the sweep of nearness.c. A seat counts for a child or an adult if any of them may have it, and any adult
 * may escort any child, so no real seating does better. */
#include "seat/proofs/escorts.h"

#include "base/steering.h"
#include "seat/heads.h"
#include "seat/proofs/nearness.h"

/* Who waits, in one booking or in several. */
typedef struct crowd {
    head_count heads;
    const booking *last;
    const passenger *on_trial; /* in a seat that they do not hold; or NULL */
    nearness_row *rows;
    int most_children; /* that can be seated; or some number that is enough */
} crowd;

static void add_seats(crowd *self, cabin_load *load, const booking *party) {
    load->work += (uint64_t)party->count * load->plane->row_count;
    FOR_EACH_MEMBER(member, party) {
        if (is_adult(member) && member->seat != NO_SEAT)
            self->rows[ROW_OF(member->seat)].has_adult |= BIT_OF(member->seat);
        if (member == self->on_trial && needs_adult_near(party, member))
            self->rows[ROW_OF(member->seat)].has_child |= BIT_OF(member->seat);

        for (uint32_t row = 0; row < load->plane->row_count; row++) {
            uint32_t usable = load->rows[row].open & load_allowed(load, party, member, row);
            if (is_waiting_child(party, member))
                self->rows[row].for_child |= usable;
            else if (is_waiting_adult(member))
                self->rows[row].for_adult |= usable;
        }
    }
}

static bool fits(const crowd *self) {
    return self->most_children >= (int)self->heads.children;
}

static gw_status sweep_cabin(crowd *self, cabin_load *load, const booking *parties, pool *scratch, gw_reason *why) {
    TRY_NEW(self->rows, load->plane->row_count, scratch, why);
    for (const booking *party = parties; party <= self->last; party++)
        if (is_short_of_adults(party)) {
            add_seats(self, load, party);
            TRY(load_poll(load, why));
        }

    nearness *sweep;
    TRY(nearness_open(&sweep, load, self->rows, self->heads.adults, scratch, why));
    if (!sweep)
        return GW_OK;

    uint32_t least_rows = self->on_trial ? ROW_OF(self->on_trial->seat) + 1 : 1;
    nearness_start(sweep, 0);
    for (uint32_t row = 0; row < load->plane->row_count && (row < least_rows || !fits(self)); row++) {
        self->most_children = nearness_extend(sweep);
        TRY(load_poll(load, why));
    }
    return GW_OK;
}

/* Takes those of the bookings that are short of adults as one. */
static gw_status bound(crowd *self, cabin_load *load, const booking *parties, size_t count, gw_reason *why) {
    for (const booking *party = parties; party < parties + count; party++)
        if (is_short_of_adults(party)) {
            heads_add(&self->heads, party);
            self->last = party;
        }

    self->most_children = (int)self->heads.children;
    if (!self->last)
        return GW_OK;

    pool scratch = {.budget = load->limits};
    gw_status status = sweep_cabin(self, load, parties, &scratch, why);
    pool_free(&scratch);
    return status;
}

static gw_status refuse_unless_near(cabin_load *load, const booking *parties, size_t count, gw_reason *why) {
    crowd all = {0};
    TRY(bound(&all, load, parties, count, why));
    if (fits(&all))
        return GW_OK;

    steer_note(load->limits, "escort-bound");
    char name[FLIGHT_NAME_SIZE];
    uint32_t adults = all.heads.adults + all.heads.seated_adults;
    return FAIL(why, GW_IMPOSSIBLE, GW_CODE_CHILD,
                "%s cannot be seated: %s %" PRIu32 " children to seat, but %" PRIu32 " adult%s can be near at most %d "
                "in the seats that are free; add an adult, or free some seats side by side",
                flight_name(all.last, NULL, name), count == 1 ? "it has" : "it and the other bookings have",
                all.heads.children, adults, PLURAL(adults), all.most_children);
}

gw_status escorts_refuse_too_few(cabin_load *load, booking *parties, size_t count, gw_reason *why) {
    if (!nearness_suits(load->plane) || !steer_to(load->limits, "escort-bound", true))
        return GW_OK;

    for (size_t i = 0; i < count; i++)
        TRY(refuse_unless_near(load, &parties[i], 1, why));
    return count > 1 ? refuse_unless_near(load, parties, count, why) : GW_OK;
}

static gw_status try_claim(cabin_load *load, const booking *party, passenger *claimant, bool *has_hope,
                           gw_reason *why) {
    *has_hope = false;
    for (seat_id seat = 0; !*has_hope; seat++) {
        seat = load_next_accessible_seat(load, party, claimant, seat);
        if (seat == NO_SEAT)
            break;

        crowd others = {.on_trial = claimant};
        load_sit(load, claimant, seat);
        gw_status status = bound(&others, load, party, 1, why);
        load_unseat(load, claimant);
        TRY(status);
        *has_hope = fits(&others);
    }
    return GW_OK;
}

gw_status escorts_waive_claims(cabin_load *load, booking *party, bool *has_waived, gw_reason *why) {
    *has_waived = false;
    if (!nearness_suits(load->plane) || !steer_to(load->limits, "escort-claims", is_outing(party)))
        return GW_OK;

    FOR_EACH_MEMBER(member, party) {
        if (member->seat != NO_SEAT || !claims_access(member) || !load_accessible_in_class(load, member))
            continue;

        bool has_hope;
        TRY(try_claim(load, party, member, &has_hope, why));
        if (has_hope)
            continue;

        member->claim = CLAIM_WAIVED;
        *has_waived = true;
        steer_note(load->limits, "escort-claims");
    }
    return GW_OK;
}
