#include "format/seat/bookings/wishes.h"

#include "format/text/terms.h"

static const char wish_words[] = "window|aisle|front|legroom";
static const uint8_t wish_of_word[] = {WISH_WINDOW, WISH_AISLE, WISH_FRONT, WISH_LEGROOM};

/* As in "extra legroom". */
static const char filler_words[] = "seat|extra|none|any|no|preference|a|an|the|or|and|by|at|near|please";

static const char words_against[] = "avoid|avoids|except|but|hate|hates|dislike|dislikes|away|far";

static bool is_against(text_span term) {
    return text_has_negation(term) || text_is_among(term, words_against);
}

static unsigned wishes_in(text_span text) {
    unsigned wishes = 0;
    for (text_span term = text_take_term(&text); term.size; term = text_take_term(&text)) {
        int wish = text_choice(term, wish_words);
        if (wish >= 0)
            wishes |= wish_of_word[wish];
    }
    return wishes;
}

/* The part of an item that says what is not wanted: from the "not" in "aisle, not window", but all of "window: no". */
static text_span unwanted_part(text_span item) {
    text_span rest = item;
    for (text_span term = text_take_term(&rest); term.size; term = text_take_term(&rest)) {
        if (!is_against(term))
            continue;

        bool names_what_follows = wishes_in(rest) || text_has_term(rest, "exit|middle|back|rear");
        return names_what_follows ? text_after(item, (size_t)(term.bytes - item.bytes)) : item;
    }
    return text_after(item, item.size);
}

static void read_wanted(text_span text, passenger *member, notes *warnings) {
    while (text.size) {
        text_span word = text_take_item(&text, " /\t\n");
        int wish = text_choice(word, wish_words);
        if (wish >= 0)
            member->wishes |= wish_of_word[wish];
        else if (text_term_count(word) && !text_is_among(word, filler_words))
            note(warnings,
                 "Line %" PRIu32 ": the wish '%.*s' is not window, aisle, front or legroom, and changes nothing.",
                 member->line, SPAN_SHOWN(word));
    }
}

/* A seat can only be wished for, so a wish against one kind becomes a wish for the other. */
static void read_unwanted(text_span text, passenger *member, notes *warnings) {
    const unsigned sides = WISH_WINDOW | WISH_AISLE;
    unsigned unwanted = wishes_in(text);
    unsigned other_side = sides & ~unwanted;
    bool is_against_exit = text_has_term(text, "exit");
    member->shuns_exit |= is_against_exit;

    if (other_side == WISH_WINDOW || other_side == WISH_AISLE) {
        if (!(member->wishes & other_side))
            note(warnings, "Line %" PRIu32 ": '%.*s' was taken as a wish for %s.", member->line, SPAN_SHOWN(text),
                 other_side == WISH_AISLE ? "an aisle seat" : "a window seat");
        member->wishes |= (uint8_t)other_side;
    } else if (!is_against_exit) {
        note(warnings, "Line %" PRIu32 ": '%.*s' changes nothing; wish for window, aisle, front or legroom.",
             member->line, SPAN_SHOWN(text));
    }
}

void wishes_read(const char *list, passenger *member, notes *warnings) {
    text_span rest = text_of(list);
    if (!rest.size || text_says_no(rest))
        return;

    /* In "no window/aisle", the "no" is for both. */
    while (rest.size) {
        text_span item = text_take_item(&rest, ",;|+");
        if (text_says_no(item) || text_has_term(item, "mind|care") ||
            text_is_among(item, "no preference|no preferences"))
            continue;

        text_span unwanted = unwanted_part(item);
        read_wanted(text_before(item, unwanted), member, warnings);
        if (unwanted.size)
            read_unwanted(unwanted, member, warnings);
    }
}
