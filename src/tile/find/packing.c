/* Rectangles that leave some of a rectangle uncovered. Going through the gaps cell by cell would be hopeless, so the
 * pieces are placed instead, largest first, wherever they fit. Single squares come last, since any gap takes one.
 *
 * Any packing can be pushed up and to the left until nothing moves. So a piece is tried only where it could rest
 * against the edge or a larger piece, directly or through some smaller ones.
 *
 * A position is a dead end if the runs of open cells in its rows are too short to hold the next few pieces between
 * them, or those in its columns are. A run of 7 holds only 5 cells of squares 5 and 4 wide, and a run of 3 holds none.
 * This is after Korf, "Optimal rectangle packing: initial results", 2003. */
#include <string.h>

#include "tile/find/methods.h"
#include "tile/walk/lengths.h"
#include "tile/walk/walk.h"

enum { MOST_PIECES = 128, TURN_GROWTH = 4, WORK_A_POSITION = 30 };

/* Its own counts of work are of comparing two pieces, and this many of those make the usual unit. */
enum { COMPARISONS_A_UNIT = 4 };

/* The runs are measured against so many of the next pieces. */
static const size_t group_sizes[] = {1, 2, 3, 4, 6, 8, 12, MOST_PIECES};
enum { GROUPS = COUNT_OF(group_sizes) };

#define NO_KIND UINT32_MAX

/* A piece that is placed: where it starts, and where it ends, along each axis. */
typedef struct box {
    uint32_t start[AXES], end[AXES];
    uint32_t form;
} box;

/* What is known of the pieces from some depth on. */
typedef struct remaining {
    uint32_t kind;          /* of the first */
    uint64_t *sums[AXES];   /* of the others */
    uint64_t area[GROUPS];  /* of the first few */
    uint16_t *filled[AXES]; /* for each length of run, and each group: the most of it that they can cover */
} remaining;

typedef struct packer {
    const tile_board *board;
    budget *limits;
    size_t length_words;

    remaining pieces[MOST_PIECES];
    box placed[MOST_PIECES];
    size_t count;
    uint64_t *starts; /* for each depth and axis: where its piece may start */

    uint64_t work, last_work, next_poll;
} packer;

typedef enum outcome { PACKED, NO_WAY, GAVE_UP } outcome;

static uint32_t single_square_kind(const tile_board *board) {
    for (uint32_t k = 0; k < board->problem->stock.kind_count; k++)
        if (board->kinds[k].area == 1)
            return k;
    return NO_KIND;
}

/* Where cells may stay uncovered, the pieces that are owed are enough. Otherwise single squares fill the rest. */
bool packing_is_sound(const tile_board *board) {
    uint32_t single = single_square_kind(board);
    uint64_t owed = 0;

    for (uint32_t k = 0; k < board->problem->stock.kind_count; k++) {
        const board_kind *kind = &board->kinds[k];
        if (k == single)
            continue;
        if (kind->least != kind->most && !board->problem->partial)
            return false;
        owed += kind->least;
    }
    return owed <= MOST_PIECES && (board->problem->partial || single != NO_KIND) && board_is_all_rectangles(board);
}

static gw_status list_pieces(packer *self, pool *owner, gw_reason *why) {
    const tile_board *board = self->board;
    uint32_t *by_size;
    TRY(board_order_forms(board, owner, &by_size, why));

    for (uint32_t i = 0; i < board->form_count; i++) {
        uint32_t k = board->forms[by_size[i]].kind;
        const board_kind *kind = &board->kinds[k];
        for (uint64_t copy = 0; copy < kind->least && kind->area > 1 && by_size[i] == kind->first_form; copy++)
            self->pieces[self->count++].kind = k;
    }
    return GW_OK;
}

static gw_status study_remaining(packer *self, size_t depth, axis along, pool *owner, gw_reason *why) {
    const tile_board *board = self->board;
    remaining *rest = &self->pieces[depth];
    uint32_t side = board_length(board, along);

    TRY_NEW(rest->sums[along], self->length_words, owner, why);
    lengths_clear(rest->sums[along], self->length_words);
    for (size_t i = depth + 1; i < self->count; i++)
        lengths_add_kind(rest->sums[along], self->length_words, board, self->pieces[i].kind, along);

    uint64_t sums[MOST_LENGTH_WORDS];
    uint64_t area = 0;
    size_t next = depth;
    lengths_clear(sums, self->length_words);
    TRY_NEW(rest->filled[along], ((size_t)side + 1) * GROUPS, owner, why);

    for (size_t group = 0; group < GROUPS; group++) {
        for (; next < MIN(self->count, depth + group_sizes[group]); next++) {
            lengths_add_kind(sums, self->length_words, board, self->pieces[next].kind, along);
            area += board->kinds[self->pieces[next].kind].area;
        }
        rest->area[group] = area;

        uint16_t longest = 0;
        for (uint32_t run = 0; run <= side; run++) {
            if (bits_have(sums, run))
                longest = (uint16_t)run;
            rest->filled[along][run * GROUPS + group] = longest;
        }
    }
    return GW_OK;
}

static gw_status open_packer(packer *self, const tile_board *board, pool *owner, gw_reason *why) {
    self->board = board;
    self->limits = owner->budget;
    self->length_words = words_up_to((size_t)MAX(board->height, board->width));
    TRY(list_pieces(self, owner, why));
    TRY_NEW(self->starts, self->count * AXES * self->length_words, owner, why);

    for (size_t depth = 0; depth < self->count; depth++)
        for (axis along = ACROSS; along < AXES; along++)
            TRY(study_remaining(self, depth, along, owner, why));
    return GW_OK;
}

static void sort_placed(const packer *self, size_t depth, axis along, const box **sorted) {
    for (size_t i = 0; i < depth; i++) {
        size_t at = i;
        for (; at > 0 && sorted[at - 1]->start[along] > self->placed[i].start[along]; at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = &self->placed[i];
    }
}

static void add_run(const uint16_t *filled, uint32_t run, uint32_t *capacity) {
    for (size_t group = 0; group < GROUPS; group++)
        capacity[group] += filled[run * GROUPS + group];
}

/* Can the runs along one axis hold the next pieces? Lines are alike until a piece starts or ends. */
static bool runs_can_hold(packer *self, size_t depth, axis along) {
    const remaining *rest = &self->pieces[depth];
    axis other = along == ACROSS ? DOWN : ACROSS;
    const box *sorted[MOST_PIECES];
    sort_placed(self, depth, along, sorted);

    uint32_t capacity[GROUPS] = {0};
    for (uint32_t line = 0; line < board_length(self->board, other);) {
        uint32_t of_line[GROUPS] = {0};
        uint32_t next_change = board_length(self->board, other);
        uint32_t run_start = 0;

        for (size_t i = 0; i < depth; i++) {
            const box *piece = sorted[i];
            if (piece->start[other] > line) {
                next_change = MIN(next_change, piece->start[other]);
            } else if (piece->end[other] > line) {
                next_change = MIN(next_change, piece->end[other]);
                add_run(rest->filled[along], piece->start[along] - run_start, of_line);
                run_start = piece->end[along];
            }
        }
        add_run(rest->filled[along], board_length(self->board, along) - run_start, of_line);

        for (size_t group = 0; group < GROUPS; group++)
            capacity[group] += of_line[group] * (next_change - line);
        line = next_change;
        self->work += depth;
    }

    for (size_t group = 0; group < GROUPS; group++)
        if (capacity[group] < rest->area[group])
            return false;
    return true;
}

static uint64_t *starts_at(const packer *self, size_t depth, axis along) {
    return self->starts + (depth * AXES + along) * self->length_words;
}

static void find_starts(packer *self, size_t depth, axis along) {
    const uint64_t *sums = self->pieces[depth].sums[along];
    uint64_t *starts = starts_at(self, depth, along);

    for (size_t word = 0; word < self->length_words; word++) {
        starts[word] = sums[word];
        for (size_t i = 0; i < depth; i++)
            starts[word] |= lengths_shifted(sums, word, self->placed[i].end[along]);
    }
    self->work += depth * self->length_words;
}

/* The last place where a form may start. A packing can be mirrored, so a first piece that has no twin need only be
 * tried in the top left quarter. */
static uint32_t last_start(const packer *self, size_t depth, const board_form *form, axis along) {
    uint32_t spare = board_length(self->board, along) - form_length(form, along);
    return depth == 0 && self->board->kinds[form->kind].least == 1 ? spare / 2 : spare;
}

/* A placed piece that this one runs into, or NULL. */
static const box *obstacle_of(packer *self, size_t depth, const box *tried) {
    self->work += 1 + depth / 2;
    for (const box *piece = self->placed; piece < self->placed + depth; piece++)
        if (piece->start[DOWN] < tried->end[DOWN] && tried->start[DOWN] < piece->end[DOWN] &&
            piece->start[ACROSS] < tried->end[ACROSS] && tried->start[ACROSS] < piece->end[ACROSS])
            return piece;
    return NULL;
}

static outcome pack_from(packer *self, size_t depth);

/* Tries a form in one row, from this column on. */
static outcome try_in_row(packer *self, size_t depth, uint32_t f, uint32_t row, uint32_t column) {
    const board_form *form = &self->board->forms[f];
    uint32_t last_column = last_start(self, depth, form, ACROSS);

    while (column <= last_column) {
        box tried = {{column, row}, {column + form->shape.width, row + form->shape.height}, f};
        const box *obstacle = obstacle_of(self, depth, &tried);
        if (obstacle) {
            column = obstacle->end[ACROSS];
            continue;
        }

        if (bits_have(starts_at(self, depth, ACROSS), column)) {
            self->placed[depth] = tried;
            outcome result = pack_from(self, depth + 1);
            if (result != NO_WAY)
                return result;
        }
        column++;
    }
    return NO_WAY;
}

/* The copies of a piece go in reading order. */
static outcome try_form(packer *self, size_t depth, uint32_t f) {
    bool follows_twin = depth > 0 && self->pieces[depth - 1].kind == self->pieces[depth].kind;
    uint32_t first_row = follows_twin ? self->placed[depth - 1].start[DOWN] : 0;
    uint32_t column = follows_twin ? self->placed[depth - 1].end[ACROSS] : 0;
    uint32_t last_row = last_start(self, depth, &self->board->forms[f], DOWN);

    outcome result = NO_WAY;
    for (uint32_t row = first_row; row <= last_row && result == NO_WAY; row++, column = 0)
        if (bits_have(starts_at(self, depth, DOWN), row))
            result = try_in_row(self, depth, f, row, column);
    return result;
}

static bool must_stop(packer *self) {
    if (self->work < self->next_poll)
        return false;

    self->next_poll = MIN(self->work + (uint64_t)COMPARISONS_A_UNIT * WALK_WORK_A_POLL, self->last_work);
    return self->work >= self->last_work || budget_spent(self->limits);
}

static outcome pack_from(packer *self, size_t depth) {
    if (depth == self->count)
        return PACKED;

    self->work += WORK_A_POSITION;
    if (must_stop(self))
        return GAVE_UP;
    if (!runs_can_hold(self, depth, ACROSS) || !runs_can_hold(self, depth, DOWN))
        return NO_WAY;

    find_starts(self, depth, ACROSS);
    find_starts(self, depth, DOWN);

    const board_kind *kind = &self->board->kinds[self->pieces[depth].kind];
    outcome result = NO_WAY;
    for (uint32_t i = 0; i < kind->form_count && result == NO_WAY; i++)
        result = try_form(self, depth, kind->first_form + i);
    return result;
}

/* Lays the pieces that were placed, and then single squares for as long as they last. */
static gw_status lay_pieces(const packer *self, tile_attempt *attempt, pool *scratch, gw_reason *why) {
    const tile_board *board = self->board;
    bool *is_covered;
    TRY_NEW(is_covered, (size_t)board->size, scratch, why);

    attempt->count = 0;
    for (const box *piece = self->placed; piece < self->placed + self->count; piece++) {
        int32_t place = (int32_t)piece->start[DOWN] * board->stride + (int32_t)piece->start[ACROSS];
        attempt->pieces[attempt->count++] = (board_piece){piece->form, place};

        const board_form *form = &board->forms[piece->form];
        for (uint32_t i = 0; i < form->area; i++)
            is_covered[place + form->offsets[i]] = true;
    }

    uint32_t single = single_square_kind(board);
    uint64_t singles_left = single == NO_KIND ? 0 : board->kinds[single].most;
    for (int32_t place = 0; place < board->size && singles_left > 0; place++) {
        if (board->open[place] && !is_covered[place]) {
            attempt->pieces[attempt->count++] = (board_piece){board->kinds[single].first_form, place};
            singles_left--;
        }
    }
    return GW_OK;
}

/* Each turn starts afresh, so the next waits until it can go much further. */
gw_status tile_by_packing(tile_attempt *attempt, tile_turn *turn, gw_reason *why) {
    static const char method[] = "placing the largest piece first";
    packer *self = turn->state;
    if (!self) {
        TRY_NEW(self, 1, turn->memory, why);
        TRY(open_packer(self, attempt->board, turn->memory, why));
        turn->state = self;
    }

    self->last_work = self->work + COMPARISONS_A_UNIT * turn->work;
    turn->least_work = TURN_GROWTH * turn->work;
    outcome result = pack_from(self, 0);
    if (result == NO_WAY)
        return attempt_exhaust(attempt, method, why);
    if (result == GAVE_UP)
        return budget_poll(self->limits, why);

    TRY(lay_pieces(self, attempt, turn->memory, why));
    return attempt_succeed(attempt, method);
}
