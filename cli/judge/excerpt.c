/* For a fault at row 30, column 101 of a large grid, the excerpt is like this:
 *
 *     (from row 18, column 66)
 *     ...ABBACC...
 *     ...AABACD...
 *          ^
 *     ... */
#include "judge/excerpt.h"

#include <assert.h>
#include <string.h>

#define INDENT "    "

enum { MOST_LINES = 24, MOST_COLUMNS = 72 };

/* The view is centred on a cell that would otherwise be nearer than this to its bottom or its right. */
enum { MARGIN_LINES = 4, MARGIN_COLUMNS = 8 };

/* The top left of what is shown. */
typedef struct view {
    long first_row;
    size_t skipped_columns;
} view;

typedef struct text_line {
    const char *bytes;
    size_t length; /* without its line feed */
} text_line;

/* Takes the line that starts at `*at`, and moves past it. Returns false at the end of the text. */
static bool take_line(const gw_buffer *text, size_t *at, text_line *line) {
    if (*at >= text->size)
        return false;

    size_t left = text->size - *at;
    line->bytes = text->bytes + *at;
    const char *line_feed = memchr(line->bytes, '\n', left);
    line->length = line_feed ? (size_t)(line_feed - line->bytes) : left;

    *at += line->length + 1;
    return true;
}

bool excerpt_is_whole(const gw_buffer *text) {
    size_t line_count = 0;
    size_t at = 0;
    text_line line;
    while (take_line(text, &at, &line)) {
        line_count++;
        if (line.length > MOST_COLUMNS || line_count > MOST_LINES)
            return false;
    }
    return true;
}

static view choose_view(const gw_buffer *text, const gw_reason *about) {
    view chosen = {.first_row = 1};
    if (!about->cell_count || excerpt_is_whole(text))
        return chosen;

    gw_cell focus = about->cells[0];
    if (focus.row > MOST_LINES - MARGIN_LINES)
        chosen.first_row = (long)focus.row - MOST_LINES / 2;
    if (focus.column > MOST_COLUMNS - MARGIN_COLUMNS)
        chosen.skipped_columns = focus.column - MOST_COLUMNS / 2;
    return chosen;
}

/* Each byte takes one column, so that the marks line up, and none can be a command to the terminal. */
static int printable(char byte) {
    if (byte >= ' ' && byte <= '~')
        return byte;
    return byte == '\t' ? ' ' : '?';
}

static void print_line(text_line line, size_t skipped) {
    if (line.length && line.bytes[line.length - 1] == '\r')
        line.length--;

    fputs(INDENT, stdout);
    if (skipped)
        fputs("...", stdout);

    size_t end = skipped + MOST_COLUMNS;
    for (size_t i = skipped; i < line.length && i < end; i++)
        putchar(printable(line.bytes[i]));

    if (line.length > end)
        fputs("...", stdout);
    putchar('\n');
}

/* The checker counts a row's columns from its first character that is not a space, which is after `spaces` others. */
static void print_marks(const gw_reason *about, long row, size_t spaces, size_t skipped) {
    char marks[MOST_COLUMNS];
    memset(marks, ' ', sizeof marks);

    size_t length = 0;
    for (size_t i = 0; i < about->cell_count; i++) {
        gw_cell cell = about->cells[i];
        size_t place_in_line = spaces + cell.column - 1;
        if ((long)cell.row != row || place_in_line < skipped || place_in_line >= skipped + MOST_COLUMNS)
            continue;

        size_t place = place_in_line - skipped;
        marks[place] = '^';
        if (place >= length)
            length = place + 1;
    }

    if (length)
        printf(INDENT "%s%.*s\n", skipped ? "   " : "", (int)length, marks);
}

void excerpt_print(const gw_buffer *text, long first_row, const gw_reason *about, bool marks) {
    if (!text->size) {
        puts(INDENT "(nothing)");
        return;
    }

    view shown = choose_view(text, about);
    assert(shown.first_row >= 1);
    if (shown.skipped_columns || shown.first_row > 1)
        printf(INDENT "(from row %ld, column %zu)\n", shown.first_row, shown.skipped_columns + 1);

    long row = first_row;
    size_t lines_printed = 0;
    size_t at = 0;
    text_line line;
    while (take_line(text, &at, &line)) {
        bool is_header = row < 1;
        bool is_in_view = row >= shown.first_row;
        if (is_header || is_in_view) {
            if (lines_printed == MOST_LINES) {
                puts(INDENT "...");
                return;
            }
            print_line(line, is_header ? 0 : shown.skipped_columns);
            lines_printed++;
        }

        /* The checker skips a blank line, so that is no row. */
        size_t spaces = strspn(line.bytes, " \t\r");
        if (spaces >= line.length)
            continue;

        if (marks && is_in_view)
            print_marks(about, row, spaces, shown.skipped_columns);
        row++;
    }
}
