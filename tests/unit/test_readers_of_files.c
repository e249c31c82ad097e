/* The readers of text, sheets, tables and maps, and the colouring problem that is made of those. The cases are in
 * tests/readers/. */
#include "format/colour/read/input.h"
#include "format/colour/write/front.h"
#include "format/map/map_builder.h"
#include "format/rooms.h"
#include "format/table/date_column.h"
#include "format/table/merges.h"
#include "format/table/sheet_builder.h"
#include "format/text/decode.h"
#include "gridwright/gridwright.h"
#include "job/job.h"
#include "support/job_case.h"
#include "support/testing.h"

/* Of more colours, rows or people than this, only the last is described. */
enum { MOST_DESCRIBED = 24 };

/* Every table has a note of the columns that were used, which only some verbs are about. */
static void close_reading(job_case *self, bool tells_columns) {
    for (text_lines lines = {.rest = text_of(notes_text(&self->work.summary))}; text_next_line(&lines);)
        if (tells_columns || !text_find(lines.line, text_of("columns used")))
            say(self->asked, "note: %.*s\n", (int)lines.line.size, lines.line.bytes);

    notes_free(&self->work.summary);
    job_case_close(self);
}

static const input *map_of(const job_case *self) {
    return option_file(&self->work.options, OPTION_MAP, 0);
}

static size_t first_described(size_t count) {
    return count > MOST_DESCRIBED ? count - 1 : 0;
}

static void read_text(test_case *asked) {
    job_case self;
    job_case_open(&self, asked, GW_COLOUR);

    read_context context = workspace_reading(&self.work);
    text_span text;
    if (job_case_went_well(&self, decode_text(map_of(&self), &context, &text, &self.why))) {
        say(asked, "%zu bytes: ", text.size);
        say_text(asked, text);
        say(asked, "\n");
    }
    close_reading(&self, false);
}

/* Each row has its line in front. */
static void describe_sheet(test_case *asked, const sheet *cells) {
    say(asked, "%zux%zu ", cells->height, cells->width);
    for (size_t row = first_described(cells->height); row < cells->height; row++) {
        say(asked, " %" PRIu32 ":", cells->rows[row].line);
        for (size_t column = first_described(cells->rows[row].width); column < cells->rows[row].width; column++) {
            say(asked, column ? "|" : "");
            say_text(asked, text_of(sheet_cell(cells, row, column)));
        }
    }

    for (size_t i = 0; i < cells->uncomputed_count; i++)
        say(asked, "  uncomputed %" PRIu32 ",%" PRIu32, cells->uncomputed[i].row + 1, cells->uncomputed[i].column + 1);
    if (cells->merge_count)
        say(asked, "  %zu merged", cells->merge_count);
    say(asked, "\n");
}

static void read_sheet(test_case *asked) {
    job_case self;
    job_case_open(&self, asked, GW_COLOUR);

    read_context context = workspace_reading(&self.work);
    sheet cells;
    if (job_case_went_well(&self, sheet_read(map_of(&self), &context, &cells, &self.why)))
        describe_sheet(asked, &cells);
    close_reading(&self, false);
}

static void fill_merges(test_case *asked) {
    job_case self;
    job_case_open(&self, asked, GW_COLOUR);

    read_context context = workspace_reading(&self.work);
    for (fill_reach reach = FILL_DOWN; reach <= FILL_ALL; reach++) {
        sheet cells;
        EXPECT_STATUS(sheet_read(map_of(&self), &context, &cells, &self.why), GW_OK, self.why);
        if (job_case_went_well(&self, sheet_fill_merges(&cells, reach, &self.work.memory, &self.why)))
            describe_sheet(asked, &cells);
    }
    close_reading(&self, false);
}

static gw_status describe_dates(job_case *self, gw_reason *why) {
    static const table_role born = {.synonyms = "born"};
    static const table_form form = {&born, 1, TABLE_ABSENT};
    static const date today = {2027, 6, 15};
    const option_values *options = &self->work.options;
    read_context context = workspace_reading(&self->work);

    table rows;
    date_order order;
    date *dates;
    TRY(date_order_from_option(option_text(options, OPTION_DATE_ORDER, 0), &order, why));
    TRY(table_read(map_of(self), &(table_request){.form = &form}, &context, &rows, why));
    TRY(date_read_column(&rows, 0, order, today, &context, &dates, why));

    for (size_t row = 0; row < rows.row_count; row++)
        say(self->asked, "%d-%d-%d ", dates[row].year, dates[row].month, dates[row].day);
    say(self->asked, "\n");
    return GW_OK;
}

static void read_dates(test_case *asked) {
    job_case self;
    job_case_open(&self, asked, GW_SEAT);
    job_case_went_well(&self, describe_dates(&self, &self.why));
    close_reading(&self, false);
}

static bool starts_with_digit(const char *value) {
    return text_is_digit(*value);
}

/* As bookings are read: people may have no name, a role is sought, and lasting warnings are kept apart. */
static gw_status describe_list(job_case *self, notes *lasting, gw_reason *why) {
    enum { NAME, SEAT, MEAL };
    static const table_role roles[] = {
        [NAME] = {.synonyms = "name"},
        [SEAT] = {.synonyms = "seat|dish", .guesses = "at", .fits = starts_with_digit},
        [MEAL] = {.synonyms = "meal|food|dish", .is_sought = true},
    };
    static const table_form form = {roles, COUNT_OF(roles), TABLE_ABSENT};
    read_context context = workspace_reading(&self->work);
    context.lasting = lasting;

    table rows;
    table_request request = {.form = &form};
    TRY(workspace_choose_columns(&self->work, &request, 1, why));
    TRY(table_read(map_of(self), &request, &context, &rows, why));

    const char **names;
    people_columns columns = {
        .name = {rows.column_of[NAME], TABLE_ABSENT, TABLE_ABSENT},
        .id = TABLE_ABSENT,
        .second_id = TABLE_ABSENT,
        .place = rows.column_of[SEAT],
        .may_be_nameless = true,
    };
    TRY(table_keep_people(&rows, columns, &context, &names, why));

    size_t best = table_seek(&rows, MEAL, TABLE_ABSENT);
    size_t next = table_seek(&rows, MEAL, best);
    for (size_t row = 0; row < rows.row_count; row++)
        say(self->asked, "'%s' %s|%s|%s; ", names[row], table_value(&rows, row, SEAT), table_cell(&rows, row, best),
            table_cell(&rows, row, next));
    say(self->asked, "\n");
    return GW_OK;
}

static void read_list(test_case *asked) {
    job_case self;
    job_case_open(&self, asked, GW_SEAT);

    notes lasting = {0};
    job_case_went_well(&self, describe_list(&self, &lasting, &self.why));
    say_lines(asked, "lasting: ", notes_text(&lasting));
    notes_free(&lasting);
    close_reading(&self, false);
}

/* A place is its label or a hyphen, with its tags; a pin is in <>, and a caption in (). */
static void describe_map_cell(test_case *asked, const map *room, uint32_t row, uint32_t column) {
    grid_mark mark = grid_at(&room->grid, row, column);
    const map_place *place = map_place_at(room, row, column);
    size_t said_before = asked->said.size;

    if (mark >= GRID_PIN)
        say(asked, "<%s>", room->pin_names.names[mark - GRID_PIN]);
    if (mark == GRID_FREE)
        say(asked, "%s", place && place->label ? place->label : "-");
    for (size_t i = 0; place && i < place->tag_count; i++)
        say(asked, "+%s", place->tags[i]);

    for (size_t i = 0; i < room->caption_count; i++)
        if (room->captions[i].at.row == row && room->captions[i].at.column == column)
            say(asked, "(%s)", room->captions[i].text);
    for (size_t i = 0; i < room->broken_count; i++)
        if (room->broken[i].row == row && room->broken[i].column == column)
            say(asked, "(broken)");
    if (asked->said.size == said_before)
        say(asked, ".");
}

static void describe_map(test_case *asked, const map *room) {
    const grid *cells = &room->grid;
    say(asked, "'%s' %" PRIu32 "x%" PRIu32 " ", room->name, cells->height, cells->width);
    for (size_t i = 0; i < cells->hole_count; i++)
        say(asked, " hole %" PRIu32 ",%" PRIu32, cells->holes[i].row + 1, cells->holes[i].column + 1);

    for (size_t row = first_described(cells->height); row < cells->height && cells->marks; row++)
        for (size_t column = first_described(cells->width); column < cells->width; column++) {
            say(asked, "%s", column ? "|" : row ? " / " : " ");
            describe_map_cell(asked, room, (uint32_t)row, (uint32_t)column);
        }
    say(asked, "\n");
}

static void read_maps_of(test_case *asked, gw_kind kind) {
    job_case self;
    job_case_open(&self, asked, kind);

    colour_list colours = {0};
    const char *listed = option_text(&self.work.options, OPTION_COLOURS, 0);
    if (listed)
        EXPECT_STATUS(colours_parse(&colours, listed, &self.work.memory, &self.why), GW_OK, self.why);

    room_list rooms;
    const name_index *names = kind == GW_COLOUR ? &colours.names : NULL;
    if (job_case_went_well(&self, rooms_read(&self.work, names, (kept_places){0}, &rooms, &self.why)))
        for (size_t i = 0; i < rooms.count; i++)
            describe_map(asked, &rooms.maps[i]);
    close_reading(&self, false);
}

static void read_rooms(test_case *asked) {
    read_maps_of(asked, GW_COLOUR);
}

static void read_board(test_case *asked) {
    read_maps_of(asked, GW_TILE);
}

static const char *name_of_colour(const colour_problem *problem, colour_id colour) {
    static const char *const others[] = {"gone", "some", "-", "empty", "."};
    return colour_is_real(colour) ? problem->names[colour] : others[colour - COLOUR_GONE];
}

static void describe_cells(test_case *asked, const colour_problem *problem, const colour_id *cells) {
    for (const colour_room *room = problem->rooms; room < problem->rooms + problem->room_count; room++) {
        for (uint32_t place = room->first; place < colour_room_end(room); place++) {
            bool starts_row = place > room->first && (place - room->first) % room->width == 0;
            say(asked, "%s%s ", starts_row ? "/ " : "", name_of_colour(problem, cells[place]));
        }
        say(asked, "\n");
    }
}

static void describe_given(test_case *asked, const colour_input *given) {
    const colour_problem *problem = &given->problem;
    say(asked, "%" PRIu32 " of %" PRIu32 ": ", problem->filled, problem->cells);
    describe_cells(asked, problem, problem->given);
}

static void describe_earlier(test_case *asked, const colour_input *given) {
    describe_cells(asked, &given->problem, given->problem.earlier);
}

static void describe_front(test_case *asked, const colour_input *given) {
    static const char *const sides[] = {
        [FRONT_TOP] = "top",
        [FRONT_BOTTOM] = "bottom",
        [FRONT_LEFT] = "left",
        [FRONT_RIGHT] = "right",
    };
    say(asked, "%s\n", sides[front_of_room(given->hall.maps)]);
}

/* A percentage is in ten-thousandths. */
static void describe_colours(test_case *asked, const colour_input *given) {
    const colour_list *colours = &given->colours;
    for (size_t k = first_described(colours->names.count); k < colours->names.count; k++) {
        colour_want want = colours->wants[k];
        say(asked, "'%s'", colours->names.names[k]);
        if (want.kind != WANT_SHARE)
            say(asked, "=%" PRIu64 "%s", want.least, want.kind == WANT_RANGE ? ".." : "%");
        if (want.kind == WANT_RANGE && want.most != UINT64_MAX)
            say(asked, "%" PRIu64, want.most);
        if (colours->display && *colours->display[k])
            say(asked, "(%s)", colours->display[k]);
        say(asked, " ");
    }
    say(asked, "\n");
}

static void describe_groups(test_case *asked, const colour_problem *problem, const uint16_t *groups) {
    for (uint32_t k = 0; k < problem->named_colours; k++)
        say(asked, " %s", groups[k] == COLOUR_NO_GROUP ? "-" : problem->names[groups[k]]);
    say(asked, "\n");
}

static void describe_rules(test_case *asked, const colour_input *given) {
    const colour_problem *problem = &given->problem;
    for (size_t i = first_described(problem->rule_count); i < problem->rule_count; i++) {
        grid_reach reach = problem->rules[i].reach;
        say(asked, "%zu. %s, %s %" PRIu32 "x%" PRIu32 ", %" PRIu32 " steps:", i + 1, problem->rules[i].text,
            reach.is_box ? "box" : "cross", reach.rows, reach.columns, reach.steps);
        describe_groups(asked, problem, problem->rules[i].group);
    }

    for (size_t i = first_described(problem->run_rule_count); i < problem->run_rule_count; i++) {
        say(asked, "%zu. %s, at most %" PRIu32 ":", i + 1, problem->run_rules[i].text, problem->run_rules[i].most);
        describe_groups(asked, problem, problem->run_rules[i].group);
    }

    for (uint32_t i = 0; i < problem->attribute_count; i++) {
        say(asked, "spread:");
        describe_groups(asked, problem, problem->attributes[i]);
    }
}

static void describe_roster(test_case *asked, const colour_input *given) {
    const roster *people = &given->people->roster;
    for (size_t row = first_described(people->count); row < people->count; row++) {
        const char *id = person_id(&people->rows, row, people->columns);
        say(asked, "%" PRIu64 ":%s%s%s  ", table_line(&people->rows, row), people->names[row], *id ? "#" : "", id);
    }
    say(asked, "\n");
}

static void describe_placement(test_case *asked, const colour_input *given, const char *label, colour_placement at) {
    char buffer[PLACE_NAME_SIZE];
    say(asked, " %s", label);
    if (at.room != NO_ROOM)
        say(asked, " room %s", given->problem.rooms[at.room].name);
    if (at.place != NO_PLACE)
        say(asked, " %s (%" PRIu32 ")", hall_place_name(&given->hall, at.place, buffer), at.place);
    if (at.colour != COLOUR_SOME)
        say(asked, " '%s'", given->problem.names[at.colour]);
}

static void describe_people(test_case *asked, const colour_input *given) {
    const colour_people *people = given->problem.people;
    for (const colour_person *person = people->persons; person < people->persons + people->count; person++) {
        say(asked, "%s", person->name);
        if (person->asked.room != NO_ROOM || person_keeps_place(person) || person->asked.colour != COLOUR_SOME)
            describe_placement(asked, given, "asks", person->asked);
        if (person->was_seated)
            describe_placement(asked, given, person->had_colour ? "had" : "was at", person->earlier);
        say(asked, "; ");
    }

    if (people->are_revised)
        say(asked, "%zu gone; ", given->people->absentees);
    say(asked, "%s%s\n", people->keep_any_seat ? "kept; " : "", people->shares_yield ? "shares yield" : "");
}

/* Each kind of place has T if it is tagged and R if reserved. Each fit has its faults, a missed wish and spare tags. */
static void describe_asks(test_case *asked, const colour_input *given) {
    const colour_people *people = given->problem.people;
    for (uint32_t place = 0; place < given->problem.area; place++) {
        place_kind kind = people->kinds[people->kind_of[place]];
        say(asked, "%" PRIu32 "%s%s ", people->kind_of[place], kind.is_tagged ? "T" : "", kind.is_reserved ? "R" : "");
    }
    say(asked, " %" PRIu32 " kinds, %" PRIu32 " asks\n", people->kind_count, people->ask_count);

    for (size_t i = first_described(people->count); i < people->count; i++) {
        const colour_ask *ask = &people->asks[people->persons[i].ask];
        say(asked, "%s: %s;%s%s%s", people->persons[i].name, ask->text, ask->has_needs ? " needs" : "",
            ask->has_room ? " room" : "", ask->has_wish ? " wish" : "");
        for (uint32_t kind = ask->first_kind; kind < ask->end_kind; kind++) {
            place_fit fit = ask_fit(ask, kind);
            say(asked, " %" PRIu32 "=%d%d%d", kind, fit.faults, fit.misses_wish, fit.spare_tags);
        }
        say(asked, "\n");
    }
}

static void describe_companies(test_case *asked, const colour_input *given) {
    const colour_people *people = given->problem.people;
    for (size_t i = first_described(people->company_count); i < people->company_count; i++) {
        const colour_company *company = &people->companies[i];
        say(asked, "%s %" PRIu32 ":", company->is_together ? "together" : "apart", company->distance);
        for (uint32_t member = 0; member < company->count; member++)
            say(asked, " %s", people->persons[company->members[member]].name);
        say(asked, "; ");
    }
    say(asked, "%zu shown, %zu secret\n", given->people->shown_count, given->people->secret_count);
}

static void read_problem(test_case *asked, void (*describe)(test_case *, const colour_input *), bool tells_columns) {
    job_case self;
    job_case_open(&self, asked, GW_COLOUR);

    colour_input given = {0};
    if (job_case_went_well(&self, colour_input_read(&given, &self.work, &self.why)))
        describe(asked, &given);
    close_reading(&self, tells_columns);
}

static void read_given(test_case *asked) {
    read_problem(asked, describe_given, false);
}

static void read_earlier(test_case *asked) {
    read_problem(asked, describe_earlier, false);
}

static void read_front(test_case *asked) {
    read_problem(asked, describe_front, false);
}

static void read_colours(test_case *asked) {
    read_problem(asked, describe_colours, false);
}

static void read_rules(test_case *asked) {
    read_problem(asked, describe_rules, true);
}

static void read_columns(test_case *asked) {
    read_problem(asked, describe_roster, true);
}

static void read_names(test_case *asked) {
    read_problem(asked, describe_roster, false);
}

static void read_people(test_case *asked) {
    read_problem(asked, describe_people, false);
}

static void read_asks(test_case *asked) {
    read_problem(asked, describe_asks, false);
}

static void read_companies(test_case *asked) {
    read_problem(asked, describe_companies, false);
}

/* The words of a page, with a line for each section and none of its style. */
static void say_without_markup(test_case *asked, const char *page) {
    const char *body = strstr(page, "<body");
    bool has_space = true;
    for (text_span rest = text_of(body ? body : page); rest.size;) {
        text_span words = text_trim(text_take_until(&rest, '<'));
        text_span tag = text_take_until(&rest, '>');
        if (words.size) {
            say(asked, has_space ? "" : " ");
            say_text(asked, words);
            has_space = false;
        }

        if (text_starts_with(tag, "style"))
            text_take_until(&rest, '<');
        if (text_starts_with(tag, "/section")) {
            say(asked, "\n");
            has_space = true;
        }
    }
    say(asked, has_space ? "" : "\n");
}

/* A line for each list, or object in a list. */
static void say_json(test_case *asked, const char *json) {
    for (const char *at = json; *at; at++) {
        bool ends_part = at - json >= 2 && strchr("]}", at[-2]) && at[-1] == ',';
        say(asked, "%c", ends_part ? '\n' : *at);
    }
}

static void say_result(job_case *self, gw_result *result) {
    if (strcmp(self->format, "notes") == 0) {
        say_lines(self->asked, "note: ", gw_result_summary(result));
        say_lines(self->asked, "warning: ", gw_result_warnings(result));
        return;
    }

    gw_format format;
    gw_buffer written = {0};
    assert_true(gw_format_named(self->format, &format));
    EXPECT_STATUS(gw_result_write(result, format, gw_to_buffer(&written), &self->why), GW_OK, self->why);
    if (gw_format_is_picture(format))
        say_without_markup(self->asked, written.bytes);
    else if (format == GW_JSON)
        say_json(self->asked, written.bytes);
    else
        say_lines(self->asked, "", written.bytes);
    gw_buffer_free(&written);
}

/* The whole job, through the public calls. Its --format may also be `notes`. A case must leave the solver no choice. */
static void run_job_of(test_case *asked, gw_kind kind) {
    job_case self;
    job_case_open(&self, asked, kind);

    gw_result *result;
    gw_source answer = gw_from_bytes(self.answer.bytes, self.answer.size);
    gw_status status = self.answer.name ? gw_check(self.job, self.answer.name, answer, &result, &self.why)
                                        : gw_solve(self.job, &result, &self.why);
    if (job_case_went_well(&self, status) && !self.format)
        say(asked, "right\n");
    if (result && self.format)
        say_result(&self, result);

    gw_result_free(result);
    close_reading(&self, false);
}

static void run_colour(test_case *asked) {
    run_job_of(asked, GW_COLOUR);
}

static void run_tile(test_case *asked) {
    run_job_of(asked, GW_TILE);
}

static const verb verbs[] = {
    {"text", read_text},       {"sheet", read_sheet}, {"merges", fill_merges},       {"dates", read_dates},
    {"rooms", read_rooms},     {"board", read_board}, {"given", read_given},         {"earlier", read_earlier},
    {"colours", read_colours}, {"rules", read_rules}, {"columns", read_columns},     {"names", read_names},
    {"people", read_people},   {"asks", read_asks},   {"companies", read_companies}, {"colour", run_colour},
    {"tile", run_tile},        {"list", read_list},   {"front", read_front},
};

static void run_file(void **file_name) {
    transcript_run(*file_name, verbs, COUNT_OF(verbs));
}

/* Files that reach these limits would take seconds to read, so each builder is told that it is nearly full. */
TEST(a_sheet_is_filled_to_its_limits_and_no_further) {
    pool memory = {0};
    gw_reason why;
    sheet_builder rows = {.cells = &(sheet){.file = "a"}, .owner = &memory, .row_count = SHEET_MOST_ROWS - 1};
    EXPECT_STATUS(sheet_start_row(&rows, 1, &why), GW_OK, why);
    EXPECT_STATUS(sheet_start_row(&rows, 2, &why), GW_BAD_INPUT, why);
    EXPECT_CONTAINS(why.message, "line 2: this is past the limit of 4194304 rows");

    sheet_builder cells = {.cells = &(sheet){.file = "a"}, .owner = &memory, .cell_count = SHEET_MOST_CELLS - 1};
    EXPECT_STATUS(sheet_start_row(&cells, 1, &why), GW_OK, why);
    EXPECT_STATUS(sheet_add_cell(&cells, 0, text_of("a"), &why), GW_OK, why);
    EXPECT_STATUS(sheet_add_cell(&cells, 1, text_of("a"), &why), GW_BAD_INPUT, why);
    EXPECT_CONTAINS(why.message, "33554432 cells");

    sheet_builder text = {.cells = &(sheet){.file = "a"}, .owner = &memory, .text_size = INPUT_MOST_BYTES - 1};
    EXPECT_STATUS(sheet_start_row(&text, 1, &why), GW_OK, why);
    EXPECT_STATUS(sheet_add_cell(&text, 0, text_of("ab"), &why), GW_BAD_INPUT, why);
    EXPECT_CONTAINS(why.message, "268435456 bytes of text");
    EXPECT_STATUS(sheet_add_cell(&text, 0, text_of("a"), &why), GW_OK, why);
    pool_free(&memory);
}

TEST(a_map_is_filled_to_its_limit_of_places_and_no_further) {
    pool memory = {0};
    gw_reason why;
    map_builder builder = {.made = &(map){.file = "a", .place_count = MAP_MOST_LABELLED_CELLS - 1}, .owner = &memory};
    EXPECT_STATUS(map_add_place(&builder, (grid_point){6, 0}, text_of(""), &why), GW_OK, why);
    EXPECT_STATUS(map_add_place(&builder, (grid_point){6, 1}, text_of(""), &why), GW_BAD_INPUT, why);
    EXPECT_CONTAINS(why.message, "line 7: this is past the limit of 4194304 labelled cells");
    pool_free(&memory);
}

#define CASES_IN(file_name)                                                                                            \
    {                                                                                                                  \
        .name = (file_name), .test_func = run_file, .initial_state = (char[]) {                                        \
            file_name                                                                                                  \
        }                                                                                                              \
    }

int main(void) {
    const struct CMUnitTest tests[] = {
        CASES_IN("encodings.txt"),
        CASES_IN("sheets.txt"),
        CASES_IN("workbooks.txt"),
        CASES_IN("rosters.txt"),
        CASES_IN("maps.txt"),
        CASES_IN("charts.txt"),
        CASES_IN("colours.txt"),
        CASES_IN("people.txt"),
        CASES_IN("answers.txt"),
        CASES_IN("writing.txt"),
        cmocka_unit_test(a_sheet_is_filled_to_its_limits_and_no_further),
        cmocka_unit_test(a_map_is_filled_to_its_limit_of_places_and_no_further),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
