/* A generated answer has no list of pieces, so they are read off its letters, a few rows at a time. It has one kind of
 * piece, and pieces that share a side differ in their letters. So a form whose cells all have one letter is exactly one
 * of the pieces. The first letter left in reading order is a piece's first cell: the forms are tried there, and the one
 * that fits is rubbed out. */
#include "tile/replay.h"

gw_status replay_start(piece_replay *self, const tile_answer *answer, pool *scratch, gw_reason *why) {
    *self = (piece_replay){.answer = answer};
    if (tile_answer_is_held(answer))
        return GW_OK;

    const tile_stock *stock = &answer->problem->stock;
    assert(stock->kind_count == 1);
    self->window_height = 1;
    for (uint32_t form = 0; form < stock->form_count; form++)
        while (self->window_height < stock->forms[form].shape.height)
            self->window_height *= 2;
    TRY_NEW(self->window, (size_t)self->window_height * answer->rows.width, scratch, why);
    return GW_OK;
}

static bool next_held(piece_replay *self, placed_piece *piece) {
    const tile_answer *answer = self->answer;
    if (self->next_index == answer->found.count)
        return false;

    const tile_problem *problem = answer->problem;
    tile_piece found = answer->found.pieces[self->next_index++];
    piece->form = &problem->stock.forms[found.form];
    piece->first = (grid_point){found.cell / problem->width, found.cell % problem->width};
    piece->letter = answer->letters[found.cell];
    return true;
}

static char *window_row(const piece_replay *self, uint32_t row) {
    uint32_t slot = row & (self->window_height - 1);
    return self->window + (size_t)slot * self->answer->rows.width;
}

static void fill_window(piece_replay *self) {
    const grid_rows *rows = &self->answer->rows;
    uint32_t wanted = MIN(self->next.row + self->window_height, rows->height);
    for (; self->rows_made < wanted; self->rows_made++)
        rows_copy(rows, (grid_span){self->rows_made, 0, rows->width}, window_row(self, self->rows_made));
}

static bool has_one_letter(const piece_replay *self, const placed_piece *piece) {
    const grid_rows *rows = &self->answer->rows;
    for (uint32_t i = 1; i < piece->form->shape.area; i++) {
        /* A cell to the left of column 0 wraps round, and so is out of range too. */
        grid_point cell = placed_cell(piece, i);
        if (cell.row >= rows->height || cell.column >= rows->width)
            return false;
        if (window_row(self, cell.row)[cell.column] != piece->letter)
            return false;
    }
    return true;
}

static void take_piece(piece_replay *self, grid_point first, placed_piece *piece) {
    const tile_stock *stock = &self->answer->problem->stock;
    piece->first = first;
    piece->letter = window_row(self, first.row)[first.column];
    piece->form = stock->forms;
    while (!has_one_letter(self, piece)) {
        piece->form++;
        assert(piece->form < stock->forms + stock->form_count);
    }

    for (uint32_t i = 0; i < piece->form->shape.area; i++) {
        grid_point cell = placed_cell(piece, i);
        window_row(self, cell.row)[cell.column] = TILE_FREE;
    }
}

static bool next_generated(piece_replay *self, placed_piece *piece) {
    const grid_rows *rows = &self->answer->rows;
    while (self->next.row < rows->height) {
        if (self->next.column == 0)
            fill_window(self);

        const char *letters = window_row(self, self->next.row);
        while (self->next.column < rows->width) {
            grid_point cell = self->next;
            self->next.column++;
            if (tile_is_letter(letters[cell.column])) {
                take_piece(self, cell, piece);
                return true;
            }
        }
        self->next = (grid_point){self->next.row + 1, 0};
    }
    return false;
}

bool replay_next(piece_replay *self, placed_piece *piece) {
    return tile_answer_is_held(self->answer) ? next_held(self, piece) : next_generated(self, piece);
}
