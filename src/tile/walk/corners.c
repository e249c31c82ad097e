/* The walk for large pieces of any shape. They fit together in few ways, but reading order finds a misfit only many
 * pieces later, and a list of every way to lay them would not fit in memory.
 *
 * An open cell with closed places above it and to its left is a *corner*. Only a piece's own top left corners can cover
 * it; and likewise for the other three directions. So the walk tries those at every corner, and chooses for the corner
 * where the fewest fit. It tries the snuggest of those first.
 *
 * The snuggest is usually right, but a wrong piece may show only at the end. So to find one tiling, the walk may pass
 * over just so many snugger pieces on its way down, and that allowance grows each time that it has been through.
 *
 *     # # # #      The cells at 1 and 2 are top left corners, and those at 1 and 3 top right ones.
 *     # 1 # #
 *     2 - - 3  */
#include <string.h>

#include "base/parallel.h"
#include "tile/traits.h"
#include "tile/walk/bits.h"
#include "tile/walk/uses.h"
#include "tile/walk/walk.h"

enum { MOST_PIECES = 256, LEAST_MEAN_AREA = 12, DIRECTIONS = 4, ANCHORS_A_UNIT_OF_WORK = 4 };

static const grid_side sides_of[DIRECTIONS][2] = {
    {SIDE_UP, SIDE_LEFT}, {SIDE_UP, SIDE_RIGHT}, {SIDE_DOWN, SIDE_LEFT}, {SIDE_DOWN, SIDE_RIGHT}};

/* Some of a form's cells that lie within a word of each other. */
typedef struct slice {
    int32_t offset;
    uint64_t cells;
} slice;

/* A corner of a form. */
typedef struct anchor {
    uint32_t form;
    int32_t offset;
    uint64_t nearby; /* the form's cells in the square round it, as read_nearby gives them */
} anchor;

typedef struct corner_tables {
    slice *slices;
    size_t *first_slice; /* for each form, and one more */
    anchor *anchors[DIRECTIONS];
    size_t anchor_count[DIRECTIONS], anchor_capacity[DIRECTIONS];
    size_t most_anchors;
} corner_tables;

typedef struct corner_walker {
    walker base;
    const tile_board *board;
    const corner_tables *tables;

    uint64_t *closed; /* the places, after `margin` bits that are all closed */
    int32_t margin;
    size_t closed_words;
    uses laid;
    bool *is_usable; /* for each form */

    board_piece *options; /* for each depth: `most_anchors` of them */
    board_piece *tried;   /* scratch: those of one corner */
    uint32_t *contacts;   /* scratch: for each of those */
    size_t *untried;      /* for each depth: how many of its options */
    size_t *passed_over;  /* for each depth: how many snugger pieces, there and above */
    size_t allowance;
    bool has_cut_short; /* did it leave out any option for want of that? */
    size_t floor;
    bool is_fresh; /* the position has not been looked at yet */
    int64_t work;
    uint64_t apart[WORDS_APART];
} corner_walker;

static bool is_sound(const tile_board *board) {
    return board_most_pieces(board) <= MOST_PIECES;
}

static bool pays(const tile_board *board) {
    bool has_large_pieces = stock_mean_area(&board->problem->stock) >= LEAST_MEAN_AREA;
    return has_large_pieces && !board_may_have_gaps(board) && !board_reuses_pieces(board);
}

/* Most misfits show in the square of 7 x 7 round the corner, so that is compared first, as one word. */
enum { NEARBY_RADIUS = 3, NEARBY_SIDE = 2 * NEARBY_RADIUS + 1 };

static uint64_t nearby_cells(const shape *form, grid_point centre) {
    uint64_t cells = 0;
    for (int down = -NEARBY_RADIUS; down <= NEARBY_RADIUS; down++)
        for (int across = NEARBY_RADIUS; across >= -NEARBY_RADIUS; across--)
            cells = 2 * cells + shape_has(form, (int64_t)centre.row + down, (int64_t)centre.column + across);
    return cells;
}

static uint64_t read_nearby(const corner_walker *self, int32_t place) {
    uint64_t closed = 0;
    for (int down = -NEARBY_RADIUS; down <= NEARBY_RADIUS; down++) {
        uint64_t row = bits_at(self->closed, self->margin + place + down * self->board->stride - NEARBY_RADIUS);
        closed = closed << NEARBY_SIDE | row % (1U << NEARBY_SIDE);
    }
    return closed;
}

static gw_status add_anchors(corner_tables *self, const tile_board *board, uint32_t f, pool *owner, gw_reason *why) {
    const board_form *form = &board->forms[f];
    for (uint32_t i = 0; i < form->area; i++) {
        grid_point cell = form->shape.cells[i];
        for (size_t d = 0; d < DIRECTIONS; d++) {
            if (shape_has_beside(&form->shape, cell, sides_of[d][0]) ||
                shape_has_beside(&form->shape, cell, sides_of[d][1]))
                continue;

            TRY_GROW(self->anchors[d], self->anchor_capacity[d], self->anchor_count[d] + 1, owner, why);
            self->anchors[d][self->anchor_count[d]++] = (anchor){f, form->offsets[i], nearby_cells(&form->shape, cell)};
            self->most_anchors = MAX(self->most_anchors, self->anchor_count[d]);
        }
    }
    return GW_OK;
}

static gw_status prepare(walk_plan *plan, pool *owner, gw_reason *why) {
    const tile_board *board = plan->board;
    corner_tables *self;
    TRY_NEW(self, 1, owner, why);
    plan->tables = self;
    TRY_NEW(self->first_slice, board->form_count + 1, owner, why);

    size_t count = 0;
    size_t capacity = 0;
    for (uint32_t f = 0; f < board->form_count; f++) {
        const board_form *form = &board->forms[f];
        for (uint32_t i = 0; i < form->area; i++) {
            if (i == 0 || form->offsets[i] - self->slices[count - 1].offset >= WORD_BITS) {
                TRY_GROW(self->slices, capacity, count + 1, owner, why);
                self->slices[count++] = (slice){.offset = form->offsets[i]};
            }
            bits_add(&self->slices[count - 1].cells, (size_t)(form->offsets[i] - self->slices[count - 1].offset));
        }

        self->first_slice[f + 1] = count;
        TRY(add_anchors(self, board, f, owner, why));
    }
    return GW_OK;
}

static gw_status open_walker(walker **made, const walk_plan *plan, walk_options options, pool *owner, gw_reason *why) {
    const tile_board *board = plan->board;
    const corner_tables *tables = plan->tables;
    corner_walker *self;
    TRY_NEW(self, 1, owner, why);
    *self = (corner_walker){.board = board, .tables = tables, .allowance = options.wants_any ? 0 : SIZE_MAX};
    *made = &self->base;

    /* A form may hang off either end of the board, and so may the square round a corner. */
    size_t margin_words =
        words_up_to((size_t)board->reach + (NEARBY_RADIUS + 1) * (size_t)board->stride + NEARBY_RADIUS);
    self->margin = (int32_t)margin_words * WORD_BITS;
    self->closed_words = words_up_to((size_t)board->size) + 2 * margin_words + 2;

    size_t depths = board_most_pieces(board) + 1;
    TRY_NEW(self->closed, self->closed_words, owner, why);
    TRY_NEW(self->is_usable, board->form_count, owner, why);
    TRY_NEW(self->options, depths * tables->most_anchors, owner, why);
    TRY_NEW(self->tried, tables->most_anchors, owner, why);
    TRY_NEW(self->contacts, tables->most_anchors, owner, why);
    TRY_NEW(self->passed_over, depths + WORDS_APART, owner, why);
    TRY_NEW(self->untried, depths + WORDS_APART, owner, why);
    return uses_open(&self->laid, board, owner, why);
}

static void toggle_piece(corner_walker *self, board_piece piece) {
    const corner_tables *tables = self->tables;
    for (size_t i = tables->first_slice[piece.form]; i < tables->first_slice[piece.form + 1]; i++) {
        size_t first = (size_t)self->margin + (size_t)piece.place + (size_t)tables->slices[i].offset;
        unsigned shift = first % WORD_BITS;
        self->closed[first / WORD_BITS] ^= tables->slices[i].cells << shift;
        self->closed[first / WORD_BITS + 1] ^= tables->slices[i].cells >> 1 >> (WORD_BITS - 1 - shift);
    }
}

static void push(corner_walker *self, board_piece piece) {
    toggle_piece(self, piece);
    uses_add(&self->laid, self->board->forms[piece.form].kind);
    self->base.pieces[self->base.depth++] = piece;
    self->is_fresh = true;
}

static void pop(corner_walker *self) {
    board_piece piece = self->base.pieces[--self->base.depth];
    toggle_piece(self, piece);
    uses_remove(&self->laid, self->board->forms[piece.form].kind);
}

static void start(walker *base, const board_piece *laid, size_t count) {
    corner_walker *self = (corner_walker *)base;
    memset(self->closed, UINT8_MAX, self->closed_words * sizeof *self->closed);
    for (int32_t place = 0; place < self->board->size; place++)
        if (self->board->open[place])
            bits_toggle(self->closed, (size_t)self->margin + (size_t)place);

    uses_clear(&self->laid);
    base->depth = 0;
    for (size_t i = 0; i < count; i++)
        push(self, laid[i]);
    self->floor = count;
    self->passed_over[count] = 0;
    self->is_fresh = true;
}

static bool fits(corner_walker *self, board_piece piece) {
    const corner_tables *tables = self->tables;
    for (size_t i = tables->first_slice[piece.form]; i < tables->first_slice[piece.form + 1]; i++) {
        self->work++;
        if (bits_at(self->closed, self->margin + piece.place + tables->slices[i].offset) & tables->slices[i].cells)
            return false;
    }
    return true;
}

/* Makes the pieces that fit at this corner the position's options, if they are fewer than those so far. */
static void try_corner(corner_walker *self, size_t direction, int32_t place) {
    size_t *fewest = &self->untried[self->base.depth];
    uint64_t nearby = read_nearby(self, place);
    const anchor *anchors = self->tables->anchors[direction];
    size_t anchor_count = self->tables->anchor_count[direction];

    size_t count = 0;
    size_t seen = 0;
    while (seen < anchor_count && count < *fewest) {
        const anchor *next = &anchors[seen++];
        board_piece piece = {next->form, place - next->offset};
        if (!(next->nearby & nearby) && self->is_usable[piece.form] && fits(self, piece))
            self->tried[count++] = piece;
    }
    self->work += NEARBY_SIDE + (int64_t)seen / ANCHORS_A_UNIT_OF_WORK;

    if (count < *fewest) {
        *fewest = count;
        memcpy(self->options + self->base.depth * self->tables->most_anchors, self->tried, count * sizeof *self->tried);
    }
}

/* Tries the corners among the 64 places from this one. */
static void try_corners_from(corner_walker *self, int32_t place) {
    int32_t at = self->margin + place;
    uint32_t stride = (uint32_t)self->board->stride;
    uint64_t open = ~bits_at(self->closed, at);

    for (size_t d = 0; d < DIRECTIONS && open; d++) {
        uint64_t corners = open;
        for (size_t i = 0; i < COUNT_OF(sides_of[d]); i++)
            corners &= bits_at(self->closed, at + (int32_t)square_offset(sides_of[d][i], stride));
        for (; corners && self->untried[self->base.depth] > 0; corners &= corners - 1)
            try_corner(self, d, place + (int32_t)lowest_bit(corners));
    }
}

/* The sides of a piece that would lie against a closed place. */
static uint32_t count_contacts(const corner_walker *self, board_piece piece) {
    const corner_tables *tables = self->tables;
    uint32_t contacts = 0;
    for (size_t i = tables->first_slice[piece.form]; i < tables->first_slice[piece.form + 1]; i++) {
        int32_t at = self->margin + piece.place + tables->slices[i].offset;
        for (grid_side side = 0; side < SQUARE_SIDES; side++) {
            int32_t step = (int32_t)square_offset(side, (uint32_t)self->board->stride);
            contacts += count_bits(bits_at(self->closed, at + step) & tables->slices[i].cells);
        }
    }
    return contacts;
}

/* Options are tried from the last. */
static void put_snuggest_last(corner_walker *self) {
    board_piece *options = self->options + self->base.depth * self->tables->most_anchors;
    for (size_t i = 0; i < self->untried[self->base.depth]; i++) {
        board_piece piece = options[i];
        uint32_t contacts = count_contacts(self, piece);

        size_t at = i;
        for (; at > 0 && self->contacts[at - 1] > contacts; at--) {
            options[at] = options[at - 1];
            self->contacts[at] = self->contacts[at - 1];
        }
        options[at] = piece;
        self->contacts[at] = contacts;
    }
}

/* True if it is a tiling. A misfit is most likely beside the last piece, so the corners are tried from there on. */
static bool look_at_position(corner_walker *self) {
    const tile_board *board = self->board;
    size_t *fewest = &self->untried[self->base.depth];
    self->is_fresh = false;
    for (uint32_t f = 0; f < board->form_count; f++)
        self->is_usable[f] = uses_allow(&self->laid, board->forms[f].kind);

    size_t words = words_up_to((size_t)board->size);
    size_t first = self->base.depth > 0 ? (size_t)self->base.pieces[self->base.depth - 1].place / WORD_BITS : 0;
    *fewest = SIZE_MAX;
    for (size_t i = 0; i < words && *fewest != 0; i++)
        try_corners_from(self, (int32_t)((first + i) % words) * WORD_BITS);
    self->work += (int64_t)(words + board->form_count);

    bool has_no_corner = *fewest == SIZE_MAX;
    if (has_no_corner)
        *fewest = 0;
    put_snuggest_last(self);
    return has_no_corner;
}

/* False if no option is left to try. */
static bool push_next(corner_walker *self) {
    size_t depth = self->base.depth;
    if (self->untried[depth] == 0)
        return false;
    if (self->passed_over[depth] > self->allowance) {
        self->has_cut_short = true;
        return false;
    }

    self->passed_over[depth + 1] = self->passed_over[depth]++;
    push(self, self->options[depth * self->tables->most_anchors + --self->untried[depth]]);
    return true;
}

static void allow_more(corner_walker *self) {
    self->allowance += 1 + self->allowance / 2;
    self->passed_over[self->floor] = 0;
    self->has_cut_short = false;
    self->is_fresh = true;
}

static walk_event next(walker *base, int64_t *work_left) {
    corner_walker *self = (corner_walker *)base;
    while (*work_left > 0) {
        self->work = 1;
        bool is_tiling = self->is_fresh && look_at_position(self);
        *work_left -= self->work;
        if (is_tiling)
            return WALK_TILING;

        if (push_next(self))
            continue;
        if (base->depth > self->floor)
            pop(self);
        else if (self->has_cut_short)
            allow_more(self);
        else
            return WALK_DONE;
    }
    return WALK_PAUSED;
}

const walk_method walk_corners = {
    .name = "corners",
    .words = "filling the tightest corner first",
    .is_sound = is_sound,
    .pays = pays,
    .starts_anywhere = true,
    .prepare = prepare,
    .open = open_walker,
    .start = start,
    .next = next,
};
