/* Each step takes a cell that clashes, and swaps it with the partner that lowers the cost most, or recolours it where
 * the quotas allow. The cost is the weight of the pairs that clash. If nothing lowers it, that cell's clashes get
 * heavier, until leaving them is worth more than the clashes made elsewhere (Morris's breakout method). Weights fade
 * now and then, so that the search forgets places that it has left. */
#include "colour/swaps.h"

#include <string.h>

enum { MOST_TABLE_ENTRIES = 1 << 25, MOST_PARTNERS = 512, RAISES_A_CELL = 8, OUT_OF_REACH = 1 << 28 };
enum { CELLS_COPIED_A_STEP = 16 }; /* in the time that it takes to look at one neighbour */

typedef struct swapping {
    colour_board *board;
    uint32_t *movable, movable_count;
    int32_t *costs; /* costs[colour * size + cell]: the weight of the clashes that the cell would have in that colour */
    int32_t *own;   /* that, for the colour that it has */
    int32_t *discount;                 /* scratch: what the tables overstate for a swap with each neighbour */
    int32_t *gains;                    /* scratch: what the chosen cell would pay in each colour */
    uint16_t *weights;                 /* of each cell's even links */
    uint32_t *suspects, suspect_count; /* every movable cell that clashes, and some that no longer do */
    bool *is_suspect;
    uint64_t *moved_at; /* the step of each cell's last move */
    uint64_t step, clashes, raises;
    colour_id *best; /* the board with the fewest clashes so far, if `clashes` is above `fewest` */
    uint64_t fewest;
} swapping;

bool colour_swaps_fit(const colour_board *board) {
    return (uint64_t)board->size * (board->colours + board->link_count / 4 + 8) <= MOST_TABLE_ENTRIES;
}

static inline uint16_t *weight_of(const swapping *self, uint32_t cell, uint32_t link) {
    const colour_board *board = self->board;
    uint32_t owner = link % 2 ? cell + board->links[link].step : cell;
    return &self->weights[(size_t)owner * (board->link_count / 2) + link / 2];
}

static inline void refresh(swapping *self, uint32_t cell) {
    const colour_board *board = self->board;
    self->own[cell] = self->costs[(size_t)board->paint[cell] * board->size + cell];
    if (self->own[cell] > 0 && !self->is_suspect[cell] && board_is_loose(self->board, cell)) {
        self->is_suspect[cell] = true;
        self->suspects[self->suspect_count++] = cell;
    }
}

/* Changes what `colour`, at the far end of the link, costs the cell. */
static inline void charge(swapping *self, uint32_t cell, const board_link *link, colour_id colour, int32_t weight) {
    const colour_board *board = self->board;
    FOR_EACH_IN_SET(clashing, link_clashes(board, link, colour), board->words)
        self->costs[(size_t)clashing * board->size + cell] += weight;
}

static gw_status count_costs(swapping *self, gw_reason *why) {
    colour_board *board = self->board;
    memset(self->costs, 0, (size_t)board->size * board->colours * sizeof *self->costs);
    self->clashes = 0;
    for (uint32_t cell = board->begin; cell < board->end; cell++) {
        if (board->roles[cell] == ROLE_NONE)
            continue;
        for (uint32_t i = 0; i < board->link_count; i++) {
            const board_link *link = &board->links[i];
            colour_id other = board->paint[cell + link->step];
            charge(self, cell, link, other, 1 + *weight_of(self, cell, i));
            self->clashes += i % 2 && set_has(link_clashes(board, link, other), board->paint[cell]);
        }
        refresh(self, cell);
        TRY(board_spend(board, board_visit_cost(board), why));
    }
    return GW_OK;
}

static void repaint(swapping *self, uint32_t cell, colour_id colour) {
    colour_board *board = self->board;
    colour_id old = board->paint[cell];
    for (uint32_t i = 0; i < board->link_count; i++) {
        const board_link *link = &board->links[i];
        uint32_t other = cell + link->step;
        if (board->roles[other] == ROLE_NONE)
            continue;
        int32_t weight = 1 + *weight_of(self, cell, i);
        charge(self, other, link, old, -weight);
        charge(self, other, link, colour, weight);
        const uint64_t *clashing = link_clashes(board, link, board->paint[other]);
        self->clashes += (uint64_t)set_has(clashing, colour) - set_has(clashing, old);
        refresh(self, other);
    }
    board_paint(board, cell, colour);
    refresh(self, cell);
    self->moved_at[cell] = self->step;
}

static gw_status raise_weights(swapping *self, uint32_t cell, gw_reason *why) {
    colour_board *board = self->board;
    for (uint32_t i = 0; i < board->link_count; i++) {
        const board_link *link = &board->links[i];
        uint32_t other = cell + link->step;
        uint16_t *weight = weight_of(self, cell, i);
        if (!set_has(link_clashes(board, link, board->paint[cell]), board->paint[other]) || *weight >= 4096)
            continue;
        ++*weight;
        charge(self, cell, link, board->paint[other], 1);
        charge(self, other, link, board->paint[cell], 1);
        refresh(self, other);
    }
    refresh(self, cell);
    if (++self->raises % ((uint64_t)RAISES_A_CELL * self->movable_count) != 0)
        return GW_OK;
    for (size_t i = 0; i < (size_t)board->size * (board->link_count / 2); i++)
        self->weights[i] /= 2;
    return count_costs(self, why);
}

/* False if no cell that can move clashes. */
static bool choose_cell(swapping *self, uint32_t *cell) {
    while (self->suspect_count) {
        uint32_t index = rng_below(&self->board->random, self->suspect_count);
        *cell = self->suspects[index];
        if (self->own[*cell] > 0)
            return true;
        self->is_suspect[*cell] = false;
        self->suspects[index] = self->suspects[--self->suspect_count];
    }
    return false;
}

/* May what is in `from` go to `to`? */
static bool may_go(const swapping *self, uint32_t from, uint32_t to) {
    const colour_board *board = self->board;
    return board->roles[to] != ROLE_OCCUPIED || board->paint[from] != board->spare;
}

typedef struct move {
    int32_t change;
    uint32_t partner; /* the cell itself, for a recolouring */
    colour_id colour;
} move;

/* The tables price each half of a swap as if the other cell stayed as it is, which is wrong for neighbours. */
static void set_discounts(swapping *self, uint32_t cell) {
    const colour_board *board = self->board;
    colour_id mine = board->paint[cell];
    for (uint32_t i = 0; i < board->link_count; i++) {
        const board_link *link = &board->links[i];
        colour_id theirs = board->paint[cell + link->step];
        const uint64_t *clashing = link_clashes(board, link, theirs);
        int overstated =
            set_has(link_clashes(board, link, mine), mine) + set_has(clashing, theirs) - 2 * set_has(clashing, mine);
        self->discount[cell + link->step] = overstated * (1 + *weight_of(self, cell, i));
    }
}

/* Of equal swaps, the partner that has stood still longest wins. */
static inline void consider(const swapping *self, uint32_t cell, const int32_t *my_costs, uint32_t partner,
                            move *best) {
    colour_id theirs = self->board->paint[partner];
    int32_t change = self->gains[theirs] + my_costs[partner] - self->own[partner] - self->discount[partner];
    if (change > best->change)
        return;
    if (change == best->change && self->moved_at[partner] >= self->moved_at[best->partner])
        return;
    if (self->moved_at[partner] + 2 < self->step && may_go(self, cell, partner) && may_go(self, partner, cell))
        *best = (move){change, partner, theirs};
}

static move best_move(swapping *self, uint32_t cell) {
    colour_board *board = self->board;
    colour_id mine = board->paint[cell];
    move best = {1, cell, mine};
    bool can_give = board->counts[mine] > board->low[mine];
    for (colour_id colour = 0; colour < (colour_id)board->colours; colour++) {
        int32_t change = self->costs[(size_t)colour * board->size + cell] - self->own[cell];
        self->gains[colour] = change = colour == mine ? OUT_OF_REACH : change;
        if (can_give && board->counts[colour] < board->high[colour] && change < best.change)
            best = (move){change, cell, colour};
    }
    set_discounts(self, cell);
    const int32_t *my_costs = self->costs + (size_t)mine * board->size;
    uint32_t count = self->movable_count, first = rng_below(&board->random, count), tried = MIN(count, MOST_PARTNERS);
    for (uint32_t i = first; i < MIN(first + tried, count); i++)
        consider(self, cell, my_costs, self->movable[i], &best);
    for (uint32_t i = count; i < first + tried; i++)
        consider(self, cell, my_costs, self->movable[i - count], &best);
    for (uint32_t i = 0; i < board->link_count; i++) {
        uint32_t other = cell + board->links[i].step;
        if (tried < count && board_is_loose(self->board, other))
            consider(self, cell, my_costs, other, &best);
        self->discount[other] = 0;
    }
    return best;
}

static void make_move(swapping *self, uint32_t cell, move chosen) {
    colour_board *board = self->board;
    colour_id old = board->paint[cell];
    repaint(self, cell, chosen.colour);
    if (chosen.partner != cell)
        repaint(self, chosen.partner, old);
}

static gw_status prepare(swapping *self, pool *scratch, gw_reason *why) {
    colour_board *board = self->board;
    TRY_NEW(self->movable, board->problem->cells, scratch, why);
    TRY_NEW(self->suspects, board->problem->cells, scratch, why);
    TRY_NEW(self->costs, (size_t)board->size * board->colours, scratch, why);
    TRY_NEW(self->weights, (size_t)board->size * (board->link_count / 2), scratch, why);
    TRY_NEW(self->own, board->size, scratch, why);
    TRY_NEW(self->discount, board->size, scratch, why);
    TRY_NEW(self->is_suspect, board->size, scratch, why);
    TRY_NEW(self->moved_at, board->size, scratch, why);
    TRY_NEW(self->best, board->size, scratch, why);
    TRY_NEW(self->gains, board->colours, scratch, why);
    for (uint32_t cell = board->begin; cell < board->end; cell++)
        if (board_is_loose(self->board, cell))
            self->movable[self->movable_count++] = cell;
    return count_costs(self, why);
}

static gw_status wear_down(swapping *self, uint64_t steps, gw_reason *why) {
    colour_board *board = self->board;
    uint32_t cell;
    for (self->step = 3; self->step < steps && choose_cell(self, &cell); self->step++) {
        move chosen = best_move(self, cell);
        if (chosen.change <= 0)
            make_move(self, cell, chosen);
        if (self->clashes < self->fewest) {
            self->fewest = self->clashes;
            memcpy(self->best, board->paint, board->size * sizeof *self->best);
            board->work += board->size / CELLS_COPIED_A_STEP;
        }
        if (chosen.change >= 0)
            TRY(raise_weights(self, cell, why));
        TRY(board_spend(board, MOST_PARTNERS + 4 * board_visit_cost(board), why));
    }
    return GW_OK;
}

gw_status colour_swaps(colour_board *board, uint64_t steps, uint64_t *clashes, pool *scratch, gw_reason *why) {
    swapping self = {.board = board};
    TRY(prepare(&self, scratch, why));
    self.fewest = self.clashes;
    memcpy(self.best, board->paint, board->size * sizeof *self.best);
    gw_status status = wear_down(&self, steps, why);
    for (uint32_t i = 0; i < self.movable_count; i++)
        board_paint(board, self.movable[i], self.best[self.movable[i]]);
    *clashes = self.fewest;
    return status;
}
