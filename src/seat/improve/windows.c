/* A window's price is a quick guess at what taking it would lead to. Only the score decides afterwards, so a poor guess
 * costs time and nothing else. Whoever is in the way costs their moves, and more the larger their party, since few gaps
 * will hold it. So a chain of evictions tends to run down to single passengers, who fit anywhere. */
#include "seat/improve/windows.h"

#include <stdlib.h>

#include "seat/party/group.h"

enum {
    PRICE_MOVE = 16,
    PRICE_FORBIDDEN_MOVE = 256, /* once the moves are settled, and only comfort is sought */
    PRICE_OWED_SEAT = 128,      /* paid or accessible, and not had by whom it is for */
    PRICE_EVICTION = 6,
    PRICE_A_SEAT = 2, /* of those who are evicted */
    PRICE_WISH = 12,
    PRICE_AISLE = 6,
};

/* In a long cabin, the rows that are looked at. */
enum { MOST_ROWS = 64 };

/* What those who wait are after. */
typedef struct wants {
    uint32_t count, payers, claimants;
    uint32_t grade;
    bool has_child;
    unsigned shunned_by_all, kinds;
    footprint earlier, left; /* their earlier seats, and the ones that they have just got up from */
} wants;

static bool find_wants(const draft *plan, const booking *party, wants *self) {
    self->count = self->payers = self->claimants = 0;
    self->shunned_by_all = plan->load->plane->tags_present;
    self->kinds = 0;
    self->has_child = party->has_child;
    self->earlier.count = self->left.count = 0;

    uint32_t waiting = 0;
    FOR_EACH_MEMBER(member, party) {
        waiting += member->seat == NO_SEAT;
        if (member->seat != NO_SEAT || member->on_lap)
            continue;
        if (self->count > 0 && member->grade != self->grade)
            return false;

        self->count++;
        self->grade = member->grade;
        self->payers += member->has_paid;
        self->claimants += claims_access(member);
        self->shunned_by_all &= load_shunned_tags(plan->load, party, member);
        self->kinds |= member->wishes | (member->earlier ? member->earlier->kind : 0U);

        footprint_add(&self->left, plan->kept_seats[member->row]);
        if (earlier_seat_of(member) != NO_SEAT)
            footprint_add(&self->earlier, earlier_seat_of(member));
    }
    return self->count > 0 && waiting <= GROUP_MOST;
}

static uint32_t columns_in(const footprint *seats, uint32_t row) {
    for (uint32_t i = 0; i < seats->count; i++)
        if (seats->rows[i] == row)
            return seats->columns[i];
    return 0;
}

typedef struct window_search {
    const draft *plan;
    window_manner manner;
    wants wanted;
    int price_of_move;
    window best;
    int best_price;
} window_search;

static int price_of_sitters(const window_search *self, uint32_t row, uint32_t occupied) {
    const draft *plan = self->plan;
    const sitter *sitters = &plan->sitters[draft_index(plan, SEAT_AT(row, 0))];

    int price = 0;
    const booking *last = NULL;
    FOR_EACH_COLUMN(column, occupied) {
        sitter one = sitters[column];
        const party_state *state = draft_state(plan, one.party);
        if (!state->goes_as_one) {
            bool stays = one.member->earlier && !has_changed_seat(one.member);
            price += PRICE_EVICTION + PRICE_A_SEAT + self->price_of_move * stays;
        } else if (one.party != last) {
            price += PRICE_EVICTION + PRICE_A_SEAT * state->size + self->price_of_move * state->stayers;
        }
        last = one.party;
    }
    return price;
}

static int price_of_owed_seats(const wants *wanted, const cabin_row *row, uint32_t columns) {
    int paid = __builtin_popcount(columns & row->tagged[TAG_PAID]);
    int accessible = __builtin_popcount(columns & row->tagged[TAG_ACCESSIBLE]);
    int unserved = MAX((int)wanted->claimants - accessible, 0);
    return PRICE_OWED_SEAT * (abs(paid - (int)wanted->payers) + unserved);
}

static int price_of_wishes(const wants *wanted, const cabin_row *row, uint32_t columns) {
    unsigned unmet = wanted->kinds;
    if (columns & row_window_seats(row))
        unmet &= ~(unsigned)WISH_WINDOW;
    if (columns & row_aisle_seats(row))
        unmet &= ~(unsigned)WISH_AISLE;
    if (columns & row->tagged[TAG_LEGROOM])
        unmet &= ~(unsigned)WISH_LEGROOM;
    if (row->half > 0)
        unmet &= ~(unsigned)WISH_FRONT;

    return PRICE_WISH * __builtin_popcount(unmet);
}

static void weigh_window(window_search *self, uint32_t index, uint32_t columns, uint32_t earlier) {
    const cabin_load *load = self->plan->load;
    const cabin_row *row = &load->plane->rows[index];

    int price = price_of_sitters(self, index, columns & ~load->rows[index].open);
    if (earlier)
        price -= self->price_of_move * __builtin_popcount(columns & earlier);
    if (price >= self->best_price)
        return;

    if (load->plane->tags_present & (TAG_BIT(TAG_PAID) | TAG_BIT(TAG_ACCESSIBLE)))
        price += price_of_owed_seats(&self->wanted, row, columns);
    if (self->manner.minds_comfort)
        price += price_of_wishes(&self->wanted, row, columns);
    if (self->manner.minds_comfort || self->wanted.has_child)
        price += PRICE_AISLE * (__builtin_popcount(columns & ~(columns << 1)) - 1);
    price += (int)rng_below(self->manner.random, self->manner.noise + 1);

    if (price < self->best_price) {
        self->best_price = price;
        self->best = (window){index, columns};
    }
}

/* Slides a window along each run, by adding the next seat and dropping the first. */
static void weigh_row(window_search *self, uint32_t index) {
    const cabin_load *load = self->plan->load;
    const cabin_row *row = &load->plane->rows[index];
    uint32_t usable = load->rows[index].open | self->plan->movable[index];
    usable &= ~row_with_tags(row, self->wanted.shunned_by_all);
    if (load->plane->class_count > 1)
        usable &= row_in_class(row, self->wanted.grade);

    uint32_t earlier = columns_in(&self->wanted.earlier, index);
    uint32_t barred = self->manner.must_differ ? columns_in(&self->wanted.left, index) : 0;

    /* Most seats are those of people who stay. Once a window is known that is cheaper than one move, they are out. */
    if (!earlier && self->best_price <= PRICE_MOVE + PRICE_EVICTION + PRICE_A_SEAT)
        usable &= ~(self->plan->of_stayers[index] & self->plan->movable[index]);

    while (usable) {
        uint32_t run = first_run(row, usable);
        usable ^= run;

        uint32_t columns = 0;
        for (uint32_t length = 1; run; length++) {
            columns |= run & -run;
            run &= run - 1;
            if (length < self->wanted.count)
                continue;

            if (columns != barred)
                weigh_window(self, index, columns, earlier);
            columns &= columns - 1;
        }
    }
}

/* Of a long cabin: around their earlier seats, around those that they left, or anywhere. */
static uint32_t choose_first_row(const window_search *self) {
    enum { BY_EARLIER, BY_LEFT, ANYWHERE, CHOICES };
    uint32_t row_count = (uint32_t)self->plan->load->plane->row_count;
    uint32_t choice = rng_below(self->manner.random, CHOICES);

    uint32_t middle = self->wanted.left.rows[0];
    if (choice == ANYWHERE)
        middle = rng_below(self->manner.random, row_count);
    else if (choice == BY_EARLIER && self->wanted.earlier.count > 0)
        middle = self->wanted.earlier.rows[0];

    uint32_t first = middle - MIN(middle, MOST_ROWS / 2);
    return MIN(first, row_count - MOST_ROWS);
}

window windows_choose(const draft *plan, const booking *party, window_manner manner) {
    window_search self;
    self.plan = plan;
    self.manner = manner;
    self.price_of_move = manner.minds_comfort ? PRICE_FORBIDDEN_MOVE : PRICE_MOVE;
    self.best = (window){0};
    self.best_price = INT32_MAX;
    if (!find_wants(plan, party, &self.wanted))
        return self.best;

    const cabin *plane = plan->load->plane;
    uint32_t rows = (uint32_t)MIN(plane->row_count, MOST_ROWS);
    uint32_t first = rows < plane->row_count ? choose_first_row(&self) : 0;
    plan->load->work += (uint64_t)rows * plane->widest_row;

    /* The first of equal windows wins, so each search starts somewhere else. */
    uint32_t start = first + rng_below(manner.random, rows);
    for (uint32_t row = start; row < first + rows; row++)
        weigh_row(&self, row);
    for (uint32_t row = first; row < start; row++)
        weigh_row(&self, row);
    return self.best;
}
