/* The contest's checkers are shown every kind of wrong answer. For L-trominoes, the vector and the portable checker
 * must both agree with the oracle, and with each other to the letter. */
#include "contest/lshapes.h"
#include "gridwright/contest.h"
#include "support/testing.h"
#include "tile/find/stretching.h"

enum { HEIGHT = 7, WIDTH = 199, STRIDE = WIDTH + 1, SIZE = HEIGHT * STRIDE }; /* three words of cells, and a part */

typedef struct drawing {
    char marks[SIZE];
} drawing;

static bool is_at(const drawing *tiling, int cell, char letter) {
    return cell >= 0 && cell < SIZE && tiling->marks[cell] == letter;
}

/* Returns the patch's area, and leaves the first three of its cells in `cells`. */
static int repaint(drawing *tiling, int cell, char from, char to, int cells[3], int area) {
    static const int steps[] = {1, -1, STRIDE, -STRIDE};
    if (!is_at(tiling, cell, from))
        return area;

    tiling->marks[cell] = to;
    if (area < 3)
        cells[area] = cell;
    area++;
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        area = repaint(tiling, cell + steps[i], from, to, cells, area);
    return area;
}

static bool is_all_ls(drawing tiling, int hole) {
    for (int cell = 0; cell < SIZE; cell++) {
        char mark = tiling.marks[cell];
        int cells[3] = {0};
        if (cell % STRIDE == WIDTH || !mark)
            continue;
        if (cell == hole ? mark != '.' : mark < 'A' || mark > 'Z')
            return false;
        if (cell != hole && repaint(&tiling, cell, mark, 0, cells, 0) != 3)
            return false;

        bool is_in_one_row = cells[0] / STRIDE == cells[1] / STRIDE && cells[1] / STRIDE == cells[2] / STRIDE;
        bool is_in_one_column = cells[0] % STRIDE == cells[1] % STRIDE && cells[1] % STRIDE == cells[2] % STRIDE;
        if (cell != hole && (is_in_one_row || is_in_one_column))
            return false;
    }
    return true;
}

static gw_status check_tiling(const drawing *tiling, int hole, cpu_path path, gw_reason *why) {
    lshapes_input board = {HEIGHT, WIDTH, true, (uint32_t)hole / STRIDE, (uint32_t)hole % STRIDE, false};
    reader in = reader_open("tiling", gw_from_bytes(tiling->marks, SIZE));
    reason_clear(why);
    return lshapes_check(&board, &in, path, why);
}

static bool expect_agreement(const drawing *tiling, int hole) {
    gw_reason portable, best;
    bool is_right = is_all_ls(*tiling, hole);
    EXPECT_STATUS(check_tiling(tiling, hole, CPU_PORTABLE, &portable), is_right ? GW_OK : GW_INVALID, portable);
    EXPECT_STATUS(check_tiling(tiling, hole, cpu_best_path(), &best), is_right ? GW_OK : GW_INVALID, best);
    assert_string_equal(portable.message, best.message);
    return is_right;
}

static drawing right_tiling(int hole, uint64_t seed) {
    stretching made;
    gw_reason why;
    drawing tiling;
    grid_point at = {(uint32_t)hole / STRIDE, (uint32_t)hole % STRIDE};
    EXPECT_STATUS(stretching_start(&made, HEIGHT, WIDTH, &at, seed, &why), GW_OK, why);

    memset(tiling.marks, '\n', SIZE);
    for (uint32_t row = 0; row < HEIGHT; row++)
        stretching_row(&made, row, tiling.marks + row * STRIDE);
    return tiling;
}

/* At every side of every cell: the two pieces are merged, the cell changes sides, or the two cells change places. */
static void damage_each_side(const drawing *right, int hole, int step, unsigned *merges) {
    for (int cell = 0; cell < SIZE; cell++) {
        int other = cell + step, cells[3];
        if (other < 0 || other >= SIZE || cell % STRIDE == WIDTH || other % STRIDE == WIDTH)
            continue;
        char own = right->marks[cell], theirs = right->marks[other];
        if (own == theirs)
            continue;

        drawing merged = *right, moved = *right;
        repaint(&merged, cell, own, theirs, cells, 0);
        assert_false(expect_agreement(&merged, hole));
        ++*merges;

        moved.marks[cell] = theirs;
        expect_agreement(&moved, hole);
        moved.marks[other] = own;
        expect_agreement(&moved, hole);
    }
}

TEST(both_checkers_of_trominoes_refuse_merged_and_misshapen_pieces) {
    static const int holes[] = {0, 3 * STRIDE + 63, SIZE - 2};
    unsigned merges = 0;
    for (size_t i = 0; i < COUNT_OF(holes); i++) {
        drawing right = right_tiling(holes[i], i);
        assert_true(expect_agreement(&right, holes[i]));
        damage_each_side(&right, holes[i], i == 1 ? -1 : 1, &merges);
        damage_each_side(&right, holes[i], i == 1 ? -STRIDE : STRIDE, &merges);
    }
    assert_true(merges > HEIGHT * WIDTH);
}

TEST(both_checkers_of_trominoes_refuse_each_stray_byte) {
    const drawing right = right_tiling(0, 0);
    for (int byte = 1; byte <= UINT8_MAX; byte++)
        for (int column = 30; column < WIDTH; column += 165) { /* in a vector, and in the rest of the row */
            drawing tiling = right;
            int cells[3];
            if (right.marks[column] != (char)byte)
                repaint(&tiling, column, right.marks[column], (char)byte, cells, 0);
            expect_agreement(&tiling, 0);
        }
}

static void expect_code(const char *problem, const char *input, const char *output, const char *code) {
    gw_reason why = {.code = ""};
    gw_status status = gw_contest_check(gw_problem_named(problem), gw_from_text(input), gw_from_text(output), &why);
    EXPECT_STATUS(status, *code ? GW_INVALID : GW_OK, why);
    EXPECT(!*code || strcmp(why.code, code) == 0, "%s is %s, not %s", output, why.code, code);
}

TEST(a_tiling_of_the_wrong_form) {
    static const char *const cases[][2] = {
        {".A\nAA\n", ""},      {"AA\nA.\n", "hole"},       {"..\nAA\n", "hole"},      {".A\nAB\n", "shape"},
        {".A\n", "malformed"}, {".A\nAAA\n", "malformed"}, {".a\naa\n", "malformed"}, {".A\nAA\nA", "malformed"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_code("lshapes", "2 1 1", cases[i][0], cases[i][1]);
}

TEST(each_wrong_bottom_row) {
    static const char *const cases[][2] = {{"BCDC", ""},          {"ACDC", "clash"},       {"CDDC", "clash"},
                                           {"BCBC", "count"},     {"BCD", "malformed"},    {"BCDCA", "malformed"},
                                           {"BCDE", "malformed"}, {"BCDC A", "malformed"}, {"", "malformed"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect_code("abcd", "2 ABAD", cases[i][0], cases[i][1]);
}

/* There is one right seating, so any other text is wrong. */
TEST(each_change_to_a_seating) {
    const gw_problem *airline = gw_problem_named("airline");
    for (uint64_t seed = 1; seed <= 20; seed++) {
        gw_buffer input = {0}, answer = {0};
        assert_int_equal(gw_contest_generate(airline, seed, 4, gw_to_buffer(&input), NULL), GW_OK);
        assert_int_equal(gw_contest_solve(airline, gw_from_text(input.bytes), gw_to_buffer(&answer), NULL), GW_OK);
        expect_code("airline", input.bytes, answer.bytes, "");

        for (char *own = answer.bytes; *own; own++) {
            char mark = *own;
            bool is_passenger = mark >= 'a';
            for (char *other = answer.bytes; *other && is_passenger; other++) {
                if (other == own || *other == '\n')
                    continue;
                *own = *other;
                *other = mark;
                expect_code("airline", input.bytes, answer.bytes, *own == '#' || *own == '.' ? "changed" : "rule");
                *other = *own;
            }

            *own = mark == '-' ? 'a' : '-';
            if (mark == '\n')
                expect_code("airline", input.bytes, answer.bytes, "malformed");
            else if (!is_passenger)
                expect_code("airline", input.bytes, answer.bytes, "changed");
            else if (mark == 'a') /* without a later one, the fault may show first in someone else's seat */
                expect_code("airline", input.bytes, answer.bytes, "unseated");
            *own = mark;
        }
        gw_buffer_free(&input);
        gw_buffer_free(&answer);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(both_checkers_of_trominoes_refuse_merged_and_misshapen_pieces),
                                       cmocka_unit_test(both_checkers_of_trominoes_refuse_each_stray_byte),
                                       cmocka_unit_test(a_tiling_of_the_wrong_form),
                                       cmocka_unit_test(each_wrong_bottom_row),
                                       cmocka_unit_test(each_change_to_a_seating)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
