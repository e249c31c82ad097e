/* Turns a request and a question into the library's job, steers that by the question's route, and notes what it ran. */
#ifndef CROSS_RIG_DRIVER_H
#define CROSS_RIG_DRIVER_H

#include "base/steering.h"
#include "cross/rig/request.h"

enum { DRIVER_MOST_NOTED = 32 };

typedef struct driver {
    steering wheel; /* first, so that its address is the driver's */
    const request *job;
    question asked;
    unsigned polls;
    const char *noted[DRIVER_MOST_NOTED]; /* the methods and shortcuts that ran */
    size_t noted_count;
} driver;

driver driver_for(const request *job, question asked);

/* The job refers to the driver, which must outlast it. */
gw_job *driver_make_job(driver *self);

/* Solves the job, or checks the question's answer. */
gw_status driver_run(const driver *self, gw_job *job, gw_result **result, gw_reason *why);

#endif
