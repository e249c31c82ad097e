/* Taking steps in a dense table, pass by pass. */
#ifndef TILE_COUNT_DENSE_BLOCK_H
#define TILE_COUNT_DENSE_BLOCK_H

#include "base/cpu.h"
#include "tile/count/dense/pass.h"

/* It serves any table, and any list of steps. */
typedef struct dense_runner {
    pool *memory;
    cpu_path path;
    dense_pass pass;

    unsigned threads;
    struct block_buffer *buffers; /* for each thread */
} dense_runner;

gw_status dense_runner_open(dense_runner *self, pool *owner, gw_reason *why);

/* Makes one pass, which takes steps from `*next` and short of `end`, and moves `*next` past them. */
gw_status dense_runner_pass(dense_runner *self, dense_table *table, const dense_steps *steps, size_t *next, size_t end,
                            gw_reason *why);

#endif
