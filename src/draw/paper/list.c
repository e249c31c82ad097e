/* A list on paper. It is read down each table, and then across the page. */
#include "draw/lists.h"
#include "draw/markup.h"
#include "draw/paper/list_fit.h"
#include "draw/paper/sections.h"

enum { NOTICE_SIZE = 16, LIST_SIZE = 10, LEAST_NOTICE_SIZE = 10, LEAST_LIST_SIZE = 9 };
enum { MOST_TABLES = 4 };
enum { MOST_SHORT_ROWS = 12 }; /* a list that is no longer is not worth cutting up to save space */

void list_write_style(writer *out) {
    write_format(out, ".tables{display:flex;align-items:flex-start;gap:%dpt}\n", LIST_TABLE_GAP);
    write_text(out, "table{table-layout:fixed;border-spacing:0;flex:none;font:inherit}tr{break-inside:avoid}\n");

    write_format(out, "th,td{padding:1.5pt %dpt;text-align:left;unicode-bidi:plaintext}\n", LIST_CELL_PADDING);
    write_text(out, "th{background:#e4e7eb}td:first-child{font-weight:600}"
                    "td{padding-bottom:.75pt;border-bottom:.75pt solid #cbd2d9}\n");
    write_format(out,
                 ".signing td{height:%dpt}.signing td:last-child{border:solid #616e7c;border-width:0 .75pt .75pt}\n",
                 LIST_SIGNED_ROW);
}

static void write_table(writer *out, const picture_list *list, const list_fit *fit, size_t first, size_t end) {
    unsigned width = 0;
    for (size_t column = 0; column < list->column_count; column++)
        width += fit->widths[column];

    write_format(out, "<table style=\"width:%upt\">", width);
    for (size_t column = 0; column < list->column_count; column++)
        write_format(out, "<col style=\"width:%upt\">", fit->widths[column]);

    write_text(out, "\n<thead>");
    write_table_row(out, "th", list->headers, list->column_count);
    write_text(out, "</thead><tbody>\n");
    for (size_t row = first; row < end; row++) {
        write_table_row(out, "td", list_row(list, row), list->column_count);
        write_byte(out, '\n');
    }
    write_text(out, "</tbody></table>");
}

/* Writes the rows from `first` on that fit in this height. Returns the row after them. */
static size_t write_tables(paper *sheets, const printout_section *section, const list_fit *fit, size_t first,
                           unsigned height) {
    writer *out = sheets->out;
    size_t page_end = list_fit_page_end(fit, first, height);
    unsigned used = list_fit_even_height(fit, first, height);

    write_format(out, "<div class=\"tables%s\" style=\"font-size:%upt;line-height:%upt\">",
                 section->kind == SECTION_SIGNING ? " signing" : "", fit->type_size, fit->type_size + LIST_LEADING);
    while (first < page_end) {
        size_t end = list_fit_table_end(fit, first, used);
        assert(end <= page_end);
        write_table(out, &section->list, fit, first, end);
        first = end;
    }
    write_text(out, "</div>\n");

    sheets->height_left = used < height ? height - used : 0;
    return page_end;
}

/* The fewest pages; then the largest type; then the fewest tables side by side. Returns the number of pages. */
static size_t choose_fit(list_fit *fit, const printout_section *section, unsigned height) {
    bool is_notice = section->kind == SECTION_NOTICE;
    unsigned most_size = is_notice ? NOTICE_SIZE : LIST_SIZE;
    unsigned least_size = is_notice ? LEAST_NOTICE_SIZE : LEAST_LIST_SIZE;

    /* A list that may share its page is kept low. */
    bool saves_space = section->kind == SECTION_LIST && section->list.row_count > MOST_SHORT_ROWS;
    unsigned least_tables = saves_space ? 2 : 1;

    size_t fewest_pages = SIZE_MAX;
    unsigned best_size = most_size;
    unsigned best_tables = least_tables;
    for (unsigned size = most_size; size >= least_size; size--) {
        for (unsigned tables = least_tables; tables <= MOST_TABLES; tables++) {
            list_fit_measure(fit, section, size, tables);
            size_t pages = list_fit_page_count(fit, height);
            if (pages == 1)
                return pages;

            if (pages < fewest_pages) {
                fewest_pages = pages;
                best_size = size;
                best_tables = tables;
            }
            if (fit->tables_across < tables)
                break;
        }
    }

    list_fit_measure(fit, section, best_size, best_tables);
    return fewest_pages;
}

static bool fits_whole(const list_fit *fit, unsigned height) {
    return list_fit_page_end(fit, 0, height) == fit->row_count && list_fit_even_height(fit, 0, height) <= height;
}

gw_status list_write_pages(paper *sheets, const printout_section *section, gw_reason *why) {
    assert(section->list.row_count > 0);
    list_fit fit;
    TRY_NEW(fit.heights, section->list.row_count, sheets->drawing->memory, why);

    unsigned height = page_height(sheets, section, false);
    page_label label = {.count = choose_fit(&fit, section, height)};

    unsigned shared_height = page_shared_height(sheets, section);
    if (fits_whole(&fit, shared_height)) {
        page_share(sheets, section);
        write_tables(sheets, section, &fit, 0, shared_height);
        return GW_OK;
    }

    for (size_t first = 0; first < fit.row_count; label.index++) {
        paper_start_page(sheets, section, label);
        first = write_tables(sheets, section, &fit, first, height);
    }
    assert(label.index == label.count);
    return GW_OK;
}
