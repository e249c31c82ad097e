#include "tile/answer.h"

gw_status tile_answer_open(tile_answer *self, const tile_problem *problem, pool *owner, gw_reason *why) {
    const tile_stock *stock = &problem->stock;
    uint32_t smallest_area = SHAPE_MOST_CELLS;
    *self = (tile_answer){.problem = problem};
    for (uint32_t k = 0; k < stock->kind_count; k++) {
        smallest_area = MIN(smallest_area, stock->kinds[k].area);
        self->largest_area = MAX(self->largest_area, stock->kinds[k].area);
    }
    TRY_NEW(self->letters, tile_map_size(problem), owner, why);
    TRY_NEW(self->seen, tile_map_size(problem), owner, why);
    TRY_NEW(self->found.pieces, (size_t)problem->free_count / smallest_area, owner, why);
    TRY_NEW(self->uses, stock->kind_count, owner, why);
    TRY_NEW(self->patch, (size_t)self->largest_area + GW_REASON_CELLS + 4, owner, why);
    return GW_OK;
}

gw_status tile_answer_set(tile_answer *self, tiling laid, gw_reason *why) {
    TRY(tile_answer_letter(self, laid, why));
    if (tile_answer_check(self, why) == GW_OK) {
        if (self->found.count == laid.count)
            return GW_OK;
        reason_set(why, GW_INVALID, GW_CODE_OVERLAP, "one piece hides another");
    }
    gw_reason fault = *why;
    return FAIL(why, GW_INTERNAL_ERROR, GW_CODE_INTERNAL,
                "a tiling that was found failed its check (%.600s); please report this, with the input", fault.message);
}
