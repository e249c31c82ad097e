#include "tile/most/best.h"

enum { FITS_A_POLL = 1 << 20 };

uint64_t area_of_tiling(const tile_stock *stock, tiling laid) {
    uint64_t area = 0;
    for (size_t i = 0; i < laid.count; i++)
        if (laid.pieces[i].form < stock->form_count)
            area += stock->forms[laid.pieces[i].form].shape.area;
    return area;
}

void best_cover_offer(best_cover *self, tiling found) {
    const tile_stock *stock = &self->problem.stock;
    uint64_t area = area_of_tiling(stock, found);
    if (area <= self->covered)
        return;

    self->covered = area;
    self->laid.count = 0;
    for (size_t i = 0; i < found.count; i++)
        if (found.pieces[i].form < stock->form_count)
            self->laid.pieces[self->laid.count++] = found.pieces[i];
}

typedef struct first_fit {
    const tile_board *board;
    uint8_t *open;
    uint64_t *used; /* of each kind */
    board_piece *pieces;
    size_t count;
} first_fit;

static void lay_if_it_fits(first_fit *self, board_piece piece) {
    const board_form *form = &self->board->forms[piece.form];
    bool is_in_stock = form->source != BOARD_GAP && self->used[form->kind] < self->board->kinds[form->kind].most;
    if (!is_in_stock || !board_fits(self->open, form, piece.place))
        return;

    for (uint32_t i = 0; i < form->area; i++)
        self->open[piece.place + form->offsets[i]] = false;
    self->used[form->kind]++;
    self->pieces[self->count++] = piece;
}

gw_status best_cover_start(best_cover *self, pool *scratch, gw_reason *why) {
    const tile_board *board = &self->board;
    first_fit fill = {.board = board};
    uint32_t *by_size;
    TRY(board_copy_open(board, scratch, &fill.open, why));
    TRY(board_order_forms(board, scratch, &by_size, why));
    TRY_NEW(fill.used, board->kind_count, scratch, why);
    TRY_NEW(fill.pieces, board_most_pieces(board), scratch, why);

    gw_status status = GW_OK;
    int32_t places_a_poll = FITS_A_POLL / (int32_t)(board->form_count + 1) + 1;
    for (int32_t place = 0; place < board->size && status == GW_OK; place++) {
        for (uint32_t i = 0; i < board->form_count && fill.open[place]; i++)
            lay_if_it_fits(&fill, (board_piece){by_size[i], place});
        if ((place + 1) % places_a_poll == 0)
            status = budget_poll(scratch->budget, why);
    }

    board_export(board, fill.pieces, fill.count, &self->laid);
    self->covered = area_of_tiling(&self->problem.stock, self->laid);
    return status;
}
