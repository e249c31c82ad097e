/* abcd: finish a 2 x 2N table in four letters, N of each, with no equal neighbours. Needs libc alone. */
#ifndef CONTEST_ABCD_H
#define CONTEST_ABCD_H

#include "base/cpu.h"
#include "contest/problem_rules.h"

/* The largest N in the contest, and the largest that a lenient scanner takes. */
enum { ABCD_JUDGES_MOST = 50000, ABCD_MOST = 100000000 };

typedef struct abcd_input {
    size_t width;    /* 2N */
    const char *top; /* in the input's own bytes */
} abcd_input;

/* Equal neighbours in the top row are GW_IMPOSSIBLE, with the input filled in; but to a strict scanner, bad input. */
gw_status abcd_read(scanner *given, abcd_input *table, gw_reason *why);

/* The answer is the bottom row alone. */
gw_status abcd_check(const abcd_input *table, reader *answer, gw_reason *why);

/* How far the row is letters from A to D with no two neighbours equal. */
size_t abcd_valid_length(const char *row, size_t width, cpu_path path);

extern const problem_rules abcd_rules;

#endif
