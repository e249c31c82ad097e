/* A page to print: one file, with no script and nothing to fetch. Its sizes fit both A4 and Letter. */
#include "draw/html_rows.h"
#include "draw/lists.h"
#include "draw/markup.h"
#include "draw/svg_cell.h"
#include "draw/svg_panel.h"
#include "draw/svg_strips.h"

/* In pixels: a chart must be larger than this to be worth turning the paper for, or printing over several pages. */
enum { MOST_UPRIGHT_WIDTH = 700, MOST_ONE_PAGE_HEIGHT = 2600 };

/* In characters and rows: what fits in half of a page's width, and on one page. */
enum { MOST_NARROW_WIDTH = 44, COLUMN_GAP = 2, ROWS_A_PAGE = 36 };

enum { MOST_LARGE_TITLE_WIDTH = 44 }; /* in characters; a longer one is set smaller, to leave the chart its space */

enum { SAMPLE_MARGIN = 1 }; /* so that the border of a legend's sample is not cut off */

static const char style[] =
    /* The paper, the text and the headings. */
    "@page{margin:13mm}@page wide{size:landscape}\n"
    "*{box-sizing:border-box;-webkit-print-color-adjust:exact;print-color-adjust:exact}\n"
    "body{font:15px/1.35 system-ui,'Segoe UI',Helvetica,Arial,sans-serif;color:#1f2933;background:#fff;"
    "max-width:1180px;margin:24px auto;padding:0 16px}\n"
    "h1{font-size:26px;margin:0;overflow-wrap:anywhere}h1.long{font-size:14px}\n"
    "h2{font-size:20px;margin:0 0 8px}section{margin-bottom:32px}\n"
    "p{margin:2px 0 10px;color:#616e7c}.verdict{color:#b00020;font-weight:600}.valid{color:#00714e}\n"
    /* Charts and their legends. */
    "figure{margin:0;break-inside:avoid}figure svg{max-width:100%;height:auto}\n"
    ".sheet figure{display:inline-block;margin:0 8px 8px 0;font-size:11px}.sheet svg{display:block}\n"
    ".legend{display:flex;flex-wrap:wrap;gap:4px 20px;list-style:none;padding:0;margin:10px 0 0;font-size:14px}\n"
    ".legend li{display:flex;align-items:center;gap:7px}\n"
    /* Lists. */
    "table{border-collapse:collapse;width:100%}th{text-align:left;border-bottom:2px solid #1f2933}\n"
    "th,td{padding:3px 10px 3px 6px;vertical-align:top;unicode-bidi:plaintext;text-align:left}\n"
    "td{border-bottom:1px solid #d9dee4}td:first-child{font-weight:600}tr{break-inside:avoid}\n"
    "tbody tr:nth-child(even){background:#f5f7fa}\n"
    /* In print, each section starts a page and a chart fills it. */
    "@media print{body{margin:0;padding:0;max-width:none;font-size:10.5pt}section{margin:0}"
    "section+section{break-before:page}.wide{page:wide}\n"
    ".chart svg[role]{display:block;margin:auto;width:100%;max-height:205mm}.wide.chart svg[role]{max-height:142mm}"
    ".long.chart svg[role]{max-height:none;width:auto}.long figure{break-inside:auto}"
    ".legend{font-size:9pt}.narrow{columns:2;column-gap:9mm}}\n";

/* `room` may be NULL. */
static void write_heading(const picture *drawing, const char *room, writer *out) {
    bool is_long = text_width(text_of(drawing->title)) > MOST_LARGE_TITLE_WIDTH;
    write_format(out, "<h1%s>", is_long ? " class=\"long\"" : "");
    write_element(out, "bdi", drawing->title);
    if (room) {
        write_text(out, ": ");
        write_element(out, "bdi", room);
    }
    write_text(out, "</h1>\n");

    write_element(out, "p", drawing->subtitle);
    write_verdict(out, drawing);
}

static void write_figure(const svg_canvas *canvas, const panel *part) {
    writer *out = canvas->out;
    write_text(out, "<figure>");
    if (canvas->drawing->is_contact_sheet)
        write_element(out, "figcaption", part->title);

    const char *description = part->title ? part->title : canvas->drawing->title;
    unsigned strips = svg_count_strips(canvas, part);
    if (strips > 1) {
        svg_strips(canvas, part, strips, description);
    } else {
        svg_open(out, svg_panel_width(canvas, part), svg_panel_height(canvas, part), description);
        svg_panel(canvas, part, 0, 0);
        write_text(out, "</svg>");
    }
    write_text(out, "</figure>\n");
}

static void write_legend(const svg_canvas *canvas) {
    writer *out = canvas->out;
    unsigned width = canvas->sample_shape.width + 2 * SAMPLE_MARGIN;
    unsigned height = canvas->sample_shape.height + 2 * SAMPLE_MARGIN;

    write_text(out, "<ul class=\"legend\">\n");
    for (size_t i = 0; i < canvas->drawing->legend_count; i++) {
        const legend_entry *entry = &canvas->drawing->legend[i];
        write_format(out, "<li><svg width=\"%u\" height=\"%u\" text-anchor=\"middle\" aria-hidden=\"true\">", width,
                     height);
        svg_sample(canvas, entry->sample, SAMPLE_MARGIN, SAMPLE_MARGIN);
        write_text(out, "</svg>");

        /* <bdi> keeps a name that reads from right to left from disturbing its neighbours. */
        write_element(out, "bdi", entry->text);
        write_text(out, "</li>\n");
    }
    write_text(out, "</ul>\n");
}

/* A wide chart prints on a page turned sideways, and a long one runs over several pages. */
static const char *chart_classes(const svg_canvas *canvas, const panel *part) {
    if (svg_count_strips(canvas, part) > 1)
        return "chart";

    unsigned width = svg_panel_width(canvas, part);
    unsigned height = svg_panel_height(canvas, part);

    bool is_oblong = 5 * width > 6 * height;
    if (is_oblong && width > MOST_UPRIGHT_WIDTH)
        return "chart wide";

    bool is_strip = height > 4 * width;
    if (is_strip && height > MOST_ONE_PAGE_HEIGHT)
        return "chart long";

    return "chart";
}

/* A panel in a section of its own. It may be handed out alone, so it has the heading and the legend too. */
static void write_chart(const svg_canvas *canvas, const panel *part) {
    write_format(canvas->out, "<section class=\"%s\">\n", chart_classes(canvas, part));
    write_heading(canvas->drawing, part->title, canvas->out);
    write_figure(canvas, part);
    write_legend(canvas);
    write_text(canvas->out, "</section>\n");
}

/* All the panels in one section. */
static void write_contact_sheet(const svg_canvas *canvas) {
    const picture *drawing = canvas->drawing;
    if (!drawing->panel_count)
        return;

    write_text(canvas->out, "<section class=\"sheet\">\n");
    write_heading(drawing, NULL, canvas->out);
    for (size_t i = 0; i < drawing->panel_count; i++)
        write_figure(canvas, &drawing->panels[i]);
    write_legend(canvas);
    write_text(canvas->out, "</section>\n");
}

/* A long list with short rows prints in two columns. */
static bool prints_in_two_columns(const picture_list *list) {
    if (list->row_count <= ROWS_A_PAGE)
        return false;

    size_t width = 0;
    for (size_t column = 0; column < list->column_count; column++)
        width += list_column_width(list, column, list->row_count) + COLUMN_GAP;
    return width <= MOST_NARROW_WIDTH;
}

static void write_list(const picture_list *list, writer *out) {
    write_text(out, "<section>\n");
    write_element(out, "h2", list->title);
    write_format(out, "\n<div%s><table>\n", prints_in_two_columns(list) ? " class=\"narrow\"" : "");

    write_text(out, "<thead>");
    write_table_row(out, "th", list->headers, list->column_count);
    write_text(out, "</thead>\n");

    write_text(out, "<tbody>\n");
    for (size_t row = 0; row < list->row_count; row++) {
        write_table_row(out, "td", list_row(list, row), list->column_count);
        write_byte(out, '\n');
    }
    write_text(out, "</tbody></table></div>\n</section>\n");
}

gw_status render_html(const picture *drawing, writer *out, gw_reason *why) {
    if (drawing->section_count)
        return render_printout(drawing, out, why);

    svg_canvas canvas;
    TRY(svg_prepare(&canvas, drawing, out, why));

    bool lists_rows = drawing->is_pattern && drawing->wants_lists;
    write_page_opening(out, drawing->title);
    write_text(out, style);
    if (lists_rows)
        write_text(out, html_rows_style);
    write_text(out, "</style>\n</head>\n<body>\n");

    if (drawing->is_contact_sheet) {
        write_contact_sheet(&canvas);
    } else {
        for (size_t i = 0; i < drawing->panel_count; i++)
            write_chart(&canvas, &drawing->panels[i]);
    }

    if (lists_rows)
        TRY(html_write_rows(drawing, out, why));
    for (size_t i = 0; i < drawing->list_count; i++)
        write_list(&drawing->lists[i], out);

    write_text(out, "</body>\n</html>\n");
    return GW_OK;
}
