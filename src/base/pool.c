/* Each block is an allocation of its own, with a header that links it into the pool's list. So one block can be
 * resized or dropped alone, and the sanitizers see where each ends. */
#include "base/pool.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

#include "base/heap.h"

enum { TEXT_BLOCK_SIZE = 8192, LONGEST_SHARED_TEXT = TEXT_BLOCK_SIZE / 8 };
enum { LEAST_GROWN_CAPACITY = 8 };

/* Stands in front of the caller's bytes. */
typedef struct pool_block {
    _Alignas(max_align_t) struct pool_block *older;
    struct pool_block *newer;
    size_t size; /* of the caller's bytes alone */
} pool_block;

static pool_block *header_of(void *bytes) {
    return (pool_block *)bytes - 1;
}

/* False if no block could be that large. Such a size is past any memory limit, so with a budget the limit is blamed. */
static bool total_size(pool *owner, size_t count, size_t size, size_t *total) {
    bool overflows = __builtin_mul_overflow(count, size, total);
    if (overflows || *total > PTRDIFF_MAX - sizeof(pool_block)) {
        owner->over_limit = owner->budget != NULL;
        return false;
    }
    return true;
}

static bool claim(pool *owner, size_t size) {
    owner->over_limit = owner->budget && !budget_claim(owner->budget, size);
    return !owner->over_limit;
}

static void give_back(pool *owner, size_t size) {
    if (owner->budget)
        budget_give_back(owner->budget, size);
}

/* Makes the block the pool's newest, and returns the caller's bytes. */
static void *link_block(pool *owner, pool_block *block, size_t size) {
    *block = (pool_block){.older = owner->newest, .size = size};
    if (owner->newest)
        owner->newest->newer = block;
    owner->newest = block;
    return block + 1;
}

/* This goes by the block's links and not by its address, so it works on a block that has moved. */
static void unlink_block(pool *owner, const pool_block *block) {
    if (block->older)
        block->older->newer = block->newer;

    if (block->newer)
        block->newer->older = block->older;
    else
        owner->newest = block->older;
}

void *pool_array(pool *owner, size_t count, size_t size) {
    size_t total;
    if (!total_size(owner, count, size, &total) || !claim(owner, total))
        return NULL;

    pool_block *block = heap_zeroed(sizeof *block + total);
    if (!block) {
        give_back(owner, total);
        return NULL;
    }
    return link_block(owner, block, total);
}

void *pool_resize(pool *owner, void *block, size_t count, size_t size) {
    size_t new_size;
    if (!total_size(owner, count, size, &new_size))
        return NULL;

    pool_block *old = block ? header_of(block) : NULL;
    size_t old_size = old ? old->size : 0;
    size_t kept = MIN(old_size, new_size);
    size_t added = new_size - kept;
    size_t removed = old_size - kept;
    if (!claim(owner, added))
        return NULL;

    pool_block *moved = heap_resize(old, sizeof *moved + new_size);
    if (!moved) {
        give_back(owner, added);
        return NULL;
    }
    give_back(owner, removed);

    /* The header came along with the bytes, but its neighbours in the list still point to where it was. */
    if (block)
        unlink_block(owner, moved);
    return link_block(owner, moved, new_size);
}

void *pool_grow(pool *owner, void *block, size_t *capacity, size_t wanted, size_t size) {
    if (block && wanted <= *capacity)
        return block;

    size_t larger = wanted;
    if (*capacity <= SIZE_MAX / 2) {
        size_t doubled = MAX(*capacity * 2, LEAST_GROWN_CAPACITY);
        larger = MAX(doubled, wanted);
    }

    void *grown = pool_resize(owner, block, larger, size);
    if (grown)
        *capacity = larger;
    return grown;
}

void pool_prefer_large_pages(void *block) {
#ifdef __linux__
    enum { LARGE_PAGE = 2 << 20 };
    size_t size = header_of(block)->size;
    size_t before_first = -(uintptr_t)block % LARGE_PAGE;
    if (size >= before_first + LARGE_PAGE)
        madvise((char *)block + before_first, (size - before_first) / LARGE_PAGE * LARGE_PAGE, MADV_HUGEPAGE);
#else
    (void)block;
#endif
}

pool *pool_child(pool *parent) {
    pool *child = pool_array(parent, 1, sizeof *child);
    if (!child)
        return NULL;

    *child = (pool){.budget = parent->budget, .older_sibling = parent->newest_child};
    parent->newest_child = child;
    return child;
}

static void free_block(pool *owner, pool_block *block) {
    give_back(owner, block->size);
    heap_free(block);
}

void pool_drop(pool *owner, void *block) {
    if (!block)
        return;

    pool_block *header = header_of(block);
    unlink_block(owner, header);
    free_block(owner, header);
}

/* Short strings are cut from a shared block, since a header each would outweigh them. */
static char *allocate_text(pool *owner, size_t size) {
    if (size > LONGEST_SHARED_TEXT)
        return pool_array(owner, size, 1);

    if (size > owner->spare_text_size) {
        char *fresh = pool_resize(owner, NULL, TEXT_BLOCK_SIZE, 1);
        if (!fresh)
            return NULL;
        owner->spare_text = fresh;
        owner->spare_text_size = TEXT_BLOCK_SIZE;
    }

    char *text = owner->spare_text;
    owner->spare_text += size;
    owner->spare_text_size -= size;
    return text;
}

char *pool_text(pool *owner, const char *bytes, size_t size) {
    char *text = allocate_text(owner, size + 1);
    if (!text)
        return NULL;

    if (size)
        memcpy(text, bytes, size);
    text[size] = '\0';
    return text;
}

char *pool_printf(pool *owner, const char *format, ...) {
    va_list values;
    va_start(values, format);
    int length = vsnprintf(NULL, 0, format, values);
    va_end(values);
    if (length < 0)
        return NULL;

    size_t size = (size_t)length + 1;
    char *text = allocate_text(owner, size);
    if (!text)
        return NULL;

    va_start(values, format);
    vsnprintf(text, size, format, values);
    va_end(values);
    return text;
}

void pool_free(pool *owner) {
    for (pool *child = owner->newest_child; child; child = child->older_sibling)
        pool_free(child);

    pool_block *block = owner->newest;
    while (block) {
        pool_block *older = block->older;
        free_block(owner, block);
        block = older;
    }

    *owner = (pool){.budget = owner->budget, .older_sibling = owner->older_sibling};
}
