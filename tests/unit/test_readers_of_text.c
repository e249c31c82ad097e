/* The readers and writers of one value: a date, a number, a name, a label. The cases are in tests/readers/. Where a
 * verb takes several texts, they have ~ between them. */
#include "format/map/label.h"
#include "format/table/csv_writer.h"
#include "format/table/totals.h"
#include "format/text/date_text.h"
#include "format/text/json_writer.h"
#include "format/text/letter.h"
#include "format/text/listing.h"
#include "format/text/plain_writer.h"
#include "format/text/quantity.h"
#include "format/text/terms.h"
#include "format/xlsx/numbers.h"
#include "support/testing.h"
#include "support/transcript.h"

static const char *take_part(test_case *self) {
    text_span part = text_take_until(&self->words, '~');
    return pool_text(&self->memory, part.bytes, part.size);
}

static void say_quoted(test_case *self, text_span text) {
    say(self, "'");
    say_text(self, text);
    say(self, "' ");
}

static void say_if(test_case *self, bool holds, const char *word) {
    if (holds)
        say(self, "%s ", word);
}

static void say_date(test_case *self, date day) {
    if (day.year || day.month || day.day)
        say(self, "%04d-%02d-%02d ", day.year, day.month, day.day);
    else
        say(self, "none ");
}

static void read_date(test_case *self) {
    static const date today = {2027, 6, 15};
    date_readings readings = date_read_both_ways(self->words.bytes, today);
    say_date(self, readings.day_first);
    if (memcmp(&readings.day_first, &readings.month_first, sizeof(date)) != 0)
        say_date(self, readings.month_first);
    if (date_day_number(self->words.bytes))
        say(self, "day %" PRIu64, date_day_number(self->words.bytes));
}

static void read_date_option(test_case *self) {
    date day;
    gw_reason why;
    if (say_unless_ok(self, date_from_option(self->words.bytes, &day, &why), &why))
        say_date(self, day);
}

static void count_years(test_case *self) {
    date from = date_read_both_ways(take_part(self), (date){0}).day_first;
    date to = date_read_both_ways(take_part(self), (date){0}).day_first;
    say(self, "%d", date_years_between(from, to));
}

static void read_number(test_case *self) {
    uint64_t value = 1;
    if (text_whole_number(self->words, &value))
        say(self, "%" PRIu64, value);
    else
        say(self, "none");
}

static void read_quantity(test_case *self) {
    uint64_t least = 1;
    uint64_t most = 1;
    if (!quantity_parse(self->words, &least, &most))
        say(self, "none");
    else if (most == QUANTITY_ANY)
        say(self, "%" PRIu64 " or more", least);
    else
        say(self, "%" PRIu64 " to %" PRIu64, least, most);
}

static void read_terms(test_case *self) {
    text_span text = self->words;
    say(self, "%zu: ", text_term_count(text));
    for (text_span rest = text, term = text_take_term(&rest); term.size; term = text_take_term(&rest))
        say_quoted(self, term);

    say_if(self, text_has_digit(text), "digit");
    say_if(self, text_has_letter(text), "letter");
    say_if(self, text_is_digits(text), "number");
    say_if(self, text_is_in_capitals(text), "capitals");
}

static void read_meaning(test_case *self) {
    text_span text = self->words;
    say_if(self, text_is_error_value(text), "error");
    say_if(self, text_is_only_dashes(text), "dashes");
    say_if(self, text_is_placeholder(text), "placeholder");
    say_if(self, text_says_yes(text), "yes");
    say_if(self, text_says_no(text), "no");
    say_if(self, text_has_negation(text), "negation");
    say_if(self, !self->said.size, "nothing");
}

static void resave(test_case *self) {
    say_text(self, text_as_resaved(self->words));
}

static void read_items(test_case *self) {
    while (self->words.size)
        say_quoted(self, text_take_item(&self->words, ",;"));
}

static void measure(test_case *self) {
    text_span text = self->words;
    say_quoted(self, text_trim(text));
    say_quoted(self, text_clip(text, 3));
    say(self, "%zu long, %zu wide ", text_length(text), text_width(text));
    say_if(self, text_is_ascii(text), "ASCII");
}

static void compare(test_case *self) {
    text_span one = text_of(take_part(self));
    text_span other = text_of(take_part(self));
    bool is_same = text_spans_same(one, other);
    assert_int_equal(is_same, text_hash(one) == text_hash(other));

    const char *found = text_find(one, other);
    say(self, "%s ", is_same ? "same" : "different");
    say_if(self, text_ends_with(one, other.bytes), "ending");
    if (found)
        say(self, "at %td", found - one.bytes);
}

static void choose(test_case *self) {
    text_span word = text_of(take_part(self));
    say(self, "%d", text_choice(word, self->words.bytes));
}

static void make_sort_key(test_case *self) {
    say_quoted(self, text_of(text_sort_key(self->words, &self->memory)));
}

static void split_accent(test_case *self) {
    accented_letter parts = text_split_accent(text_take_character(&self->words));
    say(self, "%" PRIX32 " %" PRIX32, (uint32_t)parts.letter, (uint32_t)parts.accent);
}

static void list_names(test_case *self) {
    listing names = {0};
    while (self->words.size)
        listing_add(&names, take_part(self));
    say(self, "%zu: ", names.count);
    say_text(self, text_of(names.text));
}

/* As a cell of CSV, first in its row and then not; as JSON; and as plain text in a column of six. */
static void write_value(test_case *self) {
    const char *text = self->words.bytes;
    gw_buffer written = {0};
    gw_reason why;
    writer out;
    EXPECT_STATUS(writer_open(&out, gw_to_buffer(&written), &why), GW_OK, why);

    csv_writer csv = csv_begin(&out, false);
    csv_put(&csv, text);
    csv_put(&csv, text);
    write_text(&out, "  ");
    json_text(&(json_writer){.out = &out}, NULL, text);
    write_text(&out, "  ");
    write_padded(&out, text, 6);
    write_byte(&out, '|');

    EXPECT_STATUS(writer_close(&out, GW_OK, &why), GW_OK, why);
    say_text(self, text_of(written.bytes));
    gw_buffer_free(&written);
}

static void read_total(test_case *self) {
    static const char *const kinds[] = {
        [TOTAL_NOT] = "no",
        [TOTAL_PERHAPS] = "perhaps",
        [TOTAL_SURELY] = "surely",
        [TOTAL_OF_GRADEBOOK] = "gradebook",
    };
    say(self, "%s", kinds[total_kind_of(self->words.bytes)]);
}

static void read_label(test_case *self) {
    static const char *const kinds[] = {
        [LABEL_NONE] = "none",     [LABEL_NUMBER] = "number", [LABEL_CODE] = "code",
        [LABEL_WORDED] = "worded", [LABEL_DATED] = "dated",   [LABEL_ERROR] = "error",
    };
    label_look look = label_look_of(text_of(take_part(self)));
    say(self, "%s %" PRIu32, kinds[look.kind], look.number);
    if (self->words.size)
        say(self, look.pattern == label_look_of(self->words).pattern ? ", alike" : ", unlike");
}

/* A stored number, then its format, and then perhaps 1904. */
static void show_number(test_case *self) {
    char buffer[NUMBER_TEXT_SIZE];
    text_span stored = text_of(take_part(self));
    number_style style = number_style_from_code(take_part(self));
    say_text(self, number_shown(stored, style, self->words.size > 0, buffer));
}

static void show_iso_date(test_case *self) {
    char buffer[NUMBER_TEXT_SIZE];
    text_span stored = text_of(take_part(self));
    say_text(self, number_iso_date_shown(stored, number_style_from_code(take_part(self)), buffer));
}

static void show_built_in_formats(test_case *self) {
    while (self->words.size) {
        char buffer[NUMBER_TEXT_SIZE];
        number_style style = number_style_built_in(strtoul(take_part(self), NULL, 10));
        say_quoted(self, number_shown(text_of("1.5001"), style, false, buffer));
    }
}

static const verb verbs[] = {
    {"date", read_date},
    {"date-option", read_date_option},
    {"years", count_years},
    {"number", read_number},
    {"quantity", read_quantity},
    {"terms", read_terms},
    {"meaning", read_meaning},
    {"resaved", resave},
    {"items", read_items},
    {"measure", measure},
    {"compare", compare},
    {"choose", choose},
    {"sort-key", make_sort_key},
    {"accent", split_accent},
    {"listing", list_names},
    {"written", write_value},
    {"total", read_total},
    {"label", read_label},
    {"shown", show_number},
    {"iso-date", show_iso_date},
    {"built-in", show_built_in_formats},
};

TEST(dates) {
    transcript_run("dates.txt", verbs, COUNT_OF(verbs));
}

TEST(numbers) {
    transcript_run("numbers.txt", verbs, COUNT_OF(verbs));
}

TEST(words) {
    transcript_run("words.txt", verbs, COUNT_OF(verbs));
}

TEST(each_printable_character_has_its_text) {
    for (int code = 0; code <= UINT8_MAX; code++) {
        const char expected[] = {(char)(code >= ' ' && code <= '~' ? code : '?'), '\0'};
        assert_string_equal(text_of_letter((char)code), expected);
    }
}

TEST(json_has_its_commas_and_signs) {
    gw_buffer written = {0};
    gw_reason why;
    writer out;
    EXPECT_STATUS(writer_open(&out, gw_to_buffer(&written), &why), GW_OK, why);

    json_writer json = {.out = &out};
    json_open(&json, NULL, '{');
    json_lines(&json, "none", "");
    json_lines(&json, "two", "a\nb\n");
    json_number(&json, "zero", 0);
    json_number(&json, "less", -1);
    json_number(&json, "least", INT64_MIN);
    json_flag(&json, "flag", false);
    json_text(&json, "text", NULL);
    json_pair(&json, "at", 1, 2);
    json_close(&json, '}');

    EXPECT_STATUS(writer_close(&out, GW_OK, &why), GW_OK, why);
    assert_string_equal(written.bytes,
                        "{\"none\": [], \"two\": [\"a\", \"b\"], \"zero\": 0, \"less\": -1, "
                        "\"least\": -9223372036854775808, \"flag\": false, \"text\": null, \"at\": [1, 2]}");
    gw_buffer_free(&written);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dates),
        cmocka_unit_test(numbers),
        cmocka_unit_test(words),
        cmocka_unit_test(each_printable_character_has_its_text),
        cmocka_unit_test(json_has_its_commas_and_signs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
