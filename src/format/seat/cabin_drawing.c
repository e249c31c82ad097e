/* A cabin drawn in text: lines of letters, rows with their numbers and tags, and cross aisles. */
#include "format/seat/cabin_map.h"
#include "format/text/drawing.h"

#define REFUSE(self, ...)                                                                                              \
    FAIL_AT(why, GW_BAD_INPUT, (self)->map->file, (self)->lines.number, GW_CODE_CABIN, __VA_ARGS__)

typedef struct drawing_reader {
    cabin_map *map;
    text_lines lines;
    const cabin_layout *layout;
} drawing_reader;

static gw_status read_letters(drawing_reader *self, text_span word, gw_reason *why) {
    char letters[CABIN_MOST_WIDTH];
    if (word.size > CABIN_MOST_WIDTH)
        return REFUSE(self, "this is past the limit of %d columns; a line of letters is like ABC.DEF",
                      CABIN_MOST_WIDTH);
    for (size_t i = 0; i < word.size; i++) {
        letters[i] = (char)(word.bytes[i] == '.' ? '.' : word.bytes[i] & ~0x20);
        if (letters[i] != '.' &&
            (word.bytes[i] < 'A' || letters[i] < 'A' || letters[i] > 'Z' || memchr(letters, letters[i], i)))
            return REFUSE(self,
                          "'%.*s' is neither a row, which starts with its number, nor different letters with dots for "
                          "aisles, such as ABC.DEF",
                          SPAN_SHOWN(word));
    }
    return cabin_new_layout(letters, word.size, self->map->owner, &self->layout, why);
}

static gw_status read_seats(drawing_reader *self, text_span word, cabin_row *row, gw_reason *why) {
    TRY(drawing_restore_row(self->map->file, self->lines.number, self->layout->width, &word, self->map->owner, why));
    if (word.size != self->layout->width)
        return REFUSE(self, "the row '%.*s' has %zu columns, but the letters %s have %" PRIu32 "; make them agree",
                      SPAN_SHOWN(word), text_length(word), self->layout->letters, self->layout->width);
    for (uint32_t column = 0; column < word.size; column++) {
        char mark = word.bytes[column];
        if (!strchr(".-#xX", mark) || (mark != '.' && self->layout->aisles >> column & 1))
            return REFUSE(self, "column %" PRIu32 " has '%c'; %s", column + 1, mark,
                          self->layout->aisles >> column & 1
                              ? "it is an aisle, so write '.', or give this row its own line of letters"
                              : "write - for free, # for taken, x for blocked or . for no seat");
        row->seats |= (uint32_t)(mark != '.') << column;
        row->taken |= (uint32_t)(mark == '#') << column;
        row->blocked |= (uint32_t)((mark | 0x20) == 'x') << column;
    }
    return GW_OK;
}

static gw_status read_names(drawing_reader *self, text_span list, cabin_row *row, gw_reason *why) {
    bool fits = true;
    TRY_NEW(row->names, self->layout->width, self->map->owner, why);
    FOR_EACH_COLUMN(column, row->seats) {
        text_span name = text_take_until(&list, ',');
        fits &= name.size && name.size < SEAT_NAME_SIZE;
        if (!(row->names[column] = pool_text(self->map->owner, name.bytes, name.size)))
            return pool_failure(self->map->owner, why);
    }
    return fits && !list.size ? GW_OK
                              : REFUSE(self,
                                       "names= needs a short name for each of the row's %d seats, with commas and no "
                                       "spaces between",
                                       __builtin_popcount(row->seats));
}

static gw_status read_tag(drawing_reader *self, text_span word, cabin_row *row, gw_reason *why) {
    text_span letters = word, value = text_take_until(&letters, ':'), name = text_take_until(&value, '=');
    int tag = text_choice(name, "exit|legroom|accessible|no-infant|no-child|class|names");
    uint32_t columns = letters.size ? 0 : row->seats, grade;
    if (tag < 0 || (tag >= TAG_COUNT) != (value.size > 0))
        return REFUSE(self,
                      "'%.*s' is not a tag; they are exit, legroom, accessible, no-infant, no-child, class=NAME and "
                      "names=LIST",
                      SPAN_SHOWN(word));
    for (size_t i = 0; i < letters.size; i++) {
        const char *found = letters.bytes[i] >= 'A' ? strchr(self->layout->letters, letters.bytes[i] & ~0x20) : NULL;
        if (!found && letters.bytes[i] != ',')
            return REFUSE(self, "'%.*s' names a letter that is not among %s; mend it", SPAN_SHOWN(word),
                          self->layout->letters);
        columns |= found ? row->seats & 1U << (found - self->layout->letters) : 0;
    }
    if (tag > TAG_COUNT)
        return read_names(self, value, row, why);
    if (tag < TAG_COUNT) {
        row->tagged[tag] |= columns;
        return GW_OK;
    }
    TRY(cabin_map_class(self->map, value, self->lines.number, &grade, why));
    cabin_set_class(row, columns, grade);
    return GW_OK;
}

static gw_status read_line(drawing_reader *self, gw_reason *why) {
    text_span rest = self->lines.line, word = text_take_word(&rest);
    uint64_t number = 0;
    cabin_row *row;
    bool is_row = word.size && *word.bytes >= '0' && *word.bytes <= '9';
    if (!is_row)
        TRY(drawing_restore_row(self->map->file, self->lines.number, 0, &word, self->map->owner, why));
    bool is_aisle = !is_row && text_choice(word, "|") == 0 && !memchr(word.bytes, '-', word.size) &&
                    !memchr(word.bytes, '#', word.size);
    if (!word.size || (is_aisle && !self->layout))
        return GW_OK;
    if (!is_row && text_trim(rest).size)
        return REFUSE(
            self, "'%.*s' follows '%.*s'; a row starts with its number, and letters have dots, not spaces, for aisles",
            SPAN_SHOWN(text_trim(rest)), SPAN_SHOWN(word));
    if (!is_row && !is_aisle)
        return read_letters(self, word, why);
    if (!self->layout)
        return REFUSE(
            self, "a row comes before any line of letters; put one such as ABC.DEF above it (a contest input takes no "
                  "options of its own)");
    TRY(cabin_add_row(self->map->plane, self->layout, self->map->owner, &row, why));
    if (is_aisle)
        return GW_OK;
    if (!text_whole_number(word, &number) || number > 999999999)
        return REFUSE(self, "'%.*s' is not a row's number; put a space between it and the seats", SPAN_SHOWN(word));
    row->number = (uint32_t)number;
    TRY(read_seats(self, text_take_word(&rest), row, why));
    while ((word = text_take_word(&rest)).size)
        TRY(read_tag(self, word, row, why));
    return cabin_map_index_row(self->map, self->lines.number, why);
}

gw_status cabin_map_read_drawing(cabin_map *map, text_span text, gw_reason *why) {
    drawing_reader self = {.map = map, .lines.rest = text};
    uint32_t unnamed;
    TRY(cabin_map_class(map, text_of(""), 0, &unnamed, why));
    while (text_next_line(&self.lines))
        TRY(read_line(&self, why));
    return GW_OK;
}
