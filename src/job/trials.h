/* Advice is offered only once it has been tried. */
#ifndef JOB_TRIALS_H
#define JOB_TRIALS_H

#include "job/run.h"

/* For a run that ended in `refusal`: fills in `advice` with the proposed changes that work. Limits end the trials
 * quietly; only a cancellation or a lack of memory is a failure. */
gw_status trials_find_advice(job_run *failed, const gw_job *job, gw_reason *refusal, advice_list *advice,
                             gw_reason *why);

#endif
