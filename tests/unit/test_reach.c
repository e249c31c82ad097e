/* Reaches and lattices, against the manual's words for each rule, tried on every pair of cells of small grids. */
#include "grid/lattice.h"
#include "grid/layout.h"
#include "grid/reach.h"
#include "support/testing.h"

enum { MOST_SIDE = 5, MOST_DISTANCE = 5, SAMPLES = REACH_KINDS * MOST_DISTANCE * MOST_SIDE * MOST_SIDE };

/* A rule on a grid, and its reach, clipped to that grid. */
typedef struct sample {
    reach_kind kind;
    int distance;
    int height, width;
    grid_reach reach;
} sample;

static sample sample_numbered(int number) {
    sample made;
    made.kind = (reach_kind)(number % REACH_KINDS);
    number /= REACH_KINDS;
    made.distance = 1 + number % MOST_DISTANCE;
    number /= MOST_DISTANCE;
    made.height = 1 + number % MOST_SIDE;
    made.width = 1 + number / MOST_SIDE;

    made.reach = reach_clip(reach_make(made.kind, made.distance), made.height, made.width);
    return made;
}

/* Are two different cells, so far apart, both in the grid and near each other? */
static bool is_near(const sample *rule, int down, int across) {
    int rows = abs(down);
    int columns = abs(across);
    if (rows + columns == 0 || rows >= rule->height || columns >= rule->width)
        return false;

    switch (rule->kind) {
    case REACH_SIDES:
        return rows + columns == 1;
    case REACH_DIAGONALS:
        return rows <= 1 && columns <= 1;
    case REACH_WITHIN:
        return rows <= rule->distance && columns <= rule->distance;
    case REACH_LINE:
        return (rows == 0 || columns == 0) && rows + columns <= rule->distance;
    case REACH_ROW:
        return rows == 0;
    default:
        return columns == 0;
    }
}

static bool is_side(int down, int across) {
    for (grid_side side = 0; side < SQUARE_SIDES; side++)
        if (square_steps[side].down == down && square_steps[side].across == across)
            return true;
    return false;
}

static void expect_steps_and_spans(const sample *rule, uint32_t row, int down) {
    reach_span expected = {0, 0};
    for (int across = -MOST_SIDE; across <= MOST_SIDE; across++) {
        if (down == 0 && across == 0)
            continue;

        bool near = is_near(rule, down, across);
        assert_int_equal(reach_has_step(rule->reach, row, (grid_step){down, across}), near);
        if (near && across < 0)
            expected.left++;
        if (near && across > 0)
            expected.right++;
    }

    if ((uint32_t)abs(down) <= reach_margins_of(rule->reach).rows) {
        reach_span span = reach_span_at(rule->reach, row, down);
        assert_int_equal(span.left, expected.left);
        assert_int_equal(span.right, expected.right);
    }
}

TEST(steps_and_spans_are_the_near_cells) {
    for (int number = 0; number < SAMPLES; number++) {
        sample rule = sample_numbered(number);
        for (int row = 0; row < rule.height; row++)
            for (int down = -MOST_SIDE; down <= MOST_SIDE; down++)
                expect_steps_and_spans(&rule, row, down);
    }
}

TEST(margins_are_the_longest_steps) {
    for (int number = 0; number < SAMPLES; number++) {
        sample rule = sample_numbered(number);
        int rows = 0;
        int columns = 0;
        for (int down = -MOST_SIDE; down <= MOST_SIDE; down++)
            for (int across = -MOST_SIDE; across <= MOST_SIDE; across++)
                if (is_near(&rule, down, across)) {
                    rows = MAX(rows, abs(down));
                    columns = MAX(columns, abs(across));
                }

        reach_margins margins = reach_margins_of(rule.reach);
        assert_int_equal(margins.rows, rows);
        assert_int_equal(margins.columns, columns);
    }
}

TEST(sides_are_the_four_steps_of_a_square) {
    for (int number = 0; number < SAMPLES; number++) {
        sample rule = sample_numbered(number);
        bool is_sides = true;
        for (int down = -MOST_SIDE; down <= MOST_SIDE; down++)
            for (int across = -MOST_SIDE; across <= MOST_SIDE; across++)
                if (is_near(&rule, down, across) != is_side(down, across))
                    is_sides = false;

        assert_int_equal(reach_is_sides(rule.reach), is_sides);
        assert_true(reach_is_on_squares(rule.reach));
    }
}

static bool has_every_step_of(const sample *outer, const sample *inner) {
    for (int down = 0; down < inner->height; down++)
        for (int across = -inner->width; across < inner->width; across++)
            if (is_near(inner, down, across) && !is_near(outer, down, across))
                return false;
    return true;
}

TEST(a_reach_contains_those_whose_steps_it_has) {
    for (int one = 0; one < SAMPLES; one++) {
        sample outer = sample_numbered(one);
        for (int other = 0; other < SAMPLES; other++) {
            sample inner = sample_numbered(other);
            EXPECT(reach_contains(outer.reach, inner.reach) == has_every_step_of(&outer, &inner), "samples %d and %d",
                   one, other);
        }
    }
}

static bool is_all_near(const sample *rule, int height, int width) {
    for (int down = 0; down < height; down++)
        for (int across = 1 - width; across < width; across++)
            if ((down != 0 || across != 0) && !is_near(rule, down, across))
                return false;
    return true;
}

static bool fits_in_a_block(const reach_block *blocks, unsigned count, uint32_t height, uint32_t width) {
    for (unsigned i = 0; i < count; i++)
        if (height <= blocks[i].height && width <= blocks[i].width)
            return true;
    return false;
}

TEST(blocks_hold_just_the_rectangles_that_are_all_near) {
    for (int number = 0; number < SAMPLES; number++) {
        sample rule = sample_numbered(number);
        reach_block blocks[REACH_MOST_BLOCKS];
        unsigned count = reach_blocks(rule.reach, blocks);

        for (unsigned i = 1; i < count; i++)
            assert_true(blocks[i].width <= blocks[i - 1].width && blocks[i].height >= blocks[i - 1].height);

        for (int height = 1; height <= MOST_SIDE + 1; height++)
            for (int width = 1; width <= MOST_SIDE + 1; width++)
                EXPECT(fits_in_a_block(blocks, count, height, width) == is_all_near(&rule, height, width),
                       "sample %d, %d x %d", number, height, width);
    }
}

static uint32_t phase_of(grid_lattice lattice, int row, int column) {
    uint32_t phase = lattice_phase_at(lattice, row, column);
    assert_true(phase < lattice_phases(lattice));
    return phase;
}

TEST(no_two_cells_of_a_phase_are_near) {
    for (int number = 0; number < SAMPLES; number++) {
        sample rule = sample_numbered(number);
        grid_lattice lattice = lattice_for_reaches(&rule.reach, 1);
        int area = rule.height * rule.width;

        uint32_t phases[MOST_SIDE * MOST_SIDE];
        for (int cell = 0; cell < area; cell++) {
            int row = cell / rule.width;
            int column = cell % rule.width;
            phases[cell] = phase_of(lattice, row, column);

            for (int earlier = 0; earlier < cell; earlier++)
                if (is_near(&rule, row - earlier / rule.width, column - earlier % rule.width))
                    assert_int_not_equal(phases[cell], phases[earlier]);
        }
    }
}

TEST(the_longest_reaches_cross_any_grid) {
    int far = 1 << 26;
    grid_reach within = reach_make(REACH_WITHIN, UINT64_MAX);
    grid_reach row = reach_make(REACH_ROW, 0);
    grid_reach column = reach_make(REACH_COLUMN, 0);

    assert_true(reach_has_step(within, 0, (grid_step){far, -far}));
    assert_true(reach_has_step(row, 0, (grid_step){0, -far}));
    assert_true(reach_has_step(column, 0, (grid_step){far, 0}));
    assert_true(reach_contains(within, row) && reach_contains(within, column));
}

enum { SHIFTED_SIDE = 13, SHIFTED_AREA = SHIFTED_SIDE * SHIFTED_SIDE };

/* Across the grid, in half cells. */
static int middle_of(int cell) {
    return 2 * (cell % SHIFTED_SIDE) + cell / SHIFTED_SIDE % 2;
}

/* Walks from side to side, one step further in each pass. */
static void count_steps(int from, int steps[SHIFTED_AREA]) {
    for (int cell = 0; cell < SHIFTED_AREA; cell++)
        steps[cell] = cell == from ? 0 : SHIFTED_AREA;

    for (int pass = 0; pass < MOST_DISTANCE; pass++)
        for (int cell = 0; cell < SHIFTED_AREA; cell++)
            for (int next = 0; next < SHIFTED_AREA && steps[cell] == pass; next++) {
                int down = abs(next / SHIFTED_SIDE - cell / SHIFTED_SIDE);
                if (down <= 1 && abs(middle_of(next) - middle_of(cell)) == 2 - down)
                    steps[next] = MIN(steps[next], pass + 1);
            }
}

static uint32_t shifted_phase_of(grid_lattice lattice, int cell) {
    uint32_t row = cell / SHIFTED_SIDE;
    return phase_of(lattice, (int)row, (int)lattice_column(true, row, cell % SHIFTED_SIDE));
}

static void expect_shifted_pair(int one, int other, int steps) {
    uint32_t row = one / SHIFTED_SIDE;
    grid_step step = {other / SHIFTED_SIDE - (int)row, other % SHIFTED_SIDE - one % SHIFTED_SIDE};
    assert_int_equal(layout_spacing(LAYOUT_BRICK, row, step) == SPACING_OF_NEIGHBOURS, steps == 1);

    for (int distance = 1; distance <= MOST_DISTANCE; distance++) {
        grid_reach reach = reach_clip(reach_make_shifted(REACH_WITHIN, distance), SHIFTED_SIDE, SHIFTED_SIDE);
        assert_int_equal(reach_has_step(reach, row, step), steps <= distance);

        reach_block block = reach_shifted_block(reach);
        bool fits_block =
            abs(step.down) < (int)block.height && abs(middle_of(one) - middle_of(other)) < (int)block.width;
        assert_true(!fits_block || steps <= distance);

        grid_lattice lattice = lattice_for_reaches(&reach, 1);
        assert_int_equal(lattice_phases(lattice), (3 * (distance + 1) * (distance + 1) + 3) / 4);
        assert_true(steps > distance || shifted_phase_of(lattice, one) != shifted_phase_of(lattice, other));
    }
}

TEST(on_shifted_rows_a_reach_goes_by_steps) {
    for (int one = 0; one < SHIFTED_AREA; one++) {
        int steps[SHIFTED_AREA];
        count_steps(one, steps);
        for (int other = 0; other < SHIFTED_AREA; other++)
            if (other != one)
                expect_shifted_pair(one, other, steps[other]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_and_spans_are_the_near_cells),
        cmocka_unit_test(margins_are_the_longest_steps),
        cmocka_unit_test(sides_are_the_four_steps_of_a_square),
        cmocka_unit_test(a_reach_contains_those_whose_steps_it_has),
        cmocka_unit_test(blocks_hold_just_the_rectangles_that_are_all_near),
        cmocka_unit_test(no_two_cells_of_a_phase_are_near),
        cmocka_unit_test(the_longest_reaches_cross_any_grid),
        cmocka_unit_test(on_shifted_rows_a_reach_goes_by_steps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
