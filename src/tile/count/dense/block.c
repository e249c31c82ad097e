/* Running a pass. The lowest few of the bits that are not active are the *lanes*: a row holds the entries that differ
 * only in those, so each addition is of whole vectors. The remaining bits number the *blocks*. A block is loaded into a
 * buffer that fits the cache, added up there, and stored where it came from, one plane after another. Blocks have no
 * entry in common, so threads take them as they come.
 *
 * Limbs are carried as they are loaded. */
#include "tile/count/dense/block.h"

#include <string.h>

#include "base/parallel.h"
#include "base/steering.h"

enum { LANE_BITS = 5, LANES = 1 << LANE_BITS, VECTOR_LANES = 4, ROW_VECTORS = LANES / VECTOR_LANES };
enum { BLOCKS_A_POLL = 16 };
enum { SCATTERED_VECTORS = 2, SCATTERED_LANES = SCATTERED_VECTORS * VECTOR_LANES };

/* How many rows early their entries are asked for. Scattered lanes take turns, as eight rows share each cache line. */
enum { WHOLE_READ_AHEAD = 8, SCATTERED_READ_AHEAD = 48 };

/* Starting threads costs as much as a pass over this many limbs. */
enum { LEAST_SHARED_LIMBS = 1 << 16 };

/* The table's memory is words, and the buffer's is aligned only as a pool's. */
typedef uint64_t vector __attribute__((vector_size(VECTOR_LANES * sizeof(uint64_t)), aligned(8), may_alias));

typedef union row {
    vector vectors[ROW_VECTORS];
    uint64_t lanes[LANES];
} row;

typedef struct block_buffer {
    row *allocation;
    size_t capacity;
    row *rows;    /* at the start of a cache line */
    row *carries; /* for each row that is loaded: from the plane below */
    uint64_t top_bits;
    uint64_t apart[WORDS_APART];
} block_buffer;

typedef struct running_pass {
    const dense_runner *runner;
    const dense_pass *pass;
    const dense_table *table;
    uint64_t block_bits;

    size_t lane_offsets[LANES]; /* in a tiny table, several lanes are the same entry */
    bool has_whole_vectors;     /* do the lanes of each vector lie together in the table? */
} running_pass;

/* Which plane of a block is being worked, and which vectors of each row. */
typedef struct slice {
    uint64_t *entries;
    bool is_first_plane, is_last_plane;
    size_t first_vector, vector_count;
    bool has_whole_vectors;
} slice;

ALWAYS_INLINE void gather(vector *to, const uint64_t *entries, const size_t *offsets, bool is_whole) {
    if (is_whole)
        *to = *(const vector *)(entries + offsets[0]);
    else
        *to = (vector){entries[offsets[0]], entries[offsets[1]], entries[offsets[2]], entries[offsets[3]]};
}

ALWAYS_INLINE void scatter(const vector *from, uint64_t *entries, const size_t *offsets, bool is_whole) {
    if (is_whole) {
        *(vector *)(entries + offsets[0]) = *from;
        return;
    }

    for (size_t lane = 0; lane < VECTOR_LANES; lane++)
        entries[offsets[lane]] = (*from)[lane];
}

/* The last plane has nowhere to carry to, and keeps its top bits. */
ALWAYS_INLINE void load_vector(slice part, const uint64_t *entries, const size_t *offsets, vector *limbs,
                               vector *carries) {
    vector whole;
    gather(&whole, entries, offsets, part.has_whole_vectors);

    vector kept = whole;
    if (!part.is_last_plane)
        kept &= LIMB_MASK;
    if (!part.is_first_plane)
        kept += *carries;

    *limbs = kept;
    if (!part.is_last_plane)
        *carries = whole >> LIMB_BITS;
}

ALWAYS_INLINE void load_slice(const running_pass *self, slice part, const block_buffer *buffer) {
    size_t offsets[LANES];
    memcpy(offsets, self->lane_offsets + part.first_vector * VECTOR_LANES,
           part.vector_count * VECTOR_LANES * sizeof *offsets);

    row *limbs = buffer->rows + FIRST_LOADED_ROW;
    row *carries = buffer->carries;
    uint64_t bits = self->pass->loaded_bits;
    uint64_t early = subset_at(part.has_whole_vectors ? WHOLE_READ_AHEAD : SCATTERED_READ_AHEAD, bits);
    uint64_t at = 0;

    do {
        for (size_t lane = 0; lane < LANES && part.has_whole_vectors; lane += CACHE_LINE_WORDS)
            __builtin_prefetch(part.entries + early + offsets[lane]);
        if (!part.has_whole_vectors)
            __builtin_prefetch(part.entries + early + offsets[(size_t)(carries - buffer->carries) % SCATTERED_LANES]);

        for (size_t i = 0, v = part.first_vector; i < part.vector_count; i++, v++)
            load_vector(part, part.entries + at, offsets + i * VECTOR_LANES, &limbs->vectors[v], &carries->vectors[v]);

        limbs++;
        carries++;
        early = next_subset(early, bits);
        at = next_subset(at, bits);
    } while (at != 0);
}

ALWAYS_INLINE void add_rows(const dense_pass *pass, row *rows) {
    const addition *additions = pass->additions;
    for (size_t i = 0, count = pass->addition_count; i < count; i++) {
        const addition *next = &additions[i];
        const row *left = &rows[next->left];
        const row *right = &rows[next->right];
        row *sum = &rows[next->sum];
        for (size_t v = 0; v < ROW_VECTORS; v++)
            sum->vectors[v] = left->vectors[v] + right->vectors[v];
    }
}

ALWAYS_INLINE void store_slice(const running_pass *self, slice part, block_buffer *buffer) {
    size_t offsets[LANES];
    memcpy(offsets, self->lane_offsets + part.first_vector * VECTOR_LANES,
           part.vector_count * VECTOR_LANES * sizeof *offsets);

    const row *rows = buffer->rows;
    const uint16_t *index = self->pass->stored_rows;
    uint64_t bits = self->pass->stored_bits;
    vector seen = {0};
    uint64_t at = 0;

    do {
        const vector *limbs = rows[*index++].vectors + part.first_vector;
        for (size_t i = 0; i < part.vector_count; i++) {
            seen |= limbs[i];
            scatter(&limbs[i], part.entries + at, offsets + i * VECTOR_LANES, part.has_whole_vectors);
        }
        at = next_subset(at, bits);
    } while (at != 0);

    for (size_t lane = 0; lane < VECTOR_LANES && part.is_last_plane; lane++)
        buffer->top_bits |= seen[lane];
}

/* Where the lowest bits are active, the lanes are far apart, and all 32 would fight for one set of the cache. So they
 * are moved a few at a time. */
ALWAYS_INLINE void run_plane(const running_pass *self, slice part, block_buffer *buffer) {
    part.vector_count = part.has_whole_vectors ? ROW_VECTORS : SCATTERED_VECTORS;
    for (part.first_vector = 0; part.first_vector < ROW_VECTORS; part.first_vector += part.vector_count)
        load_slice(self, part, buffer);

    add_rows(self->pass, buffer->rows);
    for (part.first_vector = 0; part.first_vector < ROW_VECTORS; part.first_vector += part.vector_count)
        store_slice(self, part, buffer);
}

ALWAYS_INLINE void run_block(const running_pass *self, size_t first_entry, block_buffer *buffer) {
    size_t planes = self->table->plane_count;
    for (size_t p = 0; p < planes; p++) {
        slice part = {.entries = self->table->planes[p] + first_entry};
        part.is_first_plane = p == 0;
        part.is_last_plane = p + 1 == planes;

        /* Each case gets a copy of the loops. */
        if (self->has_whole_vectors) {
            part.has_whole_vectors = true;
            run_plane(self, part, buffer);
        } else {
            run_plane(self, part, buffer);
        }
    }
}

#if CAN_BUILD_AVX2
WITH_AVX2 static void run_block_with_avx2(const running_pass *self, size_t first_entry, block_buffer *buffer) {
    run_block(self, first_entry, buffer);
}
#endif

static void run_task(void *context, size_t task, unsigned worker) {
    const running_pass *self = context;
    budget *limits = self->table->memory->budget;
    if (limits->stop != BUDGET_RUNNING || (task % BLOCKS_A_POLL == 0 && budget_spent(limits)))
        return;

    size_t first_entry = (size_t)subset_at(task, self->block_bits);
    block_buffer *buffer = &self->runner->buffers[worker];
#if CAN_BUILD_AVX2
    if (self->runner->path == CPU_AVX2) {
        run_block_with_avx2(self, first_entry, buffer);
        return;
    }
#endif
    run_block(self, first_entry, buffer);
}

gw_status dense_runner_open(dense_runner *self, pool *owner, gw_reason *why) {
    *self = (dense_runner){.memory = owner, .threads = parallel_threads(owner->budget)};
    self->path = steer_cpu_path(owner->budget);
    TRY_NEW(self->buffers, self->threads, owner, why);
    return GW_OK;
}

static gw_status prepare_buffer(block_buffer *self, const running_pass *work, pool *owner, gw_reason *why) {
    size_t row_count = work->pass->row_count;
    size_t loaded_rows = (size_t)1 << count_bits(work->pass->loaded_bits);
    TRY_GROW(self->allocation, self->capacity, row_count + loaded_rows + 1, owner, why);

    self->rows = (row *)cache_line_from(self->allocation->lanes);
    self->carries = self->rows + row_count;
    self->top_bits = 0;
    self->rows[ZERO_ROW] = (row){0};
    return GW_OK;
}

static running_pass lay_out_blocks(const dense_runner *self, const dense_table *table) {
    uint64_t others = (table->live | dense_table_counters(table)) & ~self->pass.active;
    uint64_t lane_bits = lowest_of(others, LANE_BITS);

    running_pass work = {.runner = self, .pass = &self->pass, .table = table, .block_bits = others - lane_bits};
    work.has_whole_vectors = lane_bits % VECTOR_LANES == VECTOR_LANES - 1;
    for (size_t lane = 0; lane < LANES; lane++)
        work.lane_offsets[lane] = (size_t)subset_at(lane, lane_bits);
    return work;
}

gw_status dense_runner_pass(dense_runner *self, dense_table *table, const dense_steps *steps, size_t *next, size_t end,
                            gw_reason *why) {
    TRY(dense_pass_plan(&self->pass, table, steps, next, end, self->memory, why));
    TRY(dense_table_allow_growth(table, self->pass.growth, why));
    running_pass work = lay_out_blocks(self, table);

    size_t blocks = (size_t)1 << count_bits(work.block_bits);
    uint64_t limbs = (uint64_t)table->plane_count << count_bits(table->live | dense_table_counters(table));
    budget *limits = self->memory->budget;
    bool is_shared = steer_into(limits, "shared-blocks", limbs >= LEAST_SHARED_LIMBS);
    unsigned threads = is_shared ? (unsigned)MIN(self->threads, blocks) : 1;

    for (unsigned i = 0; i < threads; i++)
        TRY(prepare_buffer(&self->buffers[i], &work, self->memory, why));
    parallel_run(limits, threads, blocks, run_task, &work);
    if (limits->stop != BUDGET_RUNNING)
        return budget_failure(limits, why);

    table->live = self->pass.live_after;
    table->top_bits = 0;
    for (unsigned i = 0; i < threads; i++)
        table->top_bits |= self->buffers[i].top_bits;
    return GW_OK;
}
