/* Cells that are settled before the rest of a board is filled. */
#ifndef COLOUR_FILLING_STARTS_H
#define COLOUR_FILLING_STARTS_H

#include "colour/board.h"

/* Leaves `count` open cells empty, evenly spread, and gives them this role. They are taken from the cells that are
 * painted `among`, which is a colour or `blank`. */
gw_status colour_spread_spares(colour_board *board, uint32_t count, colour_id among, board_role role, pool *scratch,
                               gw_reason *why);

/* Lays the colours that are near their limit on a lattice, as a random fill never would. `*packed` says if any was.
 * Unless it `holds_cells`, those stay as loose as they were. */
gw_status colour_pack(colour_board *board, bool holds_cells, bool *packed, pool *scratch, gw_reason *why);

#endif
