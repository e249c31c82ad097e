#include "judge/plan.h"

#include <stdlib.h>

#include "report.h"

static gw_status allocate_order(test_plan *self, const gw_problem *problem, gw_reason *why) {
    self->order = calloc(gw_contest_test_count(problem), sizeof *self->order);
    if (!self->order)
        return FAIL_NO_MEMORY(why);
    return GW_OK;
}

gw_status plan_whole_suite(test_plan *self, const gw_problem *problem, gw_reason *why) {
    TRY(allocate_order(self, problem, why));

    self->count = gw_contest_test_count(problem);
    self->required_count = self->count;
    for (size_t index = 0; index < self->count; index++)
        self->order[index] = index;
    return GW_OK;
}

gw_status plan_rounds(test_plan *self, const gw_problem *problem, unsigned round_count, double most_seconds,
                      gw_reason *why) {
    TRY(allocate_order(self, problem, why));
    self->most_seconds = most_seconds;

    size_t suite_size = gw_contest_test_count(problem);
    for (unsigned round = 0; round < round_count; round++) {
        for (size_t index = 0; index < suite_size; index++)
            if (gw_contest_test_round(problem, index) == round)
                self->order[self->count++] = index;

        if (round == 0)
            self->required_count = self->count;
    }
    return GW_OK;
}

void plan_free(test_plan *self) {
    free(self->order);
}
