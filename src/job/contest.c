#include "gridwright/contest.h"
#include "base/reason.h"
#include "gridwright/result.h"

gw_status gw_contest_solve(const gw_problem *problem, gw_source input, gw_sink sink, gw_reason *why) {
    gw_reason unwanted;
    gw_job *job;
    gw_result *result = NULL;
    why = why ? why : &unwanted;
    if (gw_job_new(problem->kind, &job) != GW_OK)
        return FAIL_NO_MEMORY(why);
    gw_status status = gw_job_load(job, "map", "the input", input, why);
    if (status == GW_OK)
        status = gw_solve(job, &result, why);
    if (status == GW_OK)
        status = gw_result_write(result, GW_TEXT, sink, why);
    gw_result_free(result);
    gw_job_free(job);
    return status;
}
