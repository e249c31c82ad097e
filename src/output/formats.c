#include "output/formats.h"

#include "format/text/text.h"

extern const output_format csv_format, json_format, svg_format, html_format, png_format;

static const output_format *const formats[] = {
    [GW_TEXT] = &text_format, [GW_CSV] = &csv_format,   [GW_JSON] = &json_format,
    [GW_SVG] = &svg_format,   [GW_HTML] = &html_format, [GW_PNG] = &png_format,
};

const output_format *output_format_of(gw_format format) {
    return (size_t)format < COUNT_OF(formats) ? formats[format] : NULL;
}

const char *gw_format_name(gw_format format) {
    return output_format_of(format) ? formats[format]->name : NULL;
}

const char *gw_format_ending(gw_format format) {
    return output_format_of(format) ? formats[format]->ending : NULL;
}

bool gw_format_is_picture(gw_format format) {
    return output_format_of(format) && formats[format]->render;
}

/* Only letters and digits count, so an ending may be typed with its dot or without. */
static bool is_called(const char *typed, const char *name) {
    return name && text_choice(text_of(typed), name) >= 0;
}

bool gw_format_named(const char *name, gw_format *format) {
    for (size_t i = 0; i < COUNT_OF(formats) && name; i++) {
        const output_format *row = formats[i];
        if (is_called(name, row->name) || is_called(name, row->ending) || is_called(name, row->other_ending)) {
            *format = (gw_format)i;
            return true;
        }
    }
    return false;
}

gw_status format_require_known(gw_format format, gw_reason *why) {
    if (!output_format_of(format))
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "there is no format numbered %d", (int)format);
    return GW_OK;
}

gw_status format_take_kind(const output_format *self, view_kind kind, gw_reason *why) {
    if (kind == VIEW_DOCUMENT && self != &text_format)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION,
                    "--export and --list-pieces give text only; drop the other format");
    if (kind == VIEW_COUNT && self->render)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "a count has no picture; write it as text, CSV or JSON");
    return GW_OK;
}
