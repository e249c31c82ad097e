#include "format/seat/seat_phrase.h"

#include <stdio.h>

#include "format/text/terms.h"

enum { MOST_CLASS_BYTES = 60, MOST_SEAT_BYTES = 40 };

static const char *const positions[] = {
    [0] = "; middle seat ",
    [WISH_WINDOW] = "; window seat ",
    [WISH_AISLE] = "; aisle seat ",
    [WISH_WINDOW | WISH_AISLE] = "; window and aisle seat ",
};
static const char with_legroom[] = " with legroom";
static const char in_class[] = ", in ";
static const char booked_in_class[] = "; booked in ";

static text_span cut_to(const char *text, size_t most_bytes) {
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
    return cut_to(plane->class_names[grade], MOST_CLASS_BYTES);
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
    text_span name = cut_to(cabin_seat_name(plane, member->seat, own_name), MOST_SEAT_BYTES);
    text_span class_name = seat_phrase_class(plane, cabin_class_of(plane, member->seat));
    unsigned kind = kind_of_seat(plane, member->seat);
    snprintf(buffer, SEAT_PHRASE_SIZE, "%s%.*s%s%s%.*s", positions[kind & (WISH_WINDOW | WISH_AISLE)], SPAN_SHOWN(name),
             kind & WISH_LEGROOM ? with_legroom : "", class_name.size ? in_class : "", SPAN_SHOWN(class_name));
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

/* `rest` is what follows the seat's position. A spreadsheet may have made 7 of the seat that is named 07. */
static told_seat read_details(text_span rest, unsigned position, const char *seat) {
    bool has_class, has_legroom;
    text_span details = take_until_words(&rest, in_class, &has_class);
    text_span name = take_until_words(&details, with_legroom, &has_legroom);

    return (told_seat){
        .is_told = text_spans_same(text_as_resaved(name), text_as_resaved(cut_to(seat, MOST_SEAT_BYTES))),
        .kind = (uint8_t)(position | (has_legroom ? WISH_LEGROOM : 0)),
        .class_name = rest,
    };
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
                return told.is_told ? told : untold;
            }
    }
    return untold;
}
