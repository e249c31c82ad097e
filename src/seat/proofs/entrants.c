#include "seat/proofs/entrants.h"

#include "base/steering.h"

/* How far back an entrant is looked for that a passenger could join. */
enum { MOST_ENTRANTS_BACK = 32 };

typedef struct entrant_list {
    cabin_load *load;
    pool *scratch;
    entrant *entrants;
    size_t entrant_count, entrant_capacity;
} entrant_list;

static bool has_waiting_member(const booking *party) {
    FOR_EACH_MEMBER(member, party)
        if (member->seat == NO_SEAT)
            return true;
    return false;
}

/* Of those who already sit, only adults matter, and children who insist: one may have to be put near the other. */
static bool is_entrant(const cabin_load *load, const booking *party, const passenger *member) {
    bool has_say =
        member->seat == NO_SEAT || is_adult(member) || (member->insists_on_adult && needs_adult_near(party, member));
    return has_say && load_restricts(load, party, member);
}

static bool is_named_by(const booking *party, const passenger *adult, const passenger *member) {
    return member->with != NOBODY && &party->members[member->with] == adult;
}

static size_t count_who_name(const booking *party, const passenger *adult) {
    size_t count = 0;
    FOR_EACH_MEMBER(member, party)
        count += is_named_by(party, adult, member);
    return count;
}

static bool needs_own_variables(const passenger *member) {
    return member->seat != NO_SEAT || member->on_lap || member->has_reduced_mobility;
}

static bool stands_alone(const booking *party, const passenger *member) {
    if (needs_own_variables(member))
        return true;
    return party->has_child && is_adult(member) && count_who_name(party, member) > 0;
}

/* For someone who does not stand alone. Where neither booking has a child, they need not be the same. */
static bool can_join(const cabin_load *load, const entrant *known, const booking *party, const passenger *member) {
    const passenger *other = known->member;
    if (!load_treats_alike(load, party, member, known->party, other))
        return false;
    if (!party->has_child && !known->party->has_child)
        return !stands_alone(known->party, other);

    bool has_same_role = member->is_child == other->is_child && is_adult(member) == is_adult(other);
    return party == known->party && has_same_role && member->with == other->with && !stands_alone(party, other);
}

/* NULL if there is none. */
static entrant *find_alike(const entrant_list *self, const booking *party, const passenger *member) {
    if (stands_alone(party, member) || !steer_to(self->load->limits, "alike", true))
        return NULL;

    for (size_t back = 1; back <= MIN(self->entrant_count, MOST_ENTRANTS_BACK); back++) {
        entrant *known = &self->entrants[self->entrant_count - back];
        if (can_join(self->load, known, party, member)) {
            steer_note(self->load->limits, "alike");
            return known;
        }
    }
    return NULL;
}

static gw_status add_entrant(entrant_list *self, booking *party, passenger *member, gw_reason *why) {
    entrant *own = find_alike(self, party, member);
    if (!own) {
        TRY_GROW(self->entrants, self->entrant_capacity, self->entrant_count + 1, self->scratch, why);
        own = &self->entrants[self->entrant_count++];
        *own = (entrant){.party = party, .member = member};
    }

    TRY_GROW(own->all, own->capacity, own->count + 1, self->scratch, why);
    own->all[own->count++] = member;
    self->load->work += party->count;
    return load_poll(self->load, why);
}

static gw_status add_entrants(entrant_list *self, booking *party, gw_reason *why) {
    FOR_EACH_MEMBER(member, party)
        member->proposed = NO_SEAT;
    if (!has_waiting_member(party))
        return GW_OK;

    FOR_EACH_MEMBER(member, party)
        if (is_entrant(self->load, party, member))
            TRY(add_entrant(self, party, member, why));
    return GW_OK;
}

gw_status entrants_find(cabin_load *load, booking *parties, size_t party_count, pool *scratch, entrant **found,
                        size_t *count, gw_reason *why) {
    entrant_list self = {.load = load, .scratch = scratch};
    for (size_t i = 0; i < party_count; i++)
        TRY(add_entrants(&self, &parties[i], why));

    *found = self.entrants;
    *count = self.entrant_count;
    return GW_OK;
}

/* The one entrant that has all who name this adult, if those are ordinary children who wait; else NULL. */
static const entrant *children_of(const entrant *all, size_t count, const entrant *leader) {
    const booking *party = leader->party;
    if (!party->has_child || !is_adult(leader->member) || needs_own_variables(leader->member))
        return NULL;

    for (const entrant *one = all; one < all + count; one++) {
        if (one->party != party || !is_named_by(party, leader->member, one->member))
            continue;
        bool is_ordinary = one->member->is_child && !needs_own_variables(one->member);
        return is_ordinary && one->count == count_who_name(party, leader->member) ? one : NULL;
    }
    return NULL;
}

static bool are_alike(const cabin_load *load, const entrant *one, const entrant *other) {
    return one->count == other->count && load_treats_alike(load, one->party, one->member, other->party, other->member);
}

const entrant *entrants_find_twin_leader(const cabin_load *load, const entrant *all, size_t count,
                                         const entrant *leader) {
    const entrant *children = children_of(all, count, leader);
    for (const entrant *other = leader; children && other > all && other[-1].party == leader->party;) {
        other--;
        const entrant *theirs = children_of(all, count, other);
        if (theirs && are_alike(load, leader, other) && are_alike(load, children, theirs))
            return other;
    }
    return NULL;
}
