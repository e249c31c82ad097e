/* The steps are played on the *states*: the values of the active bits, packed together. Each state's count is known as
 * a row that will hold it. A count that only moves to another state costs nothing, since the state just takes its row.
 * Only where two counts meet is there an addition. */
#include "tile/count/dense/pass.h"

#include <string.h>

/* With this many active bits, a block's rows fit the processor's second cache. */
enum { USUAL_ACTIVE_BITS = 9 };

/* In a small table, fewer are taken, so that running the additions outweighs planning them. */
enum { LEAST_OTHER_BITS = 7 };

typedef struct planner {
    dense_pass *pass;
    const dense_steps *steps;
    pool *owner;
    size_t state_count;
    unsigned counter_shift; /* in a state */

    uint16_t *row_of, *next_row_of; /* for each state, before and after the step; ZERO_ROW if it has no count */
    bool *has_own_row;              /* for each state: is its next row one that this step took for it? */

    uint16_t *growth_of; /* for each row: how many loaded entries it is the sum of, counting repeats */
    bool *is_in_use;     /* for each row */
    uint16_t *free_rows;
    size_t free_count;
} planner;

static uint16_t take_row(planner *self) {
    if (self->free_count > 0)
        return self->free_rows[--self->free_count];
    return (uint16_t)self->pass->row_count++;
}

static gw_status send_count(planner *self, uint16_t row, size_t state, gw_reason *why) {
    uint16_t held = self->next_row_of[state];
    if (held == ZERO_ROW) {
        self->next_row_of[state] = row;
        return GW_OK;
    }

    uint16_t sum = self->has_own_row[state] ? held : take_row(self);
    self->next_row_of[state] = sum;
    self->has_own_row[state] = true;
    self->growth_of[sum] = (uint16_t)(self->growth_of[held] + self->growth_of[row]);

    dense_pass *pass = self->pass;
    pass->growth = MAX(pass->growth, self->growth_of[sum]);
    if (pass->addition_count == pass->addition_capacity)
        TRY_GROW(pass->additions, pass->addition_capacity, pass->addition_count + 1, self->owner, why);
    pass->additions[pass->addition_count++] = (addition){sum, held, row};
    return GW_OK;
}

static gw_status play_move(planner *self, const dense_move *laid, size_t own_slot, gw_reason *why) {
    size_t slots = (size_t)subset_index(laid->slots, self->pass->active);
    uint64_t may_be_set = (self->state_count - 1) & ~(slots | own_slot);

    uint64_t state = 0;
    do {
        uint64_t counters = state >> self->counter_shift;
        if (self->row_of[state] != ZERO_ROW && counters_add(self->steps->source.counters, &laid->counted, &counters)) {
            uint64_t after = (state & low_bits(self->counter_shift)) | slots | counters << self->counter_shift;
            TRY(send_count(self, self->row_of[state], (size_t)after, why));
        }
        state = next_subset(state, may_be_set);
    } while (state != 0);
    return GW_OK;
}

static void free_unused_rows(planner *self) {
    size_t row_count = self->pass->row_count;
    memset(self->is_in_use, 0, row_count * sizeof *self->is_in_use);
    for (size_t state = 0; state < self->state_count; state++)
        self->is_in_use[self->row_of[state]] = true;

    self->free_count = 0;
    for (size_t row = row_count - 1; row > ZERO_ROW; row--)
        if (!self->is_in_use[row])
            self->free_rows[self->free_count++] = (uint16_t)row;
}

static gw_status play_step(planner *self, const dense_step *step, gw_reason *why) {
    size_t own_slot = (size_t)subset_index(step->own_slot, self->pass->active);
    memset(self->next_row_of, 0, self->state_count * sizeof *self->next_row_of);
    memset(self->has_own_row, 0, self->state_count * sizeof *self->has_own_row);

    for (size_t state = 0; state < self->state_count; state++)
        if (state & own_slot)
            self->next_row_of[state - own_slot] = self->row_of[state];
    for (size_t m = 0; m < step->move_count; m++)
        TRY(play_move(self, &self->steps->moves[step->first_move + m], own_slot, why));

    memcpy(self->row_of, self->next_row_of, self->state_count * sizeof *self->row_of);
    free_unused_rows(self);
    self->pass->live_after = step->live_after;
    return GW_OK;
}

/* The active bits of as many steps as pays. Moves `*end` back to the first step that is left out. */
static uint64_t choose_active_bits(const dense_table *table, const dense_steps *steps, size_t first, size_t *end) {
    int index_bits = (int)(table->slot_count + table->counter_bits);
    int most_bits = MIN(USUAL_ACTIVE_BITS, index_bits - LEAST_OTHER_BITS);

    uint64_t active = 0;
    for (size_t i = first; i < *end; i++) {
        uint64_t wider = active | steps->steps[i].slots;
        if (steps->steps[i].has_counters)
            wider |= dense_table_counters(table);

        if (i > first && wider != active && (int)count_bits(wider) > most_bits)
            *end = i;
        else
            active = wider;
    }

    assert(count_bits(active) <= MOST_STEP_BITS);
    return active;
}

static gw_status open_planner(planner *self, pool *scratch, gw_reason *why) {
    /* A step takes at most one new row for each state, while the old ones are still in use. */
    size_t most_rows = 2 * self->state_count + 1;
    TRY_NEW(self->row_of, self->state_count, scratch, why);
    TRY_NEW(self->next_row_of, self->state_count, scratch, why);
    TRY_NEW(self->has_own_row, self->state_count, scratch, why);
    TRY_NEW(self->growth_of, most_rows, scratch, why);
    TRY_NEW(self->is_in_use, most_rows, scratch, why);
    TRY_NEW(self->free_rows, most_rows, scratch, why);

    uint64_t loaded = subset_index(self->pass->loaded_bits, self->pass->active);
    uint64_t state = 0;
    do {
        self->row_of[state] = take_row(self);
        self->growth_of[self->row_of[state]] = 1;
        state = next_subset(state, loaded);
    } while (state != 0);
    return GW_OK;
}

static void list_stored_rows(planner *self) {
    dense_pass *pass = self->pass;
    uint64_t stored = subset_index(pass->stored_bits, pass->active);
    uint16_t *row = pass->stored_rows;

    uint64_t state = 0;
    do {
        *row++ = self->row_of[state];
        state = next_subset(state, stored);
    } while (state != 0);
}

static gw_status play_steps(planner *self, const dense_table *table, size_t *next, size_t end, pool *scratch,
                            gw_reason *why) {
    dense_pass *pass = self->pass;
    TRY(open_planner(self, scratch, why));

    const dense_step *steps = self->steps->steps;
    for (; *next < end && pass->growth * steps[*next].growth <= MOST_GROWTH; ++*next)
        TRY(play_step(self, &steps[*next], why));

    pass->stored_bits = pass->active & (pass->live_after | dense_table_counters(table));
    list_stored_rows(self);
    return GW_OK;
}

gw_status dense_pass_plan(dense_pass *self, const dense_table *table, const dense_steps *steps, size_t *next,
                          size_t end, pool *owner, gw_reason *why) {
    assert(*next < end);
    if (!self->stored_rows)
        TRY_NEW(self->stored_rows, (size_t)1 << MOST_STEP_BITS, owner, why);

    self->active = choose_active_bits(table, steps, *next, &end);
    self->loaded_bits = self->active & (table->live | dense_table_counters(table));
    self->row_count = FIRST_LOADED_ROW;
    self->addition_count = 0;
    self->growth = 1;

    planner work = {
        .pass = self,
        .steps = steps,
        .owner = owner,
        .state_count = (size_t)1 << count_bits(self->active),
        .counter_shift = count_bits(self->active & low_bits(table->slot_count)),
    };
    pool scratch = {.budget = owner->budget};
    gw_status status = play_steps(&work, table, next, end, &scratch, why);
    pool_free(&scratch);
    return status;
}
