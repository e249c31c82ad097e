/* Counts the ways to fit the twelve pentominoes in a 6 x 10 box, then finds one and lists its pieces. */
#include <gridwright/gridwright.h>

int main(void) {
    gw_job *job;
    gw_result *count = NULL, *tiling = NULL;
    gw_reason why;
    if (gw_job_new(GW_TILE, &job) != GW_OK)
        return 1;
    bool failed = gw_job_set(job, "size", "6x10", &why) || gw_job_set(job, "pieces", "pentominoes", &why) ||
                  gw_solve(job, &tiling, &why) || gw_job_set(job, "count", NULL, &why) || gw_solve(job, &count, &why);
    if (failed) {
        fprintf(stderr, "%s\n", why.message);
    } else {
        printf("There are %s tilings. One has:\n", gw_result_count(count));
        for (size_t i = 0; i < gw_result_piece_count(tiling); i++) {
            gw_cell first;
            const char *name = gw_result_piece(tiling, i, &first, 1, NULL);
            printf("  %s from row %u, column %u\n", name, first.row, first.column);
        }
    }
    gw_result_free(count);
    gw_result_free(tiling);
    gw_job_free(job);
    return failed;
}
