/* What lies past the window counts as open, so a dead end is never claimed wrongly. */
#include "tile/count/near_look.h"

#include <string.h>

bool near_look_is_sound(const tile_board *board) {
    if (board->form_count == 0 || board->form_count > NEAR_MOST_BATCHES * NEAR_LANES || board->reach >= WORD_BITS)
        return false;

    for (uint32_t f = 0; f < board->form_count; f++)
        if (board->forms[f].area != board->forms[0].area)
            return false;
    return board->forms[0].area <= NEAR_MOST_AREA;
}

void near_look_build(near_look *self, const tile_board *board, cpu_path path) {
    assert(near_look_is_sound(board));
    *self = (near_look){.area = board->forms[0].area, .path = path};
    self->batch_count = (board->form_count + NEAR_LANES - 1) / NEAR_LANES;

    /* A spare lane gets the first form's offsets, so that it too shifts by less than a word. */
    for (uint32_t f = 0; f < self->batch_count * NEAR_LANES; f++) {
        bool is_form = f < board->form_count;
        const board_form *form = &board->forms[is_form ? f : 0];

        self->is_form[f / NEAR_LANES][f % NEAR_LANES] = is_form ? UINT64_MAX : 0;
        for (uint32_t i = 0; i < self->area; i++)
            self->offsets[f / NEAR_LANES][i][f % NEAR_LANES] = (uint64_t)form->offsets[i];
    }
}

typedef uint64_t lanes __attribute__((vector_size(NEAR_LANES * sizeof(uint64_t))));

/* The window's places: once, and for each form of a batch. */
typedef struct window {
    uint64_t near, far;
} window;

typedef struct windows {
    lanes near, far;
} windows;

/* The places that are covered at least once, and at least twice. */
typedef struct overlay {
    windows once, twice;
} overlay;

/* Adds the places from which some cell of the form, other than its first, lands on one of these. */
ALWAYS_INLINE void add_starts(windows *starts, const near_look *self, uint32_t batch, window places) {
    for (uint32_t i = 1; i < self->area; i++) {
        lanes by;
        memcpy(&by, self->offsets[batch][i], sizeof by);
        starts->near |= places.near >> by | places.far << (WORD_BITS - by);
        starts->far |= places.far >> by;
    }
}

ALWAYS_INLINE void add_cells(overlay *self, const windows *cells) {
    self->twice.near |= self->once.near & cells->near;
    self->twice.far |= self->once.far & cells->far;
    self->once.near |= cells->near;
    self->once.far |= cells->far;
}

ALWAYS_INLINE void add_pieces(overlay *covered, const near_look *self, uint32_t batch, const windows *starts) {
    add_cells(covered, starts);
    for (uint32_t i = 1; i < self->area; i++) {
        lanes by;
        memcpy(&by, self->offsets[batch][i], sizeof by);
        windows cells = {starts->near << by, starts->far << by | starts->near >> (WORD_BITS - by)};
        add_cells(covered, &cells);
    }
}

ALWAYS_INLINE void join_lanes(const overlay *self, window *once, window *twice) {
    *once = (window){0};
    *twice = (window){0};
    for (int lane = 0; lane < NEAR_LANES; lane++) {
        twice->near |= self->twice.near[lane] | (once->near & self->once.near[lane]);
        twice->far |= self->twice.far[lane] | (once->far & self->once.far[lane]);
        once->near |= self->once.near[lane];
        once->far |= self->once.far[lane];
    }
}

/* Finds where each form fits, and how often that covers each place. */
ALWAYS_INLINE void find_ways(const near_look *self, window closed, windows *fitting, window *once, window *twice) {
    overlay covered = {0};
    for (uint32_t batch = 0; batch < self->batch_count; batch++) {
        lanes is_form;
        memcpy(&is_form, self->is_form[batch], sizeof is_form);

        windows obstructed = {closed.near | ~is_form, closed.far | ~is_form};
        add_starts(&obstructed, self, batch, closed);
        fitting[batch] = (windows){~obstructed.near, ~obstructed.far};
        add_pieces(&covered, self, batch, &fitting[batch]);
    }
    join_lanes(&covered, once, twice);
}

/* Lays each piece that fits over one of the forced places, and finds how often that covers each place. */
ALWAYS_INLINE void lay_forced(const near_look *self, window forced, const windows *fitting, window *once,
                              window *twice) {
    overlay covered = {0};
    for (uint32_t batch = 0; batch < self->batch_count; batch++) {
        windows starts = {forced.near & fitting[batch].near, forced.far & fitting[batch].far};
        add_starts(&starts, self, batch, forced);
        starts.near &= fitting[batch].near;
        starts.far &= fitting[batch].far;
        add_pieces(&covered, self, batch, &starts);
    }
    join_lanes(&covered, once, twice);
}

ALWAYS_INLINE bool is_dead_end(const near_look *self, window closed) {
    for (;;) {
        windows fitting[NEAR_MOST_BATCHES];
        window once, twice;
        find_ways(self, closed, fitting, &once, &twice);
        if (~(closed.near | once.near) | ~(closed.far | once.far))
            return true;

        window forced = {once.near & ~twice.near, once.far & ~twice.far};
        if (!(forced.near | forced.far))
            return false;

        lay_forced(self, forced, fitting, &once, &twice);
        if (twice.near | twice.far)
            return true;
        closed.near |= once.near;
        closed.far |= once.far;
    }
}

#if CAN_BUILD_AVX2
WITH_AVX2 static bool is_dead_end_with_avx2(const near_look *self, window closed) {
    return is_dead_end(self, closed);
}
#endif

/* The word from `place` on. Past the board's end the bits are marked open, but are no cells, and so are closed here. */
static uint64_t closed_from(const closed_bits *closed, int32_t place) {
    int32_t before_end = closed->end - place;
    uint64_t past_end = before_end < WORD_BITS ? UINT64_MAX << MAX(before_end, 0) : 0;
    return bits_at(closed->words, place) | past_end;
}

bool near_look_sees_dead_end(const near_look *self, const closed_bits *closed, int32_t place, uint64_t covered) {
    window seen = {closed_from(closed, place) | covered, closed_from(closed, place + WORD_BITS)};
#if CAN_BUILD_AVX2
    if (self->path == CPU_AVX2)
        return is_dead_end_with_avx2(self, seen);
#endif
    return is_dead_end(self, seen);
}
