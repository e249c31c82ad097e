/* Measuring a picture's lists, for the renderers that show them. */
#ifndef DRAW_LISTS_H
#define DRAW_LISTS_H

#include "draw/picture.h"
#include "format/text/text.h"

/* The cells of one row, of which any may be NULL. */
static inline const char *const *list_row(const picture_list *list, size_t row) {
    assert(row < list->row_count);
    return list->cells + row * list->column_count;
}

static inline text_span list_text(const char *cell) {
    return text_of(cell ? cell : "");
}

/* The width in characters of the widest among a column's header and its first `rows` cells. */
static inline size_t list_column_width(const picture_list *list, size_t column, size_t rows) {
    size_t widest = text_width(list_text(list->headers[column]));
    for (size_t row = 0; row < rows; row++) {
        size_t width = text_width(list_text(list_row(list, row)[column]));
        widest = MAX(widest, width);
    }
    return widest;
}

#endif
