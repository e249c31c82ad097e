/* The cabin is drawn once. Each strip shows it through a window of its own, which starts and ends between rows. */
#include "draw/svg_strips.h"

#include "draw/svg_panel.h"

/* In pixels: what a printed page has for its chart. */
enum { PAGE_WIDTH = 690, PAGE_HEIGHT = 775 };

enum { READABLE_PERCENT = 60, MOST_STRIPS = 3 };

static unsigned rows_in_strip(const panel *part, unsigned count) {
    return (part->height + count - 1) / count;
}

static unsigned strip_height(const svg_canvas *canvas, const panel *part, unsigned count) {
    return canvas->top_margin + rows_in_strip(part, count) * canvas->shape.height + canvas->bottom_margin;
}

static unsigned printed_percent(const svg_canvas *canvas, const panel *part, unsigned count) {
    unsigned by_width = 100 * PAGE_WIDTH / (count * svg_panel_width(canvas, part));
    unsigned by_height = 100 * PAGE_HEIGHT / strip_height(canvas, part, count);
    return MIN(by_width, by_height);
}

unsigned svg_count_strips(const svg_canvas *canvas, const panel *part) {
    if (canvas->drawing->style != STYLE_SEATS || !canvas->has_labels)
        return 1;

    unsigned best = 1;
    for (unsigned count = 2; count <= MOST_STRIPS; count++) {
        unsigned percent = printed_percent(canvas, part, best);
        if (percent < READABLE_PERCENT && printed_percent(canvas, part, count) > percent)
            best = count;
    }

    /* A train is better printed over several pages. */
    return printed_percent(canvas, part, best) >= READABLE_PERCENT / 2 ? best : 1;
}

void svg_strips(const svg_canvas *canvas, const panel *part, unsigned count, const char *description) {
    writer *out = canvas->out;
    unsigned width = svg_panel_width(canvas, part);
    unsigned step = rows_in_strip(part, count) * canvas->shape.height;
    svg_open(out, count * width, strip_height(canvas, part, count), description);

    for (unsigned strip = 0; strip < count; strip++) {
        bool is_first = strip == 0;
        bool is_last = strip + 1 == count;
        unsigned top = is_first ? 0 : canvas->top_margin + strip * step;
        unsigned bottom = is_last ? svg_panel_height(canvas, part) : canvas->top_margin + (strip + 1) * step;
        write_format(out, "<clipPath id=\"strip%u\"><rect y=\"%u\" width=\"%u\" height=\"%u\"/></clipPath>\n", strip,
                     top, width, bottom - top);
        write_format(out, "<g transform=\"translate(%u -%u)\" clip-path=\"url(#strip%u)\">", strip * width,
                     strip * step, strip);

        if (is_first) {
            write_text(out, "<g id=\"cabin\">");
            svg_panel(canvas, part, 0, 0);
            write_text(out, "</g>");
        } else {
            write_text(out, "<use href=\"#cabin\"/>");
        }
        write_text(out, "</g>\n");
    }
    write_text(out, "</svg>");
}
