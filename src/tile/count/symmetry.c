#include "tile/count/symmetry.h"

int32_t symmetry_place(const symmetry *self, const tile_board *board, int32_t place) {
    grid_point at = {(uint32_t)(place / board->stride), (uint32_t)(place % board->stride)};
    at = motion_apply(self->motion, at, (uint32_t)board->height, (uint32_t)board->width);
    return (int32_t)at.row * board->stride + (int32_t)at.column;
}

board_piece symmetry_piece(const symmetry *self, const tile_board *board, board_piece piece) {
    const board_form *form = &board->forms[piece.form];
    board_piece image = {self->form_images[piece.form], INT32_MAX};
    for (uint32_t i = 0; i < form->area; i++) {
        int32_t place = symmetry_place(self, board, piece.place + form->offsets[i]);
        image.place = MIN(image.place, place);
    }
    return image;
}

static bool keeps_region(const symmetry *self, const tile_board *board) {
    if (self->motion & MOTION_TRANSPOSES && board->height != board->width)
        return false;
    for (int32_t place = 0; place < board->size && self->motion; place++)
        if (board->open[place] && !board->open[symmetry_place(self, board, place)])
            return false;
    return true;
}

/* Each kind must go whole to one with the same quantities. `room` takes a form's cells. */
static bool keeps_stock(symmetry *self, const tile_board *board, const uint32_t *form_of_source, grid_point *room) {
    for (uint32_t f = 0; f < board->form_count; f++) {
        const board_form *form = &board->forms[f];
        self->form_images[f] = f;
        if (form->source == BOARD_GAP)
            continue;
        shape moved = shape_moved(&form->shape, self->motion, room);
        if (board->transposed)
            moved = shape_moved(&moved, MOTION_TRANSPOSES, room);
        uint32_t source = stock_find_form(&board->problem->stock, &moved);
        if (source == STOCK_NO_FORM)
            return false;
        self->form_images[f] = form_of_source[source];
        const board_kind *kind = &board->kinds[form->kind];
        uint32_t image = board->forms[self->form_images[f]].kind;
        if (image != board->forms[self->form_images[kind->first_form]].kind ||
            kind->least != board->kinds[image].least || kind->most != board->kinds[image].most ||
            kind->form_count != board->kinds[image].form_count)
            return false;
    }
    return true;
}

gw_status symmetries_find(symmetries *self, const tile_board *board, pool *owner, gw_reason *why) {
    uint32_t *form_of_source;
    grid_point *room;
    TRY_NEW(form_of_source, board->problem->stock.form_count, owner, why);
    TRY_NEW(room, MIN(board->problem->stock.cell_count, SHAPE_MOST_CELLS), owner, why);
    for (uint32_t f = 0; f < board->form_count; f++)
        if (board->forms[f].source != BOARD_GAP)
            form_of_source[board->forms[f].source] = f;
    self->count = 0;
    for (shape_motion motion = 0; motion < MOTION_COUNT; motion++) {
        symmetry *next = &self->members[self->count];
        next->motion = motion;
        if (!keeps_region(next, board))
            continue;
        TRY_NEW(next->form_images, board->form_count, owner, why);
        self->count += keeps_stock(next, board, form_of_source, room);
    }
    return GW_OK;
}

/* Whether a cell is a gap, and whether it is of one piece with the cells to its right and below it. Taken over all
 * cells, this tells the whole tiling, since a piece's shape tells its kind. */
static unsigned signature(const symmetry *view, const tile_board *board, const uint32_t *owners, int32_t place) {
    uint32_t owner = owners[symmetry_place(view, board, place)];
    if (owner == BOARD_GAP)
        return 4;
    bool right = board->open[place + 1] && owners[symmetry_place(view, board, place + 1)] == owner;
    bool below =
        board->open[place + board->stride] && owners[symmetry_place(view, board, place + board->stride)] == owner;
    return 2U * right + below;
}

bool symmetries_is_first(const symmetries *self, unsigned subgroup, const tile_board *board, const board_piece *pieces,
                         size_t count, uint32_t *owners) {
    for (size_t i = 0; i < count; i++) {
        const board_form *form = &board->forms[pieces[i].form];
        for (uint32_t j = 0; j < form->area; j++)
            owners[pieces[i].place + form->offsets[j]] = form->source == BOARD_GAP ? BOARD_GAP : (uint32_t)i;
    }
    for (unsigned g = 1; g < self->count; g++)
        for (int32_t place = 0; place < board->size && subgroup >> g & 1; place++) {
            if (!board->open[place])
                continue;
            unsigned own = signature(self->members, board, owners, place);
            unsigned other = signature(&self->members[g], board, owners, place);
            if (other < own)
                return false;
            if (other > own)
                break;
        }
    return true;
}
