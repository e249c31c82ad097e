/* Always branch on the cell, or the piece still owed, with the fewest ways left. Try awkward pieces first, and snug
 * fits, so that what remains at the end is a plain hole and the pieces that fit anywhere. Give up on a position where
 * a pocket has the wrong area, or where dark and light cells differ by more than the pieces left can make up.
 *
 * The options still possible are the start of one array, so going back costs nothing. */
#include "tile/find/cover.h"

#include <stdlib.h>
#include <string.h>

#include "tile/refusals.h"

enum { WORK_A_POLL = 1 << 18, MOST_DEPTH = 6000 };

static int32_t shade(const tile_board *board, int32_t place) {
    return (place / board->stride + place % board->stride) % 2 ? 1 : -1;
}

/* A piece is awkward if it has a long outline with many corners, and few ways to lie. */
static void study_kind(cover *self, uint32_t k) {
    const board_kind *kind = &self->board->kinds[k];
    if (!kind->form_count)
        return;
    const shape *form = &self->board->forms[kind->first_form].shape;
    int32_t outline = 0, inner_corners = 0, balance = 0;
    for (uint32_t i = 0; i < form->area; i++) {
        int64_t row = form->cells[i].row, column = form->cells[i].column;
        balance += (row + column) % 2 ? 1 : -1;
        for (int turn = 0; turn < 4; turn++) {
            int down = turn & 1 ? 1 : -1, across = turn & 2 ? 1 : -1;
            outline += !shape_has(form, row + (turn < 2 ? down : 0), column + (turn < 2 ? 0 : down));
            inner_corners += shape_has(form, row + down, column) && shape_has(form, row, column + across) &&
                             !shape_has(form, row + down, column + across);
        }
    }
    self->imbalance[k] = abs(balance);
    self->awkwardness[k] = kind->is_limited ? 12 * outline + 12 * inner_corners + 96 / (int32_t)kind->form_count : 0;
}

gw_status cover_open(cover *self, const tile_board *board, tally *stock, uint64_t seed, pool *memory, gw_reason *why) {
    *self = (cover){.board = board, .memory = memory, .random = rng_from(seed, 1), .stock = stock};
    if (!(self->item_of = board_array(board, sizeof *self->item_of, memory)))
        return pool_failure(memory, why);
    TRY_NEW(self->kind_counts, board->kind_count, memory, why);
    TRY_NEW(self->allowed, board->kind_count, memory, why);
    TRY_NEW(self->awkwardness, board->kind_count, memory, why);
    TRY_NEW(self->imbalance, board->kind_count, memory, why);
    for (uint32_t k = 0; k < board->kind_count; k++) {
        study_kind(self, k);
        self->area_divisor = greatest_divisor(self->area_divisor, board->kinds[k].area);
    }
    return GW_OK;
}

static gw_status make_room_for_places(cover *self, uint32_t count, gw_reason *why) {
    if (count < self->place_capacity)
        return GW_OK;
    void *old[] = {self->item_counts, self->queue, self->covered, self->chosen};
    for (size_t i = 0; i < COUNT_OF(old); i++)
        pool_drop(self->memory, old[i]);
    self->place_capacity = MAX(count + 1, 2 * self->place_capacity);
    TRY_NEW(self->item_counts, self->place_capacity, self->memory, why);
    TRY_NEW(self->queue, self->place_capacity, self->memory, why);
    TRY_NEW(self->covered, self->place_capacity, self->memory, why);
    TRY_NEW(self->chosen, self->place_capacity, self->memory, why);
    return GW_OK;
}

static gw_status add_options_at(cover *self, int32_t place, size_t *item_count, gw_reason *why) {
    const tile_board *board = self->board;
    for (uint32_t f = 0; f < board->form_count; f++) {
        const board_form *form = &board->forms[f];
        uint32_t i = 0, lowest = UINT32_MAX;
        for (uint32_t item; i < form->area && (item = self->item_of[place + form->offsets[i]]); i++)
            lowest = MIN(lowest, item);
        if (i < form->area || lowest > self->required)
            continue;
        if (self->option_count == self->option_capacity || *item_count + form->area > self->item_capacity) {
            TRY_GROW(self->options, self->option_capacity, self->option_count + 1, self->memory, why);
            TRY_GROW(self->items, self->item_capacity, *item_count + form->area, self->memory, why);
        }
        self->options[self->option_count++] = (cover_option){(uint32_t)*item_count, form->kind, {f, place}};
        for (i = 0; i < form->area; i++)
            self->items[(*item_count)++] = self->item_of[place + form->offsets[i]] - 1;
    }
    return GW_OK;
}

static gw_status spend(cover *self, uint64_t work, gw_reason *why) {
    if ((self->work += work) < self->next_poll)
        return GW_OK;
    self->next_poll = self->work + WORK_A_POLL;
    return budget_poll(self->memory->budget, why);
}

static void index_places(cover *self, bool present) {
    for (uint32_t i = 0; i < self->place_count; i++)
        self->item_of[self->places[i]] = present ? i + 1 : 0;
}

gw_status cover_set(cover *self, const int32_t *places, uint32_t count, uint32_t required, size_t most_items,
                    bool *fits, gw_reason *why) {
    size_t item_count = 0;
    TRY(make_room_for_places(self, count, why));
    self->places = places;
    self->place_count = count;
    self->required = required;
    self->option_count = 0;
    index_places(self, true);
    for (uint32_t i = 0; i < count && item_count <= most_items; i++) {
        TRY(add_options_at(self, places[i], &item_count, why));
        TRY(spend(self, self->board->form_count, why));
    }
    index_places(self, false);
    *fits = item_count <= most_items;
    TRY_GROW(self->live, self->live_capacity, self->option_count, self->memory, why);
    return GW_OK;
}

static bool has_bad_pocket(cover *self) {
    const int32_t steps[] = {1, self->board->stride, -1, -self->board->stride};
    uint32_t count = 0;
    bool is_bad = false;
    for (uint32_t start = 0; start < self->place_count && !is_bad; start++) {
        uint32_t first = count;
        if (self->covered[start])
            continue;
        self->covered[self->queue[count++] = start] = true;
        for (uint32_t next = first; next < count; next++)
            for (size_t i = 0; i < COUNT_OF(steps); i++) {
                uint32_t item = self->item_of[self->places[self->queue[next]] + steps[i]];
                if (item && !self->covered[item - 1])
                    self->covered[self->queue[count++] = item - 1] = true;
            }
        is_bad = (count - first) % self->area_divisor;
    }
    while (count)
        self->covered[self->queue[--count]] = false;
    return is_bad;
}

static bool can_balance(const cover *self, int64_t balance) {
    uint64_t most = 0;
    for (uint32_t k = 0; k < self->board->kind_count; k++)
        most +=
            MIN(self->board->kinds[k].most - self->stock->used[k], self->place_count) * (uint64_t)self->imbalance[k];
    return (uint64_t)llabs(balance) <= most;
}

/* Moves the options that are still possible to the front, and counts them by cell and by kind. */
static size_t sift(cover *self, size_t live_count) {
    const tile_board *board = self->board;
    size_t kept = 0;
    memset(self->item_counts, 0, self->place_count * sizeof *self->item_counts);
    for (uint32_t k = 0; k < board->kind_count; k++) {
        const board_kind *kind = &board->kinds[k];
        self->kind_counts[k] = 0;
        self->allowed[k] = tally_allows(self->stock, board, k) &&
                           !(self->spares_scarce && kind->is_limited && self->stock->used[k] >= kind->least);
    }
    for (size_t i = 0; i < live_count; i++) {
        uint32_t index = self->live[i];
        const cover_option *option = &self->options[index];
        const uint32_t *items = self->items + option->first, area = board->kinds[option->kind].area;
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

static uint64_t rate(cover *self, const cover_option *option) {
    const tile_board *board = self->board;
    const board_form *form = &board->forms[option->piece.form];
    const int32_t steps[] = {1, board->stride, -1, -board->stride};
    int32_t contacts = 0;
    if (board_is_gap(board, option->kind))
        return 0;
    for (uint32_t j = 0; j < form->area; j++)
        for (size_t i = 0; i < COUNT_OF(steps); i++) {
            uint32_t item = self->item_of[option->piece.place + form->offsets[j] + steps[i]];
            contacts += !item || self->covered[item - 1];
        }
    return 1 + (uint64_t)(self->awkwardness[option->kind] + 16 * contacts) + rng_below(&self->random, 32);
}

static int best_first(const void *one, const void *other) {
    uint64_t a = *(const uint64_t *)one, b = *(const uint64_t *)other;
    return (a < b) - (a > b);
}

/* Pushes the options of the tightest cell or kind, best first. False if memory ran out. */
static bool push_branches(cover *self, size_t live_count) {
    uint32_t fewest = UINT32_MAX, item = 0, kind = UINT32_MAX;
    for (uint32_t i = 0; i < self->required; i++)
        if (!self->covered[i] && self->item_counts[i] < fewest)
            fewest = self->item_counts[item = i];
    for (uint32_t k = 0; k < self->board->kind_count && self->required == self->board->problem->free_count; k++) {
        uint64_t owed = self->board->kinds[k].least - MIN(self->board->kinds[k].least, self->stock->used[k]);
        if (owed && self->kind_counts[k] < (owed == 1 ? fewest : 1))
            fewest = self->kind_counts[kind = k];
    }
    uint64_t *grown =
        pool_grow(self->memory, self->branches, &self->branch_capacity, self->branch_count + fewest, sizeof *grown);
    if (!grown)
        return false;
    self->branches = grown;
    for (size_t i = 0, left = fewest; left && i < live_count; i++) {
        const cover_option *option = &self->options[self->live[i]];
        bool belongs = option->kind == kind;
        for (uint32_t j = 0; kind == UINT32_MAX && j < self->board->kinds[option->kind].area; j++)
            belongs |= self->items[option->first + j] == item;
        if (belongs)
            grown[self->branch_count + --left] = rate(self, option) << 32 | self->live[i];
    }
    qsort(grown + self->branch_count, fewest, sizeof *grown, best_first);
    self->branch_count += fewest;
    return true;
}

/* `uncovered` counts required cells, and `balance` is their dark ones less their light ones. */
static cover_verdict descend(cover *self, size_t live_count, uint32_t uncovered, int64_t balance, gw_reason *why) {
    const tile_board *board = self->board;
    if (!uncovered)
        return COVER_FOUND;
    if (self->required == self->place_count &&
        (!can_balance(self, balance) || (self->area_divisor > 1 && has_bad_pocket(self))))
        return COVER_NONE;
    if (!self->nodes_left || self->chosen_count == MOST_DEPTH ||
        (self->status = spend(self, live_count + self->place_count, why)) != GW_OK)
        return COVER_GAVE_UP;
    size_t first = self->branch_count;
    self->nodes_left--;
    live_count = sift(self, live_count);
    if (!push_branches(self, live_count)) {
        self->status = pool_failure(self->memory, why);
        return COVER_GAVE_UP;
    }
    cover_verdict verdict = COVER_NONE;
    for (size_t i = first, end = self->branch_count; i < end && verdict == COVER_NONE; i++) {
        const cover_option *option = &self->options[(uint32_t)self->branches[i]];
        const uint32_t *items = self->items + option->first, area = board->kinds[option->kind].area;
        uint32_t left = uncovered;
        int64_t tilt = balance;
        for (uint32_t j = 0; j < area; j++) {
            self->covered[items[j]] = true;
            left -= items[j] < self->required;
            tilt -= shade(board, self->places[items[j]]);
        }
        tally_add(self->stock, board, option->kind);
        self->chosen[self->chosen_count++] = option->piece;
        if ((verdict = descend(self, live_count, left, tilt, why)) == COVER_FOUND)
            break;
        self->chosen_count--;
        tally_remove(self->stock, board, option->kind);
        for (uint32_t j = 0; j < area; j++)
            self->covered[items[j]] = false;
    }
    self->branch_count = first;
    return verdict;
}

gw_status cover_search(cover *self, uint64_t most_nodes, cover_verdict *verdict, gw_reason *why) {
    int64_t balance = 0;
    for (size_t i = 0; i < self->option_count; i++)
        self->live[i] = (uint32_t)i;
    for (uint32_t i = 0; i < self->required; i++)
        balance += shade(self->board, self->places[i]);
    memset(self->covered, 0, self->place_count);
    self->nodes_left = most_nodes;
    self->chosen_count = 0;
    index_places(self, true);
    *verdict = descend(self, self->option_count, self->required, balance, why);
    index_places(self, false);
    return self->status;
}
