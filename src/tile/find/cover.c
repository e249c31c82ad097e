/* Setting an exact cover up: what is known of each kind, and the options for a set of places. */
#include "tile/find/cover.h"

#include <stdlib.h>

#include "tile/divisor.h"

/* A piece is awkward if it has a long outline with many corners, and few ways to lie. */
enum {
    AWKWARDNESS_A_SIDE = 12,
    AWKWARDNESS_A_CORNER = 12,
    AWKWARDNESS_OF_ONE_FORM = 96, /* divided by the number of forms */
};

/* The greedy method draws from stream 0 of the same seed. */
enum { RANDOM_STREAM = 1 };

/* The options may have this many cells between them, which keeps each literal of a formula within an int. */
enum { MOST_ITEMS = INT32_MAX / 2 };

enum { CELLS_A_UNIT_OF_WORK = 10 };

static int32_t outline_length(const shape *form) {
    int32_t length = 0;
    for (uint32_t i = 0; i < form->area; i++)
        for (grid_side side = 0; side < SQUARE_SIDES; side++)
            if (!shape_has_beside(form, form->cells[i], side))
                length++;
    return length;
}

/* A cell has an inner corner where it has a neighbour on each of two sides, but not the cell between those. */
static bool is_inner_corner(const shape *form, grid_point cell, grid_side vertical, grid_side horizontal) {
    if (!shape_has_beside(form, cell, vertical) || !shape_has_beside(form, cell, horizontal))
        return false;

    int64_t row = (int64_t)cell.row + square_steps[vertical].down;
    int64_t column = (int64_t)cell.column + square_steps[horizontal].across;
    return !shape_has(form, row, column);
}

static int32_t count_inner_corners(const shape *form) {
    int32_t count = 0;
    for (uint32_t i = 0; i < form->area; i++) {
        count += is_inner_corner(form, form->cells[i], SIDE_UP, SIDE_LEFT);
        count += is_inner_corner(form, form->cells[i], SIDE_UP, SIDE_RIGHT);
        count += is_inner_corner(form, form->cells[i], SIDE_DOWN, SIDE_LEFT);
        count += is_inner_corner(form, form->cells[i], SIDE_DOWN, SIDE_RIGHT);
    }
    return count;
}

static int32_t awkwardness_of(const shape *form, uint32_t form_count) {
    int32_t for_outline = AWKWARDNESS_A_SIDE * outline_length(form);
    int32_t for_corners = AWKWARDNESS_A_CORNER * count_inner_corners(form);
    int32_t for_few_forms = AWKWARDNESS_OF_ONE_FORM / (int32_t)form_count;
    return for_outline + for_corners + for_few_forms;
}

static int32_t imbalance_of(const shape *form) {
    int32_t balance = 0;
    for (uint32_t i = 0; i < form->area; i++)
        balance += cover_shade(form->cells[i].row, form->cells[i].column);
    return abs(balance);
}

static void study_kind(cover *self, uint32_t k) {
    const board_kind *kind = &self->board->kinds[k];
    self->area_divisor = greatest_divisor(self->area_divisor, kind->area);
    if (kind->form_count == 0)
        return;

    /* Turning a piece changes neither measure, so any one form will do. */
    const shape *form = &self->board->forms[kind->first_form].shape;
    self->imbalance[k] = imbalance_of(form);

    /* Nothing is gained by getting rid of an awkward piece early, if there are always more of it. */
    if (kind->is_limited)
        self->awkwardness[k] = awkwardness_of(form, kind->form_count);
}

gw_status cover_open(cover *self, const tile_board *board, tally *stock, uint64_t seed, pool *memory, gw_reason *why) {
    *self = (cover){.board = board, .memory = memory, .random = rng_from(seed, RANDOM_STREAM), .stock = stock};
    self->most_work = UINT64_MAX;
    self->option_work = 1 + stock_mean_area(&board->problem->stock) / CELLS_A_UNIT_OF_WORK;

    self->item_of = board_array(board, sizeof *self->item_of, memory);
    if (!self->item_of)
        return pool_failure(memory, why);
    TRY_NEW(self->kind_counts, board->kind_count, memory, why);
    TRY_NEW(self->allowed, board->kind_count, memory, why);
    TRY_NEW(self->awkwardness, board->kind_count, memory, why);
    TRY_NEW(self->imbalance, board->kind_count, memory, why);

    for (uint32_t k = 0; k < board->kind_count; k++)
        study_kind(self, k);
    return enclosures_find(&self->holes, board, memory, why);
}

void cover_index_places(cover *self) {
    for (uint32_t i = 0; i < self->place_count; i++)
        self->item_of[self->places[i]] = i + 1;
}

void cover_unindex_places(cover *self) {
    for (uint32_t i = 0; i < self->place_count; i++)
        self->item_of[self->places[i]] = 0;
}

/* Makes the arrays that go by items long enough. What they held is lost. */
static gw_status reserve_places(cover *self, uint32_t count, gw_reason *why) {
    if (count < self->place_capacity)
        return GW_OK;

    pool_drop(self->memory, self->item_counts);
    pool_drop(self->memory, self->queue);
    pool_drop(self->memory, self->covered);
    pool_drop(self->memory, self->chosen);

    self->place_capacity = MAX(count + 1, 2 * self->place_capacity);
    TRY_NEW(self->item_counts, self->place_capacity, self->memory, why);
    TRY_NEW(self->queue, self->place_capacity, self->memory, why);
    TRY_NEW(self->covered, self->place_capacity, self->memory, why);
    TRY_NEW(self->chosen, self->place_capacity, self->memory, why);
    return GW_OK;
}

/* Would the form lie wholly on the places, and cover a required one? */
static bool is_option(const cover *self, const board_form *form, int32_t place) {
    uint32_t lowest = UINT32_MAX;
    for (uint32_t i = 0; i < form->area; i++) {
        uint32_t item_plus_1 = self->item_of[place + form->offsets[i]];
        if (!item_plus_1)
            return false;
        lowest = MIN(lowest, item_plus_1);
    }
    return lowest <= self->required;
}

/* Adds the options whose first cell is this place. `item_count` is how much of `items` is in use. */
static gw_status add_options_at(cover *self, int32_t place, size_t *item_count, gw_reason *why) {
    const tile_board *board = self->board;

    for (uint32_t f = 0; f < board->form_count; f++) {
        const board_form *form = &board->forms[f];
        if (!is_option(self, form, place) || !enclosures_allow(&self->holes, (board_piece){f, place}))
            continue;

        size_t first = *item_count;
        size_t end = first + form->area;
        if (self->option_count == self->option_capacity || end > self->item_capacity) {
            TRY_GROW(self->options, self->option_capacity, self->option_count + 1, self->memory, why);
            TRY_GROW(self->items, self->item_capacity, end, self->memory, why);
        }

        board_piece piece = {f, place};
        self->options[self->option_count++] =
            (cover_option){.first = (uint32_t)first, .kind = form->kind, .piece = piece};
        for (uint32_t i = 0; i < form->area; i++)
            self->items[first + i] = self->item_of[place + form->offsets[i]] - 1;
        *item_count = end;
    }
    return GW_OK;
}

gw_status cover_set(cover *self, const int32_t *places, uint32_t count, uint32_t required, size_t most_items,
                    bool *fits, gw_reason *why) {
    assert(required <= count);
    TRY(reserve_places(self, count, why));

    self->places = places;
    self->place_count = count;
    self->required = required;
    self->option_count = 0;

    /* A step of work tries a small form. A large one is as much as several. */
    enum { CELLS_A_STEP = 16 };
    uint64_t work_a_place = 0;
    for (uint32_t f = 0; f < self->board->form_count; f++)
        work_a_place += 1 + self->board->forms[f].area / CELLS_A_STEP;

    size_t item_count = 0;
    cover_index_places(self);
    for (uint32_t i = 0; i < count && item_count <= most_items; i++) {
        TRY(add_options_at(self, places[i], &item_count, why));
        TRY(cover_spend(self, work_a_place, why));
    }
    cover_unindex_places(self);

    *fits = item_count <= most_items;
    TRY_GROW(self->live, self->live_capacity, self->option_count, self->memory, why);
    return GW_OK;
}

gw_status cover_open_whole(cover *self, const tile_board *board, uint64_t seed, pool *memory, gw_reason *why) {
    tally *stock;
    TRY_NEW(stock, 1, memory, why);
    TRY_NEW(stock->used, board->kind_count, memory, why);
    stock->slack = board->slack;
    TRY(cover_open(self, board, stock, seed, memory, why));

    int32_t *places;
    uint32_t count = 0;
    TRY_NEW(places, (size_t)board->problem->free_count, memory, why);
    for (int32_t place = 0; place < board->size; place++)
        if (board->open[place])
            places[count++] = place;
    assert(count == board->problem->free_count);

    bool fits;
    TRY(cover_set(self, places, count, count, MOST_ITEMS, &fits, why));
    if (!fits)
        return budget_memory_failure(memory->budget, why);
    return GW_OK;
}
