/* What the two halves of the greedy method share: greedy.c lays pieces, and greedy_repair.c gets it unstuck. */
#ifndef TILE_FIND_GREEDY_H
#define TILE_FIND_GREEDY_H

#include <string.h>

#include "tile/find/cover.h"
#include "tile/find/methods.h"

typedef struct greedy {
    tile_attempt *attempt; /* holds the pieces that are laid so far */
    const tile_board *board;
    pool *memory;
    uint64_t last_work;  /* the window's `work` at which this turn ends */
    uint64_t proof_work; /* what seeking one local proof may cost */
    rng random;
    tally stock;
    bool has_unlimited_kind; /* if so, the limited ones can be saved for where they are needed */
    struct rim *rims;        /* for each form */

    uint8_t *open;   /* for each place: is it still uncovered? */
    uint32_t *owner; /* for each covered place: its piece's index */
    int32_t *order;  /* the places of each island, from its root outward; the sweep goes through them backwards */
    uint32_t *rank;  /* for each place: its index in `order` */

    cover window;
    int32_t *window_places;
    size_t window_capacity;
} greedy;

/* No piece fits at `centre`. Lifts the pieces round it, and tries to cover again all that the sweep has reached. */
gw_status greedy_repair(greedy *self, int32_t centre, bool *repaired, gw_reason *why);

/* If the cells round `centre` cannot be covered even on an empty board, no tiling exists: that is GW_IMPOSSIBLE.
 * It spoils the tally, so the sweep cannot go on afterwards. */
gw_status greedy_seek_local_proof(greedy *self, int32_t centre, gw_reason *why);

static inline bool greedy_is_out_of_work(const greedy *self) {
    return self->window.work >= self->last_work;
}

static inline void greedy_clear_tally(greedy *self) {
    memset(self->stock.used, 0, self->board->kind_count * sizeof *self->stock.used);
    self->stock.slack = self->board->slack;
}

/* Marks the piece's places as covered by the piece of this index. */
static inline void greedy_occupy(greedy *self, board_piece piece, size_t index) {
    const board_form *form = &self->board->forms[piece.form];
    for (uint32_t i = 0; i < form->area; i++) {
        int32_t place = piece.place + form->offsets[i];
        self->open[place] = false;
        self->owner[place] = (uint32_t)index;
    }
}

/* The tally is the caller's to change. */
static inline void greedy_lay(greedy *self, board_piece piece) {
    tile_attempt *attempt = self->attempt;
    assert(board_fits(self->open, &self->board->forms[piece.form], piece.place));

    greedy_occupy(self, piece, attempt->count);
    attempt->pieces[attempt->count++] = piece;
}

#endif
