/* Times a colouring in process, from its text to a checked answer: time_job MAP-TEXT NAME VALUE ...
 * It prints the status, and the median seconds over five seeds. */
#include <gridwright/gridwright.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SEEDS = 5 };

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static int ascending(const void *one, const void *other) {
    return (*(const double *)one > *(const double *)other) - (*(const double *)one < *(const double *)other);
}

int main(int count, char **words) {
    double times[SEEDS];
    gw_status status = GW_OK;
    for (int seed = 0; seed < SEEDS; seed++) {
        double start = now();
        gw_job *job;
        gw_result *result;
        if (count < 2 || gw_job_new(GW_COLOUR, &job) != GW_OK)
            return 2;
        gw_job_load(job, "map", "map", gw_from_text(words[1]), NULL);
        gw_job_set(job, "seed", (char[]){(char)('0' + seed), '\0'}, NULL);
        for (int i = 2; i + 1 < count; i += 2)
            if (strcmp(words[i], "stock") == 0)
                gw_job_load(job, "stock", "stock.csv", gw_from_text(words[i + 1]), NULL);
            else
                gw_job_set(job, words[i], words[i + 1], NULL);
        status = gw_solve(job, &result, NULL);
        gw_result_free(result);
        gw_job_free(job);
        times[seed] = now() - start;
    }
    qsort(times, SEEDS, sizeof *times, ascending);
    printf("%d %g\n", gw_exit_status(status), times[SEEDS / 2]);
    return 0;
}
