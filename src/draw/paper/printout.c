/* A picture's sections, as the pages of one HTML file. */
#include "draw/markup.h"
#include "draw/paper/sections.h"
#include "draw/render.h"

static gw_status write_section(paper *sheets, const printout_section *section, gw_reason *why) {
    switch (section->kind) {
    case SECTION_CHART:
        return chart_write_pages(sheets, section, why);
    case SECTION_CARDS:
        cards_write_pages(sheets, section);
        return GW_OK;
    default:
        return list_write_pages(sheets, section, why);
    }
}

gw_status render_printout(const picture *drawing, writer *out, gw_reason *why) {
    write_page_opening(out, drawing->title);
    page_write_style(out);
    chart_write_style(out);
    list_write_style(out);
    cards_write_style(out);
    write_text(out, "</style>\n</head>\n<body>\n");

    paper sheets = {.drawing = drawing, .out = out};
    for (size_t i = 0; i < drawing->section_count && !writer_failed(out); i++) {
        TRY(budget_poll_cancel(drawing->budget, why));
        TRY(write_section(&sheets, &drawing->sections[i], why));
    }

    paper_end_page(&sheets);
    write_text(out, "</body>\n</html>\n");
    return GW_OK;
}
