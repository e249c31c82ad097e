#include "draw/svg_text.h"

#include "draw/markup.h"

/* The reader's font is unknown, so a character is taken to be this share of the font's size wide. */
enum { CHARACTER_WIDTH_PERCENT = 58, LEAST_FONT_SIZE = 7 };

void svg_text(writer *out, text_span text, const text_slot *slot) {
    size_t most_columns = slot->width * 100 / (LEAST_FONT_SIZE * CHARACTER_WIDTH_PERCENT);
    text_span shown = text_clip(text, most_columns);

    size_t columns = text_width(shown);
    size_t fitting_size = slot->width * 100 / (MAX(columns, 1) * CHARACTER_WIDTH_PERCENT);
    size_t font_size = MIN(slot->font_size, fitting_size);

    write_format(out, "<text x=\"%u\" y=\"%u\" font-size=\"%zu\" fill=\"" SVG_RGB "\"%s>", slot->centre, slot->baseline,
                 font_size, slot->colour, slot->is_bold ? SVG_BOLD : "");
    write_escaped(out, shown);
    if (shown.size < text.size)
        write_text(out, ELLIPSIS);
    write_text(out, "</text>");
}
