/* What a result looks like, in shapes and labels. Each job describes its own, and render.h turns any description into
 * a terminal view, SVG, a page or PNG. Cells are asked for a row at a time, so no large grid is held. */
#ifndef DRAW_PICTURE_H
#define DRAW_PICTURE_H

#include "base/pool.h"
#include "draw/extent.h"
#include "grid/layout.h"

typedef uint32_t rgb; /* 0xRRGGBB */

typedef enum cell_look {
    LOOK_NOTHING,
    LOOK_FILLED,
    LOOK_EMPTY,   /* a place with nothing in it */
    LOOK_CROSSED, /* a place that cannot be used */
    LOOK_CAPTION, /* its label alone, in `fill` if that is not 0 */
    LOOK_BANNER,  /* in STYLE_SEATS: the first cell of a row, whose label runs across the whole of it */
} cell_look;

enum { MARK_FAULT = 1, MARK_DOT = 2, MARK_RING = 4, MARK_BAR = 8, MARK_CHANGED = 16 };

/* These are only in STYLE_SEATS. A divide is a line down the cell's left side. */
enum { MARK_BADGE = 32, MARK_FOLD = 64, MARK_DIVIDE = 128 };

/* All the small letters that a PNG can show. */
#define SMALL_LETTERS "abcdefhknprtuvyz"

typedef struct picture_cell {
    rgb fill;
    uint8_t look, marks;
    uint8_t piece;      /* in STYLE_PIECES, neighbours that agree in this are one shape */
    bool is_front;      /* a caption that says where the front of the room is */
    bool is_taken;      /* a filled seat that is somebody's, but it is not known whose */
    const char *label;  /* a character or three; any of these may be NULL */
    const char *corner; /* the place's own name */
    const char *detail; /* who or what is there, in full */
    const char *note;   /* what is special about a desk */
} picture_cell;

static inline bool cell_has_body(const picture_cell *cell) {
    return cell->look == LOOK_FILLED || cell->look == LOOK_EMPTY || cell->look == LOOK_CROSSED;
}

typedef enum front_side { FRONT_UNKNOWN, FRONT_TOP, FRONT_BOTTOM, FRONT_LEFT, FRONT_RIGHT } front_side;

typedef struct panel {
    const char *title; /* may be NULL */
    uint32_t height, width;
    void (*fill_row)(const struct panel *self, uint32_t row, picture_cell *cells); /* they start zeroed */
    void *source;
    uint32_t index;   /* which room or tiling it is */
    front_side front; /* of a room of desks */

    /* To find a reason's cells where the panel has more rows and columns than the map. */
    const uint32_t *map_rows; /* of each row; NULL if they are the same */
    const uint32_t *margins;  /* of each row: the columns before the map's first; NULL if there are none */
} panel;

typedef struct legend_entry {
    picture_cell sample;
    const char *text;
} legend_entry;

enum { LIST_MOST_COLUMNS = 12, PICTURE_MOST_LISTS = 4 };

typedef struct picture_list {
    const char *title;
    const char *headers[LIST_MOST_COLUMNS];
    size_t column_count, row_count;
    const char **cells; /* row after row; NULL is empty */
    bool on_terminal, has_title_on_terminal;
} picture_list;

typedef enum picture_style {
    STYLE_PIECES,
    STYLE_PATCHES,
    STYLE_DESKS,
    STYLE_CABIN, /* a seat has one letter at most */
    STYLE_SEATS, /* a cabin or a hall whose seats have their own names, and under those their labels */
} picture_style;

typedef struct picture {
    /* Set by whoever asks for it. */
    pool *memory;
    budget *budget;
    const gw_reason *reason;
    bool is_check;
    bool is_bare;               /* it is to have no text in its cells */
    bool has_only_ascii;        /* its form can show no other characters */
    bool wants_lists;           /* of people or rows, beside the chart */
    bool wants_pages;           /* it is to be printed */
    const char *listed_letters; /* for a list: the letters of each answer, one after another */
    size_t listed_count;

    /* Set by the job. */
    picture_style style;
    grid_layout layout; /* in STYLE_PATCHES */
    const char *title, *subtitle;
    panel *panels;
    size_t panel_count;
    bool is_contact_sheet;
    bool has_nose;     /* a cabin is an aircraft's */
    bool names_places; /* so rows and columns need no numbers, unless a reason speaks of them */
    bool is_pattern;   /* it is to be sewn or laid from, and its cells' details are their colours' names */
    bool marks_faults; /* its rows may come with faults that the reason does not name */
    legend_entry *legend;
    size_t legend_count;
    picture_list lists[PICTURE_MOST_LISTS];
    size_t list_count;
    struct printout_section *sections; /* if there are any, a page has these in place of the panels and lists */
    size_t section_count;

    bool has_own_title; /* the user gave it, so it is shown even in the forms that have no heading otherwise */
} picture;

picture_extent picture_measure(const picture *self);

/* Fills in a panel's row as it is drawn, with the faults marked. A row outside the panel has nothing in it. */
void picture_row(const picture *self, const panel *part, int64_t row, picture_cell *cells);

/* The same, with all that a bare picture leaves out. */
void picture_full_row(const picture *self, const panel *part, int64_t row, picture_cell *cells);

/* Once the job has drawn a picture that is to be bare, makes its legend so too. A printout is never bare. */
void picture_settle_bareness(picture *self);

static inline bool picture_is_cabin(const picture *self) {
    return self->style == STYLE_CABIN || self->style == STYLE_SEATS;
}

/* Desks and a plain cabin's seats stand a little apart. Those of STYLE_SEATS have a face of their own. */
static inline bool picture_parts_cells(const picture *self) {
    return self->style == STYLE_DESKS || self->style == STYLE_CABIN;
}

static inline bool picture_may_have_faults(const picture *self) {
    return self->marks_faults || self->reason->cell_count > 0;
}

/* Is this an empty cell that needs a dash? In a bare pattern, nothing else would tell it from a white one. */
static inline bool picture_dashes(const picture *self, const picture_cell *cell) {
    return cell->look == LOOK_EMPTY && self->is_bare && self->is_pattern;
}

/* Do rows and columns need their numbers? */
bool picture_wants_numbers(const picture *self);

/* Puts the user's title in place of the job's. */
gw_status picture_set_title(picture *self, const char *title, gw_reason *why);

/* Starts the next list, with space for its cells. Its headers are then the caller's to set. */
gw_status picture_add_list(picture *self, const char *title, size_t rows, size_t columns, picture_list **list,
                           gw_reason *why);

/* "Valid", "Wrong answer" and so on; NULL for an ordinary answer. The reason's message goes after it. */
const char *picture_verdict(const picture *self);

#endif
