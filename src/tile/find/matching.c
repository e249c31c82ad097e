/* A domino joins a dark cell of a chessboard to a light one, so a tiling is a matching. */
#include "grid/matching.h"
#include "tile/find/methods.h"
#include "tile/traits.h"

/* The cells of one colour that the matching could not serve, with all that they could be paired with, are a proof. */
static gw_status explain_crowd(const tile_board *board, grid_matching *pairs, gw_reason *why) {
    grid_matching_find_crowd(pairs);

    grid_point at = board_point(board, pairs->queue[0]);
    reason_set(why, GW_IMPOSSIBLE, GW_CODE_MATCHING,
               "on a chessboard, %zu cells of one colour, from row %" PRIu32 ", column %" PRIu32
               " on, have only %zu neighbours between them, and each domino needs one; change the region there",
               pairs->crowd_size, at.row + 1, at.column + 1, pairs->crowd_size - 1);

    for (size_t i = 0; i < MIN(pairs->crowd_size, GW_REASON_CELLS); i++)
        board_add_to_reason(board, pairs->queue[i], why);
    return GW_IMPOSSIBLE;
}

/* The form of a domino whose second cell is this far from its first. */
static uint32_t domino_form(const tile_board *board, int32_t offset) {
    uint32_t form = board->forms[0].offsets[1] == offset ? 0 : 1;
    assert(board->forms[form].offsets[1] == offset);
    return form;
}

/* Lays a domino on each pair, in reading order, for as long as the stock lasts. */
static void lay_dominoes(tile_attempt *self, const grid_matching *pairs) {
    const tile_board *board = self->board;
    uint64_t most = board->kinds[0].most;

    self->count = 0;
    for (int32_t place = 0; place < board->size && self->count < most; place++) {
        bool starts_pair = board->open[place] && pairs->partner[place] > place;
        if (!starts_pair)
            continue;

        uint32_t form = domino_form(board, pairs->partner[place] - place);
        self->pieces[self->count++] = (board_piece){form, place};
    }
}

gw_status tile_by_matching(tile_attempt *attempt, tile_turn *turn, gw_reason *why) {
    const tile_board *board = attempt->board;
    assert(board_is_dominoes(board));

    grid_matching pairs = {.open = board->open, .size = board->size, .stride = board->stride};
    TRY(grid_match(&pairs, attempt->seed, turn->memory, why));

    bool covers_all = 2 * pairs.count == board->problem->free_count;
    if (!covers_all && !board->problem->partial)
        return explain_crowd(board, &pairs, why);

    uint64_t least = board->kinds[0].least;
    if (pairs.count < least)
        return FAIL(why, GW_IMPOSSIBLE, GW_CODE_MATCHING,
                    "at most %zu dominoes fit in the region, not %" PRIu64 "; use fewer", pairs.count, least);

    lay_dominoes(attempt, &pairs);
    attempt->is_most = true;
    return attempt_succeed(attempt, "matching");
}
