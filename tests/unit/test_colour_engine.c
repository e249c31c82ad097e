/* Parts of the colour engine, on problems and answers that no reader or method would give them. */
#include "base/steering.h"
#include "colour/complete.h"
#include "colour/methods.h"
#include "colour/patterns/patterns.h"
#include "colour/quotas.h"
#include "colour/solve.h"
#include "colour/two_rows.h"
#include "support/testing.h"

/* A full rectangle in equal shares, under the rule of sides and one more. It must stay in place. */
typedef struct rectangle {
    budget limits;
    pool memory;
    colour_room room;
    colour_rule rules[2];
    colour_problem problem;
    colour_answer answer;
} rectangle;

static gw_status open_rectangle(rectangle *self, uint32_t height, uint32_t width, uint32_t colours, grid_reach reach,
                                gw_reason *why) {
    *self = (rectangle){.memory.budget = &self->limits, .room = {height, width, 0, ""}};
    budget_start(&self->limits, (budget_limits){0});

    uint16_t *groups;
    const char **names;
    TRY_NEW(groups, colours, &self->memory, why);
    TRY_NEW(names, colours, &self->memory, why);
    for (uint32_t colour = 0; colour < colours; colour++) {
        groups[colour] = (uint16_t)colour;
        names[colour] = "grey";
    }
    self->rules[0] = (colour_rule){reach_make(REACH_SIDES, 0), groups, "sides"};
    self->rules[1] = (colour_rule){reach, groups, "further"};

    uint32_t area = height * width;
    colour_id *given;
    TRY_NEW(given, area, &self->memory, why);
    for (uint32_t place = 0; place < area; place++)
        given[place] = COLOUR_OPEN;

    self->problem = (colour_problem){
        .rooms = &self->room,
        .room_count = 1,
        .area = area,
        .cells = area,
        .filled = area,
        .given = given,
        .named_colours = colours,
        .names = names,
        .rule_count = COUNT_OF(self->rules),
        .rules = self->rules,
    };
    TRY_NEW(self->problem.wants, colours, &self->memory, why);
    TRY_NEW(self->problem.quotas, colours, &self->memory, why);
    TRY(colour_share_out(&self->problem, colours, why));

    self->answer.problem = &self->problem;
    return colour_answer_make_space(&self->answer, &self->memory, why);
}

TEST(a_wrong_colouring_is_an_internal_error) {
    rectangle job;
    gw_reason why;
    EXPECT_STATUS(open_rectangle(&job, 1, 3, 3, reach_make(REACH_ROW, 0), &why), GW_OK, why);

    memcpy(job.answer.cells, (colour_id[]){0, 1, 2}, 3 * sizeof(colour_id));
    EXPECT_STATUS(colour_vouch_for(&job.answer, &job.limits, &why), GW_OK, why);
    assert_true(job.answer.exists);

    job.answer.cells[2] = 0;
    EXPECT_STATUS(colour_vouch_for(&job.answer, &job.limits, &why), GW_INTERNAL_ERROR, why);
    EXPECT_CONTAINS(why.message, "break the rule 'further'");
    assert_false(job.answer.exists);
    pool_free(&job.memory);
}

TEST(the_time_limit_ends_the_count_of_clashes_within_a_row) {
    enum { WIDTH = 4000, PAIRS = WIDTH * (WIDTH - 1) / 2 };
    rectangle job;
    gw_reason why;
    EXPECT_STATUS(open_rectangle(&job, 1, WIDTH, 1, reach_make(REACH_ROW, 0), &why), GW_OK, why);
    job.limits.limits.seconds = 1;
    job.limits.started -= 2;

    clash_list found = {0};
    EXPECT_STATUS(colour_find_clashes(&job.problem, job.answer.cells, &job.limits, &found, &why), GW_OK, why);
    assert_true(found.has_more);
    assert_in_range(found.count, 1, PAIRS / 4);
    pool_free(&job.memory);
}

TEST(a_limit_ends_the_draws_where_no_lattice_suits) {
    enum { SIDE = 20, COLOURS = SIDE * SIDE / 2 };
    rectangle job;
    colour_board board;
    gw_reason why;
    EXPECT_STATUS(open_rectangle(&job, SIDE, SIDE, COLOURS, reach_make(REACH_WITHIN, SIDE), &why), GW_OK, why);
    EXPECT_STATUS(colour_board_build(&board, &job.problem, &job.memory, &why), GW_OK, why);
    job.limits.limits.polls = 1;

    bool is_laid;
    EXPECT_STATUS(pattern_lay_lattice(&board, DEAL_A_PHASE_EACH, UINT32_MAX, &is_laid, &job.memory, &why), GW_UNDECIDED,
                  why);
    pool_free(&job.memory);
}

/* Three colours cannot keep corners apart, so every way of dealing is tried. Each has arrays as large as the board. */
TEST(one_dealing_of_a_lattice_leaves_no_memory_to_the_next) {
    rectangle job;
    colour_search search;
    gw_reason why;
    EXPECT_STATUS(open_rectangle(&job, 4, 6, 3, reach_make(REACH_DIAGONALS, 0), &why), GW_OK, why);
    EXPECT_STATUS(search_open(&search, &job.problem, &job.limits, &why), GW_OK, why);
    uint64_t left_before = budget_bytes_left(&job.limits);

    search.scale = 1;
    EXPECT_STATUS(colour_by_lattice(&search, &why), GW_OK, why);
    assert_false(search.found);
    assert_int_equal(budget_bytes_left(&job.limits), left_before);

    search_close(&search);
    pool_free(&job.memory);
}

static bool cancel_at_once(void *context, const gw_progress *progress) {
    (void)context, (void)progress;
    return false;
}

TEST(the_watcher_can_stop_what_the_time_limit_does_not) {
    enum { SIDE = 1024 };
    rectangle job;
    gw_reason why;
    EXPECT_STATUS(open_rectangle(&job, SIDE, SIDE, 1, reach_make(REACH_ROW, 0), &why), GW_OK, why);
    job.problem.run_rule_count = 1;
    job.problem.run_rules = &(colour_run_rule){SIDE, job.rules->group, "max-run"};
    job.limits.limits.watch = cancel_at_once;

    const colour_id *cells = job.answer.cells;
    clash_list found = {0};
    EXPECT_STATUS(colour_find_clashes(&job.problem, cells, &job.limits, &found, &why), GW_CANCELLED, why);
    EXPECT_STATUS(colour_find_long_runs(&job.problem, cells, &job.limits, &found, &why), GW_CANCELLED, why);
    EXPECT_STATUS(colour_measure_looks(&job.problem, cells, &job.limits, &job.answer.looks, &why), GW_CANCELLED, why);
    pool_free(&job.memory);
}

static bool bar_everything(steering *self, const char *name, bool as_usual) {
    (void)self, (void)name, (void)as_usual;
    return false;
}

TEST(a_brief_search_that_finds_nothing_is_undecided) {
    rectangle job;
    gw_reason why;
    EXPECT_STATUS(open_rectangle(&job, 1, 3, 3, reach_make(REACH_ROW, 0), &why), GW_OK, why);
    job.limits.limits.steering = &(steering){.choose = bar_everything};

    colour_request brief = {.is_brief = true};
    EXPECT_STATUS(colour_complete(&job.problem, brief, &job.limits, &job.memory, &job.answer, &why), GW_UNDECIDED, why);
    assert_false(job.answer.exists);
    pool_free(&job.memory);
}

TEST(the_construction_for_two_rows_gives_its_pins_too) {
    rectangle job;
    gw_reason why;
    EXPECT_STATUS(open_rectangle(&job, 2, 4, 4, reach_make(REACH_SIDES, 0), &why), GW_OK, why);
    job.problem.top_row = "ABAD";

    EXPECT_STATUS(two_rows_construct(&job.answer, &job.memory, &why), GW_OK, why);
    assert_memory_equal(rows_from(job.answer.letters, 1, 0), "CDBC", 4);
    assert_memory_equal(rows_from(job.answer.letters, 0, 0), "ABAD", 4);
    pool_free(&job.memory);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_colouring_is_an_internal_error),
        cmocka_unit_test(the_time_limit_ends_the_count_of_clashes_within_a_row),
        cmocka_unit_test(a_limit_ends_the_draws_where_no_lattice_suits),
        cmocka_unit_test(one_dealing_of_a_lattice_leaves_no_memory_to_the_next),
        cmocka_unit_test(the_watcher_can_stop_what_the_time_limit_does_not),
        cmocka_unit_test(a_brief_search_that_finds_nothing_is_undecided),
        cmocka_unit_test(the_construction_for_two_rows_gives_its_pins_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
