#include "format/colour/colours.h"

#include "base/number.h"
#include "format/text/quantity.h"
#include "gridwright/options.h"

static gw_status refuse_many(const char *where, uint64_t line, gw_reason *why) {
    return FAIL_AT(why, GW_BAD_INPUT, where, line, GW_CODE_LIMIT, "this is past the limit of %d colours; use fewer",
                   COLOUR_MOST_COLOURS);
}

gw_status colours_add(colour_list *self, text_span name, colour_want want, const char *where, uint64_t line,
                      pool *owner, gw_reason *why) {
    uint32_t known = self->names.count, number;
    if (!name.size || (name.size == 1 && strchr("-.", *name.bytes)))
        return FAIL_AT(why, GW_BAD_INPUT, where, line, GW_CODE_COLOURS, "a colour %s; give it a word or a letter",
                       name.size ? "cannot be named '-' or '.', which mark empty cells" : "has no name");
    if (known == COLOUR_MOST_COLOURS)
        return refuse_many(where, line, why);
    TRY(name_index_add(&self->names, name, owner, &number, why));
    if (number != known)
        return FAIL_AT(why, GW_BAD_INPUT, where, line, GW_CODE_COLOURS,
                       "'%.*s' is there twice, letter case aside; give it once, "
                       "with its whole quantity",
                       SPAN_SHOWN(name));
    TRY_GROW(self->wants, self->capacity, known + 1, owner, why);
    self->wants[number] = want;
    return GW_OK;
}

gw_status colours_number(colour_list *self, uint64_t count, pool *owner, gw_reason *why) {
    if (count > COLOUR_MOST_COLOURS)
        return refuse_many("--colours", 0, why);
    self->is_numbered = true;
    while (self->names.count < count) {
        char name[4];
        size_t start = sizeof name;
        for (uint32_t left = self->names.count + 1; left; left = (left - 1) / 26)
            name[--start] = (char)('A' + (left - 1) % 26);
        TRY(colours_add(self, (text_span){name + start, sizeof name - start}, (colour_want){0}, "--colours", 0, owner,
                        why));
    }
    return GW_OK;
}

static bool parse_percentage(text_span text, uint64_t *parts) {
    uint64_t place = WANT_WHOLE / 100;
    bool after_point = false;
    *parts = 0;
    for (size_t i = 0; i < text.size && *parts <= WANT_WHOLE; i++) {
        char digit = text.bytes[i];
        if ((digit == '.' || digit == ',') && !after_point)
            after_point = true;
        else if (digit < '0' || digit > '9')
            return false;
        else
            *parts = *parts * (after_point ? 1 : 10) + (uint64_t)(digit - '0') * (after_point ? place /= 10 : place);
    }
    return text.size > after_point && *parts <= WANT_WHOLE;
}

static gw_status parse_want(text_span text, text_span name, const char *where, uint64_t line, colour_want *want,
                            gw_reason *why) {
    text = text_trim(text);
    *want = (colour_want){.kind = text_ends_with(text, "%") ? WANT_PERCENT : WANT_RANGE};
    if (want->kind == WANT_PERCENT ? parse_percentage(text_trim((text_span){text.bytes, text.size - 1}), &want->least)
                                   : quantity_parse(text, &want->least, &want->most))
        return GW_OK;
    return FAIL_AT(why, GW_BAD_INPUT, where, line, GW_CODE_QUANTITY,
                   "'%.*s' is not plainly a quantity for %.*s; write N, P%%, "
                   "MIN..MAX, ..MAX or any",
                   SPAN_SHOWN(text), SPAN_SHOWN(name));
}

gw_status colours_parse(colour_list *self, const char *text, pool *owner, gw_reason *why) {
    uint64_t count;
    if (!text[strspn(text, "0123456789 ")])
        TRY(colours_number(self, parse_number(text, &count) ? count : UINT64_MAX, owner, why));
    for (text_span rest = text_of(self->is_numbered ? "" : text); text_trim(rest).size;) {
        text_span entry = text_take_until(&rest, ',');
        bool has_quantity = memchr(entry.bytes, '=', entry.size) != NULL;
        text_span name = text_trim(text_take_until(&entry, '='));
        colour_want want = {0};
        if (has_quantity)
            TRY(parse_want(entry, name, "--colours", 0, &want, why));
        TRY(colours_add(self, name, want, "--colours", 0, owner, why));
    }
    return self->names.count ? GW_OK
                             : FAIL(why, GW_BAD_INPUT, GW_CODE_COLOURS, "--colours gives no colours; give at least 1");
}

enum { NAME, COUNT, LEAST, MOST, DISPLAY };

static gw_status read_want(const table *stock, size_t row, colour_want *want, gw_reason *why) {
    bool has_least = *table_value(stock, row, LEAST), has_most = *table_value(stock, row, MOST);
    text_span name = text_of(table_value(stock, row, NAME));
    *want = (colour_want){has_least || has_most ? WANT_RANGE : WANT_SHARE, 0, QUANTITY_ANY};
    if (has_least)
        TRY(table_whole_number(stock, row, LEAST, &want->least, why));
    if (has_most)
        TRY(table_whole_number(stock, row, MOST, &want->most, why));
    if (want->least > MIN(want->most, QUANTITY_MOST) || (*table_value(stock, row, COUNT) && (has_least || has_most)))
        return FAIL_AT(why, GW_BAD_INPUT, stock->file, table_line(stock, row), GW_CODE_QUANTITY,
                       "%.*s needs either a count, or a min that is no more than its max; mend the row",
                       SPAN_SHOWN(name));
    if (*table_value(stock, row, COUNT))
        return parse_want(text_of(table_value(stock, row, COUNT)), name, stock->file, table_line(stock, row), want,
                          why);
    return GW_OK;
}

gw_status colours_read_stock(colour_list *self, const input *file, pool *owner, notes *summary, gw_reason *why) {
    static const char *const known[] = {
        [NAME] = "name|colour name|color name|block|tile|fabric|item|version|colour|color",
        [COUNT] = "count|quantity|qty|amount|how many|pieces|pcs|number|percent|share",
        [LEAST] = "min|minimum|least|at least",
        [MOST] = "max|maximum|most|at most|on hand|in stock",
        [DISPLAY] = "display|hex|swatch|rgb|display colour|display color",
    };
    TRY_NEW(self->stock, 1, owner, why);
    table *stock = self->stock;
    TRY(table_read(file, known, COUNT_OF(known), owner, summary, stock, why));
    TRY(table_require(stock, NAME, why));
    if (!stock->row_count)
        return FAIL_AT(why, GW_BAD_INPUT, file->name, stock->header_line, GW_CODE_COLOURS,
                       "there are no rows; add one for each colour");
    TRY_NEW(self->display, MIN(stock->row_count, COLOUR_MOST_COLOURS), owner, why);
    for (size_t row = 0; row < stock->row_count; row++) {
        text_span name = text_of(table_value(stock, row, NAME));
        colour_want want;
        if (row && row + 1 == stock->row_count && text_choice(name, "total|totals|sum|grand total") >= 0) {
            note(summary, "%s: the last row is a total, and was skipped.", file->name);
            break;
        }
        TRY(read_want(stock, row, &want, why));
        TRY(colours_add(self, name, want, file->name, table_line(stock, row), owner, why));
        self->display[row] = table_value(stock, row, DISPLAY);
    }
    if (!table_has(stock, COUNT) && !table_has(stock, LEAST) && !table_has(stock, MOST))
        note(summary, "%s has no column named count, min or max, so the colours share equally.", file->name);
    return GW_OK;
}

void colours_suggest(const colour_list *self, const char *typed, gw_reason *why) {
    const char *closest = strlen(typed) > 2 ? gw_closest_name(typed, self->names.names, self->names.count) : NULL;
    if (closest) {
        reason_append(why, "; did you mean %.80s?", closest);
        return;
    }
    for (uint32_t k = 0; k < MIN(self->names.count, 8); k++)
        reason_append(why, "%s%.40s", k ? ", " : "; the colours are ", self->names.names[k]);
    reason_append(why, "%s", self->names.count > 8 ? " and more" : "");
}
