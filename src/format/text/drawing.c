/* Each way to read the long dashes is tried, and must give every line the same length. In
 *
 *     —-…
 *     ------
 *
 * the second line has six characters, so the em dash in the first stands for two hyphens. */
#include "format/text/drawing.h"

enum {
    FIRST_DASH = 0x2010,
    EN_DASH = 0x2013,
    EM_DASH = 0x2014,
    LAST_DASH = 0x2015,
    ELLIPSIS = 0x2026,
    MINUS_SIGN = 0x2212
};

#define EN_DASH_IN_UTF8 "\xE2\x80\x93"
#define EM_DASH_IN_UTF8 "\xE2\x80\x94"

/* How many hyphens an en dash and an em dash stand for. */
typedef struct dash_reading {
    size_t en, em;
} dash_reading;

static const dash_reading readings[] = {{1, 1}, {1, 2}, {1, 3}, {2, 2}, {2, 3}};

/* What an editor replaced with one character: so many of an ASCII one. */
typedef struct original {
    char byte;
    size_t count; /* 0 if the character replaced nothing */
} original;

bool drawing_is_dash(int32_t character) {
    return character == '-' || (character >= FIRST_DASH && character <= LAST_DASH) || character == MINUS_SIGN;
}

static original original_of(int32_t character, dash_reading dashes) {
    if (character < 0x80)
        return (original){0};

    if (character == ELLIPSIS)
        return (original){'.', 3};
    if (character == EN_DASH)
        return (original){'-', dashes.en};
    if (character == EM_DASH)
        return (original){'-', dashes.em};
    if (drawing_is_dash(character))
        return (original){'-', 1};
    if (text_is_space(character))
        return (original){' ', 1};
    return (original){0};
}

static size_t restored_length(text_span line, dash_reading dashes) {
    size_t length = 0;
    for (text_span rest = text_trim_end(line); rest.size;) {
        original typed = original_of(text_take_character(&rest), dashes);
        length += MAX(typed.count, 1);
    }
    return length;
}

static bool contains(text_span text, const char *part) {
    return text_find(text, text_of(part)) != NULL;
}

/* Is every line that is not empty `width` long; or, with 0, as long as the others? */
static bool fits(text_span text, size_t width, dash_reading dashes) {
    for (text_lines lines = {.rest = text}; text_next_line(&lines);) {
        size_t length = restored_length(lines.line, dashes);
        if (!width)
            width = length;
        else if (length && length != width)
            return false;
    }
    return true;
}

/* False if no reading fits, or if two do that restore the text differently. */
static bool choose_reading(text_span text, size_t width, dash_reading *chosen) {
    bool has_en = contains(text, EN_DASH_IN_UTF8);
    bool has_em = contains(text, EM_DASH_IN_UTF8);
    *chosen = readings[0];
    if (!has_en && !has_em)
        return true;

    bool found = false;
    for (size_t i = 0; i < COUNT_OF(readings); i++) {
        dash_reading reading = readings[i];
        if (!fits(text, width, reading))
            continue;

        bool differs = (has_en && reading.en != chosen->en) || (has_em && reading.em != chosen->em);
        if (found && differs)
            return false;
        *chosen = reading;
        found = true;
    }
    return found;
}

static uint64_t first_line_with_long_dash(text_span text) {
    for (text_lines lines = {.rest = text}; text_next_line(&lines);)
        if (contains(lines.line, EN_DASH_IN_UTF8) || contains(lines.line, EM_DASH_IN_UTF8))
            return lines.number;
    return 0;
}

static gw_status refuse_dashes(const char *file, uint64_t line, gw_reason *why) {
    return FAIL_AT(why, GW_BAD_INPUT, file, line, GW_CODE_DASHES,
                   "an editor has turned hyphens into long dashes, and how many each stands for cannot be told; "
                   "retype them as hyphens (-), with smart dashes switched off");
}

/* Points `*text` at a restored copy. */
static gw_status restore(text_span *text, dash_reading dashes, pool *owner, bool *changed, gw_reason *why) {
    char *restored;
    TRY_NEW(restored, text->size, owner, why);

    size_t size = 0;
    *changed = false;
    for (text_span rest = *text; rest.size;) {
        const char *start = rest.bytes;
        original typed = original_of(text_take_character(&rest), dashes);
        size_t character_size = (size_t)(rest.bytes - start);

        if (typed.count) {
            assert(typed.count <= character_size); /* so the copy is never longer than the text */
            memset(restored + size, typed.byte, typed.count);
            size += typed.count;
            *changed = true;
        } else {
            memcpy(restored + size, start, character_size);
            size += character_size;
        }
    }

    *text = (text_span){restored, size};
    return GW_OK;
}

gw_status drawing_restore(const char *file, text_span *text, pool *owner, notes *summary, gw_reason *why) {
    if (text_is_ascii(*text))
        return GW_OK;

    dash_reading dashes;
    if (!choose_reading(*text, 0, &dashes))
        return refuse_dashes(file, first_line_with_long_dash(*text), why);

    bool changed;
    TRY(restore(text, dashes, owner, &changed, why));
    if (changed)
        note(summary, "%s has an editor's dashes, ellipses or spaces; they were read as plain ones.", file);
    return GW_OK;
}

gw_status drawing_restore_row(const char *file, uint64_t line, size_t width, text_span *row, pool *owner,
                              gw_reason *why) {
    if (text_is_ascii(*row))
        return GW_OK;

    dash_reading dashes;
    if (!choose_reading(*row, width, &dashes))
        return refuse_dashes(file, line, why);

    bool changed;
    return restore(row, dashes, owner, &changed, why);
}

bool drawing_is_spaced(text_span text) {
    bool has_pair = false;
    for (text_lines lines = {.rest = text}; text_next_line(&lines);) {
        size_t count = 0;
        for (text_span mark = text_take_word(&lines.line); mark.size; mark = text_take_word(&lines.line), count++) {
            text_take_character(&mark);
            if (mark.size)
                return false;
        }
        has_pair |= count > 1;
    }
    return has_pair;
}
