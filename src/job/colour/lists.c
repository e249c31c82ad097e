/* The lists on a colouring's page: people by name and by seat, or the colours row by row. */
#include <stdlib.h>

#include "draw/render.h"
#include "job/colour/state.h"

typedef struct sorted_person {
    const char *key;
    size_t person;
} sorted_person;

static int by_key(const void *one, const void *other) {
    const sorted_person *a = one, *b = other;
    int order = strcmp(a->key, b->key);
    return order ? order : (a->person > b->person) - (a->person < b->person);
}

/* With `person` SIZE_MAX, the headers. Returns how many cells there are, or 0 if memory ran out. */
static size_t fill_cells(const colour_state *self, size_t person, bool by_seat, const char **cells, pool *owner) {
    const table *rows = &self->people->rows;
    bool is_header = person == SIZE_MAX;
    placement at = is_header ? (placement){0} : self->placed[person];
    size_t count = by_seat ? 0 : 1;
    char room[32];
    if (self->problem.room_count > 1)
        cells[count++] = is_header ? "Room" : self->problem.rooms[at.room].name;
    if (!(cells[count++] = is_header ? "Place" : pool_printf(owner, "%s", colour_place_name(self, at.place, room))))
        return 0;
    const char *first = is_header ? "" : table_value(rows, person, ROSTER_FIRST_NAME);
    const char *last = is_header ? "" : table_value(rows, person, ROSTER_LAST_NAME);
    const char *name = is_header         ? "Name"
                       : *first && *last ? pool_printf(owner, "%s, %s", last, first)
                                         : self->people->names[person];
    if (!(cells[by_seat ? count++ : 0] = name))
        return 0;
    cells[count++] = !is_header                           ? self->problem.names[at.colour]
                     : self->group_column == TABLE_ABSENT ? "Version"
                                                          : rows->columns[self->group_column].header;
    for (size_t i = 0; i < self->shown_count && count < LIST_MOST_COLUMNS; i++) {
        const table_column *column = &rows->columns[self->shown_columns[i]];
        bool is_shown =
            column->known == TABLE_ABSENT || column->known == ROSTER_ID || (by_seat && column->known == ROSTER_NEEDS);
        if (is_shown && self->shown_columns[i] != self->group_column)
            cells[count++] = is_header ? column->header : table_cell(rows, person, self->shown_columns[i]);
    }
    return count;
}

static gw_status list_people(const colour_state *self, const sorted_person *order, bool by_seat, picture *drawing,
                             gw_reason *why) {
    const char *headers[LIST_MOST_COLUMNS];
    size_t columns = fill_cells(self, SIZE_MAX, by_seat, headers, drawing->memory);
    picture_list *list;
    TRY(picture_add_list(drawing, by_seat ? "By seat" : "Find your seat", self->people->count, columns, &list, why));
    memcpy(list->headers, headers, columns * sizeof *headers);
    list->on_terminal = !by_seat;
    for (size_t row = 0; row < self->people->count; row++)
        if (!fill_cells(self, order[row].person, by_seat, list->cells + row * columns, drawing->memory))
            return pool_failure(drawing->memory, why);
    return GW_OK;
}

static gw_status list_roster(const colour_state *self, const uint32_t *sitter, picture *drawing, gw_reason *why) {
    sorted_person *order;
    TRY_NEW(order, self->people->count, drawing->memory, why);
    for (size_t person = 0; person < self->people->count; person++) {
        const char *cells[LIST_MOST_COLUMNS];
        bool is_filled = fill_cells(self, person, false, cells, drawing->memory);
        order[person] = (sorted_person){is_filled ? text_sort_key(text_of(cells[0]), drawing->memory) : NULL, person};
        if (!order[person].key)
            return pool_failure(drawing->memory, why);
    }
    qsort(order, self->people->count, sizeof *order, by_key);
    TRY(list_people(self, order, false, drawing, why));
    for (uint32_t place = 0, count = 0; place < self->problem.area; place++)
        if (sitter[place])
            order[count++].person = sitter[place] - 1;
    return list_people(self, order, true, drawing, why);
}

static const char *join_row(const colour_state *self, const colour_id *cells, uint32_t width, pool *owner) {
    static const char between[] = " \xC2\xB7 ";
    char *text = NULL, *end = NULL;
    for (size_t size = 1, pass = 0; pass < 2; pass++) {
        if (pass && !(end = text = pool_array(owner, size, 1)))
            return NULL;
        for (uint32_t column = 0; column < width; column++) {
            const char *name = colour_is_real(cells[column])   ? self->problem.names[cells[column]]
                               : cells[column] == COLOUR_EMPTY ? "(empty)"
                                                               : "(gap)";
            size += strlen(name) + strlen(between);
            end = pass ? stpcpy(stpcpy(end, column ? between : ""), name) : NULL;
        }
    }
    return text;
}

static gw_status list_rows(const colour_state *self, picture *drawing, gw_reason *why) {
    const colour_problem *problem = &self->problem;
    picture_list *list;
    size_t rows = 0;
    for (uint32_t i = 0; i < problem->room_count; i++)
        rows += problem->rooms[i].height;
    TRY(picture_add_list(drawing, "Row by row", rows, 2, &list, why));
    list->headers[0] = "Row";
    list->headers[1] = "From left to right";
    const char **cells = list->cells;
    for (const colour_room *room = problem->rooms; room < problem->rooms + problem->room_count; room++)
        for (uint32_t row = 0; row < room->height; row++, cells += 2) {
            cells[0] = pool_printf(drawing->memory, "%s %" PRIu32, problem->room_count > 1 ? room->name : "", row + 1);
            cells[1] = join_row(self, self->answer + room->first + row * room->width, room->width, drawing->memory);
            if (!cells[0] || !cells[1])
                return pool_failure(drawing->memory, why);
        }
    return GW_OK;
}

gw_status colour_job_list(const colour_state *self, const uint32_t *sitter, picture *drawing, gw_reason *why) {
    if (sitter)
        return list_roster(self, sitter, drawing, why);
    return self->problem.area <= SVG_MOST_CELLS ? list_rows(self, drawing, why) : GW_OK;
}
