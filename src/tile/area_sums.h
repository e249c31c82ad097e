/* Which areas some choice of the pieces adds up to, whatever their shapes. */
#ifndef TILE_AREA_SUMS_H
#define TILE_AREA_SUMS_H

#include "tile/stock.h"

typedef struct area_sums {
    bool *reachable; /* for each area below `size` */
    size_t size;
    uint64_t divisor; /* of the pieces' areas, which is all that is known from `size` on; 0 if there are no pieces */
} area_sums;

typedef enum summed_pieces {
    SUM_ALL_PIECES,
    SUM_SPARE_PIECES, /* only those beyond each kind's least */
} summed_pieces;

/* `largest` is the largest area that will be asked about. */
gw_status area_sums_find(area_sums *self, const tile_stock *stock, summed_pieces which, uint64_t largest, pool *owner,
                         gw_reason *why);

/* False only if it is certain that no choice of the pieces has this area. */
bool area_sums_allow(const area_sums *self, uint64_t area);

#endif
