/* Cells are coloured in reading order. Each draws from the colours that its neighbours allow, weighted by how far
 * each has fallen behind its share of the cells so far, so that every part of the grid gets the same mix.
 *
 * A cell with no colour left takes the one whose holders are cheapest to evict, and they are coloured again at once.
 * Every eviction makes a cell dearer, so trouble does not circle: it wanders until it finds a gap, or the uncoloured
 * part of the grid. */
#include "colour/fill.h"

#include <string.h>

enum { CELLS_A_REFILL = 32, MOST_ARREARS = 1 << 12, ARREARS_WEIGHT = 64, LEEWAY_CELLS = 64 };

typedef struct filling {
    colour_board *board;
    uint32_t total;      /* the cells to colour */
    uint32_t *started;   /* each colour's count at the start */
    uint32_t *due;       /* the count that each should have reached a little way ahead */
    uint32_t *tally;     /* scratch, for each colour */
    uint16_t *evictions; /* how often each cell was evicted */
    uint32_t *waiting;   /* evicted cells */
    size_t waiting_count, waiting_capacity;
    uint64_t allowance; /* evictions left */
    pool *scratch;
} filling;

static void refill(filling *self, uint32_t done) {
    const colour_board *board = self->board;
    uint64_t ahead = MIN((uint64_t)done + CELLS_A_REFILL + 4 * board->colours, self->total);
    uint64_t part = (ahead << 32) / self->total;
    for (uint32_t colour = 0; colour < board->colours; colour++) {
        uint32_t target = board->quotas[colour].target, started = MIN(self->started[colour], target);
        self->due[colour] = started + (uint32_t)(((target - started) * part + UINT32_MAX) >> 32);
    }
}

/* `blank` if all are blocked. */
static inline colour_id draw_colour(filling *self, const uint64_t *blocked) {
    colour_board *board = self->board;
    uint32_t sum = 0, colours = board->colours, *restrict sums = self->tally;
    for (uint32_t colour = 0; colour < colours; colour++) {
        int32_t arrears = (int32_t)(self->due[colour] - board->counts[colour]);
        uint32_t weight = 1 + (uint32_t)MIN(MAX(arrears, 0), MOST_ARREARS) * ARREARS_WEIGHT;
        sum += weight & ((uint32_t)set_has(blocked, colour) - 1);
        sums[colour] = sum;
    }
    uint32_t drawn = rng_below(&board->random, sum), chosen = 0;
    for (uint32_t colour = 0; colour < colours; colour++)
        chosen += sums[colour] <= drawn;
    return (colour_id)chosen;
}

/* `blank` if cells that cannot move rule out every colour. */
static colour_id cheapest_colour(filling *self, uint32_t cell) {
    colour_board *board = self->board;
    uint32_t *prices = self->tally;
    uint64_t barred[BOARD_MOST_WORDS];
    board_barred(board, cell, barred);
    memset(prices, 0, board->colours * sizeof *prices);
    for (const board_link *link = board->links; link < board->links + board->link_count; link++) {
        uint32_t other = cell + link->step;
        FOR_EACH_IN_SET(colour, link_clashes(board, link, board->paint[other]), board->words) {
            prices[colour] += 1 + self->evictions[other];
            if (!board_is_loose(board, other))
                set_add(barred, colour);
        }
    }
    colour_id best = board->blank;
    uint64_t best_price = UINT64_MAX;
    for (uint32_t colour = 0; colour < board->colours; colour++) {
        uint64_t price = (uint64_t)prices[colour] << 16 | rng_next(&board->random) >> 48;
        if (price < best_price && !set_has(barred, colour))
            best = (colour_id)colour, best_price = price;
    }
    return best;
}

static gw_status evict_for(filling *self, uint32_t cell, colour_id colour, gw_reason *why) {
    colour_board *board = self->board;
    if (self->waiting_count + board->link_count > self->waiting_capacity)
        TRY_GROW(self->waiting, self->waiting_capacity, self->waiting_count + board->link_count, self->scratch, why);
    for (const board_link *link = board->links; link < board->links + board->link_count; link++) {
        uint32_t other = cell + link->step;
        if (!set_has(link_clashes(board, link, colour), board->paint[other]))
            continue;
        board_paint(board, other, board->blank);
        if (self->evictions[other] < UINT16_MAX)
            self->evictions[other]++;
        self->waiting[self->waiting_count++] = other;
    }
    return GW_OK;
}

/* Colours the cell and all that it evicts, as far as the allowance goes. */
static inline gw_status settle(filling *self, uint32_t cell, bool *complete, gw_reason *why) {
    colour_board *board = self->board;
    for (;;) {
        uint64_t blocked[BOARD_MOST_WORDS];
        board_blocked(board, cell, blocked);
        colour_id colour = draw_colour(self, blocked);
        if (colour == board->blank && *complete && self->allowance) {
            self->allowance--;
            colour = cheapest_colour(self, cell);
            if (colour != board->blank)
                TRY(evict_for(self, cell, colour, why));
        }
        *complete &= colour != board->blank;
        board_paint(board, cell, colour);
        TRY(board_spend(board, board_visit_cost(board), why));
        if (!self->waiting_count)
            return GW_OK;
        cell = self->waiting[--self->waiting_count];
    }
}

gw_status colour_fill(colour_board *board, uint32_t patience, bool *complete, pool *scratch, gw_reason *why) {
    filling self = {.board = board, .total = board->problem->cells, .scratch = scratch};
    TRY_NEW(self.started, 3 * (size_t)board->colours, scratch, why);
    self.due = self.started + board->colours;
    self.tally = self.due + board->colours;
    TRY_NEW(self.evictions, board->size, scratch, why);
    for (uint32_t colour = 0; colour < board->colours; colour++) {
        self.started[colour] = board->counts[colour];
        self.total -= board->counts[colour];
    }
    *complete = true;
    self.allowance = (uint64_t)patience * MIN(self.total, LEEWAY_CELLS + self.total / 16);
    for (uint32_t cell = board->begin, done = 0; cell < board->end; cell++) {
        if (!board_is_loose(board, cell) || board->paint[cell] != board->blank)
            continue;
        if (done++ % CELLS_A_REFILL == 0)
            refill(&self, done);
        self.allowance += patience;
        TRY(settle(&self, cell, complete, why));
    }
    return GW_OK;
}
