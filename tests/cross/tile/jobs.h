/* Seeded tiling jobs, in families that between them reach every method. */
#ifndef CROSS_TILE_JOBS_H
#define CROSS_TILE_JOBS_H

#include "cross/rig/rounds.h"
#include "cross/tile/oracle.h"

/* Returns whether it was planted: made from a tiling, which it therefore has. */
bool make_puzzle(rng *random, puzzle *job);

request request_for_puzzle(const puzzle *job);
void append_sketch(gw_buffer *text, const sketch *drawing);

#endif
