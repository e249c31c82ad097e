/* A ring of hashed tables that several threads fill at once. Each table is cut into *shards* by hash, and each thread
 * owns one shard of every table.
 *
 * While threads are at work, they do not add their sums, but queue them by the shard that they belong to. Then each
 * adds up what was queued for its own. So no two threads write to one table, and each knows ahead which memory it will
 * need. */
#ifndef TILE_COUNT_SHARDS_H
#define TILE_COUNT_SHARDS_H

#include "base/parallel.h"
#include "tile/count/sums.h"

enum { MOST_SHARDS = 32 };

/* Additions, one after another. Each is a word with its table's index and its hash; then a key; then a sum. */
typedef struct queue {
    uint64_t *words;
    size_t used, capacity;
} queue;

enum { TABLE_INDEX_SHIFT = 32 };

typedef struct shard {
    pool *memory;
    sum_table *tables;
    queue queues[MOST_SHARDS]; /* for each shard */
    size_t limbs;              /* of every sum in those */
    bool has_failed;           /* for lack of memory */
    uint64_t apart[WORDS_APART];
} shard;

typedef struct shards {
    shard *each;
    unsigned count;
    size_t key_words;
    bool is_queueing; /* if not, only one thread may send */
} shards;

/* There is a shard for each thread. */
gw_status shards_open(shards *self, size_t table_count, size_t key_words, pool *owner, gw_reason *why);

/* Adds what was queued. It fails if any shard has, then or before. */
gw_status shards_settle(shards *self, budget *limits, gw_reason *why);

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

/* Adds a sum to a key of one table, now or through a queue. */
ALWAYS_INLINE void shards_send(shards *self, shard *from, uint32_t table_index, keyed_sum added) {
    uint64_t hash = sums_hash(added.key, added.key_words);
    added.hash = (uint32_t)hash;
    size_t to = (size_t)(hash * self->count >> SUMS_HASH_BITS);

    bool is_sent;
    if (self->is_queueing)
        is_sent = enqueue(&from->queues[to], table_index, added, from->memory);
    else
        is_sent = sums_add(&self->each[to].tables[table_index], added, self->each[to].memory);
    if (!is_sent)
        from->has_failed = true;
}

#endif
