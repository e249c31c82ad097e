#include "judge/trial.h"

#include <inttypes.h>
#include <signal.h>
#include <string.h>

#include "report.h"

const char *verdict_name(verdict self) {
    static const char *const names[] = {"accepted",     "wrong-answer",  "time-limit",   "memory-limit",
                                        "output-limit", "runtime-error", "compile-error"};
    return names[self];
}

static const char *likely_cause(int signal_number) {
    switch (signal_number) {
    case SIGSEGV:
    case SIGBUS:
        return "; that is most often an index out of range, which --sanitize finds";
    case SIGFPE:
        return "; that is most often a division by zero";
    case SIGILL:
    case SIGTRAP:
        return "; that is most often a function that ends without returning its value";
    default:
        return "";
    }
}

static verdict explain(const run_outcome *run, run_limits limits, gw_reason *reason) {
    switch (run->ending) {
    case RUN_SLOW:
        set_reason(reason, GW_INVALID, GW_CODE_SLOW, "it used more than %g s of CPU time", limits.seconds);
        return TIME_LIMIT;
    case RUN_STALLED:
        set_reason(reason, GW_INVALID, GW_CODE_STALLED,
                   "it had not ended after %g s, and was mostly idle: asleep, or waiting", 3 * limits.seconds + 2);
        return TIME_LIMIT;
    case RUN_OUT_OF_MEMORY:
        set_reason(reason, GW_INVALID, GW_CODE_MEMORY,
                   "it needed more than %" PRIu64 " MB of memory, its stack included", limits.memory >> 20);
        return MEMORY_LIMIT;
    case RUN_FLOODED:
        set_reason(reason, GW_INVALID, GW_CODE_FLOOD, "it printed more than %" PRIu64 " MB", limits.output >> 20);
        return OUTPUT_LIMIT;
    case RUN_FORKED:
        set_reason(reason, GW_INVALID, GW_CODE_FORKS, "it started dozens of processes");
        return RUNTIME_ERROR;
    case RUN_KILLED:
        set_reason(reason, GW_INVALID, GW_CODE_SIGNAL, "it was ended by signal %d (%s)%s", run->detail,
                   strsignal(run->detail), likely_cause(run->detail));
        return RUNTIME_ERROR;
    default:
        set_reason(reason, GW_INVALID, GW_CODE_EXIT, "it exited with status %d, and judges want 0", run->detail);
        return RUNTIME_ERROR;
    }
}

gw_status trial_run(const solution *tried, runner *files, const char *input, size_t size, trial *result,
                    gw_reason *why) {
    TRY(runner_run(files, tried->words, tried->limits, input, size, &result->run, why));
    if (result->run.ending != RUN_FINE) {
        result->verdict = explain(&result->run, tried->limits, &result->reason);
        return GW_OK;
    }
    gw_status status =
        gw_contest_check(tried->problem, gw_from_bytes(input, size), runner_output(files), &result->reason);
    result->verdict = status == GW_OK ? ACCEPTED : WRONG_ANSWER;
    if (status == GW_OK || status == GW_INVALID)
        return GW_OK;
    *why = result->reason;
    return status;
}

bool trials_fail_alike(const trial *one, const trial *other) {
    return one->verdict == other->verdict && one->verdict != ACCEPTED &&
           (one->verdict != RUNTIME_ERROR ||
            (one->run.ending == other->run.ending && one->run.detail == other->run.detail));
}

gw_status judgement_keep(judgement *self, const trial *failure, const char *input, size_t size, runner *files,
                         gw_reason *why) {
    gw_sink input_copy = gw_to_buffer(&self->input), output_copy = gw_to_buffer(&self->output);
    gw_source output = runner_output(files);
    char bytes[65536];
    self->worst = *failure;
    self->input.size = self->output.size = 0;
    bool copied = input_copy.write(input_copy.context, input, size) && output_copy.write(output_copy.context, "", 0);
    for (ptrdiff_t got; copied && (got = output.read(output.context, bytes, sizeof bytes)) > 0;)
        copied = output_copy.write(output_copy.context, bytes, (size_t)got);
    return copied ? GW_OK : FAIL_NO_MEMORY(why);
}

typedef struct shrinking {
    solution tried;
    runner *files;
    judgement *found;
    double deadline;
    gw_status status;
    gw_reason *why;
} shrinking;

static gw_trial try_smaller(void *context, const char *input, size_t size) {
    shrinking *self = context;
    trial result;
    if (wall_seconds() > self->deadline) {
        self->found->is_fully_shrunk = false;
        return GW_TRIAL_STOP;
    }
    self->status = trial_run(&self->tried, self->files, input, size, &result, self->why);
    if (self->status == GW_OK && !trials_fail_alike(&result, &self->found->worst))
        return GW_TRIAL_PASSES;
    if (self->status == GW_OK && result.verdict == TIME_LIMIT) /* it names the limit that was asked for */
        result.reason = self->found->worst.reason;
    if (self->status == GW_OK)
        self->status = judgement_keep(self->found, &result, input, size, self->files, self->why);
    return self->status == GW_OK ? GW_TRIAL_FAILS : GW_TRIAL_STOP;
}

gw_status judge_shrink(const solution *tried, runner *files, judgement *found, gw_reason *why) {
    enum { SECONDS = 30, SECONDS_WHEN_SLOW = 6 };
    bool is_slow = found->worst.verdict == TIME_LIMIT;
    shrinking self = {*tried, files, found, wall_seconds() + (is_slow ? SECONDS_WHEN_SLOW : SECONDS), GW_OK, why};
    gw_buffer first = found->input, smallest = {0};
    gw_reason failure;
    /* An input that is only just too slow might pass when it is run again. */
    self.tried.limits.seconds *= is_slow ? 1.25 : 1;
    found->input = (gw_buffer){0};
    found->is_fully_shrunk = true;
    gw_status status = gw_contest_shrink(tried->problem, gw_from_bytes(first.bytes, first.size), try_smaller, &self,
                                         gw_to_buffer(&smallest), &failure);
    gw_buffer_free(&first);
    gw_buffer_free(&found->input);
    found->input = smallest;
    if (status != GW_OK)
        *why = failure;
    return status != GW_OK ? status : self.status;
}
