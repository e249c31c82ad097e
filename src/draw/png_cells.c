#include "draw/png_cells.h"

#include "draw/palette.h"
#include "format/text/text.h"
#include "grid/neighbours.h"

/* The smallest cells, in pixels, that have each kind of detail. Smaller ones are only patches of colour. */
enum { LEAST_OUTLINED = 5, LEAST_LABELLED = 12, LEAST_THICKLY_OUTLINED = 24 };

/* Details grow with the cell: each of these is its size over theirs. */
enum { CELL_OVER_GAP = 16, CELL_OVER_TEXT_SCALE = 16, CELL_OVER_MARK = 6, CELL_OVER_FAULT_FRAME = 8 };

enum { DOT_TOP = 2, BAR_THICKNESS = 2 };

/* Desks and seats stand a little apart. */
static size_t gap_round_cell(picture_style style, size_t size) {
    bool is_seat = style == STYLE_DESKS || style == STYLE_CABIN;
    return is_seat ? size / CELL_OVER_GAP : 0;
}

static bool has_body(const picture_cell *cell) {
    return cell->look != LOOK_NOTHING && cell->look != LOOK_CAPTION;
}

static rgb ink_of(const picture_cell *cell) {
    if (cell->look == LOOK_FILLED)
        return palette_ink_on(cell->fill);
    return cell->fill ? cell->fill : RGB_SOFT;
}

static void paint_marks(const band *pixels, const picture_cell *cell, size_t x, size_t size, size_t gap) {
    size_t inset = size / CELL_OVER_MARK;

    if (cell->look == LOOK_CROSSED) {
        for (size_t i = inset; i < size - inset; i++) {
            band_fill(pixels, x + i, i, 1, 1, RGB_SOFT);
            band_fill(pixels, x + i, size - 1 - i, 1, 1, RGB_SOFT);
        }
    }

    /* A ring is a small frame, and a dot is the same frame so thick that it closes. */
    if (inset && (cell->marks & (MARK_DOT | MARK_RING))) {
        size_t thickness = cell->marks & MARK_DOT ? inset : 1;
        band_frame(pixels, x + size - 2 * inset, gap + DOT_TOP, inset + 1, thickness, ink_of(cell));
    }

    if (cell->marks & MARK_BAR)
        band_fill(pixels, x + inset, size - inset - 1, size - 2 * inset, BAR_THICKNESS, RGB_BAR);
}

/* A desk that is taken, but has no label, shows its own name. */
static text_span label_of(const picture_cell *cell) {
    if (cell->label)
        return text_of(cell->label);
    return text_of(cell->look == LOOK_FILLED && cell->corner ? cell->corner : "");
}

/* The label is centred, and left out if it does not fit. */
static void paint_label(const band *pixels, const picture_cell *cell, size_t x, size_t size) {
    text_span label = label_of(cell);
    size_t length = text_length(label);
    if (!length)
        return;

    size_t inside_border = size - 2;
    size_t fitting_scale = inside_border / (length * GLYPH_STEP);
    size_t wanted_scale = MAX(size / CELL_OVER_TEXT_SCALE, 1);
    size_t scale = MIN(fitting_scale, wanted_scale);
    if (!scale)
        return;

    size_t width = ((length - 1) * GLYPH_STEP + GLYPH_WIDTH) * scale;
    size_t height = GLYPH_HEIGHT * scale;
    band_text(pixels, x + (size - width) / 2, (size - height) / 2, label, scale, ink_of(cell));
}

static void paint_body(const band *pixels, const picture_cell *cell, size_t x, size_t size, size_t gap) {
    if (!has_body(cell))
        return;

    rgb fill = cell->look == LOOK_FILLED ? cell->fill : RGB_SHADE;
    band_fill(pixels, x + gap, gap, size - 2 * gap, size - 2 * gap, fill);
}

/* A cell's border, marks and label. The cells of a piece have no borders, since the piece is outlined as a whole. */
static void paint_details(const band *pixels, picture_style style, const picture_cell *cell, size_t x, size_t size) {
    assert(size >= LEAST_OUTLINED);
    size_t gap = gap_round_cell(style, size);
    bool is_filled = cell->look == LOOK_FILLED;
    bool is_of_piece = is_filled && style == STYLE_PIECES;

    if (has_body(cell) && !is_of_piece)
        band_frame(pixels, x + gap, gap, size - 2 * gap, 1, is_filled ? RGB_SOFT : RGB_FAINT);

    paint_marks(pixels, cell, x, size, gap);

    if (size >= LEAST_LABELLED)
        paint_label(pixels, cell, x, size);
}

/* The piece next to a cell of the row being painted, or 0 if there is none. */
static uint8_t piece_beyond(const cell_painter *painter, const panel *part, uint32_t column, grid_side side) {
    grid_step step = square_steps[side];
    int64_t next_column = (int64_t)column + step.across;
    if (next_column < 0 || next_column >= part->width)
        return 0;
    return painter->rows[ROW_PAINTED + step.down][next_column].piece;
}

/* Does a cell of `piece` draw its bottom or right side? The piece beyond draws that line as its own top or left, so a
 * second is needed only to make the outline thick. */
static bool draws_far_side(uint8_t piece, uint8_t beyond, size_t size) {
    if (!beyond)
        return true;
    return beyond != piece && size >= LEAST_THICKLY_OUTLINED;
}

static void paint_outline(const cell_painter *painter, const band *pixels, const panel *part, uint32_t column,
                          size_t x) {
    size_t size = painter->cell_size;
    uint8_t piece = painter->rows[ROW_PAINTED][column].piece;
    if (!piece)
        return;

    if (piece_beyond(painter, part, column, SIDE_UP) != piece)
        band_fill(pixels, x, 0, size, 1, RGB_INK);
    if (piece_beyond(painter, part, column, SIDE_LEFT) != piece)
        band_fill(pixels, x, 0, 1, size, RGB_INK);

    if (draws_far_side(piece, piece_beyond(painter, part, column, SIDE_DOWN), size))
        band_fill(pixels, x, size - 1, size, 1, RGB_INK);
    if (draws_far_side(piece, piece_beyond(painter, part, column, SIDE_RIGHT), size))
        band_fill(pixels, x + size - 1, 0, 1, size, RGB_INK);
}

void paint_row(const cell_painter *painter, const band *pixels, const panel *part, uint32_t row, size_t x) {
    const picture *drawing = painter->drawing;
    size_t size = painter->cell_size;
    size_t gap = gap_round_cell(drawing->style, size);
    size_t fault_thickness = MAX(size / CELL_OVER_FAULT_FRAME, 1);
    bool has_details = size >= LEAST_OUTLINED;
    bool has_outlines = has_details && drawing->style == STYLE_PIECES;

    /* Only outlines need the rows on either side. */
    if (has_outlines)
        picture_row(drawing, part, (int64_t)row - 1, painter->rows[ROW_ABOVE]);
    picture_row(drawing, part, row, painter->rows[ROW_PAINTED]);
    if (has_outlines)
        picture_row(drawing, part, (int64_t)row + 1, painter->rows[ROW_BELOW]);

    for (uint32_t column = 0; column < part->width; column++) {
        const picture_cell *cell = &painter->rows[ROW_PAINTED][column];
        size_t left = x + column * size;

        paint_body(pixels, cell, left, size, gap);
        if (has_details)
            paint_details(pixels, drawing->style, cell, left, size);
        if (has_outlines)
            paint_outline(painter, pixels, part, column, left);
        if (cell->marks & MARK_FAULT)
            band_frame(pixels, left, 0, size, fault_thickness, RGB_FAULT);
    }
}

void paint_sample(const band *pixels, const picture_cell *sample, size_t x, size_t size) {
    paint_body(pixels, sample, x, size, 0);
    paint_details(pixels, STYLE_SQUARES, sample, x, size);
}
