#include "format/tile/tidy_rows.h"

#include "format/text/text.h"

enum { NO_CELL = '.', END_OF_DOS_FILE = 0x1A };

enum { LONGEST_CHARACTER = 4 };

/* Takes one byte, or one character that is a blank. Any blank is NO_CELL. */
static int take_mark(reader *in) {
    int byte = (unsigned char)*in->at;
    if (byte > NO_CELL && byte < 0x80) { /* nearly always */
        in->at++;
        return byte;
    }

    size_t held = reader_fill(in, LONGEST_CHARACTER);
    text_span rest = {in->at, held};
    bool is_blank = text_is_space(text_take_character(&rest)) || byte == END_OF_DOS_FILE;
    in->at = is_blank ? rest.bytes : in->at + 1;
    return is_blank ? NO_CELL : byte;
}

/* LF, CR LF, CR CR LF, or CR alone. */
static void skip_line_end(reader *in) {
    size_t held = reader_fill(in, 3), returns = 0;
    while (returns < MIN(held, 2) && in->at[returns] == '\r')
        returns++;
    bool has_line_feed = returns < held && in->at[returns] == '\n';
    in->at += has_line_feed ? returns + 1 : MIN(returns, 1);
}

static int next_mark(tidy_rows *self) {
    for (;;) {
        int byte = reader_peek(self->in);
        bool ends_line = byte == '\n' || byte == '\r' || byte == EOF;
        bool is_inside = self->row < self->height && self->column < self->width;
        if (byte == EOF && (!self->column || !is_inside))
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
    for (int mark; count < capacity && (mark = next_mark(context)) != EOF;)
        marks[count++] = (char)mark;
    return (ptrdiff_t)count;
}

gw_source tidy_rows_source(tidy_rows *self) {
    return gw_from_function(read_marks, self);
}
