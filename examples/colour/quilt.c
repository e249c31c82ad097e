/* Lays out a small quilt round a pinned centre, reads its top row, and draws it into memory. */
#include <gridwright/gridwright.h>

int main(void) {
    gw_job *job;
    gw_result *result = NULL;
    gw_buffer picture = {0};
    gw_reason why;
    if (gw_job_new(GW_COLOUR, &job) != GW_OK)
        return 1;
    bool failed = gw_job_load(job, "map", "quilt", gw_from_text("-----\n--g--\n-----\n"), &why) ||
                  gw_job_set(job, "colours", "gold=3,navy,teal,ivory", &why) || gw_solve(job, &result, &why) ||
                  gw_result_write(result, GW_SVG, gw_to_buffer(&picture), &why);
    if (failed) {
        fprintf(stderr, "%s\n", why.message);
    } else {
        for (uint32_t column = 1; column <= gw_result_size(result, 1).column; column++)
            printf("%s ", gw_result_cell(result, (gw_cell){1, column, 1}));
        printf("\nThe picture has %zu bytes.\n", picture.size);
    }
    gw_buffer_free(&picture);
    gw_result_free(result);
    gw_job_free(job);
    return failed;
}
