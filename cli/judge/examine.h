/* Putting one built solution through its tests, and shrinking the input of any that it fails. */
#ifndef CLI_JUDGE_EXAMINE_H
#define CLI_JUDGE_EXAMINE_H

#include "judge/suite.h"

/* What the user asked for. */
typedef struct examination {
    double asked_at; /* by wall_seconds */
    uint64_t seed;
    unsigned workers;
    bool needs_all_tests;
    const gw_buffer *only_input; /* instead of the suite; or NULL */
} examination;

/* The whole suite; or, if that would keep the user waiting, as many of its rounds as fit in the time. */
gw_status examine(const solution *tried, const examination *asked, runner *files, judgement *found, gw_reason *why);

/* For a build with the sanitizers, which is slow to start: the first few rounds. */
gw_status examine_briefly(const solution *tried, const examination *asked, runner *files, judgement *found,
                          gw_reason *why);

#endif
