/* The numbers along a chart's edge or down its aisle, which name its columns or its rows. */
#ifndef FORMAT_MAP_RULERS_H
#define FORMAT_MAP_RULERS_H

#include "format/map/chart.h"

/* Turns each such cell from a desk into a guessed caption. */
gw_status rulers_find(const chart *room, pool *owner, gw_reason *why);

#endif
