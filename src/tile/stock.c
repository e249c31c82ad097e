#include "tile/stock.h"

#include <string.h>

static uint64_t capped_sum(uint64_t a, uint64_t b) {
    return a > STOCK_ANY - b ? STOCK_ANY : a + b;
}

static uint64_t capped_product(uint64_t a, uint32_t b) {
    return a > STOCK_ANY / b ? STOCK_ANY : a * b;
}

bool stock_allows(const tile_stock *self, shape_motion motion) {
    if (motion_flips(motion) && !self->flips)
        return false;
    return self->rotates || motion <= MOTION_REVERSES_COLUMNS;
}

uint32_t stock_find_form(const tile_stock *self, const shape *wanted) {
    uint64_t probe = shape_hash(wanted);
    uint32_t form;
    do
        form = stock_next_form(self, &probe);
    while (form != STOCK_NO_FORM && !shape_equals(&self->forms[form].shape, wanted));
    return form;
}

static void index_form(tile_stock *self, uint32_t form) {
    uint64_t probe = shape_hash(&self->forms[form].shape);
    while (self->slots[probe & (self->slot_count - 1)])
        probe++;
    self->slots[probe & (self->slot_count - 1)] = form + 1;
}

static gw_status make_room_for_kind(tile_stock *self, pool *owner, gw_reason *why) {
    size_t forms = self->form_count + MOTION_COUNT;
    TRY_GROW(self->kinds, self->kind_capacity, self->kind_count + 1, owner, why);
    TRY_GROW(self->forms, self->form_capacity, forms, owner, why);
    if (4 * forms <= self->slot_count)
        return GW_OK;
    uint32_t *slots;
    size_t slot_count = MAX(2 * self->slot_count, 64);
    TRY_NEW(slots, slot_count, owner, why);
    pool_drop(owner, self->slots);
    self->slots = slots;
    self->slot_count = slot_count;
    for (uint32_t form = 0; form < self->form_count; form++)
        index_form(self, form);
    return GW_OK;
}

/* A name has a letter of its own if it is one letter, perhaps with a number after it. */
static char letter_of(const char *name) {
    char first = (char)(name[0] >= 'a' && name[0] <= 'z' ? name[0] - 'a' + 'A' : name[0]);
    bool is_letter = first >= 'A' && first <= 'Z' && name[1 + strspn(name + 1, "0123456789")] == '\0';
    return (char)(is_letter ? first : 0);
}

static gw_status add_kind(tile_stock *self, const char *name, const shape *drawn, pool *owner, gw_reason *why) {
    if (self->kind_count == STOCK_MOST_KINDS || self->cell_count + drawn->area > STOCK_MOST_CELLS)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_LIMIT,
                    "a stock may have %d different shapes, with %d cells between them; use fewer or smaller pieces",
                    STOCK_MOST_KINDS, STOCK_MOST_CELLS);
    grid_point *room;
    TRY(make_room_for_kind(self, owner, why));
    TRY_NEW(room, (size_t)MOTION_COUNT * drawn->area, owner, why);
    tile_kind kind = {.name = name, .letter = letter_of(name), .area = drawn->area, .first_form = self->form_count};
    for (shape_motion motion = 0; motion < MOTION_COUNT; motion++) {
        if (!stock_allows(self, motion))
            continue;
        shape moved = shape_moved(drawn, motion, room + (size_t)kind.form_count * drawn->area);
        if (stock_find_form(self, &moved) != STOCK_NO_FORM)
            continue;
        self->forms[self->form_count] = (tile_form){moved, self->kind_count};
        index_form(self, self->form_count++);
        kind.form_count++;
    }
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

uint64_t stock_least_area(const tile_stock *self) {
    uint64_t area = 0;
    for (uint32_t k = 0; k < self->kind_count; k++)
        area = capped_sum(area, capped_product(self->kinds[k].least, self->kinds[k].area));
    return area;
}

uint64_t stock_most_area(const tile_stock *self) {
    uint64_t area = 0;
    for (uint32_t k = 0; k < self->kind_count; k++)
        area = capped_sum(area, capped_product(self->kinds[k].most, self->kinds[k].area));
    return area;
}
