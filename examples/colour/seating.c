/* Seats four people under a rule that their room is too small for, follows the advice, and lists their desks. */
#include <gridwright/gridwright.h>

static const char roster[] = "name,talks\n"
                             "Ann,loud\n"
                             "Bo,loud\n"
                             "Cy,\n"
                             "Di,\n";

static gw_status solve_with_advice(gw_job *job, gw_result **result, gw_reason *why) {
    gw_status status = gw_solve(job, result, why);
    const gw_advice *advice = status == GW_IMPOSSIBLE ? gw_result_advice(*result, 0) : NULL;
    if (!advice)
        return status;

    printf("It works if you %s.\n", advice->text);
    status = gw_job_follow_advice(job, advice, why);

    /* The advice belongs to the result, so that is freed only now. */
    gw_result_free(*result);
    *result = NULL;
    return status == GW_OK ? gw_solve(job, result, why) : status;
}

static void print_people(gw_result *result) {
    for (size_t i = 0; i < gw_result_person_count(result); i++) {
        const gw_person *person = gw_result_person(result, i);
        printf("%s sits at %s, with version %s.\n", person->name, person->place, person->colour);
    }
}

int main(void) {
    gw_job *job;
    if (gw_job_new(GW_COLOUR, &job) != GW_OK)
        return gw_exit_status(GW_NO_MEMORY);

    gw_reason why;
    gw_result *result = NULL;
    gw_status status = gw_job_set(job, "size", "2x3", &why);
    if (status == GW_OK)
        status = gw_job_load(job, "people", "roster.csv", gw_from_text(roster), &why);
    if (status == GW_OK)
        status = gw_job_set(job, "separate", "talks=2", &why);
    if (status == GW_OK)
        status = solve_with_advice(job, &result, &why);

    if (status == GW_OK)
        print_people(result);
    else
        fprintf(stderr, "%s\n", why.message);

    gw_result_free(result);
    gw_job_free(job);
    return gw_exit_status(status);
}
