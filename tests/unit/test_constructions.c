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
static char text[MOST_SIDE * (MOST_SIDE + 1)];

static gw_status check_text(lshapes_input board, cpu_path path, gw_reason *why) {
    reader in = reader_open("tiling", gw_from_bytes(text, (size_t)board.height * (board.width + 1)));
    return lshapes_check(&board, &in, path, why);
}

TEST(every_small_rectangle_stretches) {
    gw_reason why;
    for (uint32_t height = 1; height <= 23; height++)
        for (uint32_t width = 1; width <= 23; width++)
            for (uint32_t cell = 0; cell <= height * width; cell++) {
                grid_point at = {cell / width, cell % width}, *hole = cell < height * width ? &at : NULL;
                stretching made;
                if (stretching_decide(height, width, hole, &why) != GW_OK)
                    continue;
                EXPECT_STATUS(stretching_start(&made, height, width, hole, cell % 3, &why), GW_OK, why);
                memset(text, '\n', (size_t)height * (width + 1));
                for (uint32_t row = 0; row < height; row++)
                    stretching_row(&made, row, text + row * (width + 1));
                EXPECT_STATUS(check_text((lshapes_input){height, width, hole != NULL, at.row, at.column, false},
                                         CPU_PORTABLE, &why),
                              GW_OK, why);
            }
}

TEST(quarterings_pass_and_both_checkers_agree_on_damage) {
    static quartering made;
    rng random = rng_from(1, 0);
    gw_reason portable, best;
    for (uint32_t side = 1; side <= MOST_SIDE; side *= 2)
        for (uint32_t cell = 0; cell<side * side; cell += side> 32 ? 1 + rng_below(&random, side * side / 100) : 1) {
            lshapes_input board = {side, side, true, cell / side, cell % side, false};
            quartering_start(&made, side, (grid_point){board.hole_row, board.hole_column});
            memset(text, '\n', (size_t)side * (side + 1));
            for (uint32_t row = 0; row < side; row++)
                quartering_row(&made, row, text + row * (side + 1));
            EXPECT_STATUS(check_text(board, cpu_best_path(), &best), GW_OK, best);
            text[rng_below(&random, side * (side + 1) - 1)] = "Z@[a\x80"[cell % 5];
            EXPECT_STATUS(check_text(board, CPU_PORTABLE, &portable), GW_INVALID, portable);
            EXPECT_STATUS(check_text(board, cpu_best_path(), &best), GW_INVALID, best);
            assert_string_equal(portable.message, best.message);
        }
}

TEST(column_pairs_are_right_on_both_paths) {
    rng random = rng_from(2, 0);
    char top[700], bottoms[2][700];
    gw_reason why;
    for (uint64_t round = 0; round < 3000; round++) {
        size_t width = 2 + 2 * rng_below(&random, sizeof top / 2), cut = 2 * rng_below(&random, (uint32_t)width / 2);
        for (size_t at = 0, letter = 0, letters = 2 + round % 3; at < width; at++)
            top[at] = (char)('A' + (letter = (letter + 1 + rng_below(&random, (uint32_t)letters - 1)) % letters));
        for (int i = 0; i < 2; i++) {
            column_pairs pairs = column_pairs_start(round % 7, i ? cpu_best_path() : CPU_PORTABLE);
            column_pairs_next(&pairs, top, cut, bottoms[i]);
            column_pairs_next(&pairs, top + cut, width - cut, bottoms[i] + cut);
        }
        assert_memory_equal(bottoms[0], bottoms[1], width);
        reader in = reader_open("row", gw_from_bytes(bottoms[0], width));
        EXPECT_STATUS(abcd_check(&(abcd_input){width, top}, &in, &why), GW_OK, why);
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
