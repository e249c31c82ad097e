/* How crowded each place is, for each colour and each value of an attribute. Every cell raises a bell round itself in
 * the field of its own colour, as wide as that colour's cells would be apart if they were even. The energy of a
 * colouring is the sum over its cells of what their twins raise there, and a swap is priced by reading four numbers. */
#ifndef COLOUR_LOOKS_FIELDS_H
#define COLOUR_LOOKS_FIELDS_H

#include "colour/board.h"

/* The height of a colour's bell at its middle. */
enum { BELL_TOP = 1 << 16 };

/* One end of a swap. */
typedef struct swap_end {
    const colour_room *room;
    grid_point at;
    uint32_t place, cell;
    colour_id colour; /* that it has before */
} swap_end;

typedef struct field_bell {
    int rows, columns; /* how far it goes each way */
    int32_t *heights;  /* for a row that is not shifted, and then for one that is: a rectangle round its middle */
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

/* To be called when the two have swapped their colours. */
void fields_swap(field_set *self, const swap_end ends[2]);

static inline int32_t *bell_row(const field_bell *bell, uint32_t from_row, int down) {
    size_t width = 2 * (size_t)bell->columns + 1;
    size_t row = from_row % 2 * (2 * (size_t)bell->rows + 1) + (size_t)(bell->rows + down);
    return bell->heights + row * width + bell->columns;
}

/* What it adds to the energy if a cell of this field goes from one end to the other. */
static inline int32_t field_price(const spread_field *field, const swap_end *from, const swap_end *to) {
    if (!field)
        return 0;

    /* The field there has the cell's own bell in it, which leaves with it. */
    const field_bell *bell = field->bell;
    int down = (int)(to->at.row - from->at.row);
    int across = (int)(to->at.column - from->at.column);
    bool is_within = from->room == to->room && abs(down) <= bell->rows && abs(across) <= bell->columns;
    int32_t own = is_within ? bell_row(bell, from->at.row, down)[across] : 0;
    return field->heights[to->place] - own - field->heights[from->place];
}

/* What it adds to the energy if the two swap their colours. */
static inline int64_t fields_price(const field_set *self, const swap_end ends[2]) {
    int64_t price = 0;
    for (const field_facet *facet = self->facets; facet < self->facets + self->facet_count; facet++) {
        const spread_field *first = facet->field_of[ends[0].colour];
        const spread_field *second = facet->field_of[ends[1].colour];
        if (first != second)
            price += (int64_t)field_price(first, &ends[0], &ends[1]) + field_price(second, &ends[1], &ends[0]);
    }
    return price;
}

#endif
