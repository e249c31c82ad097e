#include "format/colour/read/colours.h"

#include "base/number.h"
#include "format/text/quantity.h"
#include "gridwright/options.h"

static const colour_want equal_share = {.kind = WANT_SHARE};

static gw_status refuse_many(const char *where, uint64_t line, gw_reason *why) {
    return FAIL_AT(why, GW_BAD_INPUT, where, line, GW_CODE_LIMIT, "this is past the limit of %d colours; use fewer",
                   COLOUR_MOST_COLOURS);
}

gw_status colours_add(colour_list *self, text_span name, colour_want want, const char *where, uint64_t line,
                      pool *owner, gw_reason *why) {
    if (!name.size)
        return FAIL_AT(why, GW_BAD_INPUT, where, line, GW_CODE_COLOURS,
                       "a colour has no name; give it a word or a letter");
    if (name.size == 1 && strchr("-.", name.bytes[0]))
        return FAIL_AT(why, GW_BAD_INPUT, where, line, GW_CODE_COLOURS,
                       "a colour cannot be named '-' or '.', which mark empty cells; give it a word or a letter");

    uint32_t count_before = self->names.count;
    if (count_before == COLOUR_MOST_COLOURS)
        return refuse_many(where, line, why);

    uint32_t number;
    TRY(name_index_add(&self->names, name, owner, &number, why));
    if (number != count_before)
        return FAIL_AT(why, GW_BAD_INPUT, where, line, GW_CODE_COLOURS,
                       "'%.*s' is there twice, letter case aside; give it once, with its whole quantity",
                       SPAN_SHOWN(name));

    TRY_GROW(self->wants, self->capacity, number + 1, owner, why);
    self->wants[number] = want;
    return GW_OK;
}

gw_status colours_add_nameless(colour_list *self, pool *owner, gw_reason *why) {
    uint32_t number;
    TRY(name_index_add(&self->names, text_of(""), owner, &number, why));
    TRY_GROW(self->wants, self->capacity, number + 1, owner, why);
    self->wants[number] = (colour_want){.kind = WANT_RANGE, .most = UINT64_MAX};
    return GW_OK;
}

enum { ALPHABET_SIZE = 26, MOST_LETTERS = 3 };
_Static_assert(COLOUR_MOST_COLOURS <= ALPHABET_SIZE * ALPHABET_SIZE * ALPHABET_SIZE, "every colour's name must fit");

/* As a spreadsheet names its columns: 0 is A, 25 is Z, and 26 is AA. The name is the end of `letters`. */
static text_span lettered_name(uint32_t number, char letters[MOST_LETTERS]) {
    size_t start = MOST_LETTERS;
    for (uint32_t rest = number + 1; rest > 0; rest = (rest - 1) / ALPHABET_SIZE) {
        start--;
        letters[start] = (char)('A' + (rest - 1) % ALPHABET_SIZE);
    }
    return (text_span){letters + start, MOST_LETTERS - start};
}

gw_status colours_add_lettered(colour_list *self, uint64_t count, pool *owner, gw_reason *why) {
    if (count > COLOUR_MOST_COLOURS)
        return refuse_many("--colours", 0, why);

    self->is_lettered = true;
    while (self->names.count < count) {
        char letters[MOST_LETTERS];
        text_span name = lettered_name(self->names.count, letters);
        TRY(colours_add(self, name, equal_share, "--colours", 0, owner, why));
    }
    return GW_OK;
}

bool colours_parse_percentage(text_span text, uint64_t *parts) {
    uint64_t digit_worth = WANT_WHOLE / 100;
    bool has_point = false;
    bool has_digit = false;
    *parts = 0;

    for (size_t i = 0; i < text.size; i++) {
        char byte = text.bytes[i];
        if ((byte == '.' || byte == ',') && !has_point) {
            has_point = true;
            continue;
        }
        if (byte < '0' || byte > '9')
            return false;

        /* Before the point, a digit moves the earlier ones up. After it, each is worth a tenth of the last. */
        if (has_point)
            digit_worth /= 10;
        else
            *parts *= 10;
        *parts += (uint64_t)(byte - '0') * digit_worth;
        has_digit = true;

        if (*parts > WANT_WHOLE)
            return false;
    }
    return has_digit;
}

static bool parse_want(text_span text, colour_want *want) {
    if (text_ends_with(text, "%")) {
        text_span number = text_trim((text_span){text.bytes, text.size - 1});
        *want = (colour_want){.kind = WANT_PERCENT};
        return colours_parse_percentage(number, &want->least);
    }

    *want = (colour_want){.kind = WANT_RANGE};
    return quantity_parse(text, &want->least, &want->most);
}

gw_status colours_read_want(text_span text, text_span name, const char *where, uint64_t line, colour_want *want,
                            gw_reason *why) {
    text = text_trim(text);
    if (!parse_want(text, want))
        return FAIL_AT(why, GW_BAD_INPUT, where, line, GW_CODE_QUANTITY,
                       "'%.*s' is not plainly a quantity for %.*s; write N, P%%, MIN..MAX, ..MAX or any",
                       SPAN_SHOWN(text), SPAN_SHOWN(name));
    return GW_OK;
}

/* `text` has only digits and spaces. */
static gw_status add_by_count(colour_list *self, const char *text, pool *owner, gw_reason *why) {
    text_span digits = text_trim(text_of(text));
    if (memchr(digits.bytes, ' ', digits.size))
        return FAIL(why, GW_BAD_INPUT, GW_CODE_COLOURS,
                    "--colours has '%.*s'; give one number, or names with commas between them", SPAN_SHOWN(digits));

    uint64_t count = 0;
    bool overflows = digits.size > 0 && !parse_number(text, &count);
    if (overflows)
        return refuse_many("--colours", 0, why);
    return colours_add_lettered(self, count, owner, why);
}

static gw_status add_by_list(colour_list *self, const char *text, pool *owner, gw_reason *why) {
    text_span rest = text_of(text);
    while (text_trim(rest).size) {
        text_span item = text_take_until(&rest, ',');
        bool has_quantity = memchr(item.bytes, '=', item.size) != NULL;
        text_span name = text_trim(text_take_until(&item, '='));

        colour_want want = equal_share;
        if (has_quantity)
            TRY(colours_read_want(item, name, "--colours", 0, &want, why));
        TRY(colours_add(self, name, want, "--colours", 0, owner, why));
    }
    return GW_OK;
}

gw_status colours_parse(colour_list *self, const char *text, pool *owner, gw_reason *why) {
    bool is_count = text[strspn(text, "0123456789 ")] == '\0';
    if (is_count)
        TRY(add_by_count(self, text, owner, why));
    else
        TRY(add_by_list(self, text, owner, why));

    if (!self->names.count)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_COLOURS, "--colours gives no colours; give at least 1");
    return GW_OK;
}

void colours_suggest(const colour_list *self, const char *typed, gw_reason *why) {
    /* A name of one or two letters is close to almost any other, so a guess would mislead. */
    enum { SHORTEST_GUESSED = 3, MOST_LISTED = 8 };
    const name_index *names = &self->names;

    if (strlen(typed) >= SHORTEST_GUESSED) {
        const char *closest = gw_closest_name(typed, names->names, names->count);
        if (closest) {
            reason_append(why, "; did you mean %.80s?", closest);
            return;
        }
    }

    for (uint32_t k = 0; k < MIN(names->count, MOST_LISTED); k++) {
        const char *before = k == 0 ? "; the colours are " : ", ";
        reason_append(why, "%s%.40s", before, names->names[k]);
    }
    if (names->count > MOST_LISTED)
        reason_append(why, " and more");
}

bool colour_names_have_commas(const colour_problem *problem) {
    for (uint32_t k = 0; k < problem->named_colours; k++)
        if (strchr(problem->names[k], ','))
            return true;
    for (uint32_t i = 0; i < problem->room_count && problem->room_count > 1; i++)
        if (strchr(problem->rooms[i].name, ','))
            return true;
    return false;
}
