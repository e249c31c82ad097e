/* A mover must wait for whoever sat in their new seat. Each seat had one passenger and gets one, so the movers form
 * chains and rings:
 *
 *     Ann 1A -> 2A -> Bo 2A -> 3A, which is free      Bo goes first, and then Ann
 *     Cy  4A -> 5A -> Di 5A -> 4A, which is Cy's      a ring: Di goes first, to a seat that Cy has yet to leave
 *
 * An agent would rather deal with a booking at one go. So a booking is listed when none of it waits for anyone outside
 * it. If no booking is ready, the earliest is listed, with those whom it waits for ahead of it. */
#include "seat/moves.h"

typedef struct mover {
    traveller who;
    struct mover *leader;   /* who sat in their new seat */
    struct mover *follower; /* who gets their old one */
    struct mover *infant;   /* on their lap */
    bool is_carried;        /* as some mover's infant */
    bool is_listed;
} mover;

typedef struct moving_party {
    mover *movers;
    uint32_t count;
    uint32_t waiting; /* how many of them have a leader in another booking who is not yet listed */
} moving_party;

typedef struct move_lister {
    seat_answer *answer;
    mover *movers; /* booking after booking */
    size_t mover_count;
    moving_party *parties; /* by booking */

    moving_party **ready; /* a queue; each party comes at most once */
    size_t ready_count, ready_done;
} move_lister;

static moving_party *party_of(const move_lister *self, const mover *one) {
    return &self->parties[one->who.party - self->answer->trip->bookings];
}

static void gather_movers(move_lister *self) {
    const flight *trip = self->answer->trip;
    FOR_EACH_BOOKING(party, trip) {
        moving_party *moving = &self->parties[party - trip->bookings];
        moving->movers = &self->movers[self->mover_count];
        FOR_EACH_MEMBER(member, party)
            if (has_changed_seat(member))
                moving->movers[moving->count++].who = (traveller){party, member};
        self->mover_count += moving->count;
    }
}

/* `arriving` has, for each seat, the mover who gets it. */
static void link_mover(move_lister *self, mover *one, mover **arriving) {
    const passenger *member = one->who.member;
    if (member->on_lap) {
        mover *adult = member->seat == NO_SEAT ? NULL : arriving[member->seat];
        one->is_carried = adult && !adult->infant;
        if (one->is_carried)
            adult->infant = one;
        return;
    }

    mover *follower = member->earlier->seat == NO_SEAT ? NULL : arriving[member->earlier->seat];
    if (!follower || follower->leader)
        return;

    one->follower = follower;
    follower->leader = one;
    if (follower->who.party != one->who.party)
        party_of(self, follower)->waiting++;
}

static gw_status link_movers(move_lister *self, pool *scratch, gw_reason *why) {
    mover **arriving;
    TRY_NEW(arriving, SEAT_AT(self->answer->trip->cabin.row_count, 0), scratch, why);
    for (mover *one = self->movers; one < self->movers + self->mover_count; one++)
        if (one->who.member->seat != NO_SEAT && !one->who.member->on_lap)
            arriving[one->who.member->seat] = one;

    for (mover *one = self->movers; one < self->movers + self->mover_count; one++)
        link_mover(self, one, arriving);
    return GW_OK;
}

static void list_mover(move_lister *self, mover *one) {
    seat_move move = {.who = one->who, .is_in_ring = one->leader && !one->leader->is_listed};
    if (move.is_in_ring)
        move.still_there = one->leader->who;

    seat_answer *answer = self->answer;
    answer->moves[answer->move_count++] = move;
    if (one->infant)
        answer->moves[answer->move_count++] = (seat_move){.who = one->infant->who};
    one->is_listed = true;

    if (!one->follower || one->follower->who.party == one->who.party)
        return;
    moving_party *behind = party_of(self, one->follower);
    if (--behind->waiting == 0)
        self->ready[self->ready_count++] = behind;
}

/* Lists those whom `last` waits for, the farthest first, and then `last`. */
static void list_chain(move_lister *self, mover *last) {
    mover *first = last;
    while (first->leader && !first->leader->is_listed && first->leader != last)
        first = first->leader;

    for (mover *one = first; one != last; one = one->follower)
        list_mover(self, one);
    list_mover(self, last);
}

static void list_party(move_lister *self, const moving_party *party) {
    for (mover *one = party->movers; one < party->movers + party->count; one++)
        if (!one->is_listed && !one->is_carried)
            list_chain(self, one);
}

static void list_parties(move_lister *self) {
    moving_party *end = self->parties + self->answer->trip->booking_count;
    for (moving_party *party = self->parties; party < end; party++)
        if (party->waiting == 0)
            self->ready[self->ready_count++] = party;

    for (const moving_party *party = self->parties; party < end; party++) {
        while (self->ready_done < self->ready_count)
            list_party(self, self->ready[self->ready_done++]);
        list_party(self, party);
    }
}

static gw_status order_moves(seat_answer *answer, size_t count, pool *scratch, gw_reason *why) {
    move_lister self = {.answer = answer};
    TRY_NEW(self.movers, count, scratch, why);
    TRY_NEW(self.parties, answer->trip->booking_count, scratch, why);
    TRY_NEW(self.ready, answer->trip->booking_count, scratch, why);

    gather_movers(&self);
    TRY(link_movers(&self, scratch, why));
    list_parties(&self);
    assert(answer->move_count == count);
    return GW_OK;
}

gw_status seat_list_moves(seat_answer *answer, pool *owner, gw_reason *why) {
    size_t count = 0;
    FOR_EACH_BOOKING(party, answer->trip)
        FOR_EACH_MEMBER(member, party)
            count += has_changed_seat(member);

    answer->move_count = 0;
    if (count == 0)
        return GW_OK;
    TRY_NEW(answer->moves, count, owner, why);

    pool scratch = {0};
    gw_status status = order_moves(answer, count, &scratch, why);
    pool_free(&scratch);
    return status;
}
