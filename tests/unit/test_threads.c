/* Jobs on different threads do not disturb each other, and a job's own threads do not change its answer. */
#include <pthread.h>

#include "support/jobs.h"
#include "support/testing.h"

static void *run_all(void *output) {
    for (size_t i = 0; i < sample_job_count; i++)
        run_sample(&sample_jobs[i], 1 << GW_JSON | 1 << GW_SVG, NULL, NULL, output);
    return NULL;
}

TEST(two_jobs_at_once) {
    gw_buffer outputs[3] = {{0}};
    pthread_t other;
    run_all(&outputs[0]);
    assert_int_equal(pthread_create(&other, NULL, run_all, &outputs[1]), 0);
    run_all(&outputs[2]);
    pthread_join(other, NULL);
    for (int i = 2; i >= 0; i--) {
        assert_string_equal(outputs[0].bytes, outputs[i].bytes);
        gw_buffer_free(&outputs[i]);
    }
}

TEST(any_number_of_threads) {
    static const char *const jobs[] = {"size=4x15 pieces=pentominoes all distinct",
                                       "size=4x15 pieces=pentominoes count", "size=7x8 pieces=tetrominoes=any count",
                                       "size=14x14 pieces=domino count", "size=6x9 all"};
    for (size_t i = 0; i < COUNT_OF(jobs); i++) {
        gw_buffer outputs[2] = {{0}};
        for (int k = 0; k < 2; k++) {
            char options[128];
            snprintf(options, sizeof options, "%s threads=%d", jobs[i], 1 + 4 * k);
            assert_int_equal(
                run_sample(&(sample_job){GW_TILE, GW_OK, options, NULL, NULL}, 1 << GW_TEXT, NULL, NULL, &outputs[k]),
                GW_OK);
        }
        assert_string_equal(outputs[0].bytes, outputs[1].bytes);
        gw_buffer_free(&outputs[0]);
        gw_buffer_free(&outputs[1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(two_jobs_at_once), cmocka_unit_test(any_number_of_threads)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
