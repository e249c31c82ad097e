/* Each step takes a cell that clashes, and swaps it with the partner that lowers the cost most, or recolours it where
 * the quotas allow. The cost is the weight of the pairs that clash. If nothing lowers it, that cell's clashes get
 * heavier, until leaving them is worth more than the clashes made elsewhere (Morris's breakout method). Weights fade
 * now and then, so that the search forgets places that it has left.
 *
 * A table has what each cell would cost in each colour, so a swap is priced without looking at any neighbour. */
#include "colour/swaps.h"

#include <string.h>

/* The tables are measured in entries of 32 bits. A pair of links has a weight of 16 bits, so four links take one. */
enum { MOST_TABLE_ENTRIES = 1 << 25, LINKS_AN_ENTRY = 4, OTHER_ENTRIES_A_CELL = 8 };

enum {
    MOST_PARTNERS = 512,         /* that one step tries, besides the cell's neighbours */
    RESTING_STEPS = 2,           /* a cell that has moved is no partner for so many steps, or it would move back */
    MOST_EXTRA_WEIGHT = 4096,    /* of one pair of cells */
    RAISES_A_CELL = 8,           /* weights fade after so many raises for each movable cell */
    PROHIBITIVE_CHANGE = 1 << 28 /* the price of a move that must not be chosen */
};

/* For counting work: a step costs about as much as so many visits to a cell, besides its partners; and so many cells
 * are copied in the time that it takes to look at one neighbour. */
enum { VISITS_A_STEP = 4, CELLS_COPIED_A_LOOK = 16 };

typedef struct swapping {
    colour_board *board;
    uint32_t *movable;
    uint32_t movable_count;

    int32_t *costs; /* costs[colour * size + cell]: the weight of the clashes that the cell would have in that colour */
    int32_t *own_costs;      /* that, for the colour that it has */
    uint16_t *extra_weights; /* of each cell's forward links; a pair of cells weighs 1 and this */

    int32_t *changes;   /* scratch: what each colour would add to the chosen cell's cost */
    int32_t *discounts; /* scratch: what the tables overstate for a swap with each neighbour; 0 for other cells */

    uint32_t *suspects; /* every movable cell that clashes, and some that no longer do */
    uint32_t suspect_count;
    bool *is_suspect;

    uint64_t *moved_at; /* the step of each cell's last move */
    uint64_t step, clashes, raises;

    colour_id *best; /* the paint with the fewest clashes so far */
    uint64_t fewest;
} swapping;

typedef struct move {
    int32_t change;   /* in the cost */
    uint32_t partner; /* the cell itself, for a recolouring */
    colour_id colour; /* that the cell gets */
} move;

bool colour_swaps_fit(const colour_board *board) {
    uint64_t entries_a_cell = board->colours + board->link_count / LINKS_AN_ENTRY + OTHER_ENTRIES_A_CELL;
    return board->size * entries_a_cell <= MOST_TABLE_ENTRIES;
}

static size_t count_weights(const colour_board *board) {
    return (size_t)board->size * (board->link_count / 2);
}

static inline bool leads_back(uint32_t link) {
    return link % 2 != 0;
}

/* A pair's weight is kept with the cell that comes first. */
static inline uint16_t *extra_weight_of(const swapping *self, uint32_t cell, uint32_t link) {
    const colour_board *board = self->board;
    uint32_t first = leads_back(link) ? cell + board_links(board, cell)[link].step : cell;
    return &self->extra_weights[(size_t)first * (board->link_count / 2) + link / 2];
}

static inline int32_t weight_of(const swapping *self, uint32_t cell, uint32_t link) {
    return 1 + *extra_weight_of(self, cell, link);
}

/* What each cell would cost in this colour. */
static inline int32_t *costs_in(const swapping *self, uint32_t colour) {
    return self->costs + (size_t)colour * self->board->size;
}

/* To be called when a cell's colour or its costs have changed. */
static inline void refresh(swapping *self, uint32_t cell) {
    const colour_board *board = self->board;
    assert(board->paint[cell] != board->blank);
    self->own_costs[cell] = costs_in(self, board->paint[cell])[cell];

    if (self->own_costs[cell] > 0 && !self->is_suspect[cell] && board_is_loose(board, cell)) {
        self->is_suspect[cell] = true;
        self->suspects[self->suspect_count++] = cell;
    }
}

/* Changes what `colour`, at the far end of the link, costs the cell. */
static inline void charge(swapping *self, uint32_t cell, const board_link *link, colour_id colour, int32_t weight) {
    const colour_board *board = self->board;
    FOR_EACH_IN_SET(clashing, link_clashes(board, link, colour), board->words)
        costs_in(self, clashing)[cell] += weight;
}

/* Works out the costs and the number of clashes afresh. */
static gw_status count_costs(swapping *self, gw_reason *why) {
    colour_board *board = self->board;
    memset(self->costs, 0, (size_t)board->size * board->colours * sizeof *self->costs);
    self->clashes = 0;

    for (uint32_t cell = board->begin; cell < board->end; cell++) {
        if (board->roles[cell] == ROLE_NONE)
            continue;

        const board_link *links = board_links(board, cell);
        for (uint32_t i = 0; i < board->link_count; i++) {
            colour_id theirs = board->paint[cell + links[i].step];
            charge(self, cell, &links[i], theirs, weight_of(self, cell, i));

            /* A clash is seen from both ends, and counted at one. */
            if (leads_back(i) && link_forbids(board, &links[i], theirs, board->paint[cell]))
                self->clashes++;
        }

        refresh(self, cell);
        TRY(board_spend(board, board_visit_cost(board), why));
    }
    return GW_OK;
}

static void repaint(swapping *self, uint32_t cell, colour_id colour) {
    colour_board *board = self->board;
    assert(board_is_loose(board, cell));
    colour_id old = board->paint[cell];

    const board_link *links = board_links(board, cell);
    for (uint32_t i = 0; i < board->link_count; i++) {
        const board_link *link = &links[i];
        uint32_t neighbour = cell + link->step;
        if (board->roles[neighbour] == ROLE_NONE)
            continue;

        int32_t weight = weight_of(self, cell, i);
        charge(self, neighbour, link, old, -weight);
        charge(self, neighbour, link, colour, weight);

        colour_id theirs = board->paint[neighbour];
        int clashed = link_forbids(board, link, theirs, old);
        int will_clash = link_forbids(board, link, theirs, colour);
        self->clashes += will_clash - clashed;
        refresh(self, neighbour);
    }

    board_paint(board, cell, colour);
    refresh(self, cell);
    self->moved_at[cell] = self->step;
}

static gw_status fade_weights(swapping *self, gw_reason *why) {
    size_t count = count_weights(self->board);
    for (size_t i = 0; i < count; i++)
        self->extra_weights[i] /= 2;
    return count_costs(self, why);
}

/* Makes each of the cell's clashes heavier. */
static gw_status raise_weights(swapping *self, uint32_t cell, gw_reason *why) {
    const colour_board *board = self->board;
    colour_id mine = board->paint[cell];

    const board_link *links = board_links(board, cell);
    for (uint32_t i = 0; i < board->link_count; i++) {
        const board_link *link = &links[i];
        uint32_t neighbour = cell + link->step;
        colour_id theirs = board->paint[neighbour];
        if (!link_forbids(board, link, mine, theirs))
            continue;

        uint16_t *extra_weight = extra_weight_of(self, cell, i);
        if (*extra_weight >= MOST_EXTRA_WEIGHT)
            continue;

        (*extra_weight)++;
        charge(self, cell, link, theirs, 1);
        charge(self, neighbour, link, mine, 1);
        refresh(self, neighbour);
    }
    refresh(self, cell);

    self->raises++;
    uint64_t raises_a_fade = (uint64_t)RAISES_A_CELL * self->movable_count;
    if (self->raises % raises_a_fade == 0)
        return fade_weights(self, why);
    return GW_OK;
}

/* Draws a movable cell that clashes, and drops the suspects that turn out not to. False if there is none. */
static bool choose_cell(swapping *self, uint32_t *cell) {
    while (self->suspect_count > 0) {
        uint32_t index = rng_below(&self->board->random, self->suspect_count);
        *cell = self->suspects[index];
        if (self->own_costs[*cell] > 0)
            return true;

        self->is_suspect[*cell] = false;
        self->suspects[index] = self->suspects[--self->suspect_count];
    }
    return false;
}

/* May what is in `from` go to `to`? */
static bool may_go(const colour_board *board, uint32_t from, uint32_t to) {
    return board->roles[to] != ROLE_OCCUPIED || board->paint[from] != board->spare;
}

/* Fills `changes`, and returns the best recolouring that the quotas allow. If all add to the cost, so does the move
 * that it returns. */
static move best_recolouring(swapping *self, uint32_t cell) {
    const colour_board *board = self->board;
    colour_id mine = board->paint[cell];
    bool may_lose_one = board->counts[mine] > board->low[mine];
    move best = {.change = 1, .partner = cell, .colour = mine};

    for (colour_id colour = 0; colour < (colour_id)board->colours; colour++) {
        int32_t change = costs_in(self, colour)[cell] - self->own_costs[cell];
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
static void set_discounts(swapping *self, uint32_t cell) {
    const colour_board *board = self->board;
    colour_id mine = board->paint[cell];

    const board_link *links = board_links(board, cell);
    for (uint32_t i = 0; i < board->link_count; i++) {
        const board_link *link = &links[i];
        uint32_t neighbour = cell + link->step;
        colour_id theirs = board->paint[neighbour];

        int falsely_made = link_forbids(board, link, mine, mine) + link_forbids(board, link, theirs, theirs);
        int falsely_ended = 2 * link_forbids(board, link, theirs, mine);
        self->discounts[neighbour] = (falsely_made - falsely_ended) * weight_of(self, cell, i);
    }
}

static void clear_discounts(swapping *self, uint32_t cell) {
    const board_link *links = board_links(self->board, cell);
    for (uint32_t i = 0; i < self->board->link_count; i++)
        self->discounts[cell + links[i].step] = 0;
}

/* Makes this swap the best move, if it is better. Of equal swaps, the partner that has stood still longest wins.
 * `costs_in_mine` are the costs in the colour that the cell has. */
static inline void consider_swap(const swapping *self, uint32_t cell, const int32_t *costs_in_mine, uint32_t partner,
                                 move *best) {
    const colour_board *board = self->board;
    colour_id theirs = board->paint[partner];
    int32_t change_there = costs_in_mine[partner] - self->own_costs[partner];
    int32_t change = self->changes[theirs] + change_there - self->discounts[partner];

    if (change > best->change)
        return;
    if (change == best->change && self->moved_at[partner] >= self->moved_at[best->partner])
        return;

    bool has_rested = self->moved_at[partner] + RESTING_STEPS < self->step;
    if (has_rested && may_go(board, cell, partner) && may_go(board, partner, cell))
        *best = (move){.change = change, .partner = partner, .colour = theirs};
}

static move best_move(swapping *self, uint32_t cell) {
    colour_board *board = self->board;
    const int32_t *costs_in_mine = costs_in(self, board->paint[cell]);
    move best = best_recolouring(self, cell);
    set_discounts(self, cell);

    /* The partners are a stretch of the movable cells, which starts anywhere and wraps round. */
    uint32_t count = self->movable_count;
    uint32_t first = rng_below(&board->random, count);
    uint32_t end = first + MIN(count, MOST_PARTNERS);
    for (uint32_t i = first; i < MIN(end, count); i++)
        consider_swap(self, cell, costs_in_mine, self->movable[i], &best);
    for (uint32_t i = count; i < end; i++)
        consider_swap(self, cell, costs_in_mine, self->movable[i - count], &best);

    /* If that stretch is not all of them, it may have missed the neighbours, which are often the best partners. */
    if (count > MOST_PARTNERS) {
        const board_link *links = board_links(board, cell);
        for (uint32_t i = 0; i < board->link_count; i++) {
            uint32_t neighbour = cell + links[i].step;
            if (board_is_loose(board, neighbour))
                consider_swap(self, cell, costs_in_mine, neighbour, &best);
        }
    }

    clear_discounts(self, cell);
    return best;
}

static void make_move(swapping *self, uint32_t cell, move chosen) {
    colour_id old = self->board->paint[cell];
    repaint(self, cell, chosen.colour);
    if (chosen.partner != cell)
        repaint(self, chosen.partner, old);
}

static void keep_as_best(swapping *self) {
    self->fewest = self->clashes;
    memcpy(self->best, self->board->paint, self->board->size * sizeof *self->best);
}

static gw_status prepare(swapping *self, pool *scratch, gw_reason *why) {
    const colour_board *board = self->board;
    TRY_NEW(self->movable, board->problem->cells, scratch, why);
    TRY_NEW(self->suspects, board->problem->cells, scratch, why);
    TRY_NEW(self->costs, (size_t)board->size * board->colours, scratch, why);
    TRY_NEW(self->extra_weights, count_weights(board), scratch, why);
    TRY_NEW(self->own_costs, board->size, scratch, why);
    TRY_NEW(self->discounts, board->size, scratch, why);
    TRY_NEW(self->is_suspect, board->size, scratch, why);
    TRY_NEW(self->moved_at, board->size, scratch, why);
    TRY_NEW(self->best, board->size, scratch, why);
    TRY_NEW(self->changes, board->colours, scratch, why);

    for (uint32_t cell = board->begin; cell < board->end; cell++)
        if (board_is_loose(board, cell))
            self->movable[self->movable_count++] = cell;
    return count_costs(self, why);
}

static gw_status search(swapping *self, uint64_t steps, gw_reason *why) {
    colour_board *board = self->board;

    /* Every cell counts as moved at step 0, so the steps start where all have rested. */
    for (self->step = RESTING_STEPS + 1; self->step < steps; self->step++) {
        uint32_t cell;
        if (!choose_cell(self, &cell))
            break;

        /* A move that leaves the cost as it is gets made, and also counts as being stuck. */
        move chosen = best_move(self, cell);
        if (chosen.change <= 0)
            make_move(self, cell, chosen);

        if (self->clashes < self->fewest) {
            keep_as_best(self);
            board->work += board->size / CELLS_COPIED_A_LOOK;
        }

        if (chosen.change >= 0)
            TRY(raise_weights(self, cell, why));
        TRY(board_spend(board, MOST_PARTNERS + VISITS_A_STEP * board_visit_cost(board), why));
    }
    return GW_OK;
}

gw_status colour_swaps(colour_board *board, uint64_t steps, uint64_t *clashes, pool *scratch, gw_reason *why) {
    swapping self = {.board = board};
    TRY(prepare(&self, scratch, why));
    keep_as_best(&self);

    /* The best colouring is put back even if time has run out, as a best effort can still use it. */
    gw_status status = search(&self, steps, why);
    for (uint32_t i = 0; i < self.movable_count; i++) {
        uint32_t cell = self.movable[i];
        board_paint(board, cell, self.best[cell]);
    }

    *clashes = self.fewest;
    return status;
}
