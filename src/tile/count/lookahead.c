/* All the places where each form fits are found at once, by shifting. A cell that nothing covers is a dead end. A cell
 * that just one piece covers forces that piece, which may leave others with nothing; so lay those, and look again.
 * What lies past the window counts as open, so a dead end is never claimed wrongly. */
#include "tile/count/lookahead.h"

#include <string.h>

void lookahead_build(lookahead *self, const tile_board *board, cpu_path path) {
    uint32_t area = board->form_count ? board->forms->area : 0;
    *self = (lookahead){.batch_count = (board->form_count + LOOKAHEAD_LANES - 1) / LOOKAHEAD_LANES, .path = path};
    if (area < 4 || area > LOOKAHEAD_MOST_AREA || self->batch_count > LOOKAHEAD_MOST_BATCHES || board->reach >= 64)
        return;
    for (uint32_t f = 0; f < self->batch_count * LOOKAHEAD_LANES; f++) {
        const board_form *form = &board->forms[f < board->form_count ? f : 0];
        if (form->area != area)
            return;
        self->in_use[f / LOOKAHEAD_LANES][f % LOOKAHEAD_LANES] = f < board->form_count ? UINT64_MAX : 0;
        for (uint32_t i = 0; i < area; i++)
            self->offsets[f / LOOKAHEAD_LANES][i][f % LOOKAHEAD_LANES] = (uint64_t)form->offsets[i];
    }
    self->area = area;
}

typedef uint64_t lanes __attribute__((vector_size(8 * LOOKAHEAD_LANES)));

/* 128 places, for each form of a batch. */
typedef struct window {
    lanes near, far;
} window;

/* The places that are covered at least once, and at least twice. */
typedef struct coverage {
    window once, twice;
} coverage;

#define ALWAYS_INLINE static inline __attribute__((always_inline))

/* Adds the places from which the form's cell at `offset` lands on one of these. */
ALWAYS_INLINE void add_starts(window *starts, const uint64_t places[2], const uint64_t *offset) {
    lanes by;
    memcpy(&by, offset, sizeof by);
    starts->near |= places[0] >> by | places[1] << (64 - by);
    starts->far |= places[1] >> by;
}

ALWAYS_INLINE void cover(coverage *self, const window *cells) {
    self->twice.near |= self->once.near & cells->near;
    self->twice.far |= self->once.far & cells->far;
    self->once.near |= cells->near;
    self->once.far |= cells->far;
}

ALWAYS_INLINE void lay(coverage *self, const lookahead *forms, uint32_t batch, const window *starts) {
    cover(self, starts);
    for (uint32_t i = 1; i < forms->area; i++) {
        lanes by;
        memcpy(&by, forms->offsets[batch][i], sizeof by);
        cover(self, &(window){starts->near << by, starts->far << by | starts->near >> (64 - by)});
    }
}

ALWAYS_INLINE void join_lanes(const coverage *self, uint64_t once[2], uint64_t twice[2]) {
    once[0] = once[1] = twice[0] = twice[1] = 0;
    for (int lane = 0; lane < LOOKAHEAD_LANES; lane++) {
        twice[0] |= self->twice.near[lane] | (once[0] & self->once.near[lane]);
        twice[1] |= self->twice.far[lane] | (once[1] & self->once.far[lane]);
        once[0] |= self->once.near[lane];
        once[1] |= self->once.far[lane];
    }
}

ALWAYS_INLINE bool is_dead_end(const lookahead *self, uint64_t near, uint64_t far) {
    uint64_t closed[2] = {near, far}, once[2], twice[2];
    window fitting[LOOKAHEAD_MOST_BATCHES];
    for (;; closed[0] |= once[0], closed[1] |= once[1]) {
        coverage possible = {0}, laid = {0};
        for (uint32_t batch = 0; batch < self->batch_count; batch++) {
            lanes in_use;
            memcpy(&in_use, self->in_use[batch], sizeof in_use);
            window obstructed = {closed[0] | ~in_use, closed[1] | ~in_use};
            for (uint32_t i = 1; i < self->area; i++)
                add_starts(&obstructed, closed, self->offsets[batch][i]);
            fitting[batch] = (window){~obstructed.near, ~obstructed.far};
            lay(&possible, self, batch, &fitting[batch]);
        }
        join_lanes(&possible, once, twice);
        uint64_t forced[2] = {once[0] & ~twice[0], once[1] & ~twice[1]};
        if (~(closed[0] | once[0]) | ~(closed[1] | once[1]))
            return true;
        if (!(forced[0] | forced[1]))
            return false;
        for (uint32_t batch = 0; batch < self->batch_count; batch++) {
            window starts = {forced[0] & fitting[batch].near, forced[1] & fitting[batch].far};
            for (uint32_t i = 1; i < self->area; i++)
                add_starts(&starts, forced, self->offsets[batch][i]);
            lay(&laid, self, batch, &(window){starts.near & fitting[batch].near, starts.far & fitting[batch].far});
        }
        join_lanes(&laid, once, twice);
        if (twice[0] | twice[1])
            return true;
    }
}

#if CAN_BUILD_AVX2
WITH_AVX2 static bool is_dead_end_with_avx2(const lookahead *self, uint64_t near, uint64_t far) {
    return is_dead_end(self, near, far);
}
#endif

bool lookahead_is_dead_end(const lookahead *self, uint64_t near, uint64_t far) {
#if CAN_BUILD_AVX2
    if (self->path == CPU_AVX2)
        return is_dead_end_with_avx2(self, near, far);
#endif
    return is_dead_end(self, near, far);
}
