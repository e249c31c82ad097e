/* From a job to its result: read, then solve or check. */
#include "base/heap.h"
#include "job/result.h"
#include "job/trials.h"

/* A result with nothing in it yet. Free it even on failure. */
static gw_status open_result(gw_job *job, work_purpose purpose, gw_result **made, gw_reason *why) {
    gw_result *result = heap_zeroed(sizeof *result);
    *made = result;
    if (!result)
        return FAIL_NO_MEMORY(why);

    result->job = job_hold(job);
    result->advice.memory = &result->run.work.memory;
    workspace_open(&result->run.work, job, purpose);
    return GW_OK;
}

void gw_result_free(gw_result *result) {
    if (!result)
        return;

    workspace_close(&result->run.work);
    gw_job_free(result->job);
    heap_free(result);
}

static void open_view(gw_result *result) {
    workspace *work = &result->run.work;
    view *shown = &result->shown;
    *shown = (view){
        .job = result->run.type->view,
        .state = result->run.state,
        .reason = &result->reason,
        .summary = &work->summary,
        .warnings = &work->warnings,
        .advice = &result->advice,
        .budget = &work->budget,
        .title = option_text(&work->options, OPTION_TITLE, 0),
        .is_bare = option_given(&work->options, OPTION_BARE),
        .is_check = work->purpose == PURPOSE_CHECK,
    };

    shown->job->describe(shown->state, shown);
    shown->has_output = result->reason.status == GW_OK || shown->is_check || shown->is_best_effort;
}

static bool is_verdict(gw_status status) {
    return status == GW_OK || status == GW_IMPOSSIBLE || status == GW_INVALID || status == GW_UNDECIDED;
}

/* Keeps the result if the work came to a verdict, and frees it if not. */
static gw_status conclude(gw_result **made, gw_status status, gw_reason *reason, gw_reason *why) {
    gw_result *result = *made;
    if (result && (result->run.work.summary.failed || result->run.work.warnings.failed))
        status = FAIL_NO_MEMORY(reason);
    if (status == GW_OK)
        reason_clear(reason);
    assert(reason->status == status);

    if (result && is_verdict(status)) {
        result->reason = *reason;
        open_view(result);
    } else {
        gw_result_free(result);
        *made = NULL;
    }

    if (why)
        *why = *reason;
    return status;
}

static gw_status solve(gw_result *result, gw_reason *why) {
    job_run *run = &result->run;
    TRY(run_read(run, result->job, why));
    gw_status status = run->type->solve(run->state, &run->work, why);

    const contest_input *contest = run->work.contest;
    if (status == GW_OK && contest && !contest->problem->shown.has_one_answer)
        note(&run->work.summary, "There may be many right answers; --check FILE checks any of them.");
    if (status != GW_IMPOSSIBLE && status != GW_UNDECIDED)
        return status;

    gw_reason refusal = *why;
    TRY(trials_find_advice(run, result->job, &refusal, &result->advice, why));
    *why = refusal;
    return status;
}

gw_status gw_solve(gw_job *job, gw_result **result, gw_reason *why) {
    gw_reason reason;
    gw_status status = open_result(job, PURPOSE_SOLVE, result, &reason);
    if (status == GW_OK)
        status = solve(*result, &reason);
    return conclude(result, status, &reason, why);
}

static gw_status replace_bookings(workspace *work, const char *name, gw_source bookings, gw_reason *why) {
    work->options.settings[OPTION_BOOKINGS] = (option_setting){0};
    return options_load(&work->options, option_name(OPTION_BOOKINGS), name, bookings, &work->memory, why);
}

gw_status solve_with_bookings(gw_job *job, const char *name, gw_source bookings, gw_result **result, gw_reason *why) {
    gw_reason reason;
    gw_status status = open_result(job, PURPOSE_SOLVE, result, &reason);
    if (status == GW_OK)
        status = replace_bookings(&(*result)->run.work, name, bookings, &reason);
    if (status == GW_OK)
        status = solve(*result, &reason);
    return conclude(result, status, &reason, why);
}

static gw_status check(gw_result *result, const char *name, gw_source answer, gw_reason *why) {
    job_run *run = &result->run;
    gw_status status = run_read(run, result->job, why);
    if (status == GW_OK)
        status = run->type->check(run->state, &run->work, name, answer, why);
    if (status != GW_IMPOSSIBLE)
        return status;

    /* With more people than places, say, every answer is wrong. */
    why->status = GW_INVALID;
    return GW_INVALID;
}

gw_status gw_check(gw_job *job, const char *name, gw_source answer, gw_result **result, gw_reason *why) {
    gw_reason reason;
    gw_status status = open_result(job, PURPOSE_CHECK, result, &reason);
    if (status == GW_OK)
        status = check(*result, name ? name : "the answer", answer, &reason);
    return conclude(result, status, &reason, why);
}
