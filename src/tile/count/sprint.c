/* A position is three words: which of the 64 places from the first open one are closed, which forms are unused, and
 * which of those that fit are untried. A plain search would spend its time on branches that the processor cannot
 * foresee, so this one has none: it takes a batch of positions from a stack, lays one piece in each, and writes back
 * both the old position and the new, moving its pointer past each only if that has something left to try. */
#include <string.h>

#include "tile/count/methods.h"

enum { MOST_PLACES = 1024, MOST_BYTES = 7, BATCH = 128, MOST_DEPTH = 64, STACK_SIZE = 8192, BATCHES_A_POLL = 2048 };

typedef struct position {
    uint64_t closed, usable, untried;
    int64_t place;
} position;

typedef struct form_masks {
    uint64_t cells, other_kinds;
} form_masks;

struct sprint {
    const sieve *fits;
    form_masks forms[64];
    uint64_t required; /* the forms of the kinds that must be used */
    uint64_t no_room;  /* the places of a window where a cell that is shut in is a dead end */
    uint64_t windows[MOST_PLACES + 64];
    position stack[STACK_SIZE + BATCH + MOST_DEPTH], born[BATCH + 1];
};

bool sprint_fits(const census_plan *plan) {
    const tile_board *board = &plan->board;
    for (uint32_t k = 0; k < board->kind_count; k++)
        if (board->kinds[k].most != 1)
            return false;
    return board->form_count <= 64 && plan->fits.byte_count <= MOST_BYTES && board->reach < 8 * MOST_BYTES &&
           board->stride < 64 && plan->fits.end < MOST_PLACES;
}

gw_status sprint_open(sprint **self, const census_plan *plan, pool *owner, gw_reason *why) {
    const tile_board *board = &plan->board;
    TRY_NEW(*self, 1, owner, why);
    (*self)->fits = &plan->fits;
    (*self)->no_room = UINT64_MAX >> board->stride;
    for (uint32_t f = 0; f < board->form_count; f++) {
        const board_kind *kind = &board->kinds[board->forms[f].kind];
        for (uint32_t i = 0; i < kind->area; i++)
            (*self)->forms[f].cells |= (uint64_t)1 << board->forms[f].offsets[i];
        (*self)->forms[f].other_kinds = ~((((uint64_t)1 << kind->form_count) - 1) << kind->first_form);
        (*self)->required |= kind->least << f;
        (*self)->no_room = kind->area == 1 ? 0 : (*self)->no_room;
    }
    return GW_OK;
}

#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* Moves on to the first open place, and finds what fits there. */
ALWAYS_INLINE position settle(const sprint *self, const uint64_t *tables, int bytes, int stride, position at) {
    while (__builtin_expect(at.closed == UINT64_MAX, 0))
        at.closed = self->windows[at.place += 64];
    int skipped = __builtin_ctzll(~at.closed);
    at.place += skipped;
    at.closed = at.closed >> skipped | self->windows[at.place];
    at.untried = at.usable;
    for (int byte = 0; byte < bytes; byte++)
        at.untried &= tables[byte * 256 + (at.closed >> (8 * byte + 1) & 0xFF)];
    uint64_t open = ~at.closed, shut_in = open & ~(open << 1 | open >> 1 | open << stride | open >> stride);
    at.untried &= -(uint64_t) !(shut_in & self->no_room);
    return at;
}

ALWAYS_INLINE uint64_t run(sprint *self, position first, int bytes, budget *limits) {
    const uint64_t *tables = self->fits->tables;
    const int stride = self->fits->board->stride;
    const int64_t end = self->fits->end;
    uint64_t found = 0, batches = 0;
    position *top = self->stack;
    *top = settle(self, tables, bytes, stride, first);
    if (top->place >= end)
        return !(first.usable & self->required);
    for (top += top->untried != 0; top > self->stack;) {
        /* A full stack is worked one position at a time, which can deepen it only by the number of pieces. */
        position *kept = top - (top - self->stack > STACK_SIZE ? 1 : MIN(top - self->stack, BATCH)), *born = self->born;
        for (const position *next = kept; next < top; next++) {
            position old = *next;
            const form_masks *form = &self->forms[__builtin_ctzll(old.untried)];
            old.untried &= old.untried - 1;
            *kept = old;
            kept += old.untried != 0;
            position child = settle(self, tables, bytes, stride,
                                    (position){old.closed | form->cells, old.usable & form->other_kinds, 0, old.place});
            if (__builtin_expect(child.place >= end, 0)) {
                found += !(child.usable & self->required);
                continue;
            }
            *born = child;
            born += child.untried != 0;
        }
        memcpy(kept, self->born, (size_t)(born - self->born) * sizeof *born);
        top = kept + (born - self->born);
        if (++batches % BATCHES_A_POLL == 0 && budget_spent(limits))
            break;
    }
    return found;
}

/* A copy for each number of bytes, so that its loop is unrolled. */
ALWAYS_INLINE uint64_t run_unrolled(sprint *self, position first, budget *limits) {
    switch (self->fits->byte_count) {
    case 3:
        return run(self, first, 3, limits);
    case 4:
        return run(self, first, 4, limits);
    case 5:
        return run(self, first, 5, limits);
    default:
        return run(self, first, (int)self->fits->byte_count, limits);
    }
}

#if CAN_BUILD_AVX2
WITH_AVX2 static uint64_t run_with_new_shifts(sprint *self, position first, budget *limits) {
    return run_unrolled(self, first, limits);
}
#endif

uint64_t sprint_count(sprint *self, const walker *from, cpu_path path, budget *limits) {
    for (int32_t place = 0; place <= self->fits->end; place++)
        self->windows[place] = bits_at(from->closed, place);
    position first = {self->windows[0], from->usable[0], 0, 0};
#if CAN_BUILD_AVX2
    if (path == CPU_AVX2)
        return run_with_new_shifts(self, first, limits);
#endif
    (void)path;
    return run_unrolled(self, first, limits);
}
