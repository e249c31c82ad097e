/* Some of a board's cells, each listed once, in no order. */
#ifndef COLOUR_CELL_LIST_H
#define COLOUR_CELL_LIST_H

#include "colour/board.h"

typedef struct cell_list {
    uint32_t *cells, count;
    bool *is_listed; /* by cell */
} cell_list;

static inline gw_status cell_list_open(cell_list *self, const colour_board *board, pool *owner, gw_reason *why) {
    self->count = 0;
    TRY_NEW(self->cells, board->problem->cells, owner, why);
    TRY_NEW(self->is_listed, board->size, owner, why);
    return GW_OK;
}

static inline void cell_list_add(cell_list *self, uint32_t cell) {
    if (self->is_listed[cell])
        return;

    self->is_listed[cell] = true;
    self->cells[self->count++] = cell;
}

/* The last cell takes its place. */
static inline void cell_list_remove_at(cell_list *self, uint32_t index) {
    assert(index < self->count);
    self->is_listed[self->cells[index]] = false;
    self->cells[index] = self->cells[--self->count];
}

static inline void cell_list_clear(cell_list *self) {
    while (self->count > 0)
        self->is_listed[self->cells[--self->count]] = false;
}

#endif
