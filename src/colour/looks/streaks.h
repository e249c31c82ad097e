/* A common colour can be even and still run on in a line, most of all along a diagonal, and the eye follows that. So a
 * run has a price where it is longer than its colour's share of the cells would often give by chance. */
#ifndef COLOUR_LOOKS_STREAKS_H
#define COLOUR_LOOKS_STREAKS_H

#include "colour/looks/fields.h"

/* For each cell by which a run is too long. */
enum { STREAK_PRICE = BELL_TOP / 8 };

typedef struct streak_watch {
    colour_board *board;
    const uint16_t *group;
    uint32_t *free_length; /* of each group's runs; 0 if it is too rare or too common to be watched */
    bool watches_any;
} streak_watch;

gw_status streaks_open(streak_watch *self, colour_board *board, const field_facet *facet, pool *owner, gw_reason *why);

/* What it adds to the price of streaks if the two swap their colours. */
int64_t streaks_price(const streak_watch *self, const swap_end ends[2]);

#endif
