/* From the quantities that were asked for to a quota for each colour. */
#ifndef COLOUR_QUOTAS_H
#define COLOUR_QUOTAS_H

#include "colour/problem.h"

typedef enum want_kind { WANT_SHARE, WANT_RANGE, WANT_PERCENT } want_kind;

/* 100%, in the units that percentages are kept in. */
enum { WANT_WHOLE = 100 * 10000 };

typedef struct colour_want {
    want_kind kind;
    uint64_t least, most; /* for a percentage, `least` is in parts of WANT_WHOLE */
} colour_want;

/* Puts the first `colours` in play, and works out their quotas. Refuses quantities that cannot add up to `filled`. */
gw_status colour_share_out(colour_problem *problem, uint32_t colours, gw_reason *why);

/* Lets the colours that share equally have any count instead. False if there are none. */
bool colour_free_shares(colour_problem *problem);

#endif
