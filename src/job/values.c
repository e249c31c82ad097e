/* A result's cells, pieces and count, for programs that would rather not parse its JSON. */
#include "job/colour/state.h"
#include "job/seat/state.h"
#include "job/tile/state.h"

gw_cell gw_result_size(gw_result *result, uint32_t room) {
    gw_cell none = {0, 0, 0}, last = {0, 0, room};
    if (!result->can_draw || !room)
        return none;
    if (result->job->options.kind == GW_COLOUR) {
        const colour_state *self = result->state;
        if (self->contest.top)
            return room == 1 ? (gw_cell){2, (uint32_t)self->contest.width, 1} : none;
        return room <= self->problem.room_count
                   ? (gw_cell){self->problem.rooms[room - 1].height, self->problem.rooms[room - 1].width, room}
                   : none;
    }
    if (result->job->options.kind == GW_TILE) {
        const tile_problem *problem = &((const tile_state *)result->state)->problem;
        return room == 1 ? (gw_cell){problem->height, problem->width, 1} : none;
    }
    const cabin *plane = &((const seat_state *)result->state)->trip.cabin;
    for (; last.row < plane->row_count; last.row++)
        last.column = MAX(last.column, plane->rows[last.row].layout->width);
    return room == 1 ? last : none;
}

static const char *colour_at(gw_result *result, uint32_t room, uint32_t row, uint32_t column) {
    const colour_state *self = result->state;
    gw_reason unwanted;
    if (colour_contest_as_grid(result, &unwanted) != GW_OK || !self->has_answer || room >= self->problem.room_count)
        return NULL;
    const colour_room *inside = &self->problem.rooms[room];
    colour_id colour = row < inside->height && column < inside->width
                           ? self->answer[inside->first + row * inside->width + column]
                           : COLOUR_NO_CELL;
    return colour_is_real(colour) ? self->problem.names[colour] : colour == COLOUR_EMPTY ? "" : NULL;
}

static const char *letter_at(gw_result *result, uint32_t row, uint32_t column) {
    tile_state *self = result->state;
    char letter = TILE_NO_CELL;
    if (row >= self->problem.height || column >= self->problem.width)
        return NULL;
    if (self->outcome == TILE_HELD) {
        letter = self->answer.letters[(size_t)row * self->problem.width + column];
    } else if (self->outcome == TILE_STREAMED &&
               (self->cached_row || (self->cached_row = pool_array(&result->memory, self->problem.width, 1)))) {
        if (self->cached_row_plus_one != row + 1)
            tile_streamed_row(self, row, self->cached_row);
        self->cached_row_plus_one = row + 1;
        letter = self->cached_row[column];
    }
    return letter == TILE_NO_CELL ? NULL : letter == TILE_FREE ? "" : picture_letter(letter);
}

static const char *seat_at(gw_result *result, uint32_t row, uint32_t column) {
    const seat_state *self = result->state;
    const cabin *plane = &self->trip.cabin;
    if (row >= plane->row_count || column >= CABIN_MOST_WIDTH || !(plane->rows[row].seats >> column & 1))
        return NULL;
    return self->assigned[row] >> column & 1 ? cabin_seat_name(plane, SEAT_AT(row, column), result->cell_text) : "";
}

const char *gw_result_cell(gw_result *result, gw_cell cell) {
    gw_kind kind = result->job->options.kind;
    if (!result->has_output || !result->can_draw || (kind != GW_COLOUR && cell.room != 1))
        return NULL;
    return kind == GW_COLOUR ? colour_at(result, cell.room - 1, cell.row - 1, cell.column - 1)
           : kind == GW_TILE ? letter_at(result, cell.row - 1, cell.column - 1)
                             : seat_at(result, cell.row - 1, cell.column - 1);
}

const char *gw_result_count(const gw_result *result) {
    return result->job->options.kind == GW_TILE && result->has_output ? ((const tile_state *)result->state)->count
                                                                      : NULL;
}

/* A streamed tiling is drawn whole the first time that its pieces are wanted, and the checker finds them. */
static const tile_answer *pieces_of(gw_result *result) {
    tile_state *self = result->state;
    gw_reason unwanted;
    if (result->job->options.kind != GW_TILE || result->reason.status != GW_OK)
        return NULL;
    if (self->outcome == TILE_STREAMED && tile_problem_draw(&self->problem, &result->memory, &unwanted) == GW_OK &&
        tile_answer_open(&self->answer, &self->problem, &result->memory, &unwanted) == GW_OK) {
        for (uint32_t row = 0; row < self->problem.height; row++)
            tile_streamed_row(self, row, self->answer.letters + (size_t)row * self->problem.width);
        self->outcome = tile_answer_check(&self->answer, &unwanted) == GW_OK ? TILE_HELD : TILE_STREAMED;
    }
    return self->outcome == TILE_HELD ? &self->answer : NULL;
}

size_t gw_result_piece_count(gw_result *result) {
    const tile_answer *answer = pieces_of(result);
    return answer ? answer->found.count : 0;
}

const char *gw_result_piece(gw_result *result, size_t index, gw_cell *cells, size_t capacity, size_t *area) {
    const tile_answer *answer = pieces_of(result);
    if (!answer || index >= answer->found.count)
        return NULL;
    const tile_problem *problem = answer->problem;
    tile_piece piece = answer->found.pieces[index];
    const tile_kind *kind = &problem->stock.kinds[problem->stock.forms[piece.form].kind];
    for (uint32_t i = 0; i < MIN(capacity, kind->area); i++) {
        uint32_t cell = tile_piece_cell(problem, piece, i);
        cells[i] = (gw_cell){cell / problem->width + 1, cell % problem->width + 1, 1};
    }
    if (area)
        *area = kind->area;
    return kind->name;
}
