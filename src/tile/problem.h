/* What is asked: cover the free cells of a region with pieces from a stock, each kind from `least` to `most` times.
 *
 * A *cell* is numbered row * width + column, from 0. */
#ifndef TILE_PROBLEM_H
#define TILE_PROBLEM_H

#include "tile/stock.h"

/* In a map and in an answer. Every other character there is a letter: a piece. */
enum { TILE_NO_CELL = '.', TILE_FREE = '-' };

/* A connected patch of one letter in a map, with its cells in reading order. */
typedef struct tile_patch {
    uint32_t *cells;
    uint32_t area;
} tile_patch;

typedef struct tile_problem {
    uint32_t height, width;
    uint64_t free_count; /* cells to cover */

    /* A character a cell, row after row, where letters are pieces already laid. It is NULL for a rectangle that is
     * only described, by its `holes`, until tile_problem_draw. The constructions alone can do without it. */
    const char *map;
    const grid_point *holes;
    size_t hole_count;

    tile_patch *laid; /* the pieces already laid, in reading order */
    size_t laid_count;

    tile_stock stock;
    bool partial; /* cells may stay uncovered; no kind's `most` is then STOCK_ANY */
} tile_problem;

/* A piece on the board: an index in stock.forms, and the cell where that form's cells[0] lies. */
typedef struct tile_piece {
    uint32_t form, cell;
} tile_piece;

/* Pieces from the stock, in any order. Those already laid are not among them. */
typedef struct tiling {
    tile_piece *pieces;
    size_t count;
} tiling;

/* In a zeroed problem, sets all but the stock and `partial`. Pin k of the grid is the letter pin_letters[k]. */
gw_status tile_problem_set_region(tile_problem *self, const grid *region, const char *pin_letters, pool *owner,
                                  gw_reason *why);

/* Makes sure of the map, or refuses a rectangle of more than GRID_MOST_DRAWN_CELLS. */
gw_status tile_problem_draw(tile_problem *self, pool *owner, gw_reason *why);

/* A row of the map, whether or not that is drawn. */
void tile_problem_row(const tile_problem *self, uint32_t row, char *marks);

/* These are for a problem that has its map. */

static inline size_t tile_map_size(const tile_problem *self) {
    return (size_t)self->height * self->width;
}

static inline bool tile_is_free(const tile_problem *self, int64_t row, int64_t column) {
    return row >= 0 && row < self->height && column >= 0 && column < self->width &&
           self->map[row * self->width + column] == TILE_FREE;
}

/* Would the piece lie wholly on free cells? */
bool tile_piece_fits(const tile_problem *self, tile_piece piece);

/* The index-th cell of a piece that fits, in reading order. */
static inline uint32_t tile_piece_cell(const tile_problem *self, tile_piece piece, uint32_t index) {
    const grid_point *cells = self->stock.forms[piece.form].shape.cells;
    return piece.cell + cells[index].row * self->width + cells[index].column - cells[0].column;
}

static inline bool tile_is_letter(char mark) {
    return ((mark >= 'A') & (mark <= 'Z')) | ((mark >= 'a') & (mark <= 'z'));
}

#endif
