/* Shade some cells in a repeating pattern. Wherever it lies, a piece covers between some least and most of them, often
 * in steps of 2 or more. If the region's shaded cells are not a total that the pieces can reach, there is no tiling.
 *
 * On a chessboard a domino covers exactly 1 dark cell. With two dark corners cut off, 31 dominoes need 31 dark cells,
 * and there are 30. */
#include <stdio.h>

#include "tile/refusals.h"

enum { MOST_PERIOD = 12, MOST_STOCK_CELLS = 4096 };

typedef enum motif { DIAGONALS, OTHER_DIAGONALS, ROWS, COLUMNS, DOTS, MOTIF_COUNT } motif;

typedef struct pattern {
    motif motif;
    uint32_t period;
} pattern;

static bool is_shaded(pattern self, uint32_t row, uint32_t column) {
    row %= self.period;
    column %= self.period;
    return self.motif == DIAGONALS         ? row == column
           : self.motif == OTHER_DIAGONALS ? (row + column) % self.period == 0
           : self.motif == ROWS            ? row == 0
           : self.motif == COLUMNS         ? column == 0
                                           : row == 0 && column == 0;
}

/* The numbers from `low` to `high` in steps of `step`; with a step of 0, just the one. */
typedef struct range {
    uint64_t low, high, step;
} range;

static range widened(range self, range other) {
    if (self.low > self.high)
        return other;
    uint64_t low = MIN(self.low, other.low), apart = MAX(self.low, other.low) - low;
    return (range){low, MAX(self.high, other.high), greatest_divisor(greatest_divisor(self.step, other.step), apart)};
}

static range shaded_by_kind(const tile_board *board, const board_kind *kind, pattern shading) {
    range covered = {1, 0, 0};
    uint32_t shifts = shading.period * (shading.motif == DOTS ? shading.period : 1);
    for (uint32_t i = 0; i < kind->form_count; i++)
        for (uint32_t shift = 0; shift < shifts; shift++) {
            const shape *form = &board->forms[kind->first_form + i].shape;
            uint32_t down = shading.motif == ROWS ? shift : shift / shading.period;
            uint64_t count = 0;
            for (uint32_t j = 0; j < form->area; j++)
                count += is_shaded(shading, form->cells[j].row + down, form->cells[j].column + shift);
            covered = widened(covered, (range){count, count, 0});
        }
    return covered;
}

/* The least quantities add their ranges. The slack is filled by the other pieces, whose share of shaded cells has
 * bounds; and if those are all of one area, their number is known, and so the steps still hold. */
static range shaded_by_stock(const tile_board *board, pattern shading) {
    range total = {0, 0, 0}, spare = {1, 0, 0};
    uint64_t spare_low = board->slack, spare_high = 0, spare_area = 0;
    for (const board_kind *kind = board->kinds; kind < board->kinds + board->kind_count; kind++) {
        range one = shaded_by_kind(board, kind, shading);
        if (!kind->form_count)
            continue;
        total = (range){total.low + kind->least * one.low, total.high + kind->least * one.high,
                        kind->least ? greatest_divisor(total.step, one.step) : total.step};
        if (kind->most == kind->least || !board->slack)
            continue;
        spare = widened(spare, one);
        spare.step = spare_area && spare_area != kind->area ? 1 : spare.step;
        spare_area = kind->area;
        spare_low = MIN(spare_low, (board->slack * one.low + kind->area - 1) / kind->area);
        spare_high = MAX(spare_high, board->slack * one.high / kind->area);
    }
    if (!spare_area)
        return total;
    return (range){total.low + spare_low, total.high + spare_high, greatest_divisor(total.step, spare.step)};
}

static gw_status explain(const tile_board *board, pattern shading, grid_point through, uint64_t shaded, range covered,
                         gw_reason *why) {
    static const char *const names[][2] = {{"diagonal", "diagonal"},
                                           {"rising diagonal", "rising diagonal"},
                                           {"row", "column"},
                                           {"column", "row"},
                                           {"cell, both down and across,", "cell, both down and across,"}};
    uint32_t row = board->top + (board->transposed ? through.column : through.row) + 1;
    uint32_t column = board->left + (board->transposed ? through.row : through.column) + 1;
    if (shading.motif == DIAGONALS && shading.period == 2)
        reason_set(why, GW_IMPOSSIBLE, GW_CODE_COLOURING, "shade the region like a chessboard, with");
    else
        reason_set(why, GW_IMPOSSIBLE, GW_CODE_COLOURING, "shade one %s in every %" PRIu32 ", with",
                   names[shading.motif][board->transposed], shading.period);
    reason_append(why,
                  " row %" PRIu32 ", column %" PRIu32 " dark: it has %" PRIu64 " dark cells, but however they lie, "
                  "the pieces cover ",
                  row, column, shaded);
    if (shaded >= covered.low && shaded <= covered.high && covered.step == 2)
        reason_append(why, "an %s number", covered.low % 2 ? "odd" : "even");
    else if (shaded >= covered.low && shaded <= covered.high)
        reason_append(why, "%" PRIu64 " plus a multiple of %" PRIu64, covered.low, covered.step);
    else
        reason_append(why, "%s %" PRIu64,
                      covered.low == covered.high ? "exactly"
                      : shaded < covered.low      ? "at least"
                                                  : "at most",
                      shaded < covered.low ? covered.low : covered.high);
    reason_append(why, "; change the region or the pieces");
    return GW_IMPOSSIBLE;
}

static gw_status try_pattern(const tile_board *board, pattern shading, uint64_t cells[][MOST_PERIOD], gw_reason *why) {
    range covered = shaded_by_stock(board, shading);
    uint32_t period = shading.period;
    for (uint32_t shift = 0; shift < period * (shading.motif == DOTS ? period : 1); shift++) {
        grid_point through =
            shading.motif == ROWS ? (grid_point){shift, 0} : (grid_point){shift / period, shift % period};
        uint64_t shaded = 0;
        for (uint32_t row = 0; row < period; row++)
            for (uint32_t column = 0; column < period; column++)
                if (is_shaded(shading, row + period - through.row, column + period - through.column))
                    shaded += cells[row][column];
        if (shaded < covered.low || shaded > covered.high || (covered.step && (shaded - covered.low) % covered.step))
            return explain(board, shading, through, shaded, covered, why);
    }
    return GW_OK;
}

static void count_cells(const tile_board *board, int32_t period, uint64_t cells[][MOST_PERIOD]) {
    for (int32_t row = 0; row < board->height; row++)
        for (int32_t first = 0; first < period; first++) {
            const uint8_t *open = board->open + row * board->stride;
            uint64_t count = 0;
            for (int32_t column = first; column < board->width; column += period)
                count += open[column];
            cells[row % period][first] += count;
        }
}

gw_status tile_refuse_by_colouring(const tile_board *board, budget *limits, gw_reason *why) {
    size_t stock_cells = board->problem->stock.cell_count;
    /* Long periods catch straight bars, and are wasted on a stock of many shapes. */
    uint32_t most_period = stock_cells > 64 ? 2 : MIN(MAX(board->extent, 2), MOST_PERIOD);
    for (uint32_t period = 2; period <= most_period && stock_cells <= MOST_STOCK_CELLS; period++) {
        uint64_t cells[MOST_PERIOD][MOST_PERIOD] = {{0}};
        count_cells(board, (int32_t)period, cells);
        for (motif next = 0; next < MOTIF_COUNT; next++)
            TRY(try_pattern(board, (pattern){next, period}, cells, why));
        TRY(budget_poll(limits, why));
    }
    return GW_OK;
}
