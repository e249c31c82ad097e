/* What the questions have reached so far. A *mark* is one of
 *
 *     greedy                a method or shortcut that ran
 *     greedy:solved         one that ran, in a job that ended so: solved, impossible, undecided, ...
 *     impossible=corner     a reason's code, after how its job ended
 *
 * Lists of marks have spaces between them. */
#ifndef CROSS_RIG_TALLY_H
#define CROSS_RIG_TALLY_H

#include "gridwright/status.h"

void tally_offer(const char *name); /* the library asked whether to use it */
void tally_reach(const char *name, gw_status status);
void tally_code(const char *code, gw_status status);
void tally_mark(const char *mark); /* one of a test's own */

/* The first of the marks that has not been reached, or NULL. It lasts until the next call. */
const char *tally_missing(const char *marks);

/* A method or shortcut that the library offered, and that neither list of marks names; or NULL. */
const char *tally_unlisted(const char *marks, const char *others);

void tally_print(void);

#endif
