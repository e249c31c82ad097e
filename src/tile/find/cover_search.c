/* Always branch on the cell, or the piece still owed, with the fewest ways left. Try awkward pieces first, and snug
 * fits, so that what remains at the end is a plain hole and the pieces that fit anywhere. Give up on a position where
 * a pocket has the wrong area, or where dark and light cells differ by more than the pieces left can make up.
 *
 * The options still possible are the start of one array, `live`. Going deeper only reorders that start, so going back
 * costs nothing: it is enough to remember how long the start was. */
#include <stdlib.h>
#include <string.h>

#include "tile/find/cover.h"

/* The search recurses once for each piece, so this bounds its stack. */
enum { MOST_DEPTH = 6000 };

/* An option is rated by its kind's awkwardness, by its contacts, and a little by chance. */
enum { RATING_A_CONTACT = 16, RATING_BY_CHANCE = 32 };

/* A branch has its rating in the high half and its option's index in the low half, so that it sorts as one number. */
enum { RATING_SHIFT = 32 };

static int32_t shade_of_item(const cover *self, uint32_t item) {
    int32_t place = self->places[item];
    int32_t stride = self->board->stride;
    return cover_shade((uint32_t)(place / stride), (uint32_t)(place % stride));
}

/* A pocket is a connected patch of uncovered items. This marks the pocket of `start` as covered, adds it to the `count`
 * items in the queue, and returns the new count. */
static uint32_t fill_pocket(cover *self, uint32_t start, uint32_t count) {
    int32_t steps[SQUARE_SIDES];
    board_side_steps(self->board, steps);

    uint32_t first = count;
    self->covered[start] = true;
    self->queue[count++] = start;

    for (uint32_t next = first; next < count; next++) {
        int32_t place = self->places[self->queue[next]];
        for (unsigned side = 0; side < SQUARE_SIDES; side++) {
            uint32_t item_plus_1 = self->item_of[place + steps[side]];
            if (!item_plus_1 || self->covered[item_plus_1 - 1])
                continue;

            self->covered[item_plus_1 - 1] = true;
            self->queue[count++] = item_plus_1 - 1;
        }
    }
    return count;
}

/* Is there a pocket whose area no pieces can add up to? */
static bool has_bad_pocket(cover *self) {
    uint32_t filled = 0;
    bool is_bad = false;

    for (uint32_t start = 0; start < self->place_count && !is_bad; start++) {
        if (self->covered[start])
            continue;

        uint32_t filled_before = filled;
        filled = fill_pocket(self, start, filled);
        is_bad = (filled - filled_before) % self->area_divisor != 0;
    }

    for (uint32_t i = 0; i < filled; i++)
        self->covered[self->queue[i]] = false;
    return is_bad;
}

/* Could the pieces that are left cover this many more dark cells than light ones? */
static bool can_balance(const cover *self, int64_t balance) {
    uint64_t most = 0;
    for (uint32_t k = 0; k < self->board->kind_count; k++) {
        /* The cap keeps an unlimited quantity from overflowing. */
        uint64_t left = self->board->kinds[k].most - self->stock->used[k];
        most += MIN(left, self->place_count) * (uint64_t)self->imbalance[k];
    }
    return (uint64_t)llabs(balance) <= most;
}

static bool is_hopeless(cover *self, int64_t balance) {
    /* Both arguments assume that every place will be covered. */
    if (self->required != self->place_count)
        return false;

    if (!can_balance(self, balance))
        return true;
    return self->area_divisor > 1 && has_bad_pocket(self);
}

/* Moves the options that are still possible to the front, counts them by item and by kind, and returns their number. */
static size_t keep_possible_options(cover *self, size_t live_count) {
    const tile_board *board = self->board;
    memset(self->item_counts, 0, self->place_count * sizeof *self->item_counts);
    for (uint32_t k = 0; k < board->kind_count; k++) {
        self->kind_counts[k] = 0;
        self->allowed[k] = tally_allows_saving(self->stock, board, k, self->saves_limited);
    }

    size_t kept = 0;
    for (size_t i = 0; i < live_count; i++) {
        uint32_t index = self->live[i];
        const cover_option *option = &self->options[index];
        const uint32_t *items = self->items + option->first;
        uint32_t area = board->kinds[option->kind].area;

        /* Looking at every item costs less than a branch at each, which would be hard to predict. */
        uint8_t is_blocked = !self->allowed[option->kind];
        for (uint32_t j = 0; j < area; j++)
            is_blocked |= self->covered[items[j]];
        if (is_blocked)
            continue;

        for (uint32_t j = 0; j < area; j++)
            self->item_counts[items[j]]++;
        self->kind_counts[option->kind]++;

        self->live[i] = self->live[kept];
        self->live[kept++] = index;
    }
    return kept;
}

/* What the search branches on: the options that cover one item, or those of one kind. */
typedef struct choice {
    bool is_kind;
    uint32_t index; /* of the item or the kind */
    uint32_t option_count;
} choice;

static choice tightest_choice(const cover *self) {
    const tile_board *board = self->board;
    choice best = {.option_count = UINT32_MAX};

    for (uint32_t i = 0; i < self->required; i++)
        if (!self->covered[i] && self->item_counts[i] < best.option_count)
            best = (choice){.index = i, .option_count = self->item_counts[i]};
    assert(best.option_count != UINT32_MAX);

    /* In a window, a piece that is owed may yet be laid somewhere else. */
    bool is_whole_region = self->required == board->problem->free_count;
    if (!is_whole_region)
        return best;

    /* Branching on a kind with several copies owed would find each cover once for every order of the copies. So such a
     * kind is chosen only when it has no option, which ends this position. */
    for (uint32_t k = 0; k < board->kind_count; k++) {
        uint64_t owed = tally_owed(self->stock, board, k);
        if (owed == 0)
            continue;

        uint32_t count = self->kind_counts[k];
        bool is_tighter = owed == 1 ? count < best.option_count : count == 0;
        if (is_tighter)
            best = (choice){.is_kind = true, .index = k, .option_count = count};
    }
    return best;
}

static bool belongs_to(const cover *self, const cover_option *option, choice wanted) {
    if (wanted.is_kind)
        return option->kind == wanted.index;

    const uint32_t *items = self->items + option->first;
    uint32_t area = self->board->kinds[option->kind].area;
    for (uint32_t j = 0; j < area; j++)
        if (items[j] == wanted.index)
            return true;
    return false;
}

/* The sides of a piece that would lie against another piece, or against the edge of the places. */
static int32_t count_contacts(const cover *self, board_piece piece) {
    const board_form *form = &self->board->forms[piece.form];
    int32_t steps[SQUARE_SIDES];
    board_side_steps(self->board, steps);

    int32_t contacts = 0;
    for (uint32_t j = 0; j < form->area; j++) {
        int32_t place = piece.place + form->offsets[j];
        for (unsigned side = 0; side < SQUARE_SIDES; side++) {
            uint32_t item_plus_1 = self->item_of[place + steps[side]];
            if (!item_plus_1 || self->covered[item_plus_1 - 1])
                contacts++;
        }
    }
    return contacts;
}

/* A gap is rated 0 and a piece at least 1, so a cell is left uncovered only as a last resort. */
static uint64_t rate(cover *self, const cover_option *option) {
    if (board_is_gap(self->board, option->kind))
        return 0;

    int32_t merit = self->awkwardness[option->kind] + RATING_A_CONTACT * count_contacts(self, option->piece);
    return 1 + (uint64_t)merit + rng_below(&self->random, RATING_BY_CHANCE);
}

static int best_first(const void *one, const void *other) {
    uint64_t a = *(const uint64_t *)one;
    uint64_t b = *(const uint64_t *)other;
    return (a < b) - (a > b);
}

/* Pushes the options of the tightest item or kind, best first. */
static gw_status push_branches(cover *self, size_t live_count, gw_reason *why) {
    choice tightest = tightest_choice(self);
    TRY_GROW(self->branches, self->branch_capacity, self->branch_count + tightest.option_count, self->memory, why);

    uint64_t *branches = self->branches + self->branch_count;
    size_t left = tightest.option_count;
    for (size_t i = 0; left > 0 && i < live_count; i++) {
        uint32_t index = self->live[i];
        const cover_option *option = &self->options[index];
        if (belongs_to(self, option, tightest))
            branches[--left] = rate(self, option) << RATING_SHIFT | index;
    }
    assert(left == 0);

    qsort(branches, tightest.option_count, sizeof *branches, best_first);
    self->branch_count += tightest.option_count;
    return GW_OK;
}

/* What is still to be covered. */
typedef struct uncovered {
    uint32_t required; /* how many of the required items */
    int64_t balance;   /* the dark items less the light ones; right only if every item is required */
} uncovered;

/* Lays an option, and returns what is then left. */
static uncovered choose(cover *self, const cover_option *option, uncovered left) {
    const uint32_t *items = self->items + option->first;
    uint32_t area = self->board->kinds[option->kind].area;

    for (uint32_t j = 0; j < area; j++) {
        uint32_t item = items[j];
        assert(!self->covered[item]);
        self->covered[item] = true;
        if (item < self->required)
            left.required--;
        left.balance -= shade_of_item(self, item);
    }

    tally_add(self->stock, self->board, option->kind);
    self->chosen[self->chosen_count++] = option->piece;
    return left;
}

/* Takes back the option that was chosen last. */
static void take_back(cover *self, const cover_option *option) {
    self->chosen_count--;
    tally_remove(self->stock, self->board, option->kind);

    const uint32_t *items = self->items + option->first;
    uint32_t area = self->board->kinds[option->kind].area;
    for (uint32_t j = 0; j < area; j++)
        self->covered[items[j]] = false;
}

/* Unless it finds a cover, this leaves the position as it was. */
static cover_verdict descend(cover *self, size_t live_count, uncovered left, gw_reason *why) {
    if (left.required == 0)
        return COVER_FOUND;
    if (is_hopeless(self, left.balance))
        return COVER_NONE;
    if (self->nodes_left == 0 || self->work >= self->most_work || self->chosen_count == MOST_DEPTH)
        return COVER_GAVE_UP;

    self->status = cover_spend(self, live_count * self->option_work + self->place_count, why);
    if (self->status != GW_OK)
        return COVER_GAVE_UP;
    self->nodes_left--;

    size_t first = self->branch_count;
    live_count = keep_possible_options(self, live_count);
    self->status = push_branches(self, live_count, why);
    if (self->status != GW_OK)
        return COVER_GAVE_UP;
    size_t end = self->branch_count;

    cover_verdict verdict = COVER_NONE;
    for (size_t i = first; i < end && verdict == COVER_NONE; i++) {
        uint32_t index = (uint32_t)self->branches[i];
        const cover_option *option = &self->options[index];

        uncovered left_after = choose(self, option, left);
        verdict = descend(self, live_count, left_after, why);
        if (verdict != COVER_FOUND)
            take_back(self, option);
    }

    self->branch_count = first;
    return verdict;
}

gw_status cover_search(cover *self, uint64_t most_nodes, cover_verdict *verdict, gw_reason *why) {
    assert(self->branch_count == 0);
    for (size_t i = 0; i < self->option_count; i++)
        self->live[i] = (uint32_t)i;
    memset(self->covered, 0, self->place_count);
    self->nodes_left = most_nodes;
    self->chosen_count = 0;

    uncovered all = {.required = self->required};
    for (uint32_t item = 0; item < self->required; item++)
        all.balance += shade_of_item(self, item);

    cover_index_places(self);
    *verdict = descend(self, self->option_count, all, why);
    cover_unindex_places(self);
    return self->status;
}
