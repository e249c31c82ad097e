/* A picture in a terminal's 256 colours. */
#include "draw/render.h"
#include "format/text/plain_writer.h"

/* A grid somewhat taller than the window is more use whole, since the terminal scrolls. */
enum { MOST_SCROLLED_ROWS = 120, MOST_LISTED = 2000, MOST_NAME_WIDTH = 40 };

static unsigned nearest_of_256(rgb colour) {
    static const unsigned levels[] = {0, 95, 135, 175, 215, 255};
    unsigned steps[3], sum = 0;
    for (int i = 0; i < 3; i++) {
        unsigned value = colour >> (16 - 8 * i) & 0xFF;
        steps[i] = value < 48 ? 0 : value < 115 ? 1 : (value - 35) / 40;
        sum += value;
    }
    unsigned grey_step = MIN((MAX(sum / 3, 8) - 3) / 10, 23);
    rgb in_cube = levels[steps[0]] << 16 | levels[steps[1]] << 8 | levels[steps[2]],
        grey = (8 + 10 * grey_step) * 0x010101;
    return palette_distance(colour, grey) < palette_distance(colour, in_cube)
               ? 232 + grey_step
               : 16 + 36 * steps[0] + 6 * steps[1] + steps[2];
}

static const char *shown_text(const picture_cell *cell) {
    return cell->label ? cell->label : cell->look == LOOK_EMPTY ? "-" : cell->look == LOOK_CROSSED ? "x" : "";
}

static void write_cell(writer *out, const picture_cell *cell, size_t width) {
    text_span text = text_clip(text_of(shown_text(cell)), width);
    size_t spare = width - text_width(text);
    if (cell->marks & MARK_FAULT)
        write_text(out, "\033[1;4;38;5;231;48;5;160m");
    else if (cell->look == LOOK_FILLED)
        write_format(out, "\033[%s38;5;%d;48;5;%um", cell->marks & (MARK_DOT | MARK_RING) ? "4;" : "",
                     palette_ink_on(cell->fill) == RGB_INK ? 16 : 231, nearest_of_256(cell->fill));
    else if (cell->look == LOOK_CAPTION && cell->fill)
        write_format(out, "\033[1;38;5;%um", nearest_of_256(cell->fill));
    write_repeated(out, ' ', spare / 2);
    write_printable(out, text);
    write_repeated(out, ' ', spare - spare / 2);
    if (cell->look != LOOK_NOTHING || cell->marks)
        write_text(out, "\033[0m");
}

static gw_status write_panel(const picture *drawing, const panel *part, terminal window, writer *out, gw_reason *why) {
    size_t columns = window.columns ? window.columns : UINT32_MAX, label_width = 1;
    bool is_too_tall = window.lines && part->height > MAX(window.lines, MOST_SCROLLED_ROWS);
    uint32_t height = is_too_tall ? MAX(window.lines, 8) - 6 : part->height;
    picture_cell *cells;
    TRY_NEW(cells, part->width, drawing->memory, why);
    for (uint32_t row = 0; row < height; row++) {
        picture_row(drawing, part, row, cells);
        for (size_t column = 0; column < MIN(part->width, columns); column++)
            label_width = MAX(label_width, MIN(text_width(text_of(shown_text(&cells[column]))), 6));
    }
    size_t cell_width = label_width + ((label_width + 1) * part->width <= columns);
    size_t width = MIN(part->width, MAX(columns / cell_width, 1));
    if (part->title) {
        write_printable(out, text_of(part->title));
        write_byte(out, '\n');
    }
    for (uint32_t row = 0; row < height; row++) {
        picture_row(drawing, part, row, cells);
        for (size_t column = 0; column < width; column++)
            write_cell(out, &cells[column], cell_width);
        write_byte(out, '\n');
    }
    if (height < part->height || width < part->width)
        write_format(out, "Clipped to %" PRIu32 " x %zu of %" PRIu32 " x %" PRIu32 "; -o FILE saves it all.\n", height,
                     width, part->height, part->width);
    return GW_OK;
}

static void write_legend(const picture *drawing, terminal window, writer *out) {
    size_t used = 0;
    for (size_t i = 0; i < drawing->legend_count; i++) {
        const legend_entry *entry = &drawing->legend[i];
        size_t sample_width = MAX(text_width(text_of(shown_text(&entry->sample))), 1) + 1;
        size_t width = sample_width + 1 + text_width(text_of(entry->text));
        if (entry->sample.marks) /* a terminal's cell has no room for those */
            continue;
        bool wraps = !used || (window.columns && used + 2 + width > window.columns);
        write_text(out, wraps ? "\n" : "  ");
        used = (wraps ? 0 : used + 2) + width;
        write_cell(out, &entry->sample, sample_width);
        write_byte(out, ' ');
        write_printable(out, text_of(entry->text));
    }
    if (used)
        write_byte(out, '\n');
}

static void write_list(const picture_list *list, terminal window, writer *out) {
    size_t widths[LIST_MOST_COLUMNS] = {0}, rows = MIN(list->row_count, MOST_LISTED);
    bool is_clipped = rows < list->row_count;
    for (int writing = 0; writing < 2; writing++)
        for (size_t row = 0; row <= rows; row++) {
            const char *const *cells = row ? list->cells + (row - 1) * list->column_count : list->headers;
            size_t room = window.columns ? window.columns : SIZE_MAX;
            if (writing)
                write_text(out, row ? "" : "\n\033[1m");
            for (size_t column = 0; column < list->column_count; column++) {
                text_span text = text_of(cells[column] ? cells[column] : "");
                bool is_last = column + 1 == list->column_count;
                if (!writing) {
                    widths[column] = MAX(widths[column], MIN(text_width(text), MOST_NAME_WIDTH));
                    continue;
                }
                text_span shown = text_clip(text, is_last ? room : MIN(widths[column], room));
                size_t padded = is_last ? text_width(shown) : MIN(widths[column] + 2, room);
                is_clipped |= shown.size < text.size;
                write_printable(out, shown);
                write_repeated(out, ' ', padded - text_width(shown));
                room -= padded;
            }
            if (writing)
                write_text(out, row ? "\n" : "\033[0m\n");
        }
    if (is_clipped)
        write_text(out, "The list is clipped; -o FILE saves it all.\n");
}

gw_status render_terminal(const picture *drawing, terminal window, writer *out, gw_reason *why) {
    for (size_t i = 0; i < drawing->panel_count; i++) {
        write_text(out, i ? "\n" : "");
        TRY(write_panel(drawing, &drawing->panels[i], window, out, why));
    }
    if (drawing->style != STYLE_PIECES)
        write_legend(drawing, window, out);
    for (size_t i = 0; i < drawing->list_count; i++)
        if (drawing->lists[i].on_terminal)
            write_list(&drawing->lists[i], window, out);
    return GW_OK;
}
