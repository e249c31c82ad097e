#include "tile/count/shards.h"

/* An addition's slot is fetched this far ahead in its queue, and its entry half as far. */
enum { READ_AHEAD = 16 };

gw_status shards_open(shards *self, size_t table_count, size_t key_words, pool *owner, gw_reason *why) {
    unsigned threads = parallel_threads(owner->budget);
    *self = (shards){.count = MIN(threads, MOST_SHARDS), .key_words = key_words};
    TRY_NEW(self->each, self->count, owner, why);

    for (shard *one = self->each; one < self->each + self->count; one++) {
        TRY_CHILD(one->memory, owner, why);
        TRY_NEW(one->tables, table_count + WORDS_APART, owner, why);
    }
    return GW_OK;
}

ALWAYS_INLINE void fetch_early(const shard *own, uint64_t heading, size_t key_words, bool is_slot_fetched) {
    const sum_table *table = &own->tables[heading >> TABLE_INDEX_SHIFT];
    if (!table->slots)
        return;

    const uint32_t *slot = &table->slots[heading & (table->slot_count - 1)];
    if (is_slot_fetched)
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

/* Most keys are one word, and get a copy of the loop with that built in. */
static void add_queues_of_shard(void *context, size_t task, unsigned worker) {
    shards *self = context;
    (void)worker;

    for (shard *from = self->each; from < self->each + self->count; from++) {
        if (self->key_words == 1)
            add_queue(&self->each[task], &from->queues[task], 1, from->limbs);
        else
            add_queue(&self->each[task], &from->queues[task], self->key_words, from->limbs);
        from->queues[task].used = 0;
    }
}

static gw_status failure_of(const shards *self, gw_reason *why) {
    for (const shard *one = self->each; one < self->each + self->count; one++)
        if (one->memory->over_limit)
            return pool_failure(one->memory, why);
    return FAIL_NO_MEMORY(why);
}

static bool has_any_failed(const shards *self) {
    for (const shard *one = self->each; one < self->each + self->count; one++)
        if (one->has_failed)
            return true;
    return false;
}

gw_status shards_settle(shards *self, budget *limits, gw_reason *why) {
    if (self->is_queueing && !has_any_failed(self))
        parallel_run(limits, self->count, self->count, add_queues_of_shard, self);
    return has_any_failed(self) ? failure_of(self, why) : GW_OK;
}
