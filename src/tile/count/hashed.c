/* Each place has a table of the keys whose frontiers start there. The tables are worked in order: each entry is
 * extended by each move that fits, and its sum is added to an entry of a later place.
 *
 * Tables are cut into *shards* by hash. A large one is worked in rounds. First each thread extends some entries of its
 * shard, and queues the results by the shard that they belong to. Then each adds up what was queued for its own. So no
 * two threads write to one table, and each knows ahead which memory it will need. */
#include "tile/count/hashed.h"

#include <string.h>

#include "base/steering.h"
#include "tile/count/moves.h"
#include "tile/count/near_look.h"
#include "tile/count/sums.h"
#include "tile/walk/lookahead.h"

enum { MOST_SHARDS = 32, MOVES_A_ROUND = 1 << 16, LEAST_QUEUED_MOVES = 1 << 13 };
enum { ROWS_IN_SIGHT = 8, MOVES_A_LOOK = 8, SHORT_KEY_WORDS = 2 };

/* An addition's slot is fetched this far ahead in its queue, and its entry half as far. */
enum { READ_AHEAD = 16 };

/* Additions, one after another. Each is a word with its table's index and its hash; then a key; then a sum. */
typedef struct queue {
    uint64_t *words;
    size_t used, capacity;
} queue;

enum { TABLE_INDEX_SHIFT = 32 };

typedef struct shard {
    pool *memory;
    sum_table *tables;         /* a ring */
    queue queues[MOST_SHARDS]; /* for each shard */
    size_t extended, limbs;    /* of the table being worked */
    uint64_t *key;             /* scratch */
    outlook *seen;             /* scratch, for looking ahead */
    bool has_failed;
    uint64_t apart[WORDS_APART];
} shard;

typedef struct sweep {
    const count_plan *plan;
    sweep_moves moves;
    near_look *near; /* it looks ahead with one of these two, or with neither */
    lookahead *ahead;

    uint32_t *table_index; /* of each open place, in the ring */
    size_t ring_size;
    shard *shards;
    unsigned shard_count;

    int32_t place;
    uint64_t cells_left; /* from `place` on */
    bool is_queueing;
    double work_done, recent_work; /* in entries' limbs: in all, and for one place of late */
} sweep;

ALWAYS_INLINE bool enqueue(queue *self, uint32_t table_index, keyed_sum added, pool *memory) {
    size_t end = self->used + 1 + added.key_words + added.limbs;
    if (end > self->capacity) {
        uint64_t *grown = pool_grow(memory, self->words, &self->capacity, end, sizeof *grown);
        if (!grown)
            return false;
        self->words = grown;
    }

    uint64_t *word = self->words + self->used;
    self->used = end;
    *word++ = (uint64_t)table_index << TABLE_INDEX_SHIFT | added.hash;
    for (size_t i = 0; i < added.key_words; i++)
        *word++ = added.key[i];
    for (size_t i = 0; i < added.limbs; i++)
        *word++ = added.sum[i];
    return true;
}

/* Adds a sum to a key of this place, now or through a queue. False if memory ran out. */
ALWAYS_INLINE bool send(sweep *self, shard *from, int32_t place, keyed_sum added) {
    uint64_t hash = sums_hash(added.key, added.key_words);
    added.hash = (uint32_t)hash;
    size_t to = (size_t)(hash * self->shard_count >> SUMS_HASH_BITS);

    if (self->is_queueing)
        return enqueue(&from->queues[to], self->table_index[place], added, from->memory);
    return sums_add(&self->shards[to].tables[self->table_index[place]], added, self->shards[to].memory);
}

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

/* Sends a sum on to each key that one more move leads to. False if memory ran out. */
ALWAYS_INLINE bool extend_key(sweep *self, shard *own, const uint64_t *from, const uint64_t *sum, size_t place_words,
                              size_t key_words) {
    const sweep_moves *moves = &self->moves;
    uint64_t short_key[SHORT_KEY_WORDS];
    uint64_t *key = key_words <= SHORT_KEY_WORDS ? short_key : own->key;
    keyed_sum added = {.key = key, .key_words = key_words, .sum = sum, .limbs = own->limbs};

    for (size_t m = 0; m < moves->here_count; m++) {
        if (!moves_apply(moves, m, from, key, place_words, key_words))
            continue;
        if (!send(self, own, frontier_advance(moves->closed.words, key, place_words, self->place), added))
            return false;
    }
    return true;
}

/* Extends a round's worth of the shard's entries. */
ALWAYS_INLINE void extend_entries(sweep *self, shard *own, size_t place_words, size_t key_words) {
    const sweep_moves *moves = &self->moves;
    const sum_table *table = &own->tables[self->table_index[self->place]];
    size_t end = MIN(table->count, own->extended + MOVES_A_ROUND / (moves->here_count + 1) + 1);
    own->limbs = table->limbs;

    /* Under a symmetry, a place stands for several cells, so the area that is left is not known. */
    bool watches_area = key_words > place_words && !moves->fixing->motion;

    for (size_t index = own->extended; index < end && !own->has_failed; index++) {
        const uint64_t *entry = sums_entry(table, index, key_words);
        if ((watches_area && owes_too_much(self, entry)) || sees_dead_end(self, entry, own->seen))
            continue;
        own->has_failed = !extend_key(self, own, entry, entry + key_words, place_words, key_words);
    }
    own->extended = end;
}

/* Most keys are a word or two, and get copies of the loop with that built in. */
static void extend_shard(void *context, size_t task, unsigned worker) {
    sweep *self = context;
    shard *own = &self->shards[task];
    (void)worker;

    if (self->moves.key_words == 1)
        extend_entries(self, own, 1, 1);
    else if (self->moves.key_words == 2 && self->moves.place_words == 1)
        extend_entries(self, own, 1, 2);
    else if (self->moves.key_words == 2)
        extend_entries(self, own, 2, 2);
    else
        extend_entries(self, own, self->moves.place_words, self->moves.key_words);
}

ALWAYS_INLINE void fetch_early(const shard *own, uint64_t heading, size_t key_words, bool has_slot) {
    const sum_table *table = &own->tables[heading >> TABLE_INDEX_SHIFT];
    if (!table->slots)
        return;

    const uint32_t *slot = &table->slots[heading & (table->slot_count - 1)];
    if (has_slot)
        __builtin_prefetch(sums_entry(table, *slot - (*slot > 0), key_words));
    else
        __builtin_prefetch(slot);
}

ALWAYS_INLINE void add_queue(shard *own, const queue *waiting, size_t key_words, size_t limbs) {
    size_t size = 1 + key_words + limbs;
    for (size_t at = 0; at < waiting->used && !own->has_failed; at += size) {
        const uint64_t *word = waiting->words + at;
        if (at + READ_AHEAD * size < waiting->used) {
            fetch_early(own, word[READ_AHEAD * size], key_words, false);
            fetch_early(own, word[READ_AHEAD / 2 * size], key_words, true);
        }

        keyed_sum added = {word + 1, word + 1 + key_words, key_words, limbs, (uint32_t)*word};
        own->has_failed = !sums_add(&own->tables[*word >> TABLE_INDEX_SHIFT], added, own->memory);
    }
}

static void add_queues_of_shard(void *context, size_t task, unsigned worker) {
    sweep *self = context;
    (void)worker;

    for (shard *from = self->shards; from < self->shards + self->shard_count; from++) {
        if (self->moves.key_words == 1)
            add_queue(&self->shards[task], &from->queues[task], 1, from->limbs);
        else
            add_queue(&self->shards[task], &from->queues[task], self->moves.key_words, from->limbs);
        from->queues[task].used = 0;
    }
}

static gw_status shard_failure(const sweep *self, gw_reason *why) {
    for (unsigned i = 0; i < self->shard_count; i++)
        if (self->shards[i].memory->over_limit)
            return pool_failure(self->shards[i].memory, why);
    return FAIL_NO_MEMORY(why);
}

static size_t entries_left(const sweep *self) {
    size_t count = 0;
    for (const shard *one = self->shards; one < self->shards + self->shard_count; one++)
        count += one->tables[self->table_index[self->place]].count - one->extended;
    return count;
}

static gw_status work_round(sweep *self, budget *limits, gw_reason *why) {
    size_t cost = entries_left(self) * self->moves.here_count * (self->near || self->ahead ? MOVES_A_LOOK : 1);
    self->is_queueing = steer_into(limits, "queues", cost >= LEAST_QUEUED_MOVES);

    parallel_run(limits, self->is_queueing ? self->shard_count : 1, self->shard_count, extend_shard, self);
    if (self->is_queueing)
        parallel_run(limits, self->shard_count, self->shard_count, add_queues_of_shard, self);

    for (unsigned i = 0; i < self->shard_count; i++)
        if (self->shards[i].has_failed)
            return shard_failure(self, why);
    return budget_poll(limits, why);
}

/* Each place that is left is taken to cost what those of the last row or so did. */
static void report_progress(sweep *self, size_t entries, budget *limits) {
    double work = (double)entries * (double)(self->shards->limbs + self->moves.key_words);
    self->work_done += work;
    self->recent_work += (work - self->recent_work) / self->plan->board.stride;

    double work_left = self->recent_work * (double)self->cells_left;
    budget_report(limits, "counting", self->work_done / (self->work_done + work_left + 1));
}

static gw_status work_place(sweep *self, pool *scratch, gw_reason *why) {
    size_t entries = entries_left(self);
    TRY(moves_turn_to(&self->moves, self->place, scratch, why));
    while (entries_left(self) > 0)
        TRY(work_round(self, scratch->budget, why));

    for (shard *one = self->shards; one < self->shards + self->shard_count; one++) {
        sums_clear(&one->tables[self->table_index[self->place]], one->memory);
        one->extended = 0;
    }

    self->cells_left--;
    report_progress(self, entries, scratch->budget);
    return GW_OK;
}

/* Enters the key that these pieces lead to. Each of them covers the first place that was open. */
static gw_status enter_start(sweep *self, const board_piece *pieces, size_t count, gw_reason *why) {
    const sweep_moves *moves = &self->moves;
    uint64_t *key = self->shards->key;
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
    return send(self, self->shards, place, added) ? GW_OK : shard_failure(self, why);
}

static gw_status enter_starts(sweep *self, gw_reason *why) {
    const count_plan *plan = self->plan;
    if (plan->options.shares == 1)
        return enter_start(self, NULL, 0, why);

    for (const count_task *task = plan->tasks; task < plan->tasks + plan->task_count; task++)
        TRY(enter_start(self, plan->pieces + task->first, task->count, why));
    return GW_OK;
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

static gw_status open_shard(const sweep *self, shard *own, pool *scratch, gw_reason *why) {
    TRY_CHILD(own->memory, scratch, why);
    TRY_NEW(own->tables, self->ring_size + WORDS_APART, scratch, why);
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

    unsigned threads = parallel_threads(scratch->budget);
    self->shard_count = MIN(threads, MOST_SHARDS);
    TRY_NEW(self->shards, self->shard_count, scratch, why);
    for (unsigned i = 0; i < self->shard_count; i++)
        TRY(open_shard(self, &self->shards[i], scratch, why));
    return enter_starts(self, why);
}

/* The keys at the end differ only in their counters. */
static gw_status add_up(const sweep *self, mp_int *total, gw_reason *why) {
    const sweep_moves *moves = &self->moves;
    for (const shard *one = self->shards; one < self->shards + self->shard_count; one++) {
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
