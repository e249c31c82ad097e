/* A map drawn in text, a character a cell. */
#include "format/map/map_builder.h"
#include "format/text/drawing.h"

void map_measure_text(text_span text, size_t *height, size_t *width) {
    bool is_ascii = text_is_ascii(text);
    *height = *width = 0;
    for (text_lines lines = {.rest = text}; text_next_line(&lines);) {
        text_span row = text_trim_end(lines.line);
        size_t length = is_ascii ? row.size : text_length(row);
        *width = MAX(*width, length);
        *height = length ? (size_t)lines.number : *height;
    }
}

static bool is_among(int32_t character, const char *characters) {
    for (text_span rest = text_of(characters); rest.size;)
        if (text_take_character(&rest) == character)
            return true;
    return false;
}

static gw_status classify(map_builder *builder, text_span written, grid_point at, grid_mark *mark, gw_reason *why) {
    const char *free_characters = builder->options->free_characters;
    text_span rest = written;
    int32_t character = text_take_character(&rest);
    *mark = GRID_NO_CELL;
    if (is_among(character, free_characters ? free_characters : "-#"))
        *mark = GRID_FREE;
    else if (text_is_letter(character))
        return map_pin_mark(builder, written, at, at.row + 1, mark, why);
    else if (character == '\t')
        return FAIL_AT(why, GW_BAD_INPUT, builder->made->file, at.row + 1, GW_CODE_CHARACTER,
                       "column %" PRIu32 " is a tab, whose width is unknown; use dots, or name the file .tsv if tabs "
                       "separate its cells",
                       at.column + 1);
    else if (!free_characters && character != '.' && character != ' ')
        return FAIL_AT(why, GW_BAD_INPUT, builder->made->file, at.row + 1, GW_CODE_CHARACTER,
                       "column %" PRIu32 " has '%.*s'; use '-' for a free cell, '.' for none and a letter for one "
                       "already decided, or name the free characters with --free",
                       at.column + 1, SPAN_SHOWN(written));
    return GW_OK;
}

static gw_status refuse_two_free_marks(const map_builder *builder, text_span text, gw_reason *why) {
    const char *hyphen = memchr(text.bytes, '-', text.size), *hash = memchr(text.bytes, '#', text.size);
    if (builder->options->free_characters || !hyphen || !hash)
        return GW_OK;
    uint64_t line = 1;
    for (const char *at = text.bytes; at < MAX(hyphen, hash); at++)
        line += *at == '\n';
    return FAIL_AT(why, GW_BAD_INPUT, builder->made->file, line, GW_CODE_AMBIGUOUS,
                   "the map has both '-' and '#', and either could be the free cell; say which with --free=- or "
                   "--free '#'");
}

gw_status map_read_text(map_builder *builder, text_span text, notes *summary, gw_reason *why) {
    const char *free_characters = builder->options->free_characters;
    grid_mark mark_plus_one[128] = {0}; /* remembers what each ASCII character is */
    size_t height, width;
    if (!free_characters || text_is_ascii(text_of(free_characters)))
        TRY(drawing_restore(builder->made->file, &text, builder->owner, summary, why));
    TRY(refuse_two_free_marks(builder, text, why));
    map_measure_text(text, &height, &width);
    TRY(map_start(builder, height, width, why));
    for (text_lines lines = {.rest = text}; text_next_line(&lines) && lines.number <= height;) {
        grid_point at = {(uint32_t)lines.number - 1, 0};
        grid_mark *marks = builder->made->grid.marks + at.row * width;
        for (text_span rest = text_trim_end(lines.line); rest.size; at.column++) {
            unsigned char byte = (unsigned char)*rest.bytes;
            if (byte < 128 && mark_plus_one[byte]) {
                marks[at.column] = (grid_mark)(mark_plus_one[byte] - 1);
                rest = text_after(rest, 1);
                continue;
            }
            text_span written = rest;
            text_take_character(&rest);
            written.size -= rest.size;
            TRY(classify(builder, written, at, &marks[at.column], why));
            if (byte < 128)
                mark_plus_one[byte] = (grid_mark)(marks[at.column] + 1);
        }
    }
    return GW_OK;
}
