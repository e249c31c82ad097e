/* From the quantities that were asked for to a quota for each colour. */
#ifndef COLOUR_QUOTAS_H
#define COLOUR_QUOTAS_H

#include "colour/problem.h"

typedef enum want_kind { WANT_SHARE, WANT_RANGE, WANT_PERCENT } want_kind;

enum { WANT_WHOLE = 100 * 10000 };

typedef struct colour_want {
    want_kind kind;
    uint64_t least, most; /* for a percentage, `least` is in parts of WANT_WHOLE */
} colour_want;

/* Refuses quantities that cannot add up to `filled`. `unit` is what those are, such as "cells". */
gw_status quotas_work_out(const colour_want *wants, uint32_t count, uint32_t filled, const char *unit,
                          colour_quota *quotas, gw_reason *why);

#endif
