/* The bound is the sweep of nearness.c. A seat counts for a child or an adult if any of them may have it, and any adult
 * may escort any child, so no real seating does better. */
#include "seat/escorts.h"

#include "base/steering.h"
#include "seat/nearness.h"

/* Who waits, in one booking or in several. */
typedef struct crowd {
    uint32_t children, adults;
    uint32_t seated_adults;
    nearness_row *rows;
} crowd;

static bool is_waiting_child(const booking *party, const passenger *member) {
    return member->seat == NO_SEAT && needs_adult_near(party, member);
}

static bool is_waiting_adult(const passenger *member) {
    return member->seat == NO_SEAT && is_adult(member);
}

static void count_heads(crowd *self, const booking *party) {
    FOR_EACH_MEMBER(member, party) {
        self->children += is_waiting_child(party, member);
        self->adults += is_waiting_adult(member);
        self->seated_adults += is_adult(member) && member->seat != NO_SEAT;
    }
}

static bool is_short_of_adults(const booking *party) {
    crowd heads = {0};
    count_heads(&heads, party);
    return heads.children > heads.adults + heads.seated_adults;
}

static void note_seated_adults(crowd *self, const booking *party) {
    FOR_EACH_MEMBER(member, party)
        if (is_adult(member) && member->seat != NO_SEAT)
            self->rows[ROW_OF(member->seat)].has_adult |= BIT_OF(member->seat);
}

static void add_seats_for_any(crowd *self, cabin_load *load, const booking *party) {
    load->work += (uint64_t)party->count * load->plane->row_count;
    for (uint32_t row = 0; row < load->plane->row_count; row++)
        FOR_EACH_MEMBER(member, party) {
            uint32_t usable = load->rows[row].open & load_allowed(load, party, member, row);
            if (is_waiting_child(party, member))
                self->rows[row].for_child |= usable;
            else if (is_waiting_adult(member))
                self->rows[row].for_adult |= usable;
        }
}

static gw_status refuse(const booking *blamed, bool is_alone, const crowd *heads, uint32_t most, gw_reason *why) {
    uint32_t adults = heads->adults + heads->seated_adults;
    reason_set(why, GW_IMPOSSIBLE, GW_CODE_CHILD, "%s", "");
    flight_name(blamed, NULL, why);
    reason_append(why,
                  " cannot be seated: %s %" PRIu32 " children to seat, but %" PRIu32 " adult%s can be near at most ",
                  is_alone ? "it has" : "it and the other groups have", heads->children, adults, PLURAL(adults));
    reason_append(why, "%" PRIu32 " in the seats that are free; add an adult, or free some seats side by side", most);
    return GW_IMPOSSIBLE;
}

/* Takes those of the bookings that are short of adults as one. */
static gw_status bound_together(cabin_load *load, const booking *parties, size_t count, pool *scratch, gw_reason *why) {
    crowd all = {0};
    const booking *last = NULL;
    for (const booking *party = parties; party < parties + count; party++)
        if (is_short_of_adults(party)) {
            count_heads(&all, party);
            last = party;
        }
    if (!last)
        return GW_OK;

    TRY_NEW(all.rows, load->plane->row_count, scratch, why);
    for (const booking *party = parties; party <= last; party++)
        if (is_short_of_adults(party)) {
            note_seated_adults(&all, party);
            add_seats_for_any(&all, load, party);
            TRY(load_poll(load, why));
        }

    nearness *sweep;
    TRY(nearness_open(&sweep, load, all.rows, all.adults, scratch, why));
    if (!sweep)
        return GW_OK;

    int most = 0;
    nearness_start(sweep, 0);
    for (size_t row = 0; row < load->plane->row_count && most < (int)all.children; row++) {
        most = nearness_extend(sweep);
        TRY(load_poll(load, why));
    }
    if (most >= (int)all.children)
        return GW_OK;

    steer_note(load->limits, "escort-bound");
    return refuse(last, count == 1, &all, (uint32_t)most, why);
}

static gw_status bound(cabin_load *load, const booking *parties, size_t count, gw_reason *why) {
    pool scratch = {.budget = load->limits};
    gw_status status = bound_together(load, parties, count, &scratch, why);
    pool_free(&scratch);
    return status;
}

gw_status escorts_refuse_too_few(cabin_load *load, booking *parties, size_t count, gw_reason *why) {
    if (!nearness_suits(load->plane) || !steer_to(load->limits, "escort-bound", true))
        return GW_OK;

    for (size_t i = 0; i < count; i++)
        TRY(bound(load, &parties[i], 1, why));
    return count > 1 ? bound(load, parties, count, why) : GW_OK;
}
