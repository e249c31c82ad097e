/* The quick walk for pieces that are used once or a few times each, where no frontier comes up often enough to be worth
 * remembering. Like the plain walk, it covers the first open place next.
 *
 * A plain search would spend its time on branches that the processor cannot foresee, so this one has hardly any. It
 * takes a batch of positions from the top of a stack, and lays one piece in each. No step of that depends on the one
 * before, so the processor works on several at once. Then those of the old positions and of the new that have something
 * left to try go back on the stack. */
#include "tile/walk/batches.h"

#include <string.h>

#include "base/steering.h"
#include "tile/traits.h"

enum { MOST_PLACES = 1 << 13, MOST_PIECES = 128, STEPS_BETWEEN_CLEARINGS = 1 << 13 };

static bool is_sound(const tile_board *board) {
    return board->size + board->stride < MOST_PLACES && board_most_pieces(board) <= MOST_PIECES && choices_suit(board);
}

static bool pays(const tile_board *board) {
    return !board_reuses_pieces(board);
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

    if (batch_find_choices(self, first))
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
        *work_left -= (int64_t)(batch_step(self) * (size.place_words + size.choice_words));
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
