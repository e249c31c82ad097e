#include "format/colour/read/parts.h"

#include "format/text/text.h"

/* In the order of printed_part. */
static const char part_names[] = "chart|door|register|cards|summary";

gw_status parts_read(const option_values *options, printed_parts *parts, gw_reason *why) {
    const char *list = option_text(options, OPTION_PRINT, 0);

    text_span rest = text_of(list ? list : option_row_of(OPTION_PRINT)->shown.default_text);
    while (rest.size) {
        text_span name = text_trim(text_take_until(&rest, ','));
        int part = text_choice(name, part_names);
        if (part < 0)
            return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION,
                        "--print has '%.*s'; choose from chart, door, register, cards and summary", SPAN_SHOWN(name));
        parts->has[part] = true;
    }
    return GW_OK;
}
