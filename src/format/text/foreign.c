#include "format/text/foreign.h"

#include "format/text/terms.h"

#define PICTURE "a picture; type the grid as text, or lay it out in a spreadsheet"
#define BURR_TOOLS                                                                                                     \
    "a BurrTools puzzle (.xmpuzzle), which cannot be read; draw the board as a map, and the pieces in a --piece-file"
#define EXACT_COVER                                                                                                    \
    "an exact-cover problem in Knuth's DLX text, which --export writes but nothing reads; draw the board as a map, "   \
    "and the pieces in a --piece-file"

enum { OPENING_BYTES = 512, MOST_ITEM_BYTES = 1 << 16, LEAST_ITEMS = 3 };

/* A BurrTools file is often compressed, so its ending must be seen before its first bytes. */
static const struct {
    const char *ending, *start, *what;
} formats[] = {
    {.ending = ".xmpuzzle", .what = BURR_TOOLS},
    {.ending = ".dlx", .what = EXACT_COVER},
    {.start = "\xD0\xCF\x11\xE0",
     .what = "an old Office file (.xls or .doc), or one with a password; save it as .xlsx or CSV"},
    {.start = "PK\x03\x04", .what = "a workbook or another zip archive, where text is needed; save it as plain text"},
    {.start = "%PDF-", .what = "a PDF; export the original as CSV or plain text"},
    {.start = "{\\rtf", .what = "rich text (.rtf); save it as plain text"},
    {.start = "\x1F\x8B", .what = "compressed; unpack it first, with gunzip"},
    {.start = "\x89PNG", .what = PICTURE},
    {.start = "\xFF\xD8\xFF", .what = PICTURE},
};

static bool is_burr_tools(text_span opening) {
    return text_starts_with(opening, "<") && text_find(opening, text_of("<puzzle"));
}

/* NULL if it may be ours. */
static const char *what_it_is(const input *file) {
    text_span opening = {file->bytes, MIN(file->size, OPENING_BYTES)};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (formats[i].ending && text_ends_with(text_of(file->name), formats[i].ending))
            return formats[i].what;
        if (formats[i].start && text_starts_with(opening, formats[i].start))
            return formats[i].what;
    }

    return is_burr_tools(opening) ? BURR_TOOLS : NULL;
}

gw_status foreign_refuse(const input *file, gw_reason *why) {
    const char *what = what_it_is(file);
    if (what)
        return FAIL_AT(why, GW_BAD_INPUT, file->name, 0, GW_CODE_ENCODING, "this is %s", what);
    return GW_OK;
}

/* The next line that is not a comment, which starts with a bar. */
static text_span take_dlx_line(text_span *text) {
    while (text_starts_with(*text, "|"))
        text_take_until(text, '\n');
    return text_take_until(text, '\n');
}

/* An item may have a multiplicity in front, as in 2:3|name, and a colour behind, as in name:red. */
static size_t count_item(text_span line, text_span wanted) {
    size_t count = 0;
    for (text_span item = text_take_word(&line); item.size; item = text_take_word(&line)) {
        if (text_has_byte(item, '|'))
            text_take_until(&item, '|');
        if (text_spans_same(item, wanted))
            count++;
    }
    return count;
}

/* DLX text names its items once each on a first line, and then has options, which are lines of some of those items. */
static bool is_exact_cover(text_span text) {
    text.size = MIN(text.size, MOST_ITEM_BYTES);
    text_span items = take_dlx_line(&text);
    text_span option = take_dlx_line(&text);
    if (text_term_count(items) < LEAST_ITEMS || option.size > OPENING_BYTES)
        return false;

    /* A line of numbers is more likely a contest's input. */
    if (!text_has_letter(items) && !text_has_byte(items, ','))
        return false;

    size_t count = 0;
    for (text_span word = text_take_word(&option); word.size; word = text_take_word(&option), count++)
        if (count_item(items, text_take_until(&word, ':')) != 1)
            return false;
    return count > 1 && count < text_term_count(items);
}

bool foreign_is_exact_cover(const input *file) {
    return text_ends_with(text_of(file->name), ".dlx") || is_exact_cover((text_span){file->bytes, file->size});
}

gw_status foreign_refuse_exact_cover(const input *file, gw_reason *why) {
    return FAIL_AT(why, GW_BAD_INPUT, file->name, 0, GW_CODE_ENCODING, "this seems to be " EXACT_COVER);
}

gw_status foreign_explain(const input *file, gw_status status, gw_reason *why) {
    if (status == GW_BAD_INPUT && is_exact_cover((text_span){file->bytes, file->size}))
        return foreign_refuse_exact_cover(file, why);
    return status;
}
