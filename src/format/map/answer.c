/* An answer comes in one of three forms: a spreadsheet, text with a character a cell, or text with words for cells. */
#include "format/map/answer.h"

#include "format/map/map_text.h"
#include "format/table/merges.h"
#include "format/text/decode.h"
#include "format/text/drawing.h"

/* The names that an answer's cells may have. */
typedef struct vocabulary {
    const name_index *names;
    size_t most_words; /* in one name; 0 where every name is one character */
    bool is_partial;   /* there may be others */
} vocabulary;

static bool is_just(text_span text, char byte) {
    return text.size == 1 && *text.bytes == byte;
}

static gw_status set_cell(map_builder *builder, text_span name, grid_point at, uint64_t line, gw_reason *why) {
    bool is_no_cell = !name.size || is_just(name, '.') || is_just(name, ' ');
    if (is_no_cell)
        return GW_OK;

    if (is_just(name, '-')) {
        *map_mark_at(builder, at) = GRID_FREE;
        return GW_OK;
    }
    return map_add_pin(builder, name, at, line, why);
}

static gw_status read_sheet(map_builder *builder, const input *file, gw_reason *why) {
    sheet cells;
    TRY(sheet_read(file, builder->context, &cells, why));
    TRY(sheet_fill_merges(&cells, FILL_ALL, builder->owner, why));
    TRY(map_require_computed(&cells, why));
    TRY(map_start(builder, cells.height, cells.width, why));

    for (uint32_t row = 0; row < cells.height; row++) {
        for (uint32_t column = 0; column < cells.rows[row].width; column++) {
            text_span name = text_of(sheet_cell(&cells, row, column));
            TRY(set_cell(builder, name, (grid_point){row, column}, cells.rows[row].line, why));
        }
    }
    return GW_OK;
}

static size_t count_words(text_span text) {
    size_t count = 0;
    while (text_take_word(&text).size)
        count++;
    return count;
}

static vocabulary vocabulary_of(answer_form form) {
    const name_index *names = form.names;
    vocabulary known = {.names = names, .is_partial = form.is_of_another_job};
    if (!names)
        return known;

    for (uint32_t i = 0; i < names->count; i++) {
        text_span name = text_of(names->names[i]);
        size_t words = text_length(name) > 1 ? count_words(name) : 0;
        known.most_words = MAX(known.most_words, words);
    }
    return known;
}

/* Takes the longest run of words that is a name, or else one word. Two spaces always end a name. So with the colours
 * "dark", "blue" and "dark blue", the row "dark blue  dark  blue" has each of them once. */
static text_span take_known_name(text_span *row, vocabulary known) {
    text_span name = text_take_word(row);
    text_span rest = *row;

    for (size_t words = 1; words < known.most_words; words++) {
        bool word_follows_closely = rest.size > 1 && rest.bytes[1] != ' ';
        if (!word_follows_closely)
            break;

        text_take_word(&rest);
        text_span longer = {name.bytes, (size_t)(rest.bytes - name.bytes)};
        uint32_t number;
        if (name_index_find(known.names, longer, &number)) {
            name = longer;
            *row = rest;
        }
    }
    return name;
}

static bool is_heading(text_span row, vocabulary known) {
    return known.is_partial && row.size > 1 && row.bytes[row.size - 1] == ':';
}

static bool is_known(text_span name, vocabulary known) {
    uint32_t number;
    return is_just(name, '.') || is_just(name, '-') || name_index_find(known.names, name, &number);
}

static bool has_only_known_names(text_span text, vocabulary known) {
    while (text_trim_start(text).size)
        if (!is_known(take_known_name(&text, known), known))
            return false;
    return true;
}

/* In a row that is set out in columns, what stands between two wide gaps is one name, unless it is all known ones. */
static text_span take_name(text_span *row, text_span whole_row, vocabulary known) {
    static const text_span wide_gap = {"  ", 2};
    if (!known.is_partial || (!text_find(whole_row, wide_gap) && !is_heading(whole_row, known)))
        return take_known_name(row, known);

    text_span rest = text_trim_start(*row);
    const char *gap = is_heading(whole_row, known) ? NULL : text_find(rest, wide_gap);
    text_span field = gap ? text_first(rest, (size_t)(gap - rest.bytes)) : rest;
    if (has_only_known_names(field, known))
        return take_known_name(row, known);

    *row = text_after(rest, field.size);
    return field;
}

static text_span take_cell(text_span *row, text_span whole_row, vocabulary known) {
    if (known.most_words || is_heading(whole_row, known))
        return take_name(row, whole_row, known);

    text_span start = *row;
    text_take_character(row);
    return text_before(start, *row);
}

static size_t most_names_in_a_row(text_span text, vocabulary known) {
    size_t most = 0;
    for (text_lines lines = {.rest = text}; text_next_line(&lines);) {
        size_t count = 0;
        text_span whole_row = text_trim_end(lines.line);
        for (text_span row = whole_row; row.size; count++)
            take_name(&row, whole_row, known);
        most = MAX(most, count);
    }
    return most;
}

/* Words have spaces between them, unless there is only one to a row. */
static bool shows_words(text_span text, vocabulary known) {
    for (text_lines lines = {.rest = text}; text_next_line(&lines);) {
        text_span row = text_trim(lines.line);
        bool is_long_name = text_length(row) > 1 && is_known(row, known);
        if (!is_heading(row, known) && (count_words(row) > 1 || is_long_name))
            return true;
    }
    return false;
}

static gw_status read_text(map_builder *builder, const input *file, vocabulary known, gw_reason *why) {
    text_span text;
    TRY(decode_text(file, builder->context, &text, why));

    if (known.is_partial)
        known.most_words = shows_words(text, known) ? MAX(known.most_words, 1) : 0;

    bool cells_are_words = known.most_words > 0;
    if (!cells_are_words)
        TRY(drawing_restore(file->name, &text, builder->owner, builder->context->summary, why));

    size_t height, width;
    map_measure_text(text, &height, &width);
    if (cells_are_words)
        width = most_names_in_a_row(text, known);
    TRY(map_start(builder, height, width, why));

    for (uint32_t row = 0; row < height; row++) {
        text_span whole_row = text_trim_end(text_take_until(&text, '\n'));
        text_span rest = whole_row;
        for (uint32_t column = 0; rest.size; column++) {
            text_span name = take_cell(&rest, whole_row, known);
            TRY(set_cell(builder, name, (grid_point){row, column}, row + 1, why));
        }
    }
    return GW_OK;
}

gw_status answer_read(const input *file, answer_form form, const read_context *context, map *answer, gw_reason *why) {
    *answer = (map){.file = file->name, .name = "", .pin_names.exact = true};
    map_builder builder = {.made = answer, .context = context, .owner = context->owner};

    text_span bytes = {file->bytes, file->size};
    bool commas_separate = !form.may_have_commas && text_has_byte(bytes, ',');
    answer->is_sheet = file_is_sheet(file) || commas_separate;

    gw_status status;
    if (answer->is_sheet)
        status = read_sheet(&builder, file, why);
    else
        status = read_text(&builder, file, vocabulary_of(form), why);
    return form.is_of_another_job ? status : answer_verdict(status, why);
}

gw_status answer_verdict(gw_status status, gw_reason *why) {
    if (status != GW_BAD_INPUT || gw_reason_code(why) == GW_CODE_LIMIT)
        return status;

    if (gw_reason_code(why) == GW_CODE_HEADER)
        reason_append(why, "; an answer that lists people is checked in its CSV form");
    why->status = GW_INVALID;
    return GW_INVALID;
}
