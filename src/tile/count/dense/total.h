/* Adding up a dense table's counts, or their products with another's. Each thread has a total of its own. */
#ifndef TILE_COUNT_DENSE_TOTAL_H
#define TILE_COUNT_DENSE_TOTAL_H

#include "base/parallel.h"
#include "tile/count/big.h"
#include "tile/count/dense/table.h"

/* A count as *digits* of half a limb, the lowest first, so that the product of two fits a word many times over. */
typedef struct count_digits {
    uint32_t *digits;
    size_t length; /* 0 if the count is 0 */
} count_digits;

typedef struct dense_total {
    uint64_t *columns; /* each is worth a digit more than the one before, and may hold more than a digit */
    size_t column_count;
    unsigned uncarried; /* how many products a column may have gained since they were carried */
    count_digits left, right;
    uint64_t apart[WORDS_APART];
} dense_total;

/* For tables of at most so many planes. */
gw_status dense_total_open(dense_total *self, size_t planes, pool *owner, gw_reason *why);

void dense_total_add(dense_total *self, const dense_table *table, size_t index);
void dense_total_add_product(dense_total *self, const dense_table *one, size_t index, const dense_table *other,
                             size_t other_index);

gw_status dense_total_hand_over(dense_total *self, mp_int *total, gw_reason *why);

#endif
