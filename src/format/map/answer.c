#include "format/map/answer.h"

#include "format/map/map_builder.h"
#include "format/text/decode.h"
#include "format/text/drawing.h"

static gw_status set_cell(map_builder *builder, text_span name, grid_point at, uint64_t line, gw_reason *why) {
    grid *made = &builder->made->grid;
    grid_mark *mark = &made->marks[(size_t)at.row * made->width + at.column];
    if (!name.size || (name.size == 1 && (*name.bytes == '.' || *name.bytes == ' ')))
        *mark = GRID_NO_CELL;
    else if (name.size == 1 && *name.bytes == '-')
        *mark = GRID_FREE;
    else
        return map_pin_mark(builder, name, at, line, mark, why);
    return GW_OK;
}

static gw_status read_sheet(map_builder *builder, const sheet *cells, gw_reason *why) {
    TRY(map_start(builder, cells->height, cells->width, why));
    for (uint32_t row = 0; row < cells->height; row++)
        for (uint32_t column = 0; column < cells->rows[row].width; column++)
            TRY(set_cell(builder, text_of(sheet_cell(cells, row, column)), (grid_point){row, column},
                         cells->rows[row].line, why));
    return GW_OK;
}

/* Takes one cell's text: a character, or the longest run of words that is a name. Two spaces always end a name. */
static text_span take_cell(text_span *row, const name_index *names, size_t most_words) {
    text_span name = *row;
    if (!most_words) {
        text_take_character(row);
        return (text_span){name.bytes, name.size - row->size};
    }
    name = text_take_word(row);
    text_span rest = *row;
    uint32_t number;
    for (size_t words = 1; words < most_words && rest.size > 1 && rest.bytes[1] != ' '; words++) {
        text_take_word(&rest);
        text_span longer = {name.bytes, (size_t)(rest.bytes - name.bytes)};
        if (name_index_find(names, longer, &number)) {
            name = longer;
            *row = rest;
        }
    }
    return name;
}

/* 0 where every name is one character. */
static size_t most_words_in(const name_index *names) {
    size_t most = 0;
    for (uint32_t i = 0; names && i < names->count; i++) {
        text_span name = text_of(names->names[i]);
        size_t words = 0;
        if (text_length(name) > 1)
            while (text_take_word(&name).size)
                words++;
        most = MAX(most, words);
    }
    return most;
}

static gw_status read_text(map_builder *builder, text_span text, const name_index *names, gw_reason *why) {
    size_t height, width, most_words = most_words_in(names);
    map_measure_text(text, &height, &width);
    if (most_words) {
        width = 0;
        for (text_lines lines = {.rest = text}; text_next_line(&lines);) {
            size_t count = 0;
            for (text_span row = text_trim_end(lines.line); row.size; count++)
                take_cell(&row, names, most_words);
            width = MAX(width, count);
        }
    }
    TRY(map_start(builder, height, width, why));
    for (text_lines lines = {.rest = text}; text_next_line(&lines) && lines.number <= height;) {
        grid_point at = {(uint32_t)lines.number - 1, 0};
        for (text_span row = text_trim_end(lines.line); row.size; at.column++)
            TRY(set_cell(builder, take_cell(&row, names, most_words), at, lines.number, why));
    }
    return GW_OK;
}

static gw_status read_either(map_builder *builder, const input *file, answer_form form, notes *summary,
                             gw_reason *why) {
    bool commas_separate = !form.may_have_commas && memchr(file->bytes, ',', file->size);
    if (sheet_is_expected(file) || commas_separate) {
        sheet cells;
        TRY(sheet_read(file, builder->owner, summary, &cells, why));
        return read_sheet(builder, &cells, why);
    }

    text_span text;
    TRY(decode_text(file, builder->owner, summary, &text, why));
    if (!most_words_in(form.names))
        TRY(drawing_restore(file->name, &text, builder->owner, summary, why));
    return read_text(builder, text, form.names, why);
}

gw_status answer_read(const input *file, answer_form form, pool *owner, notes *summary, map *answer, gw_reason *why) {
    *answer = (map){.file = file->name, .name = "", .pin_names.exact = true};
    return answer_blame(read_either(&(map_builder){.made = answer, .owner = owner}, file, form, summary, why), why);
}

gw_status answer_blame(gw_status status, gw_reason *why) {
    if (status != GW_BAD_INPUT || gw_reason_code(why) == GW_CODE_LIMIT)
        return status;
    if (gw_reason_code(why) == GW_CODE_HEADER)
        reason_append(why, "; an answer that lists people is checked in its CSV form");
    why->status = GW_INVALID;
    return GW_INVALID;
}
