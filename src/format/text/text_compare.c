/* Matching names and keywords as people type them.
 *
 * Names are compared folded: in lower case, with each accent apart from its letter, trimmed, and with each run of
 * spaces as one. So "  Zoë   LEE" folds to "zoe¨ lee", however its ë was stored. Equality, the hash and the sort key
 * all read the same folded characters, so names that are equal have one hash and one key. */
#include <utf8proc.h>

#include "base/random.h"
#include "format/text/text.h"

enum { END_OF_TEXT = -1, MOST_PARTS = 8, MOST_KEY_BYTES = 256, MOST_CHARACTER_BYTES = 4 };

enum {
    FIRST_MODIFIER = 0x2B0, /* the accents come straight after these */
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

accented_letter text_split_accent(int32_t character) {
    int32_t parts[MOST_PARTS];
    int boundary = 0;
    if (character >= 0x80 && utf8proc_decompose_char(character, parts, MOST_PARTS, UTF8PROC_DECOMPOSE, &boundary) == 2)
        return (accented_letter){parts[0], parts[1]};
    return (accented_letter){character, 0};
}

uint64_t text_hash(text_span text) {
    folded_text folded = start_folding(text);
    uint64_t hash = 0;
    for (int32_t character = next_folded(&folded); character != END_OF_TEXT; character = next_folded(&folded))
        hash = (hash + (uint64_t)character) * HASH_MULTIPLIER;
    return mix_bits(hash);
}

/* A sort key has the folded letters, and leaves out what a reader passes over in looking for a name:
 *
 *     O'Brien        obrien          between Oakes and Ochoa
 *     Smith-Jones    smith jones     after Smith, and before Smithers
 *     Lee, Zoë       lee<1>zoe       before "Lee Smith, Ann", since a comma ends the family name
 *     Pupil 10       pupil 210       after Pupil 9, since a number follows the count of its digits
 */
typedef struct sort_key {
    char bytes[MOST_KEY_BYTES];
    size_t size;
    char gap;            /* to come before the next letter or digit, or 0 */
    size_t number_start; /* just past the count of the number that is being read, or 0 */
} sort_key;

enum { COMMA_GAP = 1, MOST_DIGIT_COUNT = '0' + 40 };

/* The letters that Unicode does not take apart, as the languages that lack them spell them. All are folded. */
static const struct {
    int32_t letter;
    const char *plain;
} plain_letters[] = {
    {0x00E6, "ae"}, /* æ */
    {0x00F0, "d"},  /* ð */
    {0x00F8, "o"},  /* ø */
    {0x00FE, "th"}, /* þ */
    {0x0111, "d"},  /* đ */
    {0x0127, "h"},  /* ħ */
    {0x0131, "i"},  /* ı */
    {0x0133, "ij"}, /* ĳ */
    {0x0138, "k"},  /* ĸ */
    {0x0140, "l"},  /* ŀ */
    {0x0142, "l"},  /* ł */
    {0x014B, "n"},  /* ŋ */
    {0x0153, "oe"}, /* œ */
    {0x0167, "t"},  /* ŧ */
    {0x0180, "b"},  /* ƀ */
    {0x0192, "f"},  /* ƒ */
    {0x0199, "k"},  /* ƙ */
    {0x01B4, "y"},  /* ƴ */
    {0x01B6, "z"},  /* ƶ */
    {0x01C6, "dz"}, /* ǆ */
    {0x01C9, "lj"}, /* ǉ */
    {0x01CC, "nj"}, /* ǌ */
    {0x01DD, "e"},  /* ǝ */
    {0x01E5, "g"},  /* ǥ */
    {0x0253, "b"},  /* ɓ */
    {0x0254, "o"},  /* ɔ */
    {0x0256, "d"},  /* ɖ */
    {0x0257, "d"},  /* ɗ */
    {0x0259, "e"},  /* ə */
    {0x025B, "e"},  /* ɛ */
    {0x0268, "i"},  /* ɨ */
    {0x0272, "n"},  /* ɲ */
    {0x0289, "u"},  /* ʉ */
};

/* NULL for any other character. */
static const char *plain_spelling(int32_t character) {
    for (size_t i = 0; i < COUNT_OF(plain_letters) && plain_letters[i].letter <= character; i++)
        if (plain_letters[i].letter == character)
            return plain_letters[i].plain;
    return NULL;
}

/* Accents, punctuation, marks of direction, and the letters that look like apostrophes. */
static bool is_passed_over(int32_t character) {
    if (character >= FIRST_MODIFIER && character <= LAST_ACCENT)
        return true;

    utf8proc_category_t category = utf8proc_category(character);
    bool is_punctuation = category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_PO;
    return is_punctuation || category == UTF8PROC_CATEGORY_SK || category == UTF8PROC_CATEGORY_CF;
}

static void add_digit(sort_key *key, char digit) {
    if (!key->number_start) {
        key->bytes[key->size++] = '0';
        key->number_start = key->size;
    }

    bool is_leading_zero = digit == '0' && key->size == key->number_start;
    if (is_leading_zero)
        return;

    char *digit_count = &key->bytes[key->number_start - 1];
    if (*digit_count < MOST_DIGIT_COUNT)
        ++*digit_count;
    key->bytes[key->size++] = digit;
}

static void add_letter(sort_key *key, int32_t letter) {
    char *end = key->bytes + key->size;
    const char *plain = plain_spelling(letter);
    if (plain)
        key->size += (size_t)(stpcpy(end, plain) - end);
    else
        key->size += (size_t)utf8proc_encode_char(letter, (uint8_t *)end);
}

static void add_to_key(sort_key *key, int32_t character) {
    if (!text_is_digit(character))
        key->number_start = 0;

    if (character == ',') {
        key->gap = COMMA_GAP;
    } else if (character == ' ' || utf8proc_category(character) == UTF8PROC_CATEGORY_PD) {
        if (!key->gap)
            key->gap = ' ';
    } else if (!is_passed_over(character)) {
        if (key->gap && key->size)
            key->bytes[key->size++] = key->gap;
        key->gap = 0;

        if (text_is_digit(character))
            add_digit(key, (char)character);
        else
            add_letter(key, character);
    }
}

char *text_sort_key(text_span text, pool *owner) {
    folded_text folded = start_folding(text);
    sort_key key = {0};

    /* A character may bring a gap with it. */
    while (key.size + 1 + MOST_CHARACTER_BYTES <= sizeof key.bytes) {
        int32_t character = next_folded(&folded);
        if (character == END_OF_TEXT)
            break;
        add_to_key(&key, character);
    }
    return pool_text(owner, key.bytes, key.size);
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
