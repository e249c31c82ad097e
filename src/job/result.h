/* A result from inside. */
#ifndef JOB_RESULT_H
#define JOB_RESULT_H

#include "job/run.h"

struct gw_result {
    gw_job *job; /* held, since the problem points into its texts and files */
    job_run run;
    gw_reason reason; /* its status is the result's */
    advice_list advice;
    view shown;

    /* What the latest typed call gave. */
    gw_person person;
    gw_seating passenger;
    gw_clash clash;
    gw_move move;
    char place_text[VIEW_TEXT_SIZE];
    char reason_text[VIEW_TEXT_SIZE];
};

/* As gw_solve, with these bookings in place of any that the job has. The job is not changed. */
gw_status solve_with_bookings(gw_job *job, const char *name, gw_source bookings, gw_result **result, gw_reason *why);

#endif
