/* Left alone, colours settle in layers along an edge: one takes the outermost cells, and another draws a frame just
 * inside it. So each colour is kept to its share of the outer rings of cells, by raising its field in a ring where it
 * has too many cells, and lowering it where it has too few. */
#ifndef COLOUR_LOOKS_EDGES_H
#define COLOUR_LOOKS_EDGES_H

#include "colour/looks/fields.h"

enum { EDGE_RINGS = 6 };

typedef struct edge_ring {
    uint32_t *cells, *places; /* those that have no pin; each ring goes on where the last ends */
    uint32_t count;
    int32_t *raised; /* for each colour: by how much, so far */
} edge_ring;

typedef struct edge_watch {
    const field_set *fields;
    edge_ring rings[EDGE_RINGS];
    uint32_t *tally; /* scratch, for each colour */
    uint32_t loose_cells;
} edge_watch;

gw_status edges_open(edge_watch *self, const field_set *fields, pool *owner, gw_reason *why);

/* Counts each colour in each ring, and moves its field there by a part of `unit`. */
gw_status edges_review(edge_watch *self, int32_t unit, gw_reason *why);

#endif
