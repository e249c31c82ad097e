/* The holes in pieces. A piece that encloses some places can lie only where other pieces can fill those that are cells,
 * which for a small hole means only round a hole of the region. */
#ifndef TILE_ENCLOSURES_H
#define TILE_ENCLOSURES_H

#include "tile/area_sums.h"
#include "tile/board.h"

/* The places that one form encloses, as offsets, hole after hole. */
typedef struct form_holes {
    int32_t *offsets;
    uint32_t *ends; /* of each hole, in `offsets` */
    uint32_t count;
} form_holes;

typedef struct enclosures {
    const tile_board *board;
    form_holes *holes; /* for each form; NULL if none has any, or if cells may stay uncovered */
    area_sums sums;
} enclosures;

gw_status enclosures_find(enclosures *self, const tile_board *board, pool *owner, gw_reason *why);

/* For a piece that fits: could what it encloses be filled, as far as areas tell? */
bool enclosures_allow(const enclosures *self, board_piece piece);

/* GW_IMPOSSIBLE if the region has too few holes for the pieces that need one. */
gw_status tile_refuse_by_enclosures(const tile_board *board, pool *scratch, gw_reason *why);

#endif
