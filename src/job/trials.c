/* A trial is the job itself, read and solved again with the changed options, just as its user would run it. So advice
 * cannot be wrong through a difference between what an engine tried and what the options say.
 *
 * Each trial has its own allowance of work, so that a hard one does not starve the next, and the same job gets the same
 * advice. Besides, all of them together get a small share of the time limit. The nearest mends are tried first, so if
 * that share runs out, it is the farthest that are lost. */
#include "job/trials.h"

#include "base/steering.h"

static const double SHARE_OF_TIME = 0.1;
static const double MOST_SECONDS = 3;

/* A poll stands for about a millisecond of work. */
enum { POLLS_A_TRIAL = 200, POLLS_FOR_SEEKING = 1000 };

static gw_status solve_changed(job_run *trial, const gw_job *job, const gw_advice *mend, gw_reason *why) {
    workspace *work = &trial->work;
    TRY(options_change(&work->options, mend->changes, mend->change_count, &work->memory, why));
    TRY(run_read(trial, job, why));
    return trial->type->solve(trial->state, work, why);
}

static gw_status try_out(const gw_job *job, const gw_advice *mend, const budget *share, bool *works, gw_reason *why) {
    job_run trial = {0};
    workspace_open(&trial.work, job, PURPOSE_TRIAL);
    budget_start_within(&trial.work.budget, share, POLLS_A_TRIAL);
    gw_status status = solve_changed(&trial, job, mend, why);
    workspace_close(&trial.work);

    *works = status == GW_OK;
    return status == GW_CANCELLED || status == GW_NO_MEMORY ? status : GW_OK;
}

static bool has_family(const advice_list *advice, unsigned family) {
    for (size_t i = 0; i < advice->count; i++)
        if (advice->entries[i].family == family)
            return true;
    return false;
}

/* The entries before `first` have been tried. Of the rest, those that work move up, and the list ends after them. */
static gw_status keep_what_works(const gw_job *job, const budget *share, advice_list *advice, size_t first,
                                 gw_reason *why) {
    size_t proposed = advice->count;
    advice->count = first;

    for (size_t i = first; i < proposed && budget_has_time(share); i++) {
        advice_entry entry = advice->entries[i];
        if (has_family(advice, entry.family))
            continue;

        bool works;
        TRY(try_out(job, &entry.shown, share, &works, why));
        if (works)
            advice->entries[advice->count++] = entry;
    }
    return GW_OK;
}

gw_status trials_find_advice(job_run *failed, const gw_job *job, gw_reason *refusal, advice_list *advice,
                             gw_reason *why) {
    workspace *work = &failed->work;
    bool takes_options = !work->contest;
    if (!takes_options || !steer_into(&work->budget, "advice", true))
        return GW_OK;

    budget_limits limits = work->budget.limits;
    limits.seconds = limits.seconds > 0 ? MIN(limits.seconds * SHARE_OF_TIME, MOST_SECONDS) : MOST_SECONDS;
    limits.steering = NULL;
    budget share;
    budget_start(&share, limits);

    const job_type *type = failed->type;
    TRY(type->propose(failed->state, work, advice, why));
    TRY(keep_what_works(job, &share, advice, 0, why));
    if (!type->seek_mends)
        return GW_OK;

    size_t tried = advice->count;
    budget seeking;
    budget_start_within(&seeking, &share, POLLS_FOR_SEEKING);
    TRY(type->seek_mends(failed->state, work, &seeking, refusal, advice, why));
    return keep_what_works(job, &share, advice, tried, why);
}
