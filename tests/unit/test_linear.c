#include <math.h>

#include "base/random.h"
#include "linear/linear.h"
#include "support/testing.h"

enum { ROWS = 6, COLUMNS = 10, PROGRAMS = 300, RUNS = 30, STEPS_A_RUN = 100 };

typedef struct small_program {
    budget limits;
    pool memory;
    linear_program linear;
} small_program;

static void add_column(linear_program *linear, double gain, unsigned rows) {
    gw_reason why;
    EXPECT_STATUS(linear_add_column(linear, gain, &why), GW_OK, why);
    for (uint32_t row = 0; row < ROWS; row++)
        if (rows >> row & 1)
            EXPECT_STATUS(linear_add_entry(linear, row, &why), GW_OK, why);
}

/* Where each column joins one of the first rows to one of the last, fractions can gain no more than a whole choice. */
static void make_program(small_program *made, rng *random, bool is_two_sided) {
    budget_start(&made->limits, (budget_limits){0});
    made->memory = (pool){.budget = &made->limits};
    made->linear = (linear_program){.memory = &made->memory};

    gw_reason why;
    for (int row = 0; row < ROWS; row++) {
        uint32_t least = rng_below(random, 4) == 0;
        EXPECT_STATUS(linear_add_rows(&made->linear, 1, least, 1 + rng_below(random, 2), &why), GW_OK, why);
    }

    for (int column = 0; column < COLUMNS; column++) {
        unsigned pair = 1U << rng_below(random, ROWS / 2);
        pair |= 1U << (ROWS / 2 + rng_below(random, ROWS / 2));
        unsigned rows = is_two_sided ? pair : 1 + rng_below(random, (1U << ROWS) - 1);
        add_column(&made->linear, rng_below(random, 4), rows);
    }
}

/* -INFINITY if the choice breaks a row, or goes against what is settled. */
static double gain_of(const linear_program *linear, unsigned choice) {
    uint32_t sums[ROWS] = {0};
    double gain = 0;
    for (uint32_t i = 0; i < COLUMNS; i++) {
        const linear_column *column = &linear->columns[i];
        bool is_chosen = choice >> i & 1;
        if (column->state == (is_chosen ? COLUMN_BARRED : COLUMN_TAKEN))
            return -INFINITY;

        gain += is_chosen * column->gain;
        for (uint32_t entry = column->first; entry < column->end; entry++)
            sums[linear->entries[entry]] += is_chosen;
    }

    for (int row = 0; row < ROWS; row++)
        if (sums[row] < linear->rows[row].least || sums[row] > linear->rows[row].most)
            return -INFINITY;
    return gain;
}

static double best_gain(const linear_program *linear) {
    double best = -INFINITY;
    for (unsigned choice = 0; choice < 1U << COLUMNS; choice++)
        best = fmax(best, gain_of(linear, choice));
    return best;
}

/* Returns whether there was a choice to compare with. */
static bool run_and_compare(linear_program *linear, bool is_two_sided) {
    double best = best_gain(linear);
    gw_reason why;
    for (uint32_t run = 1; run <= RUNS; run++) {
        EXPECT_STATUS(linear_run(linear, run < RUNS / 2 ? run : STEPS_A_RUN, &why), GW_OK, why);
        EXPECT(linear_ceiling(linear) >= best, "the ceiling is %f, but %f can be had", linear_ceiling(linear), best);
    }
    if (isinf(best))
        return false;

    EXPECT(linear_worst_miss(linear) < 0.01, "a row is missed by %f", linear_worst_miss(linear));
    EXPECT(fabs(linear_gain(linear) - linear_ceiling(linear)) < 0.01, "it gains only %f", linear_gain(linear));
    EXPECT(!is_two_sided || linear_ceiling(linear) < best + 0.01, "the ceiling is far above %f", best);
    return true;
}

TEST(the_ceiling_is_sound_at_every_step_and_tight_in_the_end) {
    int compared = 0;
    for (int seed = 0; seed < PROGRAMS; seed++) {
        rng random = rng_from((uint64_t)seed, 0);
        bool is_two_sided = seed % 2;
        small_program made;
        make_program(&made, &random, is_two_sided);
        compared += run_and_compare(&made.linear, is_two_sided);

        linear_take(&made.linear, 0);
        linear_take(&made.linear, 1);
        compared += run_and_compare(&made.linear, is_two_sided);

        linear_reopen(&made.linear);
        compared += run_and_compare(&made.linear, is_two_sided);
        pool_free(&made.memory);
    }
    assert_true(compared > PROGRAMS);
}

TEST(a_column_is_barred_if_a_row_of_it_is_full) {
    pool memory = {0};
    linear_program linear = {.memory = &memory};
    gw_reason why;
    EXPECT_STATUS(linear_add_rows(&linear, ROWS, 0, 1, &why), GW_OK, why);
    add_column(&linear, 1, 1 | 2);
    add_column(&linear, 1, 2 | 4);
    add_column(&linear, 1, 4 | 8);

    for (uint32_t column = 0; column < linear.column_count; column++)
        linear_take(&linear, column);
    assert_int_equal(linear.columns[0].state, COLUMN_TAKEN);
    assert_int_equal(linear.columns[1].state, COLUMN_BARRED);
    assert_int_equal(linear.columns[2].state, COLUMN_TAKEN);
    pool_free(&memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ceiling_is_sound_at_every_step_and_tight_in_the_end),
        cmocka_unit_test(a_column_is_barred_if_a_row_of_it_is_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
