#include "tile/traits.h"

uint32_t board_limited_kinds(const tile_board *self) {
    uint32_t count = 0;
    for (uint32_t k = 0; k < self->kind_count; k++)
        count += self->kinds[k].is_limited;
    return count;
}

bool board_has_filler(const tile_board *self, uint32_t most_area) {
    /* A larger piece fits in fewer ways, so it takes more copies: as many as it has cells, within these bounds. */
    enum { FEW_COPIES = 4, MANY_COPIES = 12 };

    for (uint32_t k = 0; k < self->problem->stock.kind_count; k++) {
        uint32_t area = self->kinds[k].area;
        if (area <= most_area && board_most_copies(self, k) >= MIN(MAX(area, FEW_COPIES), MANY_COPIES))
            return true;
    }
    return false;
}

bool board_reuses_pieces(const tile_board *self) {
    enum { MOST_OF_FEW_KINDS = 10, WIDEST_NARROW = 4, SMALL_MEAN_AREA = 4 };

    uint64_t copies = 0;
    bool has_spares = false;
    for (uint32_t k = 0; k < self->problem->stock.kind_count; k++) {
        copies += board_most_copies(self, k);
        has_spares |= board_most_copies(self, k) > self->kinds[k].least + 1;
    }

    uint64_t limited = board_limited_kinds(self);
    if (limited < BOARD_MANY_LIMITED_KINDS || copies >= 2 * limited)
        return true;

    /* The first of these makes for more tilings, and the others for fewer entries in a table. Any two are enough. */
    bool fits_easily = has_spares || self->problem->free_count < SMALL_MEAN_AREA * copies;
    bool has_few_kinds = limited <= MOST_OF_FEW_KINDS;
    bool is_narrow = MIN(self->height, self->width) <= WIDEST_NARROW;
    return fits_easily + has_few_kinds + is_narrow >= 2;
}

uint32_t board_tallest_form(const tile_board *self) {
    uint32_t tallest = 1;
    for (uint32_t f = 0; f < self->form_count; f++)
        tallest = MAX(tallest, self->forms[f].shape.height);
    return tallest;
}

bool board_has_only_rectangles(const tile_board *self) {
    for (const board_form *form = self->forms; form < self->forms + self->form_count; form++)
        if (form->area != (uint64_t)form->shape.height * form->shape.width)
            return false;
    return true;
}
