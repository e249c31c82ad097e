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

#endif
