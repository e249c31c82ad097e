/* A job from inside. It only holds what it was given, which is read when it is solved or checked. */
#ifndef JOB_JOB_H
#define JOB_JOB_H

#include "options/values.h"

struct gw_job {
    option_values options;
    unsigned expected_formats;             /* a bit for each gw_format */
    const struct contest_problem *problem; /* if the map is known to be an input of this one; else NULL */
    gw_watch_function *watch;
    void *watch_context;
    struct steering *steering; /* for tests alone; see base/steering.h */
    pool memory;
    atomic_size_t holders; /* its owner, and the results that point into its texts and files */
};

/* Keeps the job alive until one more gw_job_free. */
gw_job *job_hold(gw_job *job);

/* A job that shares no memory with this one. Free it even on failure. */
gw_status job_copy(const gw_job *job, gw_job **copy, gw_reason *why);

#endif
