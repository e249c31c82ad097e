/* The sizes of a room's rows and columns, when it is drawn as desks. Lengths are in pixels.
 *
 * All text on a chart has one size. A long name takes more lines, and makes its row taller:
 *
 *     +-----------+
 *     | B1      A |    the desk's own name, and its label
 *     |   Quinn   |    who sits there
 *     |   Voss    |
 *     |   left    |    its note
 *     +-----------+
 */
#ifndef DRAW_DESK_PLAN_H
#define DRAW_DESK_PLAN_H

#include "draw/picture.h"
#include "draw/typeset.h"

enum { DESK_FONT_SIZE = 13, DESK_LINE = 15 };
enum { DESK_GAP = 2, DESK_INSET = 5 }; /* from a cell's edge to the desk's, and to its text */
enum { DESK_LEAST_WIDTH = 64 };
enum { DESK_MOST_LINES = 16 };   /* of one text; with more, a row might not fit on a page */
enum { DESK_FRONT_HEIGHT = 26 }; /* of the strip that marks the front */

static const font desk_font = {.size = DESK_FONT_SIZE};
static const font desk_bold_font = {.size = DESK_FONT_SIZE, .is_bold = true};

/* Some rows and columns. `bottom` and `right` are just past them. */
typedef struct desk_window {
    uint32_t top, bottom, left, right;
} desk_window;

typedef struct desk_plan {
    const panel *part;
    picture_cell *cells; /* row after row */
    bool has_numbers;    /* beside the rows and above the columns */
    unsigned margin;     /* to the left of the cells and above them, for those numbers */
    bool *is_aisle;      /* of each column: it needs no desk's width */
    bool *has_desks;     /* of each row */
    unsigned *unbroken;  /* of each column: the least width at which no word on a desk is broken */
    unsigned *widths;    /* of each column */
    unsigned *needs;     /* of each row: the height of its text */
    unsigned *heights;   /* of each row */
} desk_plan;

/* Reads the panel's cells. Then set the width, fit the rows and level them, in that order and as often as wanted. */
gw_status desk_plan_open(desk_plan *self, const picture *drawing, const panel *part, gw_reason *why);

/* A column that has a longer word than fits is made wider than the others, but only up to `most_for_words`. */
void desk_plan_set_width(desk_plan *self, unsigned desk_width, unsigned most_for_words);

/* Makes space for the text in these columns, which are drawn together. */
void desk_plan_fit_rows(desk_plan *self, uint32_t left, uint32_t right);

/* Rows of desks get at least this height. */
void desk_plan_level_rows(desk_plan *self, unsigned least_height);

static inline const picture_cell *desk_plan_cell(const desk_plan *self, uint32_t row, uint32_t column) {
    assert(row < self->part->height && column < self->part->width);
    return &self->cells[(size_t)row * self->part->width + column];
}

static inline desk_window desk_plan_whole(const desk_plan *self) {
    return (desk_window){.bottom = self->part->height, .right = self->part->width};
}

static inline bool cell_is_desk(const picture_cell *cell) {
    return cell->look != LOOK_NOTHING && cell->look != LOOK_CAPTION;
}

/* The size of a window's drawing, with its numbers and its strip. */
unsigned desk_window_width(const desk_plan *plan, desk_window window);
unsigned desk_window_height(const desk_plan *plan, desk_window window);

/* Does a strip mark the front? It does not where a caption in the window does. */
bool desk_window_has_strip(const desk_plan *plan, desk_window window);

/* How far a caption may spread over the empty cells on each side of its own. */
typedef struct caption_spread {
    unsigned before, after;
} caption_spread;

caption_spread desk_caption_spread(const desk_plan *plan, desk_window window, uint32_t row, uint32_t column);

/* The width that a desk's own name has, beside its label. */
unsigned desk_corner_width(const picture_cell *cell, unsigned desk_width);

/* How many lines a text is drawn in. */
unsigned desk_line_count(const char *text, font type, unsigned width);

#endif
