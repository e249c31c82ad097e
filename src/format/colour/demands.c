/* Places that are alike to everyone are of one kind: the plain places of each room are one, and each tagged place is a
 * kind of its own. People who ask for the same needs, room and colour are one demand, which says which kinds suit it.
 */
#include "format/colour/demands.h"

typedef struct demand_builder {
    people_input *input;
    const colour_hall *hall;
    colour_problem *problem;
    workspace *work;

    uint32_t *keeper; /* for each place: who keeps it, plus 1; or 0 */
    uint32_t *example_of_kind;
    uint32_t kind_count;
} demand_builder;

static gw_status pin_person(demand_builder *self, size_t index, colour_id *given, gw_reason *why) {
    const table *rows = &self->input->roster.rows;
    const colour_person *persons = self->input->people.persons;
    const colour_person *person = &persons[index];
    const char *const *colours = self->problem->names;
    uint32_t place = person->asked.place;
    char buffer[PLACE_NAME_SIZE];
    const char *place_name = hall_place_name(self->hall, place, buffer);

    if (self->keeper[place])
        return FAIL_AT(why, GW_BAD_INPUT, rows->file, table_line(rows, index), GW_CODE_PLACE,
                       "%.80s and %.80s both have the place %.80s; clear one", persons[self->keeper[place] - 1].name,
                       person->name, place_name);

    bool is_pinned = colour_is_real(given[place]);
    if (is_pinned && colour_is_real(person->asked.colour) && given[place] != person->asked.colour)
        return FAIL_AT(why, GW_BAD_INPUT, rows->file, table_line(rows, index), GW_CODE_PLACE,
                       "%.80s has %.80s, but the map pins %.80s to %.80s; change one", person->name,
                       colours[person->asked.colour], place_name, colours[given[place]]);

    if (!hall_place_meets(self->hall, place, person->needs))
        note(&self->work->warnings, "%s keeps %s, which lacks what they need (%s); clear the place to move them.",
             person->name, place_name, person->needs);

    if (!is_pinned)
        given[place] = person->asked.colour;
    self->keeper[place] = (uint32_t)index + 1;
    return GW_OK;
}

static uint32_t add_kind(demand_builder *self, uint32_t example) {
    self->example_of_kind[self->kind_count] = example;
    return self->kind_count++;
}

static void sort_places_of(demand_builder *self, const colour_room *room, uint32_t *kinds) {
    uint32_t end = room->first + room->height * room->width;
    uint32_t plain_kind = KIND_KEPT; /* until the room has one */

    for (uint32_t place = room->first; place < end; place++) {
        if (self->keeper[place]) {
            kinds[place] = KIND_KEPT;
        } else if (hall_place_is_tagged(self->hall, place)) {
            kinds[place] = add_kind(self, place);
        } else {
            if (plain_kind == KIND_KEPT)
                plain_kind = add_kind(self, place);
            kinds[place] = plain_kind;
        }
    }
}

static gw_status sort_places(demand_builder *self, gw_reason *why) {
    colour_problem *problem = self->problem;
    uint32_t *kinds;
    TRY_NEW(kinds, problem->area, &self->work->memory, why);
    TRY_NEW(self->example_of_kind, problem->area + 1, &self->work->memory, why);

    self->kind_count = KIND_KEPT + 1;
    for (uint32_t room = 0; room < problem->room_count; room++)
        sort_places_of(self, &problem->rooms[room], kinds);
    problem->kinds = kinds;
    return GW_OK;
}

static gw_status describe_demand(const demand_builder *self, const colour_person *person, colour_demand *demand,
                                 gw_reason *why) {
    const colour_problem *problem = self->problem;
    pool *owner = &self->work->memory;
    colour_placement asked = person->asked;

    bool *suits;
    TRY_NEW(suits, self->kind_count, owner, why);
    for (uint32_t kind = KIND_KEPT + 1; kind < self->kind_count; kind++) {
        uint32_t place = self->example_of_kind[kind];
        bool is_in_room = asked.room == NO_ROOM || asked.room == colour_spot_of(problem, place).room;
        suits[kind] = is_in_room && hall_place_meets(self->hall, place, person->needs);
    }

    const char *text = "a place";
    if (*person->needs)
        TRY_PRINT(text, owner, why, "%s tagged %s", text, person->needs);
    if (asked.room != NO_ROOM)
        TRY_PRINT(text, owner, why, "%s in %s", text, problem->rooms[asked.room].name);
    if (colour_is_real(asked.colour))
        TRY_PRINT(text, owner, why, "%s with %s", text, problem->names[asked.colour]);

    *demand = (colour_demand){.colour = asked.colour, .suits = suits, .text = text};
    return GW_OK;
}

/* Where people are grouped, the counts already give each one's colour a place, so that alone is no demand. */
static bool has_demand(const demand_builder *self, const colour_person *person) {
    if (person->asked.place != NO_PLACE)
        return false;

    text_span needs = text_of(person->needs);
    bool has_needs = roster_take_need(&needs).size > 0;
    bool asks_for_room = person->asked.room != NO_ROOM && self->problem->room_count > 1;
    bool asks_for_colour = colour_is_real(person->asked.colour) && !self->input->people.are_grouped;
    return has_needs || asks_for_room || asks_for_colour;
}

static gw_status gather_demands(const demand_builder *self, gw_reason *why) {
    const table *rows = &self->input->roster.rows;
    pool *owner = &self->work->memory;
    name_index keys = {0};
    colour_demand *demands = NULL;
    size_t capacity = 0;

    for (size_t index = 0; index < self->input->people.count; index++) {
        colour_person *person = &self->input->people.persons[index];
        if (!has_demand(self, person))
            continue;

        const char *key;
        uint32_t known_before = keys.count;
        uint32_t number;
        TRY_PRINT(key, owner, why, "%" PRIu32 " %d %s", person->asked.room, person->asked.colour, person->needs);
        TRY(name_index_add(&keys, text_of(key), owner, &number, why));
        if (number == COLOUR_MOST_DEMANDS)
            return FAIL_AT(why, GW_BAD_INPUT, rows->file, table_line(rows, index), GW_CODE_LIMIT,
                           "this is past the limit of %d mixes of needs, room and colour; split the roster",
                           COLOUR_MOST_DEMANDS);

        TRY_GROW(demands, capacity, keys.count, owner, why);
        if (number == known_before)
            TRY(describe_demand(self, person, &demands[number], why));
        demands[number].count++;
        person->demand = number + 1;
    }

    self->problem->demands = demands;
    self->problem->demand_count = keys.count;
    return GW_OK;
}

gw_status people_enter(people_input *people, const colour_hall *hall, colour_problem *problem, colour_id *given,
                       workspace *work, gw_reason *why) {
    size_t count = people->people.count;
    problem->people = &people->people;
    problem->filled = (uint32_t)count;
    if (count > problem->cells)
        return FAIL(why, GW_IMPOSSIBLE, GW_CODE_PLACES,
                    "there are %zu people, but only %" PRIu32 " places; add a room, with at least %zu", count,
                    problem->cells, count - problem->cells);

    demand_builder self = {.input = people, .hall = hall, .problem = problem, .work = work};
    TRY_NEW(self.keeper, problem->area, &work->memory, why);
    for (size_t index = 0; index < count; index++)
        if (people->people.persons[index].asked.place != NO_PLACE)
            TRY(pin_person(&self, index, given, why));

    TRY(sort_places(&self, why));
    pool_drop(&work->memory, self.keeper);
    return gather_demands(&self, why);
}
