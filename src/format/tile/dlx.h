/* A tiling problem as the exact-cover text that Knuth's DLX programs read. */
#ifndef FORMAT_TILE_DLX_H
#define FORMAT_TILE_DLX_H

#include "base/writer.h"
#include "tile/problem.h"

/* Refuses a quantity that is too large for those programs to read. */
gw_status dlx_accepts(const tile_problem *problem, gw_reason *why);

gw_status dlx_write(const tile_problem *problem, budget *limits, writer *out, gw_reason *why);

#endif
