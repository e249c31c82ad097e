/* Where the greedy sweep is stuck, the pieces in a window round the cell are lifted and the window is searched exactly,
 * with its pieces free to stick out into open ground; if that fails, the window widens. If no window helps, the same
 * search on an empty board may show that the outline itself is at fault. */
#include "tile/find/greedy.h"

/* The options of a window may have this many cells between them. */
enum { MOST_WINDOW_ITEMS = 1 << 23 };

enum {
    MOST_REPAIR_RADIUS = 24,
    RADIUS_FOR_LIMITED_KINDS = 6, /* a smaller window does without the pieces that are being saved */
    REPAIR_BASE_NODES = 200,
    REPAIR_NODES_A_CELL = 4,
};

enum { MOST_PROOF_RADIUS = 8, PROOF_NODES = 5000 };

/* The rows from `top` up to `bottom`, and the columns from `left` up to `right`; the ends are not included. */
typedef struct box {
    int32_t top, left, bottom, right;
} box;

/* The square round a place, cut down to the board. */
static box box_round(const tile_board *board, int32_t centre, int32_t radius) {
    int32_t row = centre / board->stride;
    int32_t column = centre % board->stride;
    return (box){
        .top = MAX(row - radius, 0),
        .left = MAX(column - radius, 0),
        .bottom = MIN(row + radius + 1, board->height),
        .right = MIN(column + radius + 1, board->width),
    };
}

static bool box_has(const tile_board *board, box self, int32_t place) {
    int32_t row = place / board->stride;
    int32_t column = place % board->stride;
    return row >= self.top && row < self.bottom && column >= self.left && column < self.right;
}

/* Takes a piece off the board and out of the tally. The last piece takes over its index. */
static void lift(greedy *self, size_t index) {
    tile_attempt *attempt = self->attempt;
    assert(index < attempt->count);
    board_piece lifted = attempt->pieces[index];

    attempt->count--;
    attempt->pieces[index] = attempt->pieces[attempt->count];
    greedy_occupy(self, attempt->pieces[index], index);

    const board_form *form = &self->board->forms[lifted.form];
    for (uint32_t i = 0; i < form->area; i++)
        self->open[lifted.place + form->offsets[i]] = true;
    tally_remove(&self->stock, self->board, form->kind);
}

/* Lifts every piece that has a cell in the box. */
static void lift_all(greedy *self, box within) {
    const tile_board *board = self->board;
    for (int32_t row = within.top; row < within.bottom; row++) {
        for (int32_t column = within.left; column < within.right; column++) {
            int32_t place = row * board->stride + column;
            if (board->open[place] && !self->open[place])
                lift(self, self->owner[place]);
        }
    }
}

/* Lists the open places near the centre in `window_places`. The list goes beyond the radius by the overhang of two
 * pieces: one that was lifted, and one that covers a cell which that left open. */
static gw_status list_window(greedy *self, const uint8_t *open, int32_t centre, int32_t radius, uint32_t *count,
                             gw_reason *why) {
    const tile_board *board = self->board;
    int32_t overhang = (int32_t)board->extent - 1;
    box outer = box_round(board, centre, radius + 2 * overhang);
    size_t area = (size_t)(outer.bottom - outer.top) * (size_t)(outer.right - outer.left);
    TRY_GROW(self->window_places, self->window_capacity, area, self->memory, why);

    uint32_t listed = 0;
    for (int32_t row = outer.top; row < outer.bottom; row++) {
        for (int32_t column = outer.left; column < outer.right; column++) {
            int32_t place = row * board->stride + column;
            if (open[place])
                self->window_places[listed++] = place;
        }
    }

    *count = listed;
    return GW_OK;
}

static void swap_places(int32_t *places, uint32_t i, uint32_t j) {
    int32_t place = places[i];
    places[i] = places[j];
    places[j] = place;
}

/* The window is the uncovered places near the centre. Required are those that the sweep has reached. */
static gw_status set_repair_window(greedy *self, int32_t centre, int32_t radius, bool *fits, gw_reason *why) {
    uint32_t count = 0;
    TRY(list_window(self, self->open, centre, radius, &count, why));

    int32_t *places = self->window_places;
    uint32_t required = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (self->rank[places[i]] >= self->rank[centre]) {
            swap_places(places, i, required);
            required++;
        }
    }
    return cover_set(&self->window, places, count, required, MOST_WINDOW_ITEMS, fits, why);
}

/* The window is the region's places near the centre, covered or not. Required are those within the radius. */
static gw_status set_proof_window(greedy *self, int32_t centre, int32_t radius, bool *fits, gw_reason *why) {
    const tile_board *board = self->board;
    uint32_t count = 0;
    TRY(list_window(self, board->open, centre, radius, &count, why));

    box inner = box_round(board, centre, radius);
    int32_t *places = self->window_places;
    uint32_t required = 0;
    for (uint32_t i = 0; i < count; i++) {
        if (box_has(board, inner, places[i])) {
            swap_places(places, i, required);
            required++;
        }
    }
    return cover_set(&self->window, places, count, required, MOST_WINDOW_ITEMS, fits, why);
}

/* Several short searches, each in another order, find a cover sooner than one long one. */
static gw_status search_window(greedy *self, int32_t most_tries, cover_verdict *verdict, gw_reason *why) {
    uint64_t nodes = REPAIR_BASE_NODES + REPAIR_NODES_A_CELL * self->window.required;
    *verdict = COVER_GAVE_UP;

    for (int32_t tries = 0; tries < most_tries && !greedy_is_out_of_work(self); tries++) {
        TRY(cover_search(&self->window, nodes, verdict, why));
        if (*verdict != COVER_GAVE_UP)
            break;
    }
    return GW_OK;
}

/* The radius goes 1, 2, 3, 5, 7, 10, 14, 19. */
static int32_t wider(int32_t radius) {
    return radius + 1 + radius / 3;
}

gw_status greedy_repair(greedy *self, int32_t centre, bool *repaired, gw_reason *why) {
    cover *window = &self->window;
    *repaired = false;

    for (int32_t radius = 1; radius <= MOST_REPAIR_RADIUS; radius = wider(radius)) {
        lift_all(self, box_round(self->board, centre, radius));

        bool fits = false;
        TRY(set_repair_window(self, centre, radius, &fits, why));
        if (!fits)
            return GW_OK;

        cover_verdict verdict;
        window->saves_limited = self->has_unlimited_kind && radius < RADIUS_FOR_LIMITED_KINDS;
        TRY(search_window(self, radius, &verdict, why));
        if (verdict != COVER_FOUND)
            continue;

        /* The search has left these pieces in the tally. */
        for (size_t i = 0; i < window->chosen_count; i++)
            greedy_lay(self, window->chosen[i]);
        *repaired = true;
        return GW_OK;
    }
    return GW_OK;
}

static gw_status explain_window(const greedy *self, int32_t centre, gw_reason *why) {
    grid_point at = board_point(self->board, centre);
    reason_set(why, GW_IMPOSSIBLE, GW_CODE_CORNER,
               "the %" PRIu32 " cells round row %" PRIu32 ", column %" PRIu32
               " cannot all be covered, however the rest is tiled; change the outline there",
               self->window.required, at.row + 1, at.column + 1);

    for (uint32_t i = 0; i < self->window.required; i++)
        board_add_to_reason(self->board, self->window_places[i], why);
    return GW_IMPOSSIBLE;
}

gw_status greedy_seek_local_proof(greedy *self, int32_t centre, gw_reason *why) {
    self->window.saves_limited = false;
    self->window.most_work = self->window.work + self->proof_work;

    for (int32_t radius = 1; radius <= MOST_PROOF_RADIUS; radius++) {
        greedy_clear_tally(self);

        bool fits = false;
        TRY(set_proof_window(self, centre, radius, &fits, why));
        if (!fits)
            break;

        cover_verdict verdict;
        TRY(cover_search(&self->window, PROOF_NODES, &verdict, why));
        if (verdict == COVER_NONE)
            return explain_window(self, centre, why);
        if (verdict == COVER_GAVE_UP)
            break;
    }
    return GW_OK;
}
