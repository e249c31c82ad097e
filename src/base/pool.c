#include "base/pool.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/heap.h"

enum { TEXT_BLOCK_SIZE = 8192 };

/* Stands in front of the caller's bytes. */
typedef struct pool_block {
    _Alignas(max_align_t) struct pool_block *older;
    struct pool_block *newer;
    size_t size;
} pool_block;

static bool total_size(pool *owner, size_t count, size_t size, size_t *total) {
    if (!__builtin_mul_overflow(count, size, total) && *total <= PTRDIFF_MAX - sizeof(pool_block))
        return true;
    owner->over_limit = owner->budget != NULL;
    return false;
}

static bool claim(pool *owner, size_t size) {
    owner->over_limit = owner->budget && !budget_claim(owner->budget, size);
    return !owner->over_limit;
}

static void give_back(pool *owner, size_t size) {
    if (owner->budget)
        budget_give_back(owner->budget, size);
}

static void *link_block(pool *owner, pool_block *block, size_t size) {
    *block = (pool_block){.older = owner->newest, .size = size};
    if (owner->newest)
        owner->newest->newer = block;
    owner->newest = block;
    return block + 1;
}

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
    if (block)
        return link_block(owner, block, total);
    give_back(owner, total);
    return NULL;
}

void *pool_resize(pool *owner, void *block, size_t count, size_t size) {
    pool_block *old = block ? (pool_block *)block - 1 : NULL;
    size_t total, old_size = old ? old->size : 0;
    if (!total_size(owner, count, size, &total) || !claim(owner, total - MIN(total, old_size)))
        return NULL;
    pool_block links = old ? *old : (pool_block){0};
    pool_block *moved = heap_resize(old, sizeof *moved + total);
    if (!moved) {
        give_back(owner, total - MIN(total, old_size));
        return NULL;
    }
    if (block)
        unlink_block(owner, &links);
    give_back(owner, old_size - MIN(total, old_size));
    return link_block(owner, moved, total);
}

void *pool_grow(pool *owner, void *block, size_t *capacity, size_t wanted, size_t size) {
    if (block && wanted <= *capacity)
        return block;
    size_t doubled = *capacity > SIZE_MAX / 2 ? wanted : MAX(*capacity * 2, 8);
    size_t larger = MAX(doubled, wanted);
    void *grown = pool_resize(owner, block, larger, size);
    if (grown)
        *capacity = larger;
    return grown;
}

void pool_drop(pool *owner, void *block) {
    if (!block)
        return;
    pool_block *header = (pool_block *)block - 1;
    unlink_block(owner, header);
    give_back(owner, header->size);
    heap_free(header);
}

static char *room_for_text(pool *owner, size_t size) {
    if (size > TEXT_BLOCK_SIZE / 8)
        return pool_array(owner, size, 1);
    if (size > owner->text_room_size) {
        char *fresh = pool_resize(owner, NULL, TEXT_BLOCK_SIZE, 1);
        if (!fresh)
            return NULL;
        owner->text_room = fresh;
        owner->text_room_size = TEXT_BLOCK_SIZE;
    }
    char *text = owner->text_room;
    owner->text_room += size;
    owner->text_room_size -= size;
    return text;
}

char *pool_text(pool *owner, const char *bytes, size_t size) {
    char *text = room_for_text(owner, size + 1);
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
    char *text = length < 0 ? NULL : room_for_text(owner, (size_t)length + 1);
    if (!text)
        return NULL;
    va_start(values, format);
    vsnprintf(text, (size_t)length + 1, format, values);
    va_end(values);
    return text;
}

void pool_free(pool *owner) {
    for (pool_block *block = owner->newest, *older; block; block = older) {
        older = block->older;
        give_back(owner, block->size);
        heap_free(block);
    }
    *owner = (pool){.budget = owner->budget};
}
