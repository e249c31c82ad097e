#include "tile/stock.h"

#include <string.h>

/* The hash table is kept at most a quarter full, so that a probe soon meets an empty slot. */
enum { SLOTS_A_FORM = 4, FEWEST_SLOTS = 64 };

static uint64_t capped_sum(uint64_t a, uint64_t b) {
    return a > STOCK_ANY - b ? STOCK_ANY : a + b;
}

static uint64_t capped_product(uint64_t a, uint32_t b) {
    return a > STOCK_ANY / b ? STOCK_ANY : a * b;
}

bool stock_allows(const tile_stock *self, shape_motion motion) {
    if (motion_flips(motion) && !self->flips)
        return false;

    bool stays_upright = !(motion & (MOTION_REVERSES_ROWS | MOTION_TRANSPOSES));
    return stays_upright || self->rotates;
}

uint32_t stock_find_form(const tile_stock *self, const shape *wanted) {
    uint64_t probe = shape_hash(wanted);
    for (;;) {
        uint32_t form = stock_next_form(self, &probe);
        if (form == STOCK_NO_FORM || shape_equals(&self->forms[form].shape, wanted))
            return form;
    }
}

/* Enters a form in the hash table, in the first empty slot from its hash onward. */
static void index_form(tile_stock *self, uint32_t form) {
    assert(form < self->slot_count / SLOTS_A_FORM);

    size_t mask = self->slot_count - 1;
    size_t slot = shape_hash(&self->forms[form].shape) & mask;
    while (self->slots[slot])
        slot = (slot + 1) & mask;
    self->slots[slot] = form + 1;
}

static gw_status double_hash_table(tile_stock *self, pool *owner, gw_reason *why) {
    size_t slot_count = MAX(2 * self->slot_count, FEWEST_SLOTS);
    uint32_t *slots;
    TRY_NEW(slots, slot_count, owner, why);

    pool_drop(owner, self->slots);
    self->slots = slots;
    self->slot_count = slot_count;

    for (uint32_t form = 0; form < self->form_count; form++)
        index_form(self, form);
    return GW_OK;
}

/* Makes sure that one more kind can be held, with all the forms that it could have. */
static gw_status reserve_kind(tile_stock *self, pool *owner, gw_reason *why) {
    size_t most_forms = self->form_count + MOTION_COUNT;
    TRY_GROW(self->kinds, self->kind_capacity, self->kind_count + 1, owner, why);
    TRY_GROW(self->forms, self->form_capacity, most_forms, owner, why);

    if (SLOTS_A_FORM * most_forms > self->slot_count)
        TRY(double_hash_table(self, owner, why));
    return GW_OK;
}

/* A name has a letter of its own if it is one letter, perhaps with a number after it. Any other name gives 0. */
static char letter_of(const char *name) {
    char letter = name[0];
    if (letter >= 'a' && letter <= 'z')
        letter = (char)(letter - 'a' + 'A');
    if (letter < 'A' || letter > 'Z')
        return 0;

    const char *after_number = name + 1 + strspn(name + 1, "0123456789");
    if (*after_number != '\0')
        return 0;
    return letter;
}

/* Adds a kind with a quantity of 0, and its forms. No kind has this shape yet. */
static gw_status add_kind(tile_stock *self, const char *name, const shape *drawn, pool *owner, gw_reason *why) {
    if (self->kind_count == STOCK_MOST_KINDS || self->cell_count + drawn->area > STOCK_MOST_CELLS)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_LIMIT,
                    "a stock may have %d different shapes, with %d cells between them; use fewer or smaller pieces",
                    STOCK_MOST_KINDS, STOCK_MOST_CELLS);

    TRY(reserve_kind(self, owner, why));
    grid_point *unused_cells;
    TRY_NEW(unused_cells, (size_t)MOTION_COUNT * drawn->area, owner, why);

    tile_kind kind = {.name = name, .letter = letter_of(name), .area = drawn->area, .first_form = self->form_count};
    for (shape_motion motion = 0; motion < MOTION_COUNT; motion++) {
        if (!stock_allows(self, motion))
            continue;

        /* A symmetrical piece comes out the same under several motions. */
        shape moved = shape_moved(drawn, motion, unused_cells);
        if (stock_find_form(self, &moved) != STOCK_NO_FORM)
            continue;

        uint32_t form = self->form_count++;
        self->forms[form] = (tile_form){moved, self->kind_count};
        index_form(self, form);
        kind.form_count++;
        unused_cells += drawn->area;
    }
    assert(kind.form_count > 0);

    self->kinds[self->kind_count++] = kind;
    self->cell_count += drawn->area;
    return GW_OK;
}

gw_status stock_add(tile_stock *self, const char *name, const shape *drawn, uint64_t least, uint64_t most, pool *owner,
                    gw_reason *why) {
    if (most == 0)
        return GW_OK;

    uint32_t form = stock_find_form(self, drawn);
    if (form == STOCK_NO_FORM) {
        form = self->form_count;
        TRY(add_kind(self, name, drawn, owner, why));
    }

    tile_kind *kind = &self->kinds[self->forms[form].kind];
    kind->least = capped_sum(kind->least, least);
    kind->most = capped_sum(kind->most, most);
    return GW_OK;
}

gw_status stock_copy(tile_stock *copy, const tile_stock *original, pool *owner, gw_reason *why) {
    *copy = *original;
    TRY_NEW(copy->kinds, original->kind_count, owner, why);
    memcpy(copy->kinds, original->kinds, original->kind_count * sizeof *copy->kinds);
    return GW_OK;
}

void stock_owe_nothing(tile_stock *self) {
    for (uint32_t k = 0; k < self->kind_count; k++)
        self->kinds[k].least = 0;
}

uint64_t stock_least_area(const tile_stock *self) {
    uint64_t area = 0;
    for (uint32_t k = 0; k < self->kind_count; k++) {
        const tile_kind *kind = &self->kinds[k];
        area = capped_sum(area, capped_product(kind->least, kind->area));
    }
    return area;
}

uint64_t stock_most_area(const tile_stock *self) {
    uint64_t area = 0;
    for (uint32_t k = 0; k < self->kind_count; k++) {
        const tile_kind *kind = &self->kinds[k];
        area = capped_sum(area, capped_product(kind->most, kind->area));
    }
    return area;
}
