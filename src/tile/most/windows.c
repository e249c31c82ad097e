/* A region that is too wide to sweep well is improved a window at a time. The pieces that lie wholly in a window are
 * lifted, and their cells and the window's gaps are swept as a problem of their own. A cover that is just as good is
 * taken too, since it moves the gaps about, until enough of them meet to make space for a piece. */
#include <string.h>

#include "tile/most/beam.h"
#include "tile/most/best.h"

/* A window's sides are from so many lengths of the longest piece, up to twice that. */
enum { SHORT_SIDE_IN_PIECES = 2, LONG_SIDE_IN_PIECES = 4 };

enum { BEAM_WIDTH = 300, GAP_TRIES = 64, WORK_TO_SET_UP = 4000 };

#define NO_PIECE UINT32_MAX

typedef struct reworker {
    best_cover *best;
    uint32_t *piece_at; /* for each cell of the map: its index in the best cover, or NO_PIECE */
    tile_stock spare;   /* whose quantities are those that are not laid */
    uint64_t work;

    grid_point corner; /* of the window */
    tile_problem window;
} reworker;

static const shape *shape_of(const reworker *self, tile_piece piece) {
    return &self->spare.forms[piece.form].shape;
}

static void mark(reworker *self, tile_piece piece, uint32_t index) {
    for (uint32_t i = 0; i < shape_of(self, piece)->area; i++)
        self->piece_at[tile_piece_cell(&self->best->problem, piece, i)] = index;
}

static void lay(reworker *self, tile_piece piece) {
    tiling *laid = &self->best->laid;
    mark(self, piece, (uint32_t)laid->count);
    laid->pieces[laid->count++] = piece;

    self->best->covered += shape_of(self, piece)->area;
    self->spare.kinds[self->spare.forms[piece.form].kind].most--;
}

/* The last piece takes over its index. */
static tile_piece lift(reworker *self, uint32_t index) {
    tiling *laid = &self->best->laid;
    tile_piece piece = laid->pieces[index];
    laid->pieces[index] = laid->pieces[--laid->count];
    mark(self, laid->pieces[index], index);
    mark(self, piece, NO_PIECE);

    self->best->covered -= shape_of(self, piece)->area;
    self->spare.kinds[self->spare.forms[piece.form].kind].most++;
    return piece;
}

/* A gap, if one is soon found. */
static grid_point choose_centre(reworker *self) {
    const tile_problem *problem = &self->best->problem;
    uint32_t cell = 0;
    for (int tries = 0; tries < GAP_TRIES; tries++) {
        cell = rng_below(&self->best->random, (uint32_t)tile_map_size(problem));
        if (problem->map[cell] == TILE_FREE && self->piece_at[cell] == NO_PIECE)
            break;
    }
    return (grid_point){cell / problem->width, cell % problem->width};
}

/* Along one axis. Returns the window's length, and sets where it starts. */
static uint32_t choose_span(rng *random, uint32_t least, uint32_t centre, uint32_t side, uint32_t *start) {
    uint32_t wanted = least + rng_below(random, least + 1);
    uint32_t length = MIN(wanted, side);
    uint32_t before = rng_below(random, length);
    *start = MIN(centre - MIN(before, centre), side - length);
    return length;
}

static void choose_window(reworker *self) {
    const tile_problem *problem = &self->best->problem;
    rng *random = &self->best->random;
    grid_point centre = choose_centre(self);

    bool is_upright = rng_below(random, 2);
    uint32_t extent = self->best->board.extent;
    uint32_t least_height = extent * (is_upright ? LONG_SIDE_IN_PIECES : SHORT_SIDE_IN_PIECES);
    uint32_t least_width = extent * (is_upright ? SHORT_SIDE_IN_PIECES : LONG_SIDE_IN_PIECES);

    self->window = (tile_problem){.stock = self->spare, .partial = true};
    self->window.height = choose_span(random, least_height, centre.row, problem->height, &self->corner.row);
    self->window.width = choose_span(random, least_width, centre.column, problem->width, &self->corner.column);
}

static uint32_t cell_in_map(const reworker *self, size_t cell_in_window) {
    uint32_t row = self->corner.row + (uint32_t)(cell_in_window / self->window.width);
    uint32_t column = self->corner.column + (uint32_t)(cell_in_window % self->window.width);
    return row * self->best->problem.width + column;
}

static bool lies_in_window(const reworker *self, tile_piece piece) {
    const shape *form = shape_of(self, piece);
    uint32_t top = piece.cell / self->best->problem.width;
    uint32_t left = piece.cell % self->best->problem.width - form->cells[0].column;

    bool is_in_rows = top >= self->corner.row && top + form->height <= self->corner.row + self->window.height;
    return is_in_rows && left >= self->corner.column && left + form->width <= self->corner.column + self->window.width;
}

/* Lifts the pieces, and draws the window's map. In reading order, a piece is met first at its first cell. */
static gw_status clear_window(reworker *self, tiling *lifted, pool *scratch, gw_reason *why) {
    size_t size = tile_map_size(&self->window);
    char *map;
    TRY_NEW(map, size, scratch, why);
    TRY_NEW(lifted->pieces, size, scratch, why);
    self->window.map = map;

    for (size_t i = 0; i < size; i++) {
        uint32_t cell = cell_in_map(self, i);
        uint32_t index = self->piece_at[cell];
        if (index != NO_PIECE && lies_in_window(self, self->best->laid.pieces[index]))
            lifted->pieces[lifted->count++] = lift(self, index);

        bool is_free = self->best->problem.map[cell] == TILE_FREE && self->piece_at[cell] == NO_PIECE;
        map[i] = is_free ? TILE_FREE : TILE_NO_CELL;
        self->window.free_count += is_free;
    }
    return GW_OK;
}

static gw_status sweep_window(reworker *self, uint64_t least_area, pool *scratch, tiling *found, gw_reason *why) {
    tile_board board;
    TRY(board_build(&board, &self->window, true, scratch, why));
    self->work += WORK_TO_SET_UP + BEAM_WIDTH * beam_work_a_frontier(&board);

    beam_options options = {.width = BEAM_WIDTH, .most_gaps = self->window.free_count - least_area};
    options.seed = rng_next(&self->best->random);
    beam_result result;
    TRY(beam_sweep(&board, options, scratch, &result, why));

    *found = result.found;
    for (size_t i = 0; i < found->count; i++)
        found->pieces[i].cell = cell_in_map(self, found->pieces[i].cell);
    return budget_poll(scratch->budget, why);
}

/* Whatever happens, the cover is left whole. */
static gw_status rework_a_window(reworker *self, pool *scratch, gw_reason *why) {
    tiling lifted = {0};
    choose_window(self);
    TRY(clear_window(self, &lifted, scratch, why));

    tiling found = {0};
    gw_status status = sweep_window(self, area_of_tiling(&self->spare, lifted), scratch, &found, why);
    tiling kept = found.pieces ? found : lifted;
    for (size_t i = 0; i < kept.count; i++)
        lay(self, kept.pieces[i]);
    return status;
}

gw_status best_cover_rework_windows(best_cover *self, uint64_t work, uint64_t enough, pool *scratch, gw_reason *why) {
    reworker rework = {.best = self};
    size_t size = tile_map_size(&self->problem);
    TRY(stock_copy(&rework.spare, &self->problem.stock, scratch, why));
    TRY_NEW(rework.piece_at, size, scratch, why);
    memset(rework.piece_at, UINT8_MAX, size * sizeof *rework.piece_at);

    pool *for_one_window;
    TRY_CHILD(for_one_window, scratch, why);
    tiling before = self->laid;
    self->laid.count = 0;
    self->covered = 0;
    for (size_t i = 0; i < before.count; i++)
        lay(&rework, before.pieces[i]);

    while (rework.work < work && self->covered < enough) {
        TRY(rework_a_window(&rework, for_one_window, why));
        pool_free(for_one_window);
    }
    return GW_OK;
}
