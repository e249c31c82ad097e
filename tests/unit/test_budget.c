/* A budget's deadlines, which no answer would show except by a race with the clock. */
#include "base/budget.h"
#include "support/testing.h"

TEST(a_part_of_the_work_leaves_the_time_that_is_held_back) {
    enum { SECONDS = 1000 };
    budget whole;
    budget_start(&whole, (budget_limits){.seconds = SECONDS, .threads = 1});
    budget_hold_back(&whole);

    budget part;
    budget_start_within(&part, &whole, 1);
    assert_true(whole.deadline < SECONDS);
    assert_true(part.deadline <= whole.deadline);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_part_of_the_work_leaves_the_time_that_is_held_back)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
