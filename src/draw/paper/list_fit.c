#include "draw/paper/list_fit.h"

#include "draw/lists.h"

enum { SIGNATURE_WIDTH = 96 };
enum { MOST_WORD_EMS = 18 };  /* a wider word may be broken */
enum { ROOMY_PERCENT = 110 }; /* of a column's mean width: the cells that are wider may take more lines */

/* With the padding. */
typedef struct column_widths {
    unsigned usual; /* enough for most of its cells */
    unsigned whole; /* enough for all */
} column_widths;

/* The first column is what a reader looks things up by. */
static font font_of(size_t column, unsigned type_size) {
    return (font){.size = type_size, .is_bold = column == 0};
}

static column_widths measure_column(const picture_list *list, size_t column, unsigned type_size) {
    font type = font_of(column, type_size);
    font header_type = {.size = type_size, .is_bold = true};
    text_span header = list_text(list->headers[column]);
    unsigned whole = typeset_width(header, header_type);
    unsigned word = typeset_widest_word(header, header_type);

    uint64_t total = 0;
    size_t filled = 0;
    for (size_t row = 0; row < list->row_count; row++) {
        text_span text = list_text(list_row(list, row)[column]);
        unsigned width = typeset_width(text, type);
        if (width > word) {
            unsigned widest_word = typeset_widest_word(text, type);
            word = MAX(word, widest_word);
        }

        whole = MAX(whole, width);
        total += width;
        filled += text.size > 0;
    }

    unsigned roomy = (unsigned)(total / MAX(filled, 1) * ROOMY_PERCENT / 100);
    unsigned unbroken = MIN(word, MOST_WORD_EMS * type_size);
    unsigned usual = MIN(whole, MAX(roomy, unbroken));
    return (column_widths){usual + 2 * LIST_CELL_PADDING, whole + 2 * LIST_CELL_PADDING};
}

/* The total, if no column grew past `level`, but each had at least its width in `least`. */
static unsigned total_at_level(const unsigned *least, const unsigned *most, size_t count, unsigned level) {
    unsigned total = 0;
    for (size_t column = 0; column < count; column++)
        total += MAX(least[column], MIN(most[column], level));
    return total;
}

/* Widens the columns towards `most`, the narrowest first, while they fit in `width`. */
static void widen(unsigned *widths, const unsigned *most, size_t count, unsigned width) {
    unsigned level = 0;
    unsigned too_high = width + 1;
    while (level + 1 < too_high) {
        unsigned middle = (level + too_high) / 2;
        if (total_at_level(widths, most, count, middle) > width)
            too_high = middle;
        else
            level = middle;
    }

    for (size_t column = 0; column < count; column++)
        widths[column] = MAX(widths[column], MIN(most[column], level));
}

static void choose_widths(list_fit *self, const printout_section *section, unsigned most_tables) {
    size_t count = section->list.column_count;
    unsigned usual[LIST_MOST_COLUMNS];
    unsigned whole[LIST_MOST_COLUMNS];
    unsigned usual_total = 0;
    for (size_t column = 0; column < count; column++) {
        column_widths measured = measure_column(&section->list, column, self->type_size);
        if (section->kind == SECTION_SIGNING && column + 1 == count)
            measured = (column_widths){SIGNATURE_WIDTH, SIGNATURE_WIDTH};

        usual[column] = measured.usual;
        whole[column] = measured.whole;
        usual_total += measured.usual;
        self->widths[column] = 0;
    }

    unsigned fitting = (PAGE_SHORT_SIDE + LIST_TABLE_GAP) / (usual_total + LIST_TABLE_GAP);
    self->tables_across = MAX(MIN(fitting, most_tables), 1);
    unsigned width = (PAGE_SHORT_SIDE + LIST_TABLE_GAP) / self->tables_across - LIST_TABLE_GAP;
    widen(self->widths, usual, count, width);
    widen(self->widths, whole, count, width);

    /* What is left goes to the last column, where it parts nothing that is read together. */
    self->widths[count - 1] += width - total_at_level(self->widths, self->widths, count, 0);
}

static unsigned row_height(const list_fit *self, const char *const *cells, size_t count, bool is_header) {
    unsigned most_lines = 1;
    for (size_t column = 0; column < count; column++) {
        font type = font_of(is_header ? 0 : column, self->type_size);
        unsigned lines = typeset_line_count(cells[column], type, self->widths[column] - 2 * LIST_CELL_PADDING);
        most_lines = MAX(most_lines, lines);
    }
    return most_lines * (self->type_size + LIST_LEADING) + LIST_ROW_PADDING;
}

void list_fit_measure(list_fit *self, const printout_section *section, unsigned type_size, unsigned most_tables) {
    const picture_list *list = &section->list;
    assert(list->column_count > 0 && list->column_count <= LIST_MOST_COLUMNS);
    self->type_size = type_size;
    self->row_count = list->row_count;
    choose_widths(self, section, most_tables);

    unsigned least_height = section->kind == SECTION_SIGNING ? LIST_SIGNED_ROW : 0;
    self->header_height = row_height(self, list->headers, list->column_count, true);
    for (size_t row = 0; row < list->row_count; row++) {
        unsigned height = row_height(self, list_row(list, row), list->column_count, false);
        self->heights[row] = MAX(height, least_height);
    }
}

size_t list_fit_table_end(const list_fit *self, size_t first, unsigned height) {
    assert(first < self->row_count);
    unsigned used = self->header_height + self->heights[first];
    size_t end = first + 1;

    while (end < self->row_count && used + self->heights[end] <= height)
        used += self->heights[end++];
    return end;
}

size_t list_fit_page_end(const list_fit *self, size_t first, unsigned height) {
    for (unsigned table = 0; table < self->tables_across && first < self->row_count; table++)
        first = list_fit_table_end(self, first, height);
    return first;
}

size_t list_fit_page_count(const list_fit *self, unsigned height) {
    size_t count = 0;
    for (size_t first = 0; first < self->row_count; count++)
        first = list_fit_page_end(self, first, height);
    return count;
}

unsigned list_fit_even_height(const list_fit *self, size_t first, unsigned height) {
    size_t end = list_fit_page_end(self, first, height);
    unsigned too_low = 0;
    for (size_t row = first; row < end; row++)
        too_low = MAX(too_low, self->header_height + self->heights[row] - 1);

    while (too_low + 1 < height) {
        unsigned middle = (too_low + height) / 2;
        if (list_fit_page_end(self, first, middle) < end)
            too_low = middle;
        else
            height = middle;
    }
    return too_low + 1;
}
