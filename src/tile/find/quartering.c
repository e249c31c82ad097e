/* Quarter the board, lay one tromino at the centre over the three quarters that have no hole, and each quarter is again
 * a square less one cell. So every aligned square lacks one cell: the hole, or one of its own four corners. Squares of
 * 64 x 64 thus come in five patterns, and a row is copied from those.
 *
 *     B B C C     A tromino within an aligned 2 x 2 square is B or C, as on a chessboard.
 *     B A A C     Every other is A, and no two of those touch.
 *     C A B .
 *     C C B B */
#include "tile/find/quartering.h"

#include <string.h>

/* The quarters of a square, and its corners, are numbered in reading order. A pattern that lacks a corner has that
 * corner's number, and the hole's pattern comes after those. */
enum { CORNERS = 4, HOLE_PATTERN = CORNERS };

#define NO_BAND UINT32_MAX

static bool is_same_cell(grid_point one, grid_point other) {
    return one.row == other.row && one.column == other.column;
}

/* Along one axis: the line nearest the centre of the whole square, in the half of it that begins at `start`. Squares
 * are aligned, so one bit tells which half that is. */
static uint32_t inner_line(uint32_t start, uint32_t half) {
    bool is_second_half = start & half;
    return is_second_half ? start : start + half - 1;
}

/* The cell that the quarter at `corner` lacks, given the one that the square round it lacks. */
static grid_point lacked_by(grid_point corner, uint32_t half, grid_point lacked) {
    /* A cell above or to the left of the corner wraps round, and so is out of range too. */
    bool is_inside = lacked.row - corner.row < half && lacked.column - corner.column < half;
    if (is_inside)
        return lacked;
    return (grid_point){inner_line(corner.row, half), inner_line(corner.column, half)};
}

/* The letter of the tromino at the centre of a square. */
static char centre_letter(grid_point corner, uint32_t side) {
    if (side > 2)
        return 'A';

    bool is_dark = (corner.row + corner.column) / 2 % 2;
    return is_dark ? 'C' : 'B';
}

/* Letters all of the square at `corner`, but for the cell that it lacks. */
static void draw(char pattern[][QUARTERING_BLOCK], grid_point corner, uint32_t side, grid_point lacked) {
    uint32_t half = side / 2;
    if (half == 0)
        return;

    char letter = centre_letter(corner, side);
    for (uint32_t quarter = 0; quarter < CORNERS; quarter++) {
        grid_point at = {corner.row + quarter / 2 * half, corner.column + quarter % 2 * half};
        grid_point inner = lacked_by(at, half, lacked);
        if (!is_same_cell(inner, lacked))
            pattern[inner.row][inner.column] = letter;
        draw(pattern, at, half, inner);
    }
}

static void draw_pattern(quartering *self, uint32_t index, grid_point lacked, char lacked_mark) {
    self->patterns[index][lacked.row][lacked.column] = lacked_mark;
    draw(self->patterns[index], (grid_point){0, 0}, self->block, lacked);
}

void quartering_start(quartering *self, uint32_t side, grid_point hole) {
    assert(side > 0 && (side & (side - 1)) == 0);
    assert(hole.row < side && hole.column < side);

    uint32_t block = MIN(side, QUARTERING_BLOCK);
    self->side = side;
    self->block = block;
    self->hole = hole;
    self->band = NO_BAND;

    draw_pattern(self, HOLE_PATTERN, (grid_point){hole.row % block, hole.column % block}, '.');
    if (side == block)
        return;

    /* The corner that a block lacks is part of the tromino at the centre of a larger square. */
    uint32_t last = block - 1;
    for (uint32_t corner = 0; corner < CORNERS; corner++)
        draw_pattern(self, corner, (grid_point){corner / 2 * last, corner % 2 * last}, 'A');
}

static uint8_t pattern_of_block(const quartering *self, grid_point corner, grid_point lacked) {
    if (is_same_cell(lacked, self->hole))
        return HOLE_PATTERN;

    bool is_at_bottom = lacked.row != corner.row;
    bool is_at_right = lacked.column != corner.column;
    return (uint8_t)(2 * is_at_bottom + is_at_right);
}

/* Finds the patterns of the band's blocks within this square. The band crosses only two of its quarters. */
static void plan_band(quartering *self, grid_point corner, uint32_t side, grid_point lacked) {
    assert(side >= QUARTERING_BLOCK);
    if (side == self->block) {
        self->band_patterns[corner.column / side] = pattern_of_block(self, corner, lacked);
        return;
    }

    uint32_t half = side / 2;
    uint32_t band_top = self->band * self->block;
    uint32_t top = corner.row + (band_top & half);

    for (uint32_t quarter = 0; quarter < 2; quarter++) {
        grid_point at = {top, corner.column + quarter * half};
        plan_band(self, at, half, lacked_by(at, half, lacked));
    }
}

void quartering_row(quartering *self, uint32_t row, char *letters) {
    assert(row < self->side);
    if (self->side == self->block) {
        memcpy(letters, self->patterns[HOLE_PATTERN][row], self->side);
        return;
    }

    uint32_t band = row / QUARTERING_BLOCK;
    if (band != self->band) {
        self->band = band;
        plan_band(self, (grid_point){0, 0}, self->side, self->hole);
    }

    size_t block_count = self->side / QUARTERING_BLOCK;
    uint32_t row_in_block = row % QUARTERING_BLOCK;
    for (size_t i = 0; i < block_count; i++) {
        const char *line = self->patterns[self->band_patterns[i]][row_in_block];
        memcpy(letters + i * QUARTERING_BLOCK, line, QUARTERING_BLOCK);
    }
}
