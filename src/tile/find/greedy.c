/* A large region is tiled from its farthest cell back towards a root, so that what is left stays in one piece. Each
 * cell takes the piece that fits most snugly. When none fits, the pieces in a window round the cell are lifted and the
 * window is searched exactly, with its pieces free to stick out into open ground; if that fails, the window widens. */
#include <string.h>

#include "tile/find/cover.h"
#include "tile/find/methods.h"

enum { ATTEMPTS = 3, MOST_WINDOW_ITEMS = 1 << 23, MOST_RADIUS = 24, PIECES_A_POLL = 4096, CONTACT = 64 };

/* What the windows may cost in all, before another method gets its turn. */
enum { FREE_WORK = 40000000, WORK_A_CELL = 8000 };

/* The places that share a side with a form. */
typedef struct rim {
    int32_t *offsets;
    uint32_t count;
} rim;

typedef struct layer {
    tile_attempt *attempt;
    const tile_board *board;
    rng random;
    tally stock;
    bool has_plenty; /* some kind is unlimited, so the limited ones can be saved for where they are needed */
    rim *rims;
    uint8_t *open;
    uint32_t *rank;  /* of each place in `order`, from 1 */
    uint32_t *owner; /* of each covered place: its piece's index */
    int32_t *order;  /* each island, from its root outward */
    cover window;
    int32_t *places;
    size_t place_capacity;
} layer;

static bool is_worn_out(const layer *self) {
    return self->window.work > FREE_WORK + WORK_A_CELL * self->board->problem->free_count;
}

static gw_status find_rims(layer *self, gw_reason *why) {
    const tile_board *board = self->board;
    const int32_t steps[] = {1, board->stride, -1, -board->stride};
    TRY_NEW(self->rims, board->form_count, self->attempt->scratch, why);
    for (uint32_t f = 0; f < board->form_count; f++) {
        const board_form *form = &board->forms[f];
        rim *edge = &self->rims[f];
        TRY_NEW(edge->offsets, 2 * form->area + 2, self->attempt->scratch, why);
        for (uint32_t i = 0; i < 4 * form->area; i++) {
            grid_point at = form->shape.cells[i / 4];
            int sign = i % 4 < 2 ? 1 : -1;
            if (!shape_has(&form->shape, (int64_t)at.row + (i % 2 ? sign : 0), (int64_t)at.column + (i % 2 ? 0 : sign)))
                edge->offsets[edge->count++] = form->offsets[i / 4] + steps[i % 4];
        }
    }
    return GW_OK;
}

static uint32_t spread_from(layer *self, int32_t root, uint32_t count) {
    const int32_t steps[] = {1, self->board->stride, -1, -self->board->stride};
    self->order[count++] = root;
    self->open[root] = false;
    for (uint32_t next = count - 1; next < count; next++) {
        self->rank[self->order[next]] = next + 1;
        for (size_t i = 0; i < COUNT_OF(steps); i++) {
            int32_t place = self->order[count] = self->order[next] + steps[i];
            count += self->open[place];
            self->open[place] = false;
        }
    }
    return count;
}

/* The last window has no open ground to use, so the root should be where the region is roomy. */
static int32_t choose_root(layer *self) {
    const tile_board *board = self->board;
    int32_t best = 0, best_room = -1;
    for (int tries = 0; tries < 64; tries++) {
        int32_t place = (int32_t)rng_below(&self->random, (uint32_t)board->size), room = 0;
        for (int32_t i = 0; i < 81 && board->open[place]; i++) {
            int32_t near = place + (i / 9 - 4) * board->stride + i % 9 - 4;
            room += near >= 0 && near < board->size && board->open[near];
        }
        if (room > best_room) {
            best_room = room;
            best = place;
        }
    }
    return best;
}

static void start_over(layer *self) {
    const tile_board *board = self->board;
    memcpy(self->open, board->open, (size_t)board->size);
    int32_t root = choose_root(self);
    uint32_t count = self->open[root] ? spread_from(self, root, 0) : 0;
    for (const uint8_t *at = self->open; (at = memchr(at, 1, (size_t)(self->open + board->size - at)));)
        count = spread_from(self, (int32_t)(at - self->open), count);
    memcpy(self->open, board->open, (size_t)board->size);
    memset(self->stock.used, 0, board->kind_count * sizeof *self->stock.used);
    self->stock.slack = board->slack;
    self->attempt->count = 0;
}

static void mark(layer *self, board_piece piece, bool open, size_t index) {
    const board_form *form = &self->board->forms[piece.form];
    for (uint32_t i = 0; i < form->area; i++) {
        self->open[piece.place + form->offsets[i]] = open;
        self->owner[piece.place + form->offsets[i]] = (uint32_t)index;
    }
}

/* The tally is the caller's to change. */
static void lay(layer *self, board_piece piece) {
    mark(self, piece, false, self->attempt->count);
    self->attempt->pieces[self->attempt->count++] = piece;
}

static void lift(layer *self, size_t index) {
    board_piece *pieces = self->attempt->pieces, piece = pieces[index];
    pieces[index] = pieces[--self->attempt->count];
    mark(self, pieces[index], false, index);
    mark(self, piece, true, 0);
    tally_remove(&self->stock, self->board, self->board->forms[piece.form].kind);
}

/* Contacts count for it, and each open neighbour that it would shut in counts heavily against it. */
static int64_t rate(layer *self, board_piece piece) {
    const board_form *form = &self->board->forms[piece.form];
    const rim *edge = &self->rims[piece.form];
    uint8_t *at = self->open + piece.place;
    int32_t stride = self->board->stride;
    int64_t score = rng_below(&self->random, CONTACT);
    for (uint32_t i = 0; i < form->area; i++)
        at[form->offsets[i]] = false;
    for (uint32_t i = 0; i < edge->count; i++) {
        const uint8_t *near = at + edge->offsets[i];
        int exits = near[1] + near[-1] + near[stride] + near[-stride];
        score += !*near ? CONTACT : exits == 0 ? -16 * CONTACT : exits == 1 ? -CONTACT : 0;
    }
    for (uint32_t i = 0; i < form->area; i++)
        at[form->offsets[i]] = true;
    return score;
}

static bool lay_best(layer *self, int32_t place) {
    const tile_board *board = self->board;
    board_piece best = {0};
    int64_t best_score = INT64_MIN;
    for (uint32_t k = 0; k < board->kind_count; k++) {
        const board_kind *kind = &board->kinds[k];
        uint64_t owed = kind->least - MIN(kind->least, self->stock.used[k]);
        if (!tally_allows(&self->stock, board, k) || (self->has_plenty && kind->is_limited && !owed))
            continue;
        /* Kinds that are behind with their quantity go first, so that the end has some of each. */
        int64_t urge = board_is_gap(board, k) ? INT32_MIN : owed ? (int64_t)(owed * 32 * CONTACT / kind->least) : 0;
        for (uint32_t f = kind->first_form; f < kind->first_form + kind->form_count; f++)
            for (uint32_t i = 0; i < kind->area; i++) {
                board_piece piece = {f, place - board->forms[f].offsets[i]};
                if (!board_fits(self->open, &board->forms[f], piece.place))
                    continue;
                int64_t score = urge + rate(self, piece);
                if (score > best_score) {
                    best_score = score;
                    best = piece;
                }
            }
    }
    if (best_score == INT64_MIN)
        return false;
    tally_add(&self->stock, board, board->forms[best.form].kind);
    lay(self, best);
    return true;
}

typedef struct box {
    int32_t top, left, bottom, right;
} box;

static box box_round(const tile_board *board, int32_t place, int32_t radius) {
    int32_t row = place / board->stride, column = place % board->stride;
    return (box){MAX(row - radius, 0), MAX(column - radius, 0), MIN(row + radius + 1, board->height),
                 MIN(column + radius + 1, board->width)};
}

/* The window is the open places near the centre. Required are those that the sweep has reached; or, for a proof, all
 * the region's cells within the radius. */
static gw_status set_window(layer *self, int32_t centre, int32_t radius, bool for_proof, bool *fits, gw_reason *why) {
    const tile_board *board = self->board;
    box inner = box_round(board, centre, radius),
        outer = box_round(board, centre, radius + 2 * (int32_t)board->extent - 2);
    uint32_t count = 0, required = 0;
    TRY_GROW(self->places, self->place_capacity,
             (size_t)(outer.bottom - outer.top) * (size_t)(outer.right - outer.left), self->attempt->scratch, why);
    for (int32_t row = outer.top; row < outer.bottom; row++)
        for (int32_t column = outer.left; column < outer.right; column++) {
            int32_t place = row * board->stride + column;
            if (!(for_proof ? board->open : self->open)[place])
                continue;
            self->places[count++] = place;
            if (for_proof ? row >= inner.top && row < inner.bottom && column >= inner.left && column < inner.right
                          : self->rank[place] >= self->rank[centre]) {
                self->places[count - 1] = self->places[required];
                self->places[required++] = place;
            }
        }
    return cover_set(&self->window, self->places, count, required, MOST_WINDOW_ITEMS, fits, why);
}

static gw_status repair(layer *self, int32_t centre, bool *repaired, gw_reason *why) {
    const tile_board *board = self->board;
    cover_verdict verdict = COVER_NONE;
    bool fits = true;
    for (int32_t radius = 1; radius <= MOST_RADIUS && fits && verdict != COVER_FOUND; radius += 1 + radius / 3) {
        box inner = box_round(board, centre, radius);
        for (int32_t row = inner.top; row < inner.bottom; row++)
            for (int32_t place = row * board->stride + inner.left; place < row * board->stride + inner.right; place++)
                if (board->open[place] && !self->open[place])
                    lift(self, self->owner[place]);
        TRY(set_window(self, centre, radius, false, &fits, why));
        self->window.spares_scarce = self->has_plenty && radius < 6;
        verdict = COVER_GAVE_UP;
        for (int32_t tries = 0; tries < radius && fits && !is_worn_out(self) && verdict == COVER_GAVE_UP; tries++)
            TRY(cover_search(&self->window, 200 + 4 * self->window.required, &verdict, why));
    }
    *repaired = verdict == COVER_FOUND;
    for (size_t i = 0; i < self->window.chosen_count && *repaired; i++)
        lay(self, self->window.chosen[i]);
    return GW_OK;
}

/* If the cells round the sticking point cannot be covered even on an empty board, no tiling exists. */
static gw_status seek_local_proof(layer *self, int32_t centre, gw_reason *why) {
    const tile_board *board = self->board;
    cover_verdict verdict = COVER_FOUND;
    bool fits = true;
    self->window.spares_scarce = false;
    for (int32_t radius = 1; radius <= 8 && fits && verdict == COVER_FOUND; radius++) {
        memset(self->stock.used, 0, board->kind_count * sizeof *self->stock.used);
        self->stock.slack = board->slack;
        TRY(set_window(self, centre, radius, true, &fits, why));
        if (fits)
            TRY(cover_search(&self->window, 5000, &verdict, why));
    }
    if (verdict != COVER_NONE)
        return GW_OK;
    grid_point at = board_point(board, centre);
    reason_set(why, GW_IMPOSSIBLE, GW_CODE_CORNER,
               "the %" PRIu32 " cells round row %" PRIu32 ", column %" PRIu32
               " cannot all be covered, however the rest is tiled; change the outline there",
               self->window.required, at.row + 1, at.column + 1);
    for (uint32_t i = 0; i < self->window.required; i++)
        board_blame(board, self->places[i], why);
    return GW_IMPOSSIBLE;
}

static gw_status sweep(layer *self, gw_reason *why) {
    size_t total = (size_t)self->board->problem->free_count,
           period = PIECES_A_POLL / self->board->problem->stock.cell_count + 1;
    bool goes_on = true;
    start_over(self);
    for (size_t left = total, until_poll = period; left--;) {
        int32_t place = self->order[left];
        if (!self->open[place])
            continue;
        if (!lay_best(self, place))
            TRY(repair(self, place, &goes_on, why));
        if (!goes_on || is_worn_out(self))
            return seek_local_proof(self, place, why);
        if (!--until_poll) {
            until_poll = period;
            budget_report(self->attempt->scratch->budget, "tiling", 1 - (double)left / (double)total);
            TRY(budget_poll(self->attempt->scratch->budget, why));
        }
    }
    self->attempt->found = true;
    self->attempt->method = "greedy laying with local repair";
    return GW_OK;
}

gw_status tile_greedily(tile_attempt *attempt, gw_reason *why) {
    const tile_board *board = attempt->board;
    pool *scratch = attempt->scratch;
    layer self = {.attempt = attempt, .board = board, .random = rng_from(attempt->seed, 0)};
    if (!(self.open = board_array(board, 1, scratch)))
        return pool_failure(scratch, why);
    TRY_NEW(self.rank, (size_t)board->size, scratch, why);
    TRY_NEW(self.owner, (size_t)board->size, scratch, why);
    TRY_NEW(self.order, (size_t)board->problem->free_count + 1, scratch, why);
    TRY_NEW(self.stock.used, board->kind_count, scratch, why);
    TRY(find_rims(&self, why));
    TRY(cover_open(&self.window, board, &self.stock, attempt->seed, scratch, why));
    for (uint32_t k = 0; k < board->problem->stock.kind_count; k++)
        self.has_plenty |= !board->kinds[k].is_limited;
    for (int tries = 0; tries < ATTEMPTS && !attempt->found && !is_worn_out(&self); tries++)
        TRY(sweep(&self, why));
    budget_report(scratch->budget, "searching", -1);
    return GW_OK;
}
