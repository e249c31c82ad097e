/* lshapes: cover a square board, less one cell, with L-trominoes. Needs libc alone. */
#ifndef CONTEST_LSHAPES_H
#define CONTEST_LSHAPES_H

#include "base/cpu.h"
#include "contest/problem_rules.h"

/* The longest side in the contest, and the longest that a lenient scanner takes. */
enum { LSHAPES_JUDGES_MOST = 2048, LSHAPES_MOST = 1 << 20 };

/* The checker takes any rectangle, with the hole or without. Rows and columns count from 0. */
typedef struct lshapes_input {
    uint32_t height, width;
    bool has_hole;
    uint32_t hole_row, hole_column;
    bool takes_small_letters; /* the contest does not */
} lshapes_input;

gw_status lshapes_read(scanner *given, lshapes_input *board, gw_reason *why);

/* Reads the answer as a stream, and holds two rows of it at a time. */
gw_status lshapes_check(const lshapes_input *board, reader *answer, cpu_path path, gw_reason *why);

extern const problem_rules lshapes_rules;

#endif
