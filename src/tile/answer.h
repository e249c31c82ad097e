/* A tiling as a user sees it: a letter a cell. An answer is made once for a problem that has its map, and can then
 * take any number of tilings in turn without allocating, so a list of tilings needs one for each thread. */
#ifndef TILE_ANSWER_H
#define TILE_ANSWER_H

#include "tile/problem.h"

typedef struct tile_answer {
    const tile_problem *problem;
    char *letters; /* as the problem's map; TILE_FREE is a cell left uncovered */
    tiling found;  /* the pieces that the checker found in the letters, in reading order */

    uint64_t *uses; /* how many of each kind */
    bool *seen;     /* the checker's: for each cell */
    grid_point *patch;
    uint32_t largest_area;
} tile_answer;

gw_status tile_answer_open(tile_answer *self, const tile_problem *problem, pool *owner, gw_reason *why);

/* Takes a solver's tiling: letters it, and checks the letters. A wrong one is GW_INTERNAL_ERROR. */
gw_status tile_answer_set(tile_answer *self, tiling laid, gw_reason *why);

/* Fills in `letters`, so that pieces that share a side differ (letters.c). */
gw_status tile_answer_letter(tile_answer *self, tiling laid, gw_reason *why);

/* Judges whatever is in `letters`, and fills in `found`. GW_INVALID names the rule and the cells (check.c). */
gw_status tile_answer_check(tile_answer *self, gw_reason *why);

#endif
