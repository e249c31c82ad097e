/* For the rule of sides on square cells the cliques are dominoes, and the best cut is a matching. For any other they
 * are boxes: the board is cut into bands, and each band into boxes, both in the cheapest way, by dynamic programming.
 *
 *     a a b b c     Under `diagonals` a band is two lines thick or one, and a box is two cells long or one. This 3 x 5
 *     a a b b c     grid takes six boxes, so one colour fills at most 6 cells. Two colours fill at most two cells of
 *     d d e e f     each box, and only one of f, so at most 11.
 *
 * The bands are tried along the rows and along the columns. Shifted rows have no columns, and are measured in half
 * cells: under the rule of sides, a box is two rows thick and three halves long, and so holds a triangle. */
#include "colour/bounds/cliques.h"

#include "grid/matching.h"

/* About how often cutting boxes looks at each cell. */
enum { WORK_A_CELL = 8 };

gw_status cliques_open(clique_cutter *self, colour_board *board, pool *owner, gw_reason *why) {
    *self = (clique_cutter){.board = board};
    TRY_NEW(self->usable, board->size, owner, why);

    size_t entries = (size_t)MAX(board->height, board->is_shifted ? 2 * board->width : board->width) + 1;
    TRY_NEW(self->board_bounds, entries, owner, why);
    TRY_NEW(self->band_bounds, entries, owner, why);
    TRY_NEW(self->band_cells, entries, owner, why);
    return GW_OK;
}

static bool could_take_any(const colour_board *board, uint32_t cell, const uint64_t *colours) {
    uint64_t blocked[BOARD_MOST_WORDS];
    board_blocked(board, cell, blocked);

    for (uint32_t word = 0; word < board->words; word++)
        if (colours[word] & ~blocked[word])
            return true;
    return false;
}

void cliques_choose(clique_cutter *self, const uint64_t *colours) {
    const colour_board *board = self->board;
    for (uint32_t cell = board->begin; cell < board->end; cell++) {
        colour_id colour = board->paint[cell];
        bool has_one = colour != board->blank && set_has(colours, colour);
        self->usable[cell] = has_one || (board_is_loose(board, cell) && could_take_any(board, cell, colours));
    }
}

/* One way to cut boxes: the board as lines, which are its rows or its columns. */
typedef struct boxing {
    uint32_t line_count, line_length;
    uint32_t to_next_line, to_next_cell; /* what each adds to a cell's index */
    uint32_t box_lines, box_length;      /* the size of a whole box */
    uint32_t groups;                     /* the most cells of one box that count */
} boxing;

static boxing boxing_by_rows(const colour_board *board, reach_block box, uint32_t groups) {
    return (boxing){
        .line_count = board->height,
        .line_length = board->width,
        .to_next_line = board->stride,
        .to_next_cell = 1,
        .box_lines = box.height,
        .box_length = box.width,
        .groups = groups,
    };
}

static boxing boxing_by_columns(const colour_board *board, reach_block box, uint32_t groups) {
    return (boxing){
        .line_count = board->width,
        .line_length = board->height,
        .to_next_line = 1,
        .to_next_cell = board->stride,
        .box_lines = box.width,
        .box_length = box.height,
        .groups = groups,
    };
}

static boxing boxing_by_half_cells(const colour_board *board, reach_block box, uint32_t groups) {
    boxing way = boxing_by_rows(board, box, groups);
    way.line_length *= 2;
    return way;
}

/* Between the middles of two shifted cells there is none, and a cell of the margin stands in. */
static uint32_t cell_at(const clique_cutter *self, const boxing *way, uint32_t line, uint32_t position) {
    const colour_board *board = self->board;
    if (!board->is_shifted)
        return board->begin + line * way->to_next_line + position * way->to_next_cell;
    return position % 2 == line % 2 ? board_cell_at(board, line, position / 2) : OFF_THE_BOARD;
}

/* The bound for the rest of a band, from position `start`, if its next box ends before `end`. */
static uint32_t bound_with_box(const clique_cutter *self, const boxing *way, uint32_t start, uint32_t end) {
    uint32_t cells_in_box = self->band_cells[start] - self->band_cells[end];
    return MIN(cells_in_box, way->groups) + self->band_bounds[end];
}

/* Returns the least bound for the band from `first_line` up to `end_line`, and leaves its tables filled in. */
static uint32_t cut_band(clique_cutter *self, const boxing *way, uint32_t first_line, uint32_t end_line) {
    self->band_bounds[way->line_length] = 0;
    self->band_cells[way->line_length] = 0;

    for (uint32_t next = way->line_length; next > 0; next--) {
        uint32_t start = next - 1;
        uint32_t cells = self->band_cells[next];
        for (uint32_t line = first_line; line < end_line; line++)
            cells += self->usable[cell_at(self, way, line, start)];
        self->band_cells[start] = cells;

        uint32_t whole_end = MIN(start + way->box_length, way->line_length);
        uint32_t with_whole_box = bound_with_box(self, way, start, whole_end);
        uint32_t with_short_box = bound_with_box(self, way, start, next);
        self->band_bounds[start] = MIN(with_whole_box, with_short_box);
    }
    return self->band_bounds[0];
}

/* The bound for the rest of the board, from `first_line`, if its next band ends before `end_line`. */
static uint32_t bound_with_band(clique_cutter *self, const boxing *way, uint32_t first_line, uint32_t end_line) {
    return cut_band(self, way, first_line, end_line) + self->board_bounds[end_line];
}

/* Returns the least bound for the whole board, and leaves `board_bounds` filled in. */
static uint32_t cut_board(clique_cutter *self, const boxing *way) {
    self->board_bounds[way->line_count] = 0;

    for (uint32_t next = way->line_count; next > 0; next--) {
        uint32_t line = next - 1;
        uint32_t whole_end = MIN(line + way->box_lines, way->line_count);
        uint32_t best = bound_with_band(self, way, line, whole_end);
        if (whole_end > next) {
            uint32_t with_thin_band = bound_with_band(self, way, line, next);
            best = MIN(best, with_thin_band);
        }
        self->board_bounds[line] = best;
    }
    return self->board_bounds[0];
}

/* Labelling retraces the choices that gave the least bound. Where both did, it takes the whole box or band. */
static void label_band(clique_cutter *self, const boxing *way, uint32_t first_line, uint32_t end_line) {
    cut_band(self, way, first_line, end_line);

    uint32_t start = 0;
    while (start < way->line_length) {
        uint32_t end = MIN(start + way->box_length, way->line_length);
        if (bound_with_box(self, way, start, end) != self->band_bounds[start])
            end = start + 1;

        bool has_usable_cells = self->band_cells[start] > self->band_cells[end];
        if (has_usable_cells)
            self->label_count++;

        for (uint32_t line = first_line; line < end_line; line++)
            for (uint32_t position = start; position < end; position++)
                self->labels[cell_at(self, way, line, position)] = self->label_count;
        start = end;
    }
}

static void label_board(clique_cutter *self, const boxing *way) {
    cut_board(self, way);
    self->label_count = 0;

    uint32_t line = 0;
    while (line < way->line_count) {
        uint32_t end = MIN(line + way->box_lines, way->line_count);
        if (bound_with_band(self, way, line, end) != self->board_bounds[line])
            end = line + 1;

        label_band(self, way, line, end);
        line = end;
    }
}

static gw_status cut_boxes(clique_cutter *self, grid_reach reach, uint32_t groups, uint64_t *bound, gw_reason *why) {
    colour_board *board = self->board;
    reach_block blocks[REACH_MOST_BLOCKS];
    unsigned count = reach_blocks(reach, blocks);
    reach_block widest = blocks[0];
    reach_block tallest = blocks[count - 1];

    boxing by_rows = boxing_by_rows(board, widest, groups);
    boxing by_columns = boxing_by_columns(board, tallest, groups);
    uint32_t rows_bound = cut_board(self, &by_rows);
    uint32_t columns_bound = cut_board(self, &by_columns);
    *bound = MIN(rows_bound, columns_bound);

    if (self->labels)
        label_board(self, columns_bound < rows_bound ? &by_columns : &by_rows);
    return board_spend(board, (uint64_t)board->size * WORK_A_CELL, why);
}

static gw_status cut_shifted_boxes(clique_cutter *self, grid_reach reach, uint32_t groups, uint64_t *bound,
                                   gw_reason *why) {
    boxing way = boxing_by_half_cells(self->board, reach_shifted_block(reach), groups);
    *bound = cut_board(self, &way);
    if (self->labels)
        label_board(self, &way);
    return board_spend(self->board, (uint64_t)self->board->size * WORK_A_CELL, why);
}

/* Each pair is a clique, and so is each usable cell that has no partner. Returns how many that makes. */
static uint32_t number_dominoes(clique_cutter *self, const grid_matching *pairs) {
    uint32_t count = 0;
    for (int32_t cell = 0; cell < pairs->size; cell++) {
        if (!self->usable[cell])
            continue;

        int32_t partner = pairs->partner[cell];
        bool is_second = partner != NO_PARTNER && partner < cell;
        if (!is_second)
            count++;
        if (self->labels)
            self->labels[cell] = is_second ? self->labels[partner] : count;
    }
    return count;
}

static gw_status cut_dominoes(clique_cutter *self, uint64_t *bound, gw_reason *why) {
    const colour_board *board = self->board;
    pool scratch = {.budget = board->budget};
    grid_matching pairs = {.open = self->usable, .size = (int32_t)board->end, .stride = (int32_t)board->stride};

    gw_status status = grid_match(&pairs, 0, &scratch, why);
    self->label_count = status == GW_OK ? number_dominoes(self, &pairs) : 0;
    *bound = self->label_count;

    pool_free(&scratch);
    return status;
}

gw_status cliques_bound(clique_cutter *self, uint32_t rule, uint32_t groups, uint64_t *bound, gw_reason *why) {
    grid_reach reach = board_reach(self->board, rule);
    if (!reach_is_on_squares(reach))
        return cut_shifted_boxes(self, reach, groups, bound, why);
    if (groups == 1 && reach_is_sides(reach))
        return cut_dominoes(self, bound, why);
    return cut_boxes(self, reach, groups, bound, why);
}
