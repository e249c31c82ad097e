/* The plain walk, which serves any board: cover the first open place with each form that fits there, in turn.
 *
 * Where pieces are reused, the same frontier comes up again and again, so those that led nowhere are remembered. */
#include <string.h>

#include "base/parallel.h"
#include "tile/traits.h"
#include "tile/walk/dead_ends.h"
#include "tile/walk/fit_table.h"
#include "tile/walk/uses.h"
#include "tile/walk/walk.h"

/* A step costs this much work, and one more for each word of the table that it reads. */
enum { WORK_A_STEP = 8 };

typedef struct order_tables {
    closed_bits closed;
    fit_table fits;
} order_tables;

typedef struct order_walker {
    walker base;
    const tile_board *board;
    const order_tables *tables;
    size_t most_steps_down;

    uint64_t *closed; /* the places */
    uint64_t *usable; /* the forms whose kind is not used up */
    uses laid;
    uint64_t *untried; /* a set of forms for each depth */
    size_t floor;      /* the depth that it started at */
    bool is_fresh;     /* the position has not been looked at yet */

    dead_ends dead;
    uint64_t *key;
    size_t no_tiling_from; /* the positions from this depth on have led to no tiling yet */
    uint64_t apart[WORDS_APART];
} order_walker;

static gw_status prepare(walk_plan *plan, pool *owner, gw_reason *why) {
    const tile_board *board = plan->board;
    order_tables *tables;
    TRY_NEW(tables, 1, owner, why);
    plan->tables = tables;

    TRY(closed_bits_draw(&tables->closed, board, owner, why));
    return fit_table_build(&tables->fits, board, NULL, board->form_count, words_up_to(board->form_count), owner, why);
}

static gw_status open_walker(walker **made, const walk_plan *plan, walk_options options, pool *owner, gw_reason *why) {
    const tile_board *board = plan->board;
    const order_tables *tables = plan->tables;
    order_walker *self;
    TRY_NEW(self, 1, owner, why);
    *self = (order_walker){.board = board, .tables = tables, .most_steps_down = options.ceiling};
    *made = &self->base;

    size_t depths = board_most_pieces(board) + 1;
    TRY_NEW(self->closed, tables->closed.word_count + WORDS_APART, owner, why);
    TRY_NEW(self->usable, tables->fits.words + WORDS_APART, owner, why);
    TRY_NEW(self->untried, depths * tables->fits.words + WORDS_APART, owner, why);
    TRY(uses_open(&self->laid, board, owner, why));

    TRY_NEW(self->key, self->laid.packed_words + 1 + words_up_to((size_t)board->reach) + WORDS_APART, owner, why);
    return dead_ends_open(&self->dead, board_reuses_pieces(board) ? options.dead_end_bytes : 0, owner, why);
}

static void toggle_kind(order_walker *self, const board_kind *kind) {
    for (uint32_t i = 0; i < kind->form_count; i++)
        bits_toggle(self->usable, kind->first_form + i);
}

/* Lays a piece that has just been counted, or lifts one that is still counted. */
static inline void toggle_piece(order_walker *self, board_piece piece) {
    const board_form *form = &self->board->forms[piece.form];
    for (uint32_t i = 0; i < form->area; i++)
        bits_toggle(self->closed, (size_t)piece.place + (size_t)form->offsets[i]);

    const board_kind *kind = &self->board->kinds[form->kind];
    if (self->laid.stock.used[form->kind] == kind->most)
        toggle_kind(self, kind);
}

static inline void push(order_walker *self, board_piece piece) {
    uses_add(&self->laid, self->board->forms[piece.form].kind);
    toggle_piece(self, piece);
    self->base.pieces[self->base.depth++] = piece;
    self->is_fresh = true;
}

static inline void pop(order_walker *self) {
    board_piece piece = self->base.pieces[--self->base.depth];
    toggle_piece(self, piece);
    uses_remove(&self->laid, self->board->forms[piece.form].kind);
    self->no_tiling_from = MIN(self->no_tiling_from, self->base.depth + 1);
}

static void start(walker *base, const board_piece *laid, size_t count) {
    order_walker *self = (order_walker *)base;
    const order_tables *tables = self->tables;
    memcpy(self->closed, tables->closed.words, tables->closed.word_count * sizeof *self->closed);
    uses_clear(&self->laid);

    memset(self->usable, 0, tables->fits.words * sizeof *self->usable);
    for (uint32_t k = 0; k < self->board->kind_count; k++)
        toggle_kind(self, &self->board->kinds[k]);

    base->depth = 0;
    for (size_t i = 0; i < count; i++)
        push(self, laid[i]);
    self->floor = count;
    self->no_tiling_from = 0;
    self->is_fresh = true;
}

/* Once a position has been looked at, the piece after its last has its first open place. */
static int32_t *first_open_place(order_walker *self) {
    return &self->base.pieces[self->base.depth].place;
}

static uint64_t *untried_forms(order_walker *self) {
    return self->untried + self->base.depth * self->tables->fits.words;
}

static position_key key_of(order_walker *self) {
    int32_t place = *first_open_place(self);
    size_t length = uses_start_key(&self->laid, self->key);
    self->key[length++] = (uint64_t)place;
    for (int32_t ahead = 0; ahead <= self->board->reach; ahead += WORD_BITS)
        self->key[length++] = bits_at(self->closed, place + ahead);
    return (position_key){self->key, length};
}

static void find_forms_that_fit(order_walker *self) {
    const fit_table *fits = &self->tables->fits;
    int32_t place = *first_open_place(self);
    uint64_t *forms = untried_forms(self);

    for (size_t word = 0; word < fits->words; word++)
        forms[word] = self->usable[word];

    for (size_t byte = 0; byte < fits->byte_count; byte++) {
        uint64_t closed = bits_at(self->closed, place + (int32_t)fits->byte_starts[byte]);
        const uint64_t *unobstructed = fits->sets + fit_table_index(byte, closed, fits->words);
        for (size_t word = 0; word < fits->words; word++)
            forms[word] &= unobstructed[word];
    }
}

static void go_no_deeper(order_walker *self) {
    memset(untried_forms(self), 0, self->tables->fits.words * sizeof *self->untried);
}

/* Gives WALK_PAUSED if this is no position to stop at. */
static walk_event look_at_position(order_walker *self) {
    size_t steps_down = self->base.depth - self->floor;
    int32_t from = steps_down > 0 ? self->base.pieces[self->base.depth - 1].place : 0;
    int32_t place = next_open(self->closed, from);
    *first_open_place(self) = place;
    self->is_fresh = false;

    bool is_tiling = place >= self->tables->closed.end;
    if (is_tiling || (steps_down > 0 && steps_down == self->most_steps_down)) {
        go_no_deeper(self);
        self->no_tiling_from = self->base.depth + 1;
        return is_tiling ? WALK_TILING : WALK_CEILING;
    }

    if (self->dead.count > 0 && dead_ends_have(&self->dead, key_of(self)))
        go_no_deeper(self);
    else
        find_forms_that_fit(self);
    return WALK_PAUSED;
}

/* False if no form is left to try. */
static inline bool push_next(order_walker *self) {
    uint64_t *untried = untried_forms(self);
    for (size_t word = 0; word < self->tables->fits.words; word++) {
        while (untried[word]) {
            uint32_t form = (uint32_t)word * WORD_BITS + lowest_bit(untried[word]);
            untried[word] &= untried[word] - 1;

            if (uses_allow(&self->laid, self->board->forms[form].kind)) {
                push(self, (board_piece){form, *first_open_place(self)});
                return true;
            }
        }
    }
    return false;
}

static walk_event next(walker *base, int64_t *work_left) {
    order_walker *self = (order_walker *)base;
    const fit_table *fits = &self->tables->fits;
    int64_t work_a_step = WORK_A_STEP + (int64_t)(fits->byte_count * fits->words);

    while (*work_left > 0) {
        *work_left -= work_a_step;
        bool was_fresh = self->is_fresh;
        walk_event event = was_fresh ? look_at_position(self) : WALK_PAUSED;
        if (event != WALK_PAUSED)
            return event;
        if (push_next(self))
            continue;

        /* A position that fails at first sight is as quick to look at again as to look up. */
        if (self->dead.most_bytes > 0 && !was_fresh && base->depth >= self->no_tiling_from)
            dead_ends_add(&self->dead, key_of(self));
        if (base->depth == self->floor)
            return WALK_DONE;
        pop(self);
    }
    return WALK_PAUSED;
}

const walk_method walk_in_order = {
    .name = "in-order",
    .words = "backtracking in reading order",
    .starts_anywhere = true,
    .prepare = prepare,
    .open = open_walker,
    .start = start,
    .next = next,
};
