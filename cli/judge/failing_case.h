/* What a learner needs in order to work on a failure: a right answer, the files, and a command that repeats it. */
#ifndef CLI_JUDGE_FAILING_CASE_H
#define CLI_JUDGE_FAILING_CASE_H

#include <limits.h>

#include "arguments.h"
#include "judge/judgement.h"

/* Start one as {0}. It must stay in place. */
typedef struct failing_case {
    gw_buffer answer;
    const char *folder; /* where the case is saved, or NULL */
    char *command;      /* for the shell */
    char scratch[PATH_MAX];
} failing_case;

/* Saves the case where --save says; or else, if it `must_be_saved`, in a scratch folder that stays. Free it even on
 * failure. */
gw_status failing_case_prepare(failing_case *self, const arguments *given, const gw_problem *problem,
                               const judgement *found, bool must_be_saved, gw_reason *why);
void failing_case_free(failing_case *self);

#endif
