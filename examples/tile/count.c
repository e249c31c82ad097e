/* Finds a way to fit the twelve pentominoes in a 6 x 10 box, and then counts all the ways with the same job. */
#include <gridwright/gridwright.h>

static void print_pieces(gw_result *tiling) {
    for (size_t i = 0; i < gw_result_piece_count(tiling); i++) {
        gw_cell first;
        const char *name = gw_result_piece(tiling, i, &first, 1, NULL);
        printf("  %s from row %u, column %u\n", name, (unsigned)first.row, (unsigned)first.column);
    }
}

int main(void) {
    gw_job *job;
    if (gw_job_new(GW_TILE, &job) != GW_OK)
        return gw_exit_status(GW_NO_MEMORY);

    gw_reason why;
    gw_result *tiling = NULL;
    gw_status status = gw_job_set(job, "size", "6x10", &why);
    if (status == GW_OK)
        status = gw_job_set(job, "pieces", "pentominoes", &why);
    if (status == GW_OK)
        status = gw_solve(job, &tiling, &why);

    gw_result *count = NULL;
    if (status == GW_OK)
        status = gw_job_set(job, "count", NULL, &why);
    if (status == GW_OK)
        status = gw_solve(job, &count, &why);

    if (status == GW_OK) {
        printf("There are %s tilings. One has:\n", gw_result_count(count));
        print_pieces(tiling);
    } else {
        fprintf(stderr, "%s\n", why.message);
    }

    gw_result_free(count);
    gw_result_free(tiling);
    gw_job_free(job);
    return gw_exit_status(status);
}
