/* The turns and flips that map the region to itself and the stock to itself. */
#ifndef TILE_COUNT_SYMMETRY_H
#define TILE_COUNT_SYMMETRY_H

#include "tile/board.h"

typedef struct symmetry {
    shape_motion motion;   /* 0 for the identity */
    uint32_t *form_images; /* for each form */
    int32_t *lead_offsets; /* for each form: the offset of the cell that becomes its image's first */
} symmetry;

/* The first is the identity. */
typedef struct symmetries {
    symmetry members[MOTION_COUNT];
    unsigned count;
} symmetries;

/* Some of those members, with a bit for each. */
typedef unsigned symmetry_set;
enum { JUST_THE_IDENTITY = 1 };

gw_status symmetries_find(symmetries *self, const tile_board *board, pool *owner, gw_reason *why);

int32_t symmetry_place(const symmetry *self, const tile_board *board, int32_t place);

static inline board_piece symmetry_piece(const symmetry *self, const tile_board *board, board_piece piece) {
    int32_t lead = piece.place + self->lead_offsets[piece.form];
    return (board_piece){self->form_images[piece.form], symmetry_place(self, board, lead)};
}

/* Are the forms of kind k mapped among themselves? Where pieces have hands, a mirror swaps two kinds. */
bool symmetry_keeps_kind(const symmetry *self, const tile_board *board, uint32_t k);

/* Of its images under a subgroup, is this the tiling that a walk in reading order comes to first? So such a walk's list
 * of distinct tilings starts as soon as its whole list does. `form_at` is scratch, an item for each place. */
bool symmetries_is_first(const symmetries *self, symmetry_set subgroup, const tile_board *board,
                         const board_piece *pieces, size_t count, uint32_t *form_at);

#endif
