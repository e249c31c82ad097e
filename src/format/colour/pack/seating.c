#include "format/colour/pack/seating.h"

#include <stdlib.h>

static gw_status name_for_lists(const roster *people, pool *owner, listed_person *person, gw_reason *why) {
    size_t row = person->index;
    name_columns columns = people->columns.name;
    if (*table_cell(&people->rows, row, columns.first) && *table_cell(&people->rows, row, columns.last))
        columns.whole = TABLE_ABSENT;

    name_parts parts = person_name_parts(&people->rows, row, columns);
    person->name = people->names[row];
    if (*parts.last)
        TRY_PRINT(person->name, owner, why, "%s, %s", parts.last, parts.first);

    person->key = text_sort_key(text_of(person->name), owner);
    return person->key ? GW_OK : pool_failure(owner, why);
}

gw_status seating_open(seating *self, const colour_input *given, const colour_answer *answer, pool *owner,
                       gw_reason *why) {
    const roster *people = &given->people->roster;
    *self = (seating){.given = given, .answer = answer, .memory = owner};
    TRY_NEW(self->people, people->count, owner, why);

    public_name *shown;
    TRY(public_names_find(people, owner, &shown, why));

    for (size_t row = 0; row < people->count; row++) {
        listed_person *person = &self->people[row];
        *person = (listed_person){.index = row, .marked = people->names[row], .shown = shown[row]};
        TRY(name_for_lists(people, owner, person, why));
        if (*shown[row].name && shown[row].id_end)
            TRY_PRINT(person->marked, owner, why, "%s (%s)", people->names[row], shown[row].id_end);
    }
    return GW_OK;
}

static int by_name(const void *one, const void *other) {
    const listed_person *a = *(const listed_person *const *)one;
    const listed_person *b = *(const listed_person *const *)other;
    int order = strcmp(a->key, b->key);
    return order ? order : (a->index > b->index) - (a->index < b->index);
}

gw_status seating_by_name(const seating *self, people_run *everyone, gw_reason *why) {
    everyone->count = self->given->people->roster.count;
    TRY_NEW(everyone->items, everyone->count, self->memory, why);
    for (size_t i = 0; i < everyone->count; i++)
        everyone->items[i] = &self->people[i];

    qsort(everyone->items, everyone->count, sizeof *everyone->items, by_name);
    return GW_OK;
}

gw_status seating_in_room(const seating *self, uint32_t room, people_run *sitters, gw_reason *why) {
    const colour_room *inside = &self->given->problem.rooms[room];
    *sitters = (people_run){0};
    TRY_NEW(sitters->items, colour_room_end(inside) - inside->first, self->memory, why);

    for (uint32_t place = inside->first; place < colour_room_end(inside); place++)
        if (self->answer->exists && self->answer->sitters[place] != NO_PERSON)
            sitters->items[sitters->count++] = &self->people[self->answer->sitters[place]];
    return GW_OK;
}

uint32_t seating_desk_count(const seating *self, uint32_t room) {
    const colour_problem *problem = &self->given->problem;
    uint32_t count = 0;
    for (uint32_t place = problem->rooms[room].first; place < colour_room_end(&problem->rooms[room]); place++)
        count += colour_given_at(problem, place) != COLOUR_NO_CELL;
    return count;
}

static int by_colour(const void *one, const void *other) {
    const version_count *a = one;
    const version_count *b = other;
    return (a->colour > b->colour) - (a->colour < b->colour);
}

/* Sorting costs a room no more than its own people, however many colours the other rooms have. */
gw_status seating_count_versions(const seating *self, people_run people, version_counts *counts, gw_reason *why) {
    version_count *items;
    TRY_NEW(items, people.count, self->memory, why);
    for (size_t i = 0; i < people.count; i++)
        items[i] = (version_count){seating_placement(self, people.items[i]).colour, 1};
    qsort(items, people.count, sizeof *items, by_colour);

    size_t count = 0;
    for (size_t i = 0; i < people.count; i++) {
        assert(colour_is_real(items[i].colour));
        if (count > 0 && items[count - 1].colour == items[i].colour)
            items[count - 1].count++;
        else
            items[count++] = items[i];
    }

    *counts = (version_counts){items, count};
    return GW_OK;
}

const char *seating_version_header(const seating *self) {
    const people_input *people = self->given->people;
    return people->people.are_grouped ? people->roster.rows.columns[people->group_column].header : "Version";
}
