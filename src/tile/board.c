#include "tile/board.h"

#include <string.h>

void *board_array(const tile_board *self, size_t item_size, pool *owner) {
    char *items = pool_array(owner, (size_t)self->size + 2 * (size_t)self->margin, item_size);
    return items ? items + (size_t)self->margin * item_size : NULL;
}

static void crop(tile_board *self, bool narrow) {
    const tile_problem *problem = self->problem;
    uint32_t bottom = 0, right = 0;
    self->top = problem->height;
    self->left = problem->width;
    for (uint32_t row = 0; row < problem->height; row++) {
        const char *line = problem->map + (size_t)row * problem->width,
                   *first = memchr(line, TILE_FREE, problem->width);
        if (!first)
            continue;
        uint32_t end = problem->width;
        while (line[end - 1] != TILE_FREE)
            end--;
        self->top = MIN(self->top, row);
        self->left = MIN(self->left, (uint32_t)(first - line));
        bottom = row + 1;
        right = MAX(right, end);
    }
    int32_t height = bottom ? (int32_t)(bottom - self->top) : 0, width = bottom ? (int32_t)(right - self->left) : 0;
    self->transposed = narrow && width > height;
    self->height = self->transposed ? width : height;
    self->width = self->transposed ? height : width;
    self->stride = self->width + 1;
    self->size = self->height * self->stride;
}

static gw_status add_form(tile_board *self, uint32_t source, const shape *drawn, pool *owner, gw_reason *why) {
    board_form form = {source, self->kind_count, drawn->area, NULL, *drawn};
    if (self->transposed) {
        grid_point *room;
        TRY_NEW(room, drawn->area, owner, why);
        form.shape = shape_moved(drawn, MOTION_TRANSPOSES, room);
    }
    if (form.shape.height > (uint32_t)self->height || form.shape.width > (uint32_t)self->width)
        return GW_OK;
    TRY_NEW(form.offsets, form.area, owner, why);
    const grid_point *cells = form.shape.cells;
    for (uint32_t i = 0; i < form.area; i++)
        form.offsets[i] = (int32_t)cells[i].row * self->stride + (int32_t)cells[i].column - (int32_t)cells[0].column;
    self->reach = MAX(self->reach, form.offsets[form.area - 1]);
    self->extent = MAX(self->extent, MAX(form.shape.height, form.shape.width));
    self->forms[self->form_count++] = form;
    return GW_OK;
}

static gw_status add_kinds(tile_board *self, pool *owner, gw_reason *why) {
    static const grid_point origin = {0, 0};
    const tile_problem *problem = self->problem;
    const tile_stock *stock = &problem->stock;
    TRY_NEW(self->forms, stock->form_count + 1, owner, why);
    TRY_NEW(self->kinds, stock->kind_count + 1, owner, why);
    for (uint32_t k = 0; k < stock->kind_count + problem->partial; k++) {
        tile_kind given = board_is_gap(self, k) ? (tile_kind){.area = 1, .most = STOCK_ANY} : stock->kinds[k];
        board_kind kind = {given.area, self->form_count, 0, given.least, given.most, false};
        for (uint32_t form = given.first_form; form < given.first_form + given.form_count; form++)
            TRY(add_form(self, form, &stock->forms[form].shape, owner, why));
        if (board_is_gap(self, k))
            TRY(add_form(self, BOARD_GAP, &(shape){1, 1, 1, &origin}, owner, why));
        kind.form_count = self->form_count - kind.first_form;
        kind.is_limited =
            (kind.least && stock->kind_count + problem->partial > 1) || kind.most < problem->free_count / kind.area;
        self->kinds[self->kind_count++] = kind;
    }
    return GW_OK;
}

gw_status board_build(tile_board *self, const tile_problem *problem, bool narrow, pool *owner, gw_reason *why) {
    *self =
        (tile_board){.problem = problem, .extent = 1, .slack = problem->free_count - stock_least_area(&problem->stock)};
    crop(self, narrow);
    TRY(add_kinds(self, owner, why));
    self->margin = self->reach + 2 * self->stride + 2;
    if (!(self->open = board_array(self, 1, owner)))
        return pool_failure(owner, why);
    size_t down = self->transposed ? 1 : problem->width, across = self->transposed ? problem->width : 1;
    for (int32_t row = 0; row < self->height; row++) {
        const char *line = problem->map + (size_t)self->top * problem->width + self->left + (size_t)row * down;
        uint8_t *open = self->open + row * self->stride;
        for (size_t column = 0, width = (size_t)self->width; column < width; column++)
            open[column] = line[column * across] == TILE_FREE;
    }
    return GW_OK;
}

grid_point board_point(const tile_board *self, int32_t place) {
    uint32_t row = (uint32_t)(place / self->stride), column = (uint32_t)(place % self->stride);
    return (grid_point){self->top + (self->transposed ? column : row), self->left + (self->transposed ? row : column)};
}

void board_blame(const tile_board *self, int32_t place, gw_reason *why) {
    grid_point at = board_point(self, place);
    reason_add_cell(why, at.row, at.column);
}

void board_export(const tile_board *self, const board_piece *pieces, size_t count, tiling *found) {
    found->count = 0;
    for (size_t i = 0; i < count; i++) {
        const board_form *form = &self->forms[pieces[i].form];
        if (form->source == BOARD_GAP)
            continue;
        /* Transposed, the piece's first cell in the problem is the top one of its left column here. */
        int32_t row = (int32_t)self->problem->stock.forms[form->source].shape.cells[0].column;
        int32_t shift = self->transposed ? row * self->stride - (int32_t)form->shape.cells[0].column : 0;
        grid_point at = board_point(self, pieces[i].place + shift);
        found->pieces[found->count++] = (tile_piece){form->source, at.row * self->problem->width + at.column};
    }
}
