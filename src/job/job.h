/* A job from inside: the options and inputs as they were given. Each kind of job reads them when it is solved. */
#ifndef JOB_JOB_H
#define JOB_JOB_H

#include "base/input.h"
#include "gridwright/result.h"
#include "job/options.h"

typedef struct setting {
    size_t count, capacity; /* how many values; more than 1 only if repeatable, or for colour's maps */
    const char **texts;
    input *files;
    uint64_t number;
    double seconds;
} setting;

struct gw_job {
    gw_kind kind;
    setting settings[OPTION_TOTAL];
    unsigned expected_formats; /* a bit for each gw_format */
    gw_watch_function *watch;
    void *watch_context;
    struct steering *steering; /* for tests alone; see base/steering.h */
    pool memory;
    atomic_size_t holders; /* its owner and its results, which may point into its texts and files */
};

static inline size_t job_count(const gw_job *job, option_id id) {
    return job->settings[id].count;
}

static inline bool job_has(const gw_job *job, option_id id) {
    return job_count(job, id) > 0;
}

static inline bool job_expects(const gw_job *job, gw_format format) {
    return job->expected_formats >> format & 1;
}

/* An integer option's value, or its default. */
static inline uint64_t job_number(const gw_job *job, option_id id) {
    return job_has(job, id) ? job->settings[id].number : option_row_of(id)->standard;
}

/* The index-th value or file, or NULL. A list that was set several times is one text, joined by commas. */
static inline const char *job_text(const gw_job *job, option_id id, size_t index) {
    return index < job_count(job, id) ? job->settings[id].texts[index] : NULL;
}

static inline const input *job_file(const gw_job *job, option_id id, size_t index) {
    return index < job_count(job, id) ? &job->settings[id].files[index] : NULL;
}

/* Refuse two options that do not go together, and one that lacks the other. */
gw_status job_refuse_both(const gw_job *job, option_id one, option_id other, gw_reason *why);
gw_status job_require_with(const gw_job *job, option_id given, option_id needed, gw_reason *why);

#endif
