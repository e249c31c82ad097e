#include "colour/swaps/costs.h"

#include <string.h>

/* The tables are measured in entries of 32 bits. A pair of links has a weight of 16 bits, so four links take one. */
enum { MOST_TABLE_ENTRIES = 1 << 25, LINKS_AN_ENTRY = 4, WAYS_AN_ENTRY = 2, OTHER_ENTRIES_A_CELL = 8 };

/* Weights fade after so many raises for each movable cell. */
enum { RAISES_A_CELL = 8 };

bool costs_fit(const colour_board *board) {
    uint64_t for_weights = board->link_count / LINKS_AN_ENTRY + board->run_count * board->way_count / WAYS_AN_ENTRY;
    return board->size * (board->colours + for_weights + OTHER_ENTRIES_A_CELL) <= MOST_TABLE_ENTRIES;
}

static size_t count_weights(const colour_board *board) {
    return (size_t)board->size * (board->link_count / 2);
}

static size_t count_run_weights(const colour_board *board) {
    return (size_t)board->size * board->run_count * board->way_count;
}

/* Changes what `colour`, at the far end of the link, costs the cell. */
static inline void charge(cost_table *self, uint32_t cell, const board_link *link, colour_id colour, int32_t weight) {
    costs_charge(self, cell, link_clashes(self->board, link, colour), weight);
}

static void add_links(cost_table *self, uint32_t cell) {
    const colour_board *board = self->board;
    for (uint32_t i = 0; i < board->link_count; i++) {
        const board_link *link = &board->links[i];
        colour_id theirs = board->paint[cell + link->step];
        charge(self, cell, link, theirs, costs_weight(self, cell, i));

        /* A clash is seen from both ends, and counted at one. */
        if (link_leads_back(i) && link_forbids(board, link, theirs, board->paint[cell]))
            self->clashes++;
    }
}

static void add_prices(cost_table *self, uint32_t cell) {
    const colour_board *board = self->board;
    for (colour_id colour = 0; colour < (colour_id)board->colours; colour++)
        costs_in(self, colour)[cell] += PRICE_OF_A_CHANGE * board_is_change(board, cell, colour);
    self->changes += board_is_change(board, cell, board->paint[cell]);
}

/* Works out the costs and the number of clashes afresh. */
static gw_status count_costs(cost_table *self, gw_reason *why) {
    colour_board *board = self->board;
    memset(self->costs, 0, (size_t)board->size * board->colours * sizeof *self->costs);
    self->clashes = 0;
    self->changes = 0;

    for (uint32_t cell = board->begin; cell < board->end; cell++) {
        if (board->roles[cell] == ROLE_NONE)
            continue;

        add_links(self, cell);
        if (board->earlier)
            add_prices(self, cell);
        if (board->run_count > 0)
            run_costs_add_from(self, cell);

        costs_refresh(self, cell);
        TRY(board_spend(board, board_visit_cost(board), why));
    }
    return GW_OK;
}

gw_status costs_open(cost_table *self, colour_board *board, pool *owner, gw_reason *why) {
    *self = (cost_table){.board = board};
    TRY_NEW(self->movable, board->problem->cells, owner, why);
    TRY_NEW(self->costs, (size_t)board->size * board->colours, owner, why);
    TRY_NEW(self->extra_weights, count_weights(board), owner, why);
    TRY_NEW(self->run_weights, count_run_weights(board), owner, why);
    TRY_NEW(self->own_costs, board->size, owner, why);
    TRY(cell_list_open(&self->suspects, board, owner, why));

    for (uint32_t cell = board->begin; cell < board->end; cell++)
        if (board_is_loose(board, cell))
            self->movable[self->movable_count++] = cell;
    return count_costs(self, why);
}

static void repaint_links(cost_table *self, uint32_t cell, colour_id old, colour_id colour) {
    const colour_board *board = self->board;
    for (uint32_t i = 0; i < board->link_count; i++) {
        const board_link *link = &board->links[i];
        uint32_t neighbour = cell + link->step;
        if (board->roles[neighbour] == ROLE_NONE)
            continue;

        int32_t weight = costs_weight(self, cell, i);
        charge(self, neighbour, link, old, -weight);
        charge(self, neighbour, link, colour, weight);

        colour_id theirs = board->paint[neighbour];
        int clashed = link_forbids(board, link, theirs, old);
        int will_clash = link_forbids(board, link, theirs, colour);
        self->clashes += will_clash - clashed;
        costs_refresh(self, neighbour);
    }
}

void costs_repaint(cost_table *self, uint32_t cell, colour_id colour) {
    colour_board *board = self->board;
    assert(board_is_loose(board, cell));
    colour_id old = board->paint[cell];
    repaint_links(self, cell, old, colour);
    self->changes += board_is_change(board, cell, colour) - board_is_change(board, cell, old);

    if (board->run_count > 0)
        run_costs_tally_through(self, cell, -1);
    board_paint(board, cell, colour);
    if (board->run_count > 0)
        run_costs_tally_through(self, cell, 1);
    costs_refresh(self, cell);
}

static void halve(uint16_t *weights, size_t count) {
    for (size_t i = 0; i < count; i++)
        weights[i] /= 2;
}

static void raise_links(cost_table *self, uint32_t cell) {
    const colour_board *board = self->board;
    colour_id mine = board->paint[cell];

    for (uint32_t i = 0; i < board->link_count; i++) {
        const board_link *link = &board->links[i];
        uint32_t neighbour = cell + link->step;
        colour_id theirs = board->paint[neighbour];
        if (!link_forbids(board, link, mine, theirs))
            continue;

        uint16_t *extra_weight = costs_extra_weight(self, cell, i);
        if (*extra_weight >= MOST_EXTRA_WEIGHT)
            continue;

        (*extra_weight)++;
        charge(self, cell, link, theirs, 1);
        charge(self, neighbour, link, mine, 1);
        costs_refresh(self, neighbour);
    }
    costs_refresh(self, cell);
}

gw_status costs_raise(cost_table *self, uint32_t cell, gw_reason *why) {
    raise_links(self, cell);
    if (self->board->run_count > 0)
        run_costs_raise(self, cell);

    self->raises++;
    uint64_t raises_a_fade = (uint64_t)RAISES_A_CELL * self->movable_count;
    if (self->raises % raises_a_fade != 0)
        return GW_OK;

    halve(self->extra_weights, count_weights(self->board));
    halve(self->run_weights, count_run_weights(self->board));
    return count_costs(self, why);
}

/* It drops the suspects that turn out not to clash. */
bool costs_draw_clashing(cost_table *self, uint32_t *cell) {
    while (self->suspects.count > 0) {
        uint32_t index = rng_below(&self->board->random, self->suspects.count);
        *cell = self->suspects.cells[index];
        if (costs_has_clash(self, *cell))
            return true;
        cell_list_remove_at(&self->suspects, index);
    }
    return false;
}
