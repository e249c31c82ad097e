/* Turning a problem's rules into a board's links. */
#ifndef COLOUR_LINKS_H
#define COLOUR_LINKS_H

#include "colour/board.h"

/* Sets `links` and `link_count`, once the board's rooms are laid out and its colours are counted. */
gw_status board_make_links(colour_board *board, pool *owner, gw_reason *why);

/* `sets` has one set for each colour. Adds to each the colours that are in its group. */
void board_add_alike(const colour_board *board, const uint16_t *group, uint64_t *sets);

#endif
