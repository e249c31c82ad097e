#include "format/text/quantity.h"

static bool parse_bound(text_span text, uint64_t if_empty, uint64_t *bound) {
    *bound = if_empty;
    return !text_trim(text).size || (text_whole_number(text, bound) && *bound <= QUANTITY_MOST);
}

bool quantity_parse(text_span text, uint64_t *least, uint64_t *most) {
    text = text_trim(text);
    if (text_spans_same(text, text_of("any")))
        text = text_of("0..");
    const char *dots = memmem(text.bytes, text.size, "..", 2);
    if (!dots)
        return text.size && parse_bound(text, 0, least) && parse_bound(text, 0, most);
    size_t at = (size_t)(dots - text.bytes);
    return text.size > 2 && parse_bound((text_span){text.bytes, at}, 0, least) &&
           parse_bound(text_after(text, at + 2), QUANTITY_ANY, most) && *least <= *most;
}
