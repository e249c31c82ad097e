#include "draw/typeset.h"

/* The widths of characters, in percent of the font's size. */
enum { THIN = 28, NARROW = 40, SHORT = 53, USUAL = 60, ACCENTED = 66, CAPITAL = 72, BROAD = 94, SQUARE = 100 };
enum { BOLD_PERCENT = 108, FIRST_BEYOND_ASCII = 0x80, FIRST_BEYOND_LATIN = 0x250 };

enum { MOST_WIDTH = 1 << 24 }; /* wider than any page, and small enough to add up */

static unsigned ascii_width(int32_t character) {
    if (strchr(" ijl.,:;'|!", character))
        return THIN;
    if (strchr("ftrI()-/", character))
        return NARROW;
    if (strchr("cksvxyzJ", character))
        return SHORT;
    if (strchr("mwMW@%", character))
        return BROAD;
    return character >= 'A' && character <= 'Z' ? CAPITAL : USUAL;
}

/* Takes a character, and gives its width in percent. */
static unsigned take_width(text_span *text) {
    text_span start = *text;
    int32_t character = text_take_character(text);
    if (character < FIRST_BEYOND_ASCII)
        return ascii_width(character);

    size_t columns = text_width(text_before(start, *text));
    if (columns == 0)
        return 0;
    if (columns > 1)
        return SQUARE;
    return character < FIRST_BEYOND_LATIN ? ACCENTED : CAPITAL;
}

static unsigned scaled(uint64_t percent, font type) {
    uint64_t weight = type.is_bold ? BOLD_PERCENT : 100;
    uint64_t whole = 100 * 100;
    uint64_t width = (percent * type.size * weight + whole - 1) / whole;
    return (unsigned)MIN(width, MOST_WIDTH);
}

unsigned typeset_width(text_span text, font type) {
    uint64_t percent = 0;
    while (text.size)
        percent += take_width(&text);
    return scaled(percent, type);
}

static text_span skip_spaces(text_span text) {
    while (text.size && text.bytes[0] == ' ')
        text = text_after(text, 1);
    return text;
}

/* Up to the next space, or just past the next hyphen. */
static text_span first_word(text_span text) {
    size_t size = 0;
    while (size < text.size && text.bytes[size] != ' ') {
        size++;
        if (text.bytes[size - 1] == '-')
            break;
    }
    return text_first(text, size);
}

unsigned typeset_widest_word(text_span text, font type) {
    unsigned widest = 0;
    for (text = skip_spaces(text); text.size; text = skip_spaces(text)) {
        text_span word = first_word(text);
        unsigned width = typeset_width(word, type);
        widest = MAX(widest, width);
        text = text_after(text, word.size);
    }
    return widest;
}

/* An accent has no width, so it stays with its letter. */
static text_span fitting_start(text_span text, font type, unsigned width) {
    text_span rest = text;
    uint64_t percent = take_width(&rest);

    while (rest.size) {
        text_span after = rest;
        unsigned added = take_width(&after);
        percent += added;
        if (added && scaled(percent, type) > width)
            break;
        rest = after;
    }
    return text_before(text, rest);
}

/* The size of the whole words in `start`, which is a start of `text`; 0 if it ends within the first. */
static size_t whole_words(text_span text, text_span start) {
    size_t size = start.size;
    while (size > 0 && size < text.size && text.bytes[size] != ' ' && text.bytes[size - 1] != '-')
        size--;
    return size;
}

/* A word that is only a little too wide is broken near its middle, so that no letter is left on a line alone. */
static text_span start_of_wide_word(text_span text, text_span fitting, font type, unsigned width) {
    text_span nearby = text_first(text, MIN(text.size, 2 * fitting.size));
    unsigned word_width = typeset_width(first_word(nearby), type);
    unsigned larger_half = word_width * 3 / 5;
    return larger_half < width ? fitting_start(text, type, larger_half) : fitting;
}

text_span typeset_take_line(text_span *rest, font type, unsigned width) {
    assert(rest->size > 0);
    text_span line = fitting_start(*rest, type, width);

    size_t size = whole_words(*rest, line);
    if (size > 0)
        line.size = size;
    else
        line = start_of_wide_word(*rest, line, type, width);

    *rest = skip_spaces(text_after(*rest, line.size));
    return line;
}

unsigned typeset_line_count(const char *text, font type, unsigned width) {
    unsigned count = 0;
    for (text_span rest = text_of(text ? text : ""); rest.size; count++)
        typeset_take_line(&rest, type, width);
    return count;
}

text_span typeset_take_columns(text_span *rest, unsigned columns) {
    text_span line = text_clip(*rest, columns);
    if (line.size < rest->size) {
        size_t size = line.size;
        while (size > 0 && line.bytes[size - 1] != ' ')
            size--;
        if (size > 0)
            line.size = size;
    }

    assert(line.size > 0);
    *rest = text_after(*rest, line.size);
    return line;
}
