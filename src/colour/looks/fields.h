/* How crowded each place is, for each colour and each value of an attribute. Every cell raises a bell round itself in
 * the field of its own colour, as wide as that colour's cells would be apart if they were even. The energy of a
 * colouring is the sum over its cells of what their twins raise there, and a swap is priced by reading four numbers. */
#ifndef COLOUR_LOOKS_FIELDS_H
#define COLOUR_LOOKS_FIELDS_H

#include "colour/board.h"

/* The height of a colour's bell at its middle. */
enum { BELL_TOP = 1 << 16 };

/* Two places of one room. */
typedef struct place_pair {
    const colour_room *room;
    grid_point at[2];
    uint32_t places[2];
} place_pair;

typedef struct field_bell {
    int rows, columns; /* how far it goes each way */
    int32_t *heights;  /* for a row that is not shifted, and then for one that is: a rectangle round its middle */
    int32_t *level;    /* for each place: what it would raise there if every cell had it */
} field_bell;

typedef struct spread_field {
    const field_bell *bell;
    int32_t *heights; /* for each place */
} spread_field;

/* A way to tell colours apart: by themselves, or by an attribute. */
typedef struct field_facet {
    uint16_t *group;         /* of each of the board's colours, and of `blank`; COLOUR_NO_GROUP where it has no value */
    uint32_t *counts;        /* of each group */
    spread_field **field_of; /* each of the board's colours; NULL where there is nothing to spread */
} field_facet;

typedef struct field_set {
    colour_board *board;
    field_facet facets[1 + COLOUR_MOST_ATTRIBUTES]; /* the first is that of the colours */
    uint32_t facet_count;
} field_set;

/* For a full board. */
gw_status fields_open(field_set *self, colour_board *board, pool *owner, gw_reason *why);

/* To be called when a pair that had these colours has swapped them. */
void fields_swap(field_set *self, const place_pair *pair, const colour_id colours[2]);

static inline int32_t *bell_row(const field_bell *bell, uint32_t from_row, int down) {
    size_t width = 2 * (size_t)bell->columns + 1;
    size_t row = from_row % 2 * (2 * (size_t)bell->rows + 1) + (size_t)(bell->rows + down);
    return bell->heights + row * width + bell->columns;
}

/* What it adds to the energy if the cell at one end of the pair goes to the other. */
static inline int32_t field_price(const spread_field *field, const place_pair *pair, int from) {
    if (!field)
        return 0;

    /* The field there has the cell's own bell in it, which leaves with it. */
    const field_bell *bell = field->bell;
    int down = (int)(pair->at[1].row - pair->at[0].row);
    int across = (int)(pair->at[1].column - pair->at[0].column);
    bool is_within = abs(down) <= bell->rows && abs(across) <= bell->columns;
    int32_t own = is_within ? bell_row(bell, pair->at[0].row, down)[across] : 0;
    return field->heights[pair->places[1 - from]] - own - field->heights[pair->places[from]];
}

/* What it adds to the energy if a pair with these colours swaps them. */
static inline int64_t fields_price(const field_set *self, const place_pair *pair, const colour_id colours[2]) {
    int64_t price = 0;
    for (const field_facet *facet = self->facets; facet < self->facets + self->facet_count; facet++) {
        const spread_field *first = facet->field_of[colours[0]];
        const spread_field *second = facet->field_of[colours[1]];
        if (first != second)
            price += (int64_t)field_price(first, pair, 0) + field_price(second, pair, 1);
    }
    return price;
}

#endif
