#include "tile/board.h"

#include <stdlib.h>
#include <string.h>

void *board_array(const tile_board *self, size_t item_size, pool *owner) {
    size_t margin = (size_t)self->margin;
    char *items = pool_array(owner, margin + (size_t)self->size + margin, item_size);
    if (!items)
        return NULL;
    return items + margin * item_size;
}

gw_status board_copy_open(const tile_board *self, pool *owner, uint8_t **copy, gw_reason *why) {
    *copy = board_array(self, sizeof **copy, owner);
    if (!*copy)
        return pool_failure(owner, why);

    memcpy(*copy, self->open, (size_t)self->size);
    return GW_OK;
}

/* Sets where the board lies and how large it is: the smallest box that holds every free cell. */
static void crop(tile_board *self, bool narrow) {
    const tile_problem *problem = self->problem;
    uint32_t top = problem->height;
    uint32_t left = problem->width;
    uint32_t bottom = 0;
    uint32_t right = 0;

    for (uint32_t row = 0; row < problem->height; row++) {
        const char *line = problem->map + (size_t)row * problem->width;
        const char *first = memchr(line, TILE_FREE, problem->width);
        if (!first)
            continue;

        uint32_t end = problem->width;
        while (line[end - 1] != TILE_FREE)
            end--;

        top = MIN(top, row);
        left = MIN(left, (uint32_t)(first - line));
        bottom = row + 1;
        right = MAX(right, end);
    }

    bool is_empty = bottom == 0;
    int32_t height = is_empty ? 0 : (int32_t)(bottom - top);
    int32_t width = is_empty ? 0 : (int32_t)(right - left);

    self->top = top;
    self->left = left;
    self->transposed = narrow && width > height;
    self->height = self->transposed ? width : height;
    self->width = self->transposed ? height : width;
    self->stride = self->width + 1;
    self->size = self->height * self->stride;
}

/* Adds a form to the kind that is being built, unless it is too large for the board. */
static gw_status add_form(tile_board *self, uint32_t source, const shape *drawn, pool *owner, gw_reason *why) {
    board_form form = {.source = source, .kind = self->kind_count, .area = drawn->area, .shape = *drawn};
    if (self->transposed) {
        grid_point *buffer;
        TRY_NEW(buffer, drawn->area, owner, why);
        form.shape = shape_moved(drawn, MOTION_TRANSPOSES, buffer);
    }
    if (form.shape.height > (uint32_t)self->height || form.shape.width > (uint32_t)self->width)
        return GW_OK;

    TRY_NEW(form.offsets, form.area, owner, why);
    const grid_point *cells = form.shape.cells;
    for (uint32_t i = 0; i < form.area; i++) {
        int32_t down = (int32_t)cells[i].row;
        int32_t across = (int32_t)cells[i].column - (int32_t)cells[0].column;
        form.offsets[i] = down * self->stride + across;
        assert(i == 0 || form.offsets[i] > form.offsets[i - 1]);
    }

    uint32_t longest_side = MAX(form.shape.height, form.shape.width);
    self->reach = MAX(self->reach, form.offsets[form.area - 1]);
    self->extent = MAX(self->extent, longest_side);
    self->forms[self->form_count++] = form;
    return GW_OK;
}

/* Could a cover of the region have too few or too many of this kind? */
static bool is_limited(const tile_problem *problem, const tile_kind *kind) {
    bool has_alternative = problem->stock.kind_count > 1 || problem->partial;
    bool may_fall_short = kind->least > 0 && has_alternative;
    bool may_run_out = kind->most < problem->free_count / kind->area;
    return may_fall_short || may_run_out;
}

static gw_status add_kind(tile_board *self, const tile_kind *given, pool *owner, gw_reason *why) {
    const tile_stock *stock = &self->problem->stock;
    uint32_t first_form = self->form_count;
    for (uint32_t form = given->first_form; form < given->first_form + given->form_count; form++)
        TRY(add_form(self, form, &stock->forms[form].shape, owner, why));

    self->kinds[self->kind_count++] = (board_kind){
        .area = given->area,
        .first_form = first_form,
        .form_count = self->form_count - first_form,
        .least = given->least,
        .most = given->most,
        .is_limited = is_limited(self->problem, given),
    };
    return GW_OK;
}

static gw_status add_gap(tile_board *self, pool *owner, gw_reason *why) {
    assert(board_is_gap(self, self->kind_count));

    uint32_t first_form = self->form_count;
    TRY(add_form(self, BOARD_GAP, &shape_single_square, owner, why));

    self->kinds[self->kind_count++] = (board_kind){
        .area = 1,
        .first_form = first_form,
        .form_count = self->form_count - first_form,
        .most = STOCK_ANY,
    };
    return GW_OK;
}

static gw_status add_kinds(tile_board *self, pool *owner, gw_reason *why) {
    const tile_stock *stock = &self->problem->stock;

    /* Each array has one more item than the stock's, for the gap. */
    TRY_NEW(self->forms, stock->form_count + 1, owner, why);
    TRY_NEW(self->kinds, stock->kind_count + 1, owner, why);

    for (uint32_t k = 0; k < stock->kind_count; k++)
        TRY(add_kind(self, &stock->kinds[k], owner, why));
    if (self->problem->partial)
        TRY(add_gap(self, owner, why));
    return GW_OK;
}

static void open_free_cells(tile_board *self) {
    const tile_problem *problem = self->problem;
    size_t corner = (size_t)self->top * problem->width + self->left;
    size_t width = (size_t)self->width;

    /* How far a step down the board, and a step across it, go in the map. */
    size_t down = self->transposed ? 1 : problem->width;
    size_t across = self->transposed ? problem->width : 1;

    for (int32_t row = 0; row < self->height; row++) {
        const char *line = problem->map + corner + (size_t)row * down;
        uint8_t *open = self->open + row * self->stride;
        for (size_t column = 0; column < width; column++)
            open[column] = line[column * across] == TILE_FREE;
    }
}

gw_status board_build(tile_board *self, const tile_problem *problem, bool narrow, pool *owner, gw_reason *why) {
    uint64_t least_area = stock_least_area(&problem->stock);
    assert(problem->map);
    assert(least_area <= problem->free_count);

    *self = (tile_board){.problem = problem, .extent = 1, .slack = problem->free_count - least_area};
    crop(self, narrow);
    TRY(add_kinds(self, owner, why));

    /* A form may hang off either end of the board, and a search may look two rows and two columns beyond that. */
    self->margin = self->reach + 2 * self->stride + 2;
    self->open = board_array(self, sizeof *self->open, owner);
    if (!self->open)
        return pool_failure(owner, why);

    open_free_cells(self);
    return GW_OK;
}

size_t board_most_pieces(const tile_board *self) {
    uint32_t smallest_area = UINT32_MAX;
    uint64_t copies = 0;
    for (uint32_t k = 0; k < self->kind_count; k++) {
        smallest_area = MIN(smallest_area, self->kinds[k].area);
        copies += board_most_copies(self, k);
    }
    return (size_t)MIN(copies, self->problem->free_count / smallest_area);
}

typedef struct sized_form {
    uint32_t area, form;
} sized_form;

static int largest_first(const void *one, const void *other) {
    const sized_form *a = one;
    const sized_form *b = other;
    if (a->area != b->area)
        return a->area > b->area ? -1 : 1;
    return (a->form > b->form) - (a->form < b->form);
}

gw_status board_order_forms(const tile_board *self, pool *owner, uint32_t **by_size, gw_reason *why) {
    sized_form *sorted;
    TRY_NEW(sorted, self->form_count, owner, why);
    for (uint32_t f = 0; f < self->form_count; f++)
        sorted[f] = (sized_form){self->forms[f].area, f};
    qsort(sorted, self->form_count, sizeof *sorted, largest_first);

    TRY_NEW(*by_size, self->form_count, owner, why);
    for (uint32_t i = 0; i < self->form_count; i++)
        (*by_size)[i] = sorted[i].form;
    pool_drop(owner, sorted);
    return GW_OK;
}

grid_point board_point_at(const tile_board *self, uint32_t row, uint32_t column) {
    if (self->transposed)
        return (grid_point){self->top + column, self->left + row};
    return (grid_point){self->top + row, self->left + column};
}

grid_point board_point(const tile_board *self, int32_t place) {
    uint32_t row = (uint32_t)(place / self->stride);
    uint32_t column = (uint32_t)(place % self->stride);
    return board_point_at(self, row, column);
}

void board_add_to_reason(const tile_board *self, int32_t place, gw_reason *why) {
    grid_point at = board_point(self, place);
    reason_add_cell(why, at.row, at.column);
}

/* The offset of the form's cell that comes first in the problem's reading order. On a transposed board, that is the
 * top cell of its left column. */
static int32_t offset_of_first_cell(const tile_board *self, const board_form *form) {
    if (!self->transposed)
        return 0;

    const shape *source = &self->problem->stock.forms[form->source].shape;
    int32_t down = (int32_t)source->cells[0].column;
    int32_t back = (int32_t)form->shape.cells[0].column;
    return down * self->stride - back;
}

void board_export(const tile_board *self, const board_piece *pieces, size_t count, tiling *found) {
    found->count = 0;
    for (size_t i = 0; i < count; i++) {
        const board_form *form = &self->forms[pieces[i].form];
        if (form->source == BOARD_GAP)
            continue;

        grid_point at = board_point(self, pieces[i].place + offset_of_first_cell(self, form));
        uint32_t cell = at.row * self->problem->width + at.column;
        found->pieces[found->count++] = (tile_piece){form->source, cell};
    }
}

/* The forms keep the stock's order, and the gap's comes last. */
uint32_t board_form_of(const tile_board *self, uint32_t source) {
    uint32_t form = MIN(source, self->form_count - 1);
    while (self->forms[form].source != source) {
        assert(form > 0);
        form--;
    }
    return form;
}

static board_piece import_piece(const tile_board *self, tile_piece piece) {
    int32_t row = (int32_t)(piece.cell / self->problem->width - self->top);
    int32_t column = (int32_t)(piece.cell % self->problem->width - self->left);
    int32_t place = self->transposed ? column * self->stride + row : row * self->stride + column;

    uint32_t form = board_form_of(self, piece.form);
    return (board_piece){form, place - offset_of_first_cell(self, &self->forms[form])};
}

gw_status board_import(const tile_board *self, tiling given, pool *owner, board_piece **pieces, size_t *count,
                       gw_reason *why) {
    enum { NO_PIECE = -1, WITHIN_PIECE = -2 };
    int32_t *form_at;
    TRY_NEW(form_at, (size_t)self->size, owner, why);
    for (int32_t place = 0; place < self->size; place++)
        form_at[place] = NO_PIECE;

    for (size_t i = 0; i < given.count; i++) {
        board_piece piece = import_piece(self, given.pieces[i]);
        const board_form *form = &self->forms[piece.form];
        form_at[piece.place] = (int32_t)piece.form;
        for (uint32_t j = 1; j < form->area; j++)
            form_at[piece.place + form->offsets[j]] = WITHIN_PIECE;
    }

    *count = 0;
    TRY_NEW(*pieces, board_most_pieces(self), owner, why);
    for (int32_t place = 0; place < self->size; place++) {
        if (form_at[place] >= 0)
            (*pieces)[(*count)++] = (board_piece){(uint32_t)form_at[place], place};
        else if (self->open[place] && form_at[place] == NO_PIECE)
            (*pieces)[(*count)++] = (board_piece){board_form_of(self, BOARD_GAP), place};
    }

    pool_drop(owner, form_at);
    return GW_OK;
}

int32_t board_next_open(const tile_board *self, const uint8_t *open, int32_t from) {
    const uint8_t *found = memchr(open + from, 1, (size_t)(self->size - from));
    return found ? (int32_t)(found - open) : self->size;
}

size_t board_take_island(const tile_board *self, uint8_t *open, int32_t start, int32_t *island) {
    int32_t steps[SQUARE_SIDES];
    board_side_steps(self, steps);

    assert(open[start]);
    open[start] = 0;
    island[0] = start;
    size_t area = 1;

    for (size_t next = 0; next < area; next++) {
        int32_t place = island[next];
        for (unsigned side = 0; side < SQUARE_SIDES; side++) {
            /* Every neighbour is stored, but only an open one is counted: a branch here would often be mispredicted. */
            int32_t neighbour = place + steps[side];
            island[area] = neighbour;
            area += open[neighbour];
            open[neighbour] = 0;
        }
    }
    return area;
}
