/* Each step takes a cell that clashes, and swaps it with the partner that lowers the cost most, or recolours it where
 * the quotas allow. The cost is the weight of the clashes. If nothing lowers it, that cell's clashes get heavier, until
 * leaving them is worth more than the clashes made elsewhere (Morris's breakout method). Weights fade now and then, so
 * that the search forgets places that it has left.
 *
 * Where changes have a price, a clash is thus mended by the fewest that will do, as its weight reaches their price. */
#include "colour/swaps/swaps.h"

#include <string.h>

enum {
    MOST_PARTNERS = 512,         /* that one step tries from a list of cells */
    RESTING_STEPS = 2,           /* a cell that has moved is no partner for so many steps, or it would move back */
    PROHIBITIVE_CHANGE = 1 << 28 /* the price of a move that must not be chosen */
};

/* For counting work: a step costs about as much as so many visits to a cell, besides its partners. */
enum { VISITS_A_STEP = 4 };

/* A walk's progress is judged after each of its legs. */
enum { LEGS_A_WALK = 32, LEAST_STEPS_A_LEG = 2000, MOST_LUCKY_CLASHES = 100 };

typedef struct move {
    int32_t change;   /* in the cost */
    uint32_t partner; /* the cell itself, for a recolouring */
    colour_id colour; /* that the cell gets */
} move;

static bool is_stray(const colour_board *board, uint32_t cell) {
    return board->earlier && board->paint[cell] != board->earlier[cell];
}

static void repaint(swapper *self, uint32_t cell, colour_id colour) {
    costs_repaint(&self->table, cell, colour);
    self->moved_at[cell] = self->step;
    cell_list_add(&self->touched, cell);
    if (is_stray(self->board, cell))
        cell_list_add(&self->strays, cell);
}

/* Fills `changes`, and returns the best recolouring that the quotas allow. If all add to the cost, so does the move
 * that it returns. */
static move best_recolouring(swapper *self, uint32_t cell) {
    const colour_board *board = self->board;
    colour_id mine = board->paint[cell];
    bool may_lose_one = board->counts[mine] > board->low[mine];
    move best = {.change = 1, .partner = cell, .colour = mine};

    for (colour_id colour = 0; colour < (colour_id)board->colours; colour++) {
        int32_t change = costs_in(&self->table, colour)[cell] - self->table.own_costs[cell];
        if (colour == mine)
            change = PROHIBITIVE_CHANGE;
        self->changes[colour] = change;

        if (may_lose_one && board->counts[colour] < board->high[colour] && change < best.change)
            best = (move){.change = change, .partner = cell, .colour = colour};
    }
    return best;
}

/* The tables price each half of a swap as if the other cell stayed as it is, which is wrong for neighbours. They have
 * each colour meet itself across the link, and any clash between the two end twice. In truth that pair is unchanged. */
static void set_discounts(swapper *self, uint32_t cell) {
    const colour_board *board = self->board;
    colour_id mine = board->paint[cell];

    const board_link *links = board->links;
    for (uint32_t i = 0; i < board->link_count; i++) {
        const board_link *link = &links[i];
        uint32_t neighbour = cell + link->step;
        colour_id theirs = board->paint[neighbour];

        int falsely_made = link_forbids(board, link, mine, mine) + link_forbids(board, link, theirs, theirs);
        int falsely_ended = 2 * link_forbids(board, link, theirs, mine);
        self->discounts[neighbour] = (falsely_made - falsely_ended) * costs_weight(&self->table, cell, i);
    }
}

static void clear_discounts(swapper *self, uint32_t cell) {
    const board_link *links = self->board->links;
    for (uint32_t i = 0; i < self->board->link_count; i++)
        self->discounts[cell + links[i].step] = 0;
}

/* Makes this swap the best move, if it is better. Of equal swaps, the partner that has stood still longest wins.
 * `costs_in_mine` are the costs in the colour that the cell has. */
static inline void consider_swap(const swapper *self, uint32_t cell, const int32_t *costs_in_mine, uint32_t partner,
                                 move *best) {
    const colour_board *board = self->board;
    colour_id theirs = board->paint[partner];
    int32_t change_there = costs_in_mine[partner] - self->table.own_costs[partner];
    int32_t change = self->changes[theirs] + change_there - self->discounts[partner];

    if (change > best->change)
        return;
    if (change == best->change && self->moved_at[partner] >= self->moved_at[best->partner])
        return;

    bool has_rested = self->moved_at[partner] + RESTING_STEPS < self->step;
    if (has_rested && board_may_hold(board, partner, board->paint[cell]) && board_may_hold(board, cell, theirs))
        *best = (move){.change = change, .partner = partner, .colour = theirs};
}

/* The partners are a stretch of the list, which starts anywhere and wraps round. */
static inline void consider_swaps(const swapper *self, uint32_t cell, const uint32_t *partners, uint32_t count,
                                  move *best) {
    const int32_t *costs_in_mine = costs_in(&self->table, self->board->paint[cell]);
    uint32_t first = rng_below(&self->board->random, count);
    uint32_t end = first + MIN(count, MOST_PARTNERS);

    for (uint32_t i = first; i < MIN(end, count); i++)
        consider_swap(self, cell, costs_in_mine, partners[i], best);
    for (uint32_t i = count; i < end; i++)
        consider_swap(self, cell, costs_in_mine, partners[i - count], best);
}

/* Betters `best` by a swap, if it can. `changes` is filled. */
static move best_swap(swapper *self, uint32_t cell, move best) {
    const colour_board *board = self->board;
    const cost_table *table = &self->table;
    set_discounts(self, cell);
    consider_swaps(self, cell, table->movable, table->movable_count, &best);

    /* If that was not all of them, it may have missed the best partners: the neighbours, and those that have changed
     * already. */
    if (table->movable_count > MOST_PARTNERS) {
        const int32_t *costs_in_mine = costs_in(table, board->paint[cell]);
        for (uint32_t i = 0; i < board->link_count; i++) {
            uint32_t neighbour = cell + board->links[i].step;
            if (board_is_loose(board, neighbour))
                consider_swap(self, cell, costs_in_mine, neighbour, &best);
        }
        if (board->earlier)
            consider_swaps(self, cell, self->strays.cells, self->strays.count, &best);
    }

    clear_discounts(self, cell);
    return best;
}

static void make_move(swapper *self, uint32_t cell, move chosen) {
    colour_id old = self->board->paint[cell];
    repaint(self, cell, chosen.colour);
    if (chosen.partner != cell)
        repaint(self, chosen.partner, old);
}

static gw_status end_step(swapper *self, gw_reason *why) {
    self->step++;
    return board_spend(self->board, MOST_PARTNERS + VISITS_A_STEP * board_visit_cost(self->board), why);
}

gw_status swapper_step(swapper *self, bool *is_stuck, gw_reason *why) {
    uint32_t cell;
    *is_stuck = !costs_draw_clashing(&self->table, &cell);
    if (*is_stuck)
        return GW_OK;

    /* A move that leaves the cost as it is gets made, and also counts as a failure. */
    move chosen = best_swap(self, cell, best_recolouring(self, cell));
    if (chosen.change <= 0)
        make_move(self, cell, chosen);
    if (chosen.change >= 0)
        TRY(costs_raise(&self->table, cell, why));
    return end_step(self, why);
}

/* The best move that gives the cell this colour, or one of a prohibitive price. */
static move best_move_to(swapper *self, uint32_t cell, colour_id wanted) {
    const colour_board *board = self->board;
    for (uint32_t colour = 0; colour < board->colours; colour++)
        self->changes[colour] = 2 * PROHIBITIVE_CHANGE;
    self->changes[wanted] = 0;

    colour_id mine = board->paint[cell];
    bool may_recolour = board->counts[mine] > board->low[mine] && board->counts[wanted] < board->high[wanted];
    move alone = {.change = may_recolour ? 0 : PROHIBITIVE_CHANGE, .partner = cell, .colour = wanted};
    return best_swap(self, cell, alone);
}

gw_status swapper_undo_a_change(swapper *self, gw_reason *why) {
    colour_board *board = self->board;
    self->step += RESTING_STEPS;
    if (self->strays.count == 0)
        return GW_OK;

    uint32_t index = rng_below(&board->random, self->strays.count);
    uint32_t cell = self->strays.cells[index];
    if (!is_stray(board, cell)) {
        cell_list_remove_at(&self->strays, index);
    } else if (board->earlier[cell] < board->blank) {
        move chosen = best_move_to(self, cell, board->earlier[cell]);
        if (chosen.change < PROHIBITIVE_CHANGE)
            make_move(self, cell, chosen);
    }
    return end_step(self, why);
}

void swapper_keep(swapper *self) {
    for (uint32_t i = 0; i < self->touched.count; i++) {
        uint32_t cell = self->touched.cells[i];
        self->kept[cell] = self->board->paint[cell];
    }
    cell_list_clear(&self->touched);
}

void swapper_go_back(swapper *self) {
    for (uint32_t i = 0; i < self->touched.count; i++) {
        uint32_t cell = self->touched.cells[i];
        if (self->board->paint[cell] != self->kept[cell])
            repaint(self, cell, self->kept[cell]);
    }
    swapper_keep(self);
}

gw_status swapper_open(swapper *self, colour_board *board, pool *owner, gw_reason *why) {
    /* Every cell counts as moved at step 0, so the steps start where all have rested. */
    *self = (swapper){.board = board, .step = RESTING_STEPS + 1};
    TRY_NEW(self->changes, board->colours, owner, why);
    TRY_NEW(self->discounts, board->size, owner, why);
    TRY_NEW(self->moved_at, board->size, owner, why);
    TRY_NEW(self->kept, board->size, owner, why);
    memcpy(self->kept, board->paint, board->size * sizeof *self->kept);

    TRY(cell_list_open(&self->touched, board, owner, why));
    TRY(costs_open(&self->table, board, owner, why));
    if (!board->earlier)
        return GW_OK;

    TRY(cell_list_open(&self->strays, board, owner, why));
    for (uint32_t i = 0; i < self->table.movable_count; i++)
        if (is_stray(board, self->table.movable[i]))
            cell_list_add(&self->strays, self->table.movable[i]);
    return GW_OK;
}

/* Gains only come more slowly as a walk goes on. But the last few clashes go by luck, so they are never hopeless. */
static bool is_hopeless(uint64_t clashes, uint64_t gain_in_last_leg, uint64_t legs_left) {
    return clashes > MOST_LUCKY_CLASHES && gain_in_last_leg * legs_left < clashes;
}

static gw_status walk(swapper *self, walk_aim aim, uint64_t steps, uint64_t *clashes, gw_reason *why) {
    uint64_t fewest = self->table.clashes;
    uint64_t before_leg = fewest;
    uint64_t leg = MAX(steps / LEGS_A_WALK, LEAST_STEPS_A_LEG);
    bool is_stuck = false;
    gw_status status = GW_OK;

    while (status == GW_OK && !is_stuck && self->step < steps) {
        status = swapper_step(self, &is_stuck, why);
        if (status == GW_OK && self->table.clashes < fewest) {
            fewest = self->table.clashes;
            swapper_keep(self);
        }

        if (aim == WALK_TO_NO_CLASH && self->step % leg == 0) {
            is_stuck |= is_hopeless(fewest, before_leg - fewest, (steps - self->step) / leg);
            before_leg = fewest;
        }
    }

    /* If a limit came while the table was being made afresh, its own count is wrong. */
    swapper_go_back(self);
    *clashes = fewest;
    return status;
}

gw_status colour_swaps(colour_board *board, walk_aim aim, uint64_t steps, uint64_t *clashes, pool *scratch,
                       gw_reason *why) {
    swapper self;
    TRY(swapper_open(&self, board, scratch, why));
    return walk(&self, aim, steps, clashes, why);
}
