/* Matching names and keywords as people type them.
 *
 * Names are compared folded: in lower case, with each accent apart from its letter, trimmed, and with each run of
 * spaces as one. So "  Zoë   LEE" folds to "zoe¨ lee", however its ë was stored. Equality, the hash and the sort key
 * all read the same folded characters, and so agree with each other. */
#include <utf8proc.h>

#include "base/random.h"
#include "format/text/text.h"

enum { END_OF_TEXT = -1, MOST_PARTS = 8, MOST_KEY_BYTES = 256, MOST_CHARACTER_BYTES = 4 };

enum {
    FIRST_ACCENT = 0x300,
    LAST_ACCENT = 0x36F,
    CURLED_APOSTROPHE = 0x2019,
    FIRST_FULL_WIDTH = 0xFF01, /* East Asian keyboards type these for '!' to '~' */
    LAST_FULL_WIDTH = 0xFF5E
};

/* 2^64 divided by the golden ratio. */
#define HASH_MULTIPLIER 0x9E3779B97F4A7C15U

typedef struct folded_text {
    text_span rest;
    int32_t parts[MOST_PARTS]; /* what the last character folded to */
    int part_count, next_part;
} folded_text;

static folded_text start_folding(text_span text) {
    return (folded_text){.rest = text_trim(text)};
}

/* Returns the first part of a character beyond ASCII, and keeps the others for later. */
static int32_t fold_into_parts(folded_text *self, int32_t character) {
    const utf8proc_option_t options = UTF8PROC_CASEFOLD | UTF8PROC_DECOMPOSE;
    int boundary = 0;
    utf8proc_ssize_t count = utf8proc_decompose_char(character, self->parts, MOST_PARTS, options, &boundary);
    if (count < 1 || count > MOST_PARTS)
        return character;

    self->part_count = (int)count;
    self->next_part = 1;
    return self->parts[0];
}

static int32_t next_folded(folded_text *self) {
    if (self->next_part < self->part_count)
        return self->parts[self->next_part++];
    if (!self->rest.size)
        return END_OF_TEXT;

    int32_t character = text_take_character(&self->rest);
    if (character >= 'A' && character <= 'Z')
        return character - 'A' + 'a';
    if (character > ' ' && character < 0x80)
        return character;
    if (character == CURLED_APOSTROPHE)
        return '\'';

    if (text_is_space(character)) {
        self->rest = text_trim_start(self->rest);
        return ' ';
    }
    return fold_into_parts(self, character);
}

bool text_spans_same(text_span one, text_span other) {
    if (one.size == other.size && memcmp(one.bytes, other.bytes, one.size) == 0)
        return true;

    folded_text folded_one = start_folding(one);
    folded_text folded_other = start_folding(other);
    for (;;) {
        int32_t character = next_folded(&folded_one);
        if (character != next_folded(&folded_other))
            return false;
        if (character == END_OF_TEXT)
            return true;
    }
}

uint64_t text_hash(text_span text) {
    folded_text folded = start_folding(text);
    uint64_t hash = 0;
    for (int32_t character = next_folded(&folded); character != END_OF_TEXT; character = next_folded(&folded))
        hash = (hash + (uint64_t)character) * HASH_MULTIPLIER;
    return mix_bits(hash);
}

char *text_sort_key(text_span text, pool *owner) {
    folded_text folded = start_folding(text);
    char key[MOST_KEY_BYTES];
    size_t size = 0;

    while (size + MOST_CHARACTER_BYTES <= sizeof key) {
        int32_t character = next_folded(&folded);
        if (character == END_OF_TEXT)
            break;

        bool is_accent = character >= FIRST_ACCENT && character <= LAST_ACCENT;
        if (!is_accent)
            size += (size_t)utf8proc_encode_char(character, (uint8_t *)key + size);
    }
    return pool_text(owner, key, size);
}

bool text_ends_with(text_span text, const char *ending) {
    text_span wanted = text_of(ending);
    if (text.size < wanted.size)
        return false;
    return text_spans_same(text_after(text, text.size - wanted.size), wanted);
}

enum { LOWER_CASE_BIT = 0x20 }; /* of an ASCII letter */

/* Gives it in lower case, and skips whatever comes before it. */
static int32_t take_letter_or_digit(text_span *text) {
    while (text->size) {
        int32_t character = text_take_character(text);
        if (text_is_ascii_letter(character))
            return character | LOWER_CASE_BIT;
        if (character >= FIRST_FULL_WIDTH && character <= LAST_FULL_WIDTH)
            character = character - FIRST_FULL_WIDTH + '!';

        if (text_is_letter(character) || text_is_digit(character))
            return utf8proc_tolower(character);
    }
    return END_OF_TEXT;
}

static bool same_keyword(text_span one, text_span other) {
    for (;;) {
        int32_t character = take_letter_or_digit(&one);
        if (character != take_letter_or_digit(&other))
            return false;
        if (character == END_OF_TEXT)
            return true;
    }
}

uint32_t text_keyword_hash(text_span word) {
    uint64_t hash = 0;
    for (int32_t next = take_letter_or_digit(&word); next != END_OF_TEXT; next = take_letter_or_digit(&word))
        hash = (hash + (uint64_t)next) * HASH_MULTIPLIER;
    return (uint32_t)mix_bits(hash);
}

/* Nearly every choice starts with an ASCII letter or digit that is not the word's first, and is passed over at once. */
static bool may_start_with(const char *choice, int32_t first) {
    if (text_is_ascii_letter(*choice))
        return (*choice | LOWER_CASE_BIT) == first;
    return !text_is_digit(*choice) || *choice == first;
}

int text_choice(text_span word, const char *choices) {
    text_span rest = word;
    int32_t first = take_letter_or_digit(&rest);

    const char *choice = choices;
    for (int place = 0; *choice; place++) {
        const char *end = choice;
        while (*end && *end != '|')
            end++;

        if (may_start_with(choice, first) && same_keyword((text_span){choice, (size_t)(end - choice)}, word))
            return place;
        choice = *end ? end + 1 : end;
    }
    return -1;
}

text_span text_first_choice(const char *choices) {
    text_span rest = text_of(choices);
    return text_take_until(&rest, '|');
}
