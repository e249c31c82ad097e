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
    expect_adults(SIX_ACROSS, "1A,1C 1F 1H,1J,1K", "wa m [amw]");
}

TEST(empty_middle_seats_are_no_other_layout) {
    expect_adults(SIX_ACROSS, "1A 1C 1D 1F 3A 3C 3D 3F 4A,4C 4D 4F", "w a a w w a a w wa a w");
}

TEST(numbered_seats_are_counted_off) {
    expect_adults(COACH, "1,2 4,5 7,8 9,10,11 12,13", "[wa] ww [aw] [waa] ww");
    expect_adults("AB.CD\n1 --.-- names=U1,U2,U3,U4\n2 --.-- names=U5,U6,U7,U8\n", "U1 U6 U9,U10", "w a [wa]");

    const char *three_across = "booking,seat,reason\nA,3,held; window and aisle seat 3\nB,4,held; window seat 4\n"
                               "B,5,held; aisle seat 5\nC,6,held; window and aisle seat 6\nC,7,held; window seat 7\n";
    expect_read(COACH, three_across, NULL, "b [wa] bw");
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
