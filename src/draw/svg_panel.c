/* One panel's cells, in SVG. */
#include "draw/svg.h"

enum { MOST_LABELLED_CELLS = 10000, MOST_LABELLED_PIECE_CELLS = 1100 };

void write_escaped(writer *out, text_span text) {
    while (text.size) {
        const char *start = text.bytes;
        int32_t character = text_take_character(&text);
        if (character == '<' || character == '>' || character == '&' || character == '"' || character == '\'')
            write_format(out, "&#%d;", (int)character);
        else if (character < ' ' || (character >= 0x7F && character < 0xA0))
            write_byte(out, ' ');
        else if (character >= 0xFFFD && character <= 0xFFFF) /* XML has no place for the last two */
            write_text(out, "\xEF\xBF\xBD");
        else
            write_bytes(out, start, (size_t)(text.bytes - start));
    }
}

gw_status svg_prepare(svg_canvas *canvas, const picture *drawing, writer *out, gw_reason *why) {
    uint64_t cells = picture_measure(drawing).cells;
    picture_style style = drawing->style;
    sheet_plan plan = plan_sheet(drawing);
    unsigned size = drawing->is_contact_sheet ? 16 : cells > MOST_LABELLED_CELLS ? 8 : 36;
    *canvas = (svg_canvas){drawing,
                           out,
                           style == STYLE_DESKS ? 88 : size,
                           style == STYLE_DESKS ? 64 : size,
                           4,
                           4,
                           4,
                           .has_labels = size == 36 && (style != STYLE_PIECES || cells <= MOST_LABELLED_PIECE_CELLS)};
    canvas->has_numbers =
        canvas->has_labels && style != STYLE_CABIN && (!drawing->names_places || drawing->reason->cell_count);
    if (canvas->has_numbers)
        canvas->side_margin = canvas->top_margin = 24;
    if (style == STYLE_CABIN) {
        canvas->top_margin = size * 3 / 2;
        canvas->bottom_margin = size * 2 / 3;
    }
    TRY_NEW(canvas->row, plan.slot_width, drawing->memory, why);
    TRY_NEW(canvas->row_above, plan.slot_width, drawing->memory, why);
    return GW_OK;
}

typedef struct box {
    unsigned x, y, width, height;
} box;

/* Centred at x. It shrinks to fit `room`, and is cut only when it would be too small to read. */
static void fitted_text(writer *out, text_span text, unsigned x, unsigned baseline, unsigned size, unsigned room,
                        rgb colour, bool bold) {
    enum { LEAST_SIZE = 7, PERCENT_A_COLUMN = 58 };
    text_span shown = text_clip(text, room * 100 / (LEAST_SIZE * PERCENT_A_COLUMN));
    size_t fitting = room * 100 / (MAX(text_width(shown), 1) * PERCENT_A_COLUMN);
    write_format(out, "<text x=\"%u\" y=\"%u\" font-size=\"%zu\" fill=\"#%06" PRIx32 "\"%s>", x, baseline,
                 MIN(size, fitting), colour, bold ? " font-weight=\"600\"" : "");
    write_escaped(out, shown);
    write_text(out, shown.size < text.size ? "\xE2\x80\xA6</text>" : "</text>");
}

/* A name goes on two lines, broken at the space nearest its middle. */
static void draw_name(writer *out, const char *name, box at, rgb ink) {
    text_span whole = text_of(name);
    size_t cut = 0, middle = whole.size / 2;
    for (size_t i = 1; i < whole.size; i++)
        if (name[i] == ' ' && (i <= middle || !cut || i - middle < middle - MIN(cut, middle)))
            cut = i;
    unsigned x = at.x + at.width / 2, room = at.width - 10;
    if (cut)
        fitted_text(out, (text_span){name, cut}, x, at.y + 38, 13, room, ink, false);
    fitted_text(out, text_after(whole, cut + (cut > 0)), x, at.y + (cut ? 53 : 44), 13, room, ink, false);
}

static void draw_labels(const svg_canvas *canvas, const picture_cell *cell, box at, rgb ink) {
    writer *out = canvas->out;
    if (canvas->drawing->style == STYLE_DESKS && at.width > SVG_SAMPLE_SIZE) {
        if (cell->corner)
            fitted_text(out, text_of(cell->corner), at.x + 24, at.y + 18, 11, 38, ink, false);
        if (cell->label)
            fitted_text(out, text_of(cell->label), at.x + at.width - 22, at.y + 19, 14, 34, ink, true);
        if (cell->detail)
            draw_name(out, cell->detail, at, ink);
        return;
    }
    const char *label = cell->label ? cell->label : cell->corner;
    unsigned size = cell->label ? at.height * 2 / 5 + 1 : 11;
    if (label && cell->look != LOOK_CROSSED)
        fitted_text(out, text_of(label), at.x + at.width / 2, at.y + at.height / 2 + size * 7 / 20, size, at.width - 8,
                    ink, cell->label && canvas->drawing->style != STYLE_PIECES);
}

static void draw_marks(writer *out, const picture_cell *cell, box at, rgb ink) {
    unsigned right = at.x + at.width, bottom = at.y + at.height, inset = at.height / 5;
    if (cell->look == LOOK_CROSSED)
        write_format(out, "<path d=\"M%u %uL%u %uM%u %uL%u %u\" stroke=\"#%06x\"/>", at.x + inset, at.y + inset,
                     right - inset, bottom - inset, right - inset, at.y + inset, at.x + inset, bottom - inset,
                     RGB_FAINT);
    if (cell->marks & (MARK_DOT | MARK_RING))
        write_format(out, "<circle cx=\"%u\" cy=\"%u\" r=\"3\" fill=\"#%06" PRIx32 "\" stroke=\"#%06" PRIx32 "\"/>",
                     right - inset - 1, at.y + inset + 1, cell->marks & MARK_DOT ? ink : RGB_PAPER, ink);
    if (cell->marks & MARK_BAR)
        write_format(out, "<path d=\"M%u %uH%u\" stroke=\"#0072b2\" stroke-width=\"3\"/>", at.x + inset, bottom - 6,
                     right - inset);
}

static void draw_cell(const svg_canvas *canvas, const picture_cell *cell, box at, bool has_body) {
    writer *out = canvas->out;
    picture_style style = canvas->drawing->style;
    rgb fill = cell->look == LOOK_FILLED ? cell->fill : RGB_PAPER;
    rgb ink = cell->look == LOOK_FILLED ? palette_ink_on(fill) : RGB_SOFT;
    unsigned gap = style == STYLE_DESKS || style == STYLE_CABIN ? 2 : 0;
    if (cell->look == LOOK_CAPTION && cell->label)
        fitted_text(out, text_of(cell->label), at.x + at.width / 2, at.y + at.height / 2 + 5, 13, at.width - 6,
                    cell->fill ? cell->fill : RGB_SOFT, true);
    if (cell->look == LOOK_NOTHING || cell->look == LOOK_CAPTION)
        return;
    bool has_tip = cell->detail && canvas->has_labels;
    if (has_tip) {
        write_text(out, "<g><title>");
        write_escaped(out, text_of(cell->detail));
        write_text(out, "</title>");
    }
    if (has_body)
        write_format(out, "<rect x=\"%u\" y=\"%u\" width=\"%u\" height=\"%u\" fill=\"#%06" PRIx32 "\"%s%s/>",
                     at.x + gap, at.y + gap, at.width - 2 * gap, at.height - 2 * gap, fill, gap ? " rx=\"6\"" : "",
                     !canvas->has_labels         ? ""
                     : cell->look == LOOK_FILLED ? " stroke=\"#616e7c\""
                                                 : " stroke=\"#b8c1cb\"");
    if (canvas->has_labels)
        draw_labels(canvas, cell, at, ink);
    draw_marks(out, cell, at, ink);
    if (has_tip)
        write_text(out, "</g>");
}

static void draw_fault(writer *out, box at) {
    for (int pass = 0; pass < 2; pass++)
        write_format(out,
                     "<rect class=\"fault\" x=\"%u\" y=\"%u\" width=\"%u\" height=\"%u\" rx=\"3\" fill=\"none\" "
                     "stroke=\"#%06x\" stroke-width=\"%d\"/>",
                     at.x + 2, at.y + 2, at.width - 4, at.height - 4, pass ? RGB_FAULT : RGB_PAPER, pass ? 4 : 7);
}

void svg_sample(const svg_canvas *canvas, picture_cell sample, unsigned x, unsigned y) {
    svg_canvas labelled = *canvas;
    labelled.has_labels = true;
    draw_cell(&labelled, &sample, (box){x, y, SVG_SAMPLE_SIZE, SVG_SAMPLE_SIZE}, true);
}

static box box_of(const svg_canvas *canvas, uint32_t row, uint32_t column) {
    return (box){column * canvas->cell_width, row * canvas->cell_height, canvas->cell_width, canvas->cell_height};
}

/* A run of cells of one piece is one rectangle. */
static void fill_pieces(const svg_canvas *canvas, const panel *part, uint32_t row) {
    const picture_cell *cells = canvas->row;
    for (uint32_t start = 0, end; start < part->width; start = end) {
        for (end = start + 1; end < part->width && cells[start].piece && cells[end].piece == cells[start].piece;)
            end++;
        box at = box_of(canvas, row, start);
        if (cells[start].look == LOOK_FILLED)
            write_format(canvas->out,
                         "<path d=\"M%u %uh%uv%uH%uz\" fill=\"#%06" PRIx32 "\" shape-rendering=\"crispEdges\"/>", at.x,
                         at.y, (end - start) * at.width, at.height, at.x, cells[start].fill);
    }
}

static void outline_pieces(svg_canvas *canvas, const panel *part) {
    write_format(canvas->out, "<path fill=\"none\" stroke=\"#%06x\" stroke-width=\"%s\" stroke-linecap=\"square\" d=\"",
                 RGB_INK, canvas->cell_width > 16 ? "2" : "1");
    for (uint32_t row = 0; row <= part->height; row++) {
        picture_row(canvas->drawing, part, (int64_t)row - 1, canvas->row_above);
        picture_row(canvas->drawing, part, row, canvas->row);
        for (uint32_t column = 0, left = 0; column <= part->width; column++) {
            uint32_t piece = column < part->width ? canvas->row[column].piece : 0;
            box at = box_of(canvas, row, column);
            if (piece != left)
                write_format(canvas->out, "M%u %uv%u", at.x, at.y, at.height);
            if (column < part->width && piece != canvas->row_above[column].piece)
                write_format(canvas->out, "M%u %uh%u", at.x, at.y, at.width);
            left = piece;
        }
    }
    write_text(canvas->out, "\"/>\n");
}

static void draw_numbers(const svg_canvas *canvas, const panel *part) {
    write_format(canvas->out, "<g font-size=\"11\" fill=\"#%06x\">", RGB_SOFT);
    for (uint32_t row = 0; row < part->height; row++)
        write_format(canvas->out, "<text x=\"-13\" y=\"%u\">%" PRIu32 "</text>",
                     row * canvas->cell_height + canvas->cell_height / 2 + 4, row + 1);
    for (uint32_t column = 0; column < part->width; column++)
        write_format(canvas->out, "<text x=\"%u\" y=\"-8\">%" PRIu32 "</text>",
                     column * canvas->cell_width + canvas->cell_width / 2, column + 1);
    write_text(canvas->out, "</g>\n");
}

/* The first and last columns, with the rows' numbers and the exit signs, are outside the hull. */
static void draw_hull(const svg_canvas *canvas, const panel *part) {
    int cell = (int)canvas->cell_width, left = cell - cell / 6, right = ((int)part->width - 1) * cell + cell / 6;
    int bottom = (int)part->height * cell, nose = -(int)canvas->top_margin * 5 / 4, tail = cell / 2;
    write_format(canvas->out,
                 "<path d=\"M%d 0C%d %d %d %d %d 0V%dq0 %d -%d %dH%dq-%d 0 -%d -%dz\" fill=\"#f5f7fa\" "
                 "stroke=\"#%06x\" stroke-width=\"2\"/>\n",
                 left, left, nose, right, nose, right, bottom, tail, tail, tail, left + tail, tail, tail, tail,
                 RGB_FAINT);
}

void svg_panel(svg_canvas *canvas, const panel *part, unsigned x, unsigned y) {
    bool is_pieces = canvas->drawing->style == STYLE_PIECES;
    write_format(canvas->out, "<g class=\"grid\" transform=\"translate(%u %u)\" text-anchor=\"middle\">\n",
                 x + canvas->side_margin, y + canvas->top_margin);
    if (canvas->drawing->style == STYLE_CABIN)
        draw_hull(canvas, part);
    if (canvas->has_numbers)
        draw_numbers(canvas, part);
    for (uint32_t row = 0; row < part->height; row++) {
        picture_row(canvas->drawing, part, row, canvas->row);
        if (is_pieces)
            fill_pieces(canvas, part, row);
        for (uint32_t column = 0; column < part->width; column++)
            draw_cell(canvas, &canvas->row[column], box_of(canvas, row, column),
                      !is_pieces || canvas->row[column].look != LOOK_FILLED);
        write_byte(canvas->out, '\n');
    }
    if (is_pieces)
        outline_pieces(canvas, part);
    for (uint32_t row = 0; row < part->height && canvas->drawing->reason->cell_count; row++) {
        picture_row(canvas->drawing, part, row, canvas->row);
        for (uint32_t column = 0; column < part->width; column++)
            if (canvas->row[column].marks & MARK_FAULT)
                draw_fault(canvas->out, box_of(canvas, row, column));
    }
    write_text(canvas->out, "</g>\n");
}
