#include "draw/png_cells.h"

#include "draw/palette.h"
#include "draw/png_seat.h"
#include "format/text/text.h"
#include "grid/neighbours.h"

/* The smallest cells that have each kind of detail, by their width or height in pixels, whichever is less. Smaller ones
 * are only patches of colour. */
enum { LEAST_OUTLINED = 5, LEAST_LABELLED = 12, LEAST_LABELLED_BRICK = 9, LEAST_THICKLY_OUTLINED = 24 };

/* Details grow with the cell: each of these is its size over theirs. */
enum { CELL_OVER_GAP = 16, CELL_OVER_TEXT_SCALE = 16, BRICK_OVER_TEXT_SCALE = 11, MOST_TEXT_SCALE = 2 };
enum { CELL_OVER_MARK = 6, CELL_OVER_FAULT_FRAME = 8, CELL_OVER_DASH = 4 };

enum { DOT_TOP = 2, BAR_THICKNESS = 2 };

/* A fill that is nearer than this to the red of a fault would hide its frame. */
enum { LEAST_FAULT_CONTRAST = 200 };

/* A cell, and where it is painted. */
typedef struct placed_cell {
    const picture *drawing;
    const band *pixels;
    const picture_cell *cell;
    cell_shape shape;
    size_t x;
    unsigned gap; /* all round it */
} placed_cell;

static unsigned size_of(cell_shape shape) {
    return MIN(shape.width, shape.height);
}

bool png_has_labels(cell_shape shape) {
    return size_of(shape) >= (shape.layout == LAYOUT_BRICK ? LEAST_LABELLED_BRICK : LEAST_LABELLED);
}

static rgb ink_of(const picture_cell *cell) {
    if (cell->look == LOOK_FILLED)
        return palette_ink_on(cell->fill);
    return cell->fill ? cell->fill : RGB_SOFT;
}

/* It spans a square in the middle of the cell. */
static void paint_cross(const placed_cell *at) {
    size_t size = MIN(at->shape.width, shape_row_step(at->shape));
    size_t inset = size / CELL_OVER_MARK;
    size_t left = at->x + (at->shape.width - size) / 2;
    size_t top = (at->shape.height - size) / 2;

    for (size_t i = inset; i < size - inset; i++) {
        band_fill(at->pixels, left + i, top + i, 1, 1, RGB_SOFT);
        band_fill(at->pixels, left + i, top + size - 1 - i, 1, 1, RGB_SOFT);
    }
}

static void paint_dash(const placed_cell *at) {
    size_t length = at->shape.width / CELL_OVER_DASH;
    band_fill(at->pixels, at->x + (at->shape.width - length) / 2, at->shape.height / 2, length, 1, RGB_FAINT);
}

/* Only a cabin has these, so the cell is a square. */
static void paint_seat_marks(const placed_cell *at) {
    const picture_cell *cell = at->cell;
    size_t size = at->shape.width;
    size_t inset = size / CELL_OVER_MARK;

    /* A ring is a small frame, and a dot is the same frame so thick that it closes. */
    if (inset && (cell->marks & (MARK_DOT | MARK_RING))) {
        size_t thickness = cell->marks & MARK_DOT ? inset : 1;
        band_frame(at->pixels, at->x + size - 2 * inset, at->gap + DOT_TOP, inset + 1, thickness, ink_of(cell));
    }

    if (cell->marks & MARK_BAR)
        band_fill(at->pixels, at->x + inset, size - inset - 1, size - 2 * inset, BAR_THICKNESS, RGB_BAR);
}

/* It is dark with a white rim, so that it looks the same on every colour. The smallest cells are just dark. */
static void paint_change(const placed_cell *at) {
    if (size_of(at->shape) < LEAST_OUTLINED) {
        band_shape(at->pixels, at->x, at->shape, 0, RGB_INK);
        return;
    }

    shape_spot spot = shape_change_spot(at->shape, png_has_labels(at->shape));
    band_disc(at->pixels, at->x + spot.x, spot.y, spot.radius + 1, RGB_PAPER);
    band_disc(at->pixels, at->x + spot.x, spot.y, MAX(spot.radius * 4 / 5, 1), RGB_INK);
}

/* A white line inside the frame parts it from the cell's colour. A small cell has one only if it must. */
static void paint_fault(const placed_cell *at) {
    const picture_cell *cell = at->cell;
    unsigned size = size_of(at->shape);
    unsigned thickness = MAX(size / CELL_OVER_FAULT_FRAME, 1);
    band_outline(at->pixels, at->x, at->shape, 0, thickness, RGB_FAULT);

    bool is_reddish = cell->look == LOOK_FILLED && palette_distance(cell->fill, RGB_FAULT) < LEAST_FAULT_CONTRAST;
    bool has_space = at->drawing->is_pattern && size >= LEAST_THICKLY_OUTLINED;
    if (is_reddish || has_space)
        band_outline(at->pixels, at->x, at->shape, thickness, MAX(thickness / 2, 1), RGB_PAPER);
}

/* A desk that is taken, but has no label, shows its own name. */
static text_span label_of(const picture_cell *cell) {
    if (cell->label)
        return text_of(cell->label);
    return text_of(cell->look == LOOK_FILLED && cell->corner ? cell->corner : "");
}

/* The label is centred, and left out if it does not fit. */
static void paint_label(const placed_cell *at) {
    cell_shape shape = at->shape;
    text_span label = label_of(at->cell);
    size_t length = text_length(label);
    if (!length || !png_has_labels(shape))
        return;

    size_t inside_border = shape.width - 2;
    size_t fitting_scale = inside_border / (length * GLYPH_STEP);
    size_t cell_over_scale = shape.layout == LAYOUT_BRICK ? BRICK_OVER_TEXT_SCALE : CELL_OVER_TEXT_SCALE;
    size_t wanted_scale = MIN(MAX(size_of(shape) / cell_over_scale, 1), MOST_TEXT_SCALE);
    size_t scale = MIN(fitting_scale, wanted_scale);
    if (!scale)
        return;

    size_t left = at->x + (shape.width - band_text_width(length, scale)) / 2;
    size_t top = (shape.height - GLYPH_HEIGHT * scale) / 2;
    band_text(at->pixels, left, top, label, scale, ink_of(at->cell));
}

static void paint_body(const placed_cell *at) {
    if (!cell_has_body(at->cell))
        return;

    rgb fill = at->cell->look == LOOK_FILLED ? at->cell->fill : RGB_SHADE;
    band_shape(at->pixels, at->x, at->shape, at->gap, fill);
}

/* A piece is outlined as a whole. And joints would be most of a wall of the smallest bricks. */
static bool has_own_border(const placed_cell *at) {
    if (at->drawing->style == STYLE_PIECES)
        return at->cell->look != LOOK_FILLED;
    return at->shape.layout != LAYOUT_BRICK || png_has_labels(at->shape);
}

static rgb border_of(const placed_cell *at) {
    if (at->shape.layout == LAYOUT_BRICK)
        return RGB_JOINT;
    if (at->cell->look != LOOK_FILLED)
        return RGB_FAINT;
    return at->drawing->is_bare ? palette_edge_of(at->cell->fill) : RGB_SOFT;
}

/* A cell's border, its label, and the marks that small cells do without. */
static void paint_details(const placed_cell *at, bool has_border) {
    assert(size_of(at->shape) >= LEAST_OUTLINED);
    if (has_border && cell_has_body(at->cell))
        band_outline(at->pixels, at->x, at->shape, at->gap, 1, border_of(at));

    if (at->cell->look == LOOK_CROSSED)
        paint_cross(at);
    if (picture_dashes(at->drawing, at->cell))
        paint_dash(at);
    paint_seat_marks(at);
    paint_label(at);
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
    size_t size = painter->shape.width;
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

static void paint_cell(const placed_cell *at, const panel *part) {
    unsigned size = size_of(at->shape);
    if (at->cell->look == LOOK_BANNER) {
        paint_banner(at->pixels, at->cell, at->x + size, (size_t)(part->width - 2) * size, size);
        return;
    }
    if (at->drawing->style == STYLE_SEATS && cell_has_body(at->cell)) {
        paint_seat(at->pixels, at->cell, at->x, size, false);
        return;
    }

    paint_body(at);
    if (at->cell->marks & MARK_CHANGED)
        paint_change(at);
    if (size >= LEAST_OUTLINED)
        paint_details(at, has_own_border(at));
}

void paint_row(const cell_painter *painter, const band *pixels, const panel *part, uint32_t row, size_t x) {
    const picture *drawing = painter->drawing;
    cell_shape shape = painter->shape;
    bool has_details = size_of(shape) >= LEAST_OUTLINED;
    bool has_outlines = has_details && drawing->style == STYLE_PIECES;

    /* Only outlines need the rows on either side. */
    if (has_outlines)
        picture_row(drawing, part, (int64_t)row - 1, painter->rows[ROW_ABOVE]);
    picture_row(drawing, part, row, painter->rows[ROW_PAINTED]);
    if (has_outlines)
        picture_row(drawing, part, (int64_t)row + 1, painter->rows[ROW_BELOW]);

    unsigned gap = picture_parts_cells(drawing) ? size_of(shape) / CELL_OVER_GAP : 0;
    placed_cell at = {.drawing = drawing, .pixels = pixels, .shape = shape, .gap = gap};
    for (uint32_t column = 0; column < part->width; column++) {
        at.cell = &painter->rows[ROW_PAINTED][column];
        at.x = x + shape_left(shape, row, column);

        paint_cell(&at, part);
        if (has_outlines)
            paint_outline(painter, pixels, part, column, at.x);
        if (at.cell->marks & MARK_FAULT)
            paint_fault(&at);
    }
}

void paint_sample(const picture *drawing, const band *pixels, const picture_cell *sample, size_t x, cell_shape shape) {
    if (drawing->style == STYLE_SEATS) {
        paint_seat(pixels, sample, x, shape.width, true);
        return;
    }

    placed_cell at = {.drawing = drawing, .pixels = pixels, .cell = sample, .shape = shape, .x = x};
    paint_body(&at);
    paint_details(&at, true);
    if (sample->marks & MARK_CHANGED)
        paint_change(&at);
}
