/* A picture in a terminal's 256 colours. */
#include "draw/render.h"
#include "draw/terminal_colours.h"
#include "draw/terminal_lists.h"
#include "draw/terminal_seats.h"
#include "draw/terminal_style.h"
#include "format/text/plain_writer.h"

/* A grid somewhat taller than the window is more use whole, since the terminal scrolls. One that must be clipped
 * leaves some lines free for what follows it. */
enum { MOST_SCROLLED_ROWS = 120, LINES_LEFT_FREE = 6, LEAST_SHOWN_ROWS = 2 };

enum { MOST_LABEL_WIDTH = 6 };
enum { LEAST_NAME_WIDTH = 7, MOST_NAME_WIDTH = 18 }; /* of a cell that shows who sits there */
enum { LEGEND_GAP = 2 };                             /* between its entries */
enum { BRICK_WIDTH = 4 };                            /* which looks twice as wide as it is high */

static text_span shown_text(const picture_cell *cell) {
    if (cell->label)
        return text_of(cell->label);
    if (cell->look == LOOK_FILLED && cell->corner)
        return text_of(cell->corner);
    if (cell->look == LOOK_EMPTY)
        return text_of("-");
    if (cell->look == LOOK_CROSSED)
        return text_of("x");
    return text_of("");
}

/* Is it a desk with no label, which has nothing better to show than who sits there? */
static bool has_only_name(const picture_cell *cell) {
    return cell->look == LOOK_FILLED && !cell->label && cell->corner && cell->detail;
}

static void write_style(writer *out, const picture_cell *cell) {
    if (cell->marks & MARK_FAULT) {
        write_format(out, START_STYLE BOLD ";" UNDERLINED ";" INK ";" BACKGROUND END_STYLE, CODE_WHITE, CODE_RED);
    } else if (cell->look == LOOK_FILLED) {
        const char *underlining = cell->marks & (MARK_DOT | MARK_RING | MARK_CHANGED) ? UNDERLINED ";" : "";
        unsigned ink = palette_ink_on(cell->fill) == RGB_INK ? CODE_BLACK : CODE_WHITE;
        write_format(out, START_STYLE "%s" INK ";" BACKGROUND END_STYLE, underlining, ink,
                     terminal_code_of(cell->fill));
    } else if (cell->look == LOOK_CAPTION && cell->fill) {
        write_format(out, START_STYLE BOLD ";" INK END_STYLE, terminal_code_of(cell->fill));
    } else if (cell->marks & MARK_CHANGED) {
        write_text(out, START_STYLE UNDERLINED END_STYLE);
    }
}

/* Its text is centred in `width` columns. A changed cell is underlined, and has a star too if there is space. */
static void write_cell(writer *out, const picture_cell *cell, size_t width) {
    text_span text = text_clip(shown_text(cell), width);
    size_t spare = width - text_width(text);
    size_t before = spare / 2;
    size_t stars = cell->marks & MARK_CHANGED ? MIN(spare, 1) : 0;

    write_style(out, cell);
    write_repeated(out, ' ', before);
    write_printable(out, text);
    write_repeated(out, '*', stars);
    write_repeated(out, ' ', spare - before - stars);

    if (cell->look != LOOK_NOTHING || cell->marks)
        write_text(out, PLAIN_STYLE);
}

/* The top left part of a panel that is shown. */
typedef struct panel_view {
    uint32_t height;     /* in cells */
    size_t width;        /* in cells */
    size_t cell_width;   /* in the terminal's columns */
    bool shows_names;    /* on the desks that have no label */
    size_t number_width; /* of a row's number and the space after it; 0 if rows have none */
    size_t shift;        /* of rows 2, 4, 6, ... */
} panel_view;

static uint32_t shown_height(const panel *part, terminal window) {
    bool is_too_tall = window.lines && part->height > MAX(window.lines, MOST_SCROLLED_ROWS);
    if (!is_too_tall)
        return part->height;
    return MAX(window.lines, LEAST_SHOWN_ROWS + LINES_LEFT_FREE) - LINES_LEFT_FREE;
}

static size_t round_up_to_even(size_t count) {
    return count + count % 2;
}

/* Bricks and hexagons have an even width, so that a row can start half a cell in, and row numbers to lay from. */
static panel_view choose_shifted_view(grid_layout layout, const panel *part, uint32_t height, size_t widest_label,
                                      size_t window_width) {
    size_t least_width = round_up_to_even(MIN(widest_label, MOST_LABEL_WIDTH));
    size_t wanted_width = round_up_to_even(MIN(widest_label, MOST_LABEL_WIDTH) + 1);
    if (layout == LAYOUT_BRICK)
        wanted_width = MAX(wanted_width, BRICK_WIDTH);

    /* In the narrowest of windows, a cell matters more than its number. */
    size_t number_width = (size_t)snprintf(NULL, 0, "%" PRIu32 " ", height);
    if (number_width + least_width + least_width / 2 > window_width)
        number_width = 0;

    size_t available = window_width - number_width;
    bool fits_as_wanted = wanted_width * part->width + wanted_width / 2 <= available;
    size_t cell_width = fits_as_wanted ? wanted_width : least_width;
    size_t shift = cell_width / 2;
    size_t fitting_cells = available >= cell_width + shift ? (available - shift) / cell_width : 1;

    return (panel_view){
        .height = height,
        .width = MIN(part->width, fitting_cells),
        .cell_width = cell_width,
        .number_width = number_width,
        .shift = shift,
    };
}

/* `cells` is scratch space for one row. */
static panel_view choose_view(const picture *drawing, const panel *part, terminal window, picture_cell *cells) {
    size_t window_width = window.columns ? window.columns : UINT32_MAX;
    size_t most_cells = MIN(part->width, window_width);
    uint32_t height = shown_height(part, window);

    size_t widest_label = 1;
    size_t widest_name = 0;
    for (uint32_t row = 0; row < height; row++) {
        picture_row(drawing, part, row, cells);
        for (size_t column = 0; column < most_cells; column++) {
            size_t width = text_width(shown_text(&cells[column]));
            widest_label = MAX(widest_label, width);

            size_t name_width = has_only_name(&cells[column]) ? text_width(text_of(cells[column].detail)) : 0;
            widest_name = MAX(widest_name, name_width);
        }
    }

    if (layout_is_shifted(drawing->layout))
        return choose_shifted_view(drawing->layout, part, height, widest_label, window_width);

    size_t share = MIN(window_width / part->width, MOST_NAME_WIDTH);
    if (widest_name > 0 && share >= LEAST_NAME_WIDTH) {
        size_t wanted = MAX(widest_name, widest_label) + 1;
        return (panel_view){
            .height = height, .width = part->width, .cell_width = MIN(wanted, share), .shows_names = true};
    }

    /* Labels get a space between them only if the whole row then fits. */
    size_t cell_width = MIN(widest_label, MOST_LABEL_WIDTH);
    if ((cell_width + 1) * part->width <= window_width)
        cell_width++;

    size_t fitting_cells = MAX(window_width / cell_width, 1);
    return (panel_view){.height = height, .width = MIN(part->width, fitting_cells), .cell_width = cell_width};
}

/* A space after each name parts it from the next. */
static void write_name(writer *out, const picture_cell *cell, size_t width) {
    text_span name = text_clip(text_of(cell->detail), width - 1);
    write_style(out, cell);
    write_printable(out, name);
    write_repeated(out, ' ', width - 1 - text_width(name));
    write_text(out, PLAIN_STYLE " ");
}

static void tell_of_clipping(const panel *part, uint32_t height, size_t width, writer *out) {
    if (height < part->height || width < part->width)
        write_format(out, "Clipped to %" PRIu32 " x %zu of %" PRIu32 " x %" PRIu32 "; -o FILE saves it all.\n", height,
                     width, part->height, part->width);
}

static gw_status write_seats(const picture *drawing, const panel *part, terminal window, writer *out, gw_reason *why) {
    uint32_t height = shown_height(part, window);
    if (height < part->height)
        height /= 2; /* as a row takes two lines */

    size_t width;
    TRY(terminal_write_seats(drawing, part, height, window, out, &width, why));
    tell_of_clipping(part, height, width, out);
    return GW_OK;
}

static gw_status write_panel(const picture *drawing, const panel *part, terminal window, writer *out, gw_reason *why) {
    if (drawing->style == STYLE_SEATS)
        return write_seats(drawing, part, window, out, why);

    picture_cell *cells;
    TRY_NEW(cells, part->width, drawing->memory, why);
    panel_view view = choose_view(drawing, part, window, cells);

    if (part->title) {
        write_printable(out, text_of(part->title));
        write_byte(out, '\n');
    }

    for (uint32_t row = 0; row < view.height; row++) {
        if (view.number_width)
            write_format(out, "%*" PRIu32 " ", (int)view.number_width - 1, row + 1);
        if (layout_shifts_row(drawing->layout, row))
            write_repeated(out, ' ', view.shift);

        picture_row(drawing, part, row, cells);
        for (size_t column = 0; column < view.width; column++) {
            if (view.shows_names && has_only_name(&cells[column]))
                write_name(out, &cells[column], view.cell_width);
            else
                write_cell(out, &cells[column], view.cell_width);
        }
        write_byte(out, '\n');
    }

    tell_of_clipping(part, view.height, view.width, out);
    return GW_OK;
}

/* A seat's marks are shown as signs, and a sample that has one is that sign alone. */
static picture_cell sample_of_signs(picture_cell sample, char signs[SEAT_SIGNS_SIZE]) {
    if (sample.marks)
        sample = (picture_cell){.look = LOOK_CAPTION, .marks = sample.marks};
    return (picture_cell){.fill = sample.fill, .look = sample.look, .label = terminal_seat_signs(&sample, signs)};
}

/* The entries run on like words in a paragraph, after a blank line. */
static void write_legend(const picture *drawing, terminal window, writer *out) {
    size_t used = 0; /* of the current line */

    for (size_t i = 0; i < drawing->legend_count; i++) {
        const legend_entry *entry = &drawing->legend[i];
        char signs[SEAT_SIGNS_SIZE];
        picture_cell sample = drawing->style == STYLE_SEATS ? sample_of_signs(entry->sample, signs) : entry->sample;
        if (sample.marks & ~MARK_CHANGED) /* a terminal cannot draw those */
            continue;

        size_t label_width = text_width(shown_text(&sample));
        size_t sample_width = MAX(label_width, 1) + 1;
        size_t entry_width = sample_width + 1 + text_width(text_of(entry->text));

        bool overflows = window.columns && used + LEGEND_GAP + entry_width > window.columns;
        if (!used || overflows) {
            write_byte(out, '\n');
            used = entry_width;
        } else {
            write_repeated(out, ' ', LEGEND_GAP);
            used += LEGEND_GAP + entry_width;
        }

        write_cell(out, &sample, sample_width);
        write_byte(out, ' ');
        write_printable(out, text_of(entry->text));
    }

    if (used)
        write_byte(out, '\n');
}

gw_status render_terminal(const picture *drawing, terminal window, writer *out, gw_reason *why) {
    if (drawing->has_own_title)
        terminal_write_title(drawing->title, window, out);

    for (size_t i = 0; i < drawing->panel_count; i++) {
        if (i > 0)
            write_byte(out, '\n');
        TRY(write_panel(drawing, &drawing->panels[i], window, out, why));
    }

    if (drawing->style != STYLE_PIECES)
        write_legend(drawing, window, out);

    terminal_write_lists(drawing, window, out);
    return GW_OK;
}
