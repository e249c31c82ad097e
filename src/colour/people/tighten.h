/* Lowering one aim of a legal plan by complete search, where moves have not brought it down to its floor. */
#ifndef COLOUR_PEOPLE_TIGHTEN_H
#define COLOUR_PEOPLE_TIGHTEN_H

#include "colour/people/seater.h"

/* The aim is TERM_MOVES, TERM_SPLITS, TERM_WISHES or TERM_TAGS. `best` starts as the seater's plan, and takes each
 * better one; the seater's is left anywhere. `*is_proven` says that no plan is lower in this aim, and as good in those
 * before it. */
gw_status people_tighten(seater *self, score_term aim, int64_t floor, colour_answer *best, bool *is_proven,
                         gw_reason *why);

#endif
