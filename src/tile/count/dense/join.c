#include "tile/count/dense/join.h"

#include "tile/count/dense/total.h"
#include "tile/traits.h"

enum { BITS_A_TASK = 10, TASKS_A_POLL = 16 };

/* The counters of the two halves are added kind by kind, so each limited kind must be its own image. */
static bool can_join_by(const symmetry *candidate, const tile_board *board) {
    if ((candidate->motion & (MOTION_REVERSES_ROWS | MOTION_TRANSPOSES)) != MOTION_REVERSES_ROWS)
        return false;

    for (uint32_t k = 0; k < board->kind_count; k++)
        if (board->kinds[k].is_limited && !symmetry_keeps_kind(candidate, board, k))
            return false;
    return true;
}

static size_t steps_before(const dense_steps *steps, int32_t place) {
    size_t count = 0;
    while (count < steps->step_count && steps->steps[count].place < place)
        count++;
    return count;
}

static unsigned cells_in_mirrored_band(const dense_join *self) {
    const uint8_t *open = self->steps->source.board->open + self->mirrored_start;
    unsigned count = 0;
    for (int32_t i = 0; i < self->band_places; i++)
        count += open[i];
    return count;
}

bool dense_join_plan(dense_join *self, const dense_steps *steps, const symmetries *group) {
    const tile_board *board = steps->source.board;
    *self = (dense_join){.steps = steps};
    for (unsigned g = 0; g < group->count && !self->turning_over; g++)
        if (can_join_by(&group->members[g], board))
            self->turning_over = &group->members[g];

    int32_t band_rows = (int32_t)board_tallest_form(board) - 1;
    int32_t other_rows = board->height - band_rows;
    int32_t middle_row = (other_rows + 1) / 2;
    self->band_places = band_rows * board->stride;
    self->band_start = middle_row * board->stride;
    self->mirrored_start = (other_rows - middle_row) * board->stride;
    self->copy_step = steps_before(steps, self->mirrored_start);
    self->last_step = steps_before(steps, self->band_start);

    return self->turning_over && cells_in_mirrored_band(self) <= steps->slot_count;
}

/* A place's slot, if it has that once the places before `reached` have had their steps; or else 0. */
static uint64_t slot_by_then(const dense_steps *steps, int32_t place, int32_t reached) {
    return steps->first_covered[place] < reached ? steps->slot_of[place] : 0;
}

/* The places that have slots keep them in order, and the other cells come after. */
static gw_status give_copy_slots(dense_join *self, const dense_table *table, gw_reason *why) {
    TRY_NEW(self->copy_slot_of, (size_t)self->band_places, table->memory, why);
    uint64_t next_slot = (uint64_t)1 << count_bits(table->live);

    for (int32_t i = 0; i < self->band_places; i++) {
        int32_t place = self->mirrored_start + i;
        uint64_t slot = slot_by_then(self->steps, place, self->mirrored_start);
        if (slot) {
            self->copy_slot_of[i] = subset_index(slot, table->live);
        } else if (self->steps->source.board->open[place]) {
            self->copy_slot_of[i] = next_slot;
            next_slot *= 2;
        }
    }
    return GW_OK;
}

/* Adds a step that lays one of the pieces which start so far into the mirrored band and end in it, or lays none. */
static gw_status add_step_within_band(const dense_join *self, int32_t start, dense_steps *within, pool *owner,
                                      gw_reason *why) {
    const tile_board *board = self->steps->source.board;
    int32_t place = self->mirrored_start + start;
    TRY(dense_steps_add(within, (dense_step){.place = place, .live_after = self->copy.live}, owner, why));
    TRY(dense_steps_add_move(within, (dense_move){0}, owner, why));

    for (const board_form *form = board->forms; form < board->forms + board->form_count; form++) {
        if (start + form->offsets[form->area - 1] >= self->band_places || !board_fits(board->open, form, place))
            continue;

        dense_move laid = {.counted = {.kinds = {form->kind}, .count = board->kinds[form->kind].is_limited}};
        for (uint32_t i = 0; i < form->area; i++)
            laid.slots |= self->copy_slot_of[start + form->offsets[i]];
        TRY(dense_steps_add_move(within, laid, owner, why));
    }

    bool can_lay_nothing = within->steps[within->step_count - 1].move_count == 1;
    if (can_lay_nothing)
        within->step_count--;
    return GW_OK;
}

gw_status dense_join_take_copy(dense_join *self, const dense_table *table, dense_runner *runner, gw_reason *why) {
    TRY(give_copy_slots(self, table, why));
    TRY(dense_table_copy(table, cells_in_mirrored_band(self), &self->copy, why));

    dense_steps within = {.source = self->steps->source};
    for (int32_t start = 0; start < self->band_places; start++)
        TRY(add_step_within_band(self, start, &within, table->memory, why));

    for (size_t next = 0; next < within.step_count;)
        TRY(dense_runner_pass(runner, &self->copy, &within, &next, within.step_count, why));
    return GW_OK;
}

/* Some bits of the table's index, and those of the copy's that they stand for. */
typedef struct index_pair {
    size_t table, copy;
} index_pair;

typedef struct joining {
    const dense_table *table, *copy;
    uint64_t image_of[MOST_INDEX_BITS]; /* for each slot of the table: the copy's, for the image of its place */

    uint64_t task_slots;
    index_pair *frontiers; /* each value of the other slots */
    size_t frontier_count;
    index_pair *counters; /* each two values that add up to right quantities */
    size_t counter_count;
    dense_total *totals; /* for each thread */
} joining;

static index_pair pair_for(const joining *self, uint64_t slots) {
    index_pair pair = {.table = (size_t)slots};
    for (; slots; slots &= slots - 1)
        pair.copy |= (size_t)self->image_of[lowest_bit(slots)];
    return pair;
}

static void add_up_some(void *context, size_t task, unsigned worker) {
    const joining *self = context;
    budget *limits = self->table->memory->budget;
    if (limits->stop != BUDGET_RUNNING || (task % TASKS_A_POLL == 0 && budget_spent(limits)))
        return;

    index_pair common = pair_for(self, subset_at(task, self->task_slots));
    for (const index_pair *counters = self->counters; counters < self->counters + self->counter_count; counters++) {
        for (const index_pair *rest = self->frontiers; rest < self->frontiers + self->frontier_count; rest++) {
            size_t index = common.table | rest->table | counters->table;
            size_t left_open = (size_t)self->copy->live - common.copy - rest->copy;
            dense_total_add_product(&self->totals[worker], self->table, index, self->copy, left_open | counters->copy);
        }
    }
}

/* A counter has more values than it can reach. Those of a half that cannot be reached have counts of 0 anyway. */
static bool make_right_quantities(const sweep_moves *source, uint64_t one, uint64_t other) {
    for (uint32_t k = 0; k < source->board->kind_count; k++) {
        const kind_counter *counter = &source->counters[k];
        uint64_t count = counter_read(counter, &one) + counter_read(counter, &other);
        if (count < counter->least || count > counter->most)
            return false;
    }
    return true;
}

static gw_status pair_counters(joining *self, const sweep_moves *source, gw_reason *why) {
    size_t values = (size_t)1 << self->table->counter_bits;
    size_t capacity = 0;

    for (size_t one = 0; one < values; one++) {
        for (size_t other = 0; other < values; other++) {
            if (!make_right_quantities(source, one, other))
                continue;

            TRY_GROW(self->counters, capacity, self->counter_count + 1, self->table->memory, why);
            self->counters[self->counter_count++] =
                (index_pair){one << self->table->slot_count, other << self->copy->slot_count};
        }
    }
    return GW_OK;
}

static gw_status pair_frontiers(joining *self, const dense_join *join, gw_reason *why) {
    for (int32_t place = join->band_start; place < join->band_start + join->band_places; place++) {
        uint64_t slot = slot_by_then(join->steps, place, join->band_start);
        if (!slot)
            continue;

        int32_t image = symmetry_place(join->turning_over, join->steps->source.board, place);
        self->image_of[lowest_bit(slot)] = join->copy_slot_of[image - join->mirrored_start];
    }

    uint64_t low_slots = lowest_of(self->table->live, BITS_A_TASK);
    self->task_slots = self->table->live - low_slots;
    self->frontier_count = (size_t)1 << count_bits(low_slots);
    TRY_NEW(self->frontiers, self->frontier_count, self->table->memory, why);
    for (size_t i = 0; i < self->frontier_count; i++)
        self->frontiers[i] = pair_for(self, subset_at(i, low_slots));
    return GW_OK;
}

gw_status dense_join_add_up(const dense_join *self, const dense_table *table, mp_int *total, gw_reason *why) {
    joining work = {.table = table, .copy = &self->copy};
    TRY(pair_frontiers(&work, self, why));
    TRY(pair_counters(&work, &self->steps->source, why));

    budget *limits = table->memory->budget;
    unsigned threads = parallel_threads(limits);
    TRY_NEW(work.totals, threads, table->memory, why);
    for (unsigned i = 0; i < threads; i++)
        TRY(dense_total_open(&work.totals[i], MAX(table->plane_count, self->copy.plane_count), table->memory, why));

    parallel_run(limits, threads, (size_t)1 << count_bits(work.task_slots), add_up_some, &work);
    if (limits->stop != BUDGET_RUNNING)
        return budget_failure(limits, why);

    for (unsigned i = 0; i < threads; i++)
        TRY(dense_total_hand_over(&work.totals[i], total, why));
    return GW_OK;
}
