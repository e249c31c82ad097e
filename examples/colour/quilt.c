/* Lays out a small quilt round a pinned centre, reads its top row, and draws it into memory. */
#include <gridwright/gridwright.h>

static void print_top_row(gw_result *result) {
    uint32_t columns = gw_result_size(result, 1).column;
    printf("The top row is");
    for (uint32_t column = 1; column <= columns; column++)
        printf(" %s", gw_result_cell(result, (gw_cell){.row = 1, .column = column, .room = 1}));
    printf(".\n");
}

int main(void) {
    gw_job *job;
    if (gw_job_new(GW_COLOUR, &job) != GW_OK)
        return gw_exit_status(GW_NO_MEMORY);

    gw_reason why;
    gw_result *result = NULL;
    gw_buffer picture = {0};
    gw_status status = gw_job_load(job, "map", "quilt", gw_from_text("-----\n--g--\n-----\n"), &why);
    if (status == GW_OK)
        status = gw_job_set(job, "colours", "gold=3,navy,teal,ivory", &why);
    if (status == GW_OK)
        status = gw_solve(job, &result, &why);
    if (status == GW_OK)
        status = gw_result_write(result, GW_SVG, gw_to_buffer(&picture), &why);

    if (status == GW_OK) {
        print_top_row(result);
        printf("The picture has %zu bytes.\n", picture.size);
    } else {
        fprintf(stderr, "%s\n", why.message);
    }

    gw_buffer_free(&picture);
    gw_result_free(result);
    gw_job_free(job);
    return gw_exit_status(status);
}
