/* Cover the places in order. How a part-tiling can go on depends only on its frontier: the first open place, the places
 * after it that are already covered, and how many of each limited kind are used. So keep a table, for each place, of
 * the frontiers that start there and how many part-tilings have each, and work through the tables in order.
 *
 * Tables are cut into shards by hash. A large one is worked in rounds: first each thread extends some frontiers and
 * posts what comes of them; then each shard's owner adds up its own mail. No two threads write to one table. */
#include <string.h>

#include "base/parallel.h"
#include "base/steering.h"
#include "tile/count/methods.h"
#include "tile/count/moves.h"
#include "tile/count/sums.h"

enum { MOST_SHARDS = 32, MOVES_A_ROUND = 1 << 16, LEAST_SHARED_MOVES = 1 << 13, READ_AHEAD = 8 };

/* A letter is: where it goes and its hash, in one word; a key; and a sum. */
typedef struct mailbag {
    uint64_t *words;
    size_t used, capacity;
} mailbag;

typedef struct shard {
    pool memory;
    sum_table *tables;           /* a ring, by the rank of the place */
    mailbag outbox[MOST_SHARDS]; /* to each shard */
    size_t done, limbs;          /* of the table being worked */
    uint64_t *key;
    bool failed;
    char apart[64];
} shard;

typedef struct sweep {
    const census_plan *plan;
    move_book book;
    uint32_t *ring_index; /* of each open place */
    size_t ring_size;
    shard *shards;
    unsigned shard_count;
    int32_t place;
    uint64_t cells_left; /* from `place` on */
    bool looks_ahead, is_shared;
} sweep;

#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* Shifts the key along to its first open place, and returns that. */
ALWAYS_INLINE int32_t advance(const uint64_t *closed, uint64_t *key, size_t place_words, int32_t place) {
    uint64_t open;
    for (; !(open = ~(key[0] | bits_at(closed, place))); place += 64)
        for (size_t i = 0; i < place_words; i++)
            key[i] = i + 1 < place_words ? key[i + 1] : 0;
    int shift = __builtin_ctzll(open);
    for (size_t i = 0; i < place_words; i++)
        key[i] = key[i] >> shift | (i + 1 < place_words ? key[i + 1] << 1 << (63 - shift) : 0);
    return place + shift;
}

ALWAYS_INLINE bool post(sweep *self, shard *from, int32_t place, const uint64_t *key, size_t key_words,
                        const uint64_t *sum) {
    uint64_t hash = sums_hash(key, key_words);
    size_t index = self->ring_index[place], to = (size_t)((hash >> 24) * self->shard_count >> 16);
    if (!self->is_shared)
        return sums_add(&self->shards[to].tables[index], key, key_words, hash, sum, from->limbs,
                        &self->shards[to].memory);
    mailbag *bag = &from->outbox[to];
    size_t size = 1 + key_words + from->limbs;
    if (bag->used + size > bag->capacity) {
        uint64_t *grown = pool_grow(&from->memory, bag->words, &bag->capacity, bag->used + size, sizeof *grown);
        if (!grown)
            return false;
        bag->words = grown;
    }
    uint64_t *letter = bag->words + bag->used;
    bag->used += size;
    *letter++ = (uint64_t)index << 32 | (uint32_t)hash;
    for (size_t i = 0; i < key_words; i++)
        *letter++ = key[i];
    for (size_t i = 0; i < from->limbs; i++)
        *letter++ = sum[i];
    return true;
}

static bool is_hopeless(const sweep *self, const uint64_t *key) {
    const move_book *book = &self->book;
    if (book->key_words > book->place_words && !book->fixing->motion) {
        uint64_t covered = 0;
        for (size_t i = 0; i < book->place_words; i++)
            covered += (uint64_t)__builtin_popcountll(key[i]);
        if (moves_area_owed(book, key) > self->cells_left - covered)
            return true;
    }
    return self->looks_ahead && sieve_sees_dead_end(&self->plan->fits, book->closed, self->place, key[0]);
}

ALWAYS_INLINE void extend_some(sweep *self, shard *own, size_t place_words, size_t key_words) {
    const move_book *book = &self->book;
    const sum_table *table = &own->tables[self->ring_index[self->place]];
    size_t end = MIN(table->count, own->done + MOVES_A_ROUND / (book->here_count + 1) + 1);
    uint64_t small_key[2], *key = key_words <= 2 ? small_key : own->key;
    own->limbs = table->limbs;
    for (size_t index = own->done; index < end; index++) {
        const uint64_t *entry = table->entries + index * (key_words + own->limbs);
        if ((key_words > 1 || self->looks_ahead) && is_hopeless(self, entry))
            continue;
        for (size_t m = 0; m < book->here_count; m++) {
            const uint64_t *mask = book->masks + m * place_words;
            uint64_t clash = 0;
            for (size_t i = 0; i < place_words; i++)
                clash |= entry[i] & mask[i];
            if (clash)
                continue;
            for (size_t i = 0; i < key_words; i++)
                key[i] = entry[i] | (i < place_words ? mask[i] : 0);
            for (uint32_t i = 0; key_words > place_words && i < book->here[m].kind_count; i++)
                clash |= !counter_add(&book->counters[book->here[m].kinds[i]], key);
            if (!clash && !post(self, own, advance(book->closed, key, place_words, self->place), key, key_words,
                                entry + key_words)) {
                own->failed = true;
                return;
            }
        }
    }
    own->done = end;
}

/* Most keys are a word or two, and get copies of the loop with that built in. */
static void extend(void *context, size_t task, unsigned worker) {
    sweep *self = context;
    (void)worker;
    if (self->book.key_words == 1)
        extend_some(self, &self->shards[task], 1, 1);
    else if (self->book.key_words == 2 && self->book.place_words == 1)
        extend_some(self, &self->shards[task], 1, 2);
    else
        extend_some(self, &self->shards[task], self->book.place_words, self->book.key_words);
}

ALWAYS_INLINE void open_mail(shard *own, const mailbag *bag, size_t key_words, size_t limbs) {
    size_t size = 1 + key_words + limbs;
    for (size_t at = 0; at < bag->used && !own->failed; at += size) {
        const uint64_t *letter = bag->words + at;
        if (at + READ_AHEAD * size < bag->used) {
            const sum_table *soon = &own->tables[letter[READ_AHEAD * size] >> 32];
            if (soon->slots)
                __builtin_prefetch(&soon->slots[letter[READ_AHEAD * size] & (soon->slot_count - 1)]);
        }
        own->failed = !sums_add(&own->tables[*letter >> 32], letter + 1, key_words, (uint32_t)*letter,
                                letter + 1 + key_words, limbs, &own->memory);
    }
}

static void deliver(void *context, size_t task, unsigned worker) {
    sweep *self = context;
    (void)worker;
    for (shard *from = self->shards; from < self->shards + self->shard_count; from++) {
        if (self->book.key_words == 1)
            open_mail(&self->shards[task], &from->outbox[task], 1, from->limbs);
        else
            open_mail(&self->shards[task], &from->outbox[task], self->book.key_words, from->limbs);
        from->outbox[task].used = 0;
    }
}

static gw_status shard_failure(const sweep *self, gw_reason *why) {
    for (unsigned i = 0; i < self->shard_count; i++)
        if (self->shards[i].memory.over_limit)
            return budget_memory_failure(self->shards[i].memory.budget, why);
    return FAIL_NO_MEMORY(why);
}

static gw_status work_place(sweep *self, pool *scratch, gw_reason *why) {
    size_t index = self->ring_index[self->place];
    TRY(moves_turn_to(&self->book, self->place, scratch, why));
    for (;;) {
        size_t left = 0;
        for (shard *one = self->shards; one < self->shards + self->shard_count; one++) {
            if (one->failed)
                return shard_failure(self, why);
            left += one->tables[index].count - one->done;
        }
        if (!left)
            break;
        size_t moves = left * self->book.here_count * (self->looks_ahead ? 8 : 1);
        self->is_shared = steer_into(scratch->budget, "shared-tables", moves >= LEAST_SHARED_MOVES);
        parallel_run(scratch->budget, self->is_shared ? self->shard_count : 1, self->shard_count, extend, self);
        if (self->is_shared)
            parallel_run(scratch->budget, self->shard_count, self->shard_count, deliver, self);
        TRY(budget_poll(scratch->budget, why));
    }
    for (shard *one = self->shards; one < self->shards + self->shard_count; one++) {
        sums_clear(&one->tables[index], &one->memory);
        one->done = 0;
    }
    return GW_OK;
}

/* The frontier after a task's pieces, which came in order from the first place. */
static gw_status plant(sweep *self, const board_piece *pieces, size_t count, gw_reason *why) {
    const move_book *book = &self->book;
    uint64_t *key = memset(self->shards->key, 0, book->key_words * sizeof *key);
    int32_t place = advance(book->closed, key, book->place_words, 0);
    for (size_t i = 0; i < count; i++) {
        const board_form *form = &book->board->forms[pieces[i].form];
        for (uint32_t j = 0; j < form->area; j++)
            key[form->offsets[j] / 64] |= (uint64_t)1 << form->offsets[j] % 64;
        if (book->counters[form->kind].mask)
            counter_add(&book->counters[form->kind], key);
        place = advance(book->closed, key, book->place_words, place);
    }
    self->shards->limbs = 1;
    return post(self, self->shards, place, key, book->key_words, &(uint64_t){1}) ? GW_OK : shard_failure(self, why);
}

static gw_status prepare(sweep *self, pool *scratch, gw_reason *why) {
    const census_plan *plan = self->plan;
    size_t longest_task = 0;
    for (size_t i = 0; i < plan->task_count; i++)
        longest_task = MAX(longest_task, plan->tasks[i].count);
    /* A move passes at most `reach` open places, so the tables in use at one time are a ring of that many. */
    self->ring_size = MIN(((size_t)self->book.reach + 2) * (longest_task + 1), (size_t)self->cells_left + 2);
    TRY_NEW(self->ring_index, (size_t)plan->fits.end + 1, scratch, why);
    for (int32_t place = 0, rank = 0; place <= plan->fits.end; place++)
        if (!(bits_at(self->book.closed, place) & 1))
            self->ring_index[place] = (uint32_t)((size_t)rank++ % self->ring_size);
    for (shard *one = self->shards; one < self->shards + self->shard_count; one++) {
        one->memory.budget = scratch->budget;
        TRY_NEW(one->tables, self->ring_size + 2, scratch, why);
        TRY_NEW(one->key, self->book.key_words + 8, scratch, why);
    }
    for (size_t i = 0; i < plan->task_count; i++)
        TRY(plant(self, plan->pieces + plan->tasks[i].first, plan->tasks[i].count, why));
    return plan->options.parts > 1 ? GW_OK : plant(self, NULL, 0, why);
}

static gw_status run(sweep *self, pool *scratch, mp_int *total, gw_reason *why) {
    int32_t end = self->plan->fits.end;
    TRY(prepare(self, scratch, why));
    for (self->place = 0; (self->place = next_open(self->book.closed, self->place)) < end; self->place++) {
        budget_report(scratch->budget, "counting", (double)self->place / end);
        TRY(work_place(self, scratch, why));
        self->cells_left--;
    }
    for (shard *one = self->shards; one < self->shards + self->shard_count; one++) {
        const sum_table *last = &one->tables[self->ring_index[end]];
        for (size_t i = 0; i < last->count; i++) {
            const uint64_t *entry = last->entries + i * (self->book.key_words + last->limbs);
            if (!moves_area_owed(&self->book, entry))
                TRY(add_limbs(total, entry + self->book.key_words, last->limbs, why));
        }
    }
    return GW_OK;
}

gw_status count_by_frontier(const census_plan *plan, const symmetry *fixing, pool *scratch, mp_int *total,
                            gw_reason *why) {
    unsigned threads = parallel_threads(scratch->budget);
    sweep self = {
        .plan = plan, .shard_count = MIN(threads, MOST_SHARDS), .cells_left = plan->board.problem->free_count};
    self.looks_ahead = !fixing->motion && plan->fits.ahead.area && steer_into(scratch->budget, "look-ahead", true);
    steer_note(scratch->budget, "frontier");
    TRY(moves_open(&self.book, plan, fixing, scratch, why));
    TRY_NEW(self.shards, self.shard_count, scratch, why);
    gw_status status = run(&self, scratch, total, why);
    for (unsigned i = 0; i < self.shard_count; i++)
        pool_free(&self.shards[i].memory);
    return status;
}
