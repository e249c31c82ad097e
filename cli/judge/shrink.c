/* The library proposes the smaller inputs; this runs the solution on each, and says whether it still fails. */
#include "judge/shrink.h"

#include <assert.h>

#include "judge/machine.h"
#include "judge/status_line.h"

/* A slow solution takes all of its time on every input that fails, so there is less to gain by waiting for it. */
enum { MOST_SECONDS = 30, MOST_SECONDS_WHEN_SLOW = 6, LEAST_SECONDS = 4 };

/* An input that is only just too slow might pass when it is run again, so it must be too slow by this factor. */
static const double SLOWNESS_MARGIN = 1.25;

typedef struct shrinking {
    solution tried;
    runner *files;
    judgement *found;
    double deadline;
    gw_status status; /* not GW_OK once a trial could not be run or kept */
    gw_reason *why;
} shrinking;

static gw_trial try_smaller(void *context, const char *input, size_t size) {
    shrinking *self = context;
    judgement *found = self->found;
    if (wall_seconds() > self->deadline) {
        found->is_fully_shrunk = false;
        return GW_TRIAL_STOP;
    }

    trial result;
    self->status = trial_run(&self->tried, self->files, input, size, &result, self->why);
    if (self->status != GW_OK)
        return GW_TRIAL_STOP;
    if (!trials_fail_alike(&result, &found->worst))
        return GW_TRIAL_PASSES;

    /* The first reason names the limit that was asked for, without the margin. */
    if (result.verdict == TIME_LIMIT)
        result.reason = found->worst.reason;

    status_line_show("shrinking the input that fails: %zu bytes", size);
    self->status = judgement_keep(found, &result, input, size, self->files, self->why);
    return self->status == GW_OK ? GW_TRIAL_FAILS : GW_TRIAL_STOP;
}

gw_status shrink_failure(const solution *tried, runner *files, double seconds_left, judgement *found, gw_reason *why) {
    assert(found->worst.verdict != ACCEPTED);

    bool is_slow = found->worst.verdict == TIME_LIMIT;
    double most_seconds = is_slow ? MOST_SECONDS_WHEN_SLOW : MOST_SECONDS;
    if (most_seconds > seconds_left)
        most_seconds = seconds_left > LEAST_SECONDS ? seconds_left : LEAST_SECONDS;

    shrinking self = {
        .tried = *tried,
        .files = files,
        .found = found,
        .deadline = wall_seconds() + most_seconds,
        .status = GW_OK,
        .why = why,
    };
    if (is_slow)
        self.tried.limits.seconds *= SLOWNESS_MARGIN;

    /* The first input is taken out, since each failure that is kept overwrites the one in `found`. */
    gw_buffer first = found->input;
    found->input = (gw_buffer){0};
    found->first_size = first.size;
    found->is_fully_shrunk = true;

    status_line_show("shrinking the input that fails: %zu bytes", first.size);
    gw_buffer smallest = {0};
    gw_reason failure;
    gw_status status = gw_contest_shrink(tried->problem, gw_from_bytes(first.bytes, first.size), try_smaller, &self,
                                         gw_to_buffer(&smallest), &failure);

    gw_buffer_free(&first);
    gw_buffer_free(&found->input);
    found->input = smallest;

    if (status != GW_OK) {
        *why = failure;
        return status;
    }
    return self.status;
}
