/* The pieces that are still to lay.
 *
 * A *kind* is a piece with its quantity, and its *forms* are the different ways that it may lie. No two kinds share a
 * form: names for one shape are pooled into one kind, so a set of cells is a piece in at most one way. */
#ifndef TILE_STOCK_H
#define TILE_STOCK_H

#include "tile/shape.h"

#define STOCK_ANY UINT64_MAX                    /* a `most` that is no limit */
#define STOCK_MOST_QUANTITY ((uint64_t)1 << 40) /* the cells of the largest rectangle */
#define STOCK_NO_FORM UINT32_MAX

enum { STOCK_MOST_KINDS = 10000, STOCK_MOST_CELLS = 1 << 20 /* in one of each kind */ };

typedef struct tile_kind {
    const char *name;
    char letter; /* its own, such as F for F5; or 0 */
    uint32_t area;
    uint64_t least, most;            /* most is at least 1 */
    uint32_t first_form, form_count; /* the first is the piece as it was drawn */
} tile_kind;

typedef struct tile_form {
    shape shape;
    uint32_t kind;
} tile_form;

/* Start one as {.flips = ..., .rotates = ...}. */
typedef struct tile_stock {
    bool flips, rotates; /* with flips alone, a piece may be mirrored from left to right */
    tile_kind *kinds;
    tile_form *forms;
    uint32_t kind_count, form_count;

    size_t kind_capacity, form_capacity;
    size_t cell_count; /* in one piece of each kind */
    uint32_t *slots;   /* a hash table of forms: an index plus 1, or 0 */
    size_t slot_count; /* a power of 2, or 0 while the stock is empty */
} tile_stock;

/* Adds least..most of a connected piece, to the kind that has its shape if there is one. The name is not copied. */
gw_status stock_add(tile_stock *self, const char *name, const shape *drawn, uint64_t least, uint64_t most, pool *owner,
                    gw_reason *why);

/* A stock whose quantities may be changed. It shares the original's forms, so nothing may be added to it. */
gw_status stock_copy(tile_stock *copy, const tile_stock *original, pool *owner, gw_reason *why);

/* Lowers every least quantity to 0. */
void stock_owe_nothing(tile_stock *self);

/* May pieces be moved in this way? */
bool stock_allows(const tile_stock *self, shape_motion motion);

/* The index of the form with just these cells, or STOCK_NO_FORM. */
uint32_t stock_find_form(const tile_stock *self, const shape *wanted);

/* Each form that may have this shape_hash, then STOCK_NO_FORM. Start with `*probe` as the hash. */
static inline uint32_t stock_next_form(const tile_stock *self, uint64_t *probe) {
    if (!self->slot_count)
        return STOCK_NO_FORM;

    size_t slot = *probe & (self->slot_count - 1);
    (*probe)++;
    return self->slots[slot] - 1; /* An empty slot wraps round to STOCK_NO_FORM. */
}

/* Of one piece of each kind, rounded down. There is at least one. */
static inline size_t stock_mean_area(const tile_stock *self) {
    return self->cell_count / self->kind_count;
}

/* The cells that the pieces must cover, and can cover. Both stop at STOCK_ANY. */
uint64_t stock_least_area(const tile_stock *self);
uint64_t stock_most_area(const tile_stock *self);

#endif
