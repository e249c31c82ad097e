/* The rules of a seating plan, as the rows of a linear program. */
#ifndef COLOUR_PEOPLE_FRACTIONS_ROWS_H
#define COLOUR_PEOPLE_FRACTIONS_ROWS_H

#include "colour/people.h"
#include "linear/linear.h"

/* The rows for one rule and one shape of block: one for each place, as the block's top left, and each group. */
typedef struct block_rows {
    const colour_rule *rule;
    reach_block shape;
    uint32_t first;
} block_rows;

typedef struct rule_rows {
    linear_program *program;
    const colour_problem *problem;
    const bool *is_minded; /* by company: does it get rows? */

    /* A place's row has the place's number. The colours' rows come next, unless the colours are groups. */
    block_rows blocks[COLOUR_MOST_RULES * REACH_MOST_BLOCKS];
    uint32_t block_count;

    uint32_t lasting_rows;    /* how many come before the companies' rows */
    uint32_t *company_firsts; /* by company: its first row, if it is minded */
} rule_rows;

/* How many rows there would be, at most. */
uint64_t rule_rows_count(const colour_problem *problem, const bool *is_minded);

/* The program is empty. It gets the rows, and some columns that stand for no seat. */
gw_status rule_rows_add(rule_rows *self, linear_program *program, const colour_problem *problem, const bool *is_minded,
                        gw_reason *why);

/* Puts the last column in the rows that count this person in this place and colour. */
gw_status rule_rows_enter(const rule_rows *self, uint32_t person, uint32_t place, colour_id colour, gw_reason *why);

#endif
