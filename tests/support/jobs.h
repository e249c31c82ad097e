/* Jobs of every kind and method, as data, for the tests that do one thing to them all. */
#ifndef SUPPORT_JOBS_H
#define SUPPORT_JOBS_H

#include "gridwright/gridwright.h"

typedef struct sample_job {
    gw_kind kind;
    gw_status expected;
    const char *options; /* "name=value name ...": a value that starts with @ is a file in examples/ */
    const char *map;     /* or NULL */
    const char *answer;  /* to check, or NULL */
} sample_job;

extern const sample_job sample_jobs[];
extern const size_t sample_job_count;

/* Solves or checks it, and writes the result in each of the formats, a bit each. Either pointer may be NULL. */
gw_status run_sample(const sample_job *sample, unsigned formats, gw_watch_function *watch, void *context,
                     gw_buffer *output);

#endif
