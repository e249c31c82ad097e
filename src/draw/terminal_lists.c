#include "draw/terminal_lists.h"

#include "draw/lists.h"
#include "draw/terminal_style.h"
#include "draw/typeset.h"
#include "format/text/plain_writer.h"

enum { LEAST_TITLE_WIDTH = 2 }; /* for the widest character */
enum { MOST_LISTED_ROWS = 2000, MOST_LIST_COLUMN_WIDTH = 40, COLUMN_GAP = 2 };

/* A list as it is being written. */
typedef struct list_view {
    size_t line_width;
    size_t column_count;
    size_t column_widths[LIST_MOST_COLUMNS];
    bool is_clipped;
} list_view;

/* The last column is not padded, and may take all that is left of the line. */
static void write_list_row(list_view *view, const char *const *cells, writer *out) {
    size_t left = view->line_width;

    for (size_t column = 0; column < view->column_count; column++) {
        bool is_last = column + 1 == view->column_count;
        size_t column_width = view->column_widths[column];
        size_t allowed = is_last ? left : MIN(column_width, left);

        text_span text = list_text(cells[column]);
        text_span shown = text_clip(text, allowed);
        write_printable(out, shown);
        if (shown.size < text.size)
            view->is_clipped = true;

        if (!is_last) {
            size_t padded = MIN(column_width + COLUMN_GAP, left);
            write_repeated(out, ' ', padded - text_width(shown));
            left -= padded;
        }
    }
}

static void write_list(const picture_list *list, terminal window, writer *out) {
    assert(list->column_count <= LIST_MOST_COLUMNS);

    size_t rows = MIN(list->row_count, MOST_LISTED_ROWS);
    list_view view = {
        .line_width = window.columns ? window.columns : SIZE_MAX,
        .column_count = list->column_count,
        .is_clipped = rows < list->row_count,
    };
    for (size_t column = 0; column < list->column_count; column++) {
        size_t width = list_column_width(list, column, rows);
        view.column_widths[column] = MIN(width, MOST_LIST_COLUMN_WIDTH);
    }

    write_text(out, START_STYLE BOLD END_STYLE);
    write_list_row(&view, list->headers, out);
    write_text(out, PLAIN_STYLE "\n");

    for (size_t row = 0; row < rows; row++) {
        write_list_row(&view, list_row(list, row), out);
        write_byte(out, '\n');
    }

    if (view.is_clipped)
        write_text(out, "The list is clipped; -o FILE saves it all.\n");
}

void terminal_write_title(const char *title, terminal window, writer *out) {
    unsigned columns = window.columns ? MAX(window.columns, LEAST_TITLE_WIDTH) : UINT32_MAX;
    for (text_span rest = text_of(title); rest.size;) {
        write_text(out, START_STYLE BOLD END_STYLE);
        write_printable(out, typeset_take_columns(&rest, columns));
        write_text(out, PLAIN_STYLE "\n");
    }
}

void terminal_write_lists(const picture *drawing, terminal window, writer *out) {
    for (const picture_list *list = drawing->lists; list < drawing->lists + drawing->list_count; list++) {
        if (!list->on_terminal)
            continue;

        write_byte(out, '\n');
        if (list->has_title_on_terminal)
            terminal_write_title(list->title, window, out);
        write_list(list, window, out);
    }
}
