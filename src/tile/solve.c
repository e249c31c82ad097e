#include "tile/solve.h"

#include "tile/methods.h"
#include "tile/refusals.h"

/* With few pieces on the board, or few copies of each, every choice matters, and only a search will do. */
static bool has_room_for_greed(const tile_board *board) {
    uint64_t largest = 1;
    for (uint32_t k = 0; k < board->kind_count; k++)
        largest = MAX(largest, board->kinds[k].area);
    return board->problem->free_count / largest >= MAX(48, 4 * (uint64_t)board->kind_count);
}

static bool has_few_forms(const tile_board *board) {
    return board->form_count <= 16 && board->problem->stock.kind_count <= 3;
}

static bool is_plain_rectangle(const tile_board *board) {
    for (uint32_t k = 0; k < board->kind_count; k++)
        if (board->kinds[k].is_limited || board->kinds[k].least)
            return false;
    return has_few_forms(board) && !board->problem->partial &&
           board->problem->free_count == (uint64_t)board->height * (uint64_t)board->width;
}

/* It comes before the methods that ignore the seed, and that cannot refuse. */
static gw_status search_briefly(tile_attempt *self, gw_reason *why) {
    bool was_brief = self->is_brief;
    self->is_brief = true;
    gw_status status = tile_by_search(self, why);
    self->is_brief = was_brief;
    return status;
}

static bool always(const tile_board *board) {
    (void)board;
    return true;
}

static const struct {
    bool (*fits)(const tile_board *board);
    gw_status (*run)(tile_attempt *self, gw_reason *why);
} methods[] = {
    {board_is_dominoes, tile_by_matching},   {has_room_for_greed, tile_greedily}, {has_few_forms, search_briefly},
    {is_plain_rectangle, tile_by_repeating}, {has_few_forms, tile_by_scanning},   {always, tile_by_search},
};

static gw_status try_methods(tile_attempt *attempt, gw_reason *why) {
    pool *lasting = attempt->scratch;
    for (size_t i = 0; i < COUNT_OF(methods) && !attempt->found; i++) {
        pool scratch = {.budget = lasting->budget};
        attempt->scratch = &scratch;
        gw_status status = methods[i].fits(attempt->board) ? methods[i].run(attempt, why) : GW_OK;
        pool_free(&scratch);
        attempt->scratch = lasting;
        TRY(status);
    }
    return GW_OK;
}

static gw_status solve(const tile_problem *problem, tile_attempt attempt, pool *owner, tile_solution *solution,
                       gw_reason *why) {
    tile_board board;
    uint32_t smallest = UINT32_MAX;
    TRY(tile_refuse_area(problem, attempt.scratch, why));
    TRY(board_build(&board, problem, false, attempt.scratch, why));
    TRY(tile_refuse(&board, attempt.scratch, why));
    for (uint32_t k = 0; k < board.kind_count; k++)
        smallest = MIN(smallest, board.kinds[k].area);
    attempt.board = &board;
    TRY_NEW(attempt.pieces, (size_t)problem->free_count / smallest, attempt.scratch, why);
    TRY(try_methods(&attempt, why));
    if (!attempt.found)
        return GW_OK;
    TRY_NEW(solution->found.pieces, attempt.count, owner, why);
    board_export(&board, attempt.pieces, attempt.count, &solution->found);
    solution->method = attempt.method;
    return GW_OK;
}

gw_status tile_solve(const tile_problem *problem, uint64_t seed, bool is_brief, budget *limits, pool *owner,
                     tile_solution *solution, gw_reason *why) {
    pool scratch = {.budget = limits};
    *solution = (tile_solution){0};
    gw_status status =
        solve(problem, (tile_attempt){.seed = seed, .is_brief = is_brief, .scratch = &scratch}, owner, solution, why);
    pool_free(&scratch);
    return status;
}
