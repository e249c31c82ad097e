/* A batch goes through several short loops, not one long one, so that the processor can overlap more steps. */
#include "tile/walk/batches.h"

/* What the loop reads at every step. It is copied out, or the compiler would take any store to change it. */
typedef struct surroundings {
    choice_sizes size;
    const uint64_t *closed_from, *fit_sets;
    const uint32_t *byte_starts;
    uint64_t needs_neighbour;
    unsigned stride;
} surroundings;

ALWAYS_INLINE surroundings surroundings_of(const batch_walker *self, choice_sizes size) {
    return (surroundings){
        .size = size,
        .closed_from = self->closed_from,
        .fit_sets = self->tables->choices.fits.sets,
        .byte_starts = self->tables->choices.fits.byte_starts,
        .needs_neighbour = self->tables->needs_neighbour,
        .stride = (unsigned)self->board->stride % WORD_BITS,
    };
}

/* Shifts `closed` along to its first open place, and returns that. */
ALWAYS_INLINE uint32_t advance(const surroundings *in, uint64_t *closed, uint32_t place) {
    size_t last = in->size.place_words - 1;
    while (__builtin_expect(closed[0] == UINT64_MAX, false)) {
        place += WORD_BITS;
        for (size_t i = 0; i < last; i++)
            closed[i] = closed[i + 1];
        closed[last] = in->closed_from[place + last * WORD_BITS];
    }

    unsigned shift = lowest_bit(~closed[0]);
    place += shift;
    for (size_t i = 0; i < last; i++)
        closed[i] = word_between(closed[i], closed[i + 1], shift);
    closed[last] = closed[last] >> shift | in->closed_from[place + last * WORD_BITS];
    return place;
}

/* The words of a set, or of a position, are worked on two at a time where they can be. */
typedef uint64_t word_pair __attribute__((vector_size(2 * sizeof(uint64_t)), aligned(8), may_alias));

ALWAYS_INLINE const uint64_t *unobstructed_by(const surroundings *in, const uint64_t *closed, size_t byte) {
    size_t first = in->size.place_words == 1 ? byte * BYTE_BITS : in->byte_starts[byte];
    uint64_t value = closed[first / WORD_BITS % in->size.place_words] >> first % WORD_BITS;
    return in->fit_sets + fit_table_index(byte, value, in->size.choice_words);
}

/* Fills in a position's `untried`. False if that is empty. */
ALWAYS_INLINE bool find_choices_that_fit(const surroundings *in, uint64_t *position) {
    choice_sizes size = in->size;
    if (size.choice_words == 1) {
        uint64_t choices = position[usable_at(size)];
        for (size_t byte = 0; byte < size.bytes; byte++)
            choices &= *unobstructed_by(in, position, byte);
        position[untried_at(size)] = choices;
        return choices != 0;
    }

    word_pair any = {0};
    for (size_t i = 0; i < size.choice_words; i += 2) {
        word_pair choices = *(const word_pair *)(position + usable_at(size) + i);
        for (size_t byte = 0; byte < size.bytes; byte++)
            choices &= *(const word_pair *)(unobstructed_by(in, position, byte) + i);
        *(word_pair *)(position + untried_at(size) + i) = choices;
        any |= choices;
    }
    return (any[0] | any[1]) != 0;
}

ALWAYS_INLINE bool shuts_a_cell_in(const surroundings *in, uint64_t closed) {
    uint64_t open = ~closed;
    uint64_t beside_open = open << 1 | open >> 1 | open << in->stride | open >> in->stride;
    return open & ~beside_open & in->needs_neighbour;
}

/* Takes the first choice out of a set that has one. Sets `*has_more` to whether that leaves any. */
ALWAYS_INLINE size_t take_first(uint64_t *set, size_t words, bool *has_more) {
    size_t first = 0;
    uint64_t is_before_first = true;
    uint64_t any_left = 0;

    for (size_t i = 0; i < words; i++) {
        uint64_t word = set[i];
        bool is_empty = words > 1 && word == 0;
        size_t zeros = is_empty ? WORD_BITS : lowest_bit(word);
        first += zeros & -is_before_first;

        word &= word - is_before_first;
        set[i] = word;
        any_left |= word;
        is_before_first &= is_empty;
    }

    *has_more = any_left != 0;
    return first;
}

/* Makes each position's child, all but its `untried`. Returns a bit for each position that has other choices to try. */
ALWAYS_INLINE uint64_t lay_a_piece_in_each(batch_walker *self, uint64_t *batch, size_t count, choice_sizes size) {
    const surroundings in = surroundings_of(self, size);
    const choice_table choices = {.effects = self->tables->choices.effects};
    uint64_t *const children = self->children;
    uint64_t with_more = 0;

    /* The last goes first, so that its bit ends up the highest. */
    for (size_t index = count; index-- > 0;) {
        uint64_t *old = batch + index * position_words(size);
        bool has_more;
        size_t choice = take_first(old + untried_at(size), size.choice_words, &has_more);
        with_more = 2 * with_more + has_more;
        self->choices_laid[index] = (uint32_t)choice;

        const uint64_t *effect = choice_effect(&choices, choice, size);
        uint64_t closed[MOST_PLACE_WORDS];
        assert(size.place_words > 0);
        for (size_t i = 0; i < size.place_words; i++)
            closed[i] = old[i] | effect[i];

        uint64_t *child = children + index * position_words(size);
        child[whereabouts_at(size)] = advance(&in, closed, (uint32_t)old[whereabouts_at(size)]);
        for (size_t i = 0; i < size.place_words; i++)
            child[i] = closed[i];

        size_t at = usable_at(size);
        if (size.choice_words == 1)
            child[at] = old[at] ^ effect[at];
        for (; at + 1 < untried_at(size); at += 2)
            *(word_pair *)(child + at) = *(const word_pair *)(old + at) ^ *(const word_pair *)(effect + at);
    }
    return with_more;
}

/* Returns a bit for each child that has something to try, or is at the end of the board. */
ALWAYS_INLINE uint64_t look_at_children(batch_walker *self, size_t count, choice_sizes size) {
    const surroundings in = surroundings_of(self, size);
    const uint64_t end = (uint64_t)self->tables->closed.end;
    uint64_t *const children = self->children;
    uint64_t alive = 0;

    for (size_t index = count; index-- > 0;) {
        uint64_t *child = children + index * position_words(size);
        bool can_go_on = !shuts_a_cell_in(&in, child[0]);
        can_go_on &= find_choices_that_fit(&in, child);
        alive = 2 * alive + (can_go_on | (child[whereabouts_at(size)] >= end));
    }
    return alive;
}

/* Returns those of the children that are alive that still have the cells for the owed pieces. */
NEVER_INLINE uint64_t drop_overdrawn(const batch_walker *self, uint64_t alive) {
    const choice_table *choices = &self->tables->choices;
    for (uint64_t rest = alive; rest; rest &= rest - 1) {
        size_t index = lowest_bit(rest);
        const uint64_t *child = self->children + index * position_words(choices->size);
        if (choices_overdraw(choices, child + usable_at(choices->size)))
            alive -= (uint64_t)1 << index;
    }
    return alive;
}

ALWAYS_INLINE void copy_position(uint64_t *to, const uint64_t *from, choice_sizes size) {
    size_t at = 0;
    for (; at + 1 < position_words(size); at += 2)
        *(word_pair *)(to + at) = *(const word_pair *)(from + at);
    if (at < position_words(size))
        to[at] = from[at];
}

/* Gives each child that is alive its step. Returns those that are to go on the stack: all but the finished. */
ALWAYS_INLINE uint64_t record_steps(batch_walker *self, const uint64_t *batch, uint64_t alive, choice_sizes size) {
    const uint64_t end = (uint64_t)self->tables->closed.end;
    uint64_t *const children = self->children;
    trail_step *const steps = self->steps.steps;
    uint64_t step = self->steps.count;
    uint64_t unfinished = alive;

    for (; alive; alive &= alive - 1, step++) {
        size_t index = lowest_bit(alive);
        uint64_t whereabouts = batch[index * position_words(size) + whereabouts_at(size)];
        uint32_t label = (uint32_t)whereabouts * MOST_CHOICES + self->choices_laid[index];
        steps[step] = (trail_step){(uint32_t)(whereabouts >> LAST_STEP_SHIFT), label};

        uint64_t *child = children + index * position_words(size);
        uint64_t place = child[whereabouts_at(size)];
        child[whereabouts_at(size)] = step << LAST_STEP_SHIFT | place;
        if (__builtin_expect(place < end, true))
            continue;

        unfinished -= (uint64_t)1 << index;
        if (has_all_owed(self, child + usable_at(size)))
            self->finished[self->finished_count++] = (uint32_t)step;
    }

    self->steps.count = (size_t)step;
    return unfinished;
}

/* Pushes those of some positions that are chosen, and returns the stack's new top. */
ALWAYS_INLINE uint64_t *push_chosen(uint64_t *top, const uint64_t *positions, uint64_t chosen, choice_sizes size) {
    for (; chosen; chosen &= chosen - 1, top += position_words(size))
        copy_position(top, positions + lowest_bit(chosen) * position_words(size), size);
    return top;
}

/* Returns how many pieces it laid. */
ALWAYS_INLINE size_t work_batch(batch_walker *self, choice_sizes size) {
    /* A full stack is worked one position at a time, which can deepen it only by the number of pieces. */
    size_t words = position_words(size);
    size_t height = (size_t)(self->top - self->stack) / words;
    size_t count = height > FULL_STACK ? 1 : MIN(height, BATCH);

    uint64_t *batch = self->top - count * words;
    uint64_t with_more = lay_a_piece_in_each(self, batch, count, size);
    uint64_t alive = look_at_children(self, count, size);
    if (self->tables->choices.least_spare_area > 0)
        alive = drop_overdrawn(self, alive);
    uint64_t unfinished = record_steps(self, batch, alive, size);

    uint64_t *top = push_chosen(batch, batch, with_more, size);
    self->top = push_chosen(top, self->children, unfinished, size);
    return count;
}

ALWAYS_INLINE size_t work_batch_of_one_word(batch_walker *self, size_t choice_words) {
    size_t bytes = self->tables->choices.size.bytes;
    switch (bytes) {
    case 4:
        return work_batch(self, (choice_sizes){1, choice_words, 4});
    case 5:
        return work_batch(self, (choice_sizes){1, choice_words, 5});
    default:
        return work_batch(self, (choice_sizes){1, choice_words, bytes});
    }
}

/* The usual sizes get copies of the loop in which they are constants. */
ALWAYS_INLINE size_t work_batch_of_any_size(batch_walker *self) {
    choice_sizes size = self->tables->choices.size;
    if (size.place_words == 1 && size.choice_words == 1)
        return work_batch_of_one_word(self, 1);
    if (size.place_words == 1 && size.choice_words == 2)
        return work_batch_of_one_word(self, 2);
    if (size.place_words == 1 && size.choice_words == 4)
        return work_batch(self, (choice_sizes){1, 4, size.bytes});
    if (size.place_words == 2 && size.choice_words == 1)
        return work_batch(self, (choice_sizes){2, 1, size.bytes});
    if (size.place_words == 2 && size.choice_words == 2)
        return work_batch(self, (choice_sizes){2, 2, size.bytes});
    return work_batch(self, size);
}

#if CAN_BUILD_AVX2
WITH_AVX2 static size_t work_batch_with_avx2(batch_walker *self) {
    return work_batch_of_any_size(self);
}
#endif

size_t batch_step(batch_walker *self) {
#if CAN_BUILD_AVX2
    if (self->tables->path == CPU_AVX2)
        return work_batch_with_avx2(self);
#endif
    return work_batch_of_any_size(self);
}

bool batch_find_choices(const batch_walker *self, uint64_t *position) {
    surroundings in = surroundings_of(self, self->tables->choices.size);
    return find_choices_that_fit(&in, position);
}
