/* The walk for rectangles. Its cost does not depend on how many cells the pieces have.
 *
 * Pieces are laid from the top, so what is covered is told by its depth in each column: the *skyline*. A *valley* is a
 * level stretch of that between two deeper ones. Some piece must have its corner in the valley's, so the walk tries
 * each there; and it takes the narrowest valley, where the fewest fit.
 *
 *     A A A B C C      The skyline is 3 wide at depth 3, then 1 wide at depth 1, then 2 wide at depth 2.
 *     A A A - C C      The valley under B is 1 wide and 1 deep, so without another piece that narrow, this is a dead
 *     A A A - - -      end.
 *
 * Where the region is not a whole rectangle, the skyline passes over closed places as it comes to them. */
#include "tile/walk/skyline.h"

#include <string.h>

#include "base/steering.h"
#include "tile/traits.h"

enum { MOST_PIECES = 1024 };

/* With fewer kinds or smaller pieces, a table of frontiers or the look-ahead is the quicker. */
enum { LEAST_KINDS = 4, LEAST_MEAN_AREA = 10, LARGE_AREA = 30 };

/* A position costs this much work, and one more unit for each form. */
enum { WORK_A_POSITION = 48 };

/* A run is this much work, and a share of all the work before it. A short one lets a small job restart. */
enum { WORK_A_RUN = 1 << 20, WORK_A_SHORT_RUN = 4 * WORK_A_POSITION, RUN_GROWTH_DIVISOR = 64, RANDOM_STREAM = 4 };

/* A position that failed after less work than this is not worth remembering. */
enum { LEAST_REMEMBERED_WORK = 700 };

static bool is_sound(const tile_board *board) {
    bool has_right_size = board->size > 0 && MAX(board->height, board->width) <= LONGEST_LENGTH;
    return has_right_size && board_has_only_rectangles(board) && board_most_pieces(board) <= MOST_PIECES;
}

static bool pays(const tile_board *board) {
    const tile_stock *stock = &board->problem->stock;
    size_t least_mean_area = stock->kind_count >= LEAST_KINDS ? LEAST_MEAN_AREA : LARGE_AREA;
    return stock_mean_area(stock) >= least_mean_area && !board_may_have_gaps(board);
}

static gw_status prepare(walk_plan *plan, pool *owner, gw_reason *why) {
    uint32_t *by_size;
    TRY(board_order_forms(plan->board, owner, &by_size, why));
    plan->tables = by_size;
    return GW_OK;
}

static bool are_axes_alike(const tile_board *board) {
    for (const board_form *form = board->forms; form < board->forms + board->form_count; form++)
        if (form->shape.height != form->shape.width && board->kinds[form->kind].form_count == 1)
            return false;
    return true;
}

static gw_status open_walker(walker **made, const walk_plan *plan, walk_options options, pool *owner, gw_reason *why) {
    const tile_board *board = plan->board;
    skyline_walker *self;
    TRY_NEW(self, 1, owner, why);
    *self = (skyline_walker){.board = board, .by_size = plan->tables, .are_axes_alike = are_axes_alike(board)};
    self->is_whole = board_is_all_rectangles(board);
    self->length_words = words_up_to((size_t)MAX(board->height, board->width));
    self->varies_order = options.seed != 0;
    self->random = rng_from(options.seed, RANDOM_STREAM);
    *made = &self->base;

    self->next_restart = UINT64_MAX;
    if (options.wants_any) {
        self->run_work = steer_into(owner->budget, "short-runs", false) ? WORK_A_SHORT_RUN : WORK_A_RUN;
        self->next_restart = self->run_work;
    }

    /* In a whole rectangle, each piece adds one stretch at most. */
    size_t depths = board_most_pieces(board) + 1;
    size_t longest_line = self->is_whole ? MIN(depths, (size_t)board->width) : (size_t)board->width;
    stretch *lines;
    uint64_t *sums;
    TRY_NEW(self->positions, depths, owner, why);
    TRY_NEW(lines, depths * longest_line, owner, why);
    TRY_NEW(sums, depths * AXES * self->length_words, owner, why);

    for (position *at = self->positions; at < self->positions + depths; at++) {
        at->line = lines;
        at->sums[ACROSS] = sums;
        at->sums[DOWN] = self->are_axes_alike ? sums : sums + self->length_words;
        lines += longest_line;
        sums += AXES * self->length_words;
    }

    TRY_NEW(self->most_copies, board->kind_count, owner, why);
    for (uint32_t k = 0; k < board->kind_count; k++)
        self->most_copies[k] = board_most_copies(board, k);

    TRY(uses_open(&self->laid, board, owner, why));
    TRY_NEW(self->key, self->laid.packed_words + longest_line + WORDS_APART, owner, why);
    return dead_ends_open(&self->dead, options.dead_end_bytes, owner, why);
}

static void append(position *self, stretch next) {
    if (self->length > 0 && self->line[self->length - 1].depth == next.depth)
        self->line[self->length - 1].width += next.width;
    else if (next.width > 0)
        self->line[self->length++] = next;
}

/* Appends a stretch that starts at this column, with each of its columns gone on to its first open place. */
static void append_past_closed(const skyline_walker *self, position *to, stretch next, uint32_t left) {
    if (self->is_whole) {
        append(to, next);
        return;
    }

    const tile_board *board = self->board;
    for (const uint8_t *column = board->open + left; column < board->open + left + next.width; column++) {
        uint16_t depth = next.depth;
        while (depth < board->height && !column[depth * board->stride])
            depth++;
        append(to, (stretch){1, depth});
    }
}

/* The place at the left of the current position's valley. */
static int32_t valley_place(const skyline_walker *self) {
    const position *at = current(self);
    return at->line[at->valley].depth * self->board->stride + (int32_t)at->left;
}

/* Lays a form at the left of the current position's valley. */
static void push(skyline_walker *self, uint32_t f) {
    const board_form *form = &self->board->forms[f];
    const position *old = current(self);
    stretch valley = old->line[old->valley];

    int32_t place = valley_place(self);
    self->base.pieces[self->base.depth++] = (board_piece){f, place};
    uses_add(&self->laid, form->kind);
    self->is_fresh = true;

    position *new = current(self);
    for (size_t i = 0; i < old->valley; i++)
        new->line[i] = old->line[i];
    new->length = old->valley;

    stretch below_piece = {(uint16_t)form->shape.width, (uint16_t)(valley.depth + form->shape.height)};
    append_past_closed(self, new, below_piece, old->left);
    append(new, (stretch){(uint16_t)(valley.width - form->shape.width), valley.depth});
    for (size_t i = old->valley + 1; i < old->length; i++)
        append(new, old->line[i]);
}

static void pop(skyline_walker *self) {
    board_piece piece = self->base.pieces[--self->base.depth];
    uses_remove(&self->laid, self->board->forms[piece.form].kind);
    self->no_tiling_from = MIN(self->no_tiling_from, self->base.depth + 1);
}

static void start(walker *base, const board_piece *laid, size_t count) {
    skyline_walker *self = (skyline_walker *)base;
    uses_clear(&self->laid);
    base->depth = 0;
    self->positions->length = 0;
    append_past_closed(self, self->positions, (stretch){(uint16_t)self->board->width, 0}, 0);

    for (size_t i = 0; i < count; i++) {
        position *at = current(self);
        uint32_t column = (uint32_t)(laid[i].place % self->board->stride);
        at->valley = 0;
        for (at->left = 0; at->left < column; at->valley++)
            at->left += at->line[at->valley].width;

        push(self, laid[i].form);
        assert(base->pieces[i].place == laid[i].place);
    }

    self->floor = count;
    self->no_tiling_from = 0;
    self->is_fresh = true;
}

/* In a whole rectangle a skyline and its mirror image have the same ways on, so they share the first one's key. */
static position_key key_of(const skyline_walker *self) {
    const position *at = current(self);
    size_t last = at->length - 1;

    int order = 0;
    for (size_t i = 0; i < last - i && order == 0 && self->is_whole; i++)
        order = memcmp(&at->line[i], &at->line[last - i], sizeof(stretch));

    /* Two stretches share each word. */
    size_t length = uses_start_key(&self->laid, self->key);
    uint64_t *words = self->key + length;
    for (size_t i = 0; i <= last; i++) {
        stretch level = at->line[order > 0 ? last - i : i];
        uint64_t both = (uint64_t)level.width * (LONGEST_LENGTH + 1) + level.depth;
        uint64_t earlier = i % 2 ? words[i / 2] : 0;
        words[i / 2] = earlier << (WORD_BITS / 2) | both;
    }
    return (position_key){self->key, length + last / 2 + 1};
}

/* Mostly one of the largest, since the small pieces are needed later. */
static uint32_t choose_first_form(skyline_walker *self) {
    if (!self->varies_order)
        return 0;

    uint32_t among = 1 + rng_below(&self->random, self->board->form_count);
    return rng_below(&self->random, among) / 2;
}

/* True if it is a tiling. */
static bool look_at_position(skyline_walker *self) {
    position *at = current(self);
    self->is_fresh = false;
    self->work += WORK_A_POSITION + self->board->form_count * self->length_words;
    at->work_before = self->work;
    at->tried = self->board->form_count;

    if (at->length == 1 && at->line->depth == self->board->height) {
        self->no_tiling_from = self->base.depth + 1;
        return true;
    }

    if (skyline_choose_valley(self) && !dead_ends_have(&self->dead, key_of(self))) {
        at->first_tried = choose_first_form(self);
        at->tried = 0;
    }
    return false;
}

/* Would a rectangle at the left of the valley lie wholly on cells? */
static bool is_all_open(const skyline_walker *self, const shape *form) {
    const uint8_t *corner = self->board->open + valley_place(self);
    for (uint32_t row = 0; row < form->height; row++)
        if (memchr(corner + row * (size_t)self->board->stride, 0, form->width))
            return false;
    return true;
}

/* False if no form is left to try. What a form would leave of the valley and of its columns must be sums too. */
static bool push_next(skyline_walker *self) {
    const tile_board *board = self->board;
    position *at = current(self);

    while (at->tried < board->form_count) {
        uint32_t turn = at->first_tried + at->tried++;
        uint32_t f = self->by_size[turn < board->form_count ? turn : turn - board->form_count];
        const board_form *form = &board->forms[f];
        stretch valley = at->line[at->valley];

        int32_t width_left = valley.width - (int32_t)form->shape.width;
        int32_t height_left = board->height - valley.depth - (int32_t)form->shape.height;
        if (width_left < 0 || height_left < 0 || !uses_allow(&self->laid, form->kind))
            continue;

        if (!bits_have(at->sums[ACROSS], (size_t)width_left))
            continue;

        bool fits = self->is_whole ? bits_have(at->sums[DOWN], (size_t)height_left) : is_all_open(self, &form->shape);
        if (fits) {
            push(self, f);
            return true;
        }
    }
    return false;
}

/* One tiling is found sooner by many short runs than by one long one, which a bad start can hold up for ages. What the
 * last run finished is among the dead ends, so a proof loses little. */
static void restart(skyline_walker *self) {
    while (self->base.depth > self->floor)
        pop(self);

    self->is_fresh = true;
    self->varies_order = true;
    self->next_restart = self->work + self->run_work + self->work / RUN_GROWTH_DIVISOR;
}

static walk_event walk_until(skyline_walker *self, uint64_t last_work) {
    while (self->work < last_work) {
        if (self->work >= self->next_restart)
            restart(self);
        if (self->is_fresh && look_at_position(self))
            return WALK_TILING;
        if (push_next(self))
            continue;

        bool was_costly = self->work - current(self)->work_before >= LEAST_REMEMBERED_WORK;
        if (was_costly && self->base.depth >= self->no_tiling_from)
            dead_ends_add(&self->dead, key_of(self));
        if (self->base.depth == self->floor)
            return WALK_DONE;
        pop(self);
    }
    return WALK_PAUSED;
}

static walk_event next(walker *base, int64_t *work_left) {
    skyline_walker *self = (skyline_walker *)base;
    uint64_t work_before = self->work;
    walk_event event = walk_until(self, work_before + (uint64_t)MAX(*work_left, 0));
    *work_left -= (int64_t)(self->work - work_before);
    return event;
}

const walk_method walk_skyline = {
    .name = "skyline",
    .words = "filling the narrowest valley first",
    .is_sound = is_sound,
    .pays = pays,
    .prepare = prepare,
    .open = open_walker,
    .start = start,
    .next = next,
};
