#include "job/run.h"

#include "options/pairs.h"

enum { DEFAULT_SECONDS = 60, BYTES_A_MEGABYTE = 1 << 20 };

static const job_type *const job_types[] = {[GW_SEAT] = &seat_job, [GW_COLOUR] = &colour_job, [GW_TILE] = &tile_job};

/* Whoever asks for a count or a list expects to wait. */
static double seconds_allowed(const option_values *options) {
    if (option_given(options, OPTION_TIME_LIMIT))
        return options->settings[OPTION_TIME_LIMIT].seconds;

    bool is_open_ended =
        option_given(options, OPTION_COUNT) || option_given(options, OPTION_ALL) || option_given(options, OPTION_LIMIT);
    return is_open_ended ? 0 : DEFAULT_SECONDS;
}

void workspace_open(workspace *work, const gw_job *job, work_purpose purpose) {
    work->purpose = purpose;
    work->options = job->options;
    work->expected_formats = job->expected_formats;

    budget_limits limits = {
        .seconds = seconds_allowed(&job->options),
        .bytes = option_number(&job->options, OPTION_MEMORY_LIMIT) * BYTES_A_MEGABYTE,
        .threads = (unsigned)option_number(&job->options, OPTION_THREADS),
        .watch = job->watch,
        .watch_context = job->watch_context,
        .steering = job->steering,
    };
    budget_start(&work->budget, limits);
}

gw_status run_read(job_run *self, const gw_job *job, gw_reason *why) {
    workspace *work = &self->work;
    self->type = job_types[job->options.kind];
    self->state = pool_array(&work->memory, 1, self->type->state_size);
    if (!self->state)
        return pool_failure(&work->memory, why);

    TRY(options_check_pairs(&work->options, why));
    TRY(workspace_find_contest(work, job->problem, why));
    gw_status status = self->type->read(self->state, work, why);
    if (status == GW_BAD_INPUT && !work->contest)
        workspace_explain_missed_contest(work, why);
    TRY(status);

    if (!work->contest || work->contest->refusal.status == GW_OK)
        return GW_OK;

    /* To a checker, an input with no answer is the jury's fault, and not the answer's. */
    *why = work->contest->refusal;
    if (work->purpose == PURPOSE_CHECK)
        why->status = GW_BAD_INPUT;
    return why->status;
}
