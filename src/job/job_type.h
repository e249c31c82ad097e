/* The table of functions that each kind of job stands behind. It is all that the front door knows of them. */
#ifndef JOB_JOB_TYPE_H
#define JOB_JOB_TYPE_H

#include "format/workspace.h"

/* `state` is the job's own problem and answer. It starts as `state_size` zeros, in the workspace's memory. */
typedef struct job_type {
    size_t state_size;

    /* From the options and files to a problem. It may give GW_IMPOSSIBLE, once there is a grid to show. */
    gw_status (*read)(void *state, workspace *work, gw_reason *why);

    /* One of these follows, and gives the outcome. */
    gw_status (*solve)(void *state, workspace *work, gw_reason *why);
    gw_status (*check)(void *state, workspace *work, const char *name, gw_source answer, gw_reason *why);

    /* After GW_IMPOSSIBLE or GW_UNDECIDED: the changes that may help, the nearest first. The front door tries them. */
    gw_status (*propose)(const void *state, const workspace *work, advice_list *advice, gw_reason *why);

    /* Then those that take a search to find, within `limits`; NULL if the job has none. One that no option can make is
     * added to the message of `refusal`. */
    gw_status (*seek_mends)(const void *state, const workspace *work, budget *limits, gw_reason *refusal,
                            advice_list *advice, gw_reason *why);

    const view_functions *view;
} job_type;

extern const job_type seat_job, colour_job, tile_job;

#endif
