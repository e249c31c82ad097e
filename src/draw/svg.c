/* A whole picture as one SVG: its heading, any verdict, the panels and the legend. */
#include "draw/svg.h"

enum { MARGIN = 16, LEAST_WIDTH = 380, LINE_HEIGHT = 19, COLUMN_WIDTH = 7, TITLE_HEIGHT = 28, LEGEND_ROW = 30 };

void svg_open(writer *out, unsigned width, unsigned height, const char *description) {
    write_format(out,
                 "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%u\" height=\"%u\" viewBox=\"0 0 %u %u\" "
                 "font-family=\"system-ui, 'Segoe UI', Helvetica, Arial, sans-serif\" role=\"img\" aria-label=\"",
                 width, height, width, height);
    write_escaped(out, text_of(description));
    write_text(out, "\">\n");
}

/* The page is gone through twice: first with no writer, to find its height. */
typedef struct page {
    writer *out;
    unsigned width, y;
} page;

static void put_text(const page *self, text_span text, unsigned x, unsigned y, unsigned size, rgb colour) {
    if (!self->out)
        return;
    write_format(self->out, "<text x=\"%u\" y=\"%u\" font-size=\"%u\" fill=\"#%06" PRIx32 "\"%s>", x, y, size, colour,
                 size > 13 ? " font-weight=\"600\"" : "");
    write_escaped(self->out, text);
    write_text(self->out, "</text>\n");
}

static void put_paragraph(page *self, const char *words, rgb colour) {
    for (text_span rest = text_of(words); rest.size;) {
        text_span line = text_clip(rest, (self->width - 2 * MARGIN) / COLUMN_WIDTH);
        const char *space = line.size < rest.size ? memrchr(line.bytes, ' ', line.size) : NULL;
        line.size = space ? (size_t)(space + 1 - line.bytes) : line.size;
        self->y += LINE_HEIGHT;
        put_text(self, line, MARGIN, self->y, 13, colour);
        rest = text_after(rest, line.size);
    }
}

static void put_panels(page *self, svg_canvas *canvas, sheet_plan plan) {
    const picture *drawing = canvas->drawing;
    unsigned slot_width = svg_panel_width(canvas, plan.slot_width) + MARGIN / 2;
    for (size_t i = 0; i < drawing->panel_count; i++) {
        const panel *part = &drawing->panels[i];
        unsigned x = MARGIN + (unsigned)(i % plan.across) * slot_width, heading = part->title ? TITLE_HEIGHT : 0;
        if (part->title)
            put_text(self, text_of(part->title), x + 4, self->y + heading - 4, drawing->is_contact_sheet ? 11 : 15,
                     RGB_INK);
        if (self->out)
            svg_panel(canvas, part, x, self->y + heading);
        if ((i + 1) % plan.across == 0 || i + 1 == drawing->panel_count)
            self->y += heading + svg_panel_height(canvas, part->height);
    }
}

static void put_legend(page *self, const svg_canvas *canvas) {
    const picture *drawing = canvas->drawing;
    unsigned room = self->width - 2 * MARGIN, entry_width = 1;
    for (size_t i = 0; i < drawing->legend_count; i++)
        entry_width = MAX(entry_width, (unsigned)text_width(text_of(drawing->legend[i].text)) * COLUMN_WIDTH + 48);
    unsigned across = MAX(room / entry_width, 1);
    for (unsigned i = 0; i < drawing->legend_count; i++) {
        unsigned x = MARGIN + i % across * entry_width, y = self->y + MARGIN + i / across * LEGEND_ROW;
        if (self->out) {
            write_text(self->out, "<g text-anchor=\"middle\">");
            svg_sample(canvas, drawing->legend[i].sample, x, y);
            write_text(self->out, "</g>");
        }
        put_text(self, text_of(drawing->legend[i].text), x + SVG_SAMPLE_SIZE + 8, y + 17, 13, RGB_INK);
    }
    self->y += MARGIN + ((unsigned)drawing->legend_count + across - 1) / across * LEGEND_ROW;
}

static void put_page(page *self, svg_canvas *canvas, sheet_plan plan) {
    const picture *drawing = canvas->drawing;
    self->y = MARGIN + 16;
    put_text(self, text_of(drawing->title), MARGIN, self->y, 18, RGB_INK);
    self->y += 2;
    put_paragraph(self, drawing->subtitle, RGB_SOFT);
    if (picture_verdict(drawing)) {
        char verdict[GW_MESSAGE_SIZE + 32];
        snprintf(verdict, sizeof verdict, "%s%s", picture_verdict(drawing), drawing->reason->message);
        put_paragraph(self, verdict, drawing->reason->status == GW_OK ? 0x00714E : RGB_FAULT);
    }
    self->y += MARGIN / 2;
    put_panels(self, canvas, plan);
    put_legend(self, canvas);
}

gw_status render_svg(const picture *drawing, writer *out, gw_reason *why) {
    svg_canvas canvas;
    TRY(svg_prepare(&canvas, drawing, out, why));
    sheet_plan plan = plan_sheet(drawing);
    unsigned panels_width = (unsigned)plan.across * (svg_panel_width(&canvas, plan.slot_width) + MARGIN / 2);
    page measured = {.width = MAX(panels_width + MARGIN * 3 / 2, LEAST_WIDTH)};
    put_page(&measured, &canvas, plan);
    svg_open(out, measured.width, measured.y + MARGIN / 2, drawing->title);
    write_text(out, "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n");
    put_page(&(page){out, measured.width, 0}, &canvas, plan);
    write_text(out, "</svg>\n");
    return GW_OK;
}
