/* An exact cover of a whole region, as a formula. It has a variable for each option: is that piece laid? */
#ifndef TILE_FIND_CLAUSES_H
#define TILE_FIND_CLAUSES_H

#include "sat/sat.h"
#include "tile/find/cover.h"

/* Gives the formula to a solver that has no variables yet. */
gw_status tile_clauses_add(const cover *all, uint64_t seed, sat *solver, pool *scratch, gw_reason *why);

/* After SAT_SATISFIABLE: stores the pieces that are laid, and returns how many there are. */
size_t tile_clauses_read(const cover *all, sat *solver, board_piece *pieces);

#endif
