/* Rigid pieces that are reused, such as bricks or the Y-pentomino, defeat greed and restarts alike. They yield to the
 * plain walk in reading order, with its memory of dead ends; or, on a rectangle, to a small block that is repeated. */
#include "tile/count/walker.h"
#include "tile/find/methods.h"
#include "tile/refusals.h"

enum {
    MOST_BLOCK_AREA = 256,
    BLOCK_STEPS = 1 << 18,
    WHOLE_STEPS = 1 << 24,
    STEPS_A_POLL = 1 << 14,
    DEAD_END_BYTES = 32 << 20
};

/* `found` has no array if there is no tiling, or if the steps ran out. */
static gw_status walk(const tile_problem *problem, uint64_t steps, pool *scratch, tiling *found, gw_reason *why) {
    tile_board board;
    sieve fits;
    walker self;
    walk_event event = WALK_PAUSED;
    *found = (tiling){0};
    TRY(board_build(&board, problem, true, scratch, why));
    TRY(sieve_build(&fits, &board, scratch, why));
    TRY(walker_open(&self, &fits, (size_t)MIN(DEAD_END_BYTES, budget_bytes_left(scratch->budget) / 2), scratch, why));
    walker_start(&self, NULL, 0, SIZE_MAX);
    for (uint64_t polls = steps / STEPS_A_POLL; polls && event == WALK_PAUSED; polls--) {
        event = walker_next(&self, &(uint64_t){STEPS_A_POLL});
        TRY(budget_poll(scratch->budget, why));
    }
    if (event != WALK_TILING)
        return GW_OK;
    TRY_NEW(found->pieces, self.depth, scratch, why);
    board_export(&board, self.pieces, self.depth, found);
    return GW_OK;
}

/* Adds a tiling of `from`, with that problem's top left cell at this row and column of the board. */
static void take(tile_attempt *self, const tile_problem *from, tiling found, int32_t top, int32_t left) {
    for (size_t i = 0; i < found.count; i++) {
        int32_t row = (int32_t)(found.pieces[i].cell / from->width),
                column = (int32_t)(found.pieces[i].cell % from->width);
        board_piece piece = {0, (top + row) * self->board->stride + left + column};
        while (self->board->forms[piece.form].source != found.pieces[i].form)
            piece.form++;
        self->pieces[self->count++] = piece;
    }
    self->found = true;
}

static gw_status try_block(tile_attempt *self, uint32_t height, uint32_t width, pool *scratch, gw_reason *why) {
    tile_problem block = {
        .height = height, .width = width, .free_count = (uint64_t)height * width, .stock = self->board->problem->stock};
    tiling found;
    gw_status status = tile_refuse_area(&block, scratch, why);
    if (status != GW_OK)
        return status == GW_IMPOSSIBLE ? GW_OK : status;
    TRY(tile_problem_draw(&block, scratch, why));
    TRY(walk(&block, BLOCK_STEPS, scratch, &found, why));
    self->count = 0;
    for (int32_t top = 0; top < self->board->height && found.pieces; top += (int32_t)height)
        for (int32_t left = 0; left < self->board->width; left += (int32_t)width)
            take(self, &block, found, top, left);
    return GW_OK;
}

gw_status tile_by_repeating(tile_attempt *self, gw_reason *why) {
    uint32_t height = (uint32_t)self->board->height, width = (uint32_t)self->board->width;
    self->method = "repeating a block";
    for (uint32_t area = 1; area <= MOST_BLOCK_AREA; area++)
        for (uint32_t rows = 1; rows <= area && !self->found; rows++) {
            if (area % rows || height % rows || width % (area / rows))
                continue;
            pool scratch = {.budget = self->scratch->budget};
            gw_status status = try_block(self, rows, area / rows, &scratch, why);
            pool_free(&scratch);
            TRY(status);
        }
    return GW_OK;
}

gw_status tile_by_scanning(tile_attempt *self, gw_reason *why) {
    const tile_board *board = self->board;
    tiling found;
    TRY(walk(board->problem, WHOLE_STEPS + board->problem->free_count, self->scratch, &found, why));
    self->count = 0;
    self->method = "backtracking in reading order";
    if (found.pieces)
        take(self, board->problem, found, -(int32_t)board->top, -(int32_t)board->left);
    return GW_OK;
}
