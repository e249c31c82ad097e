/* The whole problem as clauses, for the complete search. */
#ifndef COLOUR_FORMULA_H
#define COLOUR_FORMULA_H

#include "colour/board.h"
#include "sat/sat.h"

typedef struct colour_formula {
    sat *solver;
    int *literals; /* for each cell and colour: "it has that colour"; 0 where it cannot */
} colour_formula;

/* Would it be of a size worth building? */
bool formula_fits(const colour_board *board);

/* The board has its pins and nothing else. Free `solver` even on failure. */
gw_status formula_build(colour_formula *formula, colour_board *board, pool *owner, gw_reason *why);

/* Copies the solver's answer to the board, after SAT_SATISFIABLE. */
void formula_paint(const colour_formula *self, colour_board *board);

#endif
