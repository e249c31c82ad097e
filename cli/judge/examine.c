#include "judge/examine.h"

#include "judge/machine.h"
#include "judge/shrink.h"
#include "report.h"

/* A suite that is expected to take longer than this is run in rounds. */
enum { MOST_SECONDS_EXPECTED = 20 };

/* These share out a minute: each is when a stage ends, in seconds after the judge was asked. */
enum { END_OF_ROUNDS = 28, END_OF_BRIEF_ROUNDS = 38, END_OF_SHRINKING = 50 };

/* One run may be slow by chance, so a slow first test is run again before it is believed. */
enum { MOST_PACE_RUNS = 3 };

/* The sanitizers take some 7 times as long to start a program, and these rounds are about a fifth of the suite. */
enum { BRIEF_ROUNDS = 6 };

static gw_status run_one(const solution *tried, const gw_buffer *input, runner *files, judgement *found,
                         gw_reason *why) {
    trial result;
    TRY(trial_run_confirmed(tried, files, input->bytes, input->size, &result, why));

    found->tests = 1;
    found->slowest = result.run.seconds;
    return judgement_keep(found, &result, input->bytes, input->size, files, why);
}

/* The smallest test is nearly all start-up, as most of the suite is. If it fails, that is in `found`. */
static gw_status time_first_test(const solution *tried, const examination *asked, const gw_buffer *input, runner *files,
                                 judgement *found, bool *is_slow, gw_reason *why) {
    unsigned at_once = asked->workers < core_count() ? asked->workers : core_count();
    double tests_in_turn = (double)gw_contest_test_count(tried->problem) / at_once;

    *is_slow = true;
    for (int i = 0; i < MOST_PACE_RUNS && *is_slow && found->worst.verdict == ACCEPTED; i++) {
        TRY(run_one(tried, input, files, found, why));
        *is_slow = found->worst.run.wall_seconds * tests_in_turn > MOST_SECONDS_EXPECTED;
    }
    return GW_OK;
}

static gw_status find_pace(const solution *tried, const examination *asked, runner *files, judgement *found,
                           bool *is_slow, gw_reason *why) {
    gw_buffer input = {0};
    gw_status status = gw_contest_test(tried->problem, asked->seed, 0, gw_to_buffer(&input), why);
    if (status == GW_OK)
        status = time_first_test(tried, asked, &input, files, found, is_slow, why);

    gw_buffer_free(&input);
    return status;
}

static double seconds_until(const examination *asked, double end) {
    if (asked->needs_all_tests)
        return end;
    return asked->asked_at + end - wall_seconds();
}

/* With a `round_count` of 0, the whole suite in its own order. */
static gw_status run_plan(const solution *tried, const examination *asked, unsigned round_count, double end,
                          judgement *found, gw_reason *why) {
    test_plan plan = {0};
    gw_status status;
    if (round_count && !asked->needs_all_tests)
        status = plan_rounds(&plan, tried->problem, round_count, seconds_until(asked, end), why);
    else
        status = plan_whole_suite(&plan, tried->problem, why);

    if (status == GW_OK)
        status = suite_run(tried, &plan, asked->seed, asked->workers, found, why);

    plan_free(&plan);
    return status;
}

static gw_status shrink_any_failure(const solution *tried, const examination *asked, runner *files, judgement *found,
                                    gw_reason *why) {
    if (found->worst.verdict == ACCEPTED)
        return GW_OK;
    return shrink_failure(tried, files, seconds_until(asked, END_OF_SHRINKING), found, why);
}

gw_status examine(const solution *tried, const examination *asked, runner *files, judgement *found, gw_reason *why) {
    if (asked->only_input)
        return run_one(tried, asked->only_input, files, found, why);

    bool is_slow = false;
    TRY(find_pace(tried, asked, files, found, &is_slow, why));
    if (found->worst.verdict == ACCEPTED)
        TRY(run_plan(tried, asked, is_slow ? GW_CONTEST_ROUNDS : 0, END_OF_ROUNDS, found, why));

    return shrink_any_failure(tried, asked, files, found, why);
}

gw_status examine_briefly(const solution *tried, const examination *asked, runner *files, judgement *found,
                          gw_reason *why) {
    if (asked->only_input)
        return run_one(tried, asked->only_input, files, found, why);

    TRY(run_plan(tried, asked, BRIEF_ROUNDS, END_OF_BRIEF_ROUNDS, found, why));
    return shrink_any_failure(tried, asked, files, found, why);
}
