/* The readers of cabins, bookings and earlier seats, and a live cabin's ledger. The cases are in tests/readers/, and
 * none may depend on which seats a search picks. */
#include "format/seat/earlier/earlier.h"
#include "format/seat/earlier/old_layout.h"
#include "format/seat/input.h"
#include "format/seat/seat_phrase.h"
#include "format/seat/split_name.h"
#include "format/seat/vendors/disclosures.h"
#include "gridwright/gridwright.h"
#include "support/job_case.h"
#include "support/testing.h"

typedef void flight_describer(test_case *asked, seat_input *given);

static text_lines lines_of(test_case *asked, const char *file_name) {
    input file;
    assert_true(case_file(asked, file_name, &file));
    return (text_lines){.rest = {file.bytes, file.size}};
}

/* Of a line whose fields are parted by |. */
static const char *take_field(test_case *asked, text_span *line) {
    text_span field = text_take_until(line, '|');
    return pool_text(&asked->memory, field.bytes, field.size);
}

static void say_if(test_case *asked, bool is_so, const char *word) {
    if (is_so)
        say(asked, " %s", word);
}

static void say_kind(test_case *asked, unsigned kind) {
    say_if(asked, kind & WISH_WINDOW, "window");
    say_if(asked, kind & WISH_AISLE, "aisle");
    say_if(asked, kind & WISH_FRONT, "front");
    say_if(asked, kind & WISH_LEGROOM, "legroom");
}

static void say_seat(test_case *asked, const cabin *plane, const char *label, seat_id seat) {
    char buffer[SEAT_NAME_SIZE];
    say(asked, " %s%s", label, seat == NO_SEAT ? "none" : cabin_seat_name(plane, seat, buffer));
}

static void read_flight(test_case *asked, flight_describer *describe, bool tells_summary) {
    job_case self;
    job_case_open(&self, asked, GW_SEAT);

    seat_input given = {0};
    gw_status status = seat_input_read(&given, &self.work, &self.why);
    if (status == GW_OK && option_given(&self.work.options, OPTION_FROM))
        status = seat_read_revision(&given, &self.work, &self.why);
    if (job_case_went_well(&self, status))
        describe(asked, &given);

    if (!tells_summary)
        notes_free(&self.work.summary);
    job_case_close(&self);
}

/* Such as "1A#(exit,first)": its name, # if it is taken or x if blocked, and then its tags and its class. */
static void describe_seat(test_case *asked, const cabin *plane, seat_id seat) {
    const cabin_row *row = cabin_row_of(plane, seat);
    say_seat(asked, plane, "", seat);
    say(asked, "%s%s", row->taken & BIT_OF(seat) ? "#" : "", row->blocked & BIT_OF(seat) ? "x" : "");

    const char *before = "(";
    for (seat_tag tag = 0; tag <= TAG_COUNT; tag++) {
        const char *word = plane->class_names[cabin_class_of(plane, seat)];
        if (tag < TAG_COUNT)
            word = cabin_has_tag(plane, seat, tag) ? seat_tag_names[tag] : "";
        if (*word) {
            say(asked, "%s%s", before, word);
            before = ",";
        }
    }
    say(asked, "%s", *before == ',' ? ")" : "");
}

/* A row has = before its layout if it shares that with the row ahead. */
static void describe_cabin(test_case *asked, seat_input *given) {
    const cabin *plane = &given->trip.cabin;
    for (const cabin_row *row = plane->rows; row < plane->rows + plane->row_count; row++) {
        char buffer[SEAT_NAME_SIZE];
        bool shares_layout = row > plane->rows && row[-1].layout == row->layout;
        say(asked, "%s %s%s:", cabin_row_name(row, buffer), shares_layout ? "=" : "", row->layout->letters);
        say_if(asked, !row->seats, "no seats");

        for (uint32_t column = 0; row->seats && column < row->layout->width; column++) {
            if (row->seats >> column & 1)
                describe_seat(asked, plane, SEAT_AT(row - plane->rows, column));
            else
                say(asked, " %c", row->layout->aisles >> column & 1 ? '|' : '.');
        }
        for (seat_tag tag = 0; tag < TAG_COUNT; tag++)
            assert_int_equal(row->tagged[tag] & ~row->seats, 0);
        say(asked, "\n");
    }
}

static void read_cabin(test_case *asked) {
    read_flight(asked, describe_cabin, true);
}

static void read_seats(test_case *asked) {
    read_flight(asked, describe_cabin, false);
}

static void describe_found(test_case *asked, seat_input *given) {
    say(asked, "found");
    for (text_lines names = lines_of(asked, "names"); text_next_line(&names);)
        say_seat(asked, &given->trip.cabin, "", cabin_map_find(&given->map, names.line));
    say(asked, "\n");
}

/* The seat that each line of the file `names` means. */
static void find_seats(test_case *asked) {
    read_flight(asked, describe_found, false);
}

static void read_disclosure(test_case *asked) {
    disclosure meant = disclosure_read(asked->words.bytes);
    say(asked, "%s:", meant.is_known ? "known" : "not known");
    for (seat_tag tag = 0; tag < TAG_COUNT; tag++)
        say_if(asked, meant.tags & TAG_BIT(tag), seat_tag_names[tag]);
    say(asked, "\n");
}

static void describe_earlier_seat(test_case *asked, const seat_input *given, const passenger *member) {
    const former_seat *earlier = member->earlier;
    say(asked, "; had %s", earlier->name);
    say_kind(asked, earlier->kind);
    say_if(asked, earlier->was_beside_adult, "beside-adult");
    say_seat(asked, &given->trip.cabin, "now ", earlier->seat);
    if (given->obstacles[member->row])
        say(asked, ", which %s", given->obstacles[member->row]);
}

/* An age has ? after it unless it is sure. */
static void describe_passenger(test_case *asked, const seat_input *given, const passenger *member) {
    const cabin *plane = &given->trip.cabin;
    say(asked, "%" PRIu32 ":%s", member->line, member->name);
    if (member->age != AGE_UNKNOWN)
        say(asked, " %d%s", member->age, member->has_sure_age ? "" : "?");
    say_if(asked, member->is_child, "child");
    say_if(asked, member->on_lap, "lap");
    say_if(asked, member->has_doubted_header, "doubted-header");
    if (member->with != NOBODY)
        say(asked, " with %" PRIu32, member->with);

    assert_int_equal(member->seat, member->held);
    if (member->held != NO_SEAT)
        say_seat(asked, plane, "holds ", member->held);
    if (*plane->class_names[member->grade])
        say(asked, " in %s", plane->class_names[member->grade]);
    say_if(asked, member->has_paid, "paid");
    say_kind(asked, member->wishes);

    say_if(asked, member->shuns_exit, "no-exit");
    say_if(asked, member->has_reduced_mobility, "mobility");
    say_if(asked, member->is_medical, "medical");
    say_if(asked, member->is_unaccompanied, "unaccompanied");
    say_if(asked, member->tells_of_young, "tells-of-young");
    say_if(asked, member->has_sure_need, "sure");
    if (member->earlier)
        describe_earlier_seat(asked, given, member);
}

static void describe_guesses(test_case *asked, const seat_input *given) {
    if (given->guessed_layouts.count)
        say(asked, "guessed: %s\n", given->guessed_layouts.text);
}

/* A line for each booking, in which each passenger starts with their line of the table. */
static void describe_bookings(test_case *asked, seat_input *given) {
    FOR_EACH_BOOKING(party, &given->trip) {
        if (*party->name)
            say(asked, "[%s] ", party->name);
        if (party->was_together)
            say(asked, "together ");
        FOR_EACH_MEMBER(member, party) {
            say(asked, "%s", member == party->members ? "" : " + ");
            describe_passenger(asked, given, member);
        }
        say(asked, "\n");
    }

    if (!given->trip.passenger_count)
        say(asked, "nobody\n");
    if (given->newcomers || given->absentees)
        say(asked, "%zu new, %zu gone\n", given->newcomers, given->absentees);
    describe_guesses(asked, given);
}

static void read_bookings(test_case *asked) {
    read_flight(asked, describe_bookings, false);
}

static void describe_count(test_case *asked, seat_input *given) {
    say(asked, "%zu passengers\n", given->trip.passenger_count);
}

static void count_passengers(test_case *asked) {
    read_flight(asked, describe_count, false);
}

static void read_table(test_case *asked) {
    read_flight(asked, describe_bookings, true);
}

/* The reader keeps no positions, so its seats are made again from the table, which must be the --from alone. */
static old_seat *place_again(test_case *asked, seat_input *given) {
    const table *rows = &given->list->rows;
    old_seat *seats = pool_array(&asked->memory, rows->row_count, sizeof *seats);
    FOR_EACH_BOOKING(party, &given->trip)
        FOR_EACH_MEMBER(member, party) {
            const char *name = table_value(rows, member->row, COLUMN_SEAT);
            const char *reason = table_value(rows, member->row, COLUMN_REASON);
            seats[member->row] = (old_seat){
                .name = name,
                .today = cabin_map_find(&given->map, text_of(name)),
                .told = seat_phrase_read(reason, name),
                .company = seat_reason_company(reason),
                .class_name = text_of(table_value(rows, member->row, COLUMN_CLASS)),
                .who = {.party = party, .member = member},
            };
        }

    gw_reason why;
    given->guessed_layouts = (listing){0};
    EXPECT_STATUS(old_layout_place(given, seats, rows->row_count, &asked->memory, &why), GW_OK, why);
    return seats;
}

/* A line for each old row. A seat is such as "2C=1/0a": its place, its block, and w, a or l for its kind. */
static void describe_positions(test_case *asked, seat_input *given) {
    const old_seat *seats = place_again(asked, given);
    const old_seat *end = seats + given->trip.passenger_count;

    for (const old_seat *first = seats; first < end; first++) {
        const old_seat *ahead = seats;
        while (ahead->position.row != first->position.row)
            ahead++;
        if (ahead < first)
            continue;

        say(asked, "row");
        for (const old_seat *seat = first; seat < end; seat++) {
            old_position at = seat->position;
            if (at.row == first->position.row)
                say(asked, " %s=%" PRIu32 "/%" PRIu32 "%s%s%s", seat->name, at.place, at.block,
                    at.kind & WISH_WINDOW ? "w" : "", at.kind & WISH_AISLE ? "a" : "",
                    at.kind & WISH_LEGROOM ? "l" : "");
        }
        say(asked, "\n");
    }
    describe_guesses(asked, given);
}

static void read_positions(test_case *asked) {
    read_flight(asked, describe_positions, false);
}

static void describe_phrases(test_case *asked, seat_input *given) {
    FOR_EACH_BOOKING(party, &given->trip) {
        char buffer[SEAT_PHRASE_SIZE];
        say(asked, "'%s'\n", seat_phrase_write(&given->trip.cabin, party->members, buffer));
    }
}

static void write_phrases(test_case *asked) {
    read_flight(asked, describe_phrases, false);
}

/* The words are SEAT|REASON. */
static void read_phrase(test_case *asked) {
    const char *seat = take_field(asked, &asked->words);
    told_seat told = seat_phrase_read(asked->words.bytes, seat);

    say(asked, "%s", told.is_told ? "told" : "untold");
    say_if(asked, told.is_stale, "stale");
    say_kind(asked, told.kind);
    if (told.layout.size)
        say(asked, ", column %" PRIu32 " of %.*s", told.column, (int)told.layout.size, told.layout.bytes);
    if (told.map_row)
        say(asked, ", map row %" PRIu32, told.map_row);
    if (told.class_name.size)
        say(asked, ", in %.*s", (int)told.class_name.size, told.class_name.bytes);
    say(asked, "\n");
}

static char sign_of(int order) {
    if (order == 0)
        return '=';
    return order < 0 ? '<' : '>';
}

/* The words are NAME|NAME|..., and between each two is said how their rows compare. */
static void split_names(test_case *asked) {
    static const char *const styles[] = {"other", "lettered", "numbered"};
    split_name name = seat_name_split(take_field(asked, &asked->words));
    for (;;) {
        say(asked, "%s '%.*s' %" PRIu32, styles[name.style], (int)name.row.size, name.row.bytes, name.mark);
        if (!asked->words.size)
            break;

        split_name next = seat_name_split(take_field(asked, &asked->words));
        say(asked, " %c ", sign_of(seat_name_compare_rows(name, next)));
        name = next;
    }
    say(asked, "\n");
}

static void check_answer(test_case *asked) {
    job_case_check(asked, GW_SEAT);
}

/* An empty field is passed as NULL. */
static const char *take_argument(test_case *asked, text_span *line) {
    const char *field = take_field(asked, line);
    return *field ? field : NULL;
}

/* Each passenger is NAME|AGE|SEAT|TYPE|WITH|CLASS|NEEDS|PREFERS, and a + parts them. */
static gw_status seat_party(job_case *self, gw_cabin *live, const char *code, text_span rest) {
    enum { MOST_IN_PARTY = 4 };
    gw_passenger party[MOST_IN_PARTY];
    size_t count = 0;
    for (; rest.size; count++) {
        EXPECT(count < MOST_IN_PARTY, "this case has too large a party");
        gw_passenger *one = &party[count];
        const char **fields[] = {&one->name, &one->age,        &one->seat,  &one->type,
                                 &one->with, &one->class_name, &one->needs, &one->prefers};
        text_span words = text_take_until(&rest, '+');
        for (size_t i = 0; i < COUNT_OF(fields); i++)
            *fields[i] = take_argument(self->asked, &words);
    }

    gw_seat_name seats[MOST_IN_PARTY];
    TRY(gw_cabin_seat(live, code, party, count, seats, &self->why));
    say(self->asked, "seated in");
    for (size_t i = 0; i < count; i++)
        say(self->asked, " %s", seats[i].text);
    say(self->asked, "\n");
    return GW_OK;
}

/* The line is "seat CODE|PASSENGERS", "move CODE|NAME|SEAT", "remove CODE|NAME" or "release CODE". */
static gw_status make_call(job_case *self, gw_cabin *live, text_span line) {
    text_span call = text_take_until(&line, ' ');
    const char *code = take_argument(self->asked, &line);
    if (text_is_among(call, "seat"))
        return seat_party(self, live, code, line);
    if (text_is_among(call, "release"))
        return gw_cabin_release(live, code, &self->why);

    const char *name = take_argument(self->asked, &line);
    if (text_is_among(call, "remove"))
        return gw_cabin_remove(live, code, name, &self->why);
    assert_true(text_is_among(call, "move"));
    return gw_cabin_move(live, code, name, take_argument(self->asked, &line), &self->why);
}

static void describe_live_cabin(job_case *self, const gw_cabin *live) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    gw_result *result;
    gw_buffer written = {0};
    EXPECT_STATUS(gw_cabin_result(live, &result, &self->why), GW_OK, self->why);
    EXPECT_STATUS(gw_result_write(result, GW_CSV, gw_to_buffer(&written), &self->why), GW_OK, self->why);

    assert_true(text_starts_with(text_of(written.bytes), byte_order_mark));
    say_lines(self->asked, "", written.bytes + strlen(byte_order_mark));
    say_lines(self->asked, "warning: ", gw_result_warnings(result));
    gw_buffer_free(&written);
    gw_result_free(result);
}

/* Opens a cabin, makes the calls in the file `calls`, and says what is then stored. */
static void run_live_cabin(test_case *asked) {
    job_case self;
    job_case_open(&self, asked, GW_SEAT);

    gw_cabin *live;
    if (job_case_went_well(&self, gw_cabin_open(self.job, &live, &self.why))) {
        for (text_lines calls = lines_of(asked, "calls"); text_next_line(&calls);)
            job_case_went_well(&self, make_call(&self, live, calls.line));
        describe_live_cabin(&self, live);
        gw_cabin_free(live);
    }
    job_case_close(&self);
}

static const verb verbs[] = {
    {"cabin", read_cabin},       {"seats", read_seats},  {"find", find_seats},          {"disclosure", read_disclosure},
    {"bookings", read_bookings}, {"table", read_table},  {"positions", read_positions}, {"phrases", write_phrases},
    {"phrase", read_phrase},     {"split", split_names}, {"check", check_answer},       {"live", run_live_cabin},
    {"count", count_passengers},
};

static void run_file(const char *name) {
    transcript_run(name, verbs, COUNT_OF(verbs));
}

TEST(cabins_are_read_from_drawings) {
    run_file("cabins.txt");
}

TEST(cabins_are_read_from_vendors_seat_maps) {
    run_file("vendors.txt");
}

TEST(bookings_are_read_from_tables) {
    run_file("bookings.txt");
}

TEST(needs_and_wishes_are_read_from_their_words) {
    run_file("needs.txt");
}

TEST(earlier_seats_are_placed_and_matched) {
    run_file("earlier_seats.txt");
}

TEST(a_live_cabin_stores_what_it_is_told) {
    run_file("ledgers.txt");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cabins_are_read_from_drawings),
        cmocka_unit_test(cabins_are_read_from_vendors_seat_maps),
        cmocka_unit_test(bookings_are_read_from_tables),
        cmocka_unit_test(needs_and_wishes_are_read_from_their_words),
        cmocka_unit_test(earlier_seats_are_placed_and_matched),
        cmocka_unit_test(a_live_cabin_stores_what_it_is_told),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
