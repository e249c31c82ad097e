/* What all problems share in the search for a small input on which a solution fails. A problem's own code proposes
 * ever smaller inputs; this tries each, and remembers the last that failed. */
#ifndef CONTEST_SHRINKER_H
#define CONTEST_SHRINKER_H

#include "base/pool.h"
#include "gridwright/contest.h"

/* Start one as {.trial = ..., .context = ..., .scratch = ...}, and free `smallest` at the end. */
typedef struct shrinker {
    gw_trial_function *trial;
    void *context;
    pool *scratch; /* for the problem's own code */

    gw_buffer smallest; /* the last input that failed */
    bool stopped;       /* by the trial, or for lack of memory; from then on no input fails */
    bool out_of_memory;
} shrinker;

/* Makes this the smallest input, without a trial. */
void shrinker_keep(shrinker *self, const char *text, size_t size);

/* Does this smaller input still fail? If so, it is kept. */
bool shrinker_try(shrinker *self, const char *text, size_t size);

#endif
