#include "tile/find/solve.h"

#include "base/steering.h"
#include "tile/find/methods.h"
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
    return !board->problem->partial && board->problem->free_count == (uint64_t)board->height * (uint64_t)board->width;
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

typedef struct tile_method {
    const char *name;
    bool (*is_sound)(const tile_board *board); /* would its answer be right? */
    bool (*pays)(const tile_board *board);
    gw_status (*run)(tile_attempt *self, gw_reason *why);
} tile_method;

static const tile_method methods[] = {
    {"matching", board_is_dominoes, always, tile_by_matching},
    {"greedy", always, has_room_for_greed, tile_greedily},
    {"brief-search", always, has_few_forms, search_briefly},
    {"repeating", is_plain_rectangle, has_few_forms, tile_by_repeating},
    {"scanning", always, has_few_forms, tile_by_scanning},
    {"search", always, always, tile_by_search},
};

static gw_status try_method(const tile_method *method, tile_attempt *attempt, gw_reason *why) {
    pool *lasting = attempt->scratch;
    budget *limits = lasting->budget;
    if (!method->is_sound(attempt->board) || !steer_to(limits, method->name, method->pays(attempt->board)))
        return GW_OK;

    pool scratch = {.budget = limits};
    attempt->scratch = &scratch;
    gw_status status = method->run(attempt, why);
    attempt->scratch = lasting;
    pool_free(&scratch);

    if (attempt->found || status == GW_IMPOSSIBLE)
        steer_note(limits, method->name);
    return status;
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
    for (size_t i = 0; i < COUNT_OF(methods) && !attempt.found; i++)
        TRY(try_method(&methods[i], &attempt, why));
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
