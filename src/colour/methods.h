/* The ways of searching for a colouring. Each works on the board for one turn, and sets `found` if it then has no
 * clash; or gives GW_IMPOSSIBLE with a proof. */
#ifndef COLOUR_METHODS_H
#define COLOUR_METHODS_H

#include "colour/board.h"
#include "colour/clauses/formula.h"

/* A brief search ends after so many rounds. */
enum { BRIEF_ROUNDS = 4 };

typedef struct colour_search {
    colour_board board;
    colour_formula formula;
    bool has_no_formula;

    pool lasting;
    pool scratch; /* freed after each turn */
    uint32_t round;
    uint32_t scale; /* how much work a turn may do, from 1 */
    bool found;
} colour_search;

/* Close it even on failure. */
gw_status search_open(colour_search *self, const colour_problem *problem, budget *limits, gw_reason *why);
void search_close(colour_search *self);

gw_status colour_by_revising(colour_search *self, gw_reason *why);
gw_status colour_by_filling(colour_search *self, gw_reason *why);
gw_status colour_by_swapping(colour_search *self, gw_reason *why);
gw_status colour_by_alternation(colour_search *self, gw_reason *why);
gw_status colour_by_capacity(colour_search *self, gw_reason *why);
gw_status colour_by_packing(colour_search *self, gw_reason *why);
gw_status colour_by_full_blocks(colour_search *self, gw_reason *why);
gw_status colour_by_triangles(colour_search *self, gw_reason *why);
gw_status colour_by_lattice(colour_search *self, gw_reason *why);
gw_status colour_by_patch(colour_search *self, gw_reason *why);
gw_status colour_by_clauses(colour_search *self, gw_reason *why);

/* In place of a number of clashes. Both are worse than any. */
#define CLASHES_NOT_COUNTED (UINT64_MAX - 1)
#define COUNTS_NOT_REACHED UINT64_MAX

/* One try at the right counts with few clashes. It sets `*clashes` even on failure. */
gw_status colour_try_for_few_clashes(colour_search *self, bool packs_first, uint64_t steps, uint64_t *clashes,
                                     gw_reason *why);

#endif
