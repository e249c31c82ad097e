/* What a judge needs of a contest problem. With these files and a C compiler, a problem package builds its validators.
 *
 * Inputs are read from memory. A strict scanner also holds them to the judges' bounds. */
#ifndef CONTEST_PROBLEM_RULES_H
#define CONTEST_PROBLEM_RULES_H

#include "contest/scanner.h"

typedef struct problem_rules {
    gw_status (*validate)(scanner *given, gw_reason *why);
    gw_status (*check)(scanner *given, reader *answer, gw_reason *why); /* GW_INVALID for a wrong answer */
} problem_rules;

#endif
