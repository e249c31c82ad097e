/* L-trominoes on a rectangle with at most one hole. Which of these have a tiling is known, and one can be constructed
 * a row at a time, so they need no search and no map. */
#ifndef TILE_FIND_TROMINOES_H
#define TILE_FIND_TROMINOES_H

#include "tile/answer.h"

typedef struct tromino_rectangle {
    uint32_t height, width;
    bool has_hole;
    grid_point hole;
} tromino_rectangle;

/* Is the problem one of these? Its region may be described or drawn. */
bool trominoes_recognise(const tile_problem *problem, const budget *limits, tromino_rectangle *found);

/* GW_IMPOSSIBLE, with the reason, if it is one of these and has no tiling. */
gw_status trominoes_refuse(const tile_problem *problem, const budget *limits, gw_reason *why);

/* Refuses in the same way, or gives a generated answer; or leaves `answer` alone, for a search to find one. */
gw_status trominoes_construct(const tile_problem *problem, uint64_t seed, const budget *limits, pool *owner,
                              tile_answer *answer, gw_reason *why);

#endif
