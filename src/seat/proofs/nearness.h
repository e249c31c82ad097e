/* Which blocks to put some adults in, so that the most children's seats are near one. */
#ifndef SEAT_PROOFS_NEARNESS_H
#define SEAT_PROOFS_NEARNESS_H

#include "seat/load.h"

enum { NEARNESS_MOST_ROWS = 256 };

static inline bool nearness_suits(const cabin *plane) {
    return plane->row_count <= NEARNESS_MOST_ROWS;
}

/* Set the first four fields, which are masks of columns. A set of the row's blocks has a bit for each. */
typedef struct nearness_row {
    uint32_t for_child, for_adult; /* the open seats that each may have */
    uint32_t has_adult, has_child; /* the seats of adults who sit already, and of children who must be near one */

    uint8_t chosen;  /* by nearness_trace: the blocks that get an adult */
    uint8_t covered; /* and those that are near an adult, new or not */
} nearness_row;

typedef struct nearness nearness;

/* For a cabin that suits, with an entry in `rows` for each of its own. `*made` is NULL if a row has too many blocks, or
 * if the table would be too large. */
gw_status nearness_open(nearness **made, cabin_load *load, nearness_row *rows, uint32_t adults, pool *scratch,
                        gw_reason *why);

/* A stretch of rows starts empty. Each call to extend it takes in the next row, and returns the most children that can
 * be seated in it; or -1, if one who sits there already cannot be near an adult. */
void nearness_start(nearness *self, uint32_t first_row);
int nearness_extend(nearness *self);

/* Marks the stretch's rows with a way to seat so many children, which there must be, with as many adults as can be. */
void nearness_trace(const nearness *self, uint32_t children);

#endif
