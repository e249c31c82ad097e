/* `colour`: from its options, to its problem, to its engine. */
#include "colour/complete.h"
#include "format/colour/advice.h"
#include "format/colour/read/check.h"
#include "format/colour/write/looks.h"
#include "format/colour/write/summary.h"
#include "format/colour/write/view.h"
#include "format/map/answer.h"
#include "job/job_type.h"

static gw_status read_problem(void *state, workspace *work, gw_reason *why) {
    colour_outcome *self = state;
    self->answer.problem = &self->given.problem;
    return colour_input_read(&self->given, work, why);
}

static colour_request request_of(const workspace *work) {
    bool is_trial = work->purpose == PURPOSE_TRIAL;
    return (colour_request){
        .wants_fewest = option_given(&work->options, OPTION_FEWEST),
        .wants_fewest_rooms = option_given(&work->options, OPTION_FEWEST_ROOMS),
        .wants_spread = option_given(&work->options, OPTION_SPREAD),
        .takes_best_effort = option_given(&work->options, OPTION_BEST_EFFORT) && !is_trial,
        .is_brief = is_trial,
    };
}

static gw_status solve(void *state, workspace *work, gw_reason *why) {
    colour_outcome *self = state;
    colour_request request = request_of(work);
    gw_status status = colour_complete(&self->given.problem, request, &work->budget, &work->memory, &self->answer, why);
    if (request.is_brief || (status != GW_OK && !self->answer.is_best_effort))
        return status;

    /* What was found matters more than how the files were read. */
    notes of_reading = work->summary;
    work->summary = (notes){0};
    colour_note_answer(&self->given, &self->answer, &work->summary, &work->warnings);
    notes_take(&work->summary, &of_reading);

    if (request.wants_fewest_rooms && self->answer.is_best_effort && self->answer.exists)
        note(&work->warnings, "A best effort does not seek the fewest rooms.");
    return status;
}

static gw_status check_by_contest(colour_outcome *self, workspace *work, const input *file, gw_reason *why) {
    input plain;
    TRY(answer_verdict(workspace_plain_text(work, file, &plain, why), why));
    TRY(colour_read_words(&plain, &work->memory, &self->answer, why));
    return contest_input_judge_text(work->contest, &plain, why);
}

static gw_status check(void *state, workspace *work, const char *name, gw_source answer, gw_reason *why) {
    colour_outcome *self = state;
    input file;
    TRY(input_read(name, answer, &work->memory, &file, why));
    if (work->contest && !file_is_sheet(&file))
        return check_by_contest(self, work, &file, why);

    colour_problem *problem = &self->given.problem;
    TRY(colour_answer_open(&self->answer, problem, &work->memory, why));
    if (problem->people)
        TRY(answer_verdict(colour_read_list(&self->given, work, &file, &self->answer, why), why));
    else
        TRY(colour_read_grid(&self->given, work, &file, &self->answer, why));

    gw_status verdict = colour_judge(problem, &self->answer, request_of(work), &work->budget, &work->memory, why);
    colour_note_looks(&self->answer, &work->summary);
    return verdict;
}

static gw_status propose(const void *state, const workspace *work, advice_list *advice, gw_reason *why) {
    const colour_input *given = &((const colour_outcome *)state)->given;
    if (given->problem.area > COLOUR_MOST_ADVISED_CELLS)
        return GW_OK;
    return colour_propose_easier_rules(given, &work->options, advice, why);
}

static gw_status seek_mends(const void *state, const workspace *work, budget *limits, gw_reason *refusal,
                            advice_list *advice, gw_reason *why) {
    const colour_input *given = &((const colour_outcome *)state)->given;
    if (given->problem.area > COLOUR_MOST_ADVISED_CELLS)
        return GW_OK;

    colour_mends mends = {0};
    TRY(colour_find_mends(&given->problem, refusal, limits, &mends, why));
    return colour_word_mends(given, &mends, &work->options, refusal, advice, why);
}

const job_type colour_job = {
    .state_size = sizeof(colour_outcome),
    .read = read_problem,
    .solve = solve,
    .check = check,
    .propose = propose,
    .seek_mends = seek_mends,
    .view = &colour_view,
};
