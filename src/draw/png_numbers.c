#include "draw/png_numbers.h"

#include "draw/palette.h"

enum { LEAST_ROW_STEP_FOR_LARGE = 22, LARGE_SCALE = 2 };
enum { GAP_DOTS = 3 }; /* from a number to its cell, and at least to the next number */
enum { SPARSE_COLUMN_STEP = 5, NUMBER_SIZE = sizeof "4294967295" };

static text_span number_text(uint32_t number, char buffer[NUMBER_SIZE]) {
    snprintf(buffer, NUMBER_SIZE, "%" PRIu32, number);
    return text_of(buffer);
}

/* With its gap. */
static size_t number_width(uint32_t number, size_t scale) {
    char buffer[NUMBER_SIZE];
    return band_text_width(number_text(number, buffer).size, scale) + GAP_DOTS * scale;
}

grid_numbers plan_numbers(cell_shape shape, uint32_t rows, uint32_t columns) {
    bool has_space =
        shape_row_step(shape) >= LEAST_ROW_STEP_FOR_LARGE && number_width(columns, LARGE_SCALE) < shape.width;
    size_t scale = has_space ? LARGE_SCALE : 1;

    return (grid_numbers){
        .scale = scale,
        .width = number_width(rows, scale),
        .height = (GLYPH_HEIGHT + GAP_DOTS) * scale,
        .column_step = number_width(columns, scale) < shape.width ? 1 : SPARSE_COLUMN_STEP,
    };
}

void paint_column_numbers(const grid_numbers *self, const band *pixels, cell_shape shape, const panel *part, size_t x) {
    assert(self->scale > 0);

    for (uint32_t number = self->column_step; number <= part->width; number += self->column_step) {
        char buffer[NUMBER_SIZE];
        text_span text = number_text(number, buffer);
        size_t middle = x + shape_column_middle(shape, part->height, number - 1);
        band_text(pixels, middle - band_text_width(text.size, self->scale) / 2, 0, text, self->scale, RGB_SOFT);
    }
}

/* It moves in with its row, which shows at a glance that the row is shifted. */
void paint_row_number(const grid_numbers *self, const band *pixels, cell_shape shape, uint32_t row, size_t x) {
    assert(self->scale > 0);

    char buffer[NUMBER_SIZE];
    size_t left = x + shape_left(shape, row, 0) - number_width(row + 1, self->scale);
    size_t top = (shape.height - GLYPH_HEIGHT * self->scale) / 2;
    band_text(pixels, left, top, number_text(row + 1, buffer), self->scale, RGB_SOFT);
}
