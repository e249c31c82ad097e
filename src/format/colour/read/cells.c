#include "format/colour/read/cells.h"

#include "format/colour/read/placements.h"
#include "format/rooms.h"

/* How a pin was read is told for so many rooms, as the rest would only repeat it. */
enum { MOST_ROOMS_NOTED = 3 };

/* Is this letter the initial of exactly one colour? */
static bool find_by_initial(const colour_list *colours, const char *letter, uint32_t *found) {
    uint32_t matches = 0;
    for (uint32_t k = 0; k < colours->names.count; k++) {
        text_span initial = text_clip(text_of(colours->names.names[k]), 1);
        if (text_spans_same(initial, text_of(letter))) {
            *found = k;
            matches++;
        }
    }
    return matches == 1;
}

static gw_status colour_of_pin(const colour_list *colours, const map *room, uint32_t pin, notes *summary,
                               uint32_t *colour, gw_reason *why) {
    const char *name = room->pin_names.names[pin];
    if (name_index_find(&colours->names, text_of(name), colour))
        return GW_OK;

    /* In a text map a cell is one letter, so a longer name can only be given by its initial. */
    bool may_be_initial = !room->is_sheet && !colours->is_lettered;
    if (may_be_initial && find_by_initial(colours, name, colour)) {
        if (summary)
            note(summary, "%s: the pin %s was taken as %s.", room->file, name, colours->names.names[*colour]);
        return GW_OK;
    }

    reason_set_at(why, GW_BAD_INPUT, room->file, room->pins[pin].line, GW_CODE_PIN,
                  "column %" PRIu32 " has '%.80s', which is not a colour%s", room->pins[pin].at.column + 1, name,
                  room->is_sheet ? " (add --labelled if cells hold their own names)" : "");
    if (**colours->names.names)
        colours_suggest(colours, name, why);
    if (!map_has_free_cell(room))
        reason_append(why, "; the map has no free cell, so name the character that marks one with --free");
    return GW_BAD_INPUT;
}

static void read_rectangle(const grid *cells, colour_id *given) {
    for (size_t cell = 0; cell < grid_area(cells); cell++)
        given[cell] = COLOUR_OPEN;
    for (size_t i = 0; i < cells->hole_count; i++)
        given[(size_t)cells->holes[i].row * cells->width + cells->holes[i].column] = COLOUR_NO_CELL;
}

static gw_status read_drawing(const colour_list *colours, const map *room, notes *summary, pool *owner,
                              colour_id *given, gw_reason *why) {
    colour_id *by_mark;
    TRY_NEW(by_mark, GRID_PIN + room->pin_names.count, owner, why);
    by_mark[GRID_NO_CELL] = COLOUR_NO_CELL;
    by_mark[GRID_FREE] = COLOUR_OPEN;
    for (uint32_t pin = 0; pin < room->pin_names.count; pin++) {
        uint32_t colour;
        TRY(colour_of_pin(colours, room, pin, summary, &colour, why));
        by_mark[GRID_PIN + pin] = (colour_id)colour;
    }

    size_t area = (size_t)grid_area(&room->grid);
    for (size_t cell = 0; cell < area; cell++)
        given[cell] = by_mark[room->grid.marks[cell]];
    return GW_OK;
}

static gw_status read_marks(colour_input *self, workspace *work, colour_id **given, gw_reason *why) {
    colour_problem *problem = &self->problem;
    colour_id *cells;
    TRY_NEW(cells, problem->area, &work->memory, why);
    for (uint32_t i = 0; i < problem->room_count; i++) {
        const map *room = &self->hall.maps[i];
        notes *summary = i < MOST_ROOMS_NOTED ? &work->summary : NULL;
        if (room->grid.marks)
            TRY(read_drawing(&self->colours, room, summary, &work->memory, cells + problem->rooms[i].first, why));
        else
            read_rectangle(&room->grid, cells + problem->rooms[i].first);
    }

    uint32_t cell_count = 0;
    for (uint32_t place = 0; place < problem->area; place++)
        cell_count += cells[place] != COLOUR_NO_CELL;

    problem->cells = cell_count;
    problem->given = cells;
    *given = cells;
    return GW_OK;
}

gw_status cells_read(colour_input *self, workspace *work, colour_id **given, gw_reason *why) {
    room_list read;
    colour_room *rooms;
    kept_places kept = {0};
    if (self->people)
        TRY(placements_list_kept(&self->people->roster.rows, &work->memory, &kept, why));
    if (self->people && self->people->earlier_plan)
        TRY(placements_list_kept(&self->people->earlier_plan->rows, &work->memory, &kept, why));
    TRY(rooms_read(work, &self->colours.names, kept, &read, why));
    TRY_NEW(rooms, read.count, &work->memory, why);

    uint64_t area = 0;
    for (size_t i = 0; i < read.count; i++) {
        const grid *cells = &read.maps[i].grid;
        rooms[i] = (colour_room){cells->height, cells->width, (uint32_t)area, read.maps[i].name};
        area += grid_area(cells);
    }

    colour_problem *problem = &self->problem;
    problem->rooms = rooms;
    problem->room_count = (uint32_t)read.count;
    problem->area = (uint32_t)area;
    problem->first_printed_row = read.first_printed_row;
    TRY(hall_open(&self->hall, problem, read.maps, &work->options, &work->memory, why));

    problem->top_row = read.maps->grid.top_row;
    if (problem->top_row) {
        assert(read.count == 1 && read.maps->grid.hole_count == 0 && area == problem->area);
        problem->cells = problem->area;
        return GW_OK;
    }

    TRY(colour_require_drawable(area, why));
    return read_marks(self, work, given, why);
}
