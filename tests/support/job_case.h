/* A case of tests/readers/ whose words are a job's options, as the command takes them, with _ for a space in a value.
 *
 * In the files that they name, @seat(1A;0) stands for the file `seat`, with 1A for its $1 and 0 for its $2. So a case
 * can be one cell of a table, or a few seats of a long response. */
#ifndef SUPPORT_JOB_CASE_H
#define SUPPORT_JOB_CASE_H

#include "job/run.h"
#include "support/transcript.h"

typedef struct job_case {
    test_case *asked;
    gw_job *job;
    input answer;       /* of --check; it has no name if there is none */
    const char *format; /* of --format, or NULL */
    workspace work;
    gw_reason why;
} job_case;

void job_case_open(job_case *self, test_case *asked, gw_kind kind);

/* Says the reason, unless the status is GW_OK. Returns whether it is. */
bool job_case_went_well(job_case *self, gw_status status);

/* Says the workspace's summary and warnings. */
void job_case_close(job_case *self);

/* Runs gw_check on the answer, and says its verdict and its warnings. */
void job_case_check(test_case *asked, gw_kind kind);

#endif
