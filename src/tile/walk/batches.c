/* The quick walk for pieces that are used once or a few times each, where no frontier comes up often enough to be worth
 * remembering. Like the plain walk, it covers the first open place next.
 *
 * A plain search would spend its time on branches that the processor cannot foresee, so this one has hardly any. It
 * takes a batch of positions from the top of a stack, and lays one piece in each. No step of that depends on the one
 * before, so the processor works on several at once. Then those of the old positions and of the new that have something
 * left to try go back on the stack. */
#include <string.h>

#include "base/parallel.h"
#include "base/steering.h"
#include "tile/walk/choices.h"
#include "tile/walk/trail.h"
#include "tile/walk/walk.h"

enum { MOST_PLACES = 1 << 13, MOST_PIECES = 128 };
enum { BATCH = WORD_BITS, FULL_STACK = 1024, STEPS_BETWEEN_CLEARINGS = 1 << 13 };

/* A position is these words, one after another:
 *
 *     closed     the places from the first open one on
 *     usable     a set of choices
 *     untried    those of them that fit at that place, and have not been laid there yet
 *     whereabouts    one word: the place, and in its high half the last step in the trail */
enum { LAST_STEP_SHIFT = 32 };

ALWAYS_INLINE size_t usable_at(choice_sizes size) {
    return size.place_words;
}

ALWAYS_INLINE size_t untried_at(choice_sizes size) {
    return size.place_words + size.choice_words;
}

ALWAYS_INLINE size_t whereabouts_at(choice_sizes size) {
    return size.place_words + 2 * size.choice_words;
}

ALWAYS_INLINE size_t position_words(choice_sizes size) {
    return whereabouts_at(size) + 1;
}

typedef struct batch_tables {
    choice_table choices;
    closed_bits closed;
    cpu_path path;
    uint64_t needs_neighbour; /* the places of a word where a cell with no open neighbour is a dead end */
} batch_tables;

typedef struct batch_walker {
    walker base;
    const tile_board *board;
    const batch_tables *tables;

    size_t floor;          /* how many pieces it started from */
    uint64_t *closed;      /* the places, with those pieces laid */
    uint64_t *closed_from; /* for each place: the word of `closed` that starts there */
    uint64_t *stack, *top;

    /* For each position of a batch: the one that it leads to, and the choice that was laid. */
    uint64_t *children;
    uint32_t choices_laid[BATCH];

    trail steps; /* a label is a place times MOST_CHOICES, plus a choice */
    size_t next_clearing;
    uint32_t finished[BATCH]; /* the last steps of the tilings that the last batch came to */
    size_t finished_count;
    uint64_t apart[WORDS_APART];
} batch_walker;

static bool is_sound(const tile_board *board) {
    return board->size + board->stride < MOST_PLACES && board_most_pieces(board) <= MOST_PIECES && choices_suit(board);
}

static bool pays(const tile_board *board) {
    return !walk_reuses_pieces(board);
}

/* Those whose neighbour below is in the same word; or none, if a piece can cover a cell alone. */
static uint64_t places_that_need_a_neighbour(const tile_board *board) {
    for (uint32_t k = 0; k < board->kind_count; k++)
        if (board->kinds[k].area == 1 && board_most_copies(board, k) > 0)
            return 0;
    return board->stride < WORD_BITS ? UINT64_MAX >> board->stride : 0;
}

static gw_status prepare(walk_plan *plan, pool *owner, gw_reason *why) {
    batch_tables *tables;
    TRY_NEW(tables, 1, owner, why);
    plan->tables = tables;

    tables->path = steer_cpu_path(owner->budget);
    tables->needs_neighbour = places_that_need_a_neighbour(plan->board);
    TRY(closed_bits_draw(&tables->closed, plan->board, owner, why));
    return choices_build(&tables->choices, plan->board, owner, why);
}

static gw_status open_walker(walker **made, const walk_plan *plan, walk_options options, pool *owner, gw_reason *why) {
    const batch_tables *tables = plan->tables;
    (void)options;
    batch_walker *self;
    TRY_NEW(self, 1, owner, why);
    self->board = plan->board;
    self->tables = tables;
    *made = &self->base;

    size_t words = position_words(tables->choices.size);
    size_t depths = board_most_pieces(plan->board) + 1;
    size_t most_positions = FULL_STACK + BATCH + depths;
    TRY_NEW(self->closed, tables->closed.word_count, owner, why);
    TRY_NEW(self->closed_from, (size_t)tables->closed.end + MOST_PLACE_WORDS * WORD_BITS, owner, why);
    TRY_NEW(self->stack, most_positions * words, owner, why);
    TRY_NEW(self->children, BATCH * words + WORDS_APART, owner, why);
    return trail_reserve(&self->steps, most_positions * depths + STEPS_BETWEEN_CLEARINGS + BATCH, owner, why);
}

/* What the loop reads at every step. It is copied out, since the compiler must assume that any store could change it.
 */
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

static bool has_all_owed(const batch_walker *self, const uint64_t *usable) {
    const choice_table *choices = &self->tables->choices;
    for (size_t i = 0; i < choices->size.choice_words; i++)
        if (usable[i] & choices->owed[i])
            return false;
    return true;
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
    uint64_t unfinished = record_steps(self, batch, look_at_children(self, count, size), size);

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

static size_t work_next_batch(batch_walker *self) {
#if CAN_BUILD_AVX2
    if (self->tables->path == CPU_AVX2)
        return work_batch_with_avx2(self);
#endif
    return work_batch_of_any_size(self);
}

static void start(walker *base, const board_piece *laid, size_t count) {
    batch_walker *self = (batch_walker *)base;
    const batch_tables *tables = self->tables;
    choice_sizes size = tables->choices.size;

    uint64_t usable[MOST_CHOICE_WORDS];
    memcpy(usable, tables->choices.first_copies, sizeof usable);
    memcpy(self->closed, tables->closed.words, tables->closed.word_count * sizeof *self->closed);
    for (size_t i = 0; i < count; i++) {
        const board_form *form = &self->board->forms[laid[i].form];
        bits_add_form(self->closed, form, laid[i].place);
        choices_use(&tables->choices, form->kind, usable);
        base->pieces[i] = laid[i];
    }
    for (int32_t place = 0; place < tables->closed.end; place++)
        self->closed_from[place] = bits_at(self->closed, place);

    self->floor = count;
    self->top = self->stack;
    self->steps.count = TRAIL_START + 1;
    self->next_clearing = STEPS_BETWEEN_CLEARINGS;
    self->finished_count = 0;

    int32_t place = next_open(self->closed, 0);
    if (place >= tables->closed.end) {
        self->finished[0] = TRAIL_START;
        self->finished_count = has_all_owed(self, usable);
        return;
    }

    uint64_t *first = self->top;
    for (size_t i = 0; i < size.place_words; i++)
        first[i] = self->closed_from[(size_t)place + i * WORD_BITS];
    memcpy(first + usable_at(size), usable, size.choice_words * sizeof *usable);
    first[whereabouts_at(size)] = (uint64_t)TRAIL_START << LAST_STEP_SHIFT | (uint64_t)place;

    surroundings in = surroundings_of(self, size);
    if (find_choices_that_fit(&in, first))
        self->top += position_words(size);
}

static void clear_out_trail(batch_walker *self) {
    choice_sizes size = self->tables->choices.size;
    uint64_t *first = self->stack + whereabouts_at(size);

    trail_begin_clearing(&self->steps);
    for (const uint64_t *word = first; word < self->top; word += position_words(size))
        trail_keep(&self->steps, (uint32_t)(*word >> LAST_STEP_SHIFT));
    trail_close_up(&self->steps);

    for (uint64_t *word = first; word < self->top; word += position_words(size)) {
        uint64_t last_step = self->steps.new_index[*word >> LAST_STEP_SHIFT];
        *word = last_step << LAST_STEP_SHIFT | (uint32_t)*word;
    }
    self->next_clearing = self->steps.count + STEPS_BETWEEN_CLEARINGS;
}

/* The trail has the pieces last first. */
static void retrace(batch_walker *self, uint32_t last_step) {
    const trail_step *steps = self->steps.steps;
    size_t depth = self->floor;
    for (uint32_t step = last_step; step != TRAIL_START; step = steps[step].before)
        depth++;
    self->base.depth = depth;

    for (uint32_t step = last_step; step != TRAIL_START; step = steps[step].before) {
        uint32_t form = self->tables->choices.form_of[steps[step].label % MOST_CHOICES];
        self->base.pieces[--depth] = (board_piece){form, (int32_t)(steps[step].label / MOST_CHOICES)};
    }
}

static walk_event next(walker *base, int64_t *work_left) {
    batch_walker *self = (batch_walker *)base;
    choice_sizes size = self->tables->choices.size;

    for (;;) {
        if (base->only_counts) {
            base->passed += self->finished_count;
            self->finished_count = 0;
            self->steps.count = TRAIL_START + 1;
        }
        if (self->finished_count > 0) {
            retrace(self, self->finished[--self->finished_count]);
            return WALK_TILING;
        }

        if (self->top == self->stack)
            return WALK_DONE;
        if (*work_left <= 0)
            return WALK_PAUSED;

        if (self->steps.count >= self->next_clearing)
            clear_out_trail(self);
        *work_left -= (int64_t)(work_next_batch(self) * (size.place_words + size.choice_words));
    }
}

const walk_method walk_batches = {
    .name = "batches",
    .words = "backtracking",
    .is_sound = is_sound,
    .pays = pays,
    .starts_anywhere = true,
    .prepare = prepare,
    .open = open_walker,
    .start = start,
    .next = next,
};
