/* A pool owns blocks of memory and frees them all at once, so that code can return at any failure without leaking:
 *
 *     pool scratch = {.budget = budget};
 *     gw_status status = search(problem, &scratch, why);      // may TRY(...) and return anywhere
 *     pool_free(&scratch);
 *
 * With a budget, its blocks count against the memory limit. One thread at a time may use a pool. */
#ifndef BASE_POOL_H
#define BASE_POOL_H

#include "base/budget.h"

typedef struct pool {
    budget *budget; /* may be NULL */
    struct pool_block *newest;
    struct pool *newest_child, *older_sibling;
    char *spare_text; /* the unused end of the block that short strings share */
    size_t spare_text_size;
    bool over_limit; /* the last failure came from the memory limit, not from the system */
} pool;

/* Zeroed, and aligned for any type. NULL on failure, also if count * size overflows; never NULL for a count of 0. */
void *pool_array(pool *owner, size_t count, size_t size);

/* As realloc, for one of this pool's blocks or NULL. What is added is not zeroed. On failure the block stays. */
void *pool_resize(pool *owner, void *block, size_t count, size_t size);

/* Lets a growing array hold `wanted` items, doubling it as needed. Returns the array, or NULL on failure. */
void *pool_grow(pool *owner, void *block, size_t *capacity, size_t wanted, size_t size);

/* Asks the system to give a large block large pages, which are much quicker to touch first and to read at random. */
void pool_prefer_large_pages(void *block);

/* A pool that is freed with its parent, or sooner by pool_free: for another thread, or for a part of the work. NULL on
 * failure. */
pool *pool_child(pool *parent);

/* Frees one block early. Takes NULL too. Not for strings from pool_text. */
void pool_drop(pool *owner, void *block);

/* Strings that end in a 0; NULL on failure. */
char *pool_text(pool *owner, const char *bytes, size_t size);
char *pool_printf(pool *owner, const char *format, ...) PRINTF_LIKE(2, 3);

/* Frees every block. The pool can then be used again. */
void pool_free(pool *owner);

/* The status and reason for the allocation that has just failed. */
static inline gw_status pool_failure(const pool *owner, gw_reason *why) {
    if (owner->over_limit)
        return budget_memory_failure(owner->budget, why);
    return FAIL_NO_MEMORY(why);
}

/* `TRY_NEW(cells, count, &scratch, why);` points `cells` at a zeroed array, or returns from the function. */
#define TRY_NEW(target, count, owner, why)                                                                             \
    do {                                                                                                               \
        (target) = pool_array(owner, count, sizeof *(target));                                                         \
        if (!(target))                                                                                                 \
            return pool_failure(owner, why);                                                                           \
    } while (0)

/* `TRY_GROW(items, capacity, count + 1, &scratch, why);` grows `items`, or returns from the function. */
#define TRY_GROW(target, capacity, wanted, owner, why)                                                                 \
    do {                                                                                                               \
        void *grown_ = pool_grow(owner, target, &(capacity), wanted, sizeof *(target));                                \
        if (!grown_)                                                                                                   \
            return pool_failure(owner, why);                                                                           \
        (target) = grown_;                                                                                             \
    } while (0)

/* `TRY_CHILD(memory, &scratch, why);` points `memory` at a child of the pool, or returns from the function. */
#define TRY_CHILD(target, parent, why)                                                                                 \
    do {                                                                                                               \
        (target) = pool_child(parent);                                                                                 \
        if (!(target))                                                                                                 \
            return pool_failure(parent, why);                                                                          \
    } while (0)

/* `TRY_PRINT(title, &scratch, why, "%zu tilings", count);` points `title` at the text, or returns from the function. */
#define TRY_PRINT(target, owner, why, ...)                                                                             \
    do {                                                                                                               \
        (target) = pool_printf(owner, __VA_ARGS__);                                                                    \
        if (!(target))                                                                                                 \
            return pool_failure(owner, why);                                                                           \
    } while (0)

#endif
