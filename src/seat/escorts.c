/* Both uses rest on the sweep in nearness.c. For the bound, a seat counts for a child or an adult if any of them may
 * have it, and any adult may escort any child, so no real seating does better. For a seating, a seat counts only if all
 * of them may have it. */
#include "seat/escorts.h"

#include <stdlib.h>

#include "base/steering.h"
#include "seat/nearness.h"

/* Smaller groups are left to the search by runs, which also minds their wishes. */
enum { LEAST_CHILDREN_TO_PLAN = 7 };

/* Who waits, in one booking or in several. */
typedef struct outing {
    uint32_t children, adults;
    uint32_t seated_adults;
    nearness_row *rows;
} outing;

static bool is_waiting_child(const booking *party, const passenger *member) {
    return member->seat == NO_SEAT && needs_adult_near(party, member);
}

static bool is_waiting_adult(const passenger *member) {
    return member->seat == NO_SEAT && is_adult(member);
}

static void count_heads(outing *self, const booking *party) {
    FOR_EACH_MEMBER(member, party) {
        self->children += is_waiting_child(party, member);
        self->adults += is_waiting_adult(member);
        self->seated_adults += is_adult(member) && member->seat != NO_SEAT;
    }
}

static bool is_short_of_adults(const booking *party) {
    outing heads = {0};
    count_heads(&heads, party);
    return heads.children > heads.adults + heads.seated_adults;
}

static void note_seated_adults(outing *self, const booking *party) {
    FOR_EACH_MEMBER(member, party)
        if (is_adult(member) && member->seat != NO_SEAT)
            self->rows[ROW_OF(member->seat)].has_adult |= BIT_OF(member->seat);
}

static void add_seats_for_any(outing *self, cabin_load *load, const booking *party) {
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

static void set_seats_for_all(outing *self, cabin_load *load, const booking *party) {
    load->work += (uint64_t)party->count * load->plane->row_count;
    for (uint32_t row = 0; row < load->plane->row_count; row++) {
        nearness_row *seats = &self->rows[row];
        seats->for_child = load->rows[row].open;
        seats->for_adult = load->rows[row].open;

        FOR_EACH_MEMBER(member, party)
            if (is_waiting_child(party, member))
                seats->for_child &= load_allowed(load, party, member, row);
            else if (is_waiting_adult(member))
                seats->for_adult &= load_allowed(load, party, member, row);
    }
}

static gw_status refuse(const booking *blamed, bool is_alone, const outing *heads, uint32_t most, gw_reason *why) {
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
    outing all = {0};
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

    uint32_t most = 0;
    nearness_start(sweep, 0);
    for (size_t row = 0; row < load->plane->row_count && most < all.children; row++) {
        most = nearness_extend(sweep);
        TRY(load_poll(load, why));
    }
    if (most >= all.children)
        return GW_OK;

    steer_note(load->limits, "escort-bound");
    return refuse(last, count == 1, &all, most, why);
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

/* The sweep treats all children alike, and all adults. */
static bool is_uniform(const cabin_load *load, const booking *party) {
    FOR_EACH_MEMBER(member, party) {
        bool has_claim = claims_access(member) && load_accessible_in_class(load, member);
        bool has_own_adult = member->is_child && member->with != NOBODY;
        if (member->seat == NO_SEAT && (has_claim || has_own_adult || earlier_seat_of(member) != NO_SEAT))
            return false;
    }
    return true;
}

typedef struct stretch {
    uint32_t first, length;
    int64_t front_excess; /* that the cabin would have, roughly, as a distance from 0 */
} stretch;

/* The fewest rows that will do, and of those the ones that are best for the balance. Its length is 0 if none will. */
static gw_status find_stretch(cabin_load *load, nearness *sweep, uint32_t children, stretch *best, gw_reason *why) {
    uint32_t row_count = (uint32_t)load->plane->row_count;
    *best = (stretch){0};

    for (uint32_t first = 0; first < row_count; first++) {
        uint32_t longest = MIN(row_count - first, best->length ? best->length : row_count);
        stretch tried = {.first = first};
        uint32_t seated = 0;
        int64_t halves = 0;

        nearness_start(sweep, first);
        for (; tried.length < longest && seated < children; tried.length++) {
            seated = nearness_extend(sweep);
            halves += load->plane->rows[first + tried.length].half;
            TRY(load_poll(load, why));
        }
        if (seated < children && !best->length)
            break; /* not even the whole cabin will do */

        tried.front_excess = llabs(load->front_excess + halves * children / tried.length);
        bool is_better = !best->length || tried.length < best->length || tried.front_excess < best->front_excess;
        if (seated >= children && is_better)
            *best = tried;
    }
    return GW_OK;
}

/* One that no child could have, if there is one; else one with a seat on each side, so that two children are beside. */
static uint32_t column_for_adult(const nearness_row *seats, uint32_t block) {
    uint32_t usable = seats->for_adult & block;
    uint32_t not_for_child = usable & ~seats->for_child;
    uint32_t between = usable & (seats->for_child << 1) & (seats->for_child >> 1);
    if (not_for_child)
        return (uint32_t)__builtin_ctz(not_for_child);
    return (uint32_t)__builtin_ctz(between ? between : usable);
}

static void seat_adults(cabin_load *load, booking *party, const nearness_row *rows, stretch used) {
    passenger *adult = party->members;
    for (uint32_t row = used.first; row < used.first + used.length; row++)
        FOR_EACH_COLUMN(block, rows[row].chosen) {
            while (!is_waiting_adult(adult))
                adult++;
            uint32_t columns = load->plane->rows[row].layout->blocks[block];
            load_sit(load, adult, SEAT_AT(row, column_for_adult(&rows[row], columns)));
        }
}

/* Fills the blocks that have an adult, or else all that are near one, until no child waits. */
static void seat_children(cabin_load *load, booking *party, const nearness_row *rows, stretch used,
                          bool only_with_adult) {
    passenger *child = party->members;
    const passenger *end = party->members + party->count;

    for (uint32_t row = used.first; row < used.first + used.length; row++) {
        const cabin_layout *layout = load->plane->rows[row].layout;
        uint32_t blocks = only_with_adult ? rows[row].chosen : rows[row].covered;

        FOR_EACH_COLUMN(column, rows[row].for_child & load->rows[row].open) {
            while (child < end && !is_waiting_child(party, child))
                child++;
            if (child < end && (blocks >> layout->block_of[column] & 1))
                load_sit(load, child, SEAT_AT(row, column));
        }
    }
}

static gw_status plan_outing(cabin_load *load, booking *party, outing *self, pool *scratch, gw_reason *why) {
    TRY_NEW(self->rows, load->plane->row_count, scratch, why);
    note_seated_adults(self, party);
    set_seats_for_all(self, load, party);

    nearness *sweep;
    stretch used = {0};
    TRY(nearness_open(&sweep, load, self->rows, self->adults, scratch, why));
    if (sweep)
        TRY(find_stretch(load, sweep, self->children, &used, why));
    if (!used.length)
        return GW_OK;

    nearness_start(sweep, used.first);
    for (uint32_t i = 0; i < used.length; i++)
        nearness_extend(sweep);
    nearness_trace(sweep, self->children);

    seat_adults(load, party, self->rows, used);
    seat_children(load, party, self->rows, used, true);
    seat_children(load, party, self->rows, used, false);
    steer_note(load->limits, "escort-plan");
    return GW_OK;
}

gw_status escorts_seat_children(cabin_load *load, booking *party, gw_reason *why) {
    outing heads = {0};
    count_heads(&heads, party);
    bool is_large = heads.children >= LEAST_CHILDREN_TO_PLAN && heads.children > 2 * heads.adults;
    if (!heads.children || !steer_to(load->limits, "escort-plan", is_large))
        return GW_OK;
    if (!nearness_suits(load->plane) || !is_uniform(load, party))
        return GW_OK;

    pool scratch = {.budget = load->limits};
    gw_status status = plan_outing(load, party, &heads, &scratch, why);
    pool_free(&scratch);
    return status;
}
