#include "contest/cases.h"
#include "contest/lshapes.h"

enum { EXHAUSTIVE = 1 + 4 + 16 + 64 + 256, LEAST_SAMPLED = 32, SAMPLED_SIZES = 7, EACH_SAMPLED = 12 };

typedef struct board {
    uint32_t side, row, column; /* the hole counts from 0 */
} board;

static size_t board_text(board self, char text[40]) {
    return (size_t)snprintf(text, 40, "%" PRIu32 "\n%" PRIu32 " %" PRIu32 "\n", self.side, self.row + 1,
                            self.column + 1);
}

static void write_board(board self, writer *out) {
    char text[40];
    write_bytes(out, text, board_text(self, text));
}

static board random_board(rng *random, uint32_t side) {
    uint32_t row = rng_below(random, side);
    return (board){side, row, rng_below(random, side)};
}

/* The four corners, then the four cells at the centre. */
static board landmark(uint32_t side, uint32_t index) {
    uint32_t low = index < 4 ? 0 : (side - 1) / 2, high = side - 1 - low;
    return (board){side, index & 2 ? high : low, index & 1 ? high : low};
}

static void write_test(rng *random, size_t index, writer *out) {
    uint32_t side = 1, left = (uint32_t)index;
    for (; side < LEAST_SAMPLED && left >= side * side; side *= 2)
        left -= side * side;
    if (side < LEAST_SAMPLED) {
        write_board((board){side, left / side, left % side}, out);
        return;
    }
    side <<= left / EACH_SAMPLED;
    write_board(left % EACH_SAMPLED < 8 ? landmark(side, left % EACH_SAMPLED) : random_board(random, side), out);
}

static gw_status generate(rng *random, uint64_t size, writer *out, gw_reason *why) {
    if (size > LSHAPES_MOST || size & (size - 1))
        return FAIL(why, GW_BAD_INPUT, GW_CODE_RANGE,
                    "lshapes' --size is N, a power of 2 up to %d (the judges stop at %d)", LSHAPES_MOST,
                    LSHAPES_JUDGES_MOST);
    write_board(random_board(random, size ? (uint32_t)size : 2U << rng_below(random, 5)), out);
    return GW_OK;
}

static bool try_board(shrinker *search, board smaller, board *best) {
    char text[40];
    if (!shrinker_try(search, text, board_text(smaller, text)))
        return false;
    *best = smaller;
    return true;
}

/* On a smaller board the hole keeps its place in its quarter, or its share of the way across, or goes to a landmark. */
static bool try_side(shrinker *search, uint32_t side, board *best) {
    uint32_t scale = best->side / side;
    if (try_board(search, (board){side, best->row % side, best->column % side}, best) ||
        try_board(search, (board){side, best->row / scale, best->column / scale}, best) ||
        try_board(search, (board){side, MIN(best->row, side - 1), MIN(best->column, side - 1)}, best))
        return true;
    for (uint32_t index = 0; index < 8; index++)
        if (try_board(search, landmark(side, index), best))
            return true;
    return false;
}

static gw_status shrink(shrinker *search, scanner *given, gw_reason *why) {
    lshapes_input input = {0};
    TRY(lshapes_read(given, &input, why));
    board best = {input.width, input.hole_row, input.hole_column};
    for (uint32_t side = 1; side < best.side; side *= 2)
        try_side(search, side, &best);
    for (uint32_t step = best.side / 2; step; step /= 2) {
        if (step <= best.row)
            try_board(search, (board){best.side, best.row - step, best.column}, &best);
        if (step <= best.column)
            try_board(search, (board){best.side, best.row, best.column - step}, &best);
    }
    return GW_OK;
}

const problem_cases lshapes_cases = {
    .test_count = EXHAUSTIVE + SAMPLED_SIZES * EACH_SAMPLED,
    .exhaustive_count = EXHAUSTIVE,
    .generate = generate,
    .write_test = write_test,
    .shrink = shrink,
};
