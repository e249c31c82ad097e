#include "format/map/map_text.h"

#include "format/text/drawing.h"

#define USUAL_FREE_CHARACTERS "-#"

enum { ASCII_COUNT = 128 };

/* A map may have many millions of cells, so what each ASCII character means is worked out once and remembered. */
typedef struct known_marks {
    grid_mark plus_one[ASCII_COUNT]; /* 0 for a character that has not come yet */
} known_marks;

void map_measure_text(text_span text, size_t *height, size_t *width) {
    bool is_ascii = text_is_ascii(text);
    *height = 0;
    *width = 0;

    for (text_lines lines = {.rest = text}; text_next_line(&lines);) {
        text_span row = text_trim_end(lines.line);
        if (!row.size)
            continue;

        size_t length = is_ascii ? row.size : text_length(row);
        *width = MAX(*width, length);
        *height = (size_t)lines.number;
    }
}

static bool is_among(int32_t character, const char *characters) {
    for (text_span rest = text_of(characters); rest.size;)
        if (text_take_character(&rest) == character)
            return true;
    return false;
}

/* Takes one character from the row, and marks its cell. */
static gw_status read_cell(map_builder *builder, text_span *row, grid_point at, gw_reason *why) {
    text_span start = *row;
    int32_t character = text_take_character(row);
    text_span written = text_before(start, *row);
    uint64_t line = at.row + 1;

    const char *free_characters = builder->options->free_characters;
    if (is_among(character, free_characters ? free_characters : USUAL_FREE_CHARACTERS)) {
        *map_mark_at(builder, at) = GRID_FREE;
        return GW_OK;
    }
    if (text_is_letter(character))
        return map_add_pin(builder, written, at, line, why);

    if (character == '\t')
        return FAIL_AT(why, GW_BAD_INPUT, builder->made->file, line, GW_CODE_CHARACTER,
                       "column %" PRIu32 " is a tab, whose width is unknown; use dots, or name the file .tsv if tabs "
                       "separate its cells",
                       at.column + 1);

    /* Once the user has said which characters are free, every other is no cell. */
    bool is_no_cell = free_characters || character == '.' || character == ' ';
    if (!is_no_cell)
        return FAIL_AT(why, GW_BAD_INPUT, builder->made->file, line, GW_CODE_CHARACTER,
                       "column %" PRIu32 " has '%.*s'; use '-' for a free cell, '.' for none and a letter for one "
                       "already decided, or name the free characters with --free",
                       at.column + 1, SPAN_SHOWN(written));
    return GW_OK;
}

static gw_status read_row(map_builder *builder, text_span text, uint32_t row, known_marks *known, gw_reason *why) {
    const grid *drawn = &builder->made->grid;
    grid_mark *marks = drawn->marks + (size_t)row * drawn->width;

    for (uint32_t column = 0; text.size; column++) {
        unsigned char byte = (unsigned char)*text.bytes;
        bool is_ascii = byte < ASCII_COUNT;
        if (is_ascii && known->plus_one[byte]) {
            marks[column] = (grid_mark)(known->plus_one[byte] - 1);
            text = text_after(text, 1);
            continue;
        }

        TRY(read_cell(builder, &text, (grid_point){row, column}, why));
        if (is_ascii)
            known->plus_one[byte] = (grid_mark)(marks[column] + 1);
    }
    return GW_OK;
}

static gw_status refuse_two_free_marks(const char *file, text_span text, gw_reason *why) {
    const char *hyphen = memchr(text.bytes, '-', text.size);
    const char *hash = memchr(text.bytes, '#', text.size);
    if (!hyphen || !hash)
        return GW_OK;

    const char *later = MAX(hyphen, hash);
    return FAIL_AT(why, GW_BAD_INPUT, file, text_line_at(text, (size_t)(later - text.bytes)), GW_CODE_AMBIGUOUS,
                   "the map has both '-' and '#', and either could be the free cell; say which with --free=- or "
                   "--free '#'");
}

gw_status map_read_text(map_builder *builder, text_span text, gw_reason *why) {
    const char *file = builder->made->file;
    const char *free_characters = builder->options->free_characters;

    /* A free character beyond ASCII may itself be a long dash, which must then stay as it is. */
    if (!free_characters || text_is_ascii(text_of(free_characters)))
        TRY(drawing_restore(file, &text, builder->owner, builder->context->summary, why));
    if (!free_characters)
        TRY(refuse_two_free_marks(file, text, why));

    bool space_is_free = free_characters && strchr(free_characters, ' ');
    if (!space_is_free && drawing_is_spaced(text))
        note(builder->context->warnings,
             "%s has spaces between all its cells, and a space is no cell, so none has a neighbour in its row. Delete "
             "the spaces; or, if they are gaps, draw them as dots.",
             file);

    size_t height, width;
    map_measure_text(text, &height, &width);
    TRY(map_start(builder, height, width, why));

    known_marks known = {0};
    for (uint32_t row = 0; row < height; row++) {
        text_span line = text_take_until(&text, '\n');
        TRY(read_row(builder, text_trim_end(line), row, &known, why));
    }
    return GW_OK;
}
