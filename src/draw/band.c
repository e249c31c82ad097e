/* Shapes on a band. Its text is in band_text.c. */
#include "draw/band.h"

#include "draw/palette.h"

void band_clear(const band *self) {
    memset(self->bytes, 0xFF, BYTES_A_PIXEL * self->width * self->height);
}

void band_scroll(const band *self, size_t lines) {
    assert(lines <= self->height);
    size_t line_size = BYTES_A_PIXEL * self->width;
    size_t kept_size = (self->height - lines) * line_size;

    memmove(self->bytes, self->bytes + lines * line_size, kept_size);
    memset(self->bytes + kept_size, 0xFF, lines * line_size);
}

void band_fill(const band *self, size_t x, size_t y, size_t width, size_t height, rgb colour) {
    size_t right = MIN(x + width, self->width);
    size_t bottom = MIN(y + height, self->height);

    for (size_t row = y; row < bottom; row++) {
        for (size_t column = x; column < right; column++) {
            uint8_t *pixel = band_pixel(self, column, row);
            pixel[0] = (uint8_t)rgb_red(colour);
            pixel[1] = (uint8_t)rgb_green(colour);
            pixel[2] = (uint8_t)rgb_blue(colour);
        }
    }
}

void band_frame(const band *self, size_t x, size_t y, size_t size, size_t thickness, rgb colour) {
    assert(thickness <= size);
    size_t far_side = size - thickness;

    band_fill(self, x, y, size, thickness, colour);
    band_fill(self, x, y + far_side, size, thickness, colour);
    band_fill(self, x, y, thickness, size, colour);
    band_fill(self, x + far_side, y, thickness, size, colour);
}

/* Fills line `y` from `start` up to `end`, which may come before it. */
static void fill_span(const band *self, size_t start, size_t end, size_t y, rgb colour) {
    if (start < end)
        band_fill(self, start, y, end - start, 1, colour);
}

void band_shape(const band *self, size_t x, cell_shape shape, unsigned depth, rgb colour) {
    assert(2 * depth <= MIN(shape.width, shape.height));
    if (!shape.tip) {
        band_fill(self, x + depth, depth, shape.width - 2 * depth, shape.height - 2 * depth, colour);
        return;
    }

    for (unsigned y = depth; y < shape.height - depth; y++) {
        unsigned inset = MIN(shape_inset(shape, y, depth), shape.width);
        fill_span(self, x + inset, x + shape.width - inset, y, colour);
    }
}

void band_outline(const band *self, size_t x, cell_shape shape, unsigned depth, unsigned thickness, rgb colour) {
    unsigned half_width = (shape.width + 1) / 2;

    for (unsigned y = 0; y < shape.height; y++) {
        unsigned outer = MIN(shape_inset(shape, y, depth), half_width);
        unsigned inner = MIN(shape_inset(shape, y, depth + thickness), half_width);
        fill_span(self, x + outer, x + inner, y, colour);
        fill_span(self, x + shape.width - inner, x + shape.width - outer, y, colour);
    }
}

void band_disc(const band *self, size_t x, size_t y, size_t radius, rgb colour) {
    assert(radius <= x && radius <= y);

    /* Each pixel of one quarter stands for four. Lengths are doubled, to measure to its middle. */
    for (size_t down = 0; down < radius; down++) {
        size_t across = 0;
        while ((2 * across + 1) * (2 * across + 1) + (2 * down + 1) * (2 * down + 1) <= 4 * radius * radius)
            across++;

        fill_span(self, x - across, x + across, y + down, colour);
        fill_span(self, x - across, x + across, y - 1 - down, colour);
    }
}
