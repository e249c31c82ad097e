/* Which forms fit at a place, told from a board of bits without trying any.
 *
 * The places from there on are taken eight at a time. For each such byte and each of its 256 values, the table has the
 * set of forms that it does not obstruct. The forms that fit are what those sets have in common. */
#ifndef TILE_WALK_FIT_TABLE_H
#define TILE_WALK_FIT_TABLE_H

#include "tile/walk/bits.h"

enum { BYTE_BITS = 8, BYTE_VALUES = 256 };

typedef struct fit_table {
    size_t words;          /* in a set of forms */
    size_t byte_count;     /* a byte that no form touches is left out, unless all lie in the first word */
    uint32_t *byte_starts; /* the offset of each byte's first place */
    uint64_t *sets;        /* by byte, then value, then word */
} fit_table;

/* Bit i of a set stands for the board's form `forms[i]`, or for form i if `forms` is NULL. A set has `words` words. */
gw_status fit_table_build(fit_table *self, const tile_board *board, const uint32_t *forms, size_t count, size_t words,
                          pool *owner, gw_reason *why);

/* Where the set for the index-th byte starts, if `closed` has that byte as its lowest. */
static inline size_t fit_table_index(size_t byte, uint64_t closed, size_t words) {
    return (byte * BYTE_VALUES + closed % BYTE_VALUES) * words;
}

#endif
