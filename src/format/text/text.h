/* Helpers for UTF-8 text. Malformed bytes, which only options can hold, count as a character each. */
#ifndef FORMAT_TEXT_TEXT_H
#define FORMAT_TEXT_TEXT_H

#include <string.h>

#include "base/pool.h"

/* Some text, not followed by a 0. Print it with "%.*s" and SPAN_SHOWN(span), which cuts it to fit a message. */
typedef struct text_span {
    const char *bytes;
    size_t size;
} text_span;

#define SPAN_SHOWN(span) (int)MIN((span).size, 80), (span).bytes

static inline text_span text_of(const char *text) {
    return (text_span){text, strlen(text)};
}

static inline text_span text_after(text_span text, size_t skipped) {
    return (text_span){text.bytes + skipped, text.size - skipped};
}

static inline text_span text_first(text_span text, size_t size) {
    return (text_span){text.bytes, size};
}

/* What has been taken from the front of `text` to leave `rest`. */
static inline text_span text_before(text_span text, text_span rest) {
    return text_first(text, text.size - rest.size);
}

/* What a malformed byte is read as. */
enum { TEXT_REPLACEMENT_CHARACTER = 0xFFFD };

/* Is this byte one of a character's later ones? */
static inline bool text_continues_character(char byte) {
    return (byte & 0xC0) == 0x80;
}

/* The part of text_take_character that is too long to inline. */
int32_t text_take_beyond_ascii(text_span *text);

/* Takes the first character from `*text`, which is not empty. */
static inline int32_t text_take_character(text_span *text) {
    assert(text->size > 0);

    unsigned char lead = (unsigned char)text->bytes[0];
    if (lead >= 0x80)
        return text_take_beyond_ascii(text);

    *text = text_after(*text, 1);
    return lead;
}

/* Takes what comes before the first `separator`, and drops the separator. Without one it takes all. */
text_span text_take_until(text_span *text, char separator);

/* Takes the next run of characters that are not spaces. It is empty at the end. */
text_span text_take_word(text_span *text);

/* The line, counting from 1, that the byte at `offset` is on. */
uint64_t text_line_at(text_span text, size_t offset);

/* These two know ASCII alone, whatever the locale. */
static inline bool text_is_digit(int32_t character) {
    return character >= '0' && character <= '9';
}

static inline bool text_is_ascii_letter(int32_t character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

/* Spaces of every kind count, and so do tabs, line ends and the characters of no width. */
bool text_is_space(int32_t character);
bool text_is_letter(int32_t character);
text_span text_trim(text_span text);
text_span text_trim_start(text_span text);
text_span text_trim_end(text_span text);

bool text_is_ascii(text_span text);
size_t text_length(text_span text); /* in characters */
size_t text_width(text_span text);  /* in a terminal's columns */

/* As much of its start as fits in `width` of a terminal's columns. */
text_span text_clip(text_span text, size_t width);

/* Do they differ only in letter case, in how accents are stored, and in padding or doubled spaces? */
bool text_spans_same(text_span one, text_span other);

static inline bool text_same(const char *one, const char *other) {
    return text_spans_same(text_of(one), text_of(other));
}

typedef struct accented_letter {
    int32_t letter, accent; /* the latter is a combining character, or 0 */
} accented_letter;

/* Takes apart a letter with one accent, such as é. Any other character is left whole. */
accented_letter text_split_accent(int32_t character);

/* The same for all texts that are text_same. */
uint64_t text_hash(text_span text);

/* A key by which strcmp sorts names without regard to case, accents or punctuation, and with numbers by their value.
 * NULL on failure. */
char *text_sort_key(text_span text, pool *owner);

/* Looks for a keyword in `choices`, such as "reduced-mobility|WCHR|WCHS". Only letters and digits count, in any case,
 * so "Reduced Mobility" is found too. Returns its place in the list, from 0, or -1. */
int text_choice(text_span word, const char *choices);

static inline bool text_is_among(text_span word, const char *choices) {
    return text_choice(word, choices) >= 0;
}

/* The same for all words that text_choice takes for one. */
uint32_t text_keyword_hash(text_span word);

/* The first keyword in such a list. */
text_span text_first_choice(const char *choices);

/* Does it start with exactly these bytes? */
static inline bool text_starts_with(text_span text, const char *start) {
    size_t size = strlen(start);
    return text.size >= size && memcmp(text.bytes, start, size) == 0;
}

static inline bool text_has_byte(text_span text, char byte) {
    return memchr(text.bytes, byte, text.size) != NULL;
}

/* Where exactly these bytes first occur, or NULL. `part` is not empty. */
const char *text_find(text_span text, text_span part);

/* Does a file's name end so, in any letter case? */
bool text_ends_with(text_span text, const char *ending);

/* A whole number as a spreadsheet may write it: 30, 30.0, 30,00, +30, 1 200, 1,200.00 or 1,200,000. Not 1,200 or
 * 1.000, which mean different numbers in different countries. */
bool text_whole_number(text_span text, uint64_t *value);

/* for (text_lines lines = {.rest = text}; text_next_line(&lines);) use(lines.line, lines.number); */
typedef struct text_lines {
    text_span rest;  /* decoded text, whose lines end in '\n' alone */
    text_span line;  /* without its end */
    uint64_t number; /* from 1 */
} text_lines;

static inline bool text_next_line(text_lines *lines) {
    if (!lines->rest.size)
        return false;

    lines->line = text_take_until(&lines->rest, '\n');
    lines->number++;
    return true;
}

#endif
