/* The walk for rigid pieces, such as the Y-pentomino, where most choices fail only some pieces later. After each choice
 * it looks ahead, and lays all that is forced. Frontiers that led nowhere are remembered.
 *
 * To list tilings in reading order, it chooses for the first open place. To find any one, it chooses for the first cell
 * that has only two ways, or else three, which makes a far smaller search. */
#include <string.h>

#include "base/parallel.h"
#include "base/random.h"
#include "tile/walk/dead_ends.h"
#include "tile/walk/lookahead.h"
#include "tile/walk/uses.h"
#include "tile/walk/walk.h"

enum { WORK_A_CHOICE = 40, RANDOM_STREAM = 2 };

/* A cell other than the first open one is chosen for only if it has at most so many ways. */
enum { MOST_COUNTED_WAYS = 3 };

typedef struct forcing_tables {
    closed_bits closed;
    lookahead ahead;
} forcing_tables;

/* A position where there is a choice. */
typedef struct fork_point {
    int32_t place;
    uint32_t untried; /* how many of its options, which are tried from the last */
    size_t depth;
} fork_point;

typedef struct forcing_walker {
    walker base;
    const lookahead *ahead;
    walk_options options;
    rng random;

    outlook seen; /* the current position */
    uses laid;
    bool is_fresh; /* it has not been looked at yet */

    fork_point *forks;
    uint64_t *fork_frontiers;  /* for each fork: `covered` */
    board_piece *fork_options; /* for each fork: `most_options` of them */
    size_t fork_count, most_options;

    dead_ends dead;
    uint64_t *key;
    size_t no_tiling_from; /* the forks from this one on have led to no tiling yet */
    uint64_t apart[WORDS_APART];
} forcing_walker;

static gw_status prepare(walk_plan *plan, pool *owner, gw_reason *why) {
    forcing_tables *tables;
    TRY_NEW(tables, 1, owner, why);
    plan->tables = tables;

    TRY(closed_bits_draw(&tables->closed, plan->board, owner, why));

    /* On a wide board, the walk goes far down the edges, where there are the fewest ways. */
    return lookahead_build(&tables->ahead, plan->board, &tables->closed, (uint32_t)plan->board->width, owner, why);
}

static gw_status open_walker(walker **made, const walk_plan *plan, walk_options options, pool *owner, gw_reason *why) {
    const tile_board *board = plan->board;
    forcing_walker *self;
    TRY_NEW(self, 1, owner, why);
    self->ahead = &((const forcing_tables *)plan->tables)->ahead;
    self->options = options;
    self->seen.counts_ways = options.wants_any;
    self->random = rng_from(options.seed, RANDOM_STREAM);
    *made = &self->base;

    /* The first open place has a way for each form at most. Listing the ways writes one more than it counts. */
    self->most_options = MAX(board->form_count, MOST_COUNTED_WAYS) + 1;
    size_t most_forks = board_most_pieces(board) + 1;
    TRY_NEW(self->forks, most_forks, owner, why);
    TRY_NEW(self->fork_frontiers, most_forks * self->ahead->words, owner, why);
    TRY_NEW(self->fork_options, most_forks * self->most_options, owner, why);

    /* Forced pieces are laid before the stock is asked, so there may be more of them than it has. */
    TRY_NEW(self->seen.forced, (size_t)board->problem->free_count, owner, why);
    TRY(uses_open(&self->laid, board, owner, why));
    TRY_NEW(self->key, self->laid.packed_words + 1 + self->ahead->words + WORDS_APART, owner, why);
    return dead_ends_open(&self->dead, options.dead_end_bytes, owner, why);
}

static uint32_t kind_of(const forcing_walker *self, board_piece piece) {
    return self->ahead->board->forms[piece.form].kind;
}

static void record(forcing_walker *self, board_piece piece) {
    uses_add(&self->laid, kind_of(self, piece));
    self->base.pieces[self->base.depth++] = piece;
}

static void lay(forcing_walker *self, board_piece piece) {
    lookahead_lay(self->ahead, self->seen.covered, piece.form, (uint32_t)(piece.place - self->seen.place));
    record(self, piece);
    self->is_fresh = true;
}

static void start(walker *base, const board_piece *laid, size_t count) {
    forcing_walker *self = (forcing_walker *)base;
    const lookahead *ahead = self->ahead;
    outlook *seen = &self->seen;

    uses_clear(&self->laid);
    base->depth = 0;
    self->fork_count = 0;
    self->no_tiling_from = 0;
    self->is_fresh = true;

    seen->place = 0;
    memset(seen->covered, 0, sizeof seen->covered);
    for (size_t i = 0; i < count; i++) {
        seen->place = frontier_advance(ahead->closed->words, seen->covered, ahead->words, seen->place);
        assert(seen->place == laid[i].place);
        lay(self, laid[i]);
    }
}

static uint32_t usable_forms(const forcing_walker *self) {
    const tile_board *board = self->ahead->board;
    uint32_t forms = 0;
    for (uint32_t f = 0; f < board->form_count; f++)
        forms |= (uint32_t)uses_allow(&self->laid, board->forms[f].kind) << f;
    return forms;
}

/* Lays what is forced. It is also a dead end if the stock does not have that. */
static outlook_verdict settle(forcing_walker *self) {
    outlook *seen = &self->seen;
    seen->usable_forms = usable_forms(self);
    seen->forced_count = 0;

    outlook_verdict verdict = lookahead_settle(self->ahead, seen);
    for (size_t i = 0; i < seen->forced_count && verdict != OUTLOOK_DEAD_END; i++) {
        if (!uses_allow(&self->laid, kind_of(self, seen->forced[i])))
            return OUTLOOK_DEAD_END;
        record(self, seen->forced[i]);
    }
    return verdict;
}

/* Words of 0 at the end are left out. */
static position_key key_of(forcing_walker *self) {
    size_t words = self->ahead->words;
    while (words > 0 && !self->seen.covered[words - 1])
        words--;

    size_t length = uses_start_key(&self->laid, self->key);
    self->key[length++] = (uint64_t)self->seen.place;
    for (size_t i = 0; i < words; i++)
        self->key[length++] = self->seen.covered[i];
    return (position_key){self->key, length};
}

/* How far into the window the cell to choose for is. */
static uint32_t cell_to_choose_for(const forcing_walker *self) {
    if (!self->options.wants_any)
        return 0;

    const uint64_t *fewest_first[] = {self->seen.two_ways, self->seen.three_ways};
    for (size_t ways = 0; ways < COUNT_OF(fewest_first); ways++)
        for (uint32_t i = 0; i < self->ahead->window_words; i++)
            if (fewest_first[ways][i])
                return i * WORD_BITS + lowest_bit(fewest_first[ways][i]);
    return 0;
}

static void swap_options(board_piece *options, size_t i, size_t j) {
    board_piece option = options[i];
    options[i] = options[j];
    options[j] = option;
}

static void push_fork(forcing_walker *self) {
    size_t index = self->fork_count++;
    size_t words = self->ahead->words;
    memcpy(self->fork_frontiers + index * words, self->seen.covered, words * sizeof *self->fork_frontiers);

    board_piece *options = self->fork_options + index * self->most_options;
    uint32_t count = (uint32_t)lookahead_pieces_over(self->ahead, &self->seen, cell_to_choose_for(self), options);
    assert(count < self->most_options);
    self->forks[index] = (fork_point){.place = self->seen.place, .untried = count, .depth = self->base.depth};

    for (uint32_t i = 0; i < count / 2; i++)
        swap_options(options, i, count - 1 - i);
    for (uint32_t left = count; left > 1 && self->options.seed; left--)
        swap_options(options, left - 1, rng_below(&self->random, left));
}

/* Goes back to the last fork, and lays its next option; or gives that fork up, if it has none. */
static void try_next_option(forcing_walker *self) {
    size_t index = self->fork_count - 1;
    size_t words = self->ahead->words;
    fork_point *last = &self->forks[index];

    while (self->base.depth > last->depth)
        uses_remove(&self->laid, kind_of(self, self->base.pieces[--self->base.depth]));
    self->seen.place = last->place;
    memcpy(self->seen.covered, self->fork_frontiers + index * words, words * sizeof *self->fork_frontiers);

    while (last->untried > 0) {
        board_piece option = self->fork_options[index * self->most_options + --last->untried];
        if (uses_allow(&self->laid, kind_of(self, option))) {
            lay(self, option);
            return;
        }
    }

    if (index >= self->no_tiling_from)
        dead_ends_add(&self->dead, key_of(self));
    self->fork_count = index;
    self->no_tiling_from = MIN(self->no_tiling_from, index);
}

static walk_event next(walker *base, int64_t *work_left) {
    forcing_walker *self = (forcing_walker *)base;

    while (*work_left > 0) {
        if (!self->is_fresh) {
            if (self->fork_count == 0)
                return WALK_DONE;
            try_next_option(self);
            continue;
        }

        self->is_fresh = false;
        self->seen.looks = 0;
        outlook_verdict verdict = settle(self);
        *work_left -= WORK_A_CHOICE + (int64_t)self->seen.looks * self->ahead->work_a_look;

        if (verdict == OUTLOOK_FINISHED) {
            self->no_tiling_from = self->fork_count;
            return WALK_TILING;
        }
        if (verdict == OUTLOOK_OPEN && !dead_ends_have(&self->dead, key_of(self)))
            push_fork(self);
    }
    return WALK_PAUSED;
}

const walk_method walk_forcing = {
    .name = "forcing",
    .words = "backtracking with a table of frontiers",
    .is_sound = lookahead_is_sound,
    .pays = lookahead_pays,
    .prepare = prepare,
    .open = open_walker,
    .start = start,
    .next = next,
};
