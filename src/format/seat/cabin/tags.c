#include "format/seat/cabin/tags.h"

#include "format/seat/cabin/lettered_rows.h"

#define REFUSE(self, ...) FAIL_AT(why, GW_BAD_INPUT, (self)->map->file, (self)->line, GW_CODE_CABIN, __VA_ARGS__)

/* The words that may follow a row's seats: each seat_tag in its order, and then two that take a value. */
static const char tag_words[] =
    "exit|legroom|accessible|no-infant|no-child|no-minor|no-unaccompanied|no-medical|paid|class|names";
enum { WORD_CLASS = TAG_COUNT, WORD_NAMES };

typedef struct tag_reader {
    cabin_map *map;
    uint64_t line;
} tag_reader;

static gw_status read_names(const tag_reader *self, text_span list, cabin_row *row, gw_reason *why) {
    pool *owner = self->map->owner;
    TRY_NEW(row->names, row->layout->width, owner, why);

    bool all_fit = true;
    FOR_EACH_COLUMN(column, row->seats) {
        text_span name = text_take_until(&list, ',');
        if (!name.size || name.size >= SEAT_NAME_SIZE)
            all_fit = false;

        row->names[column] = pool_text(owner, name.bytes, name.size);
        if (!row->names[column])
            return pool_failure(owner, why);
    }

    if (!all_fit || list.size)
        return REFUSE(self,
                      "names= needs a short name for each of the row's %d seats, with commas and no spaces between",
                      __builtin_popcount(row->seats));
    return GW_OK;
}

/* The columns that letters such as "CD" or "c,d" name. False if one of them names none. */
static bool find_columns(const cabin_layout *layout, text_span letters, uint32_t *columns) {
    *columns = 0;
    for (size_t i = 0; i < letters.size; i++) {
        if (letters.bytes[i] == ',')
            continue;

        const char *found = memchr(layout->letters, column_letter(letters.bytes[i]), layout->width);
        if (!found)
            return false;
        *columns |= 1U << (found - layout->letters);
    }
    return true;
}

/* The seats of a lettered row that a list such as "1,2,9-12" names. Under a heading of letters, those do too. */
static gw_status find_listed_seats(const tag_reader *self, const cabin_row *row, text_span list, uint32_t *columns,
                                   gw_reason *why) {
    *columns = 0;
    while (list.size) {
        text_span item = text_take_until(&list, ',');
        uint32_t found = lettered_find_seats(row, item);
        if (!found && !find_columns(row->layout, item, &found))
            return REFUSE(self, "row %s has no seat '%.*s'; after the colon, give its seats' numbers, such as 1,2,5-8",
                          row->letters, SPAN_SHOWN(item));
        *columns |= found;
    }
    return GW_OK;
}

/* A tag is NAME, or NAME=VALUE. It is for the whole row, unless :SEATS follows. */
static gw_status read_tag(const tag_reader *self, text_span word, cabin_row *row, gw_reason *why) {
    text_span letters = word;
    text_span value = text_take_until(&letters, ':');
    text_span name = text_take_until(&value, '=');

    int tag = text_choice(name, tag_words);
    bool takes_value = tag == WORD_CLASS || tag == WORD_NAMES;
    bool has_value = value.size > 0;
    if (tag < 0 || takes_value != has_value)
        return REFUSE(
            self,
            "'%.*s' is not a tag; "
            "they are exit, legroom, accessible, no-infant, no-child, no-minor, no-unaccompanied, no-medical, "
            "paid, class=NAME and names=LIST",
            SPAN_SHOWN(word));

    uint32_t columns = row->seats;
    if (letters.size && row_is_lettered(row))
        TRY(find_listed_seats(self, row, letters, &columns, why));
    else if (letters.size && !find_columns(row->layout, letters, &columns))
        return REFUSE(self, "'%.*s' names a letter that is not among %s; mend it", SPAN_SHOWN(word),
                      row->layout->letters);
    columns &= row->seats;

    if (tag == WORD_NAMES)
        return row_is_lettered(row) ? GW_OK : read_names(self, value, row, why);
    if (tag == WORD_CLASS) {
        uint32_t grade;
        TRY(cabin_map_class(self->map, value, self->line, &grade, why));
        cabin_set_class(row, columns, grade);
    } else {
        row->tagged[tag] |= columns;
    }
    return GW_OK;
}

/* What follows names= among a row's tags; empty if nothing does. */
static text_span list_of_names(text_span tags) {
    text_span list = text_of("");
    for (text_span word = text_take_word(&tags); word.size; word = text_take_word(&tags)) {
        text_span value = text_take_until(&word, ':');
        if (text_choice(text_take_until(&value, '='), tag_words) == WORD_NAMES)
            list = value;
    }
    return list;
}

static gw_status name_lettered_seats(const tag_reader *self, text_span tags, cabin_row *row, gw_reason *why) {
    bool is_right;
    TRY(lettered_name_seats(row, list_of_names(tags), self->map->owner, &is_right, why));
    if (!is_right)
        return REFUSE(self,
                      "names= needs a number or a short name for each of the row's %d seats, "
                      "with commas and no spaces between, such as 5,3,1 or 101-112",
                      __builtin_popcount(row->seats));
    return GW_OK;
}

gw_status tags_read(cabin_map *map, uint64_t line, text_span tags, cabin_row *row, gw_reason *why) {
    tag_reader self = {map, line};

    /* The other tags of a lettered row tell its seats by their names, so those come first. */
    if (row_is_lettered(row))
        TRY(name_lettered_seats(&self, tags, row, why));

    for (text_span word = text_take_word(&tags); word.size; word = text_take_word(&tags))
        TRY(read_tag(&self, word, row, why));
    return GW_OK;
}
