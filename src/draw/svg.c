/* A whole picture as one SVG. From the top: its title, its subtitle, any verdict, the panels and the legend. The file
 * must state its height at the start, so all of these are given their places before any is written. */
#include "draw/markup.h"
#include "draw/svg_cell.h"
#include "draw/svg_panel.h"

enum { MARGIN = 16, GAP = 8, LEAST_WIDTH = 380 };
enum { TITLE_BASELINE = MARGIN + 16, TITLE_LINE_HEIGHT = 23, SUBTITLE_GAP = 2 };
enum { LINE_HEIGHT = 19, CHARACTER_WIDTH = 7 }; /* of body text; the width is a guess that suits most fonts */
enum { PANEL_TITLE_HEIGHT = 28, PANEL_TITLE_INSET = 4 };
enum { LEGEND_ROW_HEIGHT = 30, LEGEND_BASELINE_DROP = 5 };
enum { VERDICT_SIZE = GW_MESSAGE_SIZE + 32 };

static const font title_font = {.size = 18, .is_bold = true};
static const font panel_title_font = {.size = 15, .is_bold = true};
static const font body_font = {.size = 13};
static const font small_font = {.size = 11};

typedef struct page_layout {
    unsigned width, height;
    unsigned line_columns; /* how many characters fit on a line */
    unsigned subtitle_top, verdict_top;
    unsigned panels_top, panels_across, panel_step;
    unsigned legend_top, legend_across, legend_step;
} page_layout;

static unsigned paragraph_height(const char *words, unsigned columns) {
    unsigned height = 0;
    text_span rest = text_of(words);
    while (rest.size) {
        typeset_take_columns(&rest, columns);
        height += LINE_HEIGHT;
    }
    return height;
}

static unsigned title_height(const panel *part) {
    return part->title ? PANEL_TITLE_HEIGHT : 0;
}

/* The height of the row of panels that starts at `first`. Only a contact sheet has several in a row, and they are all
 * alike. */
static unsigned panel_row_height(const svg_canvas *canvas, size_t first) {
    const panel *part = &canvas->drawing->panels[first];
    return title_height(part) + svg_panel_height(canvas, part);
}

static unsigned legend_text_indent(const svg_canvas *canvas) {
    return canvas->sample_shape.width + GAP;
}

/* Every entry has as much width as the longest needs. */
static unsigned legend_step(const svg_canvas *canvas) {
    const picture *drawing = canvas->drawing;
    unsigned longest = 0;
    for (size_t i = 0; i < drawing->legend_count; i++) {
        unsigned columns = (unsigned)text_width(text_of(drawing->legend[i].text));
        longest = MAX(longest, columns);
    }
    return legend_text_indent(canvas) + longest * CHARACTER_WIDTH + MARGIN;
}

static unsigned widest_panel(const svg_canvas *canvas) {
    unsigned widest = 0;
    for (size_t i = 0; i < canvas->drawing->panel_count; i++) {
        unsigned width = svg_panel_width(canvas, &canvas->drawing->panels[i]);
        widest = MAX(widest, width);
    }
    return widest;
}

static page_layout lay_out(const svg_canvas *canvas, const char *verdict) {
    const picture *drawing = canvas->drawing;
    sheet_plan plan = plan_sheet(drawing);
    page_layout page = {
        .panels_across = (unsigned)plan.across,
        .panel_step = widest_panel(canvas) + GAP,
        .legend_step = legend_step(canvas),
    };

    /* The panels set the width, and the text and the legend wrap to it. */
    unsigned panels_width = page.panels_across * page.panel_step - GAP;
    page.width = MAX(panels_width + 2 * MARGIN, LEAST_WIDTH);
    unsigned inner_width = page.width - 2 * MARGIN;
    page.line_columns = inner_width / CHARACTER_WIDTH;
    page.legend_across = MAX(inner_width / page.legend_step, 1);

    unsigned title_lines = typeset_line_count(drawing->title, title_font, inner_width);
    page.subtitle_top = TITLE_BASELINE + (title_lines - 1) * TITLE_LINE_HEIGHT + SUBTITLE_GAP;
    page.verdict_top = page.subtitle_top + paragraph_height(drawing->subtitle, page.line_columns);
    page.panels_top = page.verdict_top + paragraph_height(verdict, page.line_columns) + GAP;

    unsigned panels_height = 0;
    for (size_t first = 0; first < drawing->panel_count; first += page.panels_across)
        panels_height += panel_row_height(canvas, first);
    page.legend_top = page.panels_top + panels_height + MARGIN;

    unsigned legend_rows = ((unsigned)drawing->legend_count + page.legend_across - 1) / page.legend_across;
    page.height = page.legend_top + legend_rows * LEGEND_ROW_HEIGHT + GAP;
    return page;
}

static void draw_line(writer *out, text_span text, unsigned x, unsigned baseline, font type, rgb colour) {
    write_format(out, "<text x=\"%u\" y=\"%u\" font-size=\"%u\" fill=\"" SVG_RGB "\"%s>", x, baseline, type.size,
                 colour, type.is_bold ? SVG_BOLD : "");
    write_escaped(out, text);
    write_text(out, "</text>\n");
}

static void draw_title(writer *out, const page_layout *page, const char *title) {
    text_span rest = text_of(title);
    for (unsigned baseline = TITLE_BASELINE; rest.size; baseline += TITLE_LINE_HEIGHT) {
        text_span line = typeset_take_line(&rest, title_font, page->width - 2 * MARGIN);
        draw_line(out, line, MARGIN, baseline, title_font, RGB_INK);
    }
}

static void draw_paragraph(writer *out, const page_layout *page, const char *words, unsigned top, rgb colour) {
    unsigned baseline = top;
    text_span rest = text_of(words);
    while (rest.size) {
        text_span line = typeset_take_columns(&rest, page->line_columns);
        baseline += LINE_HEIGHT;
        draw_line(out, line, MARGIN, baseline, body_font, colour);
    }
}

static void draw_titled_panel(const svg_canvas *canvas, const panel *part, unsigned x, unsigned y) {
    unsigned below_title = y + title_height(part);
    if (part->title) {
        font type = canvas->drawing->is_contact_sheet ? small_font : panel_title_font;
        unsigned baseline = below_title - PANEL_TITLE_INSET;
        draw_line(canvas->out, text_of(part->title), x + PANEL_TITLE_INSET, baseline, type, RGB_INK);
    }

    svg_panel(canvas, part, x, below_title);
}

static void draw_panels(const svg_canvas *canvas, const page_layout *page) {
    const picture *drawing = canvas->drawing;
    unsigned y = page->panels_top;

    for (size_t first = 0; first < drawing->panel_count; first += page->panels_across) {
        size_t count = MIN(page->panels_across, drawing->panel_count - first);
        for (unsigned i = 0; i < count; i++)
            draw_titled_panel(canvas, &drawing->panels[first + i], MARGIN + i * page->panel_step, y);
        y += panel_row_height(canvas, first);
    }
}

static void draw_legend(const svg_canvas *canvas, const page_layout *page) {
    const picture *drawing = canvas->drawing;
    writer *out = canvas->out;

    for (unsigned i = 0; i < drawing->legend_count; i++) {
        const legend_entry *entry = &drawing->legend[i];
        unsigned x = MARGIN + (i % page->legend_across) * page->legend_step;
        unsigned y = page->legend_top + (i / page->legend_across) * LEGEND_ROW_HEIGHT;

        write_text(out, "<g text-anchor=\"middle\">");
        svg_sample(canvas, entry->sample, x, y);
        write_text(out, "</g>");

        unsigned baseline = y + canvas->sample_shape.height / 2 + LEGEND_BASELINE_DROP;
        draw_line(out, text_of(entry->text), x + legend_text_indent(canvas), baseline, body_font, RGB_INK);
    }
}

gw_status render_svg(const picture *drawing, writer *out, gw_reason *why) {
    svg_canvas canvas;
    TRY(svg_prepare(&canvas, drawing, out, why));

    char verdict[VERDICT_SIZE] = "";
    const char *opening = picture_verdict(drawing);
    if (opening)
        snprintf(verdict, sizeof verdict, "%s%s", opening, drawing->reason->message);
    rgb verdict_colour = drawing->reason->status == GW_OK ? RGB_VALID : RGB_FAULT;

    page_layout page = lay_out(&canvas, verdict);
    svg_open(out, page.width, page.height, drawing->title);
    write_text(out, "<rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n");

    draw_title(out, &page, drawing->title);
    draw_paragraph(out, &page, drawing->subtitle, page.subtitle_top, RGB_SOFT);
    draw_paragraph(out, &page, verdict, page.verdict_top, verdict_colour);
    draw_panels(&canvas, &page);
    draw_legend(&canvas, &page);

    write_text(out, "</svg>\n");
    return GW_OK;
}
