/* A row of seats takes two lines: the seats' names, and under them signs for the rest.
 *
 *     14 14A 14B  14C   14D|14E
 *        aa  aa.  bb+=  -  |-$
 *
 * Each column is as wide as it needs, so that a theatre's row fits. Names are never cut and always have a space
 * between them, since "10" and "11" must not be read as "1" or "101". Columns that do not fit in the
 * window follow below the others. */
#include "draw/terminal_seats.h"

#include "draw/terminal_colours.h"
#include "draw/terminal_style.h"
#include "format/text/plain_writer.h"

typedef enum seat_line { LINE_OF_NAMES, LINE_OF_SIGNS } seat_line;

typedef struct seats_view {
    size_t *widths;    /* of each column, without the space before it */
    size_t first, end; /* the columns that are being written */
    size_t line_width, window_width;
} seats_view;

const char *terminal_seat_signs(const picture_cell *cell, char signs[SEAT_SIGNS_SIZE]) {
    static const struct {
        uint8_t mark;
        char sign;
    } mark_signs[] = {{MARK_DOT, '.'},     {MARK_RING, '@'}, {MARK_BADGE, '+'},
                      {MARK_CHANGED, '*'}, {MARK_BAR, '='},  {MARK_FOLD, '$'}};
    enum { MOST_LABEL_BYTES = SEAT_SIGNS_SIZE - COUNT_OF(mark_signs) - 1 };

    const char *start = cell->label ? cell->label : "";
    if (cell->look == LOOK_EMPTY)
        start = "-";
    else if (cell->look == LOOK_CROSSED)
        start = "x";
    else if (cell->is_taken)
        start = "#";

    size_t size = (size_t)snprintf(signs, SEAT_SIGNS_SIZE, "%.*s", MOST_LABEL_BYTES, start);
    for (size_t i = 0; i < COUNT_OF(mark_signs); i++)
        if (cell->marks & mark_signs[i].mark)
            signs[size++] = mark_signs[i].sign;
    signs[size] = 0;
    return signs;
}

static text_span text_on(const picture_cell *cell, seat_line line, char signs[SEAT_SIGNS_SIZE]) {
    const char *text = NULL;
    if (cell_has_body(cell))
        text = line == LINE_OF_NAMES ? cell->corner : terminal_seat_signs(cell, signs);
    else if (cell->look == LOOK_CAPTION && line == LINE_OF_NAMES)
        text = cell->label;
    return text_of(text ? text : "");
}

/* A line under the signs parts each row from the next. */
static void write_style(const picture_cell *cell, seat_line line, writer *out) {
    write_text(out, line == LINE_OF_NAMES ? START_STYLE BOLD : START_STYLE UNDERLINED);
    if (cell->marks & MARK_FAULT)
        write_format(out, ";" INK ";" BACKGROUND, CODE_WHITE, CODE_RED);
    else if (cell->look == LOOK_FILLED)
        write_format(out, ";" INK ";" BACKGROUND, CODE_BLACK, terminal_code_of(cell->fill));
    else if (cell->look == LOOK_CAPTION && cell->fill)
        write_format(out, ";" INK, terminal_code_of(cell->fill));
    write_text(out, END_STYLE);
}

static void write_line(const seats_view *view, const picture_cell *cells, seat_line line, writer *out) {
    for (size_t column = view->first; column < view->end; column++) {
        const picture_cell *cell = &cells[column];
        if (column > view->first)
            write_byte(out, cell->marks & MARK_DIVIDE ? '|' : ' ');

        char signs[SEAT_SIGNS_SIZE];
        text_span text = text_on(cell, line, signs);
        bool has_style = text.size || cell_has_body(cell);
        if (has_style)
            write_style(cell, line, out);
        write_printable(out, text);
        write_repeated(out, ' ', view->widths[column] - text_width(text));
        if (has_style)
            write_text(out, PLAIN_STYLE);
    }
    write_byte(out, '\n');
}

static void write_banner(const seats_view *view, const char *label, writer *out) {
    text_span text = text_clip(text_of(label), view->window_width);
    size_t spare = view->line_width - MIN(view->line_width, text_width(text));

    write_text(out, START_STYLE REVERSED END_STYLE);
    write_repeated(out, ' ', spare / 2);
    write_printable(out, text);
    write_repeated(out, ' ', spare - spare / 2);
    write_text(out, PLAIN_STYLE "\n");
}

static void widen_for_row(seats_view *view, const picture_cell *cells, uint32_t count) {
    for (uint32_t column = 0; column < count; column++) {
        char signs[SEAT_SIGNS_SIZE];
        size_t name_width = text_width(text_on(&cells[column], LINE_OF_NAMES, signs));
        size_t signs_width = text_width(text_on(&cells[column], LINE_OF_SIGNS, signs));
        size_t needed = MAX(name_width, signs_width);
        view->widths[column] = MAX(view->widths[column], needed);
    }
}

/* Goes on to as many of the next columns as fit. False if none does, or none is left. */
static bool take_columns(seats_view *view, uint32_t count) {
    view->first = view->end;
    view->line_width = 0;
    for (; view->end < count; view->end++) {
        size_t space = view->end > view->first ? 1 : 0;
        size_t widened = view->line_width + space + view->widths[view->end];
        if (widened > view->window_width)
            break;
        view->line_width = widened;
    }
    return view->end > view->first;
}

static bool has_seats(const picture_cell *cells, uint32_t count) {
    for (uint32_t column = 0; column < count; column++)
        if (cell_has_body(&cells[column]))
            return true;
    return false;
}

static void write_row(const seats_view *view, const picture_cell *cells, uint32_t count, writer *out) {
    if (cells->look == LOOK_BANNER) {
        write_banner(view, cells->label, out);
        return;
    }

    write_line(view, cells, LINE_OF_NAMES, out);
    if (has_seats(cells, count))
        write_line(view, cells, LINE_OF_SIGNS, out);
}

gw_status terminal_write_seats(const picture *drawing, const panel *part, uint32_t height, terminal window, writer *out,
                               size_t *shown_columns, gw_reason *why) {
    seats_view view = {.window_width = window.columns ? window.columns : SIZE_MAX};
    picture_cell *cells;
    TRY_NEW(view.widths, part->width, drawing->memory, why);
    TRY_NEW(cells, part->width, drawing->memory, why);

    for (uint32_t row = 0; row < height; row++) {
        picture_row(drawing, part, row, cells);
        widen_for_row(&view, cells, part->width);
    }

    /* The last column is for exits, and takes no space in a cabin that has none. */
    uint32_t used_columns = view.widths[part->width - 1] ? part->width : part->width - 1;
    while (take_columns(&view, used_columns)) {
        if (view.first > 0)
            write_byte(out, '\n');
        for (uint32_t row = 0; row < height; row++) {
            picture_row(drawing, part, row, cells);
            write_row(&view, cells, part->width, out);
        }
    }

    *shown_columns = view.end == used_columns ? part->width : view.end;
    return GW_OK;
}
