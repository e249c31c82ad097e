/* The second row of a two-row table in four colours with equal counts, given the first. */
#ifndef COLOUR_COLUMN_PAIRS_H
#define COLOUR_COLUMN_PAIRS_H

#include "base/basics.h"
#include "base/cpu.h"

typedef struct column_pairs {
    char first[16], second[16]; /* the two letters that each pair of top letters lacks */
    char last;                  /* the last letter given so far */
    cpu_path path;
} column_pairs;

column_pairs column_pairs_start(uint64_t seed, cpu_path path);

/* The letters under the next `width` of the top row; `width` is even. */
void column_pairs_next(column_pairs *self, const char *top, size_t width, char *bottom);

#endif
