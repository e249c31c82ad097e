/* The live cabin, case by case. test_live_model.c has it at random. */
#include "support/cabins.h"
#include "support/failing_heap.h"
#include "support/testing.h"
#include "support/texts.h"

static const char map[] = "  AB.CD\n"
                          "1 --.-- class=first\n"
                          "2 --.-- exit\n"
                          "3 --.-- no-child:A no-medical:B\n"
                          "4 --.#x\n"
                          "5 --.--\n"
                          "6 --.--\n";

#define OPTIONS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define ANY_WARNING "."

static gw_reason why;

#define DO(call) EXPECT_STATUS(call, GW_OK, why)
#define ADD(cabin, code, ...) gw_cabin_seat(cabin, code, &(gw_passenger){__VA_ARGS__}, 1, NULL, &why)

static void expect_in_csv(const gw_cabin *cabin, const char *part) {
    gw_buffer csv = cabin_csv(cabin);
    EXPECT_CONTAINS(csv.bytes, part);
    gw_buffer_free(&csv);
}

static void append_row(char *table, size_t size, const gw_passenger *one) {
    size_t used = strlen(table);
    snprintf(table + used, size - used, "K,%s,%s,%s,%s,%s,%s,%s,%s\n", or_empty(one->name), or_empty(one->age),
             or_empty(one->type), or_empty(one->with), or_empty(one->seat), or_empty(one->class_name),
             or_empty(one->needs), or_empty(one->prefers));
}

static void compare_with_command(const gw_passenger *first, const gw_passenger *second) {
    char table[512] = "booking,name,age,type,with,seat,class,needs,prefers\n";
    append_row(table, sizeof table, first);
    append_row(table, sizeof table, second);

    gw_job *job = seat_job_with(map, table, NULL);
    gw_result *commands;
    gw_reason refusal;
    gw_status wanted = gw_solve(job, &commands, &refusal);

    gw_cabin *cabin = cabin_with(map, NULL, NULL);
    DO(gw_cabin_seat(cabin, "K", first, 1, NULL, &why));
    gw_status status = gw_cabin_seat(cabin, "K", second, 1, NULL, &why);
    EXPECT(status == wanted, "status %d, not %d, for\n%s", (int)status, (int)wanted, table);

    if (status == GW_OK) {
        gw_result *cabins;
        DO(gw_cabin_result(cabin, &cabins, &why));
        const char *warnings = gw_result_warnings(commands);
        bool names_its_file = strstr(warnings, "bookings.csv");
        if (!names_its_file)
            assert_string_equal(gw_result_warnings(cabins), warnings);
        assert_true(!*warnings == !*gw_result_warnings(cabins));
        gw_result_free(cabins);
    } else {
        assert_string_equal(why.code, refusal.code);
    }

    cabin_restart(&cabin, map, NULL);
    gw_cabin_free(cabin);
    gw_result_free(commands);
    gw_job_free(job);
}

TEST(a_named_seat_is_refused_or_warned_of_as_by_the_command) {
    static const char *const own_seats[] = {"2A", "3C", "6D"};
    static const char *const seats[] = {"1A", "2A", "2B", "3A", "3B", "3C", "4C", "4D", "6C", "9Z"};
    static const gw_passenger joiners[] = {
        {.age = "40"},
        {.age = "14"},
        {.age = "5", .with = "Ann"},
        {.age = "5", .with = "Nobody"},
        {.type = "CHD"},
        {.type = "INS"},
        {.age = "40", .type = "CHD"},
        {.age = "old"},
        {.age = "40", .needs = "WCHR"},
        {.age = "40", .needs = "WHCR"},
        {.age = "40", .needs = "cane"},
        {.age = "40", .prefers = "no exit"},
        {.age = "40", .prefers = "sunshine"},
        {.age = "40", .class_name = "first"},
        {.age = "40", .class_name = "steerage"},
        {.name = "Bo"},
    };

    for (size_t own = 0; own < COUNT_OF(own_seats); own++)
        for (size_t i = 0; i < COUNT_OF(joiners) * COUNT_OF(seats); i++) {
            gw_passenger joiner = joiners[i / COUNT_OF(seats)];
            joiner.seat = seats[i % COUNT_OF(seats)];
            compare_with_command(&(gw_passenger){.name = "Ann", .age = "35", .seat = own_seats[own]}, &joiner);
        }
}

TEST(awkward_text_survives_restarts) {
    static const char *const texts[] = {
        "Lee, Ann", "say \"hi\"", "two\nlines", "dos\r\nline", "=1+1", "'=1", "  padded ", "n/a",     "TBC", "Total",
        "-",        "#N/A",       "a;b;c",      "tab\there",   "name", "?",   "Zoe\u0308", "Jos\xE9", "007", "```",
    };

    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const char *text = texts[i];
        gw_passenger family[] = {{.name = text, .age = "30"}, {.age = "4", .with = text}};
        gw_cabin *cabin = cabin_with(map, NULL, NULL);
        DO(gw_cabin_seat(cabin, text, family, 2, NULL, &why));
        cabin_restart(&cabin, map, NULL);
        cabin_restart(&cabin, map, NULL);

        EXPECT_STATUS(gw_cabin_move(cabin, text, text, "2A", &why), GW_BAD_INPUT, why);
        assert_string_equal(why.code, "exit");
        DO(gw_cabin_move(cabin, text, text, "1A", &why));
        DO(gw_cabin_move(cabin, text, NULL, "6D", &why));
        EXPECT(cabin_warns(cabin, "not near their own adult"), "'with' is lost for %s", text);

        DO(gw_cabin_remove(cabin, text, text, &why));
        cabin_restart(&cabin, map, NULL);
        DO(gw_cabin_release(cabin, text, &why));
        cabin_restart(&cabin, map, NULL);
        gw_cabin_free(cabin);
    }
}

TEST(a_table_keeps_its_columns_and_their_meaning) {
    const char *const *options = OPTIONS("date", "2030-06-01", "column", "booking=Ref");
    gw_cabin *cabin = cabin_with(map,
                                 "Ref;First name;Surname;DOB;wheelchair;Fare;Reason;Seat no\n"
                                 "A;Ann;Lee;25/04/1990;;12,50;work;5A\n"
                                 "B;Bo;Ray;03/09/2015;;8;;\n"
                                 "A;Cy;Lee;1991-01-01;yes;9;;5B\n"
                                 "Total;;;;;29,50;;\n",
                                 options);
    assert_true(cabin_warns(cabin, "'Total' was skipped"));
    DO(ADD(cabin, "C", .name = "Di Fox", .age = "30", .needs = "BLND", .seat = "6A"));
    DO(gw_cabin_remove(cabin, "A", "Ann Lee", &why));
    DO(gw_cabin_move(cabin, "B", "bo ray", "6D", &why));
    cabin_restart(&cabin, map, options);

    /* The row that settled the order of day and month is gone. The other way round, Bo would be 15. */
    expect_in_csv(cabin, "Ref,First name,Surname,DOB,wheelchair,Fare,Reason,seat,name,age,");
    expect_in_csv(cabin, "\nB,Bo,Ray,2015-09-03,,8,,6D,");
    expect_in_csv(cabin, "\nC,,,,,,,6A,Di Fox,30,,,,BLND,");
    EXPECT_STATUS(gw_cabin_move(cabin, "B", "Bo Ray", "2A", &why), GW_BAD_INPUT, why);
    EXPECT_STATUS(gw_cabin_move(cabin, "C", "Di Fox", "2A", &why), GW_BAD_INPUT, why);
    DO(gw_cabin_move(cabin, "A", "Cy Lee", "2A", &why));
    assert_true(cabin_warns(cabin, "Cy Lee (booking A) in 2A"));
    gw_cabin_free(cabin);
}

TEST(newcomers_fit_guessed_and_chosen_columns) {
    gw_cabin *cabin = cabin_with(map, "Buchung,name,age (months),seat\nA,Ann,400,5A\n,Kid,60,2A\n", NULL);
    DO(ADD(cabin, "B", .name = "Bo", .age = "20", .seat = "2B"));
    expect_in_csv(cabin, "\nB,Bo,20 years,2B");
    assert_true(cabin_warns(cabin, "CSV, line 1: 'Buchung' was taken as"));
    assert_false(cabin_warns(cabin, "bookings.csv"));
    DO(gw_cabin_release(cabin, "A", &why));
    DO(gw_cabin_release(cabin, "B", &why));
    cabin_restart(&cabin, map, NULL);
    gw_cabin_free(cabin);

    const char *const *options = OPTIONS("column", "name=class", "column", "type=", "column", "seat=Platz");
    cabin = cabin_with(map, NULL, options);
    DO(ADD(cabin, "A", .name = "Ann", .class_name = "first", .seat = "1B"));
    EXPECT_STATUS(ADD(cabin, "A", .type = "INF"), GW_BAD_INPUT, why);
    cabin_restart(&cabin, map, options);
    expect_in_csv(cabin, "booking,class,age,with,cabin,needs,prefers,seat,reason\nA,Ann,,,first,,,1B,");
    gw_cabin_free(cabin);
}

TEST(paid_seats_are_named_and_payments_are_kept) {
    static const char paid_map[] = "AB\n1 -- paid\n2 --\n";
    const char *const *options = OPTIONS("column", "paid=Extra");
    gw_cabin *cabin = cabin_with(paid_map, NULL, options);
    DO(ADD(cabin, "A", .name = "Ann", .seat = "1A"));
    cabin_restart(&cabin, paid_map, options);
    expect_in_csv(cabin, ",paid by naming\n");
    assert_false(cabin_warns(cabin, ANY_WARNING));
    gw_cabin_free(cabin);

    cabin = cabin_with(paid_map, "booking,name,Extra,seat\nB,Bo,yes,1B\n", options);
    DO(gw_cabin_move(cabin, "B", "Bo", "2A", &why));
    cabin_restart(&cabin, paid_map, options);
    expect_in_csv(cabin, "B,Bo,yes,2A");
    gw_cabin_free(cabin);
}

static void expect_seat_after_swap(const gw_cabin *cabin, const char *new_map, const char *seat) {
    gw_buffer csv = cabin_csv(cabin);
    gw_job *job = seat_job_with(new_map, NULL, NULL);
    gw_result *result;
    DO(gw_job_load(job, "from", "cabin.csv", gw_from_text(csv.bytes), &why));
    DO(gw_solve(job, &result, &why));
    assert_string_equal(gw_result_passenger(result, 0)->seat, seat);

    gw_result_free(result);
    gw_job_free(job);
    gw_buffer_free(&csv);
}

TEST(naming_a_paid_seat_pays_for_it_until_it_is_left) {
    static const char old_map[] = "AB\n1 -- paid\n2 --\n3 --\n";
    static const char new_map[] = "AB\n1 xx\n2 x-\n3 x- paid\n";
    static const char *const tables[] = {NULL, "name,seat paid\n"};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        gw_cabin *cabin = cabin_with(old_map, tables[i], NULL);
        DO(ADD(cabin, "A", .name = "Ann", .seat = "1A"));
        cabin_restart(&cabin, old_map, NULL);
        expect_seat_after_swap(cabin, new_map, "3B");

        DO(gw_cabin_move(cabin, "A", "Ann", "2A", &why));
        expect_seat_after_swap(cabin, new_map, "2B");
        DO(gw_cabin_move(cabin, "A", "Ann", "1B", &why));
        expect_seat_after_swap(cabin, new_map, "3B");
        gw_cabin_free(cabin);
    }

    /* A paid seat that the cabin had to give away is no payment. */
    gw_cabin *cabin = cabin_with("AB\n1 -- paid\n", NULL, NULL);
    DO(ADD(cabin, "A", .name = "Ann"));
    expect_seat_after_swap(cabin, new_map, "2B");
    gw_cabin_free(cabin);
}

TEST(a_child_whose_own_adult_has_left_can_be_reseated) {
    gw_cabin *cabin = cabin_with(map, "booking,name,age,with,seat\nK,Kit,5,Ann,5A\nK,Ann,30,,5B\nK,Bo,30,,5C\n", NULL);
    DO(gw_cabin_remove(cabin, "K", "Ann", &why));
    expect_seat_after_swap(cabin, map, "5A");

    DO(ADD(cabin, "K", .name = "Liv", .age = "5", .with = "Boo", .seat = "5D"));
    assert_true(cabin_warns(cabin, "'Boo' under 'with' is no adult"));
    gw_cabin_free(cabin);
}

TEST(going_without_an_accessible_seat_is_warned_of) {
    static const char access_map[] = "AB\n1 -- class=first\n2 -- accessible:A\n3 x-\n";
    gw_cabin *cabin = cabin_with(access_map, NULL, NULL);
    DO(ADD(cabin, "A", .name = "Ann", .needs = "WCHC"));
    DO(ADD(cabin, "F", .name = "Fay", .needs = "WCHC", .class_name = "first"));
    assert_false(cabin_warns(cabin, ANY_WARNING));

    DO(ADD(cabin, "B", .name = "Bo", .needs = "WCHC", .seat = "3B"));
    cabin_restart(&cabin, access_map, NULL);
    assert_true(cabin_warns(cabin, "Bo (booking B) in 3B has reduced mobility, but no accessible seat"));
    DO(gw_cabin_release(cabin, "A", &why));
    DO(gw_cabin_move(cabin, "B", "Bo", "2A", &why));
    assert_false(cabin_warns(cabin, ANY_WARNING));
    gw_cabin_free(cabin);
}

TEST(a_row_means_the_same_when_other_bookings_have_gone) {
    static const char *const tables[] = {
        "booking,name,seat,Exit row OK\nA,Ann,5A,yes\nB,Bo,2A,declined\n",
        "booking,name,seat,Mobility OK\nA,Ann,5A,yes\nB,Bo,2A,hardly\n",
        "booking,name,seat,Alter\nA,Ann,5A,erwachsen\nB,Bo,2A,9\n",
        "booking,name,seat,age,age (months)\nA,Ann,5A,40,grown\nB,Bo,2A,,99\n",
        "booking,name,seat,Alter,Alter in Monaten\nA,Ann,5A,40,\nB,Bo,2A,,99\nC,Cy,6A,,viele\n",
    };
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        gw_cabin *cabin = cabin_with(map, tables[i], NULL);
        EXPECT(cabin_warns(cabin, "Bo (booking B) in 2A"), "no bar in\n%s", tables[i]);
        DO(gw_cabin_release(cabin, "A", &why));
        EXPECT(cabin_warns(cabin, "Bo (booking B) in 2A"), "the bar is lost in\n%s", tables[i]);
        gw_cabin_free(cabin);
    }

    gw_cabin *cabin = cabin_with(map, "booking code,locator,age,seat\nA,,40,5A\n,X,40,3D\n,X,5,6A\n", NULL);
    DO(gw_cabin_release(cabin, "A", &why));
    assert_false(cabin_warns(cabin, "not near an adult"));
    gw_cabin_free(cabin);
}

static void expect_exit_refused(gw_status status) {
    EXPECT_STATUS(status, GW_BAD_INPUT, why);
    assert_string_equal(why.code, "exit");
}

TEST(a_doubtful_header_excuses_a_stored_exit_seat_but_no_new_one) {
    static const char *const tables[] = {
        "Booking code,name,age,seat\nA,Ann,40,2C\nA,Kit,5,3C\n",
        "booking,name,age (months),seat\nA,Ann,480,2C\nA,Kit,60,3C\n",
        "booking,name,Alter,seat\nA,Ann,40,2C\nA,Kit,5,3C\n",
    };
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        gw_cabin *cabin = cabin_with(map, tables[i], NULL);
        expect_exit_refused(ADD(cabin, "B", .age = "4", .type = "CHD", .seat = "2A"));
        DO(ADD(cabin, "B", .name = "Mum", .age = "40", .seat = "2A"));
        expect_exit_refused(ADD(cabin, "B", .name = "Liv", .age = "4", .seat = "3B"));

        DO(gw_cabin_move(cabin, "B", "Mum", "5A", &why));
        DO(ADD(cabin, "B", .name = "Liv", .age = "4"));
        cabin_restart(&cabin, map, NULL);
        expect_exit_refused(gw_cabin_move(cabin, "B", "Liv", "2A", &why));
        expect_exit_refused(gw_cabin_move(cabin, "B", "Mum", "2A", &why));

        DO(gw_cabin_move(cabin, "A", "Kit", "3D", &why));
        assert_true(cabin_warns(cabin, "Ann (booking A) in 2C"));
        gw_cabin_free(cabin);
    }
}

TEST(text_in_any_bytes_is_kept_and_found_again) {
    static const struct {
        const char *encoding, *given, *stored;
    } cases[] = {
        {NULL, "Zo\xEB M\xFCller", "Zoë Müller"},
        {NULL, "Zo\xC3\xAB Gro\xC3", "ZoÃ« GroÃ"},
        {NULL, "a\x8D\x8F\x90\x9D", "a%8D%8F%90%9D"},
        {NULL, "\x83\x65\x81\x5B", "ƒe%81["},
        {NULL, "\xFF\xFEx", "ÿþx"},
        {NULL, "%PDF-\xE9", "%PDF-é"},
        {"SHIFT_JIS", "\x83\x65\x81\x5B", "テー"},
        {"ISO-8859-2", "\xA3ucja", "Łucja"},
        {"ISO-8859-2", "Łucja", "Łucja"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *const *options = cases[i].encoding ? OPTIONS("encoding", cases[i].encoding) : NULL;
        const char *given = cases[i].given;
        gw_cabin *cabin = cabin_with(map, NULL, options);
        DO(ADD(cabin, given, .name = given));
        cabin_restart(&cabin, map, options);

        expect_in_csv(cabin, cases[i].stored);
        DO(gw_cabin_move(cabin, given, given, "6A", &why));
        DO(gw_cabin_remove(cabin, cases[i].stored, cases[i].stored, &why));
        gw_cabin_free(cabin);
    }
}

TEST(text_that_is_not_in_the_named_encoding_is_refused) {
    gw_cabin *japanese = cabin_with(map, NULL, OPTIONS("encoding", "SHIFT_JIS"));
    EXPECT_STATUS(ADD(japanese, "K", .name = "\x83\x65\x81"), GW_BAD_INPUT, why);
    gw_cabin_free(japanese);

    gw_cabin *strict = cabin_with(map, NULL, OPTIONS("encoding", "UTF-8"));
    EXPECT_STATUS(ADD(strict, "K", .name = "Zo\xEB"), GW_BAD_INPUT, why);
    EXPECT_STATUS(ADD(strict, "K", .name = "\xF4\x90\x80\x80"), GW_BAD_INPUT, why);
    gw_cabin_free(strict);
}

TEST(an_infant_may_come_before_its_adult_and_a_date_that_is_not_needed_may_be_bad) {
    gw_cabin *cabin = cabin_with(map, NULL, OPTIONS("date", "soon"));
    DO(ADD(cabin, "K", .name = "Lou", .age = "1", .seat = "5A"));
    assert_true(cabin_warns(cabin, "not on the lap"));
    assert_int_equal(gw_cabin_balance(cabin).free_seats, 21);

    DO(ADD(cabin, "K", .name = "Mum", .age = "30", .seat = "5A"));
    assert_false(cabin_warns(cabin, ANY_WARNING));
    gw_cabin_free(cabin);
}

static char row_given(gw_cabin *cabin, gw_passenger newcomer) {
    gw_seat_name seat;
    DO(gw_cabin_seat(cabin, "K", &newcomer, 1, &seat, &why));
    return seat.text[0];
}

TEST(a_newcomer_joins_the_class_of_the_booking) {
    gw_cabin *cabin = cabin_with("ABCD\n1 ---- class=first\n2 ----\n3 ----\n", NULL, NULL);
    DO(ADD(cabin, "K", .name = "Ann", .age = "40", .seat = "1A"));
    assert_int_equal(row_given(cabin, (gw_passenger){.age = "5"}), '1');
    assert_int_equal(row_given(cabin, (gw_passenger){.age = "40"}), '1');

    assert_int_not_equal(row_given(cabin, (gw_passenger){.name = "Bo", .class_name = "economy"}), '1');
    assert_int_not_equal(row_given(cabin, (gw_passenger){.age = "5", .with = "Bo"}), '1');
    assert_int_equal(row_given(cabin, (gw_passenger){.age = "40"}), '1');

    /* That class is full now. */
    assert_int_not_equal(row_given(cabin, (gw_passenger){.age = "40"}), '1');
    gw_cabin_free(cabin);
}

TEST(rows_with_no_code_keep_their_parties) {
    gw_cabin *cabin = cabin_with(map,
                                 "booking,name,age,with,seat\n"
                                 ",Ann,30,,5A\n,Tom,5,Ann,5B\nK,Bo,30,,6A\n,Liv,5,Bo,6B\nTBC,Cy,30,,3C\n,Di,30,,3D\n",
                                 NULL);
    DO(ADD(cabin, "L", .name = "Ann", .age = "50", .seat = "2A"));
    DO(ADD(cabin, "M", .name = "Bo", .age = "50", .seat = "2B"));
    cabin_restart(&cabin, map, NULL);
    assert_false(cabin_warns(cabin, ANY_WARNING));

    EXPECT_STATUS(gw_cabin_move(cabin, NULL, "Ann", "2C", &why), GW_BAD_INPUT, why);
    assert_string_equal(why.code, "exit");
    EXPECT_STATUS(gw_cabin_remove(cabin, "TBC", "Di", &why), GW_BAD_INPUT, why);
    DO(gw_cabin_move(cabin, "", "Di", "2C", &why));
    DO(gw_cabin_remove(cabin, "TBC", "Cy", &why));
    DO(gw_cabin_remove(cabin, "K", "Liv", &why));
    DO(gw_cabin_release(cabin, "party of Ann", &why));
    assert_int_equal(gw_cabin_balance(cabin).free_seats, 18);
    gw_cabin_free(cabin);
}

TEST(an_infant_follows_a_lap) {
    gw_cabin *cabin = cabin_with(map, "booking,name,age,with,seat\nK,Mum,30,,5A\nK,Dad,30,,5C\nK,Lou,1,Mum,5A\n", NULL);
    DO(gw_cabin_move(cabin, "K", "Mum", "6A", &why));
    expect_in_csv(cabin, "Lou,1,Mum,6A");
    EXPECT_STATUS(gw_cabin_move(cabin, "K", "Lou", "6B", &why), GW_IMPOSSIBLE, why);

    DO(ADD(cabin, "K", .name = "Twin", .age = "1", .seat = "3D"));
    expect_in_csv(cabin, "Twin,1,,5C");
    assert_true(cabin_warns(cabin, "held 3D, so it is listed with an adult's seat"));
    EXPECT_STATUS(gw_cabin_remove(cabin, "K", "Mum", &why), GW_IMPOSSIBLE, why);
    DO(gw_cabin_remove(cabin, "K", "Twin", &why));
    DO(gw_cabin_remove(cabin, "K", "Mum", &why));
    expect_in_csv(cabin, "Lou,1,Mum,5C");
    assert_true(cabin_warns(cabin, "'Mum' under 'with' is no adult"));
    assert_false(cabin_warns(cabin, "listed with") || cabin_warns(cabin, "not on the lap"));

    /* With no adult left it keeps the seat, even after a stranger has come and gone there. */
    DO(gw_cabin_remove(cabin, "K", "Dad", &why));
    DO(gw_cabin_hold(cabin, "S", "5C", &why));
    cabin_restart(&cabin, map, NULL);
    DO(gw_cabin_release(cabin, "S", &why));
    assert_true(cabin_warns(cabin, "not on the lap"));
    assert_int_equal(gw_cabin_balance(cabin).free_seats, 21);
    DO(gw_cabin_remove(cabin, "K", "Lou", &why));
    assert_int_equal(gw_cabin_balance(cabin).free_seats, 22);
    gw_cabin_free(cabin);
}

TEST(a_warning_lasts_as_long_as_it_holds) {
    gw_cabin *cabin = cabin_with(map, NULL, NULL);
    DO(gw_cabin_hold(cabin, "K", "6A", &why));
    DO(gw_cabin_hold(cabin, "K", "6B", &why));
    DO(ADD(cabin, "K", .name = "Ann", .class_name = "first"));
    DO(gw_cabin_move(cabin, "K", NULL, "1D", &why));
    assert_false(cabin_warns(cabin, ANY_WARNING));

    DO(gw_cabin_move(cabin, "K", "Ann", "5A", &why));
    DO(ADD(cabin, "K", .name = "ANN"));
    cabin_restart(&cabin, map, NULL);
    assert_true(cabin_warns(cabin, "not in their own class") && cabin_warns(cabin, "more than once"));
    DO(gw_cabin_remove(cabin, "K", "Ann", &why));
    assert_false(cabin_warns(cabin, ANY_WARNING));
    gw_cabin_free(cabin);
}

TEST(a_result_outlives_its_cabin_and_the_job_may_change) {
    gw_job *job = seat_job_with(map, "name,born\nAnn,1990-01-01\n", OPTIONS("date", "2030-01-01", "title", "GW 1"));
    gw_cabin *cabin;
    gw_result *result;
    DO(gw_cabin_open(job, &cabin, &why));
    DO(gw_job_set(job, "date", "never", &why));
    DO(gw_job_set(job, "title", "Other", &why));
    DO(gw_cabin_result(cabin, &result, &why));
    gw_job_free(job);
    DO(gw_cabin_remove(cabin, NULL, "Ann", &why));
    gw_cabin_free(cabin);

    assert_string_equal(gw_result_passenger(result, 0)->name, "Ann");
    for (gw_format format = 0; gw_format_name(format); format++) {
        gw_buffer output = {0};
        DO(gw_result_write(result, format, gw_to_buffer(&output), &why));
        if (format == GW_HTML)
            EXPECT_CONTAINS(output.bytes, "GW 1");
        gw_buffer_free(&output);
    }
    gw_result_free(result);
}

static void expect_no_cabin(const char *bookings, const char *const *options, gw_status status, const char *words) {
    gw_job *job = seat_job_with("AB\n1 --\n", bookings, options);
    gw_cabin *cabin;
    EXPECT_STATUS(gw_cabin_open(job, &cabin, &why), status, why);
    EXPECT_CONTAINS(why.message, words);
    assert_null(cabin);
    gw_job_free(job);
}

TEST(slips_are_refused_with_their_reason) {
    expect_no_cabin("name\nA\nB\nC\n", OPTIONS("best-effort", "true"), GW_IMPOSSIBLE, "seat");
    expect_no_cabin("name,seat\nA,1A\nB,1A\n", NULL, GW_BAD_INPUT, "line 3");
    expect_no_cabin(NULL, OPTIONS("passengers", "1"), GW_BAD_INPUT, "gw_cabin_seat");
    expect_no_cabin(NULL, OPTIONS("column", "seat="), GW_BAD_INPUT, "stored with a column 'seat'");

    gw_job *revision = seat_job_with(map, NULL, NULL);
    gw_cabin *cabin;
    DO(gw_job_load(revision, "from", "old.csv", gw_from_text("name,seat\nAnn,5A\n"), &why));
    EXPECT_STATUS(gw_cabin_open(revision, &cabin, &why), GW_BAD_INPUT, why);
    gw_job_free(revision);

    cabin = cabin_with(map, "booking,name,seat\nK,Ann,5A\n", NULL);
    EXPECT_STATUS(gw_cabin_move(cabin, "K", "Ann", NULL, &why), GW_BAD_INPUT, why);
    EXPECT_STATUS(gw_cabin_hold(cabin, "K", " ", &why), GW_BAD_INPUT, why);
    EXPECT_STATUS(gw_cabin_remove(cabin, "K", "Bo", &why), GW_BAD_INPUT, why);
    EXPECT_STATUS(gw_cabin_remove(cabin, "K", NULL, &why), GW_BAD_INPUT, why);
    assert_string_equal(why.code, "passenger");
    EXPECT_STATUS(gw_cabin_remove(cabin, NULL, "Ann", &why), GW_BAD_INPUT, why);
    assert_string_equal(why.code, "booking");
    EXPECT_CONTAINS(why.message, "nobody called 'Ann'");
    EXPECT_STATUS(gw_cabin_release(cabin, NULL, &why), GW_BAD_INPUT, why);
    EXPECT_CONTAINS(why.message, "no booking is named");

    gw_passenger rivals[] = {{.seat = "6A"}, {.seat = "6B"}, {.seat = "6A"}};
    EXPECT_STATUS(gw_cabin_seat(cabin, "L", rivals, 3, NULL, &why), GW_BAD_INPUT, why);
    EXPECT_CONTAINS(why.message, "6A is already somebody's");
    DO(gw_cabin_seat(cabin, "L", rivals, 2, NULL, &why));

    static char endless[200000];
    memset(endless, 'a', sizeof endless - 1);
    EXPECT_STATUS(ADD(cabin, "K", .name = endless), GW_BAD_INPUT, why);
    cabin_restart(&cabin, map, NULL);
    gw_cabin_free(cabin);
}

static void come_and_go(gw_cabin *cabin, int first, int end) {
    for (int i = first; i < end; i++) {
        char code[16];
        snprintf(code, sizeof code, "B%d", i);
        EXPECT_STATUS(ADD(cabin, code, .name = code, .age = "5", .seat = "2A"), GW_BAD_INPUT, why);
        DO(ADD(cabin, code, .name = code));
        DO(gw_cabin_move(cabin, code, code, "6D", &why));
        DO(i % 2 ? gw_cabin_release(cabin, code, &why) : gw_cabin_remove(cabin, code, code, &why));
    }
}

TEST(memory_follows_those_on_board) {
    gw_cabin *cabin = cabin_with(map, NULL, NULL);
    heap_largest_request();
    come_and_go(cabin, 0, 10);
    long blocks = heap_live_blocks();
    size_t largest = heap_largest_request();

    come_and_go(cabin, 10, 10000);
    assert_int_equal(heap_live_blocks(), blocks);
    assert_int_equal(heap_largest_request(), largest);
    gw_cabin_free(cabin);
}

enum { STEPS = 6 };

typedef struct story {
    gw_job *job;
    gw_buffer before[STEPS + 1]; /* the CSV before each step, and after the last */
} story;

static gw_status take_step(gw_cabin *cabin, int step) {
    gw_result *result;
    gw_status status;
    switch (step) {
    case 0:
        return ADD(cabin, "K", .name = "Zo\xEB", .age = "40");
    case 1:
        return ADD(cabin, "TBC", .name = "Bo", .age = "40", .needs = "WHCR");
    case 2:
        return gw_cabin_move(cabin, "K", "Ann", "1A", &why);
    case 3:
        return gw_cabin_remove(cabin, "K", "Ann", &why);
    case 4:
        return gw_cabin_release(cabin, "TBC", &why);
    default:
        status = gw_cabin_result(cabin, &result, &why);
        gw_result_free(result);
        return status;
    }
}

static void expect_csv(const gw_cabin *cabin, const gw_buffer *wanted) {
    gw_buffer csv = cabin_csv(cabin);
    assert_string_equal(csv.bytes, wanted->bytes);
    gw_buffer_free(&csv);
}

/* Only one allocation fails, so a step that met it can be taken again. */
static gw_status tell_story(const void *context) {
    const story *self = context;
    gw_cabin *cabin;
    TRY(gw_cabin_open(self->job, &cabin, &why));

    gw_status outcome = GW_OK;
    for (int step = 0; step < STEPS; step++) {
        gw_status status = take_step(cabin, step);
        if (status == GW_OK)
            continue;

        outcome = status;
        expect_csv(cabin, &self->before[step]);
        DO(take_step(cabin, step));
    }

    if (outcome != GW_OK)
        expect_csv(cabin, &self->before[STEPS]);
    gw_cabin_free(cabin);
    return outcome;
}

TEST(running_out_of_memory_leaves_the_cabin_as_it_was) {
    const char *table = "booking,name,born,with,seat\nK,Ann,25/4/1990,,5A\nK,Lou,3/4/2029,,\n,Cy,,,6A\n,Di,,Cy,6B\n";
    story told = {.job = seat_job_with(map, table, OPTIONS("date", "2030-01-01"))};
    gw_cabin *cabin;
    DO(gw_cabin_open(told.job, &cabin, &why));
    for (int step = 0; step <= STEPS; step++) {
        told.before[step] = cabin_csv(cabin);
        DO(take_step(cabin, step));
    }
    gw_cabin_free(cabin);

    fail_each_allocation(tell_story, &told, GW_OK);
    for (int step = 0; step <= STEPS; step++)
        gw_buffer_free(&told.before[step]);
    gw_job_free(told.job);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_named_seat_is_refused_or_warned_of_as_by_the_command),
        cmocka_unit_test(awkward_text_survives_restarts),
        cmocka_unit_test(a_table_keeps_its_columns_and_their_meaning),
        cmocka_unit_test(newcomers_fit_guessed_and_chosen_columns),
        cmocka_unit_test(paid_seats_are_named_and_payments_are_kept),
        cmocka_unit_test(naming_a_paid_seat_pays_for_it_until_it_is_left),
        cmocka_unit_test(a_child_whose_own_adult_has_left_can_be_reseated),
        cmocka_unit_test(going_without_an_accessible_seat_is_warned_of),
        cmocka_unit_test(a_row_means_the_same_when_other_bookings_have_gone),
        cmocka_unit_test(a_doubtful_header_excuses_a_stored_exit_seat_but_no_new_one),
        cmocka_unit_test(text_in_any_bytes_is_kept_and_found_again),
        cmocka_unit_test(text_that_is_not_in_the_named_encoding_is_refused),
        cmocka_unit_test(an_infant_may_come_before_its_adult_and_a_date_that_is_not_needed_may_be_bad),
        cmocka_unit_test(a_newcomer_joins_the_class_of_the_booking),
        cmocka_unit_test(rows_with_no_code_keep_their_parties),
        cmocka_unit_test(an_infant_follows_a_lap),
        cmocka_unit_test(a_warning_lasts_as_long_as_it_holds),
        cmocka_unit_test(a_result_outlives_its_cabin_and_the_job_may_change),
        cmocka_unit_test(slips_are_refused_with_their_reason),
        cmocka_unit_test(memory_follows_those_on_board),
        cmocka_unit_test(running_out_of_memory_leaves_the_cabin_as_it_was),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
