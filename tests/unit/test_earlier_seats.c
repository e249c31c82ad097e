/* What is read from an earlier seating, whose cabin is not given: kinds of seat, and who sat next to whom. */
#include <stdio.h>

#include "format/seat/view.h"
#include "job/run.h"
#include "support/testing.h"

enum { TEXT_SIZE = 2000 };

#define SIX_ACROSS "ABC.DEF\n1 ---.---\n2 ---.--- legroom\n3 ---.---\n4 ---.---\n"
#define TWO_CLASSES "AC.DF\n1 --.-- class=business\nABC.DEF\n2 ---.---\n3 ---.---\n"
#define COACH "AB.CD\n1 --.-- names=1,2,3,4\n2 --.-- names=5,6,7,8\n"
#define THEATRE "A --.---\nB --.---\n"

static void describe_booking(const booking *party, FILE *out) {
    static const char positions[] = {
        [0] = 'm', [WISH_WINDOW] = 'w', [WISH_AISLE] = 'a', [WISH_WINDOW | WISH_AISLE] = 'b'};
    fputs(party->was_together ? "[" : "", out);
    FOR_EACH_MEMBER(member, party) {
        const former_seat *seat = member->earlier;
        if (seat)
            fprintf(out, "%c%s%s", positions[seat->kind & (WISH_WINDOW | WISH_AISLE)],
                    seat->kind & WISH_LEGROOM ? "+" : "", seat->was_beside_adult ? "^" : "");
        else
            fputc('-', out);
    }
    fputs(party->was_together ? "]" : "", out);
}

/* `expected` has a word for each booking, in brackets if it was together, and in that a letter for each passenger:
 * w(indow), a(isle), m(iddle), b(oth), or - for no seat. After it, + is legroom, and ^ a child beside their adult. */
static void expect_read(const char *map, const char *earlier, const char *bookings, const char *expected) {
    gw_job *job;
    gw_reason why;
    assert_int_equal(gw_job_new(GW_SEAT, &job), GW_OK);
    EXPECT_STATUS(gw_job_load(job, "map", "map", gw_from_text(map), &why), GW_OK, why);
    EXPECT_STATUS(gw_job_load(job, "from", "earlier.csv", gw_from_text(earlier), &why), GW_OK, why);
    if (bookings)
        EXPECT_STATUS(gw_job_load(job, "bookings", "bookings.csv", gw_from_text(bookings), &why), GW_OK, why);

    job_run run = {0};
    workspace_open(&run.work, job, PURPOSE_SOLVE);
    EXPECT_STATUS(run_read(&run, job, &why), GW_OK, why);

    char text[TEXT_SIZE] = "";
    FILE *out = fmemopen(text, sizeof text, "w");
    const flight *trip = &((seat_outcome *)run.state)->given.trip;
    FOR_EACH_BOOKING(party, trip) {
        fputs(party == trip->bookings ? "" : " ", out);
        describe_booking(party, out);
    }
    fclose(out);

    assert_string_equal(text, expected);
    workspace_close(&run.work);
    gw_job_free(job);
}

/* Each word of `seats` is a booking, such as "1A,1B". */
static void expect_adults(const char *map, const char *seats, const char *expected) {
    char earlier[TEXT_SIZE] = "";
    FILE *out = fmemopen(earlier, sizeof earlier, "w");
    fputs("booking,seat\n", out);

    text_span rest = text_of(seats);
    for (int number = 0; rest.size; number++)
        for (text_span party = text_take_word(&rest); party.size;) {
            text_span seat = text_take_until(&party, ',');
            fprintf(out, "K%d,%.*s\n", number, SPAN_SHOWN(seat));
        }
    fclose(out);
    expect_read(map, earlier, NULL, expected);
}

/* Writes a plan of these bookings, which hold their seats, and expects the same of it whatever today's cabin is. */
static void expect_exact(const char *old_map, const char *bookings, const char *expected) {
    gw_job *job;
    gw_result *result;
    gw_reason why;
    assert_int_equal(gw_job_new(GW_SEAT, &job), GW_OK);
    EXPECT_STATUS(gw_job_load(job, "map", "map", gw_from_text(old_map), &why), GW_OK, why);
    EXPECT_STATUS(gw_job_load(job, "bookings", "bookings.csv", gw_from_text(bookings), &why), GW_OK, why);
    EXPECT_STATUS(gw_solve(job, &result, &why), GW_OK, why);

    char plan[TEXT_SIZE] = "";
    FILE *out = fmemopen(plan, sizeof plan, "w");
    EXPECT_STATUS(gw_result_write(result, GW_CSV, gw_to_file(out), &why), GW_OK, why);
    fclose(out);
    gw_result_free(result);
    gw_job_free(job);

    const char *todays[] = {old_map, SIX_ACROSS, TWO_CLASSES, COACH, THEATRE};
    for (size_t i = 0; i < COUNT_OF(todays); i++)
        expect_read(todays[i], plan, NULL, expected);
}

#define PEOPLE "booking,age,seat\n"

TEST(our_own_plan_tells_each_rows_letters) {
    expect_exact("AC.DF\n1 --.--\n", PEOPLE "K,40,1A\nK,4,1C\n", "[wa^]");
    expect_exact(TWO_CLASSES, PEOPLE "K,40,1D\nK,4,1F\nL,40,2D\nL,4,2F\nM,40,3C\nM,4,3D\n", "[aw^] aw [aa]");
    expect_exact("A.DG.K\n1 -.--.-\nA.BCD.E\n2 -.---.-\n", PEOPLE "K,40,1D\nK,4,1G\nL,40,2B\nL,4,2D\n", "[aa^] aa");
    expect_exact("FDB..ECA\n1 ---..---\n", PEOPLE "K,40,1F\nK,4,1D\nL,40,1B\nL,4,1E\n", "[wm^] [aa]");
    expect_exact("ABC.DEF\n1 -.-..--\n", PEOPLE "K,40,1A\nK,4,1C\nL,40,1E\nL,4,1F\n", "wa [mw^]");
}

TEST(our_own_plan_tells_where_named_seats_are) {
    const char *three_across = "AB.C\n1 --.- names=1,2,3\n2 --.- names=4,5,6\n3 --.- names=7,9,8\n";
    expect_exact(three_across, PEOPLE "K,40,3\nK,40,4\nL,40,5\nL,4,6\nM,40,7\nM,4,9\n", "bw [ab] [wa^]");
    expect_exact("531.246\nA ---.---\nB ---.---\n", PEOPLE "K,40,A5\nK,4,A3\nL,40,B3\nL,4,B4\n", "[wm^] mm");
    expect_exact("AB\n1 -- names=Pat,Mat\n1 -- names=Rat,(Cat)\n", PEOPLE "K,40,Rat\nK,4,(Cat)\n", "[ww^]");
}

TEST(two_rows_of_one_number_are_two_rows) {
    expect_exact("ABCD\n1 --.. names=1A,1B\n1 ..-- names=1C,1D\n", PEOPLE "K,40,1B\nK,40,1C\n", "mm");
    expect_exact("AB\n1 -- names=L1,L2\n1 -- names=U1,U2\n", PEOPLE "K,40,L1\nK,40,U2\n", "ww");
}

TEST(a_seat_typed_into_our_plan_goes_by_those_near_it) {
    const char *lettered = "booking,age,seat,reason\nK,40,3A,held; window seat 3A (AC.DF)\n"
                           "K,4,3C,held; window seat 9F (AC.DF)\nL,40,4D,\nL,4,4F,\n";
    expect_read(SIX_ACROSS, lettered, NULL, "[wa^] [aw^]");

    const char *numbered = "booking,age,seat,reason\nK,40,4,held; window seat 4 (map row 2: *-.-)\nK,4,5,\n";
    expect_read(COACH, numbered, NULL, "[wa^]");

    const char *irregular = "booking,age,seat,reason\nK,40,1,held; window seat 1 (map row 1: *-.--)\nK,4,3,\n";
    expect_read("AB.CD\n1 --.-- names=1,3,4,2\n", irregular, NULL, "[wa^]");
}

TEST(a_place_that_is_out_of_shape_is_passed_over) {
    const char *earlier =
        "booking,seat,reason\nK,1A,held; window seat 1A (XY)\nK,1B,held; middle seat 1B (map row 0: *)\n"
        "L,3A,held; window seat 3A ()\nL,3B,held; middle seat 3B (map row x)\n";
    expect_read(SIX_ACROSS, earlier, NULL, "[wm] [wm]");
}

TEST(a_column_of_classes_tells_layouts_apart) {
    const char *wide = "booking,age,class,seat\nK,40,business,1D\nK,4,business,1G\nL,40,economy,2F\nL,40,economy,2H\n"
                       "M,40,economy,3B\nM,4,economy,3C\nN,40,economy,3J\n";
    expect_read(TWO_CLASSES, wide, NULL, "[aa^] [aa] [ma^] m");

    const char *longer_business = "booking,age,class,seat\nK,40,business,2A\nK,4,business,2C\nL,40,,3A\nL,4,,3C\n";
    expect_read(TWO_CLASSES, longer_business, NULL, "[wa^] wa");
}

TEST(a_row_was_in_the_class_of_most_of_its_seats) {
    const char *last_moved_down = "booking,age,class,seat\nK,40,business,2A\nK,4,business,2C\nL,40,economy,2F\n";
    expect_read(TWO_CLASSES, last_moved_down, NULL, "[wa^] w");

    const char *first_moved_down = "booking,age,class,seat\nL,40,economy,2A\nK,40,business,2D\nK,4,business,2F\n";
    expect_read(TWO_CLASSES, first_moved_down, NULL, "w [aw^]");
}

TEST(with_no_classes_a_row_is_read_so_as_to_join_a_booking) {
    expect_adults(SIX_ACROSS, "1D,1G 3A,3B,3C 3E 3F,3H 3J,3K", "[aa] [wma] m [aa] [mw]");
}

TEST(the_first_releases_reasons_are_evidence) {
    const char *no_reasons = PEOPLE "K,40,1A\nK,4,1C\n";
    expect_read(SIX_ACROSS, no_reasons, NULL, "wa");

    const char *beside = "booking,age,seat,reason\nK,40,1A,with their party\nK,4,1C,beside Mum\n";
    expect_read(SIX_ACROSS, beside, NULL, "[wa^]");

    const char *no_aisle = "booking,age,seat,reason\nK,4,1C,beside Mum\nK,40,1D,with their party\n";
    expect_read(SIX_ACROSS, no_aisle, NULL, "[a^w]");

    const char *has_middles = "booking,age,seat,reason\nK,40,1A,with their party\nK,40,1C,with their party\nL,40,3B,\n";
    expect_read(SIX_ACROSS, has_middles, NULL, "wa m");
}

TEST(unusual_letters_get_the_usual_aisles) {
    expect_adults(SIX_ACROSS, "1L,1M 1P,1R", "[wa] [aw]");
}

TEST(one_stray_letter_changes_no_other_row) {
    expect_adults(SIX_ACROSS, "1A,1B,1C 1D,1E,1F 3A,3B,3C 3D,3E,3F 4Z", "[wma] [amw] [wma] [amw] w");
}

TEST(seats_that_remain_are_as_they_are_today) {
    expect_adults(SIX_ACROSS, "1A,1B 1C,1D 2A,2C 3F,4F 3b,03-C", "[wm] [aa] w+a+ ww [ma]");
    expect_adults(TWO_CLASSES, "1A,1C 2A,2C", "[wa] wa");
    expect_adults("AB.CD\n1 --.-- names=Pat,Mat,Rat,Cat\n", "Pat,Mat Cat,Dog", "[wa] wm");
}

TEST(a_row_that_has_gone_was_like_the_nearest) {
    expect_adults(TWO_CLASSES, "3A 30A,30C 31B,31C,31D 32F", "w wa [maa] w");
    expect_adults(TWO_CLASSES, "1A,1B,1C 1D,1F", "[wma] aw");
    expect_adults(THEATRE, "B1 C1,C2 C3,C5 D8,D9", "w [wa] aw [mm]");
}

TEST(another_layout_shows_in_the_letters) {
    const char *four_across = "1A,1B 1C,1D 2A,2B 2C,2D 3A,3B,3C 3D";
    expect_adults(SIX_ACROSS, four_across, "[wa] [aw] [w+a+] [a+w+] [waa] w");

    const char *with_no_middles = "1A,1C 1D,1F 3A,3C 3D,3F 4A,4C 4D,4F";
    expect_adults(SIX_ACROSS, with_no_middles, "[wa] [aw] [wa] [aw] [wa] [aw]");
    expect_adults("ABC.DEF\n1 -x-.-x-\n3 -x-.-x-\n4 -x-.-x-\n", with_no_middles, "wa aw wa aw wa aw");

    const char *wide = "1A,1C 1D,1E,1F,1G 1H,1K 3A,3C 3D,3E 3F,3G,3H 3K";
    expect_adults(SIX_ACROSS, wide, "[wa] [amma] [aw] [wa] [am] [maa] w");
    expect_adults(SIX_ACROSS, "1A,1C 1F 1H,1J,1K", "wa a [amw]");
}

TEST(empty_middle_seats_are_no_other_layout) {
    expect_adults(SIX_ACROSS, "1A 1C 1D 1F 3A 3C 3D 3F 4A,4C 4D 4F", "w a a w w a a w wa a w");
}

TEST(numbered_seats_are_counted_off) {
    expect_adults(COACH, "1,2 4,5 7,8 9,10,11 12,13", "[wa] ww [aw] [waa] ww");
    expect_adults("AB.CD\n1 --.-- names=U1,U2,U3,U4\n2 --.-- names=U5,U6,U7,U8\n", "U1 U6 U9,U10", "w a [wa]");

    /* The middle seat of a row that is numbered backwards is where counting would put it, but its neighbour is not. */
    expect_adults("A.BC\n1 -.-- names=1,2,3\n2 -.-- names=6,5,4\n", "4,5 7", "[wa] b");
}

TEST(a_reason_tells_of_its_own_seat_only) {
    const char *earlier = "booking,seat,reason\n"
                          "A,1B,held; aisle seat 1B with legroom\n"
                          "A,1C,beside Al; window seat 1C; aisle seat 1C\n"
                          "B,2A,held; window seat 2A\n"
                          "C,3B,held; window seat 4A with legroom\n"
                          "D,4F,moved by hand\n";
    expect_read(SIX_ACROSS, earlier, NULL, "[a+a] w m w");
}

TEST(a_child_was_beside_an_adult_of_their_own) {
    const char *earlier = "booking,name,age,with,seat\n"
                          "A,Al,40,,1A\nA,Bo,5,,1B\nA,Cy,5,,1C\nA,Di,0,,1A\n"
                          "B,Ed,40,,3C\nB,Flo,5,,3D\n"
                          "C,Gus,40,,4A\nC,Hal,5,Ida,4B\nC,Ida,40,,4F\n";
    expect_read(SIX_ACROSS, earlier, NULL, "[wm^aw] [aa] wmw");
}

TEST(only_those_who_still_travel_count) {
    const char *earlier =
        "booking,name,age,seat\nA,Al,40,1A\nA,Bo,40,1B\nA,Cy,5,1C\nB,Di,40,3A\nB,Ed,40,3B\nB,Flo,40,4F\n";
    const char *bookings = "booking,name,age\nA,Al,40\nA,Cy,5\nB,Di,40\nB,Ed,40\nB,New,40\n";
    expect_read(SIX_ACROSS, earlier, bookings, "wa [wm-]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(our_own_plan_tells_each_rows_letters),
        cmocka_unit_test(our_own_plan_tells_where_named_seats_are),
        cmocka_unit_test(two_rows_of_one_number_are_two_rows),
        cmocka_unit_test(a_seat_typed_into_our_plan_goes_by_those_near_it),
        cmocka_unit_test(a_place_that_is_out_of_shape_is_passed_over),
        cmocka_unit_test(a_column_of_classes_tells_layouts_apart),
        cmocka_unit_test(a_row_was_in_the_class_of_most_of_its_seats),
        cmocka_unit_test(with_no_classes_a_row_is_read_so_as_to_join_a_booking),
        cmocka_unit_test(the_first_releases_reasons_are_evidence),
        cmocka_unit_test(unusual_letters_get_the_usual_aisles),
        cmocka_unit_test(one_stray_letter_changes_no_other_row),
        cmocka_unit_test(seats_that_remain_are_as_they_are_today),
        cmocka_unit_test(a_row_that_has_gone_was_like_the_nearest),
        cmocka_unit_test(another_layout_shows_in_the_letters),
        cmocka_unit_test(empty_middle_seats_are_no_other_layout),
        cmocka_unit_test(numbered_seats_are_counted_off),
        cmocka_unit_test(a_reason_tells_of_its_own_seat_only),
        cmocka_unit_test(a_child_was_beside_an_adult_of_their_own),
        cmocka_unit_test(only_those_who_still_travel_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
