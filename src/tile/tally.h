/* A search's count of the pieces that it has laid, which says what it may lay next. */
#ifndef TILE_TALLY_H
#define TILE_TALLY_H

#include "tile/board.h"

/* How many of each kind are laid, and what is left of the slack. While that is not overdrawn, a full cover has at least
 * the least of every kind. */
typedef struct tally {
    uint64_t *used;
    uint64_t slack;
} tally;

/* How many more of kind k must be laid to reach its least. */
static inline uint64_t tally_owed(const tally *self, const tile_board *board, uint32_t k) {
    uint64_t least = board->kinds[k].least;
    return least - MIN(least, self->used[k]);
}

/* May one more be laid? A piece that is owed always may; any other is paid for from the slack. */
static inline bool tally_allows(const tally *self, const tile_board *board, uint32_t k) {
    const board_kind *kind = &board->kinds[k];
    if (self->used[k] < kind->least)
        return true;
    return self->used[k] < kind->most && kind->area <= self->slack;
}

/* The same; but with `saves_limited`, no limited kind is allowed beyond its least. */
static inline bool tally_allows_saving(const tally *self, const tile_board *board, uint32_t k, bool saves_limited) {
    if (!tally_allows(self, board, k))
        return false;

    const board_kind *kind = &board->kinds[k];
    bool is_saved = saves_limited && kind->is_limited && self->used[k] >= kind->least;
    return !is_saved;
}

static inline void tally_add(tally *self, const tile_board *board, uint32_t k) {
    const board_kind *kind = &board->kinds[k];
    bool is_spare = self->used[k] >= kind->least;

    self->used[k]++;
    if (is_spare)
        self->slack -= kind->area;
}

static inline void tally_remove(tally *self, const tile_board *board, uint32_t k) {
    const board_kind *kind = &board->kinds[k];
    assert(self->used[k] > 0);

    self->used[k]--;
    if (self->used[k] >= kind->least)
        self->slack += kind->area;
}

#endif
