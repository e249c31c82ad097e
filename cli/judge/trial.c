#include "judge/trial.h"

#include <assert.h>
#include <inttypes.h>
#include <signal.h>
#include <string.h>

#include "report.h"

const char *verdict_name(verdict self) {
    static const char *const names[] = {
        [ACCEPTED] = "accepted",           [WRONG_ANSWER] = "wrong-answer", [TIME_LIMIT] = "time-limit",
        [MEMORY_LIMIT] = "memory-limit",   [OUTPUT_LIMIT] = "output-limit", [RUNTIME_ERROR] = "runtime-error",
        [COMPILE_ERROR] = "compile-error",
    };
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

static verdict explain_ending(const run_outcome *run, run_limits limits, gw_reason *reason) {
    switch (run->ending) {
    case RUN_SLOW:
        set_reason(reason, GW_INVALID, GW_CODE_SLOW, "it used more than %g s of CPU time", limits.seconds);
        return TIME_LIMIT;

    case RUN_STALLED:
        set_reason(reason, GW_INVALID, GW_CODE_STALLED,
                   "it had not ended after %g s, and was mostly idle: asleep, or waiting", stall_seconds(limits));
        return TIME_LIMIT;

    case RUN_OUT_OF_MEMORY:
        set_reason(reason, GW_INVALID, GW_CODE_MEMORY,
                   "it needed more than %" PRIu64 " MB of memory, its stack included", limits.memory / MEGABYTE);
        return MEMORY_LIMIT;

    case RUN_FLOODED:
        set_reason(reason, GW_INVALID, GW_CODE_FLOOD, "it printed more than %" PRIu64 " MB", limits.output / MEGABYTE);
        return OUTPUT_LIMIT;

    case RUN_FORKED:
        set_reason(reason, GW_INVALID, GW_CODE_FORKS, "it started dozens of processes");
        return RUNTIME_ERROR;

    case RUN_KILLED:
        set_reason(reason, GW_INVALID, GW_CODE_SIGNAL, "it was ended by signal %d (%s)%s", run->detail,
                   strsignal(run->detail), likely_cause(run->detail));
        return RUNTIME_ERROR;

    default:
        assert(run->ending == RUN_EXITED);
        set_reason(reason, GW_INVALID, GW_CODE_EXIT, "it exited with status %d, and judges want 0", run->detail);
        return RUNTIME_ERROR;
    }
}

gw_status trial_run(const solution *tried, runner *files, const char *input, size_t size, trial *result,
                    gw_reason *why) {
    TRY(runner_run(files, tried->words, tried->limits, input, size, &result->run, why));
    if (result->run.ending != RUN_FINE) {
        result->verdict = explain_ending(&result->run, tried->limits, &result->reason);
        return GW_OK;
    }

    gw_source output = runner_output(files);
    gw_status status = gw_contest_check(tried->problem, gw_from_bytes(input, size), output, &result->reason);
    result->verdict = status == GW_OK ? ACCEPTED : WRONG_ANSWER;
    if (status == GW_OK || status == GW_INVALID)
        return GW_OK;

    /* The checker itself failed, which is no verdict on the solution. */
    *why = result->reason;
    return status;
}

bool trials_fail_alike(const trial *one, const trial *other) {
    if (one->verdict != other->verdict || one->verdict == ACCEPTED)
        return false;
    if (one->verdict != RUNTIME_ERROR)
        return true;
    return one->run.ending == other->run.ending && one->run.detail == other->run.detail;
}
