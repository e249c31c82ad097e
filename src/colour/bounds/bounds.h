/* Proofs that a colouring is impossible, which a person can follow. Each gives GW_IMPOSSIBLE with the reason, or GW_OK
 * if it leaves the question open. The board has its pins and nothing else. */
#ifndef COLOUR_BOUNDS_BOUNDS_H
#define COLOUR_BOUNDS_BOUNDS_H

#include "colour/board.h"

/* Pins that clash, that are too many, or that leave a cell no colour; and more near cells than there are colours. */
gw_status colour_refuse_by_pins_and_crowds(colour_board *board, gw_reason *why);

/* The last of those alone, for a board with no spare. */
gw_status colour_refuse_crowds(colour_board *board, gw_reason *why);

/* Colours that need more cells than can be kept apart. This costs about as much as an attempt to colour. */
gw_status colour_refuse_by_capacity(colour_board *board, pool *scratch, gw_reason *why);

/* A square patch of this side that cannot be coloured, whatever the counts. It is searched for so many conflicts. */
gw_status colour_refuse_by_patch(const colour_board *board, uint32_t side, uint64_t conflicts, pool *scratch,
                                 gw_reason *why);

#endif
