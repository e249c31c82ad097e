/* Most bookings are one group. A larger one is dealt out into groups that each have their share of the children, and
 * each group sits down near those before it. One with many children to an adult is seated around its adults instead. */
#include "seat/party/party.h"

#include "base/steering.h"
#include "seat/heads.h"
#include "seat/party/outing.h"

enum { USUAL_GROUP = 12 };

/* Of a booking that is too large for one company, a group looks only at the last few who sat down. */
enum { FEW_REMEMBERED = 24 };

/* Those of the booking who wait: either its children, or the others. */
typedef struct queue {
    bool has_children;
    uint32_t next; /* none of them is before this member */
    uint32_t length;
} queue;

typedef struct dealer {
    group group;
    queue others, children;
    const passenger *seated[COMPANY_MOST]; /* a ring */
    uint32_t ring_size, seated_count;
} dealer;

static void remember(dealer *self, const passenger *member) {
    self->seated[self->seated_count++ % self->ring_size] = member;
}

static void start_dealing(dealer *self, cabin_load *load, booking *party, party_manner manner) {
    self->group.load = load;
    self->group.party = party;
    self->group.manner = manner;
    self->others = (queue){.has_children = false};
    self->children = (queue){.has_children = true};
    self->ring_size = party->count <= COMPANY_MOST ? COMPANY_MOST : FEW_REMEMBERED;
    self->seated_count = 0;

    FOR_EACH_MEMBER(member, party) {
        queue *own = member->is_child ? &self->children : &self->others;
        if (member->seat == NO_SEAT)
            own->length++;
        else if (!member->on_lap)
            remember(self, member);
    }
}

static bool waits_in(const queue *line, const passenger *member) {
    return member->seat == NO_SEAT && member->is_child == line->has_children;
}

/* Adds one of so many equal shares of the queue to the group, from those who are in the group's class. */
static void deal_share(group *next, queue *line, uint32_t shares) {
    const booking *party = next->party;
    while (line->next < party->count && !waits_in(line, &party->members[line->next]))
        line->next++;

    uint32_t share = (line->length + shares - 1) / shares;
    for (uint32_t i = line->next; i < party->count && share > 0; i++) {
        passenger *member = &party->members[i];
        bool is_in_class = member->on_lap || !next->count || member->grade == next->members[0]->grade;
        if (!waits_in(line, member) || !is_in_class)
            continue;

        group_add(next, member);
        line->length--;
        share--;
    }
}

static uint32_t count_waiting(const dealer *self) {
    return self->others.length + self->children.length;
}

static void deal_group(dealer *self) {
    uint32_t waiting = count_waiting(self);
    uint32_t groups = waiting <= GROUP_MOST ? 1 : (waiting + USUAL_GROUP - 1) / USUAL_GROUP;
    group_clear(&self->group);
    deal_share(&self->group, &self->others, groups);
    deal_share(&self->group, &self->children, groups);

    for (uint32_t i = 0; i < MIN(self->seated_count, self->ring_size); i++)
        company_add(&self->group.everyone, self->seated[i]);
    self->group.least_for_children = score_least_for_children(&self->group.everyone);
}

static gw_status seat_in_groups(cabin_load *load, booking *party, party_manner manner, bool *is_seated,
                                gw_reason *why) {
    dealer self;
    group *next = &self.group;
    start_dealing(&self, load, party, manner);

    while (count_waiting(&self) > 0) {
        deal_group(&self);
        if (next->count > load->open_count)
            return GW_OK;
        TRY(group_find_best_way(next, why));
        if (!group_has_way(next))
            return GW_OK;

        group_sit_down(next);
        for (uint32_t i = 0; i < next->count; i++)
            remember(&self, next->members[i]);
    }
    *is_seated = true;
    return GW_OK;
}

/* A child whose seat is held may end up far from its adult, but a claim to an accessible seat must not be the cause. */
static bool strands_child(const cabin_load *load, const booking *party) {
    const cabin *plane = load->plane;
    bool took_access = false;
    FOR_EACH_MEMBER(member, party)
        took_access |= member->is_new && claims_access(member) && cabin_has_tag(plane, member->seat, TAG_ACCESSIBLE);

    FOR_EACH_MEMBER(child, party) {
        bool must_be_near = child->insists_on_adult || (took_access && !child->is_new);
        if (must_be_near && needs_adult_near(party, child) && !load_has_escort(load, party, child, child->seat))
            return true;
    }
    return false;
}

gw_status party_seat(cabin_load *load, booking *party, party_manner manner, bool *is_seated, gw_reason *why) {
    *is_seated = false;
    FOR_EACH_MEMBER(member, party)
        member->is_new = member->seat == NO_SEAT;

    gw_status status = GW_OK;
    if (party->has_child && steer_to(load->limits, "escort-plan", is_outing(party)))
        status = outing_seat(load, party, why);
    if (status == GW_OK)
        status = seat_in_groups(load, party, manner, is_seated, why);
    if (*is_seated && !strands_child(load, party))
        return GW_OK;

    *is_seated = false;
    load_unseat_new(load, party);
    return status;
}

bool party_seat_in(cabin_load *load, booking *party, const seat_id *seats) {
    dealer self;
    start_dealing(&self, load, party, (party_manner){.crowding = CROWDING_FULL});
    deal_group(&self);
    if (count_waiting(&self) > 0)
        return false;

    group_try(&self.group, seats);
    if (!group_has_way(&self.group))
        return false;

    group_sit_down(&self.group);
    return true;
}
