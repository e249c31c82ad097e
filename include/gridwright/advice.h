/* What would work instead, for a job that is impossible or undecided: changes of its options. */
#ifndef GRIDWRIGHT_ADVICE_H
#define GRIDWRIGHT_ADVICE_H

#include "job.h"

#ifdef __cplusplus
extern "C" {
#endif

/* An option's new values, in place of all its own. With none it is dropped; a flag is set by the one value "true". A
 * file is given by the name of one that the job already has. */
typedef struct gw_change {
    const char *option;
    const char *const *values;
    size_t value_count;
} gw_change;

/* Only the library makes these. Later releases may add fields at the end. */
typedef struct gw_advice {
    const char *text; /* for people, such as "let white touch itself"; it names no flag */
    const gw_change *changes;
    size_t change_count;
} gw_advice;

/* From index 0, the nearest mend first; NULL past the last. Each was tried, and gave a checked answer. It lasts as long
 * as the result. */
GW_API const gw_advice *gw_result_advice(const gw_result *result, size_t index);

/* Makes the changes, so that the job can be solved again. On failure the job is as it was. */
GW_API gw_status gw_job_follow_advice(gw_job *job, const gw_advice *advice, gw_reason *why);

#ifdef __cplusplus
}
#endif

#endif
