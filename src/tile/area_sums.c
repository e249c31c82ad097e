/* The kinds are taken in turn. An area becomes reachable if it is one piece more than a reachable area that has not
 * used the kind up. With one tromino and two tetrominoes, {0} grows to {0, 3}, and then to {0, 3, 4, 7, 8, 11}. */
#include "tile/area_sums.h"

#include <string.h>

#include "tile/divisor.h"

enum { LARGEST_EXACT_SUM = 4096 };

/* `copies` is for this function's use: for each area, how many of this kind it took to reach it. */
static void add_kind(area_sums *self, uint32_t piece_area, uint64_t quantity, uint32_t *copies) {
    bool *reachable = self->reachable;
    memset(copies, 0, self->size * sizeof *copies);

    for (size_t area = piece_area; area < self->size; area++) {
        size_t rest = area - piece_area;
        if (!reachable[area] && reachable[rest] && copies[rest] < quantity) {
            reachable[area] = true;
            copies[area] = copies[rest] + 1;
        }
    }

    self->divisor = greatest_divisor(self->divisor, piece_area);
}

gw_status area_sums_find(area_sums *self, const tile_stock *stock, summed_pieces which, uint64_t largest, pool *owner,
                         gw_reason *why) {
    *self = (area_sums){.size = (size_t)MIN(largest, LARGEST_EXACT_SUM) + 1};
    uint32_t *copies;
    TRY_NEW(self->reachable, self->size, owner, why);
    TRY_NEW(copies, self->size, owner, why);

    self->reachable[0] = true;
    for (uint32_t k = 0; k < stock->kind_count; k++) {
        const tile_kind *kind = &stock->kinds[k];
        uint64_t quantity = which == SUM_SPARE_PIECES ? kind->most - kind->least : kind->most;
        if (quantity > 0)
            add_kind(self, kind->area, quantity, copies);
    }
    return GW_OK;
}

bool area_sums_allow(const area_sums *self, uint64_t area) {
    if (area < self->size)
        return self->reachable[area];
    return self->divisor != 0 && area % self->divisor == 0;
}
