#include "tile/count/dense/steps.h"

/* A longer sweep has counts too wide for any but a tiny table. */
enum { MOST_CELLS = 1 << 18, STEPS_A_POLL = 1 << 10 };

gw_status dense_steps_add(dense_steps *self, dense_step step, pool *owner, gw_reason *why) {
    step.slots = step.own_slot;
    step.first_move = self->move_count;
    step.growth = 1;

    TRY_GROW(self->steps, self->step_capacity, self->step_count + 1, owner, why);
    self->steps[self->step_count++] = step;
    return GW_OK;
}

gw_status dense_steps_add_move(dense_steps *self, dense_move added, pool *owner, gw_reason *why) {
    TRY_GROW(self->moves, self->move_capacity, self->move_count + 1, owner, why);
    self->moves[self->move_count++] = added;

    dense_step *step = &self->steps[self->step_count - 1];
    step->move_count++;
    step->slots |= added.slots;
    step->has_counters |= added.counted.count > 0;

    /* A counter that stops at its least can take two values to one. */
    step->growth += (uint64_t)1 << added.counted.count;
    return GW_OK;
}

/* The lowest slot that is free. There is none if a word is full, which is far past the limit. */
static uint64_t take_slot(dense_steps *self, uint64_t *live) {
    uint64_t slot = ~*live & (*live + 1);
    *live |= slot;
    self->slot_count = MAX(self->slot_count, bits_to_hold(*live));
    return slot;
}

/* The slots of the places that a move covers, but for its own. */
static uint64_t slots_of_move(dense_steps *self, int32_t place, const uint64_t *mask, uint64_t *live) {
    uint64_t slots = 0;
    for (size_t word = 0; word < self->source.place_words; word++) {
        for (uint64_t bits = mask[word]; bits; bits &= bits - 1) {
            int32_t covered = place + (int32_t)(word * WORD_BITS + lowest_bit(bits));
            if (covered == place)
                continue;

            if (!self->slot_of[covered]) {
                self->slot_of[covered] = take_slot(self, live);
                self->first_covered[covered] = place;
            }
            slots |= self->slot_of[covered];
        }
    }
    return slots;
}

static gw_status add_step_at(dense_steps *self, int32_t place, uint64_t *live, pool *owner, gw_reason *why) {
    sweep_moves *source = &self->source;
    TRY(moves_turn_to(source, place, owner, why));
    TRY(dense_steps_add(self, (dense_step){.place = place, .own_slot = self->slot_of[place]}, owner, why));
    *live &= ~self->slot_of[place];

    for (size_t m = 0; m < source->here_count; m++) {
        uint64_t slots = slots_of_move(self, place, source->masks + m * source->place_words, live);
        TRY(dense_steps_add_move(self, (dense_move){slots, source->here[m].counted}, owner, why));
    }

    self->steps[self->step_count - 1].live_after = *live;
    return GW_OK;
}

static bool is_within_limits(const dense_steps *self) {
    const dense_step *last = &self->steps[self->step_count - 1];
    unsigned step_bits = count_bits(last->slots) + self->counter_bits;

    /* The join may need one bit and one move more than any step here. */
    bool is_small_step = step_bits < MOST_STEP_BITS && last->growth < MOST_GROWTH;
    return is_small_step && self->slot_count + self->counter_bits < MOST_INDEX_BITS;
}

gw_status dense_steps_list(dense_steps *self, const tile_board *board, const symmetry *fixing, pool *owner,
                           bool *is_sound, gw_reason *why) {
    *self = (dense_steps){0};
    *is_sound = false;
    if (board->size > MOST_CELLS)
        return GW_OK;

    TRY(moves_open(&self->source, board, fixing, owner, why));
    TRY_NEW(self->slot_of, (size_t)board->size, owner, why);
    TRY_NEW(self->first_covered, (size_t)board->size, owner, why);
    self->counter_bits = self->source.counter_bits;

    const closed_bits *closed = &self->source.closed;
    uint64_t live = 0;
    for (int32_t place = next_open(closed->words, 0); place < closed->end;
         place = next_open(closed->words, place + 1)) {
        TRY(add_step_at(self, place, &live, owner, why));
        if (!is_within_limits(self))
            return GW_OK;
        if (self->step_count % STEPS_A_POLL == 0)
            TRY(budget_poll(owner->budget, why));
    }

    *is_sound = self->step_count > 0;
    return GW_OK;
}
