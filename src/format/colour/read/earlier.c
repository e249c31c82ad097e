/* An earlier plan is history, so nothing in it is wrong: a room, a place or a colour that the job no longer has just
 * means that somebody must move. */
#include "format/colour/read/earlier.h"

#include "format/table/same_people.h"
#include "format/text/listing.h"
#include "format/text/terms.h"

typedef struct earlier_reader {
    people_input *input;
    const table *rows;
    const colour_list *colours;
    const colour_hall *hall;
    bool is_one_room; /* both then and now, whatever it was called */
    bool *is_claimed; /* for each place */
} earlier_reader;

static gw_status read_table(const input *file, table_request request, workspace *work, roster *plan, gw_reason *why) {
    read_context context = workspace_reading(work);
    notes unwanted = {0};
    context.summary = &unwanted;
    gw_status status = roster_read(file, &request, &context, plan, why);
    notes_free(&unwanted);
    return status;
}

gw_status earlier_plan_open(people_input *self, workspace *work, gw_reason *why) {
    const input *file = option_file(&work->options, OPTION_FROM, 0);
    if (!file)
        return GW_OK;

    /* The roster may be the plan itself, with its places passed over. */
    table_request request = self->roster.rows.request;
    request.is_answer = true;
    if (request.chosen[ROSTER_PLACE] && !*request.chosen[ROSTER_PLACE])
        request.chosen[ROSTER_PLACE] = NULL;
    if (request.chosen[ROSTER_COLOUR] && !*request.chosen[ROSTER_COLOUR])
        request.chosen[ROSTER_COLOUR] = NULL;

    /* The headers that were named for today's roster need not be those of the one that the plan came from. */
    TRY_NEW(self->earlier_plan, 1, &work->memory, why);
    gw_status status = read_table(file, request, work, self->earlier_plan, why);
    if (status == GW_BAD_INPUT && option_given(&work->options, OPTION_COLUMN))
        status = read_table(file, (table_request){.form = &roster_form}, work, self->earlier_plan, why);
    TRY(status);

    const table *rows = &self->earlier_plan->rows;
    if (table_has(rows, ROSTER_PLACE) || (table_has(rows, ROSTER_ROW) && table_has(rows, ROSTER_COLUMN)))
        return GW_OK;
    return FAIL_AT(why, GW_BAD_INPUT, rows->file, rows->header_line, GW_CODE_HEADER,
                   "this is no plan, as it has no column 'place'; give --from the CSV that an earlier run wrote, with "
                   "-o plan.csv");
}

static void see_if_one_room(earlier_reader *self, notes *warnings) {
    const colour_problem *problem = self->hall->problem;
    const char *old_name = table_value(self->rows, 0, ROSTER_ROOM);
    self->is_one_room = problem->room_count == 1;
    for (size_t row = 0; row < self->rows->row_count && self->is_one_room; row++) {
        const char *name = table_value(self->rows, row, ROSTER_ROOM);
        self->is_one_room = !*name || !*old_name || text_same(name, old_name);
        if (*name)
            old_name = name;
    }

    const char *new_name = problem->rooms->name;
    if (self->is_one_room && *old_name && *new_name && !text_same(old_name, new_name))
        note(warnings,
             "%s is a plan of the room %.80s, which was taken to be %.80s. If it is another room, everyone has moved.",
             self->rows->file, old_name, new_name);
}

/* A desk is known by its label, wherever the map now has it. Its position serves only where there are no labels,
 * or where a spreadsheet has rewritten one. */
static uint32_t find_in_room(const earlier_reader *self, size_t row, uint32_t room) {
    const char *name = table_value(self->rows, row, ROSTER_PLACE);
    uint32_t place = hall_place_named(self->hall, room, name);
    bool goes_by_label = *name && self->hall->maps[room].labels.count > 0;

    uint64_t down, across;
    if (place != NO_PLACE || !roster_position(self->rows, row, &down, &across))
        return place;

    place = hall_place_at(self->hall, room, down, across);
    if (place == NO_PLACE || !goes_by_label)
        return place;

    char buffer[PLACE_NAME_SIZE];
    text_span label = text_of(hall_place_name(self->hall, place, buffer));
    return text_spans_same(text_as_resaved(label), text_of(name)) ? place : NO_PLACE;
}

static colour_placement find_place(const earlier_reader *self, size_t row) {
    const char *room_name = table_value(self->rows, row, ROSTER_ROOM);
    colour_placement found = NOWHERE;

    uint32_t room = self->is_one_room ? 0 : hall_room_named(self->hall, room_name);
    if (room != NO_ROOM) {
        found.room = room;
        found.place = find_in_room(self, row, room);
        return found;
    }

    /* With no room named, it is the first that has such a place. */
    for (room = 0; !*room_name && room < self->hall->problem->room_count && found.place == NO_PLACE; room++) {
        found.place = find_in_room(self, row, room);
        found.room = found.place == NO_PLACE ? NO_ROOM : room;
    }
    return found;
}

static gw_status read_seat(earlier_reader *self, size_t row, size_t index, pool *owner, gw_reason *why) {
    const table *rows = self->rows;
    earlier_seat *seat = &self->input->earlier[index];
    *seat = (earlier_seat){
        .room = table_value(rows, row, ROSTER_ROOM),
        .place = table_value(rows, row, ROSTER_PLACE),
        .colour = self->input->people.have_no_versions ? "" : table_value(rows, row, ROSTER_COLOUR),
    };

    uint64_t down, across;
    if (!*seat->place && roster_position(rows, row, &down, &across))
        TRY_PRINT(seat->place, owner, why, "R%" PRIu64 "C%" PRIu64, down, across);
    if (!*seat->place)
        return GW_OK;

    colour_person *person = &self->input->people.persons[index];
    person->was_seated = true;
    person->earlier = find_place(self, row);

    /* Of two who were given one place, the first has the claim. */
    uint32_t place = person->earlier.place;
    if (place != NO_PLACE && self->is_claimed[place])
        person->earlier.place = NO_PLACE;
    if (place != NO_PLACE)
        self->is_claimed[place] = true;

    uint32_t colour;
    person->had_colour = *seat->colour != '\0';
    if (person->had_colour && name_index_find(&self->colours->names, text_of(seat->colour), &colour))
        person->earlier.colour = (colour_id)colour;
    return GW_OK;
}

/* A room that has gone while another has come may well be one room with two names. */
static gw_status warn_of_renamed_rooms(const earlier_reader *self, workspace *work, gw_reason *why) {
    const colour_problem *problem = self->hall->problem;
    bool *was_used;
    TRY_NEW(was_used, problem->room_count, &work->memory, why);

    const char *gone = NULL;
    for (size_t row = 0; row < self->rows->row_count; row++) {
        const char *name = table_value(self->rows, row, ROSTER_ROOM);
        uint32_t room = hall_room_named(self->hall, name);
        if (room != NO_ROOM)
            was_used[room] = true;
        else if (*name)
            gone = name;
    }

    listing unused = {0};
    for (uint32_t room = 0; room < problem->room_count; room++)
        if (!was_used[room])
            listing_add(&unused, problem->rooms[room].name);

    if (gone && unused.count > 0 && !self->is_one_room)
        note(&work->warnings,
             "%s has people in %.80s, which is not among the maps, so they move. If that room is now called %s, give "
             "its map the old name.",
             self->rows->file, gone, unused.count == 1 ? unused.text : "something else");
    return GW_OK;
}

/* With no ID, there is no telling which of two namesakes has gone. */
static gw_status warn_of_namesakes(const earlier_reader *self, const size_t *person_of, workspace *work,
                                   gw_reason *why) {
    const roster *plan = self->input->earlier_plan;
    name_index gone = {0};
    uint32_t number;
    for (size_t row = 0; row < plan->count; row++)
        if (person_of[row] == SIZE_MAX && !*table_id(&plan->rows, row, plan->columns.id))
            TRY(name_index_add(&gone, text_of(plan->names[row]), &work->memory, &number, why));

    for (size_t row = 0; row < plan->count && gone.count > 0; row++)
        if (person_of[row] != SIZE_MAX && name_index_find(&gone, text_of(plan->names[row]), &number)) {
            note(&work->warnings,
                 "%s has more people called %.80s than the roster, and the last was taken to have gone. To tell them "
                 "apart, give both files a column of IDs.",
                 self->rows->file, plan->names[row]);
            break;
        }
    return GW_OK;
}

/* Absentees leave the shares uneven, and that is no cause to move anyone. But a new colour is meant to be used. */
static gw_status see_if_shares_yield(const earlier_reader *self, workspace *work, gw_reason *why) {
    const colour_list *colours = self->colours;
    bool *was_used;
    TRY_NEW(was_used, colours->names.count, &work->memory, why);
    for (size_t row = 0; row < self->rows->row_count; row++) {
        uint32_t colour;
        if (name_index_find(&colours->names, text_of(table_value(self->rows, row, ROSTER_COLOUR)), &colour))
            was_used[colour] = true;
    }

    bool has_new_colour = false;
    for (uint32_t colour = 0; colour < colours->names.count; colour++)
        has_new_colour |= !was_used[colour] && colours->wants[colour].kind == WANT_SHARE;

    bool all_were_due = self->rows->row_count >= colours->names.count;
    self->input->people.shares_yield = !(has_new_colour && all_were_due);
    return GW_OK;
}

static people_list list_of(const roster *people) {
    return (people_list){
        .rows = &people->rows,
        .count = people->count,
        .names = people->names,
        .party = TABLE_ABSENT,
        .ids = {people->columns.id, people->columns.second_id},
    };
}

gw_status earlier_plan_read(people_input *self, workspace *work, const colour_list *colours, const colour_hall *hall,
                            gw_reason *why) {
    earlier_reader plan = {.input = self, .rows = &self->earlier_plan->rows, .colours = colours, .hall = hall};
    TRY_NEW(plan.is_claimed, hall->problem->area, &work->memory, why);
    TRY_NEW(self->earlier, self->roster.count, &work->memory, why);
    self->people.are_revised = true;
    see_if_one_room(&plan, &work->warnings);

    size_t *person_of;
    people_list today = list_of(&self->roster);
    people_list before = list_of(self->earlier_plan);
    TRY(find_same_people(&today, &before, &work->memory, &person_of, why));
    for (size_t row = 0; row < plan.rows->row_count; row++) {
        if (person_of[row] == SIZE_MAX)
            self->absentees++;
        else
            TRY(read_seat(&plan, row, person_of[row], &work->memory, why));
    }

    if (self->absentees == plan.rows->row_count)
        note(&work->warnings,
             "Nobody in %s is on the roster, by ID or by name, so the plan was made afresh. See that it is the right "
             "file.",
             plan.rows->file);

    TRY(warn_of_renamed_rooms(&plan, work, why));
    TRY(warn_of_namesakes(&plan, person_of, work, why));
    return see_if_shares_yield(&plan, work, why);
}
