#include "colour/looks/repeats.h"

/* In rows and in columns. A repeat that is longer is hard to see. */
enum { LONGEST_STEP = 7 };

/* A step with fewer pairs than this has too many twins by chance. */
enum { LEAST_PAIRS = 12 };

/* In a larger grid, only some of the rows are counted. */
enum { MOST_CELLS_COUNTED = 1 << 14 };

enum { WORK_A_TOLL = 12 };

/* The leeway is from chance to the most. A toll starts to rise when its step has only this part of that left, and
 * changes by so many units for the whole of it. */
static const double safety_margin = 0.08;
static const double units_a_whole = 2;

/* The share of a step's pairs that may be twins is so many times what chance gives; but it may always be the least
 * share, and never more than chance and a part of the rest. */
static const double times_chance = 1.9;
static const double least_share = 0.26;
static const double part_of_rest = 0.22;

static double share_by_chance(const colour_board *board, const field_facet *facet) {
    double cells = 0;
    double squares = 0;
    for (uint32_t group = 0; group < board->colours; group++) {
        cells += facet->counts[group];
        squares += (double)facet->counts[group] * facet->counts[group];
    }
    return squares / MAX(cells * cells, 1);
}

void repeats_open(repeat_watch *self, colour_board *board, const field_facet *facet) {
    double by_chance = share_by_chance(board, facet);
    double share = MIN(times_chance * by_chance, by_chance + part_of_rest * (1 - by_chance));
    *self = (repeat_watch){
        .board = board, .group = facet->group, .by_chance = by_chance, .most_share = MAX(share, least_share)};

    /* It is odd, so that shifted rows and plain ones take turns. */
    self->rows_a_count = board->problem->area / MOST_CELLS_COUNTED | 1;

    int most_across = MIN(LONGEST_STEP, (int)board->width - 1);
    for (int down = 0; down <= MIN(LONGEST_STEP, (int)board->height - 1); down++)
        for (int across = down == 0 ? 1 : -most_across; across <= most_across; across++)
            self->steps[self->step_count++].step = (grid_step){down, across};
    assert(self->step_count <= MOST_REPEAT_STEPS);
}

/* How many columns does the step go, from this row? */
static int across_from(const colour_board *board, grid_step step, uint32_t row) {
    return step.across + (board->is_shifted && row % 2 == 1 && step.down % 2 == 1);
}

typedef struct pair_tally {
    uint32_t pairs, twins;
} pair_tally;

static void tally_room(const repeat_watch *self, uint32_t index, grid_step step, pair_tally *tally) {
    const colour_board *board = self->board;
    const colour_room *room = &board->problem->rooms[index];

    for (uint32_t row = 0; row + step.down < room->height; row += self->rows_a_count) {
        const colour_id *one = board->paint + board_row_start(board, index, row);
        const colour_id *other = one + board_step(board, step);
        int across = across_from(board, step, row);

        uint32_t pairs = 0;
        uint32_t twins = 0;
        for (int column = MAX(-across, 0); column < (int)room->width - MAX(across, 0); column++) {
            uint16_t mine = self->group[one[column]];
            uint16_t theirs = self->group[other[column]];
            bool is_pair = (mine != COLOUR_NO_GROUP) & (theirs != COLOUR_NO_GROUP);
            pairs += is_pair;
            twins += is_pair & (mine == theirs);
        }
        tally->pairs += pairs;
        tally->twins += twins;
    }
}

static double share_of_twins(const repeat_watch *self, grid_step step) {
    pair_tally tally = {0};
    for (uint32_t room = 0; room < self->board->problem->room_count; room++)
        tally_room(self, room, step, &tally);
    return tally.pairs < LEAST_PAIRS ? 0 : (double)tally.twins / tally.pairs;
}

gw_status repeats_review(repeat_watch *self, int32_t unit, bool *shows, gw_reason *why) {
    self->tolled_count = 0;
    self->highest_toll = 0;

    /* Where all are twins, no step is to blame. */
    double leeway = self->most_share - self->by_chance;
    if (leeway <= 0)
        return GW_OK;

    for (uint32_t i = 0; i < self->step_count; i++) {
        repeat_step own = self->steps[i];
        double excess = (share_of_twins(self, own.step) - self->most_share) / leeway;
        *shows |= excess > 0;

        double change = unit * (excess + safety_margin) * units_a_whole;
        own.toll = (int32_t)MIN(MAX(own.toll + change, 0), BELL_TOP);
        self->highest_toll = MAX(self->highest_toll, own.toll);
        self->steps[i] = own;
        if (own.toll > 0) {
            self->steps[i] = self->steps[self->tolled_count];
            self->steps[self->tolled_count++] = own;
        }
        TRY(board_spend(self->board, self->board->problem->area / self->rows_a_count, why));
    }
    return GW_OK;
}

/* How many more twins, by this step and back, would one end have after the swap? */
static int twins_gained(const repeat_watch *self, const swap_end *own, const swap_end *partner, grid_step step) {
    const colour_board *board = self->board;
    int gained = 0;
    for (int sign = -1; sign <= 1; sign += 2) {
        uint32_t row = own->at.row + sign * step.down;
        uint32_t column = own->at.column + sign * across_from(board, step, MIN(row, own->at.row));
        uint32_t other = own->cell + sign * board_step(board, step);
        if (!colour_room_has(own->room, row, column) || other == partner->cell)
            continue;

        uint16_t theirs = self->group[board->paint[other]];
        if (theirs != COLOUR_NO_GROUP)
            gained += (theirs == self->group[partner->colour]) - (theirs == self->group[own->colour]);
    }
    return gained;
}

int64_t repeats_price(const repeat_watch *self, const swap_end ends[2]) {
    if (self->tolled_count == 0 || self->group[ends[0].colour] == self->group[ends[1].colour])
        return 0;

    self->board->work += (uint64_t)WORK_A_TOLL * self->tolled_count;
    int64_t price = 0;
    for (const repeat_step *own = self->steps; own < self->steps + self->tolled_count; own++) {
        int gained =
            twins_gained(self, &ends[0], &ends[1], own->step) + twins_gained(self, &ends[1], &ends[0], own->step);
        price += (int64_t)own->toll * gained;
    }
    return price;
}
