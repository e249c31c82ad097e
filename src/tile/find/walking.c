#include "tile/find/walking.h"

#include "base/steering.h"
#include "tile/find/methods.h"

gw_status walk_search_open(walk_search *self, const tile_problem *problem, uint64_t seed, pool *scratch,
                           gw_reason *why) {
    TRY(board_build(&self->board, problem, true, scratch, why));
    TRY(walk_plan_make(&self->plan, walk_choose(&self->board, scratch->budget), &self->board, scratch, why));

    walk_options options = {.dead_end_bytes = walk_dead_end_bytes(scratch->budget, 1), .wants_any = true, .seed = seed};
    TRY(walker_open(&self->walk, &self->plan, options, scratch, why));
    walker_start(self->walk, NULL, 0);
    return GW_OK;
}

gw_status walk_search_export(const walk_search *self, pool *owner, tiling *found, gw_reason *why) {
    TRY_NEW(found->pieces, self->walk->depth, owner, why);
    board_export(&self->board, self->walk->pieces, self->walk->depth, found);
    return GW_OK;
}

gw_status tile_by_walking(tile_attempt *attempt, tile_turn *turn, gw_reason *why) {
    const tile_board *board = attempt->board;
    budget *limits = turn->memory->budget;
    walk_search *search = turn->state;
    if (!search) {
        TRY_NEW(search, 1, turn->memory, why);
        TRY(walk_search_open(search, board->problem, attempt->seed, turn->memory, why));
        turn->state = search;
    }

    walk_event event;
    TRY(walker_seek(search->walk, turn->work, limits, &event, why));
    if (event == WALK_PAUSED)
        return GW_OK;

    steer_note(limits, search->plan.method->name);
    if (event == WALK_DONE)
        return attempt_exhaust(attempt, search->plan.method->words, why);

    /* The board is cropped, so the problem's top left cell may lie above it and to its left. */
    tiling found;
    TRY(walk_search_export(search, turn->memory, &found, why));
    attempt->count = 0;
    attempt_add_tiling(attempt, board->problem->width, found, -(int32_t)board->top, -(int32_t)board->left);
    return attempt_succeed(attempt, search->plan.method->words);
}
