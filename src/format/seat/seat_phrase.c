#include "format/seat/seat_phrase.h"

#include <stdio.h>

#include "format/seat/split_name.h"
#include "format/text/terms.h"

enum { MOST_CLASS_BYTES = 60, MOST_SEAT_BYTES = 40, LAYOUT_SIZE = CABIN_MOST_WIDTH + 1, PLACE_SIZE = 56 };

enum { OWN_SEAT = '*', OTHER_SEAT = '-', GAP = '_' };

static const char *const positions[] = {
    [0] = "; middle seat ",
    [WISH_WINDOW] = "; window seat ",
    [WISH_AISLE] = "; aisle seat ",
    [WISH_WINDOW | WISH_AISLE] = "; window and aisle seat ",
};
static const char map_row[] = "map row ";
static const char with_legroom[] = " with legroom";
static const char in_class[] = ", in ";
static const char booked_in_class[] = "; booked in ";

text_span seat_phrase_cut(const char *text, size_t most_bytes) {
    text_span whole = text_of(text);
    text_span rest = whole;
    text_span kept = text_first(whole, 0);
    while (rest.size) {
        text_take_character(&rest);
        if (whole.size - rest.size > most_bytes)
            break;
        kept = text_before(whole, rest);
    }
    return kept;
}

text_span seat_phrase_class(const cabin *plane, uint32_t grade) {
    return seat_phrase_cut(plane->class_names[grade], MOST_CLASS_BYTES);
}

static bool is_named_by_letters(const cabin_row *row) {
    FOR_EACH_COLUMN(column, row->seats) {
        const char *letter = &row->layout->letters[column];
        if (*letter < 'A' || *letter > 'Z' || strchr(letter + 1, *letter))
            return false;
    }
    return row_goes_by_columns(row);
}

/* What goes in the brackets. */
static void write_place(const cabin *plane, seat_id seat, char place[PLACE_SIZE]) {
    const cabin_row *row = cabin_row_of(plane, seat);
    bool has_letters = is_named_by_letters(row);

    char drawn[LAYOUT_SIZE] = "";
    for (uint32_t column = 0; column < row->layout->width; column++) {
        if (row->layout->aisles >> column & 1)
            drawn[column] = '.';
        else if (!(row->seats >> column & 1))
            drawn[column] = GAP;
        else if (has_letters)
            drawn[column] = row->layout->letters[column];
        else
            drawn[column] = column == COLUMN_OF(seat) ? OWN_SEAT : OTHER_SEAT;
    }

    if (has_letters)
        snprintf(place, PLACE_SIZE, "%s", drawn);
    else
        snprintf(place, PLACE_SIZE, "%s%" PRIu32 ": %s", map_row, ROW_OF(seat) + 1, drawn);
}

const char *seat_phrase_write(const cabin *plane, const passenger *member, char buffer[SEAT_PHRASE_SIZE]) {
    if (member->seat == NO_SEAT) {
        text_span booked = seat_phrase_class(plane, member->grade);
        if (!booked.size)
            return "";

        snprintf(buffer, SEAT_PHRASE_SIZE, "%s%.*s", booked_in_class, SPAN_SHOWN(booked));
        return buffer;
    }

    char own_name[SEAT_NAME_SIZE];
    text_span name = seat_phrase_cut(cabin_seat_name(plane, member->seat, own_name), MOST_SEAT_BYTES);
    text_span class_name = seat_phrase_class(plane, cabin_class_of(plane, member->seat));
    unsigned kind = kind_of_seat(plane, member->seat);
    char place[PLACE_SIZE];
    write_place(plane, member->seat, place);

    snprintf(buffer, SEAT_PHRASE_SIZE, "%s%.*s (%s)%s%s%.*s", positions[kind & (WISH_WINDOW | WISH_AISLE)],
             SPAN_SHOWN(name), place, kind & WISH_LEGROOM ? with_legroom : "", class_name.size ? in_class : "",
             SPAN_SHOWN(class_name));
    return buffer;
}

/* Leaves in `*text` what follows these words, if it has them, and returns what is before them. */
static text_span take_until_words(text_span *text, const char *words, bool *has_them) {
    const char *found = text_find(*text, text_of(words));
    text_span before = found ? text_first(*text, (size_t)(found - text->bytes)) : *text;
    *has_them = found != NULL;
    *text = text_after(*text, before.size + (found ? strlen(words) : 0));
    return before;
}

/* Takes " (AC.DF)" from the end, and returns what is in the brackets; empty if there are none. */
static text_span take_place(text_span *text) {
    if (text_ends_with(*text, ")"))
        for (size_t start = text->size - 1; start > 0; start--)
            if (text->bytes[start - 1] == '(') {
                text_span place = text_after(text_first(*text, text->size - 1), start);
                *text = text_trim(text_first(*text, start - 1));
                return place;
            }
    return text_of("");
}

/* A place that has been edited out of shape is left untold. */
static void read_place(text_span place, const char *seat, told_seat *told) {
    uint64_t row = 0;
    int own_mark = OWN_SEAT;
    if (text_starts_with(place, map_row)) {
        place = text_after(place, strlen(map_row));
        if (!text_whole_number(text_take_until(&place, ':'), &row) || row == 0 || row > CABIN_MOST_ROWS)
            return;
        place = text_trim(place);
    } else {
        split_name name = seat_name_split(seat);
        if (name.style != STYLE_LETTERED)
            return;
        own_mark = (int)('A' + name.mark);
    }

    const char *own = memchr(place.bytes, own_mark, place.size);
    if (!own || place.size > CABIN_MOST_WIDTH)
        return;
    told->layout = place;
    told->column = (uint32_t)(own - place.bytes);
    told->map_row = (uint32_t)row;
}

/* `rest` is what follows the seat's position. A spreadsheet may have made 7 of the seat that is named 07. */
static told_seat read_details(text_span rest, unsigned position, const char *seat) {
    bool has_class, has_legroom;
    text_span details = take_until_words(&rest, in_class, &has_class);
    text_span name = take_until_words(&details, with_legroom, &has_legroom);
    text_span place = take_place(&name);

    told_seat told = {
        .is_told = text_spans_same(text_as_resaved(name), text_as_resaved(seat_phrase_cut(seat, MOST_SEAT_BYTES))),
        .kind = (uint8_t)(position | (has_legroom ? WISH_LEGROOM : 0)),
        .class_name = rest,
    };
    read_place(place, seat, &told);
    return told;
}

told_seat seat_phrase_read(const char *reason, const char *seat) {
    const told_seat untold = {.class_name = text_of("")};

    /* Whatever else a reason has, such as an adult's name, comes before the phrase. */
    for (size_t start = strlen(reason); start-- > 0;) {
        if (reason[start] != ';')
            continue;

        text_span phrase = text_of(reason + start);
        if (!*seat && text_starts_with(phrase, booked_in_class))
            return (told_seat){.is_told = true, .class_name = text_after(phrase, strlen(booked_in_class))};

        for (unsigned position = 0; position < COUNT_OF(positions); position++)
            if (text_starts_with(phrase, positions[position])) {
                told_seat told = read_details(text_after(phrase, strlen(positions[position])), position, seat);
                return told.is_told ? told : (told_seat){.is_stale = true, .class_name = text_of("")};
            }
    }
    return untold;
}
