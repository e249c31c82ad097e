/* The checker's words for each rule that an answer can break. Each of these gives GW_INVALID, and lists the cells. */
#ifndef TILE_CHECK_REASONS_H
#define TILE_CHECK_REASONS_H

#include "tile/answer.h"

/* The cell's letter goes against the map. */
gw_status tile_explain_cell(const tile_answer *self, size_t cell, gw_reason *why);

/* The first `area` cells of `patch` are not a piece. This scrambles them. */
gw_status tile_explain_patch(tile_answer *self, uint32_t area, gw_reason *why);

/* The pieces that were found have too many or too few of kind k. */
gw_status tile_explain_quantity(const tile_answer *self, uint32_t k, gw_reason *why);

/* The checker stops gathering a patch at this area: too large for a piece, with enough cells to fill a reason. */
static inline uint32_t tile_patch_cutoff(const tile_answer *self) {
    return self->largest_area + GW_REASON_CELLS;
}

#endif
