/* A large region is tiled from its farthest cell back towards a root, so that what is left stays in one piece. Each
 * cell takes the piece that fits most snugly. When none fits, the pieces nearby are laid afresh (greedy_repair.c). */
#include "tile/find/greedy.h"

enum { MOST_SWEEPS = 3, RANDOM_STREAM = 0 };

/* A turn's windows may cost its work, and a little for each cell besides. It starts afresh, so the next turn waits
 * until it can go much further. */
enum { FIRST_WORK_A_CELL = 500, TURN_GROWTH = 4, LEAST_PROOF_WORK = 1 << 18 };

/* Choosing a piece tries every cell of the stock, so the budget is polled after about this many of those. */
enum { STOCK_CELLS_A_POLL = 4096 };

/* The root is the best of some random places, judged by the square round each. */
enum { ROOT_CANDIDATES = 64, ROOT_RADIUS = 4 };

/* The terms of a piece's score. */
enum {
    SCORE_A_CONTACT = 64,                     /* for each side that lies against a piece or the region's edge */
    SCORE_BY_CHANCE = SCORE_A_CONTACT,        /* chance adds less than this, so it only breaks ties */
    SCORE_A_DEAD_END = -SCORE_A_CONTACT,      /* for each side next to an open cell that is left one open neighbour */
    SCORE_A_SHUT_IN = -16 * SCORE_A_CONTACT,  /* the same, where the cell is left none */
    SCORE_IF_ALL_OWED = 32 * SCORE_A_CONTACT, /* less in proportion, as the kind nears its least quantity */
    SCORE_OF_GAP = INT32_MIN,                 /* a cell is left uncovered only if no piece fits */
};

/* The places round a form, as offsets: one for each side of its outline, so a place may be listed more than once. */
typedef struct rim {
    int32_t *offsets;
    uint32_t count;
} rim;

static gw_status find_rim(const tile_board *board, const board_form *form, rim *found, pool *owner, gw_reason *why) {
    /* No polyomino has a longer outline than a straight bar. */
    uint32_t most_sides = 2 * form->area + 2;
    TRY_NEW(found->offsets, most_sides, owner, why);

    for (uint32_t i = 0; i < form->area; i++) {
        for (grid_side side = 0; side < SQUARE_SIDES; side++) {
            if (shape_has_beside(&form->shape, form->shape.cells[i], side))
                continue;

            assert(found->count < most_sides);
            int32_t step = (int32_t)square_offset(side, (uint32_t)board->stride);
            found->offsets[found->count++] = form->offsets[i] + step;
        }
    }
    return GW_OK;
}

static int32_t count_open_near(const tile_board *board, int32_t centre) {
    int32_t count = 0;
    for (int32_t down = -ROOT_RADIUS; down <= ROOT_RADIUS; down++) {
        for (int32_t across = -ROOT_RADIUS; across <= ROOT_RADIUS; across++) {
            int32_t place = centre + down * board->stride + across;
            if (place >= 0 && place < board->size && board->open[place])
                count++;
        }
    }
    return count;
}

/* The last window has no open ground to use, so the root should be where the region is wide. If every candidate is a
 * closed place, so is the one returned. */
static int32_t choose_root(greedy *self) {
    const tile_board *board = self->board;
    int32_t best = 0;
    int32_t best_count = -1;

    for (int i = 0; i < ROOT_CANDIDATES; i++) {
        int32_t place = (int32_t)rng_below(&self->random, (uint32_t)board->size);
        int32_t count = board->open[place] ? count_open_near(board, place) : 0;
        if (count > best_count) {
            best_count = count;
            best = place;
        }
    }
    return best;
}

/* Fills in `order` and `rank`: the root's island first, then each other island from its first place. */
static void choose_order(greedy *self) {
    const tile_board *board = self->board;
    uint8_t *unseen = self->open; /* borrowed, since no piece is laid yet */
    memcpy(unseen, board->open, (size_t)board->size);

    size_t count = 0;
    int32_t root = choose_root(self);
    if (unseen[root])
        count = board_take_island(board, unseen, root, self->order);

    int32_t start = board_next_open(board, unseen, 0);
    while (start < board->size) {
        count += board_take_island(board, unseen, start, self->order + count);
        start = board_next_open(board, unseen, start);
    }
    assert(count == board->problem->free_count);

    for (size_t i = 0; i < count; i++)
        self->rank[self->order[i]] = (uint32_t)i;
}

static void clear_board(greedy *self) {
    memcpy(self->open, self->board->open, (size_t)self->board->size);
    greedy_clear_tally(self);
    self->attempt->count = 0;
}

/* What one place of a piece's rim adds to its score. `open` points at that place's flag. */
static int64_t rate_rim_place(const uint8_t *open, uint32_t stride) {
    if (!*open)
        return SCORE_A_CONTACT;

    int open_neighbours = 0;
#pragma GCC unroll 4
    for (grid_side side = 0; side < SQUARE_SIDES; side++)
        open_neighbours += open[square_offset(side, stride)];

    if (open_neighbours == 0)
        return SCORE_A_SHUT_IN;
    if (open_neighbours == 1)
        return SCORE_A_DEAD_END;
    return 0;
}

/* How snugly a piece fits. Its places are closed for a moment, to see what that would leave round it. */
static int64_t rate_fit(greedy *self, board_piece piece) {
    const board_form *form = &self->board->forms[piece.form];
    const rim *edge = &self->rims[piece.form];
    uint32_t stride = (uint32_t)self->board->stride;
    uint8_t *open = self->open + piece.place;
    int64_t score = rng_below(&self->random, SCORE_BY_CHANCE);

    /* These are copied out, since the compiler must assume that a store to a byte could change them. */
    const int32_t *offsets = form->offsets;
    uint32_t area = form->area;

    for (uint32_t i = 0; i < area; i++)
        open[offsets[i]] = false;

    for (uint32_t i = 0; i < edge->count; i++)
        score += rate_rim_place(open + edge->offsets[i], stride);

    for (uint32_t i = 0; i < area; i++)
        open[offsets[i]] = true;
    return score;
}

/* Kinds that are behind with their quantity go first, so that the end has some of each. */
static int64_t rate_kind(const greedy *self, uint32_t k) {
    if (board_is_gap(self->board, k))
        return SCORE_OF_GAP;

    uint64_t owed = tally_owed(&self->stock, self->board, k);
    if (owed == 0)
        return 0;
    return (int64_t)(owed * SCORE_IF_ALL_OWED / self->board->kinds[k].least);
}

/* Lays the piece with the best score of all that would cover this place. False if there is none. */
static bool lay_best(greedy *self, int32_t place) {
    const tile_board *board = self->board;
    board_piece best = {0};
    int64_t best_score = INT64_MIN;

    for (uint32_t k = 0; k < board->kind_count; k++) {
        if (!tally_allows_saving(&self->stock, board, k, self->has_unlimited_kind))
            continue;

        const board_kind *kind = &board->kinds[k];
        int64_t kind_score = rate_kind(self, k);
        for (uint32_t f = kind->first_form; f < kind->first_form + kind->form_count; f++) {
            const board_form *form = &board->forms[f];
            for (uint32_t i = 0; i < form->area; i++) {
                board_piece piece = {f, place - form->offsets[i]};
                if (!board_fits(self->open, form, piece.place))
                    continue;

                int64_t score = kind_score + rate_fit(self, piece);
                if (score > best_score) {
                    best_score = score;
                    best = piece;
                }
            }
        }
    }
    if (best_score == INT64_MIN)
        return false;

    tally_add(&self->stock, board, board->forms[best.form].kind);
    greedy_lay(self, best);
    return true;
}

/* One try at the whole region, from a new root. */
static gw_status sweep(greedy *self, gw_reason *why) {
    const tile_problem *problem = self->board->problem;
    budget *limits = self->memory->budget;
    size_t total = (size_t)problem->free_count;
    size_t pieces_a_poll = STOCK_CELLS_A_POLL / problem->stock.cell_count + 1;
    size_t until_poll = pieces_a_poll;

    self->window.most_work = self->last_work;
    choose_order(self);
    clear_board(self);

    for (size_t left = total; left-- > 0;) {
        int32_t place = self->order[left];
        if (!self->open[place])
            continue;

        if (!lay_best(self, place)) {
            bool repaired = false;
            TRY(greedy_repair(self, place, &repaired, why));
            if (!repaired || greedy_is_out_of_work(self))
                return greedy_seek_local_proof(self, place, why);
        }

        until_poll--;
        if (until_poll == 0) {
            until_poll = pieces_a_poll;
            budget_report(limits, "tiling", 1 - (double)left / (double)total);
            TRY(budget_poll(limits, why));
        }
    }

    return attempt_succeed(self->attempt, "greedy laying with local repair");
}

static bool has_unlimited_kind(const tile_board *board) {
    for (uint32_t k = 0; k < board->kind_count; k++)
        if (!board->kinds[k].is_limited && !board_is_gap(board, k))
            return true;
    return false;
}

static gw_status prepare(greedy *self, tile_attempt *attempt, pool *scratch, gw_reason *why) {
    const tile_board *board = attempt->board;
    *self = (greedy){
        .attempt = attempt,
        .board = board,
        .memory = scratch,
        .random = rng_from(attempt->seed, RANDOM_STREAM),
        .has_unlimited_kind = has_unlimited_kind(board),
    };

    self->open = board_array(board, sizeof *self->open, scratch);
    if (!self->open)
        return pool_failure(scratch, why);
    TRY_NEW(self->rank, (size_t)board->size, scratch, why);
    TRY_NEW(self->owner, (size_t)board->size, scratch, why);
    TRY_NEW(self->order, (size_t)board->problem->free_count + 1, scratch, why);
    TRY_NEW(self->stock.used, board->kind_count, scratch, why);

    TRY_NEW(self->rims, board->form_count, scratch, why);
    for (uint32_t f = 0; f < board->form_count; f++)
        TRY(find_rim(board, &board->forms[f], &self->rims[f], scratch, why));

    return cover_open(&self->window, board, &self->stock, attempt->seed, scratch, why);
}

gw_status tile_by_greedy(tile_attempt *attempt, tile_turn *turn, gw_reason *why) {
    greedy *self = turn->state;
    if (!self) {
        TRY_NEW(self, 1, turn->memory, why);
        TRY(prepare(self, attempt, turn->memory, why));
        turn->state = self;
    }

    uint64_t work = turn->work + FIRST_WORK_A_CELL * attempt->board->problem->free_count;
    self->last_work = self->window.work + work;
    self->proof_work = MAX(work / MOST_SWEEPS, LEAST_PROOF_WORK);
    turn->least_work = TURN_GROWTH * work;
    turn->is_over = work >= greedy_last_work(attempt->board);

    for (int sweeps = 0; sweeps < MOST_SWEEPS; sweeps++) {
        TRY(sweep(self, why));
        if (attempt->found || greedy_is_out_of_work(self))
            break;
    }

    budget_report(turn->memory->budget, "searching", -1);
    return GW_OK;
}
