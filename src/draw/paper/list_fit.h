/* The sizes of a list on paper, in points. A narrow list is set as several tables side by side. */
#ifndef DRAW_PAPER_LIST_FIT_H
#define DRAW_PAPER_LIST_FIT_H

#include "draw/paper/page.h"

enum { LIST_TABLE_GAP = 14, LIST_CELL_PADDING = 3 };
enum { LIST_LEADING = 2 };     /* a line's height less its font's size */
enum { LIST_ROW_PADDING = 3 }; /* above and below its text together, with the rule under it */
enum { LIST_SIGNED_ROW = 20 }; /* the least height of a row with a box to sign */

typedef struct list_fit {
    unsigned type_size;
    unsigned tables_across;
    unsigned widths[LIST_MOST_COLUMNS];
    unsigned header_height;
    unsigned *heights; /* of each row */
    size_t row_count;
} list_fit;

/* Sets the list in as many tables side by side as fit, up to `most_tables`. `heights` must have space for its rows. */
void list_fit_measure(list_fit *self, const printout_section *section, unsigned type_size, unsigned most_tables);

/* The row after the last of a table that starts at `first`, and is at most this high. It has one row at least. */
size_t list_fit_table_end(const list_fit *self, size_t first, unsigned height);

/* Likewise, for a page of tables. */
size_t list_fit_page_end(const list_fit *self, size_t first, unsigned height);

size_t list_fit_page_count(const list_fit *self, unsigned height);

/* The least height at which a page still has the same rows, so that its tables come out even. */
unsigned list_fit_even_height(const list_fit *self, size_t first, unsigned height);

#endif
