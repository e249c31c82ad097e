/* Constructions reach users unchecked, so they are checked here, exhaustively; and vector paths against portable ones.
 */
#include "base/random.h"
#include "colour/column_pairs.h"
#include "contest/abcd.h"
#include "contest/lshapes.h"
#include "support/testing.h"
#include "tile/find/quartering.h"
#include "tile/find/stretching.h"

enum { MOST_SIDE = 256 };

/* The tiling that is being judged, with a line feed after each row. */
static char text[MOST_SIDE * (MOST_SIDE + 1)];

static size_t text_size(lshapes_input board) {
    return (size_t)board.height * (board.width + 1);
}

static char *text_row(lshapes_input board, uint32_t row) {
    return text + (size_t)row * (board.width + 1);
}

static gw_status check_text(lshapes_input board, cpu_path path, gw_reason *why) {
    reader in = reader_open("tiling", gw_from_bytes(text, text_size(board)));
    return lshapes_check(&board, &in, path, why);
}

/* A cell that is past the last is no hole. */
static lshapes_input board_with_hole_at(uint32_t height, uint32_t width, uint32_t cell) {
    return (lshapes_input){
        .height = height,
        .width = width,
        .has_hole = cell < height * width,
        .hole_row = cell / width,
        .hole_column = cell % width,
    };
}

static void check_stretching(lshapes_input board, uint64_t seed) {
    grid_point at = {board.hole_row, board.hole_column};
    const grid_point *hole = board.has_hole ? &at : NULL;
    gw_reason why;
    if (stretching_decide(board.height, board.width, hole, &why) != GW_OK)
        return;

    stretching made;
    EXPECT_STATUS(stretching_start(&made, board.height, board.width, hole, seed, &why), GW_OK, why);
    memset(text, '\n', text_size(board));
    for (uint32_t row = 0; row < board.height; row++)
        stretching_row(&made, row, text_row(board, row));
    EXPECT_STATUS(check_text(board, CPU_PORTABLE, &why), GW_OK, why);
}

TEST(every_small_rectangle_stretches) {
    enum { LONGEST_SIDE = 23, SEEDS = 3 };
    for (uint32_t height = 1; height <= LONGEST_SIDE; height++)
        for (uint32_t width = 1; width <= LONGEST_SIDE; width++)
            for (uint32_t cell = 0; cell <= height * width; cell++)
                check_stretching(board_with_hole_at(height, width, cell), cell % SEEDS);
}

static void check_quartering(lshapes_input board) {
    static quartering made;
    quartering_start(&made, board.width, (grid_point){board.hole_row, board.hole_column});
    memset(text, '\n', text_size(board));
    for (uint32_t row = 0; row < board.height; row++)
        quartering_row(&made, row, text_row(board, row));

    gw_reason why;
    EXPECT_STATUS(check_text(board, cpu_best_path(), &why), GW_OK, why);
}

static void check_damage(lshapes_input board, char wrong_mark, rng *random) {
    text[rng_below(random, (uint32_t)text_size(board) - 1)] = wrong_mark;

    gw_reason portable, best;
    EXPECT_STATUS(check_text(board, CPU_PORTABLE, &portable), GW_INVALID, portable);
    EXPECT_STATUS(check_text(board, cpu_best_path(), &best), GW_INVALID, best);
    assert_string_equal(portable.message, best.message);
}

/* A small square has its hole on every cell in turn, and a large one on some of them. */
static uint32_t cells_to_next_hole(uint32_t side, rng *random) {
    enum { LARGEST_SMALL_SIDE = 32, LEAST_HOLES = 100 };
    if (side <= LARGEST_SMALL_SIDE)
        return 1;
    return 1 + rng_below(random, side * side / LEAST_HOLES);
}

TEST(quarterings_pass_and_both_checkers_agree_on_damage) {
    static const char wrong_marks[] = {'Z', '@', '[', 'a', '\x80'};
    rng random = rng_from(1, 0);

    for (uint32_t side = 1; side <= MOST_SIDE; side *= 2) {
        for (uint32_t cell = 0; cell < side * side; cell += cells_to_next_hole(side, &random)) {
            lshapes_input board = board_with_hole_at(side, side, cell);
            check_quartering(board);
            check_damage(board, wrong_marks[cell % COUNT_OF(wrong_marks)], &random);
        }
    }
}

enum { WIDEST_ROW = 700 };

/* A row of so many different letters, in which neighbours differ. */
static void make_top_row(char *top, size_t width, uint32_t letters, rng *random) {
    uint32_t letter = 0;
    for (size_t at = 0; at < width; at++) {
        letter = (letter + 1 + rng_below(random, letters - 1)) % letters;
        top[at] = (char)('A' + letter);
    }
}

/* It is made in two spans, which meet at `cut`. */
static void make_bottom_row(const char *top, size_t width, size_t cut, column_pairs pairs, char *bottom) {
    column_pairs_next(&pairs, top, cut, bottom);
    column_pairs_next(&pairs, top + cut, width - cut, bottom + cut);
}

TEST(column_pairs_are_right_on_both_paths) {
    enum { ROUNDS = 3000, SEEDS = 7 };
    rng random = rng_from(2, 0);
    char top[WIDEST_ROW], portable[WIDEST_ROW], best[WIDEST_ROW];

    for (uint32_t round = 0; round < ROUNDS; round++) {
        size_t width = 2 + 2 * rng_below(&random, WIDEST_ROW / 2);
        size_t cut = 2 * rng_below(&random, (uint32_t)width / 2);
        make_top_row(top, width, 2 + round % 3, &random);

        make_bottom_row(top, width, cut, column_pairs_start(round % SEEDS, CPU_PORTABLE), portable);
        make_bottom_row(top, width, cut, column_pairs_start(round % SEEDS, cpu_best_path()), best);
        assert_memory_equal(portable, best, width);

        gw_reason why;
        reader in = reader_open("row", gw_from_bytes(portable, width));
        EXPECT_STATUS(abcd_check(&(abcd_input){width, top}, &in, &why), GW_OK, why);

        /* Spoil the top row, by a repeat or by a fifth letter. */
        top[cut + 1] = (char)(round % 2 ? top[cut] : 'E');
        assert_int_equal(abcd_valid_length(top, width, cpu_best_path()), cut + 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_small_rectangle_stretches),
                                       cmocka_unit_test(quarterings_pass_and_both_checkers_agree_on_damage),
                                       cmocka_unit_test(column_pairs_are_right_on_both_paths)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
