#include "format/text/terms.h"

#include "format/text/drawing.h"

/* "Not available" as spreadsheets write it in various languages. The other errors end in ! or ?. */
static const char not_available[] = "N/A|NV|N/D|N/B|I/T|Н/Д|Δ/Υ|YOK|HIÁNYZIK|NEDOSTUPNÝ|NENÍ_K_DISPOZICI|GETTING_DATA";

static const char placeholders[] = "none|nil|null|NaN|keine|aucun|aucune|ninguno|ninguna";
static const char placeholders_with_stroke[] = "n/a|n/d|s/o";

static const char yes_words[] = "yes|y|true|1|x|ja|j|wahr|oui|vrai|sí|si|verdadero|sim";
static const char no_words[] = "no|n|false|0|na|not required|not needed|nein|falsch|non|faux|falso|não|nee";

/* The t is what is left of "doesn't" and its like. */
static const char negations[] =
    "no|not|non|t|cannot|dont|doesnt|never|neither|nor|without|kein|keine|keinen|nicht|ohne|pas|sans|sin";

static bool is_in_term(int32_t character) {
    return text_is_digit(character) || text_is_letter(character);
}

/* What is left once the characters that are in a term, or those that are not, have been taken from the front. */
static text_span skip_while(text_span text, bool in_term) {
    text_span rest = text;
    while (rest.size && is_in_term(text_take_character(&rest)) == in_term)
        text = rest;
    return text;
}

static bool is_small_letter(char byte) {
    return byte >= 'a' && byte <= 'z';
}

static bool is_capital(char byte) {
    return byte >= 'A' && byte <= 'Z';
}

text_span text_take_term(text_span *text) {
    text_span start = skip_while(*text, false);
    *text = skip_while(start, true);

    text_span term = text_before(start, *text);
    for (size_t i = 1; i < term.size; i++)
        if (is_small_letter(term.bytes[i - 1]) && is_capital(term.bytes[i])) {
            *text = text_after(start, i);
            return text_first(term, i);
        }
    return term;
}

bool text_is_in_capitals(text_span text) {
    for (size_t i = 0; i < text.size; i++)
        if (is_small_letter(text.bytes[i]))
            return false;
    return true;
}

size_t text_term_count(text_span text) {
    size_t count = 0;
    while (text_take_term(&text).size)
        count++;
    return count;
}

bool text_has_term(text_span text, const char *choices) {
    for (text_span term = text_take_term(&text); term.size; term = text_take_term(&text))
        if (text_is_among(term, choices))
            return true;
    return false;
}

bool text_has_digit(text_span text) {
    for (size_t i = 0; i < text.size; i++)
        if (text_is_digit(text.bytes[i]))
            return true;
    return false;
}

bool text_has_letter(text_span text) {
    while (text.size)
        if (text_is_letter(text_take_character(&text)))
            return true;
    return false;
}

bool text_is_digits(text_span text) {
    for (size_t i = 0; i < text.size; i++)
        if (!text_is_digit(text.bytes[i]))
            return false;
    return text.size > 0;
}

text_span text_take_item(text_span *list, const char *separators) {
    size_t length = 0;
    while (length < list->size && !strchr(separators, list->bytes[length]))
        length++;

    text_span item = text_first(*list, length);
    *list = text_after(*list, MIN(length + 1, list->size));
    return text_trim(item);
}

bool text_is_error_value(text_span text) {
    if (text_starts_with(text, "Err:")) /* LibreOffice's own */
        return text_is_digits(text_after(text, strlen("Err:")));
    if (!text_starts_with(text, "#") || !text_has_letter(text))
        return false;

    char last = text.bytes[text.size - 1];
    return last == '!' || last == '?' || text_is_among(text, not_available);
}

bool text_is_only_dashes(text_span text) {
    while (text.size) {
        int32_t character = text_take_character(&text);
        if (!drawing_is_dash(character) && character != '.' && character != '/')
            return false;
    }
    return true;
}

bool text_is_placeholder(text_span text) {
    if (text_is_only_dashes(text))
        return true;
    if (text_is_error_value(text))
        return false;

    /* Without its stroke, NA may well be a code or somebody's initials. */
    if (text_has_byte(text, '/'))
        return text_is_among(text, placeholders_with_stroke);
    return text_is_among(text, placeholders);
}

bool text_says_yes(text_span text) {
    bool is_tick = text_starts_with(text, "✓") || text_starts_with(text, "✔");
    return is_tick || text_is_among(text, yes_words);
}

bool text_says_no(text_span text) {
    if (text_is_error_value(text))
        return false;
    return text_is_placeholder(text) || text_is_among(text, no_words);
}

bool text_has_negation(text_span text) {
    return text_has_term(text, negations);
}

text_span text_as_resaved(text_span text) {
    text_span fraction = text;
    text_span whole = text_take_until(&fraction, '.');
    bool has_fraction = whole.size < text.size;
    if (!text_is_digits(whole) || (has_fraction && !text_is_digits(fraction)))
        return text;

    while (has_fraction && text.bytes[text.size - 1] == '0')
        text.size--;
    if (text.bytes[text.size - 1] == '.')
        text.size--;

    size_t zeros = 0;
    while (zeros + 1 < whole.size && whole.bytes[zeros] == '0')
        zeros++;
    return text_after(text, zeros);
}
