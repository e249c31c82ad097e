/* `tile`: which question is asked, and answering it. */
#include "base/number.h"
#include "base/steering.h"
#include "format/tile/dlx.h"
#include "job/tile/state.h"
#include "tile/find/solve.h"

/* Up to this size, a seed gets a tiling that looks random, and not merely another regular one. */
enum { MOST_SCRAMBLED_CELLS = 1 << 22 };

static gw_status construct(gw_result *result, tile_state *self, uint64_t seed, gw_reason *why) {
    lshapes_input board = self->rectangle;
    self->outcome = TILE_STREAMED;
    if (!seed && board.has_hole && board.height == board.width && !(board.width & (board.width - 1))) {
        TRY_NEW(self->quarters, 1, &result->memory, why);
        quartering_start(self->quarters, board.width, self->hole);
    } else {
        TRY_NEW(self->stretched, 1, &result->memory, why);
        TRY(stretching_start(self->stretched, board.height, board.width, board.has_hole ? &self->hole : NULL, seed,
                             why));
    }
    note(&result->summary, "Tiled %" PRIu32 " x %" PRIu32 " with %" PRIu64 " L-trominoes, by construction.",
         board.height, board.width, self->problem.free_count / 3);
    return GW_OK;
}

/* A restriction is blamed only if lifting it really gives a tiling. */
static gw_status blame_restrictions(gw_result *result, const tile_state *self, gw_reason *why) {
    const tile_stock *stock = &self->problem.stock;
    for (int lifted = 1; lifted <= 3; lifted++) {
        bool flips = lifted & 1, rotates = lifted & 2;
        if ((flips && stock->flips) || (rotates && stock->rotates))
            continue;
        pool scratch = {0};
        tile_problem freer = self->problem;
        tile_solution solution = {0};
        gw_reason other;
        freer.stock = (tile_stock){.flips = stock->flips || flips, .rotates = stock->rotates || rotates};
        gw_status status = pieces_read(option_text(&result->job->options, OPTION_PIECES, 0), &self->drawn, &scratch,
                                       &freer.stock, &other);
        if (status == GW_OK)
            status = tile_solve(&freer, 0, true, &result->budget, &scratch, &solution, &other);
        pool_free(&scratch);
        if (status == GW_NO_MEMORY || status == GW_CANCELLED)
            return (*why = other).status;
        if (status == GW_OK && solution.method) {
            reason_append(why, "; the cause is %s%s%s, without which there is a tiling%s", flips ? "--no-flip" : "",
                          flips && rotates ? " with " : "", rotates ? "--no-rotate" : "",
                          freer.stock.kind_count < stock->kind_count ? " (it makes a piece's two hands two pieces)"
                                                                     : "");
            break;
        }
    }
    return GW_IMPOSSIBLE;
}

static gw_status search(gw_result *result, tile_state *self, tile_solution *solution, gw_reason *why) {
    TRY(tile_problem_draw(&self->problem, &result->memory, why));
    gw_status status = tile_solve(&self->problem, option_number(&result->job->options, OPTION_SEED), false,
                                  &result->budget, &result->memory, solution, why);
    return status == GW_IMPOSSIBLE ? blame_restrictions(result, self, why) : status;
}

static gw_status decide_rectangle(const tile_state *self, gw_reason *why) {
    lshapes_input board = self->rectangle;
    return board.width ? stretching_decide(board.height, board.width, board.has_hole ? &self->hole : NULL, why) : GW_OK;
}

static gw_status find_one(gw_result *result, tile_state *self, gw_reason *why) {
    const tile_problem *problem = &self->problem;
    uint64_t seed = option_number(&result->job->options, OPTION_SEED);
    bool is_thin = MIN(problem->height, problem->width) < 8 && problem->free_count > 400; /* greed needs room */
    tile_solution solution;
    TRY(decide_rectangle(self, why));
    bool is_regular = !seed || is_thin || problem->free_count > MOST_SCRAMBLED_CELLS;
    if (self->rectangle.width && steer_into(&result->budget, "construction", is_regular)) {
        TRY(construct(result, self, seed, why));
    } else {
        TRY(search(result, self, &solution, why));
        TRY(tile_answer_open(&self->answer, problem, &result->memory, why));
        TRY(tile_answer_set(&self->answer, solution.found, why));
        self->outcome = TILE_HELD;
        uint64_t uncovered = problem->free_count;
        for (uint32_t k = 0; k < problem->stock.kind_count; k++)
            uncovered -= self->answer.uses[k] * problem->stock.kinds[k].area;
        note(&result->summary, "Covered %" PRIu64 " of %" PRIu64 " cells with %zu piece%s, by %s; checked.",
             problem->free_count - uncovered, problem->free_count, solution.found.count, PLURAL(solution.found.count),
             solution.method);
    }
    if (result->contest.bytes)
        note(&result->summary, "There are many right answers; --check FILE judges any of them.");
    return GW_OK;
}

static gw_status count(gw_result *result, tile_state *self, gw_reason *why) {
    census_total total;
    gw_status status = decide_rectangle(self, why);
    if (status == GW_OK)
        status = tile_problem_draw(&self->problem, &result->memory, why);
    if (status == GW_OK)
        status = tile_count(&self->problem, self->census, &result->budget, &result->memory, &total, why);
    if (status != GW_OK && status != GW_IMPOSSIBLE)
        return status;
    self->outcome = TILE_COUNTED;
    self->count = status == GW_OK ? total.digits : "0";
    if (status == GW_OK)
        note(&result->summary, "Counted the tilings of %" PRIu64 " cells, by %s.", self->problem.free_count,
             total.method);
    else
        note(&result->summary, "There is no tiling: %s.", why->message);
    if (status == GW_OK && self->census.distinct)
        note(&result->summary, "The region and the stock share %u symmetr%s, the identity included.", total.symmetries,
             total.symmetries == 1 ? "y" : "ies");
    return GW_OK;
}

/* The list is made as it is written. One tiling is sought now, so that a list with none has its reason. */
static gw_status start_list(gw_result *result, tile_state *self, gw_reason *why) {
    tile_solution solution;
    TRY(decide_rectangle(self, why));
    TRY(search(result, self, &solution, why));
    TRY(tile_answer_open(&self->answer, &self->problem, &result->memory, why));
    self->outcome = TILE_LISTED;
    self->limit = option_number(&result->job->options, OPTION_LIMIT);
    note(&result->summary, "Listing the tilings of %" PRIu64 " cells, by backtracking; each is checked.",
         self->problem.free_count);
    return GW_OK;
}

gw_status tile_refuse_format(tile_outcome outcome, gw_format format, gw_reason *why) {
    if ((outcome == TILE_EXPORTED || outcome == TILE_CATALOGUE) && format != GW_TEXT)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION,
                    "--export and --list-pieces give text only; drop the other format");
    if (outcome == TILE_COUNTED && format_is_picture(format))
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "a count has no picture; write it as text, CSV or JSON");
    return GW_OK;
}

static gw_status refuse_expected_formats(const gw_job *job, tile_outcome outcome, gw_reason *why) {
    for (gw_format format = GW_TEXT; format <= GW_PNG; format++)
        if (job->expected_formats >> format & 1)
            TRY(tile_refuse_format(outcome, format, why));
    return GW_OK;
}

static gw_status export(gw_result *result, tile_state *self, gw_reason *why) {
    const char *format = option_text(&result->job->options, OPTION_EXPORT, 0);
    if (!text_same(format, "dlx"))
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "--export is '%.80s'; the only format is dlx", format);
    TRY(dlx_accepts(&self->problem, why));
    TRY(refuse_expected_formats(result->job, TILE_EXPORTED, why));
    self->outcome = TILE_EXPORTED;
    return tile_problem_draw(&self->problem, &result->memory, why);
}

static gw_status read_census(const gw_job *job, census_options *census, gw_reason *why) {
    static const option_id questions[] = {OPTION_COUNT, OPTION_EXPORT, OPTION_LIST_PIECES, OPTION_ALL, OPTION_LIMIT};
    const char *text = option_text(&job->options, OPTION_PART, 0), *rest = text;
    uint64_t part = 1, parts = 1;
    for (size_t i = 0; i < 3; i++)
        for (size_t j = i + 1; j < COUNT_OF(questions); j++)
            TRY(options_refuse_both(&job->options, questions[i], questions[j], why));
    if ((text || option_given(&job->options, OPTION_DISTINCT)) && !option_given(&job->options, OPTION_COUNT) &&
        !option_given(&job->options, OPTION_ALL) && !option_given(&job->options, OPTION_LIMIT))
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "--%s needs --count or --all; add one",
                    text ? "part" : "distinct");
    if (text && (!take_number(&rest, &part) || *rest != '/' || !parse_number(rest + 1, &parts) || !part ||
                 part > parts || parts > CENSUS_MOST_PARTS))
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION,
                    "--part is '%.80s'; write I/N, with I from 1 to N and N at most %d", text, CENSUS_MOST_PARTS);
    *census = (census_options){option_given(&job->options, OPTION_DISTINCT), (uint32_t)part - 1, (uint32_t)parts};
    return GW_OK;
}

static gw_status solve(gw_result *result, gw_reason *why) {
    const gw_job *job = result->job;
    census_options census;
    TRY(read_census(job, &census, why));
    if (option_given(&job->options, OPTION_COUNT))
        TRY(refuse_expected_formats(job, TILE_COUNTED, why));
    TRY(tile_job_read(result, why));
    tile_state *self = result->state;
    self->census = census;
    result->is_list = true;
    if (option_given(&job->options, OPTION_LIST_PIECES)) {
        self->outcome = TILE_CATALOGUE;
        return refuse_expected_formats(job, TILE_CATALOGUE, why);
    }
    if (option_given(&job->options, OPTION_EXPORT))
        return export(result, self, why);
    if (census.parts > 1)
        note(&result->summary, "This is share %" PRIu32 " of %" PRIu32 "; the shares add up to the whole.",
             census.part + 1, census.parts);
    if (option_given(&job->options, OPTION_COUNT))
        return count(result, self, why);
    if (option_given(&job->options, OPTION_ALL) || option_given(&job->options, OPTION_LIMIT))
        return start_list(result, self, why);
    result->is_list = false;
    return find_one(result, self, why);
}

const job_type tile_job_type = {solve, tile_job_check, tile_job_write, tile_job_draw};
