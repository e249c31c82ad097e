/* Several rooms each have a line with their name, then their rows, then an empty line. */
#include "contest/scanner.h"
#include "format/colour/read/check.h"
#include "format/map/answer.h"

enum { LINES_BETWEEN_ROOMS = 2 };

typedef struct grid_reader {
    const colour_input *given;
    map written;
    colour_answer *answer;

    /* All of the grid is read, so that it can be drawn, and the first fault is the one that is told. */
    gw_status verdict;
    gw_reason *why;
} grid_reader;

static uint32_t first_room_top(const colour_problem *problem) {
    return problem->room_count > 1 ? 1 : 0;
}

static const char *name_of_pin(const map *written, grid_mark mark) {
    return written->pin_names.names[mark - GRID_PIN];
}

static void take_cell(grid_reader *self, grid_mark mark, uint32_t place) {
    colour_id *cell = &self->answer->cells[place];
    *cell = mark == GRID_NO_CELL ? COLOUR_NO_CELL : COLOUR_EMPTY;
    if (mark < GRID_PIN)
        return;

    const char *name = name_of_pin(&self->written, mark);
    uint32_t colour;
    if (name_index_find(&self->given->colours.names, text_of(name), &colour)) {
        *cell = (colour_id)colour;
    } else if (self->verdict == GW_OK) {
        self->verdict = FAIL(self->why, GW_INVALID, GW_CODE_GARBLED, "'%.80s' at ", name);
        colour_name_place(&self->given->problem, place, self->why);
        reason_append(self->why, " is not a colour");
        colours_suggest(&self->given->colours, name, self->why);
    }
}

static void take_row(grid_reader *self, const colour_room *room, uint32_t row, uint32_t line) {
    const grid *marks = &self->written.grid;
    uint32_t inside = row < room->height ? room->width : 0;
    for (uint32_t column = 0; column < inside; column++)
        take_cell(self, grid_at(marks, line, column), colour_place_at(room, row, column));

    for (uint32_t column = inside; column < marks->width && self->verdict == GW_OK; column++)
        if (grid_at(marks, line, column) != GRID_NO_CELL)
            self->verdict =
                FAIL_AT(self->why, GW_INVALID, self->written.file, line + 1, GW_CODE_OUTSIDE,
                        "column %" PRIu32 " is outside the grid, which has %" PRIu32 " row%s and %" PRIu32 " column%s",
                        column + 1, room->height, PLURAL(room->height), room->width, PLURAL(room->width));
}

static void take_rooms(grid_reader *self) {
    const colour_problem *problem = &self->given->problem;
    uint32_t top = first_room_top(problem);
    for (uint32_t index = 0; index < problem->room_count; index++) {
        const colour_room *room = &problem->rooms[index];

        /* The line after a room must be empty, and so must all that follow the last. */
        bool is_last = index + 1 == problem->room_count;
        uint32_t end = is_last ? MAX(top + room->height, self->written.grid.height) : top + room->height + 1;
        for (uint32_t line = top; line < end; line++)
            take_row(self, room, line - top, line);
        top += room->height + LINES_BETWEEN_ROOMS;
    }
}

static bool is_known_name(const grid_reader *self, grid_mark mark) {
    uint32_t colour;
    return mark < GRID_PIN ||
           name_index_find(&self->given->colours.names, text_of(name_of_pin(&self->written, mark)), &colour);
}

/* Read as words, a row of letters is a single cell. That can be meant only if it is a colour, and the room has no more
 * cells in that row. */
static bool reads_well_as_words(const grid_reader *self) {
    const colour_problem *problem = &self->given->problem;
    const grid *marks = &self->written.grid;
    uint32_t top = first_room_top(problem);
    bool is_one_column = true;

    for (const colour_room *room = problem->rooms; room < problem->rooms + problem->room_count; room++) {
        for (uint32_t row = 0; row < room->height; row++) {
            is_one_column &= is_known_name(self, grid_at(marks, top + row, 0));
            for (uint32_t column = 1; column < room->width; column++) {
                if (grid_at(marks, top + row, column) != GRID_NO_CELL)
                    return true;
                is_one_column &= problem->given[colour_place_at(room, row, column)] == COLOUR_NO_CELL;
            }
        }
        top += room->height + LINES_BETWEEN_ROOMS;
    }
    return is_one_column;
}

gw_status colour_read_grid(const colour_input *given, workspace *work, const input *file, colour_answer *answer,
                           gw_reason *why) {
    grid_reader self = {.given = given, .answer = answer, .why = why};
    answer_form form = {.names = &given->colours.names, .may_have_commas = colour_names_have_commas(&given->problem)};
    read_context context = workspace_reading(work);
    TRY(answer_read(file, form, &context, &self.written, why));

    /* With --fewest, the colours in use may all be single letters, and so be written with no spaces between. */
    bool may_be_letters =
        option_given(&work->options, OPTION_FEWEST) && text_length(text_of(*given->problem.names)) == 1;
    if (may_be_letters && !reads_well_as_words(&self)) {
        notes repeated = {0};
        form.names = NULL;
        context = context_noting_in(&context, &repeated);
        gw_status status = answer_read(file, form, &context, &self.written, why);
        notes_free(&repeated);
        TRY(status);
    }

    take_rooms(&self);
    answer->exists = true;
    return self.verdict;
}

/* The maker is a text for each row, which may be short. */
static void copy_letters(void *maker, grid_span span, char *letters) {
    text_span row = ((const text_span *)maker)[span.row];
    for (uint32_t i = 0; i < span.count; i++) {
        size_t column = (size_t)span.first + i;
        letters[i] = (char)(column < row.size ? row.bytes[column] : '-');
    }
}

gw_status colour_read_words(const input *plain, pool *owner, colour_answer *answer, gw_reason *why) {
    const colour_room *room = answer->problem->rooms;
    text_span *rows;
    TRY_NEW(rows, room->height, owner, why);

    reader in = reader_open(plain->name, gw_from_bytes(plain->bytes, plain->size));
    reader_skip_byte_order_mark(&in);
    for (uint32_t row = answer->problem->first_printed_row; row < room->height; row++) {
        while (in.at < in.end && scan_is_space(*in.at))
            in.at++;
        rows[row] = (text_span){in.at, MIN(room->width, (size_t)(in.end - in.at))};
        in.at += rows[row].size;
    }
    return colour_answer_generate(answer, copy_letters, rows, owner, why);
}
