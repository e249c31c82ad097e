/* A grid that keeps the pins and the counts, with few clashes of any kind. It seats no people. */
#ifndef COLOUR_FEW_CLASHES_H
#define COLOUR_FEW_CLASHES_H

#include "colour/answer.h"

/* For an answer that has its `cells`. It exists unless even the pins and counts could not be kept. A limit only ends
 * the search. */
gw_status colour_with_few_clashes(colour_answer *answer, budget *limits, gw_reason *why);

#endif
