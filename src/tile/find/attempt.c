/* What several methods do with their attempt. */
#include "tile/find/methods.h"

gw_status attempt_exhaust(const tile_attempt *self, const char *method, gw_reason *why) {
    return FAIL(why, GW_IMPOSSIBLE, GW_CODE_EXHAUSTED,
                "the areas agree, but a complete search by %s found no way to fit the pieces in the %" PRIu64
                " cells; change the region or the pieces",
                method, self->board->problem->free_count);
}

void attempt_add_tiling(tile_attempt *self, uint32_t its_width, tiling found, int32_t top, int32_t left) {
    const tile_board *board = self->board;
    assert(!board->transposed);

    for (const tile_piece *piece = found.pieces; piece < found.pieces + found.count; piece++) {
        int32_t row = top + (int32_t)(piece->cell / its_width);
        int32_t column = left + (int32_t)(piece->cell % its_width);
        self->pieces[self->count++] = (board_piece){board_form_of(board, piece->form), row * board->stride + column};
    }
}
