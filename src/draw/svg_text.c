#include "draw/svg_text.h"

#include "draw/markup.h"

/* The reader's font is unknown, so a character is taken to be this share of the font's size wide. */
enum { CHARACTER_WIDTH_PERCENT = 58, LEAST_FONT_SIZE = 7 };

/* The tag is left open for more attributes. */
static void start_text(writer *out, const text_slot *slot, size_t font_size) {
    write_format(out, "<text x=\"%u\" y=\"%u\" font-size=\"%zu\" fill=\"" SVG_RGB "\"%s", slot->centre, slot->baseline,
                 font_size, slot->colour, slot->is_bold ? SVG_BOLD : "");
}

void svg_text(writer *out, text_span text, const text_slot *slot) {
    size_t most_columns = slot->width * 100 / (LEAST_FONT_SIZE * CHARACTER_WIDTH_PERCENT);
    text_span shown = text_clip(text, most_columns);

    size_t columns = text_width(shown);
    size_t fitting_size = slot->width * 100 / (MAX(columns, 1) * CHARACTER_WIDTH_PERCENT);
    size_t font_size = MIN(slot->font_size, fitting_size);

    start_text(out, slot, font_size);
    write_text(out, ">");
    write_escaped(out, shown);
    if (shown.size < text.size)
        write_text(out, ELLIPSIS);
    write_text(out, "</text>");
}

font svg_fitting_font(text_span text, font largest, unsigned width) {
    font type = largest;
    while (type.size > LEAST_FONT_SIZE && typeset_width(text, type) > width)
        type.size--;
    return type;
}

/* Some viewers know no textLength, so it is scaled about its centre. */
void svg_whole_text(writer *out, text_span text, const text_slot *slot) {
    unsigned width = typeset_width(text, (font){slot->font_size, slot->is_bold});
    start_text(out, slot, slot->font_size);
    if (width > slot->width)
        write_format(out, " transform=\"translate(%u) scale(0.%02u 1) translate(-%u)\"", slot->centre,
                     slot->width * 100 / width, slot->centre);

    write_text(out, ">");
    write_escaped(out, text);
    write_text(out, "</text>");
}
