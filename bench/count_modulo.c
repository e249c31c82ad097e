/* A second count of the tilings of a square, modulo the prime 2^31 - 1, to confirm the library's. It shares no code
 * with that, and none of its shortcuts: it sweeps the whole square, one cell at a time, from one plain array to
 * another.
 *
 *     count_modulo N domino|square|monomino
 *
 * The pieces are L-trominoes and the one named; but of monominoes there is one at most. Bit i of an index says that the
 * i-th cell from the current one, in reading order, is covered. */
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PRIME = INT32_MAX, MOST_PIECES = 6, CHUNK = 1 << 11, LEAST_SIDE = 11, MOST_SIDE = 30 };

typedef struct sweep {
    int side;
    bool has_dominoes, has_squares, has_monomino;
    size_t size;
    uint32_t *now, *next; /* `size` counts without the monomino, and then perhaps as many with it */
} sweep;

/* The cells of each piece that can start at a cell, as bits of an index. */
static int list_pieces(const sweep *self, int cell, size_t *pieces) {
    size_t here = 1, right = 2, below = (size_t)1 << self->side;
    bool has_left = cell % self->side > 0;
    bool has_right = cell % self->side < self->side - 1;
    bool has_below = cell / self->side < self->side - 1;

    int count = 0;
    if (has_right && has_below) {
        pieces[count++] = here | right | below;
        pieces[count++] = here | right | below * 2;
        pieces[count++] = here | below | below * 2;
    }
    if (has_left && has_below)
        pieces[count++] = here | below | below / 2;

    if (self->has_squares && has_right && has_below)
        pieces[count++] = here | right | below | below * 2;
    if (self->has_dominoes && has_right)
        pieces[count++] = here | right;
    if (self->has_dominoes && has_below)
        pieces[count++] = here | below;
    return count;
}

/* Adds to a chunk of the next counts the ways that come of laying a piece. */
static void add_piece(uint32_t *restrict sums, size_t first, const uint32_t *restrict now, size_t piece) {
    size_t rest = piece / 2;
    uint32_t within_chunk = (uint32_t)(rest % CHUNK);
    size_t beyond_chunk = rest - within_chunk;
    if ((first & beyond_chunk) != beyond_chunk)
        return;

    const uint32_t *before = now + 2 * (first - beyond_chunk);
    for (uint32_t i = within_chunk; i < CHUNK; i++) {
        uint32_t has_piece = -(uint32_t)((i & within_chunk) == within_chunk);
        uint32_t sum = sums[i] + (before[2 * (size_t)(i - within_chunk)] & has_piece);
        sums[i] = sum < PRIME ? sum : sum - PRIME;
    }
}

static void take_step(sweep *self, int cell) {
    size_t pieces[MOST_PIECES];
    int count = list_pieces(self, cell, pieces);

    for (size_t layer = 0; layer <= self->has_monomino; layer++) {
        const uint32_t *now = self->now + layer * self->size;
        for (size_t first = 0; first < self->size; first += CHUNK) {
            uint32_t *sums = self->next + layer * self->size + first;
            bool may_be_covered = first < self->size / 2;
            for (size_t i = 0; i < CHUNK; i++)
                sums[i] = may_be_covered ? now[2 * (first + i) + 1] : 0;

            for (int p = 0; p < count; p++)
                if (may_be_covered || pieces[p] >= self->size)
                    add_piece(sums, first, now, pieces[p]);
            if (layer == 1 && may_be_covered)
                add_piece(sums, first, self->now, 1);
        }
    }

    uint32_t *spare = self->now;
    self->now = self->next;
    self->next = spare;
}

int main(int count, char **words) {
    long side = count == 3 ? strtol(words[1], NULL, 10) : 0;
    if (side < LEAST_SIDE || side > MOST_SIDE) {
        fprintf(stderr, "usage: count_modulo N domino|square|monomino, with N from %d to %d\n", LEAST_SIDE, MOST_SIDE);
        return 2;
    }

    sweep self = {.side = (int)side, .size = (size_t)2 << side};
    self.has_dominoes = strcmp(words[2], "domino") == 0;
    self.has_squares = strcmp(words[2], "square") == 0;
    self.has_monomino = strcmp(words[2], "monomino") == 0 && side % 3 != 0;

    size_t length = self.size * (1 + self.has_monomino);
    uint32_t *both = calloc(2 * length, sizeof *both);
    if (!both) {
        fputs("count_modulo: out of memory\n", stderr);
        return 1;
    }
    self.now = both;
    self.next = both + length;

    self.now[0] = 1;
    for (int cell = 0; cell < side * side; cell++)
        take_step(&self, cell);

    printf("%" PRIu32 "\n", self.now[self.has_monomino * self.size]);
    free(both);
    return 0;
}
