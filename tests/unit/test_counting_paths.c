/* The counters' vector paths against their portable ones, and the sprint against the plain walk. */
#include "base/random.h"
#include "format/tile/pieces.h"
#include "support/testing.h"
#include "tile/count/methods.h"

static void plan_for(census_plan *plan, tile_problem *problem, uint32_t height, uint32_t width, const char *pieces,
                     pool *memory) {
    gw_reason why;
    *problem = (tile_problem){.stock = {.flips = true, .rotates = true}};
    EXPECT_STATUS(pieces_read(pieces, &(piece_list){0}, memory, &problem->stock, &why), GW_OK, why);
    EXPECT_STATUS(tile_problem_set_region(problem, &(grid){.height = height, .width = width}, "", memory, &why), GW_OK,
                  why);
    EXPECT_STATUS(tile_problem_draw(problem, memory, &why), GW_OK, why);
    EXPECT_STATUS(plan_open(plan, problem, (census_options){.parts = 1}, memory, &why), GW_OK, why);
}

TEST(both_paths_agree) {
    budget limits;
    pool memory = {.budget = &limits};
    tile_problem problem;
    census_plan plan;
    gw_reason why;
    rng random = rng_from(3, 0);
    unsigned dead = 0;
    budget_start(&limits, (budget_limits){0});
    plan_for(&plan, &problem, 15, 15, "Y5", &memory);
    lookahead portable = plan.fits.ahead;
    portable.path = CPU_PORTABLE;
    for (int round = 0; round < 5000; round++) {
        uint64_t near = plan.fits.closed[0], far = plan.fits.closed[1];
        for (int holes = round % 12; holes > 0; holes--)
            near |= (uint64_t)1 << rng_below(&random, 64);
        dead += lookahead_is_dead_end(&portable, near, far);
        assert_int_equal(lookahead_is_dead_end(&portable, near, far),
                         lookahead_is_dead_end(&plan.fits.ahead, near, far));
    }
    assert_in_range(dead, 100, 4900);

    walker walk;
    sprint *runner;
    uint64_t walked = 0, steps = UINT64_MAX;
    plan_for(&plan, &problem, 5, 5, "pentominoes=0..1", &memory);
    EXPECT_STATUS(walker_open(&walk, &plan.fits, 0, &memory, &why), GW_OK, why);
    EXPECT_STATUS(sprint_open(&runner, &plan, &memory, &why), GW_OK, why);
    walker_start(&walk, NULL, 0, SIZE_MAX);
    uint64_t sprinted = sprint_count(runner, &walk, CPU_PORTABLE, &limits);
    assert_int_equal(sprint_count(runner, &walk, cpu_best_path(), &limits), sprinted);
    while (walker_next(&walk, &steps) == WALK_TILING)
        walked++;
    assert_true(walked > 0 && walked == sprinted);
    pool_free(&memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(both_paths_agree)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
