#include "format/text/tidy.h"

#include <stdlib.h>
#include <utf8proc.h>

/* utf8proc sorts a letter's accents in quadratic time, so text with more than any language has is left as it is. */
enum { MOST_ACCENTS_ON_A_LETTER = 64 };

enum { FIRST_KOREAN_VOWEL = 0x1160, LAST_KOREAN_FINAL = 0x11FF };

/* CR CR LF is one line end too: it is what a second conversion to Windows leaves. */
gw_status tidy_line_ends(text_span *text, pool *owner, gw_reason *why) {
    if (!text_has_byte(*text, '\r'))
        return GW_OK;

    char *copy;
    size_t size = 0;
    TRY_NEW(copy, text->size, owner, why);
    for (text_span rest = *text; rest.size; rest = text_after(rest, 1)) {
        if (*rest.bytes != '\r')
            copy[size++] = *rest.bytes;
        else if (!text_starts_with(rest, "\r\n") && !text_starts_with(rest, "\r\r\n"))
            copy[size++] = '\n';
    }

    *text = (text_span){copy, size};
    return GW_OK;
}

/* Korean vowels and finals join the consonant before them, though Unicode counts them as letters. */
static bool is_accent(int32_t character) {
    utf8proc_category_t category = utf8proc_category(character);
    bool is_korean_part = character >= FIRST_KOREAN_VOWEL && character <= LAST_KOREAN_FINAL;
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_MC || is_korean_part;
}

static size_t most_accents_on_a_letter(text_span text) {
    size_t most = 0;
    size_t accents = 0;
    while (text.size) {
        int32_t character = text_take_character(&text);
        accents = character >= 0x80 && is_accent(character) ? accents + 1 : 0;
        most = MAX(most, accents);
    }
    return most;
}

gw_status tidy_accents(text_span *text, pool *owner, gw_reason *why) {
    size_t accents = most_accents_on_a_letter(*text);
    if (accents == 0 || accents > MOST_ACCENTS_ON_A_LETTER)
        return GW_OK;

    uint8_t *composed;
    utf8proc_ssize_t size = utf8proc_map((const uint8_t *)text->bytes, (utf8proc_ssize_t)text->size, &composed,
                                         UTF8PROC_STABLE | UTF8PROC_COMPOSE);
    if (size < 0)
        return FAIL_NO_MEMORY(why);

    *text = (text_span){pool_text(owner, (const char *)composed, (size_t)size), (size_t)size};
    free(composed);
    return text->bytes ? GW_OK : pool_failure(owner, why);
}
