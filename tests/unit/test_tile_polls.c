/* Stages of the tiling engine that can run long must stop when they are asked to. Each is called by itself, since in a
 * whole job some other stage would poll first. */
#include "format/tile/pieces.h"
#include "support/testing.h"
#include "tile/count/plan.h"
#include "tile/enclosures.h"

typedef struct stage {
    bool goes_on; /* what the watcher says */
    budget limits;
    pool memory;
    tile_problem problem;
    gw_reason why;
} stage;

static bool watch(void *context, const gw_progress *progress) {
    (void)progress;
    return ((const stage *)context)->goes_on;
}

/* The region is a square, and the stock is still empty. */
static void open_stage(stage *self, uint32_t side) {
    *self = (stage){.goes_on = true, .problem.stock = {.flips = true, .rotates = true}};
    budget_start(&self->limits, (budget_limits){.threads = 1, .watch = watch, .watch_context = self});
    self->memory.budget = &self->limits;

    grid square = {.height = side, .width = side};
    EXPECT_STATUS(tile_problem_set_region(&self->problem, &square, "", &self->memory, &self->why), GW_OK, self->why);
    EXPECT_STATUS(tile_problem_draw(&self->problem, &self->memory, &self->why), GW_OK, self->why);
}

static void add_pieces(stage *self, const char *list) {
    gw_status status = pieces_read(list, &(piece_list){0}, &self->memory, &self->problem.stock, &self->why);
    EXPECT_STATUS(status, GW_OK, self->why);
}

static void cancel_cutting(stage *self, count_options options) {
    count_plan plan;
    EXPECT_STATUS(plan_open(&plan, &self->problem, options, &self->memory, &self->why), GW_OK, self->why);

    self->goes_on = false;
    EXPECT_STATUS(plan_tasks(&plan, &self->memory, &self->why), GW_CANCELLED, self->why);
    pool_free(&self->memory);
}

/* The walk comes to a position every few steps, and so never pauses. */
TEST(cutting_into_many_shares_can_be_cancelled) {
    stage self;
    open_stage(&self, 10);
    add_pieces(&self, "pentominoes=any");
    cancel_cutting(&self, (count_options){.shares = MOST_SHARES});
}

TEST(pinning_a_piece_in_a_large_region_can_be_cancelled) {
    stage self;
    open_stage(&self, 32);
    add_pieces(&self, "pentominoes");
    self.problem.partial = true;
    cancel_cutting(&self, (count_options){.shares = 1});
}

TEST(seeking_the_holes_of_a_long_piece_can_be_cancelled) {
    enum { SIDE = 300, AREA = 2 * SIDE - 1 };
    grid_point cells[AREA];
    for (uint32_t i = 0; i < AREA; i++)
        cells[i] = (grid_point){i / 2, (i + 1) / 2};
    shape staircase = shape_from_cells(cells, AREA);

    stage self;
    tile_board board;
    open_stage(&self, SIDE);
    EXPECT_STATUS(stock_add(&self.problem.stock, "stairs", &staircase, 1, 1, &self.memory, &self.why), GW_OK, self.why);
    EXPECT_STATUS(board_build(&board, &self.problem, false, &self.memory, &self.why), GW_OK, self.why);

    enclosures found;
    self.goes_on = false;
    EXPECT_STATUS(enclosures_find(&found, &board, &self.memory, &self.why), GW_CANCELLED, self.why);
    pool_free(&self.memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(cutting_into_many_shares_can_be_cancelled),
                                       cmocka_unit_test(pinning_a_piece_in_a_large_region_can_be_cancelled),
                                       cmocka_unit_test(seeking_the_holes_of_a_long_piece_can_be_cancelled)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
