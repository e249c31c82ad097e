/* Solving a contest problem that is named, and so need not be recognised. */
#include "contest/registry.h"
#include "gridwright/result.h"
#include "job/job.h"

static gw_status solve_and_write(gw_job *job, gw_source source, gw_sink sink, gw_reason *why) {
    TRY(gw_job_load(job, "map", "the input", source, why));

    gw_result *result;
    gw_status status = gw_solve(job, &result, why);
    if (status == GW_OK)
        status = gw_result_write(result, GW_TEXT, sink, why);
    gw_result_free(result);
    return status;
}

gw_status gw_contest_solve(const gw_problem *problem, gw_source source, gw_sink sink, gw_reason *why) {
    gw_reason unwanted;
    why = why ? why : &unwanted;
    gw_job *job;
    if (gw_job_new(problem->kind, &job) != GW_OK)
        return FAIL_NO_MEMORY(why);

    job->problem = contest_problem_of(problem);
    gw_status status = solve_and_write(job, source, sink, why);
    gw_job_free(job);
    return status;
}
