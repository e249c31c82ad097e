/* One run of a job: its options, as they stood, read into a problem. */
#ifndef JOB_RUN_H
#define JOB_RUN_H

#include "job/job.h"
#include "job/job_type.h"

/* Start one as {0}, and close its workspace even on failure. */
typedef struct job_run {
    const job_type *type;
    workspace work;
    void *state;
} job_run;

/* Starts the clock, and takes the job's options. They may then be changed, before anything is read. */
void workspace_open(workspace *work, const gw_job *job, work_purpose purpose);

/* Reads the problem, for a run whose workspace is open. */
gw_status run_read(job_run *self, const gw_job *job, gw_reason *why);

#endif
