/* Constructions come first, as they need neither a map nor a board. Then come the refusals, and then the searches.
 *
 * Nobody can tell beforehand which search a job will yield to, so those that suit it take turns, in ever longer rounds.
 * Each has a share of every round, which is large where it is usually the best. */
#include "tile/find/solve.h"

#include "base/steering.h"
#include "tile/find/methods.h"
#include "tile/find/shares.h"
#include "tile/find/trominoes.h"
#include "tile/refusals.h"
#include "tile/traits.h"

/* The work of a whole share in the first round. Each round is longer by this part. */
enum { FIRST_ROUND_WORK = 1 << 19, ROUND_GROWTH_DIVISOR = 4 };

/* A row has either `construct` or `search`. */
typedef struct tile_method {
    /* It sees for itself whether the problem is one of its own, and leaves `answer` alone if not. */
    gw_status (*construct)(const tile_problem *problem, uint64_t seed, const budget *limits, pool *owner,
                           tile_answer *answer, gw_reason *why);

    const char *name; /* by which tests steer to it */
    tile_search_turn *search;
    bool (*is_sound)(const tile_board *board); /* would its answer be right? NULL if always */
    method_share (*share)(const job_traits *job);
} tile_method;

static const tile_method methods[] = {
    {.construct = trominoes_construct},
    {.name = "matching", .search = tile_by_matching, .is_sound = board_is_dominoes, .share = share_of_matching},
    {.name = "packing", .search = tile_by_packing, .is_sound = packing_is_sound, .share = share_of_packing},
    {.name = "greedy", .search = tile_by_greedy, .share = share_of_greedy},
    {.name = "backtracking", .search = tile_by_backtracking, .share = share_of_backtracking},
    {.name = "walking", .search = tile_by_walking, .share = share_of_walking},
    {.name = "joining", .search = tile_by_joining, .is_sound = joining_is_sound, .share = share_of_joining},
    {.name = "tile-clauses", .search = tile_by_clauses, .share = share_of_clauses},
};

typedef struct scheduled_search {
    const tile_method *method;
    unsigned parts; /* of WHOLE_SHARE */
    tile_turn turn; /* until its turn comes, `work` is what it has earned */
} scheduled_search;

typedef struct schedule {
    tile_attempt attempt;
    budget *limits;
    scheduled_search searches[COUNT_OF(methods)];
    size_t count, still_trying;
    bool ran_out_of_memory;
} schedule;

static gw_status choose_searches(schedule *self, uint64_t most_work, pool *scratch, gw_reason *why) {
    const tile_board *board = self->attempt.board;
    job_traits job = job_traits_of(board);

    for (const tile_method *method = methods; method < methods + COUNT_OF(methods); method++) {
        if (!method->search || (method->is_sound && !method->is_sound(board)))
            continue;

        method_share share = method->share(&job);
        if (!steer_to(self->limits, method->name, share.parts > 0))
            continue;

        scheduled_search *chosen = &self->searches[self->count++];
        *chosen = (scheduled_search){.method = method, .parts = share.parts > 0 ? share.parts : WHOLE_SHARE};
        chosen->turn = (tile_turn){.most_work = most_work, .least_work = share.first_work};
        TRY_CHILD(chosen->turn.memory, scratch, why);
    }

    self->still_trying = self->count;
    return GW_OK;
}

static void end_search(schedule *self, tile_turn *turn) {
    if (turn->release)
        turn->release(turn->state);
    pool_free(turn->memory);

    *turn = (tile_turn){.is_over = true};
    self->still_trying--;
}

static gw_status give_turn(schedule *self, scheduled_search *next, gw_reason *why) {
    tile_turn *turn = &next->turn;
    turn->least_work = 0;
    gw_status status = next->method->search(&self->attempt, turn, why);
    turn->work = 0;
    if (self->attempt.found || status == GW_IMPOSSIBLE)
        steer_note(self->limits, next->method->name);

    /* Another may need less memory. */
    bool lacks_memory = reason_is_memory_limit(status, why);
    self->ran_out_of_memory |= lacks_memory;
    if (lacks_memory || turn->is_over)
        end_search(self, turn);
    return lacks_memory ? GW_OK : status;
}

static gw_status take_turns(schedule *self, uint64_t most_work, gw_reason *why) {
    uint64_t round_work = FIRST_ROUND_WORK;
    for (uint64_t done = 0; done < most_work && self->still_trying > 0; done += round_work) {
        round_work = MIN(FIRST_ROUND_WORK + done / ROUND_GROWTH_DIVISOR, most_work - done);

        for (scheduled_search *next = self->searches; next < self->searches + self->count; next++) {
            next->turn.work += round_work / WHOLE_SHARE * next->parts;
            if (!next->turn.is_over && next->turn.work >= next->turn.least_work)
                TRY(give_turn(self, next, why));
            if (self->attempt.found)
                return GW_OK;
        }
    }

    if (self->still_trying == 0 && self->ran_out_of_memory)
        return budget_memory_failure(self->limits, why);
    return GW_OK;
}

static gw_status search_on_board(const tile_problem *problem, tile_search_options options, pool *scratch, pool *owner,
                                 searched_tiling *searched, gw_reason *why) {
    tile_board board;
    TRY(tile_refuse_area(problem, scratch, why));
    TRY(board_build(&board, problem, false, scratch, why));
    TRY(tile_refuse(&board, scratch, why));

    schedule self = {.attempt = {.board = &board, .seed = options.seed}, .limits = scratch->budget};
    uint64_t most_work = options.most_work ? options.most_work : INT64_MAX;
    TRY_NEW(self.attempt.pieces, board_most_pieces(&board), scratch, why);
    TRY(choose_searches(&self, most_work, scratch, why));

    gw_status status = take_turns(&self, most_work, why);
    for (scheduled_search *one = self.searches; one < self.searches + self.count; one++)
        if (!one->turn.is_over)
            end_search(&self, &one->turn);
    if (status != GW_OK || !self.attempt.found)
        return status;

    TRY_NEW(searched->found.pieces, self.attempt.count, owner, why);
    board_export(&board, self.attempt.pieces, self.attempt.count, &searched->found);
    searched->method = self.attempt.method;
    searched->is_most = self.attempt.is_most;
    return GW_OK;
}

static gw_status search_within(const tile_problem *problem, tile_search_options options, budget *limits, pool *owner,
                               searched_tiling *searched, gw_reason *why) {
    *searched = (searched_tiling){0};
    pool scratch = {.budget = limits};
    gw_status status = search_on_board(problem, options, &scratch, owner, searched, why);
    pool_free(&scratch);
    return status;
}

/* Many different pieces take a while to pack, and usually do. A few pack at once, or hardly at all. */
uint64_t tile_brief_work(const tile_stock *stock) {
    enum { WORK_A_KIND = 1 << 19, MOST_KINDS_COUNTED = 64 };
    return (uint64_t)WORK_A_KIND * MIN(stock->kind_count, MOST_KINDS_COUNTED);
}

gw_status tile_search(const tile_problem *problem, tile_search_options options, pool *owner, searched_tiling *searched,
                      gw_reason *why) {
    return search_within(problem, options, owner->budget, owner, searched, why);
}

gw_status tile_solve(tile_problem *problem, tile_search_options options, budget *limits, pool *owner,
                     tile_answer *answer, gw_reason *why) {
    *answer = (tile_answer){0};
    for (size_t i = 0; i < COUNT_OF(methods) && methods[i].construct; i++) {
        TRY(methods[i].construct(problem, options.seed, limits, owner, answer, why));
        if (tile_answer_exists(answer))
            return GW_OK;
    }

    searched_tiling searched;
    TRY(tile_problem_draw(problem, owner, why));
    TRY(search_within(problem, options, limits, owner, &searched, why));
    if (!searched.found.pieces)
        return FAIL(why, GW_UNDECIDED, GW_CODE_TIME_LIMIT, "a brief search found no tiling; allow more time");

    TRY(tile_answer_open(answer, problem, owner, why));
    answer->method = searched.method;
    return tile_answer_set(answer, searched.found, why);
}
