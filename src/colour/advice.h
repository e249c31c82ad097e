/* What would make a colouring possible, besides a weaker rule. */
#ifndef COLOUR_ADVICE_H
#define COLOUR_ADVICE_H

#include "colour/problem.h"

/* On a larger grid, even a brief trial would keep the user waiting for a verdict that is already known. */
enum { COLOUR_MOST_ADVISED_CELLS = 1 << 16 };

enum { COLOUR_MOST_ADVISED_COUNTS = 8 };

/* The commonest colour, which might be let off the rules. False if none stands out. */
bool colour_find_background(const colour_problem *problem, colour_id *background);

/* Start one as {0}. A colouring has been found with each of these. */
typedef struct colour_mends {
    bool has_counts;
    uint32_t counts[COLOUR_MOST_ADVISED_COUNTS];

    uint32_t colours_to_add; /* all to share equally; 0 if no number was found */
    uint32_t cells_to_empty; /* of those that were to be filled; 0 if no number was found */
} colour_mends;

/* For a drawn problem that was refused. A limit just ends the search for mends. */
gw_status colour_find_mends(const colour_problem *problem, const gw_reason *refusal, budget *limits,
                            colour_mends *mends, gw_reason *why);

#endif
