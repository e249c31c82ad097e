#include "tile/count/walker.h"

#include <string.h>

#include "base/random.h"
#include "base/steering.h"

/* The whole position, not a hash of it, so that no tiling is ever missed. */
typedef struct dead_end {
    uint64_t near, far, uses, place_plus_one;
} dead_end;

enum { MOST_REMEMBERED_KINDS = 8, MOST_DEAD_ENDS = 1 << 20 };

static bool can_remember(const tile_board *board) {
    unsigned limited = 0;
    for (const board_kind *kind = board->kinds; kind < board->kinds + board->kind_count; kind++)
        limited += !kind->is_limited ? 0 : MIN(kind->most, board->problem->free_count / kind->area) < 256 ? 1 : 99;
    return board->reach < 128 && limited <= MOST_REMEMBERED_KINDS;
}

gw_status walker_open(walker *self, const sieve *fits, size_t dead_end_bytes, pool *owner, gw_reason *why) {
    const tile_board *board = fits->board;
    uint32_t smallest = UINT32_MAX;
    *self = (walker){.fits = fits, .board = board};
    self->looks_ahead = dead_end_bytes && fits->ahead.area && steer_into(owner->budget, "look-ahead", true);
    for (uint32_t k = 0; k < board->kind_count; k++)
        smallest = MIN(smallest, board->kinds[k].area);
    size_t depths = (size_t)board->problem->free_count / smallest + 1;
    /* The extra items keep two threads' walkers off each other's cache lines. */
    TRY_NEW(self->closed, fits->closed_words + 8, owner, why);
    TRY_NEW(self->usable, fits->words + 8, owner, why);
    TRY_NEW(self->stock.used, board->kind_count + 8, owner, why);
    TRY_NEW(self->pieces, depths + 8, owner, why);
    TRY_NEW(self->untried, depths * fits->words + 8, owner, why);
    if (dead_end_bytes < 64 * sizeof(dead_end) || !can_remember(board) || !steer_into(owner->budget, "dead-ends", true))
        return GW_OK;
    self->dead_end_count = 64;
    while (2 * self->dead_end_count <=
           MIN(dead_end_bytes / sizeof(dead_end), MIN(MOST_DEAD_ENDS, depths * depths * 32)))
        self->dead_end_count *= 2;
    TRY_NEW(self->dead_ends, self->dead_end_count, owner, why);
    return GW_OK;
}

static inline void toggle_kind(walker *self, const board_kind *kind) {
    uint64_t forms = ((uint64_t)1 << kind->form_count) - 1;
    self->usable[kind->first_form / 64] ^= forms << kind->first_form % 64;
    self->usable[kind->first_form / 64 + 1] ^= forms >> 1 >> (63 - kind->first_form % 64);
}

static inline void toggle_piece(walker *self, board_piece piece) {
    const board_form *form = &self->board->forms[piece.form];
    const board_kind *kind = &self->board->kinds[form->kind];
    for (uint32_t i = 0; i < form->area; i++) {
        uint32_t place = (uint32_t)(piece.place + form->offsets[i]);
        self->closed[place / 64] ^= (uint64_t)1 << place % 64;
    }
    if (self->stock.used[form->kind] == kind->most)
        toggle_kind(self, kind);
}

static inline void push(walker *self, board_piece piece) {
    tally_add(&self->stock, self->board, self->board->forms[piece.form].kind);
    toggle_piece(self, piece);
    self->pieces[self->depth++] = piece;
    self->is_fresh = true;
}

static inline void pop(walker *self) {
    board_piece piece = self->pieces[--self->depth];
    toggle_piece(self, piece);
    tally_remove(&self->stock, self->board, self->board->forms[piece.form].kind);
    self->fruitful = MIN(self->fruitful, self->depth + 1);
}

void walker_start(walker *self, const board_piece *laid, size_t count, size_t ceiling) {
    const tile_board *board = self->board;
    memcpy(self->closed, self->fits->closed, self->fits->closed_words * sizeof *self->closed);
    memset(self->usable, 0, self->fits->words * sizeof *self->usable);
    memset(self->stock.used, 0, board->kind_count * sizeof *self->stock.used);
    for (uint32_t k = 0; k < board->kind_count; k++)
        toggle_kind(self, &board->kinds[k]);
    self->stock.slack = board->slack;
    self->depth = self->fruitful = 0;
    for (size_t i = 0; i < count; i++)
        push(self, laid[i]);
    self->floor = count;
    self->ceiling = ceiling;
    self->is_fresh = true;
}

/* The slot for the position whose first open place is this, and what it holds if that is a dead end. */
static dead_end *slot_of(const walker *self, int32_t place, dead_end *key) {
    *key = (dead_end){bits_at(self->closed, place), bits_at(self->closed, place + 64), 0, (uint64_t)place + 1};
    for (uint32_t k = 0; k < self->board->kind_count; k++)
        key->uses = self->board->kinds[k].is_limited ? key->uses << 8 | self->stock.used[k] : key->uses;
    uint64_t hash = mix_bits(mix_bits(key->near + key->place_plus_one) + key->far + key->uses * 0x9E3779B97F4A7C15U);
    return &self->dead_ends[hash & (self->dead_end_count - 1)];
}

static inline void find_untried(walker *self, int32_t place) {
    const sieve *fits = self->fits;
    dead_end key;
    bool is_dead = (self->dead_ends && memcmp(slot_of(self, place, &key), &key, sizeof key) == 0) ||
                   (self->looks_ahead && sieve_sees_dead_end(fits, self->closed, place, 0));
    for (size_t word = 0, words = fits->words; word < words; word++) {
        uint64_t forms = is_dead ? 0 : self->usable[word];
        for (size_t byte = 0; byte < fits->byte_count; byte++)
            forms &=
                fits->tables[(byte * 256 + (bits_at(self->closed, place + fits->byte_offsets[byte]) & 0xFF)) * words +
                             word];
        self->untried[self->depth * words + word] = forms;
    }
}

static inline bool push_next(walker *self) {
    uint64_t *untried = self->untried + self->depth * self->fits->words;
    for (uint32_t word = 0; word < self->fits->words; word++)
        while (untried[word]) {
            uint32_t form = word * 64 + (uint32_t)__builtin_ctzll(untried[word]);
            untried[word] &= untried[word] - 1;
            if (tally_allows(&self->stock, self->board, self->board->forms[form].kind)) {
                push(self, (board_piece){form, self->pieces[self->depth].place});
                return true;
            }
        }
    return false;
}

walk_event walker_next(walker *self, uint64_t *steps_left) {
    for (; *steps_left; --*steps_left) {
        if (self->is_fresh) {
            int32_t place =
                next_open(self->closed, self->depth > self->floor ? self->pieces[self->depth - 1].place : 0);
            self->is_fresh = false;
            if (place >= self->fits->end || self->depth == self->ceiling) {
                memset(self->untried + self->depth * self->fits->words, 0, self->fits->words * sizeof *self->untried);
                self->fruitful = self->depth + 1;
                return place >= self->fits->end ? WALK_TILING : WALK_CEILING;
            }
            self->pieces[self->depth].place = place;
            find_untried(self, place);
        }
        if (push_next(self))
            continue;
        if (self->dead_ends && self->depth >= self->fruitful) {
            dead_end key, *slot = slot_of(self, self->pieces[self->depth].place, &key);
            *slot = key;
        }
        if (self->depth == self->floor)
            return WALK_DONE;
        pop(self);
    }
    return WALK_PAUSED;
}
