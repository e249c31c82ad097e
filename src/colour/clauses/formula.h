/* The whole grid as clauses, for the complete search. */
#ifndef COLOUR_CLAUSES_FORMULA_H
#define COLOUR_CLAUSES_FORMULA_H

#include "colour/board.h"
#include "sat/sat.h"

typedef struct colour_formula {
    sat *solver;
    int *literals; /* for each cell and colour: get them from formula_literal */
} colour_formula;

/* Stands in for a variable that was never made, since what it would say cannot be true. */
enum { NO_LITERAL = 0 };

/* "The cell has this colour", or NO_LITERAL. */
static inline int *formula_literal(const colour_formula *self, const colour_board *board, uint32_t cell,
                                   uint32_t colour) {
    return &self->literals[(size_t)cell * board->colours + colour];
}

/* Would it be of a size worth building? */
bool formula_fits(const colour_board *board);

/* The board has its pins and nothing else. Free `solver` even on failure. */
gw_status formula_build(colour_formula *formula, colour_board *board, pool *owner, gw_reason *why);

/* A part of that. (run_clauses.c) */
gw_status formula_add_runs(const colour_formula *self, const colour_board *board, pool *owner, gw_reason *why);

/* Rules out some colourings that are only others renamed. It is for a formula that will get no more clauses.
 * (symmetry.c) */
void formula_break_symmetry(const colour_formula *self, colour_board *board);

/* Copies the solver's answer to the board, after SAT_SATISFIABLE. */
void formula_paint(const colour_formula *self, colour_board *board);

#endif
