/* A page to print: one file, with no script and nothing to fetch. Its sizes fit both A4 and Letter. */
#include "draw/svg.h"

static const char style[] =
    "@page{margin:13mm}@page wide{size:landscape}\n"
    "*{box-sizing:border-box;-webkit-print-color-adjust:exact;print-color-adjust:exact}\n"
    "body{font:15px/1.35 system-ui,'Segoe UI',Helvetica,Arial,sans-serif;color:#1f2933;background:#fff;"
    "max-width:1180px;margin:24px auto;padding:0 16px}\n"
    "h1{font-size:26px;margin:0}h2{font-size:20px;margin:0 0 8px}section{margin-bottom:32px}\n"
    "p{margin:2px 0 10px;color:#616e7c}.verdict{color:#b00020;font-weight:600}.valid{color:#00714e}\n"
    "figure{margin:0;break-inside:avoid}figure svg{max-width:100%;height:auto}\n"
    ".sheet figure{display:inline-block;margin:0 8px 8px 0;font-size:11px}.sheet svg{display:block}\n"
    ".legend{display:flex;flex-wrap:wrap;gap:4px 20px;list-style:none;padding:0;margin:10px 0 0;font-size:14px}\n"
    ".legend li{display:flex;align-items:center;gap:7px}\n"
    "table{border-collapse:collapse;width:100%}th{text-align:left;border-bottom:2px solid #1f2933}\n"
    "th,td{padding:3px 10px 3px 6px;vertical-align:top;unicode-bidi:plaintext;text-align:left}\n"
    "td{border-bottom:1px solid #d9dee4}td:first-child{font-weight:600}tr{break-inside:avoid}\n"
    "tbody tr:nth-child(even){background:#f5f7fa}\n"
    "@media print{body{margin:0;padding:0;max-width:none;font-size:10.5pt}section{margin:0}"
    "section+section{break-before:page}.wide{page:wide}\n"
    ".chart svg[role]{display:block;margin:auto;width:100%;max-height:205mm}.wide.chart svg[role]{max-height:142mm}"
    ".long.chart svg[role]{max-height:none;width:auto}.long figure{break-inside:auto}"
    ".legend{font-size:9pt}.narrow{columns:2;column-gap:9mm}}\n";

static void write_element(writer *out, const char *tag, const char *text) {
    write_format(out, "<%s>", tag);
    write_escaped(out, text_of(text ? text : ""));
    write_format(out, "</%s>", tag);
}

static void write_heading(const picture *drawing, const char *room, writer *out) {
    write_text(out, "<h1>");
    write_escaped(out, text_of(drawing->title));
    if (room) {
        write_text(out, ": ");
        write_escaped(out, text_of(room));
    }
    write_text(out, "</h1>\n");
    write_element(out, "p", drawing->subtitle);
    if (!picture_verdict(drawing))
        return;
    write_format(out, "<p class=\"verdict%s\">%s", drawing->reason->status == GW_OK ? " valid" : "",
                 picture_verdict(drawing));
    write_escaped(out, text_of(drawing->reason->message));
    write_text(out, "</p>\n");
}

static void write_figure(svg_canvas *canvas, const panel *part) {
    writer *out = canvas->out;
    write_text(out, "<figure>");
    if (canvas->drawing->is_contact_sheet)
        write_element(out, "figcaption", part->title);
    svg_open(out, svg_panel_width(canvas, part->width), svg_panel_height(canvas, part->height),
             part->title ? part->title : canvas->drawing->title);
    svg_panel(canvas, part, 0, 0);
    write_text(out, "</svg></figure>\n");
}

static void write_legend(const svg_canvas *canvas) {
    writer *out = canvas->out;
    write_text(out, "<ul class=\"legend\">\n");
    for (size_t i = 0; i < canvas->drawing->legend_count; i++) {
        write_format(out, "<li><svg width=\"%d\" height=\"%d\" text-anchor=\"middle\" aria-hidden=\"true\">",
                     SVG_SAMPLE_SIZE + 2, SVG_SAMPLE_SIZE + 2);
        svg_sample(canvas, canvas->drawing->legend[i].sample, 1, 1);
        write_text(out, "</svg>");
        write_element(out, "bdi", canvas->drawing->legend[i].text);
        write_text(out, "</li>\n");
    }
    write_text(out, "</ul>\n");
}

static void write_charts(svg_canvas *canvas) {
    const picture *drawing = canvas->drawing;
    for (size_t i = 0; i < drawing->panel_count; i++) {
        const panel *part = &drawing->panels[i];
        unsigned width = svg_panel_width(canvas, part->width), height = svg_panel_height(canvas, part->height);
        if (!drawing->is_contact_sheet || i == 0) {
            write_format(canvas->out, "<section class=\"%s\">\n",
                         drawing->is_contact_sheet               ? "sheet"
                         : width > 700 && width * 5 > height * 6 ? "chart wide"
                         : height > 2600 && height > 4 * width   ? "chart long"
                                                                 : "chart");
            write_heading(drawing, drawing->is_contact_sheet ? NULL : part->title, canvas->out);
        }
        write_figure(canvas, part);
        if (!drawing->is_contact_sheet || i + 1 == drawing->panel_count) {
            write_legend(canvas);
            write_text(canvas->out, "</section>\n");
        }
    }
}

/* A long list with short rows prints in two columns. */
static bool is_narrow(const picture_list *list) {
    size_t total = 0;
    for (size_t column = 0; column < list->column_count; column++) {
        size_t width = text_width(text_of(list->headers[column]));
        for (size_t row = 0; row < list->row_count; row++) {
            const char *cell = list->cells[row * list->column_count + column];
            width = MAX(width, cell ? text_width(text_of(cell)) : 0);
        }
        total += width + 2;
    }
    return total <= 44 && list->row_count > 36;
}

static void write_list(const picture_list *list, writer *out) {
    write_text(out, "<section>\n");
    write_element(out, "h2", list->title);
    write_format(out, "\n<div%s><table>\n<thead><tr>", is_narrow(list) ? " class=\"narrow\"" : "");
    for (size_t column = 0; column < list->column_count; column++)
        write_element(out, "th", list->headers[column]);
    write_text(out, "</tr></thead>\n<tbody>\n");
    for (size_t row = 0; row < list->row_count; row++) {
        write_text(out, "<tr>");
        for (size_t column = 0; column < list->column_count; column++)
            write_element(out, "td", list->cells[row * list->column_count + column]);
        write_text(out, "</tr>\n");
    }
    write_text(out, "</tbody></table></div>\n</section>\n");
}

gw_status render_html(const picture *drawing, writer *out, gw_reason *why) {
    svg_canvas canvas;
    TRY(svg_prepare(&canvas, drawing, out, why));
    write_text(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n");
    write_element(out, "title", drawing->title);
    write_format(out, "\n<style>\n%s</style>\n</head>\n<body>\n", style);
    write_charts(&canvas);
    for (size_t i = 0; i < drawing->list_count; i++)
        write_list(&drawing->lists[i], out);
    write_text(out, "</body>\n</html>\n");
    return GW_OK;
}
