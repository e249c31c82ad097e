/* What kind of job a board is. The methods ask these to tell whether they are sound for it, and whether they pay. */
#ifndef TILE_TRAITS_H
#define TILE_TRAITS_H

#include "tile/board.h"

/* So many limited kinds can have been used in very many ways. */
enum { BOARD_MANY_LIMITED_KINDS = 7 };

uint32_t board_limited_kinds(const tile_board *self);

/* Is some piece of at most this area so plentiful that it can fill what the others leave in many ways? */
#define BOARD_ANY_AREA UINT32_MAX
bool board_has_filler(const tile_board *self, uint32_t most_area);

/* Do many tilings pass through each frontier? They cannot if few pieces are alike. */
bool board_reuses_pieces(const tile_board *self);

/* In rows; 1 if no form fits. */
uint32_t board_tallest_form(const tile_board *self);

/* Can a tiling leave some cell uncovered? */
static inline bool board_may_have_gaps(const tile_board *self) {
    return self->problem->partial && self->slack > 0;
}

/* Is the region a rectangle, with no cell missing? */
static inline bool board_is_whole_rectangle(const tile_board *self) {
    uint64_t area = (uint64_t)self->height * (uint64_t)self->width;
    return area > 0 && self->problem->free_count == area;
}

/* Is every piece a rectangle? */
bool board_has_only_rectangles(const tile_board *self);

/* Is the stock just dominoes, which may lie both ways? */
static inline bool board_is_dominoes(const tile_board *self) {
    const tile_stock *stock = &self->problem->stock;
    return stock->kind_count == 1 && self->kinds[0].area == 2 && stock->form_count == 2;
}

#endif
