/* Cells are coloured in reading order. Each draws from the colours that its neighbours allow, weighted by how far
 * each has fallen behind its share of the cells so far, so that every part of the grid gets the same mix.
 *
 * A cell with no colour left takes the one whose holders are cheapest to evict, and they are coloured again at once.
 * Every eviction makes a cell dearer, so trouble does not circle: it wanders until it finds a gap, or the uncoloured
 * part of the grid. Nobody is evicted for a run: one that cannot be avoided is left to the swaps. */
#include "colour/filling/fill.h"

#include <string.h>

/* What is due is worked out once for a batch of cells. It looks past the batch by a few cells for each colour. */
enum { CELLS_A_BATCH = 32, LOOKAHEAD_A_COLOUR = 4, FRACTION_BITS = 32 };

/* A colour weighs 1 in the draw, and more for each cell that it is behind. The cap keeps their sum within 32 bits. */
enum { WEIGHT_A_CELL_BEHIND = 64, MOST_CELLS_BEHIND = 1 << 12 };

/* Each cell adds `patience` to the evictions allowed. So that early trouble is not fatal, there is an advance: that of
 * a few cells, and of a small part of them all. */
enum { ADVANCE_CELLS = 64, ADVANCE_PARTS = 16 };

/* Random bits below a price, which break ties. */
enum { TIE_BITS = 16 };

typedef struct filling {
    colour_board *board;
    uint32_t total;      /* the cells to colour */
    uint32_t *started;   /* each colour's count at the start */
    uint32_t *due;       /* the count that each should have reached a little way ahead */
    uint32_t *tally;     /* scratch, for each colour */
    uint16_t *evictions; /* how often each cell was evicted */
    uint32_t *waiting;   /* evicted cells */
    size_t waiting_count, waiting_capacity;
    uint64_t allowance; /* how many more times a cell may evict others */
    bool may_have_long_runs;
    pool *scratch;
} filling;

static void update_due(filling *self, uint32_t cells_reached) {
    const colour_board *board = self->board;
    assert(self->total > 0);

    uint64_t horizon = (uint64_t)cells_reached + CELLS_A_BATCH + LOOKAHEAD_A_COLOUR * board->colours;
    uint64_t fraction = (MIN(horizon, self->total) << FRACTION_BITS) / self->total;
    uint64_t round_up = ((uint64_t)1 << FRACTION_BITS) - 1;

    for (uint32_t colour = 0; colour < board->colours; colour++) {
        uint32_t target = board->quotas[colour].target;
        uint32_t started = MIN(self->started[colour], target);
        uint64_t share = ((target - started) * fraction + round_up) >> FRACTION_BITS;
        self->due[colour] = started + (uint32_t)share;
    }
}

/* Returns `blank` if all colours are blocked. The loops have no branches, since a processor could not guess them. */
static inline colour_id draw_colour(filling *self, const uint64_t *blocked) {
    colour_board *board = self->board;
    uint32_t colours = board->colours;
    uint32_t *restrict running_sums = self->tally;

    uint32_t sum = 0;
    for (uint32_t colour = 0; colour < colours; colour++) {
        int32_t behind = (int32_t)(self->due[colour] - board->counts[colour]);
        uint32_t counted = (uint32_t)MIN(MAX(behind, 0), MOST_CELLS_BEHIND);
        uint32_t weight = 1 + counted * WEIGHT_A_CELL_BEHIND;
        uint32_t all_ones_if_allowed = (uint32_t)set_has(blocked, colour) - 1;
        sum += weight & all_ones_if_allowed;
        running_sums[colour] = sum;
    }

    /* The colour drawn is the first whose running sum is past the lot. If there is none, this counts up to `blank`. */
    uint32_t lot = rng_below(&board->random, sum);
    uint32_t passed = 0;
    for (uint32_t colour = 0; colour < colours; colour++)
        passed += running_sums[colour] <= lot;
    return (colour_id)passed;
}

/* The colour whose holders near the cell are cheapest to evict; or `blank` if cells that cannot move rule out all. */
static colour_id cheapest_colour(filling *self, uint32_t cell) {
    colour_board *board = self->board;
    uint64_t barred[BOARD_MOST_WORDS];
    board_barred(board, cell, barred);

    uint32_t *prices = self->tally;
    memset(prices, 0, board->colours * sizeof *prices);

    const board_link *links = board->links;
    for (const board_link *link = links; link < links + board->link_count; link++) {
        uint32_t neighbour = cell + link->step;
        const uint64_t *ruled_out = link_clashes(board, link, board->paint[neighbour]);
        FOR_EACH_IN_SET(colour, ruled_out, board->words) {
            prices[colour] += 1 + self->evictions[neighbour];
            if (!board_is_loose(board, neighbour))
                set_add(barred, colour);
        }
    }

    colour_id best = board->blank;
    uint64_t best_price = UINT64_MAX;
    for (uint32_t colour = 0; colour < board->colours; colour++) {
        uint64_t tie_break = rng_next(&board->random) >> (64 - TIE_BITS);
        uint64_t price = ((uint64_t)prices[colour] << TIE_BITS) | tie_break;
        if (price < best_price && !set_has(barred, colour)) {
            best = (colour_id)colour;
            best_price = price;
        }
    }
    return best;
}

/* Takes the colour off each neighbour that keeps the cell from having this one, and puts them in line. */
static gw_status evict_for(filling *self, uint32_t cell, colour_id colour, gw_reason *why) {
    colour_board *board = self->board;
    size_t most_waiting = self->waiting_count + board->link_count;
    if (most_waiting > self->waiting_capacity)
        TRY_GROW(self->waiting, self->waiting_capacity, most_waiting, self->scratch, why);

    const board_link *links = board->links;
    for (const board_link *link = links; link < links + board->link_count; link++) {
        uint32_t neighbour = cell + link->step;
        if (!link_forbids(board, link, colour, board->paint[neighbour]))
            continue;

        assert(board_is_loose(board, neighbour));
        board_paint(board, neighbour, board->blank);
        if (self->evictions[neighbour] < UINT16_MAX)
            self->evictions[neighbour]++;
        self->waiting[self->waiting_count++] = neighbour;
    }
    return GW_OK;
}

/* Colours the cell and all that it evicts. Once one cell has had to stay blank, no more are evicted. */
static inline gw_status settle(filling *self, uint32_t cell, bool *complete, gw_reason *why) {
    colour_board *board = self->board;
    for (;;) {
        uint64_t blocked[BOARD_MOST_WORDS];
        board_blocked(board, cell, blocked);
        colour_id colour = draw_colour(self, blocked);

        if (colour == board->blank && board->run_count > 0) {
            self->may_have_long_runs = true;
            board_blocked_by_links(board, cell, blocked);
            colour = draw_colour(self, blocked);
        }

        if (colour == board->blank) {
            if (*complete && self->allowance > 0) {
                self->allowance--;
                colour = cheapest_colour(self, cell);
            }
            if (colour == board->blank)
                *complete = false;
            else
                TRY(evict_for(self, cell, colour, why));
        }

        board_paint(board, cell, colour);
        TRY(board_spend(board, board_visit_cost(board), why));

        if (self->waiting_count == 0)
            return GW_OK;
        cell = self->waiting[--self->waiting_count];
    }
}

gw_status colour_fill(colour_board *board, uint32_t patience, bool *complete, pool *scratch, gw_reason *why) {
    filling self = {.board = board, .total = board->problem->cells, .scratch = scratch};
    TRY_NEW(self.started, board->colours, scratch, why);
    TRY_NEW(self.due, board->colours, scratch, why);
    TRY_NEW(self.tally, board->colours, scratch, why);
    TRY_NEW(self.evictions, board->size, scratch, why);

    for (uint32_t colour = 0; colour < board->colours; colour++) {
        self.started[colour] = board->counts[colour];
        self.total -= board->counts[colour];
    }

    uint32_t advance = MIN(self.total, ADVANCE_CELLS + self.total / ADVANCE_PARTS);
    self.allowance = (uint64_t)patience * advance;
    *complete = true;

    uint32_t done = 0;
    for (uint32_t cell = board->begin; cell < board->end; cell++) {
        if (!board_needs_colour(board, cell))
            continue;

        if (done % CELLS_A_BATCH == 0)
            update_due(&self, done + 1);
        self.allowance += patience;
        TRY(settle(&self, cell, complete, why));
        done++;
    }

    *complete &= !self.may_have_long_runs;
    return GW_OK;
}
