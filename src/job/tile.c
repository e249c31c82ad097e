/* `tile`: from its options, to its problem, to the engine that answers its question. */
#include <string.h>

#include "format/tile/check.h"
#include "format/tile/view.h"
#include "format/tile/words.h"
#include "job/job_type.h"
#include "tile/find/solve.h"
#include "tile/find/trominoes.h"

static gw_status read_problem(void *state, workspace *work, gw_reason *why) {
    return tile_input_read(&((tile_outcome *)state)->given, work, why);
}

static gw_status find(tile_problem *problem, workspace *work, pool *owner, tile_answer *answer, gw_reason *why) {
    tile_search_options options = {
        .seed = option_number(&work->options, OPTION_SEED),
        .most_work = work->purpose == PURPOSE_TRIAL ? tile_brief_work(&problem->stock) : 0,
    };
    return tile_solve(problem, options, &work->budget, owner, answer, why);
}

/* The counters and the lister work on the map, but a huge rectangle may be refused without one. */
static gw_status draw_unless_refused(tile_problem *problem, workspace *work, gw_reason *why) {
    TRY(trominoes_refuse(problem, &work->budget, why));
    return tile_problem_draw(problem, &work->memory, why);
}

static gw_status count(tile_outcome *self, workspace *work, gw_reason *why) {
    tile_problem *problem = &self->given.problem;
    tiling_count total;
    gw_status status = draw_unless_refused(problem, work, why);
    if (status == GW_OK)
        status = tile_count(problem, self->given.counting, &work->budget, &work->memory, &total, why);

    if (status == GW_IMPOSSIBLE) {
        self->count = "0";
        note(&work->summary, "There is no tiling: %s.", why->message);
        return GW_OK;
    }
    TRY(status);

    self->count = total.digits;
    tile_note_count(&self->given, &total, &work->summary);
    return GW_OK;
}

static gw_status cover_most(tile_outcome *self, workspace *work, gw_reason *why) {
    uint64_t seed = option_number(&work->options, OPTION_SEED);
    TRY(tile_cover_most(&self->given.problem, seed, &work->budget, &work->memory, &self->answer, &self->reached, why));

    self->has_coverage = true;
    tile_note_answer(&self->answer, &work->summary);
    tile_note_coverage(&self->given.problem, self->reached, &work->summary);
    return GW_OK;
}

static gw_status keep_known(tile_outcome *self, tiling found, pool *owner, gw_reason *why) {
    TRY_NEW(self->known.pieces, found.count, owner, why);
    memcpy(self->known.pieces, found.pieces, found.count * sizeof *found.pieces);
    self->known.count = found.count;
    return GW_OK;
}

/* The list is made as it is written. One tiling is sought now, so that a list with none has its reason. */
static gw_status start_list(tile_outcome *self, workspace *work, gw_reason *why) {
    tile_problem *problem = &self->given.problem;
    TRY(draw_unless_refused(problem, work, why));

    pool scratch = {0};
    tile_answer first;
    gw_status status = find(problem, work, &scratch, &first, why);
    if (status == GW_OK && tile_answer_is_held(&first))
        status = keep_known(self, first.found, &work->memory, why);
    pool_free(&scratch);
    TRY(status);

    note(&work->summary, "Listing the tilings of %" PRIu64 " cells; each is checked.", problem->free_count);
    return GW_OK;
}

static gw_status solve(void *state, workspace *work, gw_reason *why) {
    tile_outcome *self = state;
    tile_problem *problem = &self->given.problem;
    tile_note_share(self->given.counting, &work->summary);

    switch (self->given.question) {
    case ASK_TILING:
        TRY(find(problem, work, &work->memory, &self->answer, why));
        tile_note_answer(&self->answer, &work->summary);
        return GW_OK;
    case ASK_MOST:
        return cover_most(self, work, why);
    case ASK_COUNT:
        return count(self, work, why);
    case ASK_LIST:
        return start_list(self, work, why);
    case ASK_EXPORT:
        return tile_problem_draw(problem, &work->memory, why);
    default:
        return GW_OK;
    }
}

static gw_status check(void *state, workspace *work, const char *name, gw_source answer, gw_reason *why) {
    tile_outcome *self = state;
    return tile_check_file(&self->given.problem, work, name, answer, &self->answer, why);
}

static gw_status propose(const void *state, const workspace *work, advice_list *advice, gw_reason *why) {
    const tile_input *given = &((const tile_outcome *)state)->given;

    /* The count of another problem would be no help, nor would its most. */
    if (given->question == ASK_COUNT || given->question == ASK_MOST)
        return GW_OK;

    tile_mends mends = tile_propose(&given->problem);
    return tile_word_advice(&given->problem.stock, &mends, &work->options, advice, why);
}

const job_type tile_job = {
    .state_size = sizeof(tile_outcome),
    .read = read_problem,
    .solve = solve,
    .check = check,
    .propose = propose,
    .view = &tile_view,
};
