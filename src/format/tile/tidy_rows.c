#include "format/tile/tidy_rows.h"

#include "format/text/text.h"

enum { NO_CELL = '.', END_OF_DOS_FILE = 0x1A };

enum { LONGEST_CHARACTER = 4, FIRST_BEYOND_ASCII = 0x80 };

/* Takes one byte, or one character that is a blank. Any blank is NO_CELL. */
static int take_mark(reader *in) {
    int byte = (unsigned char)*in->at;
    if (byte > NO_CELL && byte < FIRST_BEYOND_ASCII) { /* nearly always */
        in->at++;
        return byte;
    }

    size_t held = reader_fill(in, LONGEST_CHARACTER);
    text_span rest = {in->at, held};
    int32_t character = text_take_character(&rest);
    if (text_is_space(character) || byte == END_OF_DOS_FILE) {
        in->at = rest.bytes;
        return NO_CELL;
    }

    in->at++;
    return byte;
}

/* LF, CR LF, CR CR LF, or CR alone. */
static void skip_line_end(reader *in) {
    enum { MOST_RETURNS = 2 };
    size_t held = reader_fill(in, MOST_RETURNS + 1);

    size_t returns = 0;
    while (returns < MIN(held, MOST_RETURNS) && in->at[returns] == '\r')
        returns++;

    bool has_line_feed = returns < held && in->at[returns] == '\n';
    if (has_line_feed)
        in->at += returns + 1;
    else if (returns > 0)
        in->at++;
}

/* The next byte to come out, or EOF. Inside the rectangle, a line that has ended is padded. Outside it, blanks are
 * dropped, and anything else is passed on for the checker to refuse. */
static int next_mark(tidy_rows *self) {
    for (;;) {
        int byte = reader_peek(self->in);
        bool ends_line = byte == '\n' || byte == '\r' || byte == EOF;
        bool is_inside = self->row < self->height && self->column < self->width;
        bool is_row_unfinished = is_inside && self->column > 0;
        if (byte == EOF && !is_row_unfinished)
            return EOF;

        if (ends_line && !is_inside) {
            skip_line_end(self->in);
            self->row++;
            self->column = 0;
            return '\n';
        }

        int mark = ends_line ? NO_CELL : take_mark(self->in);
        self->column++;
        if (is_inside || mark != NO_CELL)
            return mark;
    }
}

static ptrdiff_t read_marks(void *context, void *buffer, size_t capacity) {
    char *marks = buffer;
    size_t count = 0;
    while (count < capacity) {
        int mark = next_mark(context);
        if (mark == EOF)
            break;
        marks[count++] = (char)mark;
    }
    return (ptrdiff_t)count;
}

gw_source tidy_rows_source(tidy_rows *self) {
    return gw_from_function(read_marks, self);
}
