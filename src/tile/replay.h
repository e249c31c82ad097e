/* Going through the pieces of a right answer in reading order, whether it is held or generated. */
#ifndef TILE_REPLAY_H
#define TILE_REPLAY_H

#include "tile/answer.h"

typedef struct placed_piece {
    const tile_form *form;
    grid_point first; /* where the form's first cell lies */
    char letter;
} placed_piece;

typedef struct piece_replay {
    const tile_answer *answer;
    size_t next_index; /* of a held answer's pieces */

    /* For a generated answer: the next cell to look at, and the rows that a piece which starts there can reach. */
    grid_point next;
    char *window; /* row r is at r modulo `window_height`, which is a power of two */
    uint32_t window_height, rows_made;
} piece_replay;

gw_status replay_start(piece_replay *self, const tile_answer *answer, pool *scratch, gw_reason *why);

/* False after the last. */
bool replay_next(piece_replay *self, placed_piece *piece);

/* The index-th cell of a piece, in reading order. */
static inline grid_point placed_cell(const placed_piece *piece, uint32_t index) {
    const grid_point *cells = piece->form->shape.cells;
    return (grid_point){piece->first.row + cells[index].row,
                        piece->first.column + cells[index].column - cells[0].column};
}

#endif
