/* Which seats are still open, as passengers sit down and get up. */
#ifndef SEAT_LOAD_H
#define SEAT_LOAD_H

#include "seat/flight.h"

enum { MOST_CANDIDATES = 256, LOAD_WORK_A_POLL = 1 << 20 };

/* The tags that bar somebody. */
enum { BARRING_TAGS = (TAG_BIT(TAG_PAID) - 1) & ~TAG_BIT(TAG_LEGROOM) & ~TAG_BIT(TAG_ACCESSIBLE) };

/* Each may use only some of the seats of the one before. */
enum { YOUTH_ADULT, YOUTH_CHILD, YOUTH_INFANT, YOUTH_LEVELS };

typedef struct row_load {
    uint32_t open;           /* the seats that are free on the map, and that nobody has yet */
    uint32_t laps;           /* the seats with an infant on a lap */
    uint32_t promised;       /* the earlier seats of those whose turn is yet to come */
    uint32_t next, previous; /* on its shelf */
} row_load;

/* In a long cabin, rows that are alike are kept together in a circular list, called a shelf: there is one for each
 * class, half of the cabin, sort of tags and longest open run. A party looks only at the first few rows of each shelf,
 * so its choice takes the same time however many rows there are. */
typedef struct cabin_load {
    const flight *trip;
    const cabin *plane;
    row_load *rows; /* and after them, the head of each shelf */
    bool has_shelves;

    int64_t left_excess;  /* people on the left less those on the right */
    int64_t front_excess; /* people in the front half less those in the back */
    uint64_t open_count;
    uint64_t open_paid; /* of those, the ones that are tagged so */
    uint64_t aboard;    /* seats with someone in them, those that the map shows as taken included */

    /* By class and youth: the open accessible seats that such a passenger may have, or a few more. */
    uint64_t open_accessible[CABIN_MOST_CLASSES][YOUTH_LEVELS];

    /* By class: those with reduced mobility who are known to be waiting, and so have first call on those seats. */
    uint64_t awaiting_access[CABIN_MOST_CLASSES];

    budget *limits;
    uint64_t work;      /* in passengers and seats looked at, roughly */
    uint64_t next_poll; /* at this much work */
} cabin_load;

/* Starts with everyone in the seat that they hold, or in none. */
gw_status load_open(cabin_load *self, const flight *trip, budget *limits, pool *owner, gw_reason *why);

/* Everyone goes back to the seat that they hold, or to none. */
void load_reset(cabin_load *self);

/* Starts afresh from where the passengers say that they sit. */
void load_follow(cabin_load *self);

/* These check no rule. Someone who has no seat may rise, and nothing changes. */
void load_sit(cabin_load *self, passenger *member, seat_id seat);
void load_unseat(cabin_load *self, passenger *member);
void load_unseat_new(cabin_load *self, booking *party); /* those that are `is_new` */

/* The seats of a row that the rules allow the passenger, whether open or not. */
uint32_t load_allowed(const cabin_load *self, const booking *party, const passenger *member, uint32_t index);

static inline bool load_bars_from_exits(const cabin_load *self, const booking *party, const passenger *member) {
    return member->age < self->trip->exit_age || member->has_reduced_mobility || member->shuns_exit || party->has_child;
}

/* The tags of the seats that the passenger may not have, whether or not the cabin has any such. */
static inline unsigned load_shunned_tags(const cabin_load *self, const booking *party, const passenger *member) {
    unsigned tags = 0;
    if (load_bars_from_exits(self, party, member))
        tags |= TAG_BIT(TAG_EXIT);
    if (member->age < INFANT_UNDER)
        tags |= TAG_BIT(TAG_NO_INFANT);
    if (member->is_child)
        tags |= TAG_BIT(TAG_NO_CHILD);
    if (member->is_child || !is_adult(member))
        tags |= TAG_BIT(TAG_NO_MINOR);
    if (member->is_unaccompanied || !party->has_adult)
        tags |= TAG_BIT(TAG_NO_UNACCOMPANIED);
    if (member->is_medical || member->has_reduced_mobility)
        tags |= TAG_BIT(TAG_NO_MEDICAL);
    if (member->shuns_paid)
        tags |= TAG_BIT(TAG_PAID);
    return tags;
}

/* Are two passengers in the same class, and barred by the same tags? */
static inline bool load_treats_alike(const cabin_load *self, const booking *party, const passenger *member,
                                     const booking *other_party, const passenger *other) {
    unsigned differing = load_shunned_tags(self, party, member) ^ load_shunned_tags(self, other_party, other);
    return member->grade == other->grade && !(differing & self->plane->tags_present);
}

/* Does any rule restrict them? One who is old enough for an exit seat may still be too young for some other. */
static inline bool load_restricts(const cabin_load *self, const booking *party, const passenger *member) {
    return load_shunned_tags(self, party, member) & (self->plane->tags_present | TAG_BIT(TAG_EXIT));
}

static inline unsigned youth_of(const passenger *member) {
    if (member->age < INFANT_UNDER)
        return YOUTH_INFANT;
    return member->is_child ? YOUTH_CHILD : YOUTH_ADULT;
}

/* How many accessible seats are open in the passenger's class, whether or not their age allows them. */
static inline uint64_t load_accessible_in_class(const cabin_load *self, const passenger *member) {
    return self->open_accessible[member->grade][YOUTH_ADULT];
}

/* The first open accessible seat that the passenger may have, from this id on; NO_SEAT if there is none. */
seat_id load_next_accessible_seat(const cabin_load *self, const booking *party, const passenger *member, seat_id from);

static inline bool claims_access(const passenger *member) {
    return member->has_reduced_mobility && !member->on_lap && member->claim != CLAIM_WAIVED;
}

/* An infant on a lap has a rule of its own. */
static inline bool needs_adult_near(const booking *party, const passenger *member) {
    return member->is_child && !member->on_lap && party->has_adult;
}

/* Would a child in the one seat be with an adult in the other: near them, or as an infant on their lap? */
static inline bool load_is_with_adult(const cabin_load *self, const passenger *child, seat_id seat,
                                      seat_id adults_seat) {
    return child->on_lap ? adults_seat == seat : cabin_seats_near(self->plane, adults_seat, seat);
}

/* The same, with any adult of the child's who is seated. */
bool load_has_escort(const cabin_load *self, const booking *party, const passenger *child, seat_id seat);

/* Polls the budget, once enough work has been done. */
static inline gw_status load_poll(cabin_load *self, gw_reason *why) {
    if (self->work < self->next_poll)
        return GW_OK;

    self->next_poll = self->work + LOAD_WORK_A_POLL;
    return budget_poll(self->limits, why);
}

/* Rows with open seats that are worth a look: all of them in a short cabin. */
size_t load_candidates(const cabin_load *self, uint32_t grade, uint32_t rows[MOST_CANDIDATES]);

/* The unbroken run that starts at the first of these seats; it may cross aisles. Adding the first seat's bit starts a
 * carry, which clears every bit up to the first gap:
 *
 *     letters   ABC.DEF
 *     seats     0110101      written from bit 0
 *     passable  0111101
 *     carried   0000011
 *     the run   0110100 */
static inline uint32_t first_run(const cabin_row *row, uint32_t seats) {
    uint32_t first_seat = seats & -seats;
    uint32_t passable = seats | row->layout->aisles;
    uint32_t carried = passable + first_seat;
    return seats & ~carried;
}

#endif
