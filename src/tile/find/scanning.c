/* Rigid pieces that are reused, such as bricks or the Y-pentomino, defeat greedy laying and restarts alike. They yield
 * to the plain walk in reading order, with its memory of dead ends; or, on a rectangle, to a small block that is tiled
 * in that way and then repeated. */
#include "tile/count/walker.h"
#include "tile/find/methods.h"
#include "tile/refusals.h"

enum {
    MOST_BLOCK_AREA = 256,
    STEPS_A_BLOCK = 1 << 18,
    STEPS_A_REGION = 1 << 24, /* and one more for each of its cells */
    STEPS_A_POLL = 1 << 14,
    MOST_DEAD_END_BYTES = 32 << 20,
};

/* Seeks the first tiling in reading order. `found` has no array if there is none, or if the steps ran out. */
static gw_status walk(const tile_problem *problem, uint64_t steps, pool *scratch, tiling *found, gw_reason *why) {
    *found = (tiling){0};

    tile_board board;
    sieve fits;
    TRY(board_build(&board, problem, true, scratch, why));
    TRY(sieve_build(&fits, &board, scratch, why));

    uint64_t spare_bytes = budget_bytes_left(scratch->budget) / 2;
    walker search;
    TRY(walker_open(&search, &fits, (size_t)MIN(MOST_DEAD_END_BYTES, spare_bytes), scratch, why));
    walker_start(&search, NULL, 0, SIZE_MAX);

    walk_event event = WALK_PAUSED;
    for (uint64_t polls_left = steps / STEPS_A_POLL; polls_left > 0 && event == WALK_PAUSED; polls_left--) {
        uint64_t steps_left = STEPS_A_POLL;
        event = walker_next(&search, &steps_left);
        TRY(budget_poll(scratch->budget, why));
    }
    if (event != WALK_TILING)
        return GW_OK;

    TRY_NEW(found->pieces, search.depth, scratch, why);
    board_export(&board, search.pieces, search.depth, found);
    return GW_OK;
}

/* The board's index for one of the stock's forms, which must be small enough for the board to have it. */
static uint32_t form_on_board(const tile_board *board, uint32_t source) {
    uint32_t form = 0;
    while (board->forms[form].source != source) {
        form++;
        assert(form < board->form_count);
    }
    return form;
}

/* Adds a tiling of `from`, with that problem's top left cell at this row and column of the board. */
static void copy_tiling(tile_attempt *self, const tile_problem *from, tiling found, int32_t top, int32_t left) {
    const tile_board *board = self->board;
    assert(!board->transposed);

    for (size_t i = 0; i < found.count; i++) {
        tile_piece piece = found.pieces[i];
        int32_t row = top + (int32_t)(piece.cell / from->width);
        int32_t column = left + (int32_t)(piece.cell % from->width);
        self->pieces[self->count++] = (board_piece){form_on_board(board, piece.form), row * board->stride + column};
    }
}

/* If a block of this size can be tiled, fills the board with copies of it. */
static gw_status try_block(tile_attempt *self, uint32_t height, uint32_t width, pool *scratch, gw_reason *why) {
    const tile_board *board = self->board;
    tile_problem block = {
        .height = height,
        .width = width,
        .free_count = (uint64_t)height * width,
        .stock = board->problem->stock,
    };

    gw_status status = tile_refuse_area(&block, scratch, why);
    if (status == GW_IMPOSSIBLE)
        return GW_OK;
    TRY(status);

    tiling found;
    TRY(tile_problem_draw(&block, scratch, why));
    TRY(walk(&block, STEPS_A_BLOCK, scratch, &found, why));
    if (!found.pieces)
        return GW_OK;

    self->count = 0;
    for (int32_t top = 0; top < board->height; top += (int32_t)height)
        for (int32_t left = 0; left < board->width; left += (int32_t)width)
            copy_tiling(self, &block, found, top, left);

    self->found = true;
    self->method = "repeating a block";
    return GW_OK;
}

/* Tries each block whose sides divide the rectangle's, the smallest first. */
gw_status tile_by_repeating(tile_attempt *self, gw_reason *why) {
    uint32_t height = (uint32_t)self->board->height;
    uint32_t width = (uint32_t)self->board->width;

    for (uint32_t area = 1; area <= MOST_BLOCK_AREA; area++) {
        for (uint32_t rows = 1; rows <= area; rows++) {
            if (area % rows != 0)
                continue;
            uint32_t columns = area / rows;
            if (height % rows != 0 || width % columns != 0)
                continue;

            pool scratch = {.budget = self->scratch->budget};
            gw_status status = try_block(self, rows, columns, &scratch, why);
            pool_free(&scratch);
            if (status != GW_OK || self->found)
                return status;
        }
    }
    return GW_OK;
}

gw_status tile_by_scanning(tile_attempt *self, gw_reason *why) {
    const tile_board *board = self->board;
    const tile_problem *problem = board->problem;

    tiling found;
    TRY(walk(problem, STEPS_A_REGION + problem->free_count, self->scratch, &found, why));
    if (!found.pieces)
        return GW_OK;

    /* The board is cropped, so the problem's top left cell may lie above it and to its left. */
    self->count = 0;
    copy_tiling(self, problem, found, -(int32_t)board->top, -(int32_t)board->left);

    self->found = true;
    self->method = "backtracking in reading order";
    return GW_OK;
}
