/* A colour near its limit must lie almost on a lattice. So take the lattice, in whichever position holds most, add any
 * other cells that still fit, and thin that at random down to the count. Each cell is tested before it is painted, so
 * a lattice that suits the rules badly wastes space, but makes no clash. */
#include "colour/filling/starts.h"

#include "grid/lattice.h"

enum {
    NEAR_PERCENT = 72, /* a colour is near its limit if it needs more than this much of its lattice */
    MOST_PHASES = 9    /* the positions of a lattice that are tried */
};

/* One colour's packing. */
typedef struct packing {
    colour_board *board;
    colour_id colour;
    grid_lattice lattice;
    uint32_t *laid; /* the cells that it has painted */
    uint32_t laid_count;
} packing;

static grid_lattice lattice_of(const colour_board *board, colour_id colour) {
    grid_reach reaches[COLOUR_MOST_RULES];
    size_t count = 0;
    for (uint32_t i = 0; i < board->problem->rule_count; i++)
        if (board->problem->rules[i].group[colour] != COLOUR_NO_GROUP)
            reaches[count++] = board_reach(board, i);
    return lattice_for_reaches(reaches, count);
}

static inline gw_status lay_if_it_fits(packing *self, uint32_t cell, gw_reason *why) {
    colour_board *board = self->board;
    if (board_clashes(board, cell, self->colour) == 0) {
        board_paint(board, cell, self->colour);
        self->laid[self->laid_count++] = cell;
    }
    return board_spend(board, board->link_count, why);
}

/* Any origin would do for the lattice. On squares it is the corner of the board's margin. */
static uint32_t phase_of(const packing *self, uint32_t cell) {
    const colour_board *board = self->board;
    if (!board->is_shifted)
        return lattice_phase_at(self->lattice, cell / board->stride, cell % board->stride);

    grid_point at = board_point_of(board, cell);
    return lattice_phase_at(self->lattice, at.row, lattice_column(true, at.row, at.column));
}

/* Paints as many cells as fit: first on the lattice, and then anywhere. */
static gw_status lay(packing *self, uint32_t phase, gw_reason *why) {
    const colour_board *board = self->board;
    assert(self->laid_count == 0);

    for (uint32_t cell = board->begin; cell < board->end; cell++)
        if (board_needs_colour(board, cell) && phase_of(self, cell) == phase)
            TRY(lay_if_it_fits(self, cell, why));

    for (uint32_t cell = board->begin; cell < board->end; cell++)
        if (board_needs_colour(board, cell))
            TRY(lay_if_it_fits(self, cell, why));
    return GW_OK;
}

/* Takes back all but the first `kept` of the cells that were laid. */
static void take_back(packing *self, uint32_t kept) {
    colour_board *board = self->board;
    for (uint32_t i = kept; i < self->laid_count; i++)
        board_paint(board, self->laid[i], board->blank);
    self->laid_count = MIN(self->laid_count, kept);
}

/* Finds the first phase that holds `wanted` cells, or else the one that holds most. */
static gw_status choose_phase(packing *self, uint32_t wanted, uint32_t *best, gw_reason *why) {
    uint32_t phases = lattice_phases(self->lattice);
    uint32_t first = rng_below(&self->board->random, phases);
    uint32_t most = 0;
    *best = first;

    for (uint32_t i = 0; i < MIN(phases, MOST_PHASES) && most < wanted; i++) {
        uint32_t phase = (first + i) % phases;
        TRY(lay(self, phase, why));
        if (self->laid_count > most) {
            most = self->laid_count;
            *best = phase;
        }
        take_back(self, 0);
    }
    return GW_OK;
}

static gw_status pack_colour(colour_board *board, colour_id colour, bool holds_cells, uint32_t *laid, gw_reason *why) {
    packing self = {.board = board, .colour = colour, .lattice = lattice_of(board, colour), .laid = laid};
    uint32_t target = board->quotas[colour].target;
    uint32_t wanted = target - MIN(target, board->counts[colour]);

    uint32_t phase;
    TRY(choose_phase(&self, wanted, &phase, why));
    TRY(lay(&self, phase, why));

    rng_shuffle(&board->random, laid, self.laid_count);
    take_back(&self, wanted);

    if (holds_cells)
        for (uint32_t i = 0; i < self.laid_count; i++)
            board->roles[laid[i]] = ROLE_HELD;
    return GW_OK;
}

/* The colour, not in `done`, that is nearest to its limit; or `blank` if none is near. */
static colour_id tightest_colour(const colour_board *board, const uint64_t *done) {
    colour_id tightest = board->blank;
    uint64_t greatest_area = (uint64_t)board->problem->cells * NEAR_PERCENT / 100;

    for (colour_id colour = 0; colour < board->problem->colour_count; colour++) {
        if (set_has(done, colour))
            continue;

        /* A lattice has one cell in every `phases`, so this is the area over which the colour must be laid. */
        uint32_t phases = lattice_phases(lattice_of(board, colour));
        uint64_t area = (uint64_t)board->quotas[colour].target * phases;
        if (phases > 1 && area > greatest_area) {
            greatest_area = area;
            tightest = colour;
        }
    }
    return tightest;
}

gw_status colour_pack(colour_board *board, bool holds_cells, bool *packed, pool *scratch, gw_reason *why) {
    uint32_t *laid;
    TRY_NEW(laid, board->problem->cells, scratch, why);

    uint64_t done[BOARD_MOST_WORDS] = {0};
    *packed = false;
    for (;;) {
        colour_id colour = tightest_colour(board, done);
        if (colour == board->blank)
            return GW_OK;

        TRY(pack_colour(board, colour, holds_cells, laid, why));
        set_add(done, colour);
        *packed = true;
    }
}
