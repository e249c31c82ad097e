/* Shade some cells in a repeating pattern. Wherever it lies, a piece covers between some least and most of them, often
 * in steps of 2 or more. If the region's shaded cells are not a total that the pieces can reach, there is no tiling.
 *
 * On a chessboard a domino covers exactly 1 dark cell. With two dark corners cut off, 31 dominoes need 31 dark cells,
 * and there are 30. */
#include "tile/divisor.h"
#include "tile/refusals.h"

enum { SHORTEST_PERIOD = 2, LONGEST_PERIOD = 12 };

/* Long periods catch straight bars, and are wasted on a stock of many shapes. These limits count the cells in one
 * piece of each kind. */
enum { MOST_CELLS_FOR_LONG_PERIODS = 64, MOST_CELLS_FOR_ANY_PERIOD = 4096 };

/* With a period of 3, they shade these cells of each square:
 *
 *     # . .     # . .     # # #     # . .     # . .
 *     . # .     . . #     . . .     # . .     . . .
 *     . . #     . # .     . . .     # . .     . . .  */
typedef enum motif { DIAGONALS, RISING_DIAGONALS, ROWS, COLUMNS, DOTS, MOTIF_COUNT } motif;

typedef struct pattern {
    motif motif;
    uint32_t period;
} pattern;

static bool is_shaded(pattern self, uint32_t row, uint32_t column) {
    row %= self.period;
    column %= self.period;

    switch (self.motif) {
    case DIAGONALS:
        return row == column;
    case RISING_DIAGONALS:
        return (row + column) % self.period == 0;
    case ROWS:
        return row == 0;
    case COLUMNS:
        return column == 0;
    default:
        assert(self.motif == DOTS);
        return row == 0 && column == 0;
    }
}

/* In how many different ways the pattern can be shifted. */
static uint32_t shift_count(pattern self) {
    return self.motif == DOTS ? self.period * self.period : self.period;
}

/* How far down and across the index-th of those shifts goes. */
static grid_point shift_of(pattern self, uint32_t index) {
    if (self.motif == ROWS)
        return (grid_point){index, 0};
    return (grid_point){index / self.period, index % self.period};
}

/* The numbers from `low` to `high` in steps of `step`; with a step of 0, just the one. */
typedef struct range {
    uint64_t low, high, step;
} range;

static const range empty_range = {.low = 1, .high = 0};

static bool range_is_empty(range self) {
    return self.low > self.high;
}

static bool range_has(range self, uint64_t number) {
    if (number < self.low || number > self.high)
        return false;
    return self.step == 0 || (number - self.low) % self.step == 0;
}

/* The smallest range that holds both. */
static range range_union(range self, range other) {
    assert(!range_is_empty(other));
    if (range_is_empty(self))
        return other;

    uint64_t low = MIN(self.low, other.low);
    uint64_t high = MAX(self.high, other.high);
    uint64_t apart = MAX(self.low, other.low) - low;
    uint64_t shared_step = greatest_divisor(self.step, other.step);
    return (range){low, high, greatest_divisor(shared_step, apart)};
}

/* A range that holds every sum of a number from each. */
static range range_sum(range self, range other) {
    return (range){self.low + other.low, self.high + other.high, greatest_divisor(self.step, other.step)};
}

static uint64_t shaded_by_form(const shape *form, pattern shading, grid_point shift) {
    uint64_t shaded = 0;
    for (uint32_t i = 0; i < form->area; i++)
        shaded += is_shaded(shading, form->cells[i].row + shift.row, form->cells[i].column + shift.column);
    return shaded;
}

/* How many shaded cells one piece can cover. */
static range shaded_by_kind(const tile_board *board, const board_kind *kind, pattern shading) {
    uint32_t shifts = shift_count(shading);
    range covered = empty_range;

    for (uint32_t i = 0; i < kind->form_count; i++) {
        const shape *form = &board->forms[kind->first_form + i].shape;
        for (uint32_t shift = 0; shift < shifts; shift++) {
            uint64_t shaded = shaded_by_form(form, shading, shift_of(shading, shift));
            covered = range_union(covered, (range){shaded, shaded, 0});
        }
    }
    return covered;
}

/* What is known of the spare pieces: those beyond the least quantities, which fill the slack between them. */
typedef struct spare_pieces {
    range each;         /* the shaded cells under one of them */
    uint64_t last_area; /* of the kind added last; 0 if there is none */
    uint64_t low, high; /* the shaded cells under all of them */
} spare_pieces;

/* The share of the slack that is shaded lies between the least and the greatest share of any piece. If the pieces are
 * all of one area then their number is known, and so the steps still hold. */
static void add_spare_kind(spare_pieces *self, uint64_t slack, uint64_t area, range one) {
    self->each = range_union(self->each, one);
    if (self->last_area != 0 && self->last_area != area)
        self->each.step = 1;
    self->last_area = area;

    uint64_t low_rounded_up = (slack * one.low + area - 1) / area;
    uint64_t high_rounded_down = slack * one.high / area;
    self->low = MIN(self->low, low_rounded_up);
    self->high = MAX(self->high, high_rounded_down);
}

/* How many shaded cells a whole tiling can cover. */
static range shaded_by_stock(const tile_board *board, pattern shading) {
    range total = {0, 0, 0};
    spare_pieces spare = {.each = empty_range, .low = board->slack};

    for (uint32_t k = 0; k < board->kind_count; k++) {
        const board_kind *kind = &board->kinds[k];
        if (kind->form_count == 0)
            continue;

        range one = shaded_by_kind(board, kind, shading);
        if (kind->least > 0)
            total = range_sum(total, (range){kind->least * one.low, kind->least * one.high, one.step});
        if (kind->most != kind->least && board->slack > 0)
            add_spare_kind(&spare, board->slack, kind->area, one);
    }

    if (spare.last_area == 0)
        return total;
    return range_sum(total, (range){spare.low, spare.high, spare.each.step});
}

/* In the problem's terms: the rows of a transposed board are its columns. */
static const char *motif_name(motif self, bool transposed) {
    switch (self) {
    case DIAGONALS:
        return "diagonal";
    case RISING_DIAGONALS:
        return "rising diagonal";
    case ROWS:
        return transposed ? "column" : "row";
    case COLUMNS:
        return transposed ? "row" : "column";
    default:
        assert(self == DOTS);
        return "cell, both down and across,";
    }
}

/* Says what the pieces cover, in the way that shows best why it is not `shaded`. */
static void explain_range(range covered, uint64_t shaded, gw_reason *why) {
    bool is_between = shaded >= covered.low && shaded <= covered.high;

    if (is_between && covered.step == 2)
        reason_append(why, "an %s number", covered.low % 2 ? "odd" : "even");
    else if (is_between)
        reason_append(why, "%" PRIu64 " plus a multiple of %" PRIu64, covered.low, covered.step);
    else if (covered.low == covered.high)
        reason_append(why, "exactly %" PRIu64, covered.low);
    else if (shaded < covered.low)
        reason_append(why, "at least %" PRIu64, covered.low);
    else
        reason_append(why, "at most %" PRIu64, covered.high);
}

static gw_status explain(const tile_board *board, pattern shading, grid_point shift, uint64_t shaded, range covered,
                         gw_reason *why) {
    bool is_chessboard = shading.motif == DIAGONALS && shading.period == 2;
    if (is_chessboard)
        reason_set(why, GW_IMPOSSIBLE, GW_CODE_COLOURING, "shade the region like a chessboard, with");
    else
        reason_set(why, GW_IMPOSSIBLE, GW_CODE_COLOURING, "shade one %s in every %" PRIu32 ", with",
                   motif_name(shading.motif, board->transposed), shading.period);

    /* Every motif shades its own corner, and the shift says where that is. */
    grid_point dark = board_point_at(board, shift.row, shift.column);
    reason_append(why,
                  " row %" PRIu32 ", column %" PRIu32 " dark: it has %" PRIu64 " dark cells, but however they lie, "
                  "the pieces cover ",
                  dark.row + 1, dark.column + 1, shaded);

    explain_range(covered, shaded, why);
    reason_append(why, "; change the region or the pieces");
    return GW_IMPOSSIBLE;
}

/* The region's cells, counted by their row and column modulo a period. That is all that a pattern can tell apart. */
typedef struct folded_region {
    uint64_t cells[LONGEST_PERIOD][LONGEST_PERIOD];
} folded_region;

static void fold_region(const tile_board *board, int32_t period, folded_region *folded) {
    *folded = (folded_region){0};

    for (int32_t row = 0; row < board->height; row++) {
        const uint8_t *open = board->open + row * board->stride;
        for (int32_t first = 0; first < period; first++) {
            uint64_t count = 0;
            for (int32_t column = first; column < board->width; column += period)
                count += open[column];
            folded->cells[row % period][first] += count;
        }
    }
}

static uint64_t shaded_in_region(const folded_region *folded, pattern shading, grid_point shift) {
    uint32_t period = shading.period;
    uint64_t shaded = 0;

    for (uint32_t row = 0; row < period; row++)
        for (uint32_t column = 0; column < period; column++)
            if (is_shaded(shading, row + period - shift.row, column + period - shift.column))
                shaded += folded->cells[row][column];
    return shaded;
}

static gw_status try_pattern(const tile_board *board, pattern shading, const folded_region *folded, gw_reason *why) {
    range covered = shaded_by_stock(board, shading);

    for (uint32_t i = 0; i < shift_count(shading); i++) {
        grid_point shift = shift_of(shading, i);
        uint64_t shaded = shaded_in_region(folded, shading, shift);
        if (!range_has(covered, shaded))
            return explain(board, shading, shift, shaded, covered, why);
    }
    return GW_OK;
}

gw_status tile_refuse_by_colouring(const tile_board *board, budget *limits, gw_reason *why) {
    size_t stock_cells = board->problem->stock.cell_count;
    if (stock_cells > MOST_CELLS_FOR_ANY_PERIOD)
        return GW_OK;

    uint32_t last_period = SHORTEST_PERIOD;
    if (stock_cells <= MOST_CELLS_FOR_LONG_PERIODS && board->extent > SHORTEST_PERIOD)
        last_period = MIN(board->extent, LONGEST_PERIOD);

    for (uint32_t period = SHORTEST_PERIOD; period <= last_period; period++) {
        folded_region folded;
        fold_region(board, (int32_t)period, &folded);

        for (motif next = 0; next < MOTIF_COUNT; next++)
            TRY(try_pattern(board, (pattern){next, period}, &folded, why));
        TRY(budget_poll(limits, why));
    }
    return GW_OK;
}
