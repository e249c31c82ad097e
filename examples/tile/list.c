/* Goes through the tilings of 3 x 20 by the twelve pentominoes, and says where each has its X. */
#include <gridwright/gridwright.h>
#include <string.h>

static bool report_the_x(void *context, gw_result *tiling) {
    unsigned *seen = context;
    ++*seen;

    for (size_t i = 0; i < gw_result_piece_count(tiling); i++) {
        gw_cell top;
        const char *name = gw_result_piece(tiling, i, &top, 1, NULL);
        if (strcmp(name, "X5") == 0)
            printf("Tiling %u has its X round column %u.\n", *seen, (unsigned)top.column);
    }
    return true;
}

int main(void) {
    gw_job *job;
    if (gw_job_new(GW_TILE, &job) != GW_OK)
        return gw_exit_status(GW_NO_MEMORY);

    gw_reason why;
    gw_result *result = NULL;
    unsigned seen = 0;
    gw_status status = gw_job_set(job, "size", "3x20", &why);
    if (status == GW_OK)
        status = gw_job_set(job, "pieces", "pentominoes", &why);
    if (status == GW_OK)
        status = gw_job_set(job, "all", NULL, &why);
    if (status == GW_OK)
        status = gw_solve(job, &result, &why);
    if (status == GW_OK)
        status = gw_result_each_tiling(result, report_the_x, &seen, &why);

    if (status != GW_OK)
        fprintf(stderr, "%s\n", why.message);
    gw_result_free(result);
    gw_job_free(job);
    return gw_exit_status(status);
}
