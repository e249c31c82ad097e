#include "judge/excerpt.h"

#include <string.h>

enum { MOST_LINES = 24, MOST_COLUMNS = 72 };

static size_t line_length(const char *line, const char *end) {
    const char *newline = memchr(line, '\n', (size_t)(end - line));
    return (size_t)((newline ? newline : end) - line);
}

bool excerpt_is_whole(const gw_buffer *text) {
    size_t lines = 0;
    for (size_t at = 0, length; at < text->size; at += length + 1)
        if ((length = line_length(text->bytes + at, text->bytes + text->size)) > MOST_COLUMNS || ++lines > MOST_LINES)
            return false;
    return true;
}

static void print_marks(const gw_reason *about, long row, size_t skipped, size_t indent) {
    char marks[MOST_COLUMNS];
    size_t length = 0;
    memset(marks, ' ', sizeof marks);
    for (size_t i = 0; i < about->cell_count; i++) {
        size_t column = indent + about->cells[i].column - 1 - skipped;
        if ((long)about->cells[i].row == row && column < MOST_COLUMNS) {
            marks[column] = '^';
            length = column >= length ? column + 1 : length;
        }
    }
    if (length)
        printf("    %s%.*s\n", skipped ? "   " : "", (int)length, marks);
}

static void print_line(const char *line, size_t length, size_t skipped) {
    length -= length && line[length - 1] == '\r';
    printf("    %s", skipped ? "..." : "");
    for (size_t i = skipped; i < length && i < skipped + MOST_COLUMNS; i++)
        putchar(line[i] >= ' ' && line[i] < 0x7F ? line[i] : line[i] == '\t' ? ' ' : '?');
    puts(length > skipped + MOST_COLUMNS ? "..." : "");
}

void excerpt_print(const gw_buffer *text, long first_row, const gw_reason *about, bool marks) {
    gw_cell focus = about->cell_count && !excerpt_is_whole(text) ? about->cells[0] : (gw_cell){1, 1, 1};
    size_t skipped = focus.column > MOST_COLUMNS - 8 ? focus.column - MOST_COLUMNS / 2 : 0, shown = 0;
    long first_shown = focus.row > MOST_LINES - 4 ? (long)focus.row - MOST_LINES / 2 : 1, row = first_row;
    if (!text->size)
        puts("    (nothing)");
    else if (skipped || first_shown > 1)
        printf("    (from row %ld, column %zu)\n", first_shown, skipped + 1);
    for (size_t at = 0, length; at < text->size; at += length + 1) {
        const char *line = text->bytes + at;
        length = line_length(line, text->bytes + text->size);
        size_t indent = strspn(line, " \t\r");
        bool is_blank = indent >= length; /* the checker skips such a line, so it is no row */
        if ((row < 1 || row >= first_shown) && shown++ == MOST_LINES) {
            puts("    ...");
            return;
        }
        if (row < 1 || row >= first_shown)
            print_line(line, length, row < 1 ? 0 : skipped);
        if (marks && !is_blank && row >= first_shown)
            print_marks(about, row, skipped, indent);
        row += !is_blank;
    }
}
