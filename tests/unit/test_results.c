/* The calls on a result: many outputs in one pass, each tiling, people, clashes and advice. */
#include "gridwright/gridwright.h"
#include "support/failing_heap.h"
#include "support/testing.h"
#include "support/texts.h"

enum { FORMATS = GW_PNG + 1 };

/* `options` has names and values in turn, up to a NULL. A value with a line feed is a file. */
static gw_job *job_of(gw_kind kind, const char *const *options) {
    gw_job *job;
    gw_reason why;
    assert_int_equal(gw_job_new(kind, &job), GW_OK);
    for (; *options; options += 2) {
        if (strchr(options[1], '\n'))
            EXPECT_STATUS(gw_job_load(job, options[0], "given", gw_from_text(options[1]), &why), GW_OK, why);
        else
            EXPECT_STATUS(gw_job_set(job, options[0], options[1], &why), GW_OK, why);
    }
    return job;
}

#define JOB(kind, ...) job_of(kind, (const char *const[]){__VA_ARGS__, NULL})

/* These two free the job, which its result must not need. */
static gw_result *solved(gw_job *job, gw_status expected) {
    gw_result *result;
    gw_reason why;
    EXPECT_STATUS(gw_solve(job, &result, &why), expected, why);
    gw_job_free(job);
    return result;
}

static gw_result *checked(gw_job *job, const char *answer, gw_status expected) {
    gw_result *result;
    gw_reason why;
    EXPECT_STATUS(gw_check(job, "answer", gw_from_text(answer), &result, &why), expected, why);
    gw_job_free(job);
    return result;
}

static bool count_listing_polls(void *context, const gw_progress *progress) {
    *(int *)context += strcmp(progress->activity, "listing") == 0;
    return true;
}

TEST(a_list_is_searched_once_for_all_its_outputs) {
    int polls = 0;
    gw_job *job = JOB(GW_TILE, "size", "4x6", "all", "true", "threads", "1");
    gw_job_watch(job, count_listing_polls, &polls);
    gw_result *result = solved(job, GW_OK);
    assert_true(gw_result_is_list(result));

    gw_buffer together[FORMATS] = {{0}};
    gw_output outputs[FORMATS];
    for (int format = 0; format < FORMATS; format++)
        outputs[format] = (gw_output){(gw_format)format, gw_to_buffer(&together[format])};
    assert_int_equal(gw_result_write_all(result, outputs, FORMATS, NULL), GW_OK);
    int polls_for_all = polls;
    assert_true(polls_for_all > 0);

    for (int format = 0; format < FORMATS; format++) {
        gw_buffer alone = {0};
        polls = 0;
        assert_int_equal(gw_result_write(result, (gw_format)format, gw_to_buffer(&alone), NULL), GW_OK);
        assert_int_equal(alone.size, together[format].size);
        assert_memory_equal(alone.bytes, together[format].bytes, alone.size);
        if (format == GW_TEXT)
            assert_true(polls_for_all < 2 * polls);
        gw_buffer_free(&alone);
        gw_buffer_free(&together[format]);
    }
    gw_result_free(result);
}

static bool take_three_writes(void *context, const void *bytes, size_t size) {
    (void)bytes, (void)size;
    return ++*(int *)context <= 3;
}

TEST(an_endless_list_streams_until_a_sink_fails) {
    gw_result *result = solved(JOB(GW_TILE, "size", "20x20", "pieces", "domino", "all", "true"), GW_OK);
    int writes = 0;
    gw_buffer text = {0};
    gw_output outputs[] = {{GW_TEXT, gw_to_buffer(&text)}, {GW_JSON, gw_to_function(take_three_writes, &writes)}};

    assert_int_equal(gw_result_write_all(result, outputs, 2, NULL), GW_IO_ERROR);
    assert_int_equal(text.size, 4 * 20 * 21 + 3);
    assert_int_equal(gw_result_write_all(result, &(gw_output){(gw_format)FORMATS, outputs[0].sink}, 1, NULL),
                     GW_BAD_INPUT);
    gw_buffer_free(&text);
    gw_result_free(result);
}

typedef struct tiling_tally {
    int seen, most;
    gw_buffer letters;
} tiling_tally;

static void add_text(gw_buffer *buffer, const char *text) {
    append_bytes(buffer, text, strlen(text));
}

static bool spell_tiling(void *context, gw_result *result) {
    tiling_tally *tally = context;
    gw_cell last = gw_result_size(result, 1);
    assert_int_equal(gw_result_piece_count(result), last.row * last.column / 3);

    add_text(&tally->letters, tally->seen > 0 ? "\n" : "");
    for (uint32_t row = 1; row <= last.row; row++) {
        for (uint32_t column = 1; column <= last.column; column++)
            add_text(&tally->letters, gw_result_cell(result, (gw_cell){row, column, 1}));
        add_text(&tally->letters, "\n");
    }
    return ++tally->seen != tally->most;
}

static int tilings_seen(gw_job *job, int most) {
    gw_result *result = solved(job, GW_OK);
    tiling_tally tally = {.most = most};
    gw_buffer text = {0};
    assert_int_equal(gw_result_each_tiling(result, spell_tiling, &tally, NULL), GW_OK);
    assert_int_equal(gw_result_write(result, GW_TEXT, gw_to_buffer(&text), NULL), GW_OK);
    if (tally.seen > 0)
        assert_memory_equal(tally.letters.bytes, text.bytes, tally.letters.size);
    if (gw_result_is_list(result))
        assert_null(gw_result_cell(result, (gw_cell){1, 1, 1}));

    gw_buffer_free(&tally.letters);
    gw_buffer_free(&text);
    gw_result_free(result);
    return tally.seen;
}

TEST(a_callback_gets_the_tilings_that_are_written) {
    assert_int_equal(tilings_seen(JOB(GW_TILE, "size", "4x6", "all", "true"), 0), 18);
    assert_int_equal(tilings_seen(JOB(GW_TILE, "size", "4x6", "all", "true"), 5), 5);
    assert_int_equal(tilings_seen(JOB(GW_TILE, "size", "4x6", "limit", "2"), 0), 2);
    assert_int_equal(tilings_seen(JOB(GW_TILE, "size", "4x6"), 0), 1);
    assert_int_equal(tilings_seen(JOB(GW_TILE, "size", "4x6", "count", "true"), 0), 0);
    assert_int_equal(tilings_seen(JOB(GW_COLOUR, "size", "4x6"), 0), 0);
}

TEST(people_have_their_places) {
    const char *roster = "name,id,place,colour\nAnn,7,R1C3,B\nBo,8,,\n";
    gw_result *result = solved(JOB(GW_COLOUR, "map", "-.-\n", "colours", "2", "people", roster), GW_OK);
    assert_int_equal(gw_result_person_count(result), 2);

    const gw_person *ann = gw_result_person(result, 0);
    assert_true(ann->cell.row == 1 && ann->cell.column == 3 && ann->cell.room == 1);
    assert_string_equal(ann->id, "7");
    assert_string_equal(ann->colour, "B");

    const gw_person *bo = gw_result_person(result, 1);
    assert_string_equal(bo->name, "Bo");
    assert_string_equal(bo->place, "R1C1");
    assert_null(gw_result_person(result, 2));
    gw_result_free(result);

    result = checked(JOB(GW_COLOUR, "map", "-.-\n", "colours", "2", "people", roster), roster, GW_INVALID);
    assert_true(!*gw_result_person(result, 1)->place && gw_result_person(result, 1)->cell.row == 0);
    gw_result_free(result);

    result = solved(JOB(GW_COLOUR, "map", "-\n", "people", "name\nAnn\nBo\n"), GW_IMPOSSIBLE);
    assert_null(gw_result_person(result, 0));
    gw_result_free(result);
}

static bool allow_polls(void *context, const gw_progress *progress) {
    (void)progress;
    int *left = context;
    return (*left)-- > 0;
}

TEST(a_printout_can_be_cancelled_within_a_chart) {
    int polls_left = INT32_MAX;
    gw_job *job = JOB(GW_COLOUR, "size", "2x2", "people", "name\nAnn\n", "print", "chart");
    gw_job_watch(job, allow_polls, &polls_left);
    gw_result *result = solved(job, GW_OK);

    /* The one poll is that before the chart. */
    polls_left = 1;
    gw_buffer page = {0};
    gw_reason why;
    EXPECT_STATUS(gw_result_write(result, GW_HTML, gw_to_buffer(&page), &why), GW_CANCELLED, why);
    gw_buffer_free(&page);
    gw_result_free(result);
}

TEST(a_revised_plan_has_its_moves) {
    const char *roster = "name,place\nBo,\nAnn,\nLate,R1C1\n";
    const char *before = "name,place,colour\nAnn,R1C1,A\nBo,R1C2,B\n";
    gw_result *result = solved(JOB(GW_COLOUR, "map", "---\n", "colours", "2", "people", roster, "from", before), GW_OK);
    assert_int_equal(gw_result_move_count(result), 1);

    const gw_move *move = gw_result_move(result, 0);
    assert_true(move->person == 1 && strcmp(move->name, "Ann") == 0);
    assert_string_equal(move->from, "R1C1");
    assert_string_equal(move->to, "R1C3");
    assert_string_equal(move->from_colour, "A");
    assert_string_equal(move->to_colour, "A");
    assert_null(gw_result_move(result, 1));
    gw_result_free(result);

    result = solved(JOB(GW_COLOUR, "map", "---\n", "people", roster), GW_OK);
    assert_null(gw_result_move(result, 0));
    gw_result_free(result);
}

TEST(a_revised_seating_has_its_moves) {
    const char *before = "name,seat\nBo,1A\nAnn,9F\n";
    gw_result *result =
        solved(JOB(GW_SEAT, "map", "AB\n1 --\n", "bookings", "name,seat\nBo,1A\nAnn,\n", "from", before), GW_OK);
    assert_int_equal(gw_result_move_count(result), 1);

    const gw_move *move = gw_result_move(result, 0);
    assert_true(move->person == 1 && strcmp(move->name, "Ann") == 0);
    assert_string_equal(move->from, "9F");
    assert_string_equal(move->to, "1B");
    assert_string_equal(move->to_room, "");
    assert_null(gw_result_move(result, 1));
    gw_result_free(result);
}

TEST(passengers_have_their_seats) {
    const char *bookings = "booking,name,age,seat\nK,Ann,30,2B\nK,Bo,0,\nK,Cy,5,\nL,Di,40,\nL,Ed,40,\n";
    gw_result *result =
        solved(JOB(GW_SEAT, "map", "AB\n1 -#\n2 --\n", "bookings", bookings, "best-effort", "true"), GW_IMPOSSIBLE);
    assert_int_equal(gw_result_passenger_count(result), 5);
    assert_int_equal(gw_result_person_count(result), 0);

    const gw_seating *ann = gw_result_passenger(result, 0);
    assert_true(ann->is_held && !ann->is_child && ann->cell.row == 2 && ann->cell.column == 2);
    assert_string_equal(ann->booking, "K");

    const gw_seating *bo = gw_result_passenger(result, 1);
    assert_true(bo->is_on_lap && bo->is_child);
    assert_string_equal(bo->seat, "2B");
    assert_string_equal(bo->reason, "on the lap of Ann; window seat 2B (AB)");

    const gw_seating *ed = gw_result_passenger(result, 4);
    assert_string_equal(ed->name, "Ed");
    assert_true(!*ed->seat && ed->cell.row == 0);
    assert_null(gw_result_passenger(result, 5));
    gw_result_free(result);
}

TEST(a_checked_seat_has_no_reason_of_ours) {
    gw_job *job = JOB(GW_SEAT, "map", "AB\n1 --\n", "bookings", "name\nAnn\n");
    gw_result *result = checked(job, "name,seat\nAnn,1B\n", GW_OK);
    assert_string_equal(gw_result_passenger(result, 0)->seat, "1B");
    assert_string_equal(gw_result_passenger(result, 0)->reason, "");
    gw_result_free(result);
}

TEST(a_best_effort_has_its_clashes) {
    gw_result *result = solved(
        JOB(GW_COLOUR, "size", "2x2", "colours", "3", "apart", "diagonals", "best-effort", "true"), GW_IMPOSSIBLE);
    assert_int_equal(gw_result_clash_count(result), 1);

    gw_clash clash = *gw_result_clash(result, 0);
    char first = *gw_result_cell(result, clash.one);
    assert_int_equal(first, *gw_result_cell(result, clash.other));
    assert_true(clash.one.row != clash.other.row || clash.one.column != clash.other.column);
    assert_true(strcmp(clash.rule, "sides") == 0 || strcmp(clash.rule, "diagonals") == 0);
    assert_null(gw_result_clash(result, 1));
    gw_result_free(result);
}

TEST(advice_can_be_followed) {
    gw_job *job = JOB(GW_COLOUR, "size", "4x4", "colours", "2", "apart", "diagonals");
    gw_result *refused;
    gw_reason why;
    EXPECT_STATUS(gw_solve(job, &refused, &why), GW_IMPOSSIBLE, why);
    assert_int_equal(gw_reason_code(&why), GW_CODE_CROWD);

    const gw_advice *nearest = gw_result_advice(refused, 0);
    assert_true(nearest->change_count == 1 && nearest->changes->value_count == 0);
    assert_string_equal(nearest->changes->option, "apart");

    /* The first change is good, but must not be made without the second. */
    gw_change half_bad[] = {nearest->changes[0], {"use", (const char *const[]){"many"}, 1}};
    EXPECT_STATUS(gw_job_follow_advice(job, &(gw_advice){"", half_bad, 2}, &why), GW_BAD_INPUT, why);
    gw_result *again;
    EXPECT_STATUS(gw_solve(job, &again, &why), GW_IMPOSSIBLE, why);
    gw_result_free(again);

    EXPECT_STATUS(gw_job_follow_advice(job, nearest, &why), GW_OK, why);
    gw_result_free(refused);
    gw_result *result = solved(job, GW_OK);
    assert_null(gw_result_advice(result, 0));
    gw_result_free(result);
}

/* The cells are read backwards, and column by column, which is the worst order for rows that are generated. */
static void assert_same_values(gw_result *one, gw_result *other) {
    gw_cell last = gw_result_size(one, 1);
    gw_cell other_last = gw_result_size(other, 1);
    assert_true(last.row == other_last.row && last.column == other_last.column && last.row > 0);

    for (uint32_t column = last.column; column > 0; column--)
        for (uint32_t row = last.row; row > 0; row--) {
            const char *name = gw_result_cell(one, (gw_cell){row, column, 1});
            const char *other_name = gw_result_cell(other, (gw_cell){row, column, 1});
            EXPECT(name && other_name ? strcmp(name, other_name) == 0 : name == other_name, "row %u, column %u", row,
                   column);
        }
    assert_int_equal(gw_result_piece_count(one), gw_result_piece_count(other));
    gw_result_free(one);
    gw_result_free(other);
}

TEST(a_contest_tiling_is_the_same_as_its_map) {
    static const char contest[] = "4\n1 2\n", map[] = "-.--\n----\n----\n----\n";
    static const char right[] = "B.CC\nBBAC\nCAAB\nCCBB\n", wrong[] = "B.CC\nBBAC\nCAAB\nCCBA\n";
    for (const char *const *seed = (const char *const[]){"0", "5", NULL}; *seed; seed++)
        assert_same_values(solved(JOB(GW_TILE, "map", contest, "seed", *seed), GW_OK),
                           solved(JOB(GW_TILE, "map", map, "seed", *seed), GW_OK));

    gw_result *judged = checked(JOB(GW_TILE, "map", contest), right, GW_OK);
    assert_int_equal(gw_result_piece_count(judged), 5);
    assert_same_values(judged, checked(JOB(GW_TILE, "map", map), right, GW_OK));
    assert_same_values(checked(JOB(GW_TILE, "map", contest), wrong, GW_INVALID),
                       checked(JOB(GW_TILE, "map", map), wrong, GW_INVALID));
}

TEST(a_contest_colouring_is_the_same_as_its_map) {
    enum { N = 300000 }; /* so that a row is made in three spans */
    gw_buffer contest = {0};
    gw_buffer map = {0};
    assert_int_equal(gw_contest_generate(gw_problem_named("abcd"), 1, N, gw_to_buffer(&contest), NULL), GW_OK);
    add_text(&map, strchr(contest.bytes, '\n') + 1);
    for (int column = 0; column < 2 * N; column++)
        add_text(&map, "-");

    for (const char *const *seed = (const char *const[]){"0", "5", NULL}; *seed; seed++)
        assert_same_values(solved(JOB(GW_COLOUR, "map", contest.bytes, "seed", *seed), GW_OK),
                           solved(JOB(GW_COLOUR, "map", map.bytes, "seed", *seed), GW_OK));
    gw_buffer_free(&contest);
    gw_buffer_free(&map);

    assert_same_values(checked(JOB(GW_COLOUR, "map", "2\nABAD\n"), "CDBC\n", GW_OK),
                       checked(JOB(GW_COLOUR, "map", "ABAD\n----\n"), "ABAD\nCDBC\n", GW_OK));
}

TEST(problems_formats_and_codes_can_be_listed) {
    size_t problems = 0;
    for (; gw_problem_at(problems); problems++)
        assert_ptr_equal(gw_problem_named(gw_problem_at(problems)->name), gw_problem_at(problems));
    assert_true(problems >= 3);

    for (gw_format format = 0; gw_format_name(format); format++) {
        gw_format by_name, by_ending;
        assert_true(gw_format_named(gw_format_name(format), &by_name) && by_name == format);
        assert_true(gw_format_named(gw_format_ending(format) + 1, &by_ending) && by_ending == format);
    }
    assert_true(gw_format_is_picture(GW_HTML) && !gw_format_is_picture(GW_CSV));

    gw_code code = GW_CODE_NONE;
    for (; gw_code_name(code); code++)
        assert_int_equal(gw_reason_code(&(gw_reason){.code = gw_code_name(code)}), code);
    assert_true(code > GW_CODE_WRITE);
}

TEST(the_version_macros_agree) {
    char spelt[32];
    snprintf(spelt, sizeof spelt, "%d.%d.%d", GW_VERSION_MAJOR, GW_VERSION_MINOR, GW_VERSION_PATCH);
    assert_string_equal(spelt, GW_VERSION);
    assert_string_equal(spelt, gw_version());
    assert_true(GW_VERSION_AT_LEAST(1, 0, 0) && GW_VERSION_AT_LEAST(0, 99, 0));
    assert_false(GW_VERSION_AT_LEAST(GW_VERSION_MAJOR, GW_VERSION_MINOR, GW_VERSION_PATCH + 1));
}

static int expect_no_blocks(void **state) {
    (void)state;
    return heap_live_blocks() != 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(a_list_is_searched_once_for_all_its_outputs, expect_no_blocks),
        cmocka_unit_test_teardown(an_endless_list_streams_until_a_sink_fails, expect_no_blocks),
        cmocka_unit_test_teardown(a_callback_gets_the_tilings_that_are_written, expect_no_blocks),
        cmocka_unit_test(people_have_their_places),
        cmocka_unit_test_teardown(a_printout_can_be_cancelled_within_a_chart, expect_no_blocks),
        cmocka_unit_test(a_revised_plan_has_its_moves),
        cmocka_unit_test(a_revised_seating_has_its_moves),
        cmocka_unit_test(passengers_have_their_seats),
        cmocka_unit_test(a_checked_seat_has_no_reason_of_ours),
        cmocka_unit_test(a_best_effort_has_its_clashes),
        cmocka_unit_test_teardown(advice_can_be_followed, expect_no_blocks),
        cmocka_unit_test(a_contest_tiling_is_the_same_as_its_map),
        cmocka_unit_test(a_contest_colouring_is_the_same_as_its_map),
        cmocka_unit_test(problems_formats_and_codes_can_be_listed),
        cmocka_unit_test(the_version_macros_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
