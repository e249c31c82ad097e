/* A tiling as a user sees it: a letter a cell, in rows that are held or generated. Start one as {0}, which is no
 * answer.
 *
 * A held answer is opened once for a problem that has its map, and can then take any number of tilings in turn without
 * allocating, so a list of tilings needs just one. */
#ifndef TILE_ANSWER_H
#define TILE_ANSWER_H

#include "grid/rows.h"
#include "tile/problem.h"

typedef struct tile_answer {
    const tile_problem *problem;
    grid_rows rows;
    const char *method; /* how it was found, in words that follow "by" */

    /* Only if it is held. */
    char *letters;  /* as the problem's map; TILE_FREE is a cell left uncovered */
    tiling found;   /* the pieces that the checker found in the letters, in reading order */
    uint64_t *uses; /* how many of each kind */

    /* The checker's own. */
    bool *seen; /* for each cell */
    grid_point *patch;
    uint32_t largest_area;
} tile_answer;

static inline bool tile_answer_exists(const tile_answer *self) {
    return self->problem != NULL;
}

static inline bool tile_answer_is_held(const tile_answer *self) {
    return self->letters != NULL;
}

/* An answer whose rows come from `make`, which is asked for whole ones. */
gw_status tile_answer_generate(tile_answer *self, const tile_problem *problem, span_maker *make, void *maker,
                               pool *owner, gw_reason *why);

/* Makes a generated answer a held one, and has the checker find its pieces. On failure it is as it was. */
gw_status tile_answer_hold(tile_answer *self, tile_problem *problem, pool *owner, gw_reason *why);

/* A held answer with nothing in it yet. The rest of these calls are for such a one. */
gw_status tile_answer_open(tile_answer *self, const tile_problem *problem, pool *owner, gw_reason *why);

/* Takes a solver's tiling: letters it, and checks the letters. A wrong one is GW_INTERNAL_ERROR. */
gw_status tile_answer_set(tile_answer *self, tiling laid, gw_reason *why);

/* Fills in `letters`, so that pieces that share a side differ (letters.c). */
gw_status tile_answer_letter(tile_answer *self, tiling laid, gw_reason *why);

/* Judges whatever is in `letters`, and fills in `found`. GW_INVALID names the rule and the cells (check.c). */
gw_status tile_answer_check(tile_answer *self, gw_reason *why);

#endif
