/* A band's alphabet: its glyphs, writing with them, and spelling other text in them. */
#include "draw/band.h"

#include "format/text/letter.h"

enum { MIDDLE_DOT = 0xB7, FIRST_DASH = 0x2010, LAST_DASH = 0x2015 };
enum { FIRST_QUOTE = 0x2018, LAST_QUOTE = 0x201F, THREE_DOTS = 0x2026 };

/* Each row is a number whose bits are its dots, with the highest on the left. So 'A' begins:
 *
 *     14    . # # # .
 *     17    # . . . #
 *     17    # . . . #
 *     31    # # # # #
 */
typedef struct glyph {
    char character;
    uint8_t rows[GLYPH_HEIGHT];
} glyph;

/* The last stands for every character that has none. */
static const glyph glyphs[] = {
    {'A', {14, 17, 17, 31, 17, 17, 17}}, {'B', {30, 17, 17, 30, 17, 17, 30}}, {'C', {15, 16, 16, 16, 16, 16, 15}},
    {'D', {30, 17, 17, 17, 17, 17, 30}}, {'E', {31, 16, 16, 30, 16, 16, 31}}, {'F', {31, 16, 16, 30, 16, 16, 16}},
    {'G', {15, 16, 16, 19, 17, 17, 15}}, {'H', {17, 17, 17, 31, 17, 17, 17}}, {'I', {14, 4, 4, 4, 4, 4, 14}},
    {'J', {1, 1, 1, 1, 1, 17, 14}},      {'K', {17, 18, 20, 24, 20, 18, 17}}, {'L', {16, 16, 16, 16, 16, 16, 31}},
    {'M', {17, 27, 21, 17, 17, 17, 17}}, {'N', {17, 25, 21, 19, 17, 17, 17}}, {'O', {14, 17, 17, 17, 17, 17, 14}},
    {'P', {30, 17, 17, 30, 16, 16, 16}}, {'Q', {14, 17, 17, 17, 21, 18, 13}}, {'R', {30, 17, 17, 30, 18, 17, 17}},
    {'S', {15, 16, 16, 14, 1, 1, 30}},   {'T', {31, 4, 4, 4, 4, 4, 4}},       {'U', {17, 17, 17, 17, 17, 17, 14}},
    {'V', {17, 17, 17, 17, 10, 10, 4}},  {'W', {17, 17, 17, 17, 21, 27, 17}}, {'X', {17, 17, 10, 4, 10, 17, 17}},
    {'Y', {17, 17, 10, 4, 4, 4, 4}},     {'Z', {31, 1, 2, 4, 8, 16, 31}},     {'0', {14, 17, 17, 21, 17, 17, 14}},
    {'1', {4, 12, 4, 4, 4, 4, 14}},      {'2', {14, 17, 1, 6, 8, 16, 31}},    {'3', {30, 1, 1, 14, 1, 1, 30}},
    {'4', {18, 18, 18, 31, 2, 2, 2}},    {'5', {31, 16, 16, 30, 1, 1, 30}},   {'6', {14, 16, 16, 30, 17, 17, 14}},
    {'7', {31, 1, 2, 4, 4, 4, 4}},       {'8', {14, 17, 17, 14, 17, 17, 14}}, {'9', {14, 17, 17, 15, 1, 1, 14}},
    {' ', {0, 0, 0, 0, 0, 0, 0}},        {'-', {0, 0, 0, 14, 0, 0, 0}},       {'.', {0, 0, 0, 0, 0, 0, 4}},
    {',', {0, 0, 0, 0, 0, 4, 8}},        {':', {0, 0, 4, 0, 0, 4, 0}},        {'(', {2, 4, 8, 8, 8, 4, 2}},
    {')', {8, 4, 2, 2, 2, 4, 8}},        {'#', {10, 10, 31, 10, 31, 10, 10}}, {'\'', {4, 4, 8, 0, 0, 0, 0}},
    {'/', {1, 1, 2, 4, 8, 16, 16}},      {'&', {12, 18, 20, 8, 21, 18, 13}},  {'_', {0, 0, 0, 0, 0, 0, 31}},
    {'+', {0, 4, 4, 31, 4, 4, 0}},       {'!', {4, 4, 4, 4, 4, 0, 4}},        {'|', {4, 4, 4, 4, 4, 4, 4}},
    {'?', {0, 0, 14, 10, 14, 0, 0}},
};

/* In the order of SMALL_LETTERS. */
static const glyph small_glyphs[] = {
    {'a', {0, 0, 14, 1, 15, 17, 15}},    {'b', {16, 16, 22, 25, 17, 17, 30}}, {'c', {0, 0, 14, 16, 16, 17, 14}},
    {'d', {1, 1, 13, 19, 17, 17, 15}},   {'e', {0, 0, 14, 17, 31, 16, 14}},   {'f', {6, 9, 8, 28, 8, 8, 8}},
    {'h', {16, 16, 22, 25, 17, 17, 17}}, {'k', {16, 16, 18, 20, 24, 20, 18}}, {'n', {0, 0, 22, 25, 17, 17, 17}},
    {'p', {0, 0, 30, 17, 30, 16, 16}},   {'r', {0, 0, 22, 25, 16, 16, 16}},   {'t', {8, 8, 28, 8, 8, 9, 6}},
    {'u', {0, 0, 17, 17, 17, 19, 13}},   {'v', {0, 0, 17, 17, 17, 10, 4}},    {'y', {0, 0, 17, 17, 15, 1, 14}},
    {'z', {0, 0, 31, 2, 4, 8, 31}},
};

enum { ACCENT_HEIGHT = 2, CEDILLA = 0x327, OGONEK = 0x328 };

/* By Unicode's combining character. The last two hang under their letter. */
typedef struct accent_glyph {
    int32_t accent;
    uint8_t rows[ACCENT_HEIGHT];
} accent_glyph;

static const accent_glyph accent_glyphs[] = {
    {0x300, {8, 4}},   /* grave */
    {0x301, {2, 4}},   /* acute */
    {0x302, {4, 10}},  /* circumflex */
    {0x303, {13, 22}}, /* tilde */
    {0x304, {0, 14}},  /* macron */
    {0x306, {17, 14}}, /* breve */
    {0x307, {0, 4}},   /* dot */
    {0x308, {0, 10}},  /* diaeresis */
    {0x30A, {14, 14}}, /* ring */
    {0x30B, {9, 18}},  /* double acute */
    {0x30C, {10, 4}},  /* caron */
    {CEDILLA, {4, 12}}, {OGONEK, {2, 3}},
};

static const glyph *glyph_of(int32_t character) {
    if (character >= 'a' && character <= 'z')
        character += 'A' - 'a';

    size_t last = COUNT_OF(glyphs) - 1;
    for (size_t i = 0; i < last; i++)
        if (glyphs[i].character == character)
            return &glyphs[i];
    return &glyphs[last];
}

static void paint_dots(const band *self, size_t x, size_t y, const uint8_t *rows, size_t height, size_t scale,
                       rgb colour) {
    for (size_t row = 0; row < height; row++) {
        for (size_t column = 0; column < GLYPH_WIDTH; column++) {
            unsigned dot = 1U << (GLYPH_WIDTH - 1 - column);
            if (rows[row] & dot)
                band_fill(self, x + column * scale, y + row * scale, scale, scale, colour);
        }
    }
}

static void paint_glyph(const band *self, size_t x, size_t y, const glyph *shape, size_t scale, rgb colour) {
    paint_dots(self, x, y, shape->rows, GLYPH_HEIGHT, scale, colour);
}

void band_text(const band *self, size_t x, size_t y, text_span text, size_t scale, rgb colour) {
    text_span rest = text;
    while (rest.size && x < self->width) {
        int32_t character = text_take_character(&rest);
        paint_glyph(self, x, y, glyph_of(character), scale, colour);
        x += GLYPH_STEP * scale;
    }
}

/* NULL if there is none. */
static const accent_glyph *accent_glyph_of(int32_t accent) {
    for (size_t i = 0; i < COUNT_OF(accent_glyphs); i++)
        if (accent_glyphs[i].accent == accent)
            return &accent_glyphs[i];
    return NULL;
}

bool band_has_glyphs(text_span text) {
    while (text.size) {
        accented_letter parts = text_split_accent(text_take_character(&text));
        bool has_letter = glyph_of(parts.letter) != &glyphs[COUNT_OF(glyphs) - 1];
        bool has_accent = !parts.accent || accent_glyph_of(parts.accent);
        if (!has_letter || !has_accent)
            return false;
    }
    return true;
}

void band_accented_text(const band *self, size_t x, size_t y, text_span text, size_t scale, rgb colour) {
    size_t above = y - MIN(y, (ACCENT_HEIGHT + 1) * scale);
    size_t below = y + GLYPH_HEIGHT * scale;

    for (text_span rest = text; rest.size; x += GLYPH_STEP * scale) {
        accented_letter parts = text_split_accent(text_take_character(&rest));
        paint_glyph(self, x, y, glyph_of(parts.letter), scale, colour);

        const accent_glyph *mark = accent_glyph_of(parts.accent);
        bool hangs = parts.accent == CEDILLA || parts.accent == OGONEK;
        if (mark)
            paint_dots(self, x, hangs ? below : above, mark->rows, ACCENT_HEIGHT, scale, colour);
    }
}

void band_small_letters(const band *self, size_t x, size_t y, text_span text, size_t scale, rgb colour) {
    static const char letters[] = SMALL_LETTERS;
    _Static_assert(COUNT_OF(small_glyphs) == sizeof letters - 1, "each small letter has a glyph");

    for (size_t i = 0; i < text.size; i++) {
        const char *found = strchr(letters, text.bytes[i]);
        assert(found);
        paint_glyph(self, x + i * GLYPH_STEP * scale, y, &small_glyphs[found - letters], scale, colour);
    }
}

/* What stands for one character: nothing for an accent, and two letters for such as Æ. NULL on failure. */
static const char *spelling_of(text_span character, pool *owner) {
    text_span rest = character;
    int32_t code = text_take_character(&rest);
    if (text_is_space(code))
        return " ";
    if (text_is_ascii(character))
        return text_of_letter((char)code);

    if (code == MIDDLE_DOT || (code >= FIRST_DASH && code <= LAST_DASH))
        return "-";
    if (code >= FIRST_QUOTE && code <= LAST_QUOTE)
        return "'";
    if (code == THREE_DOTS)
        return "...";

    /* A letter sorts as the plain one that it is made from. */
    const char *key = text_sort_key(character, owner);
    return !key || text_is_ascii(text_of(key)) ? key : "?";
}

gw_status band_spell(const char *text, pool *owner, const char **spelt, gw_reason *why) {
    char *letters = NULL;
    size_t capacity = 0;
    size_t size = 0;

    for (text_span rest = text_of(text); rest.size;) {
        text_span start = rest;
        text_take_character(&rest);
        const char *spelling = spelling_of(text_before(start, rest), owner);
        if (!spelling)
            return pool_failure(owner, why);

        TRY_GROW(letters, capacity, size + strlen(spelling) + 1, owner, why);
        size = (size_t)(stpcpy(letters + size, spelling) - letters);
    }

    *spelt = letters ? letters : "";
    return GW_OK;
}
