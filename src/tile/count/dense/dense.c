#include "tile/count/dense/dense.h"

#include <math.h>

#include "base/steering.h"
#include "tile/count/dense/join.h"
#include "tile/count/dense/total.h"

/* The join adds up a product for each two values of the counters, which must not outweigh the steps that it saves. */
enum { MOST_JOINED_COUNTER_BITS = 4 };

typedef struct dense_sweep {
    const dense_steps *steps;
    dense_table table;
    dense_runner runner;
    size_t next_step, last_step;
    double work_done; /* in limbs, for each step */
} dense_sweep;

/* The counts are taken to go on widening as fast as they have so far. */
static void report_progress(dense_sweep *self, size_t steps_taken) {
    const dense_table *table = &self->table;
    double planes = (double)table->plane_count;
    self->work_done += ldexp(planes * (double)steps_taken, (int)count_bits(table->live));

    double bits = (planes - 1) * LIMB_BITS + bits_to_hold(table->top_bits);
    double last_planes = MAX(planes, bits * (double)self->last_step / (double)self->next_step / LIMB_BITS);
    double steps_left = (double)(self->last_step - self->next_step);
    double work_left = ldexp((planes + last_planes) / 2 * steps_left, (int)table->slot_count);
    budget_report(table->memory->budget, "counting", self->work_done / (self->work_done + work_left));
}

static gw_status sweep_until(dense_sweep *self, size_t end, gw_reason *why) {
    while (self->next_step < end) {
        size_t first = self->next_step;
        TRY(dense_runner_pass(&self->runner, &self->table, self->steps, &self->next_step, end, why));
        report_progress(self, self->next_step - first);
    }
    return GW_OK;
}

static gw_status sweep_half(dense_sweep *self, dense_join *join, mp_int *total, gw_reason *why) {
    self->last_step = join->last_step;
    TRY(sweep_until(self, join->copy_step, why));
    TRY(dense_join_take_copy(join, &self->table, &self->runner, why));
    TRY(sweep_until(self, join->last_step, why));
    return dense_join_add_up(join, &self->table, total, why);
}

/* At the end no place has a slot, and the entries differ only in their counters. */
static gw_status sweep_whole(dense_sweep *self, mp_int *total, gw_reason *why) {
    const dense_table *table = &self->table;
    self->last_step = self->steps->step_count;
    TRY(sweep_until(self, self->last_step, why));
    assert(table->live == 0);

    dense_total sum;
    TRY(dense_total_open(&sum, table->plane_count, table->memory, why));
    for (uint64_t counters = 0; counters <= low_bits(table->counter_bits); counters++)
        if (moves_area_owed(&self->steps->source, &counters) == 0)
            dense_total_add(&sum, table, (size_t)(counters << table->slot_count));
    return dense_total_hand_over(&sum, total, why);
}

gw_status dense_count(const count_plan *plan, const symmetry *fixing, const dense_steps *steps, pool *scratch,
                      mp_int *total, gw_reason *why) {
    dense_sweep self = {.steps = steps};
    TRY(dense_runner_open(&self.runner, scratch, why));
    TRY(dense_table_open(&self.table, steps->slot_count, steps->counter_bits, scratch, why));
    steer_note(scratch->budget, "dense");

    /* There is one way to have laid nothing. */
    self.table.planes[0][0] = 1;
    self.table.top_bits = 1;

    dense_join join;
    bool can_join = !fixing->motion && dense_join_plan(&join, steps, &plan->group);
    if (can_join && steer_into(scratch->budget, "join", steps->counter_bits <= MOST_JOINED_COUNTER_BITS))
        return sweep_half(&self, &join, total, why);
    return sweep_whole(&self, total, why);
}
