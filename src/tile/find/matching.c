/* A domino joins a dark cell of a chessboard to a light one, so a tiling is a matching. */
#include "grid/matching.h"
#include "tile/find/methods.h"

/* The cells of one colour that the matching could not serve, with all that they could be paired with, are a proof. */
static gw_status explain(const tile_board *board, const grid_matching *pairs, gw_reason *why) {
    grid_point at = board_point(board, pairs->queue[0]);
    reason_set(why, GW_IMPOSSIBLE, GW_CODE_MATCHING,
               "on a chessboard, %zu cells of one colour, from row %" PRIu32 ", column %" PRIu32
               " on, have only %zu neighbours between them, and each domino needs one; change the region there",
               pairs->crowded, at.row + 1, at.column + 1, pairs->crowded - 1);
    for (size_t i = 0; i < MIN(pairs->crowded, GW_REASON_CELLS); i++)
        board_blame(board, pairs->queue[i], why);
    return GW_IMPOSSIBLE;
}

gw_status tile_by_matching(tile_attempt *self, gw_reason *why) {
    const tile_board *board = self->board;
    grid_matching pairs = {.open = board->open, .size = board->size, .stride = board->stride};
    TRY(grid_match(&pairs, self->seed, self->scratch, why));
    if (!board->problem->partial && 2 * pairs.count < board->problem->free_count) {
        grid_matching_find_crowd(&pairs);
        return explain(board, &pairs, why);
    }
    if (pairs.count < board->kinds[0].least)
        return FAIL(why, GW_IMPOSSIBLE, GW_CODE_MATCHING,
                    "at most %zu dominoes fit in the region, not %" PRIu64 "; use fewer", pairs.count,
                    board->kinds[0].least);
    self->count = 0;
    for (int32_t place = 0; place < board->size && self->count < board->kinds[0].most; place++)
        if (board->open[place] && pairs.partner[place] > place)
            self->pieces[self->count++] =
                (board_piece){board->forms[0].offsets[1] != pairs.partner[place] - place, place};
    self->found = true;
    self->method = "matching";
    return GW_OK;
}
