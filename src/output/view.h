/* A result as the output formats see it. They know nothing of the three jobs: each job stands behind one table of
 * functions, and shows its answer as grids of names, as a table, and as a picture. */
#ifndef OUTPUT_VIEW_H
#define OUTPUT_VIEW_H

#include "base/notes.h"
#include "draw/picture.h"
#include "format/text/json_writer.h"
#include "grid/rows.h"
#include "gridwright/people.h"
#include "gridwright/result.h"
#include "options/advice.h"

/* What was asked for. */
typedef enum view_kind {
    VIEW_GRID,     /* one answer */
    VIEW_LIST,     /* many, which are found as they are written */
    VIEW_COUNT,    /* a number */
    VIEW_DOCUMENT, /* a text that has no other form, such as an export */
} view_kind;

enum { VIEW_TEXT_SIZE = 400, VIEW_MOST_NAMES = 1024 };

typedef struct view_grid {
    uint32_t height, width; /* 0 past the last grid */
    const char *name;
} view_grid;

typedef struct view {
    const struct view_functions *job;
    void *state; /* the job's own; only its functions look inside */

    /* Set by the front door. */
    const gw_reason *reason; /* its status is the result's */
    const notes *summary, *warnings;
    const advice_list *advice;
    budget *budget;
    const char *title; /* for pictures; NULL if the user gave none */
    bool is_bare;      /* pictures are to have no text in their cells */
    bool is_check;
    bool has_output; /* as gw_result_has_output */

    /* Set by the job's `describe`. */
    view_kind kind;
    bool is_best_effort;
    const char *count; /* in decimal */
    uint32_t grid_count;
    bool has_ascii_names; /* of its grids, and in their cells */
    size_t table_rows;    /* a row for each person or passenger */
    size_t table_columns; /* 0 if the answer is its grids alone */
    size_t person_count, passenger_count, clash_count, move_count;
} view;

/* Gets the letters of each answer of a list. Meanwhile the view's functions show that one. */
typedef gw_status view_receiver(void *context, const char *letters, bool *is_enough, gw_reason *why);

/* A job leaves out those that its `describe` never gives cause to call. Indices count from 0 and are in range. A text
 * may be made in `buffer`. */
typedef struct view_functions {
    void (*describe)(const void *state, view *shown);

    /* At most VIEW_MOST_NAMES cells' names, as gw_result_cell gives them. They last until the next call. */
    view_grid (*grid)(const void *state, uint32_t index);
    void (*name_cells)(void *state, uint32_t grid, grid_span span, const char **names);

    const char *(*header)(const void *state, size_t column);
    const char *(*table_cell)(const void *state, size_t row, size_t column, char buffer[VIEW_TEXT_SIZE]);

    gw_status (*write_text)(void *state, budget *limits, writer *out, gw_reason *why);
    gw_status (*write_json)(void *state, budget *limits, json_writer *json, gw_reason *why); /* its own fields */
    gw_status (*draw)(void *state, picture *drawing, gw_reason *why);

    /* Goes through a list; or hands over the one tiling, with no letters. */
    gw_status (*each_tiling)(void *state, budget *limits, view_receiver *receive, void *context, gw_reason *why);

    /* For the typed calls. The pieces may have to be found first, and kept in `owner`. */
    size_t (*piece_count)(void *state, pool *owner);
    const char *(*piece)(const void *state, size_t index, gw_cell *cells, size_t capacity, size_t *area);
    gw_person (*person)(const void *state, size_t index, char buffer[VIEW_TEXT_SIZE]);
    gw_seating (*passenger)(const void *state, size_t index, char seat[VIEW_TEXT_SIZE], char reason[VIEW_TEXT_SIZE]);
    gw_clash (*clash)(const void *state, size_t index);
    gw_move (*move)(const void *state, size_t index, char buffer[VIEW_TEXT_SIZE]);
} view_functions;

/* Is there an answer to write, and not just a verdict or a reason? */
static inline bool view_has_answer(const view *self) {
    return self->has_output && !self->is_check;
}

/* "solved", "valid", "impossible" and so on. */
static inline const char *status_word(gw_status status, bool is_check) {
    switch (status) {
    case GW_OK:
        return is_check ? "valid" : "solved";
    case GW_INVALID:
        return "invalid";
    case GW_IMPOSSIBLE:
        return "impossible";
    case GW_UNDECIDED:
    case GW_CANCELLED:
        return "undecided";
    default:
        return "error";
    }
}

#endif
