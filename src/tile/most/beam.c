/* This is the counting sweep, but for each key it keeps the fewest gaps that lead there, and the way that they do. It
 * goes a place at a time. When there are too many keys, it drops those with the most gaps and the most ragged outlines,
 * since those are likely to leave more. */
#include "tile/most/beam.h"

#include <string.h>

#include "base/random.h"
#include "tile/count/moves.h"
#include "tile/count/sums.h"
#include "tile/walk/trail.h"
#include "tile/walk/walk.h"

/* A key's rank is the length of its outline, and this much for each gap. The worst ranks are not told apart. */
enum { RANK_A_GAP = 4, RANKS = 256 };

enum { FIRST_TRAIL = 1 << 12, WORK_A_MOVE = 2, KEYS_A_POLL = 1 << 13 };

#define NO_FORM UINT32_MAX

/* How a key was reached. It stands in the table where a sum would. */
typedef struct __attribute__((may_alias)) way {
    uint32_t gaps;
    uint32_t last_step; /* in the trail, whose labels are forms */
    uint32_t form;      /* laid at this place, and not in the trail yet; or NO_FORM */
    uint32_t rank;
} way;

enum { WAY_WORDS = sizeof(way) / sizeof(uint64_t) };

typedef struct beam {
    const tile_board *board;
    beam_options options;
    pool *memory;
    rng random;
    sweep_moves moves;

    int32_t place, next_place;
    sum_table now, next; /* the keys at those places */
    trail steps;
    bool has_dropped;
    size_t keys_since_poll;

    uint64_t *key;             /* scratch */
    uint64_t *closed, *filled; /* scratch: the places from the next one on, without a key's and with them */
    size_t filled_words;
} beam;

uint64_t beam_work_a_frontier(const tile_board *board) {
    uint64_t words = words_up_to((size_t)board->reach) + board->kind_count / WORD_BITS;
    return board->problem->free_count * (board->form_count + 2 * words) * WORK_A_MOVE;
}

static uint64_t *key_at(const beam *self, const sum_table *table, size_t index) {
    return sums_entry(table, index, self->moves.key_words);
}

static way *way_at(const beam *self, const sum_table *table, size_t index) {
    return (way *)(key_at(self, table, index) + self->moves.key_words);
}

static void shift_to_next_place(const beam *self, uint64_t *key) {
    size_t words = self->moves.place_words;
    size_t skipped = (size_t)(self->next_place - self->place) / WORD_BITS;
    unsigned shift = (unsigned)(self->next_place - self->place) % WORD_BITS;

    for (size_t i = 0; i < words; i++) {
        uint64_t low = i + skipped < words ? key[i + skipped] : 0;
        uint64_t high = i + skipped + 1 < words ? key[i + skipped + 1] : 0;
        key[i] = word_between(low, high, shift);
    }
}

/* Enters the scratch key at the next place, unless a better way leads to it. */
static gw_status enter(beam *self, way reached, gw_reason *why) {
    size_t words = self->moves.key_words;
    sum_table *next = &self->next;
    if (2 * next->count >= next->slot_count && !sums_make_space(next, words, WAY_WORDS, self->memory))
        return pool_failure(self->memory, why);

    shift_to_next_place(self, self->key);
    keyed_sum wanted = {.key = self->key, .key_words = words, .hash = (uint32_t)sums_hash(self->key, words)};
    uint32_t *slot = sums_find(next, &wanted);
    if (!*slot) {
        memcpy(key_at(self, next, next->count), self->key, words * sizeof *self->key);
        *way_at(self, next, next->count) = reached;
        *slot = (uint32_t)++next->count;
        return GW_OK;
    }

    way *known = way_at(self, next, *slot - 1);
    if (reached.gaps < known->gaps || (reached.gaps == known->gaps && rng_below(&self->random, 2)))
        *known = reached;
    return GW_OK;
}

static gw_status extend(beam *self, size_t index, gw_reason *why) {
    const sweep_moves *moves = &self->moves;
    const uint64_t *old = key_at(self, &self->now, index);
    way before = *way_at(self, &self->now, index);

    if (bits_have(old, 0)) {
        memcpy(self->key, old, moves->key_words * sizeof *old);
        return enter(self, before, why);
    }

    for (size_t m = 0; m < moves->here_count; m++) {
        if (!moves_apply(moves, m, old, self->key, moves->place_words, moves->key_words))
            continue;

        way reached = {.gaps = before.gaps, .last_step = before.last_step, .form = moves->here[m].piece.form};
        reached.gaps += self->board->forms[reached.form].source == BOARD_GAP;
        if (reached.gaps <= self->options.most_gaps)
            TRY(enter(self, reached, why));
    }
    return GW_OK;
}

/* The sides between an open place and one that is not, as far as a key reaches. The row before it has no open place. */
static uint32_t outline_length(const beam *self, const uint64_t *key) {
    size_t words = self->moves.place_words;
    for (size_t i = 0; i < words; i++)
        self->filled[i] = self->closed[i] | key[i];

    int32_t stride = self->board->stride;
    uint32_t length = 0;
    for (int32_t at = 0; at < (int32_t)words * WORD_BITS; at += WORD_BITS) {
        uint64_t filled = bits_at(self->filled, at);
        length += count_bits(filled ^ bits_at(self->filled, at + 1));
        length += count_bits(filled ^ bits_at(self->filled, at + stride));
        if (at < stride)
            length += count_bits(~filled << (WORD_BITS - MIN(stride - at, WORD_BITS)));
    }
    return length;
}

/* Ranks the next place's keys from 0, and counts those of each rank. */
static void rank_keys(beam *self, size_t *of_rank) {
    const closed_bits *closed = &self->moves.closed;
    for (size_t i = 0; i < self->filled_words; i++) {
        int32_t place = self->next_place + (int32_t)i * WORD_BITS;
        self->closed[i] = place < closed->end ? bits_at(closed->words, place) : 0;
        self->filled[i] = self->closed[i];
    }

    uint32_t best = UINT32_MAX;
    for (size_t i = 0; i < self->next.count; i++) {
        way *reached = way_at(self, &self->next, i);
        reached->rank = RANK_A_GAP * reached->gaps + outline_length(self, key_at(self, &self->next, i));
        best = MIN(best, reached->rank);
    }

    for (size_t i = 0; i < self->next.count; i++) {
        way *reached = way_at(self, &self->next, i);
        reached->rank = MIN(reached->rank - best, RANKS - 1);
        of_rank[reached->rank]++;
    }
}

/* Keeps the best ranks whole, and of the next one as many as there is space for, chosen at random. */
static void drop_worst_keys(beam *self) {
    size_t of_rank[RANKS] = {0};
    rank_keys(self, of_rank);

    uint32_t last_rank = 0;
    size_t space = self->options.width;
    for (; of_rank[last_rank] < space; last_rank++)
        space -= of_rank[last_rank];

    size_t kept = 0;
    size_t entry_size = (self->moves.key_words + WAY_WORDS) * sizeof(uint64_t);
    for (size_t i = 0; i < self->next.count; i++) {
        uint32_t rank = way_at(self, &self->next, i)->rank;
        if (rank > last_rank)
            continue;
        if (rank == last_rank && rng_below(&self->random, (uint32_t)of_rank[rank]--) >= space)
            continue;

        space -= rank == last_rank;
        memmove(key_at(self, &self->next, kept++), key_at(self, &self->next, i), entry_size);
    }

    self->next.count = kept;
    self->has_dropped = true;
}

static gw_status make_space_in_trail(beam *self, gw_reason *why) {
    trail *steps = &self->steps;
    if (steps->count + self->next.count <= steps->capacity)
        return GW_OK;

    trail_begin_clearing(steps);
    for (size_t i = 0; i < self->next.count; i++)
        trail_keep(steps, way_at(self, &self->next, i)->last_step);
    trail_close_up(steps);

    for (size_t i = 0; i < self->next.count; i++) {
        way *reached = way_at(self, &self->next, i);
        reached->last_step = steps->new_index[reached->last_step];
    }
    return trail_reserve(steps, 2 * (steps->count + 2 * self->next.count), self->memory, why);
}

static gw_status add_to_trail(beam *self, gw_reason *why) {
    TRY(make_space_in_trail(self, why));
    for (size_t i = 0; i < self->next.count; i++) {
        way *reached = way_at(self, &self->next, i);
        if (reached->form == NO_FORM)
            continue;

        self->steps.steps[self->steps.count] = (trail_step){reached->last_step, reached->form};
        reached->last_step = (uint32_t)self->steps.count++;
        reached->form = NO_FORM;
    }
    return GW_OK;
}

static void move_on(beam *self) {
    sum_table spare = self->now;
    self->now = self->next;
    self->next = spare;
    sums_empty(&self->next);

    self->place = self->next_place;
    self->next_place = next_open(self->moves.closed.words, self->place + 1);
}

static gw_status work_place(beam *self, gw_reason *why) {
    TRY(moves_turn_to(&self->moves, self->place, self->memory, why));
    for (size_t i = 0; i < self->now.count; i++) {
        TRY(extend(self, i, why));

        self->keys_since_poll += 1 + self->moves.here_count * self->moves.key_words / WORD_BITS;
        if (self->keys_since_poll >= KEYS_A_POLL) {
            self->keys_since_poll = 0;
            TRY(budget_poll(self->memory->budget, why));
        }
    }

    if (self->next.count > self->options.width)
        drop_worst_keys(self);
    return add_to_trail(self, why);
}

/* The trail has the forms, last first. Each covers the first place that those before it leave open. */
static gw_status retrace(beam *self, uint32_t last_step, tiling *found, gw_reason *why) {
    size_t count = 0;
    for (uint32_t step = last_step; step != TRAIL_START; step = self->steps.steps[step].before)
        count++;

    board_piece *pieces;
    TRY_NEW(pieces, count, self->memory, why);
    size_t index = count;
    for (uint32_t step = last_step; step != TRAIL_START; step = self->steps.steps[step].before)
        pieces[--index].form = self->steps.steps[step].label;

    uint64_t *closed = self->moves.closed.words;
    int32_t place = 0;
    for (size_t i = 0; i < count; i++) {
        place = next_open(closed, place);
        pieces[i].place = place;
        bits_add_form(closed, &self->board->forms[pieces[i].form], place);
    }

    TRY_NEW(found->pieces, count, self->memory, why);
    board_export(self->board, pieces, count, found);
    return GW_OK;
}

static gw_status open_beam(beam *self, gw_reason *why) {
    static const symmetry identity = {0};
    TRY(moves_open(&self->moves, self->board, &identity, self->memory, why));
    TRY(trail_reserve(&self->steps, FIRST_TRAIL, self->memory, why));

    self->filled_words = self->moves.place_words + words_up_to((size_t)self->board->stride) + 1;
    TRY_NEW(self->key, self->moves.key_words, self->memory, why);
    TRY_NEW(self->closed, self->filled_words, self->memory, why);
    TRY_NEW(self->filled, self->filled_words, self->memory, why);

    self->next_place = next_open(self->moves.closed.words, 0);
    return enter(self, (way){.last_step = TRAIL_START, .form = NO_FORM}, why);
}

gw_status beam_sweep(const tile_board *board, beam_options options, pool *scratch, beam_result *result,
                     gw_reason *why) {
    assert(board->problem->partial && board->slack == board->problem->free_count && options.width > 0);
    beam self = {.board = board, .options = options, .memory = scratch, .random = rng_from(options.seed, 0)};
    TRY(open_beam(&self, why));

    for (move_on(&self); self.place < self.moves.closed.end && self.now.count > 0; move_on(&self))
        TRY(work_place(&self, why));

    const way *best = NULL;
    for (size_t i = 0; i < self.now.count; i++)
        if (!best || way_at(&self, &self.now, i)->gaps < best->gaps)
            best = way_at(&self, &self.now, i);

    *result = (beam_result){.is_complete = !self.has_dropped};
    return best ? retrace(&self, best->last_step, &result->found, why) : GW_OK;
}
