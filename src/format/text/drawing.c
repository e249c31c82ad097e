#include "format/text/drawing.h"

enum { EN_DASH = 0x2013, EM_DASH = 0x2014, ELLIPSIS = 0x2026 };

/* How many hyphens an en dash and an em dash stand for. */
typedef struct reading {
    size_t en, em;
} reading;

static const reading readings[] = {{1, 1}, {1, 2}, {1, 3}, {2, 2}, {2, 3}};

bool drawing_is_dash(int32_t character) {
    return character == '-' || (character >= 0x2010 && character <= 0x2015) || character == 0x2212;
}

/* The ASCII character that this one replaced, and how many of it; or 0 if it replaced none. */
static size_t stands_for(int32_t character, reading dashes, char *original) {
    *original = (char)(character == ELLIPSIS ? '.' : drawing_is_dash(character) ? '-' : ' ');
    if (character < 0x80 || (*original == ' ' && !text_is_space(character)))
        return 0;
    return character == ELLIPSIS ? 3 : character == EN_DASH ? dashes.en : character == EM_DASH ? dashes.em : 1;
}

static size_t restored_length(text_span row, reading dashes) {
    size_t length = 0;
    char original;
    for (row = text_trim_end(row); row.size;) {
        size_t count = stands_for(text_take_character(&row), dashes, &original);
        length += MAX(count, 1);
    }
    return length;
}

static bool has_character(text_span text, const char *character) {
    return memmem(text.bytes, text.size, character, strlen(character)) != NULL;
}

/* Every line that is not empty is `width` long; with 0, as long as each other. */
static bool fits(text_span text, size_t width, reading dashes) {
    for (text_lines lines = {.rest = text}; text_next_line(&lines);) {
        size_t length = restored_length(lines.line, dashes);
        if (length && width && length != width)
            return false;
        width = MAX(width, length);
    }
    return true;
}

static bool choose_reading(text_span text, size_t width, reading *chosen) {
    bool has_en = has_character(text, "\xE2\x80\x93"), has_em = has_character(text, "\xE2\x80\x94"), found = false;
    *chosen = readings[0];
    for (size_t i = 0; i < COUNT_OF(readings) && (has_en || has_em); i++) {
        if (!fits(text, width, readings[i]))
            continue;
        if (found && ((has_en && chosen->en != readings[i].en) || (has_em && chosen->em != readings[i].em)))
            return false;
        *chosen = readings[i];
        found = true;
    }
    return found || !(has_en || has_em);
}

static gw_status restore(const char *file, uint64_t line, size_t width, text_span *text, bool *changed, pool *owner,
                         gw_reason *why) {
    reading dashes;
    *changed = false;
    if (text_is_ascii(*text))
        return GW_OK;
    if (!choose_reading(*text, width, &dashes)) {
        for (text_lines lines = {.rest = *text}; !line && text_next_line(&lines);)
            if (has_character(lines.line, "\xE2\x80\x93") || has_character(lines.line, "\xE2\x80\x94"))
                line = lines.number;
        return FAIL_AT(why, GW_BAD_INPUT, file, line, GW_CODE_DASHES,
                       "an editor has turned hyphens into long dashes, and how many each stands for cannot be told; "
                       "retype them as hyphens (-), with smart dashes switched off");
    }
    char *restored, original;
    size_t size = 0;
    TRY_NEW(restored, text->size, owner, why); /* none stands for more characters than it has bytes */
    for (text_span rest = *text; rest.size;) {
        const char *start = rest.bytes;
        size_t count = stands_for(text_take_character(&rest), dashes, &original);
        if (count)
            memset(restored + size, original, count);
        else
            memcpy(restored + size, start, (size_t)(rest.bytes - start));
        size += count ? count : (size_t)(rest.bytes - start);
        *changed |= count != 0;
    }
    *text = (text_span){restored, size};
    return GW_OK;
}

gw_status drawing_restore(const char *file, text_span *text, pool *owner, notes *summary, gw_reason *why) {
    bool changed;
    TRY(restore(file, 0, 0, text, &changed, owner, why));
    if (changed)
        note(summary, "%s has an editor's dashes, ellipses or spaces; they were read as plain ones.", file);
    return GW_OK;
}

gw_status drawing_restore_row(const char *file, uint64_t line, size_t width, text_span *row, pool *owner,
                              gw_reason *why) {
    bool changed;
    return restore(file, line, width, row, &changed, owner, why);
}
