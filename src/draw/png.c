/* A picture as PNG, painted and sent a row of cells at a time. */
#include <png.h>
#include <string.h>

#include "base/heap.h"
#include "draw/band.h"
#include "draw/render.h"
#include "format/text/text.h"

enum {
    WANTED_SIZE = 2000,
    MOST_CELL = 40,
    LEAST_OUTLINED = 5,
    LEAST_LABELLED = 12,
    LEGEND_ROW = 32,
    LEGEND_SAMPLE = 26
};
enum { MOST_LEGEND_ENTRIES = 200, LEAST_WIDTH_FOR_LEGEND = 440, QUICK_ABOVE = 1 << 24 };

typedef struct painter {
    const picture *drawing;
    sheet_plan plan;
    size_t cell, margin; /* in pixels */
    size_t legend_across, legend_rows, entry_width;
    size_t height;
    band strip;
    picture_cell *rows[3]; /* the row being painted, between its neighbours */
    png_structp png;
    png_infop info;
} painter;

static void paint_label(const band *strip, const picture_cell *cell, size_t x, size_t size, rgb ink) {
    size_t length = cell->label ? text_length(text_of(cell->label)) : 0;
    size_t scale = length ? MIN((size - 2) / (length * GLYPH_STEP), MAX(size / 16, 1)) : 0;
    if (scale && size >= LEAST_LABELLED)
        band_text(strip, x + (size - (length * GLYPH_STEP - 1) * scale) / 2, (size - GLYPH_HEIGHT * scale) / 2,
                  cell->label, scale, ink);
}

static void paint_cell(const band *strip, picture_style style, const picture_cell *cell, size_t x, size_t size) {
    bool is_filled = cell->look == LOOK_FILLED, has_body = cell->look != LOOK_NOTHING && cell->look != LOOK_CAPTION;
    size_t gap = style != STYLE_PIECES && style != STYLE_SQUARES ? size / 16 : 0, dot = size / 6;
    rgb ink = is_filled ? palette_ink_on(cell->fill) : cell->fill ? cell->fill : RGB_SOFT;
    if (has_body)
        band_fill(strip, x + gap, gap, size - 2 * gap, size - 2 * gap, is_filled ? cell->fill : 0xF5F7FA);
    if (size < LEAST_OUTLINED)
        return;
    if (has_body && (style != STYLE_PIECES || !is_filled))
        band_frame(strip, x + gap, gap, size - 2 * gap, 1, is_filled ? RGB_SOFT : RGB_FAINT);
    for (size_t i = dot; cell->look == LOOK_CROSSED && i < size - dot; i++) {
        band_fill(strip, x + i, i, 1, 1, RGB_SOFT);
        band_fill(strip, x + i, size - 1 - i, 1, 1, RGB_SOFT);
    }
    if (dot && cell->marks & (MARK_DOT | MARK_RING))
        band_frame(strip, x + size - 2 * dot, gap + 2, dot + 1, cell->marks & MARK_DOT ? dot : 1, ink);
    if (cell->marks & MARK_BAR)
        band_fill(strip, x + dot, size - dot - 1, size - 2 * dot, 2, 0x0072B2);
    paint_label(strip, cell, x, size, ink);
}

/* Each side of a border draws its half, the first pixel going to the cell below or to the right. */
static void paint_outline(const painter *self, uint32_t column, uint32_t width, size_t x) {
    const picture_cell *row = self->rows[1];
    size_t size = self->cell, half = size >= 2 * LEAST_LABELLED;
    uint8_t piece = row[column].piece, right = column + 1 < width ? row[column + 1].piece : 0;
    uint8_t below = self->rows[2][column].piece;
    if (!piece)
        return;
    if (self->rows[0][column].piece != piece)
        band_fill(&self->strip, x, 0, size, 1, RGB_INK);
    if (!column || row[column - 1].piece != piece)
        band_fill(&self->strip, x, 0, 1, size, RGB_INK);
    if (below != piece && (half || !below))
        band_fill(&self->strip, x, size - 1, size, 1, RGB_INK);
    if (right != piece && (half || !right))
        band_fill(&self->strip, x + size - 1, 0, 1, size, RGB_INK);
}

static void paint_row(const painter *self, const panel *part, uint32_t row, size_t x) {
    bool has_outlines = self->drawing->style == STYLE_PIECES && self->cell >= LEAST_OUTLINED;
    for (int i = !has_outlines; i < 2 + has_outlines; i++)
        picture_row(self->drawing, part, (int64_t)row + i - 1, self->rows[i]);
    for (uint32_t column = 0; column < part->width; column++, x += self->cell) {
        const picture_cell *cell = &self->rows[1][column];
        paint_cell(&self->strip, self->drawing->style, cell, x, self->cell);
        if (has_outlines)
            paint_outline(self, column, part->width, x);
        if (cell->marks & MARK_FAULT)
            band_frame(&self->strip, x, 0, self->cell, MAX(self->cell / 8, 1), RGB_FAULT);
    }
}

static void start_strip(painter *self, size_t height) {
    self->strip.height = height;
    memset(self->strip.pixels, 0xFF, 3 * self->strip.width * height);
}

static void send_strip(const painter *self) {
    for (size_t row = 0; row < self->strip.height; row++)
        png_write_row(self->png, self->strip.pixels + 3 * row * self->strip.width);
}

static void send_margin(painter *self) {
    start_strip(self, self->margin);
    send_strip(self);
}

static void send_legend(painter *self) {
    const picture *drawing = self->drawing;
    for (size_t first = 0; first < self->legend_rows * self->legend_across; first += self->legend_across) {
        start_strip(self, LEGEND_ROW);
        for (size_t i = first; i < MIN(first + self->legend_across, drawing->legend_count); i++) {
            size_t x = self->margin + (i - first) * self->entry_width;
            paint_cell(&self->strip, STYLE_SQUARES, &drawing->legend[i].sample, x, LEGEND_SAMPLE);
            band_text(&self->strip, x + LEGEND_SAMPLE + 8, 6, drawing->legend[i].text, 2, RGB_INK);
        }
        send_strip(self);
    }
}

static gw_status send_picture(painter *self, const writer *out, gw_reason *why) {
    const picture *drawing = self->drawing;
    size_t sent = 0, slot = self->plan.slot_width * self->cell + self->margin;
    send_margin(self);
    for (size_t first = 0; first < drawing->panel_count; first += self->plan.across) {
        for (uint32_t row = 0; row < self->plan.slot_height; row++) {
            start_strip(self, self->cell);
            for (size_t i = first; i < MIN(first + self->plan.across, drawing->panel_count); i++)
                paint_row(self, &drawing->panels[i], row, self->margin + (i - first) * slot);
            send_strip(self);
            budget_report(drawing->budget, "drawing", (double)(sent += self->cell) / (double)self->height);
            TRY(budget_poll_cancel(drawing->budget, why));
            if (writer_failed(out))
                return GW_IO_ERROR; /* writer_close gives the reason */
        }
        send_margin(self);
    }
    send_legend(self);
    png_write_end(self->png, NULL);
    return GW_OK;
}

static gw_status lay_out(painter *self, gw_reason *why) {
    const picture *drawing = self->drawing;
    sheet_plan plan = self->plan = plan_sheet(drawing);
    size_t down = (drawing->panel_count + plan.across - 1) / plan.across;
    uint64_t across_cells = (uint64_t)plan.across * plan.slot_width, down_cells = (uint64_t)down * plan.slot_height;
    self->cell = (size_t)MIN(MAX(WANTED_SIZE / MAX(across_cells, down_cells / 2), 1), MOST_CELL);
    self->margin = self->cell > 1 || drawing->panel_count > 1 ? 16 : 0;
    self->strip.width = (size_t)across_cells * self->cell + (plan.across + 1) * self->margin;
    if (drawing->legend_count && drawing->legend_count <= MOST_LEGEND_ENTRIES && self->margin) {
        for (size_t i = 0; i < drawing->legend_count; i++)
            self->entry_width = MAX(self->entry_width, text_length(text_of(drawing->legend[i].text)));
        self->entry_width = self->entry_width * 2 * GLYPH_STEP + 2 * LEGEND_SAMPLE;
        self->strip.width = MAX(self->strip.width, LEAST_WIDTH_FOR_LEGEND);
        self->legend_across = MAX((self->strip.width - self->margin) / self->entry_width, 1);
        self->legend_rows = (drawing->legend_count + self->legend_across - 1) / self->legend_across;
    }
    self->height = (size_t)down_cells * self->cell + (down + 1) * self->margin + self->legend_rows * LEGEND_ROW;
    TRY_NEW(self->strip.pixels, 3 * self->strip.width * (self->margin ? MOST_CELL : 1), drawing->memory, why);
    for (size_t i = 0; i < COUNT_OF(self->rows); i++)
        TRY_NEW(self->rows[i], plan.slot_width, drawing->memory, why);
    return GW_OK;
}

static void on_error(png_structp png, png_const_charp message) {
    (void)message;
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message) {
    (void)png, (void)message;
}

static png_voidp allocate(png_structp png, png_alloc_size_t size) {
    (void)png;
    return heap_resize(NULL, size);
}

static void release(png_structp png, png_voidp block) {
    (void)png;
    heap_free(block);
}

static void on_bytes(png_structp png, png_bytep bytes, size_t size) {
    write_bytes(png_get_io_ptr(png), bytes, size);
}

static void on_flush(png_structp png) {
    (void)png;
}

static gw_status encode(painter *self, writer *out, gw_reason *why) {
    if (setjmp(png_jmpbuf(self->png))) /* with the sizes checked, memory is all that libpng can lack */
        return FAIL_NO_MEMORY(why);
    png_set_write_fn(self->png, out, on_bytes, on_flush);
    png_set_user_limits(self->png, INT32_MAX, INT32_MAX);
    png_set_IHDR(self->png, self->info, (uint32_t)self->strip.width, (uint32_t)self->height, 8, PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_filter(self->png, 0, self->cell > 1 ? PNG_FILTER_UP : PNG_FILTER_NONE);
    png_set_compression_level(self->png, (uint64_t)self->strip.width * self->height > QUICK_ABOVE ? 1 : 6);
    png_write_info(self->png, self->info);
    return send_picture(self, out, why);
}

gw_status render_png(const picture *drawing, writer *out, gw_reason *why) {
    painter self = {.drawing = drawing};
    TRY(lay_out(&self, why));
    self.png = png_create_write_struct_2(PNG_LIBPNG_VER_STRING, NULL, on_error, on_warning, NULL, allocate, release);
    self.info = self.png ? png_create_info_struct(self.png) : NULL;
    gw_status status = self.info ? encode(&self, out, why) : FAIL_NO_MEMORY(why);
    png_destroy_write_struct(&self.png, &self.info);
    return status;
}
