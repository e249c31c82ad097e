#include "support/cabins.h"

#include "support/testing.h"

gw_job *seat_job_with(const char *map, const char *bookings, const char *const *options) {
    gw_job *job;
    gw_reason why;
    assert_int_equal(gw_job_new(GW_SEAT, &job), GW_OK);
    EXPECT_STATUS(gw_job_load(job, "map", "map", gw_from_text(map), &why), GW_OK, why);
    if (bookings)
        EXPECT_STATUS(gw_job_load(job, "bookings", "bookings.csv", gw_from_text(bookings), &why), GW_OK, why);
    for (; options && *options; options += 2)
        EXPECT_STATUS(gw_job_set(job, options[0], options[1], &why), GW_OK, why);
    return job;
}

gw_cabin *cabin_with(const char *map, const char *bookings, const char *const *options) {
    gw_job *job = seat_job_with(map, bookings, options);
    gw_cabin *cabin;
    gw_reason why;
    EXPECT_STATUS(gw_cabin_open(job, &cabin, &why), GW_OK, why);
    gw_job_free(job);
    return cabin;
}

gw_buffer cabin_csv(const gw_cabin *cabin) {
    gw_result *result;
    gw_buffer csv = {0};
    gw_reason why;
    EXPECT_STATUS(gw_cabin_result(cabin, &result, &why), GW_OK, why);
    EXPECT_STATUS(gw_result_write(result, GW_CSV, gw_to_buffer(&csv), &why), GW_OK, why);
    gw_result_free(result);
    return csv;
}

void cabin_restart(gw_cabin **cabin, const char *map, const char *const *options) {
    gw_buffer before = cabin_csv(*cabin);
    gw_balance balance = gw_cabin_balance(*cabin);
    gw_cabin_free(*cabin);
    *cabin = cabin_with(map, before.bytes, options);

    gw_buffer after = cabin_csv(*cabin);
    gw_balance restored = gw_cabin_balance(*cabin);
    assert_string_equal(before.bytes, after.bytes);
    assert_memory_equal(&balance, &restored, sizeof balance);
    gw_buffer_free(&before);
    gw_buffer_free(&after);
}

bool cabin_warns(const gw_cabin *cabin, const char *words) {
    gw_result *result;
    gw_reason why;
    EXPECT_STATUS(gw_cabin_result(cabin, &result, &why), GW_OK, why);
    bool has_them = strstr(gw_result_warnings(result), words);
    gw_result_free(result);
    return has_them;
}
