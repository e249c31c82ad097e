/* Each place has a table of the keys whose frontiers start there. The tables are worked in order: each entry is
 * extended by each move that fits, and its sum is added to an entry of a later place.
 *
 * A large table is worked in rounds, in which each thread extends some of the entries of its own shard. */
#include "tile/count/hashed.h"

#include <string.h>

#include "base/steering.h"
#include "tile/count/moves.h"
#include "tile/count/near_look.h"
#include "tile/count/shards.h"
#include "tile/traits.h"
#include "tile/walk/lookahead.h"

enum { MOVES_A_ROUND = 1 << 16, LEAST_QUEUED_MOVES = 1 << 13 };
enum { ROWS_IN_SIGHT = 8, MOVES_A_LOOK = 8, SHORT_KEY_WORDS = 2 };

/* What a thread has besides its shard. */
typedef struct extender {
    size_t extended; /* how many entries of the table being worked */
    uint64_t *key;   /* scratch */
    outlook *seen;   /* scratch, for looking ahead */
    uint64_t apart[WORDS_APART];
} extender;

typedef struct sweep {
    const count_plan *plan;
    sweep_moves moves;
    near_look *near; /* it looks ahead with one of these two, or with neither */
    lookahead *ahead;

    uint32_t *table_index; /* of each open place, in the ring */
    size_t ring_size;
    shards tables;
    extender *extenders; /* for each shard */

    int32_t place;
    uint64_t cells_left;           /* from `place` on */
    double work_done, recent_work; /* in entries' limbs: in all, and for one place of late */
} sweep;

static bool owes_too_much(const sweep *self, const uint64_t *key) {
    const sweep_moves *moves = &self->moves;
    uint64_t uncovered = self->cells_left;
    for (size_t i = 0; i < moves->place_words; i++)
        uncovered -= count_bits(key[i]);
    return moves_area_owed(moves, key + moves->place_words) > uncovered;
}

static inline bool sees_dead_end(const sweep *self, const uint64_t *key, outlook *seen) {
    if (self->near)
        return near_look_sees_dead_end(self->near, &self->moves.closed, self->place, key[0]);
    if (!self->ahead)
        return false;

    seen->place = self->place;
    for (size_t i = 0; i < self->ahead->words; i++)
        seen->covered[i] = i < self->moves.place_words ? key[i] : 0;
    return lookahead_settle(self->ahead, seen) == OUTLOOK_DEAD_END;
}

static sum_table *current_table(const sweep *self, size_t shard_index) {
    return &self->tables.each[shard_index].tables[self->table_index[self->place]];
}

/* Sends an entry's sum on to each key that one more move leads to. */
ALWAYS_INLINE void extend_entry(sweep *self, size_t shard_index, const uint64_t *entry, size_t place_words,
                                size_t key_words) {
    const sweep_moves *moves = &self->moves;
    shard *own = &self->tables.each[shard_index];

    /* A short key can then stay in the processor's registers. */
    uint64_t short_key[SHORT_KEY_WORDS];
    uint64_t *key = key_words <= SHORT_KEY_WORDS ? short_key : self->extenders[shard_index].key;
    keyed_sum added = {.key = key, .key_words = key_words, .sum = entry + key_words, .limbs = own->limbs};

    for (size_t m = 0; m < moves->here_count && !own->has_failed; m++) {
        if (!moves_apply(moves, m, entry, key, place_words, key_words))
            continue;

        int32_t place = frontier_advance(moves->closed.words, key, place_words, self->place);
        shards_send(&self->tables, own, self->table_index[place], added);
    }
}

/* Extends a round's worth of a shard's entries. */
ALWAYS_INLINE void extend_entries(sweep *self, size_t shard_index, size_t place_words, size_t key_words) {
    const sum_table *table = current_table(self, shard_index);
    extender *own = &self->extenders[shard_index];
    size_t end = MIN(table->count, own->extended + MOVES_A_ROUND / (self->moves.here_count + 1) + 1);
    self->tables.each[shard_index].limbs = table->limbs;

    /* Under a symmetry, a place stands for several cells, so the area that is left is not known. */
    bool watches_area = key_words > place_words && !self->moves.fixing->motion;

    for (size_t index = own->extended; index < end; index++) {
        const uint64_t *entry = sums_entry(table, index, key_words);
        if (watches_area && owes_too_much(self, entry))
            continue;
        if (!sees_dead_end(self, entry, own->seen))
            extend_entry(self, shard_index, entry, place_words, key_words);
    }
    own->extended = end;
}

/* Most keys are a word or two, and get copies of the loop with that built in. */
static void extend_shard(void *context, size_t task, unsigned worker) {
    sweep *self = context;
    (void)worker;

    if (self->moves.key_words == 1)
        extend_entries(self, task, 1, 1);
    else if (self->moves.key_words == 2 && self->moves.place_words == 1)
        extend_entries(self, task, 1, 2);
    else if (self->moves.key_words == 2)
        extend_entries(self, task, 2, 2);
    else
        extend_entries(self, task, self->moves.place_words, self->moves.key_words);
}

static size_t entries_left(const sweep *self) {
    size_t count = 0;
    for (size_t i = 0; i < self->tables.count; i++)
        count += current_table(self, i)->count - self->extenders[i].extended;
    return count;
}

static gw_status work_round(sweep *self, budget *limits, gw_reason *why) {
    shards *tables = &self->tables;
    size_t cost = entries_left(self) * self->moves.here_count;
    if (self->near || self->ahead)
        cost *= MOVES_A_LOOK;
    tables->is_queueing = steer_into(limits, "queues", cost >= LEAST_QUEUED_MOVES);

    parallel_run(limits, tables->is_queueing ? tables->count : 1, tables->count, extend_shard, self);
    TRY(shards_settle(tables, limits, why));
    return budget_poll(limits, why);
}

/* Each place that is left is taken to cost what those of the last row or so did. */
static void report_progress(sweep *self, size_t entries, budget *limits) {
    double work = (double)entries * (double)(self->tables.each->limbs + self->moves.key_words);
    self->work_done += work;
    self->recent_work += (work - self->recent_work) / self->plan->board.stride;

    double work_left = self->recent_work * (double)self->cells_left;
    budget_report(limits, "counting", self->work_done / (self->work_done + work_left + 1));
}

static gw_status work_place(sweep *self, pool *scratch, gw_reason *why) {
    size_t entries = entries_left(self);
    if (entries > 0)
        TRY(moves_turn_to(&self->moves, self->place, scratch, why));
    while (entries_left(self) > 0)
        TRY(work_round(self, scratch->budget, why));

    for (size_t i = 0; i < self->tables.count; i++) {
        sums_clear(current_table(self, i), self->tables.each[i].memory);
        self->extenders[i].extended = 0;
    }

    self->cells_left--;
    report_progress(self, entries, scratch->budget);
    return GW_OK;
}

/* Enters the key that these pieces lead to. Each of them covers the first place that was open. */
static void enter_start(sweep *self, const board_piece *pieces, size_t count) {
    const sweep_moves *moves = &self->moves;
    uint64_t *key = self->extenders->key;
    memset(key, 0, moves->key_words * sizeof *key);
    int32_t place = frontier_advance(moves->closed.words, key, moves->place_words, 0);

    for (size_t i = 0; i < count; i++) {
        const board_form *form = &moves->board->forms[pieces[i].form];
        assert(pieces[i].place == place);
        bits_add_form(key, form, 0);
        if (moves->counters[form->kind].mask)
            counter_add(&moves->counters[form->kind], key + moves->place_words);
        place = frontier_advance(moves->closed.words, key, moves->place_words, place);
    }

    static const uint64_t one = 1;
    keyed_sum added = {.key = key, .key_words = moves->key_words, .sum = &one, .limbs = 1};
    shards_send(&self->tables, self->tables.each, self->table_index[place], added);
}

static gw_status enter_starts(sweep *self, budget *limits, gw_reason *why) {
    const count_plan *plan = self->plan;
    if (plan->options.shares == 1)
        enter_start(self, NULL, 0);

    for (size_t i = 0; i < plan->task_count && plan->options.shares > 1 && !self->tables.each->has_failed; i++)
        enter_start(self, plan->pieces + plan->tasks[i].first, plan->tasks[i].count);
    return shards_settle(&self->tables, limits, why);
}

/* A move passes at most `reach` open places, so the tables that are in use at one time fit a ring of about that many.
 * The tasks of a share start as many moves ahead as they have pieces. */
static gw_status lay_out_ring(sweep *self, pool *scratch, gw_reason *why) {
    size_t longest_task = 0;
    for (size_t i = 0; i < self->plan->task_count; i++)
        longest_task = MAX(longest_task, self->plan->tasks[i].count);
    size_t span = ((size_t)self->moves.reach + 2) * (longest_task + 1);
    self->ring_size = MIN(span, (size_t)self->cells_left + 2);

    const closed_bits *closed = &self->moves.closed;
    TRY_NEW(self->table_index, (size_t)closed->end + 1, scratch, why);
    size_t open_before = 0;
    for (int32_t place = 0; place <= closed->end; place++)
        if (!bits_have(closed->words, (size_t)place))
            self->table_index[place] = (uint32_t)(open_before++ % self->ring_size);
    return GW_OK;
}

static gw_status open_extender(const sweep *self, extender *own, pool *scratch, gw_reason *why) {
    TRY_NEW(own->key, self->moves.key_words + WORDS_APART, scratch, why);
    if (self->ahead) {
        TRY_NEW(own->seen, 1, scratch, why);
        own->seen->usable_forms = UINT32_MAX;
    }
    return GW_OK;
}

static gw_status choose_look(sweep *self, pool *scratch, gw_reason *why) {
    const tile_board *board = &self->plan->board;
    budget *limits = scratch->budget;

    /* Rectangles keep a frontier simple, so they have few dead ends to see. */
    bool is_worth_far_look = lookahead_pays(board) && !board_has_only_rectangles(board);

    if (near_look_is_sound(board) && steer_into(limits, "near-look", lookahead_pays(board))) {
        TRY_NEW(self->near, 1, scratch, why);
        near_look_build(self->near, board, steer_cpu_path(limits));
    } else if (lookahead_is_sound(board) && steer_into(limits, "look-ahead", is_worth_far_look)) {
        TRY_NEW(self->ahead, 1, scratch, why);
        TRY(lookahead_build(self->ahead, board, &self->moves.closed, ROWS_IN_SIGHT, scratch, why));
    }
    return GW_OK;
}

static gw_status open_sweep(sweep *self, const symmetry *fixing, pool *scratch, gw_reason *why) {
    const tile_board *board = &self->plan->board;
    self->cells_left = board->problem->free_count;
    TRY(moves_open(&self->moves, board, fixing, scratch, why));
    TRY(lay_out_ring(self, scratch, why));
    if (!fixing->motion)
        TRY(choose_look(self, scratch, why));

    TRY(shards_open(&self->tables, self->ring_size, self->moves.key_words, scratch, why));
    TRY_NEW(self->extenders, self->tables.count, scratch, why);
    for (unsigned i = 0; i < self->tables.count; i++)
        TRY(open_extender(self, &self->extenders[i], scratch, why));
    return enter_starts(self, scratch->budget, why);
}

/* The keys at the end differ only in their counters. */
static gw_status add_up(const sweep *self, mp_int *total, gw_reason *why) {
    const sweep_moves *moves = &self->moves;
    for (const shard *one = self->tables.each; one < self->tables.each + self->tables.count; one++) {
        const sum_table *last = &one->tables[self->table_index[moves->closed.end]];
        for (size_t i = 0; i < last->count; i++) {
            const uint64_t *entry = sums_entry(last, i, moves->key_words);
            if (moves_area_owed(moves, entry + moves->place_words) == 0)
                TRY(big_add_words(total, entry + moves->key_words, last->limbs, WORD_BITS, why));
        }
    }
    return GW_OK;
}

gw_status hashed_count(const count_plan *plan, const symmetry *fixing, size_t most_entries, pool *scratch,
                       mp_int *total, bool *is_done, gw_reason *why) {
    sweep self = {.plan = plan};
    *is_done = false;
    TRY(open_sweep(&self, fixing, scratch, why));

    const closed_bits *closed = &self.moves.closed;
    self.place = next_open(closed->words, 0);
    while (self.place < closed->end) {
        if (entries_left(&self) > most_entries)
            return GW_OK;

        TRY(work_place(&self, scratch, why));
        self.place = next_open(closed->words, self.place + 1);
    }

    *is_done = true;
    steer_note(scratch->budget, "hashed");
    return add_up(&self, total, why);
}
