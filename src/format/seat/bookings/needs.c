#include "format/seat/bookings/needs.h"

#include "format/text/terms.h"

enum { MOST_WORDS_IN_NEED = 3, AIRLINE_CODE_LENGTH = 2, STATUS_LETTERS = 2, SERVICE_CODE_LENGTH = 4 };

/* What a need that is not known is taken to mean. */
enum { MEANS_IN_DOUBT = MEANS_NO_EXIT | MEANS_MEDICAL };

/* What one item of a list has shown so far. */
typedef struct item_reading {
    unsigned means;
    bool has_harmless_code;
    const airline_code *by_words; /* the first barring need that was given in plain words */
    text_span unknown;            /* the first word that is no need */
    text_span near;               /* a code that an unknown word is close to */
} item_reading;

/* Takes the longest run of words that names a need, or else one word. `*taken` is that text. */
static code_match take_need(text_span *text, text_span (*take_word)(text_span *), text_span *taken) {
    text_span rest = *text;
    *taken = take_word(text);
    code_match longest = airline_code_of_need(*taken);

    text_span first = take_word(&rest);
    for (int count = 1; count < MOST_WORDS_IN_NEED && take_word(&rest).size; count++) {
        text_span words = {first.bytes, (size_t)(rest.bytes - first.bytes)};
        code_match match = airline_code_of_need(words);
        if (match.code) {
            longest = match;
            *taken = words;
            *text = rest;
        }
    }
    return longest;
}

/* A code may be followed by its status, as in "VGML HK1". */
static bool is_status(const item_reading *item, text_span word) {
    return item->has_harmless_code && word.size > STATUS_LETTERS && text_is_digits(text_after(word, STATUS_LETTERS)) &&
           text_is_among(text_first(word, STATUS_LETTERS), "HK|KK|NN|HN|PN");
}

static bool is_punctuation(text_span word) {
    return text_is_placeholder(word) || (word.size == 1 && strchr("&:", *word.bytes));
}

static void add_word(item_reading *item, code_match match, text_span word) {
    if (match.code) {
        item->means |= match.code->means;
        item->has_harmless_code |= !match.code->means && !match.is_plain_word;
        if (match.code->means && match.is_plain_word && !item->by_words)
            item->by_words = match.code;
    } else if (!is_status(item, word) && !is_punctuation(word)) {
        if (!item->unknown.size)
            item->unknown = word;
        if (!item->near.size)
            item->near = airline_code_near(word);
    }
}

static void tell_of_item(const item_reading *item, text_span text, uint32_t line, notes *warnings) {
    if (item->by_words) {
        text_span code = text_first_choice(item->by_words->codes);
        note(warnings,
             "Line %" PRIu32 ": the need '%.*s' was taken as %.*s, which bars the exit row. If that is right, "
             "write %.*s.",
             line, SPAN_SHOWN(text), SPAN_SHOWN(code), SPAN_SHOWN(code));
    } else if (item->near.size) {
        note(warnings, "Line %" PRIu32 ": the need '%.*s' is not known, so it bars the exit row. Did you mean %.*s?",
             line, SPAN_SHOWN(text), SPAN_SHOWN(item->near));
    } else if (item->unknown.size && (!item->means || text_has_negation(item->unknown))) {
        note(warnings,
             "Line %" PRIu32 ": the need '%.*s' is not known, so it bars the exit row. Write reduced-mobility, MEDA "
             "or no-exit for what it means, or move it to another column if it is harmless.",
             line, SPAN_SHOWN(text));
    }
}

/* An item may be one need, as "reduced mobility" is, or several, as "WCHR BLND" is. */
static void read_item(text_span text, uint32_t line, notes *warnings, stated_needs *found) {
    item_reading item = {0};
    for (text_span rest = text; rest.size;) {
        text_span taken;
        code_match match = take_need(&rest, text_take_word, &taken);
        add_word(&item, match, taken);

        bool stands_alone = taken.size == text.size || !text_has_byte(taken, ' ');
        if (match.code && match.code->is_sure && !match.is_plain_word && stands_alone)
            found->sure_means |= match.code->means;
        if (match.years > 0)
            found->years = match.years;
    }

    found->means |= item.means;
    if (item.unknown.size && (!item.means || item.near.size))
        found->means |= MEANS_IN_DOUBT;
    tell_of_item(&item, text, line, warnings);
}

static bool has_barring_item(text_span text) {
    while (text.size) {
        code_match match = airline_code_of_need(text_take_item(&text, " /+"));
        if (match.code && match.code->means && !match.is_plain_word)
            return true;
    }
    return false;
}

/* As in "FQTV BA 1234567" or "DOCS P/GB/123456789/SMITH/JOHN". */
static bool is_code_with_details(text_span text) {
    const airline_code *code = airline_code_of_need(text_take_term(&text)).code;
    if (!code || !code->takes_details || has_barring_item(text))
        return false;

    for (text_span word = text_take_word(&text); word.size; word = text_take_word(&text))
        if (!text_has_digit(word) && !text_has_byte(word, '@') && word.size > AIRLINE_CODE_LENGTH)
            return false;
    return true;
}

static void read_items(text_span text, uint32_t line, notes *warnings, stated_needs *found) {
    if (text_says_no(text) || is_code_with_details(text))
        return;

    while (text.size) {
        text_span item = text_take_item(&text, "/+");
        if (!text_says_no(item))
            read_item(item, line, warnings, found);
    }
}

void needs_read(const char *list, uint32_t line, notes *warnings, stated_needs *found) {
    text_span rest = text_of(list);
    if (!rest.size || text_says_no(rest))
        return;

    if (text_is_error_value(rest)) {
        note(warnings, "Line %" PRIu32 ": the need %.40s is a formula's error, so it bars the exit row; mend it.", line,
             list);
        found->means |= MEANS_IN_DOUBT;
        return;
    }

    while (rest.size)
        read_items(text_take_item(&rest, ",;|"), line, warnings, found);
}

/* Such words as "its", "inn" and "kind" most often mean something else. */
static bool is_other_word(code_match match, text_span word) {
    bool is_short_code = !match.is_plain_word && word.size < SERVICE_CODE_LENGTH;
    return (is_short_code && !text_is_in_capitals(word)) || text_is_among(word, "kind|lang");
}

static const airline_code *find_among_terms(text_span text, bool takes_words) {
    while (text.size) {
        text_span taken;
        code_match match = take_need(&text, text_take_term, &taken);
        if (!match.code || !match.code->means || is_other_word(match, taken))
            continue;

        bool is_service_code = !match.is_plain_word && taken.size == SERVICE_CODE_LENGTH && text_is_in_capitals(taken);
        if (takes_words || is_service_code)
            return match.code;
    }
    return NULL;
}

/* A name in an address is no need. */
const airline_code *needs_find_in(text_span text) {
    const char *start = text.bytes;
    for (text_span word = text_take_word(&text); word.size; word = text_take_word(&text)) {
        if (!text_has_byte(word, '@'))
            continue;

        const airline_code *code = find_among_terms((text_span){start, (size_t)(word.bytes - start)}, true);
        if (code)
            return code;
        start = text.bytes;
    }
    return find_among_terms((text_span){start, (size_t)(text.bytes - start)}, true);
}

const airline_code *needs_find_plainly(text_span text) {
    code_match whole = airline_code_of_need(text);
    bool is_surname = whole.code && text_is_among(text, "walker");
    if (whole.code && whole.code->means && !is_other_word(whole, text) && !is_surname)
        return whole.code;
    return find_among_terms(text, false);
}
