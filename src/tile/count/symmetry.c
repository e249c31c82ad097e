#include "tile/count/symmetry.h"

int32_t symmetry_place(const symmetry *self, const tile_board *board, int32_t place) {
    grid_point at = {(uint32_t)(place / board->stride), (uint32_t)(place % board->stride)};
    at = motion_apply(self->motion, at, (uint32_t)board->height, (uint32_t)board->width);
    return (int32_t)at.row * board->stride + (int32_t)at.column;
}

bool symmetry_keeps_kind(const symmetry *self, const tile_board *board, uint32_t k) {
    const board_kind *kind = &board->kinds[k];
    return kind->form_count == 0 || board->forms[self->form_images[kind->first_form]].kind == k;
}

static int32_t lead_offset(shape_motion motion, const board_form *form) {
    const shape *drawn = &form->shape;
    uint32_t lead = 0;
    grid_point first = {UINT32_MAX, UINT32_MAX};

    for (uint32_t i = 0; i < form->area; i++) {
        grid_point image = motion_apply(motion, drawn->cells[i], drawn->height, drawn->width);
        if (image.row < first.row || (image.row == first.row && image.column < first.column)) {
            first = image;
            lead = i;
        }
    }
    return form->offsets[lead];
}

static bool keeps_region(const symmetry *self, const tile_board *board) {
    if (self->motion & MOTION_TRANSPOSES && board->height != board->width)
        return false;

    for (int32_t place = 0; place < board->size && self->motion; place++)
        if (board->open[place] && !board->open[symmetry_place(self, board, place)])
            return false;
    return true;
}

/* The same motion as the problem sees it, where the board lies transposed. */
static shape_motion motion_in_problem(shape_motion motion, const tile_board *board) {
    return board->transposed ? motion_with_axes_swapped(motion) : motion;
}

/* Each kind must go whole to one with the same quantities. That goes for kinds too large for the region as well, so
 * that what `distinct` means can be told from the stock alone. `images` takes the image of each of the stock's forms.
 */
static bool keeps_stock(const tile_stock *stock, shape_motion motion, uint32_t *images, grid_point *cells) {
    for (uint32_t f = 0; f < stock->form_count; f++) {
        shape moved = shape_moved(&stock->forms[f].shape, motion, cells);
        images[f] = stock_find_form(stock, &moved);
        if (images[f] == STOCK_NO_FORM)
            return false;

        const tile_kind *kind = &stock->kinds[stock->forms[f].kind];
        const tile_kind *image = &stock->kinds[stock->forms[images[f]].kind];
        const tile_kind *image_of_first = &stock->kinds[stock->forms[images[kind->first_form]].kind];
        if (image != image_of_first || image->form_count != kind->form_count)
            return false;
        if (image->least != kind->least || image->most != kind->most)
            return false;
    }
    return true;
}

gw_status symmetries_find(symmetries *self, const tile_board *board, pool *owner, gw_reason *why) {
    const tile_stock *stock = &board->problem->stock;
    uint32_t *form_of_source, *source_images;
    grid_point *cells;
    TRY_NEW(form_of_source, stock->form_count, owner, why);
    TRY_NEW(source_images, stock->form_count, owner, why);
    TRY_NEW(cells, MIN(stock->cell_count, SHAPE_MOST_CELLS), owner, why);
    for (uint32_t f = 0; f < board->form_count; f++)
        if (board->forms[f].source != BOARD_GAP)
            form_of_source[board->forms[f].source] = f;

    self->count = 0;
    for (shape_motion motion = 0; motion < MOTION_COUNT; motion++) {
        symmetry found = {.motion = motion};
        if (!keeps_region(&found, board) || !keeps_stock(stock, motion_in_problem(motion, board), source_images, cells))
            continue;

        TRY_NEW(found.form_images, board->form_count, owner, why);
        TRY_NEW(found.lead_offsets, board->form_count, owner, why);
        for (uint32_t f = 0; f < board->form_count; f++) {
            uint32_t source = board->forms[f].source;
            found.form_images[f] = source == BOARD_GAP ? f : form_of_source[source_images[source]];
            found.lead_offsets[f] = lead_offset(motion, &board->forms[f]);
        }
        self->members[self->count++] = found;
    }
    return GW_OK;
}

/* While their pieces agree, a walk covers the same place next for both, and it tries the lower form first. So the first
 * place where their forms differ decides. */
static bool image_comes_first(const symmetry *self, const tile_board *board, const uint32_t *form_at) {
    const symmetry back = {.motion = motion_inverse(self->motion)};
    for (int32_t place = 0; place < board->size; place++) {
        if (!board->open[place])
            continue;

        uint32_t image = self->form_images[form_at[symmetry_place(&back, board, place)]];
        if (image != form_at[place])
            return image < form_at[place];
    }
    return false;
}

bool symmetries_is_first(const symmetries *self, symmetry_set subgroup, const tile_board *board,
                         const board_piece *pieces, size_t count, uint32_t *form_at) {
    for (size_t i = 0; i < count; i++) {
        const board_form *form = &board->forms[pieces[i].form];
        for (uint32_t j = 0; j < form->area; j++)
            form_at[pieces[i].place + form->offsets[j]] = pieces[i].form;
    }

    for (unsigned g = 1; g < self->count; g++)
        if (subgroup >> g & 1 && image_comes_first(&self->members[g], board, form_at))
            return false;
    return true;
}
