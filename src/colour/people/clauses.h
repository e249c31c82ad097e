/* A whole seating plan as clauses, for the complete search. */
#ifndef COLOUR_PEOPLE_CLAUSES_H
#define COLOUR_PEOPLE_CLAUSES_H

#include "colour/clauses/formula.h"
#include "colour/people/seater.h"

/* People who keep no place, and have the same ask, colour and companies. Any two of them could trade places. */
typedef struct people_class {
    const colour_person *const *members;
    uint32_t count;
    bool is_filler;

    /* "One of them is there", or NO_LITERAL, for the plan's `cells` from `first_cell` up to `end_cell`. */
    int *literals;
    uint32_t first_cell, end_cell;
} people_class;

/* Start one as {0}. */
typedef struct people_formula {
    seater *seater;
    pool memory;
    colour_formula grid;
    int truth; /* a literal that is always true */

    people_class *classes;
    uint32_t class_count;
    uint32_t *class_of;   /* each person who keeps no place */
    uint32_t *cell_index; /* where each cell is in the plan's `cells` */
    int *stays;           /* for each person: "they have their earlier place and colour", or NO_LITERAL */
} people_formula;

/* `*fits` is false if it would not be of a size worth building. This clears the plan's board. Free it in any case. */
gw_status people_formula_build(people_formula *self, seater *owner, bool *fits, gw_reason *why);
void people_formula_free(people_formula *self);

/* "One of the class is in the cell", or NO_LITERAL. */
static inline int class_literal(const people_formula *self, const people_class *peers, uint32_t cell) {
    uint32_t index = self->cell_index[cell];
    if (index < peers->first_cell || index >= peers->end_cell)
        return NO_LITERAL;
    return peers->literals[index - peers->first_cell];
}

/* Has the solver try this answer first. */
void people_formula_prefer(const people_formula *self, const colour_answer *answer);

/* After SAT_SATISFIABLE, makes the solver's answer the seater's plan. */
gw_status people_formula_take(const people_formula *self, gw_reason *why);

#endif
