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

enum { HOLE_PATTERN = 4 };

/* The cell that the quarter at `corner` lacks, given the one that the square round it lacks. */
static grid_point lacked_by(grid_point corner, uint32_t half, grid_point lacked) {
    if (lacked.row - corner.row < half && lacked.column - corner.column < half)
        return lacked;
    return (grid_point){corner.row + (corner.row & half ? 0 : half - 1),
                        corner.column + (corner.column & half ? 0 : half - 1)};
}

static void draw(char pattern[][QUARTERING_BLOCK], grid_point corner, uint32_t side, grid_point lacked) {
    uint32_t half = side / 2;
    for (uint32_t quarter = 0; quarter < 4 && half; quarter++) {
        grid_point at = {corner.row + quarter / 2 * half, corner.column + quarter % 2 * half};
        grid_point inner = lacked_by(at, half, lacked);
        if (inner.row != lacked.row || inner.column != lacked.column)
            pattern[inner.row][inner.column] = (char)(half > 1 ? 'A' : 'B' + (corner.row + corner.column) / 2 % 2);
        draw(pattern, at, half, inner);
    }
}

void quartering_start(quartering *self, uint32_t side, grid_point hole) {
    uint32_t block = MIN(side, QUARTERING_BLOCK);
    self->side = side;
    self->block = block;
    self->hole = hole;
    self->band = UINT32_MAX;
    for (uint32_t k = side > block ? 0 : HOLE_PATTERN; k < QUARTERING_PATTERNS; k++) {
        grid_point lacked = k == HOLE_PATTERN ? (grid_point){hole.row % block, hole.column % block}
                                              : (grid_point){k / 2 * (block - 1), k % 2 * (block - 1)};
        self->patterns[k][lacked.row][lacked.column] = k == HOLE_PATTERN ? '.' : 'A';
        draw(self->patterns[k], (grid_point){0, 0}, block, lacked);
    }
}

static void plan_band(quartering *self, grid_point corner, uint32_t side, grid_point lacked) {
    if (side == self->block) {
        bool is_hole = lacked.row == self->hole.row && lacked.column == self->hole.column;
        self->band_patterns[corner.column / side] =
            (uint8_t)(is_hole ? HOLE_PATTERN : 2 * (lacked.row != corner.row) + (lacked.column != corner.column));
        return;
    }
    uint32_t half = side / 2;
    for (uint32_t right = 0; right < 2; right++) {
        grid_point at = {corner.row + (self->band * self->block & half), corner.column + right * half};
        plan_band(self, at, half, lacked_by(at, half, lacked));
    }
}

void quartering_row(quartering *self, uint32_t row, char *letters) {
    if (self->side == self->block) {
        memcpy(letters, self->patterns[HOLE_PATTERN][row], self->side);
        return;
    }
    if (row / QUARTERING_BLOCK != self->band) {
        self->band = row / QUARTERING_BLOCK;
        plan_band(self, (grid_point){0, 0}, self->side, self->hole);
    }
    for (size_t i = 0, count = self->side / QUARTERING_BLOCK; i < count; i++)
        memcpy(letters + i * QUARTERING_BLOCK, self->patterns[self->band_patterns[i]][row % QUARTERING_BLOCK],
               QUARTERING_BLOCK);
}
