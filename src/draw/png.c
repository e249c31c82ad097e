/* A picture as PNG. The image is never held whole: it is painted and sent a band at a time, and a band is a margin, a
 * line of a heading, a row of cells or a row of the legend. This is the only file that uses libpng. */
#include <png.h>

#include "base/heap.h"
#include "draw/png_cells.h"
#include "draw/png_layout.h"

enum { BITS_A_CHANNEL = 8 };

/* A larger image is compressed less, since that is where its time goes. */
enum { MOST_PIXELS_WELL_COMPRESSED = 1 << 24, USUAL_COMPRESSION = 6, QUICK_COMPRESSION = 1 };

typedef struct encoder {
    const picture *drawing;
    writer *out;
    image_layout layout;
    cell_painter painter;
    band pixels;
    size_t cell_rows_sent;
    png_structp png;
    png_infop info;
} encoder;

static void start_band(encoder *self, size_t height) {
    assert(height <= self->layout.tallest_band);
    self->pixels.height = height;
    band_clear(&self->pixels);
}

static void send_lines(const encoder *self, size_t count) {
    for (size_t y = 0; y < count; y++)
        png_write_row(self->png, band_pixel(&self->pixels, 0, y));
}

static void send_band(const encoder *self) {
    send_lines(self, self->pixels.height);
}

static void send_margin(encoder *self) {
    start_band(self, self->layout.margin);
    send_band(self);
}

static void send_heading(encoder *self, const image_heading *heading) {
    for (text_span rest = text_of(heading->text); rest.size;) {
        text_span line = take_heading_line(&self->layout, heading, &rest);
        start_band(self, heading->line_height);
        band_text(&self->pixels, self->layout.margin, 0, line, heading->scale, RGB_INK);
        send_band(self);
    }
}

/* Tells the watcher how far the drawing has got, and asks whether to go on. */
static gw_status report_progress(const encoder *self, gw_reason *why) {
    size_t height_sent = self->cell_rows_sent * shape_row_step(self->layout.shape);
    budget_report(self->drawing->budget, "drawing", (double)height_sent / (double)self->layout.height);
    TRY(budget_poll_cancel(self->drawing->budget, why));

    if (writer_failed(self->out))
        return GW_IO_ERROR; /* writer_close gives the reason */
    return GW_OK;
}

/* Where the cells start, in the panel that has `index` others to its left. */
static size_t cells_left(const image_layout *layout, size_t index) {
    return layout->margin + index * layout->panel_step + layout->numbers.width;
}

static void send_column_numbers(encoder *self, const panel *panels, size_t count) {
    const image_layout *layout = &self->layout;
    start_band(self, layout->numbers.height);
    for (size_t i = 0; i < count; i++)
        paint_column_numbers(&layout->numbers, &self->pixels, layout->shape, &panels[i], cells_left(layout, i));
    send_band(self);
}

static void paint_numbered_row(const encoder *self, const panel *part, uint32_t row, size_t x) {
    const image_layout *layout = &self->layout;
    paint_row(&self->painter, &self->pixels, part, row, x);
    if (layout->numbers.scale && row < part->height)
        paint_row_number(&layout->numbers, &self->pixels, layout->shape, row, x);
}

/* Sends the panels that stand side by side, from `first` on. The lower tips of a row of hexagons stay in the band, and
 * are sent when the next row has been painted between them. */
static gw_status send_panel_row(encoder *self, size_t first, gw_reason *why) {
    const image_layout *layout = &self->layout;
    const panel *panels = &self->drawing->panels[first];
    size_t count = MIN(layout->sheet.across, self->drawing->panel_count - first);
    size_t row_step = shape_row_step(layout->shape);

    if (layout->numbers.scale)
        send_column_numbers(self, panels, count);

    start_band(self, layout->shape.height);
    for (uint32_t row = 0; row < layout->sheet.slot_height; row++) {
        for (size_t i = 0; i < count; i++)
            paint_numbered_row(self, &panels[i], row, cells_left(layout, i));
        send_lines(self, row_step);
        band_scroll(&self->pixels, row_step);

        self->cell_rows_sent++;
        TRY(report_progress(self, why));
    }

    send_lines(self, layout->shape.tip);
    return GW_OK;
}

static void send_legend_row(encoder *self, size_t row) {
    const image_layout *layout = &self->layout;
    size_t first = row * layout->legend_across;
    size_t count = MIN(layout->legend_across, self->drawing->legend_count - first);
    cell_shape shape = layout->sample_shape;
    size_t text_top = (shape.height - GLYPH_HEIGHT * LEGEND_TEXT_SCALE) / 2;

    start_band(self, layout->legend_row_height);
    for (size_t i = 0; i < count; i++) {
        size_t x = layout->margin + i * layout->legend_step;
        paint_sample(self->drawing, &self->pixels, &self->drawing->legend[first + i].sample, x, shape);

        text_span text = text_of(layout->legend_texts[first + i]);
        band_text(&self->pixels, x + shape.width + LEGEND_TEXT_GAP, text_top, text, LEGEND_TEXT_SCALE, RGB_INK);
    }
    send_band(self);
}

static gw_status send_image(encoder *self, gw_reason *why) {
    send_margin(self);
    send_heading(self, &self->layout.title);

    for (size_t first = 0; first < self->drawing->panel_count; first += self->layout.sheet.across) {
        if (self->layout.names)
            send_heading(self, &self->layout.names[first]);
        TRY(send_panel_row(self, first, why));
        send_margin(self);
    }

    for (size_t row = 0; row < self->layout.legend_rows; row++)
        send_legend_row(self, row);

    png_write_end(self->png, NULL);
    return GW_OK;
}

static void send_header(const encoder *self) {
    const image_layout *layout = &self->layout;

    /* libpng's own limits are lower than ours, which extent.h states. */
    png_set_user_limits(self->png, INT32_MAX, INT32_MAX);
    png_set_IHDR(self->png, self->info, (uint32_t)layout->width, (uint32_t)layout->height, BITS_A_CHANNEL,
                 PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);

    /* Within a row of cells most lines repeat the one above, and the "up" filter turns those into zeros. */
    int filter = layout->shape.height > 1 ? PNG_FILTER_UP : PNG_FILTER_NONE;
    png_set_filter(self->png, PNG_FILTER_TYPE_BASE, filter);

    bool is_large = (uint64_t)layout->width * layout->height > MOST_PIXELS_WELL_COMPRESSED;
    png_set_compression_level(self->png, is_large ? QUICK_COMPRESSION : USUAL_COMPRESSION);

    png_write_info(self->png, self->info);
}

/* Left to itself, libpng would print its errors and use malloc and stdio. These take their places. */

static void on_error(png_structp png, png_const_charp message) {
    (void)message;
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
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

static gw_status encode(encoder *self, gw_reason *why) {
    self->info = png_create_info_struct(self->png);
    if (!self->info)
        return FAIL_NO_MEMORY(why);

    /* Any error in libpng jumps back to here. With the sizes checked, memory is all that it can lack. */
    if (setjmp(png_jmpbuf(self->png)))
        return FAIL_NO_MEMORY(why);

    png_set_write_fn(self->png, self->out, on_bytes, on_flush);
    send_header(self);
    return send_image(self, why);
}

gw_status render_png(const picture *drawing, writer *out, gw_reason *why) {
    image_layout layout;
    TRY(lay_out_image(drawing, &layout, why));

    encoder self = {
        .drawing = drawing,
        .out = out,
        .layout = layout,
        .painter = {.drawing = drawing, .shape = layout.shape},
        .pixels = {.width = layout.width},
    };

    TRY_NEW(self.pixels.bytes, BYTES_A_PIXEL * layout.width * layout.tallest_band, drawing->memory, why);
    for (size_t i = 0; i < ROWS_HELD; i++)
        TRY_NEW(self.painter.rows[i], layout.sheet.slot_width, drawing->memory, why);

    self.png = png_create_write_struct_2(PNG_LIBPNG_VER_STRING, NULL, on_error, on_warning, NULL, allocate, release);
    if (!self.png)
        return FAIL_NO_MEMORY(why);

    gw_status status = encode(&self, why);
    png_destroy_write_struct(&self.png, &self.info);
    return status;
}
