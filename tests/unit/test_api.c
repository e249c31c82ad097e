/* The typed calls: a result's values, and the live cabin. */
#include "gridwright/gridwright.h"
#include "support/failing_heap.h"
#include "support/testing.h"

static gw_job *job_with_map(gw_kind kind, const char *map) {
    gw_job *job;
    assert_int_equal(gw_job_new(kind, &job), GW_OK);
    assert_int_equal(gw_job_load(job, "map", NULL, gw_from_text(map), NULL), GW_OK);
    return job;
}

TEST(a_streamed_tiling_has_cells_and_pieces_after_its_job_is_freed) {
    gw_job *job = job_with_map(GW_TILE, "4 1 2");
    gw_result *result;
    gw_cell cells[3];
    size_t area;
    assert_int_equal(gw_solve(job, &result, NULL), GW_OK);
    gw_job_free(job);
    assert_int_equal(gw_result_size(result, 1).column, 4);
    assert_null(gw_result_cell(result, (gw_cell){1, 2, 1}));
    assert_null(gw_result_cell(result, (gw_cell){0, 9, 1}));
    assert_string_equal(gw_result_cell(result, (gw_cell){1, 1, 1}), "B");
    assert_int_equal(gw_result_piece_count(result), 5);
    assert_string_equal(gw_result_piece(result, 0, cells, 3, &area), "L3");
    assert_true(area == 3 && cells[2].row == 2 && cells[2].column == 2);
    assert_null(gw_result_piece(result, 5, cells, 3, NULL));
    gw_result_free(result);
}

TEST(a_slip_in_an_option_changes_nothing) {
    gw_job *job = job_with_map(GW_COLOUR, "--");
    gw_reason why;
    EXPECT_STATUS(gw_job_set(job, "colurs", "2", &why), GW_BAD_INPUT, why);
    EXPECT_CONTAINS(why.message, "did you mean 'colours'");
    EXPECT_STATUS(gw_job_set(job, "use", "-1", &why), GW_BAD_INPUT, why);
    gw_result *result;
    EXPECT_STATUS(gw_solve(job, &result, &why), GW_OK, why);
    assert_string_not_equal(gw_result_cell(result, (gw_cell){1, 1, 1}), "");
    gw_result_free(result);
    gw_job_free(job);
}

TEST(an_expected_format_is_refused_before_the_search) {
    gw_job *job = job_with_map(GW_TILE, "--\n--\n");
    gw_result *result;
    gw_reason why;
    EXPECT_STATUS(gw_job_set(job, "count", NULL, &why), GW_OK, why);
    EXPECT_STATUS(gw_job_expect_format(job, (gw_format)99, &why), GW_BAD_INPUT, why);
    EXPECT_STATUS(gw_job_expect_format(job, GW_JSON, &why), GW_OK, why);
    EXPECT_STATUS(gw_solve(job, &result, &why), GW_OK, why);

    /* A format that was not expected is refused as it is written, and the result stays good. */
    gw_buffer picture = {0};
    EXPECT_STATUS(gw_result_write(result, GW_SVG, gw_to_buffer(&picture), &why), GW_BAD_INPUT, why);
    assert_string_equal(gw_result_count(result), "0");
    gw_result_free(result);

    EXPECT_STATUS(gw_job_expect_format(job, GW_SVG, &why), GW_OK, why);
    EXPECT_STATUS(gw_solve(job, &result, &why), GW_BAD_INPUT, why);
    assert_null(result);
    gw_job_free(job);
}

static gw_status sell(gw_cabin *cabin) {
    static const gw_passenger family[] = {{.name = "Ann"}, {.age = "5", .with = "Ann"}}, crowd[4] = {{0}};
    gw_seat_name seats[4];
    TRY(gw_cabin_hold(cabin, "H", "2a", NULL));
    gw_status status = gw_cabin_hold(cabin, "G", "2A", NULL);
    if (status != GW_BAD_INPUT)
        return status;
    TRY(gw_cabin_seat(cabin, "F", family, 2, seats, NULL));
    EXPECT(seats[0].text[0] == '3' && seats[1].text[0] == '3', "the family has %s and %s", seats[0].text,
           seats[1].text);
    if ((status = gw_cabin_seat(cabin, "C", crowd, 4, seats, NULL)) != GW_IMPOSSIBLE)
        return status ? status : GW_INTERNAL_ERROR;
    assert_int_equal(gw_cabin_balance(cabin).free_seats, 3);
    TRY(gw_cabin_seat(cabin, "H", crowd, 1, seats, NULL));
    assert_string_equal(seats[0].text, "2B");
    TRY(gw_cabin_release(cabin, "F", NULL));
    assert_int_equal(gw_cabin_release(cabin, "F", NULL), GW_BAD_INPUT);
    TRY(gw_cabin_seat(cabin, "C", crowd, 4, seats, NULL));
    gw_balance balance = gw_cabin_balance(cabin);
    assert_true(balance.left == 3 && balance.right == 3 && balance.free_seats == 0);
    return GW_OK;
}

static gw_status open_and_sell(const void *job) {
    gw_cabin *cabin;
    TRY(gw_cabin_open((gw_job *)job, &cabin, NULL));
    gw_status status = sell(cabin);
    gw_cabin_free(cabin);
    return status;
}

TEST(a_live_cabin_seats_all_or_nothing) {
    gw_job *job = job_with_map(GW_SEAT, "AB\n1 -- exit\n2 --\n3 --\n");
    assert_int_equal(open_and_sell(job), GW_OK);
    fail_each_allocation(open_and_sell, job, GW_OK);
    gw_job_free(job);
}

TEST(an_infant_on_no_lap_neither_loses_a_seat_nor_frees_one) {
    gw_job *job = job_with_map(GW_SEAT, "AB\n1 --\n");
    gw_cabin *cabin;
    gw_reason why;
    EXPECT_STATUS(gw_cabin_open(job, &cabin, &why), GW_OK, why);
    gw_job_free(job);
    EXPECT_STATUS(gw_cabin_hold(cabin, "A", "1B", &why), GW_OK, why);

    for (const char *const *seat = (const char *const[]){"1A", "1B", NULL}; *seat; seat++) {
        gw_passenger infant = {.type = "INF", .seat = *seat};
        EXPECT_STATUS(gw_cabin_seat(cabin, "I", &infant, 1, NULL, &why), GW_OK, why);
        EXPECT_STATUS(gw_cabin_release(cabin, "I", &why), GW_OK, why);
        assert_int_equal(gw_cabin_balance(cabin).free_seats, 1);
    }
    EXPECT_STATUS(gw_cabin_hold(cabin, "B", "1B", &why), GW_BAD_INPUT, why);
    EXPECT_STATUS(gw_cabin_seat(cabin, "A", &(gw_passenger){.type = "INF", .seat = "1B"}, 1, NULL, &why), GW_OK, why);
    gw_cabin_free(cabin);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_streamed_tiling_has_cells_and_pieces_after_its_job_is_freed),
                                       cmocka_unit_test(a_slip_in_an_option_changes_nothing),
                                       cmocka_unit_test(an_expected_format_is_refused_before_the_search),
                                       cmocka_unit_test(a_live_cabin_seats_all_or_nothing),
                                       cmocka_unit_test(an_infant_on_no_lap_neither_loses_a_seat_nor_frees_one)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
