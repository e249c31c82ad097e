/* The best cover so far and a proven bound close in on each other, in ever longer rounds. In each:
 *
 * - The bound is tried as a tiling, with single squares in the gaps, so every refusal and search serves. If there is
 *   none, the bound comes down. So is the least area that would be an improvement.
 * - A sweep that keeps the most promising frontiers seeks a better cover. If it has to drop none, that is a proof.
 * - Windows of the cover are laid afresh. */
#include "tile/most/most.h"

#include "base/steering.h"
#include "tile/area_sums.h"
#include "tile/find/solve.h"
#include "tile/most/beam.h"
#include "tile/most/best.h"

enum { FIRST_ROUND_WORK = 1 << 20, ROUND_GROWTH = 2, RANDOM_STREAM = 3 };

/* A trial as a tiling has this part of a round, since it has several methods of its own. */
enum { TILING_DIVISOR = 8 };

typedef struct maximiser {
    best_cover best;
    uint64_t seed;
    pool *memory;

    tile_stock with_squares; /* the same kinds, and then a single square */
    area_sums sums;
    uint64_t bound;  /* on `best.covered` */
    uint64_t enough; /* with so many covered, the user's single squares fill all the rest */
    const char *method;

    bool can_sweep; /* until it runs out of memory */
} maximiser;

static uint64_t goal(const maximiser *self) {
    return MIN(self->bound, self->enough);
}

static bool is_settled(const maximiser *self) {
    return self->best.covered >= goal(self);
}

static uint64_t area_at_most(const maximiser *self, uint64_t area) {
    while (!area_sums_allow(&self->sums, area))
        area--;
    return area;
}

/* The bound is such an area, so this ends. */
static uint64_t area_at_least(const maximiser *self, uint64_t area) {
    assert(area <= self->bound);
    while (!area_sums_allow(&self->sums, area))
        area++;
    return area;
}

static void offer(maximiser *self, tiling found, const char *method) {
    uint64_t before = self->best.covered;
    if (found.pieces)
        best_cover_offer(&self->best, found);
    if (self->best.covered > before)
        self->method = method;
}

/* No piece spans two islands, so each has its own best area. */
static gw_status find_first_bound(maximiser *self, pool *scratch, gw_reason *why) {
    const tile_board *board = &self->best.board;
    const tile_problem *problem = board->problem;
    TRY(area_sums_find(&self->sums, &problem->stock, SUM_ALL_PIECES, problem->free_count, self->memory, why));

    int32_t *island;
    uint8_t *unseen;
    TRY_NEW(island, (size_t)problem->free_count + 1, scratch, why);
    TRY(board_copy_open(board, scratch, &unseen, why));

    uint64_t bound = 0;
    int32_t start = board_next_open(board, unseen, 0);
    while (start < board->size) {
        bound += area_at_most(self, board_take_island(board, unseen, start, island));
        start = board_next_open(board, unseen, start);
    }

    uint64_t stock_area = stock_most_area(&problem->stock);
    self->bound = area_at_most(self, MIN(bound, stock_area));
    return GW_OK;
}

/* A tiling in which the pieces cover from `area` up to the bound. If that leaves little of the stock over, most of each
 * kind is owed, which the refusals and the searches can use. */
static gw_status pose_tiling(const maximiser *self, uint64_t area, tile_problem *posed, pool *scratch, gw_reason *why) {
    *posed = self->best.problem;
    posed->partial = false;
    bool has_gaps = area < posed->free_count;
    TRY(stock_copy(&posed->stock, has_gaps ? &self->with_squares : &self->best.problem.stock, scratch, why));

    uint32_t kind_count = self->best.problem.stock.kind_count;
    tile_kind *kinds = posed->stock.kinds;
    uint64_t stock_area = 0;
    for (uint32_t k = 0; k < kind_count; k++)
        stock_area += MIN(kinds[k].most, self->bound / kinds[k].area) * kinds[k].area;

    for (uint32_t k = 0; k < kind_count; k++) {
        uint64_t usable = MIN(kinds[k].most, self->bound / kinds[k].area);
        uint64_t may_be_left = (stock_area - MIN(area, stock_area)) / kinds[k].area;
        kinds[k].least = usable - MIN(usable, may_be_left);
        if (kinds[k].least > 0)
            kinds[k].most = usable;
    }

    if (has_gaps) {
        kinds[kind_count].least = posed->free_count - self->bound;
        kinds[kind_count].most = posed->free_count - area;
    }
    return GW_OK;
}

/* Can at least this area be covered? `*is_decided` is false if the work ran out. */
static gw_status try_as_tiling(maximiser *self, uint64_t area, uint64_t work, pool *scratch, bool *is_decided,
                               gw_reason *why) {
    tile_problem posed;
    searched_tiling searched = {0};
    TRY(pose_tiling(self, area, &posed, scratch, why));
    gw_status status = tile_search(&posed, (tile_search_options){self->seed, work}, scratch, &searched, why);

    *is_decided = status == GW_IMPOSSIBLE || searched.found.pieces;
    if (status == GW_IMPOSSIBLE)
        self->bound = area_at_most(self, area - 1);
    if (*is_decided)
        steer_note(scratch->budget, "most-as-tiling");
    offer(self, searched.found, searched.method);

    pool_free(scratch);
    if (status != GW_OK && status != GW_IMPOSSIBLE && !reason_is_memory_limit(status, why))
        return status;
    return budget_poll(scratch->budget, why);
}

static gw_status try_tilings(maximiser *self, uint64_t work, pool *scratch, gw_reason *why) {
    for (bool is_decided = true; is_decided && !is_settled(self);)
        TRY(try_as_tiling(self, area_at_least(self, goal(self)), work, scratch, &is_decided, why));

    for (bool is_decided = true; is_decided && !is_settled(self);) {
        uint64_t next_area = area_at_least(self, self->best.covered + 1);
        if (next_area >= goal(self))
            break;
        TRY(try_as_tiling(self, next_area, work, scratch, &is_decided, why));
    }
    return GW_OK;
}

static gw_status try_sweep(maximiser *self, uint64_t work, pool *scratch, gw_reason *why) {
    best_cover *best = &self->best;
    beam_options options = {
        .width = (size_t)MIN(work / beam_work_a_frontier(&best->board), INT32_MAX),
        .most_gaps = best->problem.free_count - area_at_least(self, best->covered + 1),
        .seed = rng_next(&best->random),
    };
    if (options.width == 0)
        return GW_OK;

    beam_result result = {0};
    gw_status status = beam_sweep(&best->board, options, scratch, &result, why);
    offer(self, result.found, "a sweep of the best frontiers");
    pool_free(scratch);

    if (status == GW_OK && result.is_complete) {
        self->bound = best->covered;
        steer_note(scratch->budget, "most-by-sweep");
    }
    self->can_sweep = !reason_is_memory_limit(status, why);
    return self->can_sweep ? status : GW_OK;
}

static gw_status try_windows(maximiser *self, uint64_t work, pool *scratch, gw_reason *why) {
    uint64_t before = self->best.covered;
    gw_status status = best_cover_rework_windows(&self->best, work, goal(self), scratch, why);
    pool_free(scratch);

    if (self->best.covered > before) {
        self->method = "laying windows afresh";
        steer_note(scratch->budget, "most-by-windows");
    }
    return status;
}

/* Where cells may stay uncovered, a search lays pieces for as long as they fit snugly; and a matching, the most. */
static gw_status try_partial_tiling(maximiser *self, pool *scratch, gw_reason *why) {
    searched_tiling searched;
    tile_search_options options = {self->seed, FIRST_ROUND_WORK};
    TRY(tile_search(&self->best.problem, options, scratch, &searched, why));

    offer(self, searched.found, searched.method);
    if (searched.is_most)
        self->bound = self->best.covered;
    pool_free(scratch);
    return GW_OK;
}

static gw_status close_in(maximiser *self, pool *scratch, gw_reason *why) {
    budget *limits = scratch->budget;
    TRY(best_cover_start(&self->best, scratch, why));
    pool_free(scratch);
    if (!is_settled(self) && steer_into(limits, "most-by-laying", true))
        TRY(try_partial_tiling(self, scratch, why));

    bool tries_tilings = steer_to(limits, "most-as-tiling", true);
    bool tries_windows = steer_to(limits, "most-by-windows", true);
    self->can_sweep = steer_to(limits, "most-by-sweep", true);

    for (uint64_t work = FIRST_ROUND_WORK; !is_settled(self); work = MIN(work * ROUND_GROWTH, INT64_MAX / 2)) {
        if (tries_tilings)
            TRY(try_tilings(self, work / TILING_DIVISOR, scratch, why));
        if (self->can_sweep && !is_settled(self))
            TRY(try_sweep(self, work, scratch, why));
        if (tries_windows && !is_settled(self))
            TRY(try_windows(self, work, scratch, why));
    }
    return GW_OK;
}

/* The kinds that are larger than a single square and that the region has the area for. */
static gw_status add_larger_kinds(tile_stock *stock, const tile_problem *given, pool *owner, gw_reason *why) {
    *stock = (tile_stock){.flips = given->stock.flips, .rotates = given->stock.rotates};
    for (const tile_kind *kind = given->stock.kinds; kind < given->stock.kinds + given->stock.kind_count; kind++) {
        uint64_t most = MIN(kind->most, given->free_count / kind->area);
        if (kind->area > 1)
            TRY(stock_add(stock, kind->name, &given->stock.forms[kind->first_form].shape, 0, most, owner, why));
    }
    return GW_OK;
}

static uint64_t single_squares_in(const tile_problem *given) {
    uint32_t form = stock_find_form(&given->stock, &shape_single_square);
    if (form == STOCK_NO_FORM)
        return 0;
    return MIN(given->stock.kinds[given->stock.forms[form].kind].most, given->free_count);
}

static gw_status maximise(maximiser *self, const tile_problem *given, gw_reason *why) {
    best_cover *best = &self->best;
    best->problem = *given;
    TRY(add_larger_kinds(&best->problem.stock, given, self->memory, why));
    TRY_NEW(best->laid.pieces, (size_t)given->free_count, self->memory, why);
    if (best->problem.stock.kind_count == 0)
        return GW_OK;

    TRY(add_larger_kinds(&self->with_squares, given, self->memory, why));
    TRY(stock_add(&self->with_squares, "gap", &shape_single_square, 0, 1, self->memory, why));
    TRY(board_build(&best->board, &best->problem, true, self->memory, why));

    pool *scratch;
    TRY_CHILD(scratch, self->memory, why);
    TRY(find_first_bound(self, scratch, why));
    pool_free(scratch);

    gw_status status = close_in(self, scratch, why);
    pool_free(scratch);
    return status == GW_UNDECIDED ? GW_OK : status;
}

/* Puts the best cover in terms of the user's stock, and fills gaps with its single squares. */
static gw_status finish_cover(maximiser *self, const tile_problem *given, pool *scratch, gw_reason *why) {
    const tile_stock *own_stock = &self->best.problem.stock;
    uint32_t *given_form;
    TRY_NEW(given_form, own_stock->form_count, scratch, why);
    for (uint32_t f = 0; f < own_stock->form_count; f++)
        given_form[f] = stock_find_form(&given->stock, &own_stock->forms[f].shape);

    bool *is_covered;
    tiling *laid = &self->best.laid;
    TRY_NEW(is_covered, tile_map_size(given), scratch, why);
    for (tile_piece *piece = laid->pieces; piece < laid->pieces + laid->count; piece++) {
        piece->form = given_form[piece->form];
        for (uint32_t i = 0; i < given->stock.forms[piece->form].shape.area; i++)
            is_covered[tile_piece_cell(given, *piece, i)] = true;
    }

    uint32_t square = stock_find_form(&given->stock, &shape_single_square);
    uint64_t squares_left = single_squares_in(given);
    for (uint32_t cell = 0; cell < tile_map_size(given) && squares_left > 0; cell++) {
        if (given->map[cell] == TILE_FREE && !is_covered[cell]) {
            laid->pieces[laid->count++] = (tile_piece){square, cell};
            squares_left--;
        }
    }
    return GW_OK;
}

static gw_status cover_most(maximiser *self, const tile_problem *problem, pool *owner, tile_answer *answer,
                            coverage *reached, gw_reason *why) {
    uint64_t squares = single_squares_in(problem);
    self->enough = problem->free_count - squares;
    TRY(maximise(self, problem, why));
    TRY(finish_cover(self, problem, owner, why));

    TRY(tile_answer_open(answer, problem, owner, why));
    answer->method = self->method;
    TRY(tile_answer_set(answer, self->best.laid, why));

    reached->covered = area_of_tiling(&problem->stock, answer->found);
    reached->bound = MIN(self->bound + squares, problem->free_count);
    assert(reached->covered <= reached->bound);
    return GW_OK;
}

gw_status tile_cover_most(tile_problem *problem, uint64_t seed, budget *limits, pool *owner, tile_answer *answer,
                          coverage *reached, gw_reason *why) {
    assert(problem->partial && stock_least_area(&problem->stock) == 0);
    TRY(tile_problem_draw(problem, owner, why));

    pool scratch = {.budget = limits};
    maximiser self = {.seed = seed, .memory = &scratch, .method = "laying each piece where it first fits"};
    self.best.random = rng_from(seed, RANDOM_STREAM);
    budget_report(limits, "improving", -1);

    gw_status status = cover_most(&self, problem, owner, answer, reached, why);
    pool_free(&scratch);
    return status;
}
