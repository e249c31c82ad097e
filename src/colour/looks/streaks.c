#include "colour/looks/streaks.h"

#include "colour/runs.h"

/* A run is free up to the first length at which cells drawn by chance would all be of its colour no more often than
 * this. */
static const double least_chance = 0.1;

/* The fields alone keep a rarer colour from running on. The runs of a commoner one are a background. */
enum { LEAST_FREE_LENGTH = 3, MOST_FREE_LENGTH = 12 };

enum { WORK_A_WAY = 6 };

static uint32_t free_length_for(double share) {
    uint32_t length = 1;
    double chance = share;
    while (chance > least_chance && length <= MOST_FREE_LENGTH) {
        chance *= share;
        length++;
    }
    return length >= LEAST_FREE_LENGTH && length <= MOST_FREE_LENGTH ? length : 0;
}

gw_status streaks_open(streak_watch *self, colour_board *board, const field_facet *facet, pool *owner, gw_reason *why) {
    *self = (streak_watch){.board = board, .group = facet->group};
    TRY_NEW(self->free_length, board->colours, owner, why);

    for (uint32_t group = 0; group < board->colours; group++) {
        self->free_length[group] = free_length_for((double)facet->counts[group] / board->problem->cells);
        self->watches_any |= self->free_length[group] > 0;
    }
    return GW_OK;
}

/* How many stretches through the cell would be just too long, if it had this colour? */
static int64_t count_streaks(const streak_watch *self, uint32_t cell, colour_id colour) {
    colour_board *board = self->board;
    uint16_t group = self->group[colour];
    if (group == COLOUR_NO_GROUP || self->free_length[group] == 0)
        return 0;

    board_run run = {.most = self->free_length[group], .group = self->group};
    int64_t count = 0;
    for (uint32_t way = 0; way < board->way_count; way++)
        count += run_count_stretches(board, &run, cell, board->ways[way], colour);
    board->work += (uint64_t)WORK_A_WAY * board->way_count;
    return count;
}

int64_t streaks_price(const streak_watch *self, const swap_end ends[2]) {
    if (!self->watches_any || self->group[ends[0].colour] == self->group[ends[1].colour])
        return 0;

    /* The two may be in one line, so the second is counted with the first already changed. */
    colour_id *paint = self->board->paint;
    int64_t gained =
        count_streaks(self, ends[0].cell, ends[1].colour) - count_streaks(self, ends[0].cell, ends[0].colour);
    paint[ends[0].cell] = ends[1].colour;
    gained += count_streaks(self, ends[1].cell, ends[0].colour) - count_streaks(self, ends[1].cell, ends[1].colour);
    paint[ends[0].cell] = ends[0].colour;
    return gained * STREAK_PRICE;
}
