/* Places that have the same tags are of one kind, except that a room which is reserved, or which somebody is given, has
 * kinds of its own. People with the same needs, wishes and room make one ask, which says how well each kind fits. */
#include "format/colour/read/requests.h"

/* Besides that of the people who ask for nothing. */
enum { MOST_ASKS = 4096 };

/* The set of tags that a place with none has. */
enum { NO_TAGS = 0 };

typedef struct kind_range {
    uint32_t first, end;
} kind_range;

typedef struct request_builder {
    people_input *input;
    const colour_hall *hall;
    colour_problem *problem;
    workspace *work;
    uint32_t *keepers;

    uint32_t *tags_of;     /* each place: the number of its set of tags */
    uint32_t *latest_kind; /* of each set of tags, plus 1; or 0 */
    uint32_t *kind_of;
    place_kind *kinds;
    uint32_t *example_of; /* each kind */
    uint32_t kind_count;
    bool has_warned_of_wish;
    kind_range *kinds_in; /* each room that has its own */
} request_builder;

static gw_status pin_person(request_builder *self, size_t index, colour_id *given, gw_reason *why) {
    const table *rows = &self->input->roster.rows;
    const colour_person *persons = self->input->people.persons;
    const colour_person *person = &persons[index];
    const char *const *colours = self->problem->names;
    uint32_t place = person->asked.place;
    char buffer[PLACE_NAME_SIZE];
    const char *place_name = hall_place_name(self->hall, place, buffer);

    if (self->keepers[place] != NO_PERSON)
        return FAIL_AT(why, GW_BAD_INPUT, rows->file, table_line(rows, index), GW_CODE_PLACE,
                       "%.80s and %.80s both have the place %.80s; clear one", persons[self->keepers[place]].name,
                       person->name, place_name);

    bool is_pinned = colour_is_real(given[place]);
    if (is_pinned && colour_is_real(person->asked.colour) && given[place] != person->asked.colour)
        return FAIL_AT(why, GW_BAD_INPUT, rows->file, table_line(rows, index), GW_CODE_PLACE,
                       "%.80s has %.80s, but the map pins %.80s to %.80s; change one", person->name,
                       colours[person->asked.colour], place_name, colours[given[place]]);

    if (!hall_place_meets(self->hall, place, person->needs))
        note(&self->work->warnings, "%s keeps %s, which lacks what they need (%s); clear the place to move them.",
             person->name, place_name, person->needs);
    else if (hall_place_reserved_for(self->hall, place, person))
        note(&self->work->warnings, "%s keeps %s, which is reserved (%s); clear the place to move them.", person->name,
             place_name, hall_place_reserved_for(self->hall, place, person));

    if (!is_pinned)
        given[place] = person->asked.colour;
    self->keepers[place] = (uint32_t)index;
    return GW_OK;
}

static gw_status pin_people(request_builder *self, colour_id *given, gw_reason *why) {
    const colour_people *people = &self->input->people;
    TRY_NEW(self->keepers, self->problem->area, &self->work->memory, why);
    for (uint32_t place = 0; place < self->problem->area; place++)
        self->keepers[place] = NO_PERSON;

    for (size_t index = 0; index < people->count; index++)
        if (person_keeps_place(&people->persons[index]))
            TRY(pin_person(self, index, given, why));
    return GW_OK;
}

static gw_status number_tags_of(const map_place *place, name_index *sets, pool *scratch, uint32_t *number,
                                gw_reason *why) {
    const char *joined = place->tags[0];
    for (size_t i = 1; i < place->tag_count; i++)
        TRY_PRINT(joined, scratch, why, "%s+%s", joined, place->tags[i]);

    TRY(name_index_add(sets, text_of(joined), scratch, number, why));
    *number += NO_TAGS + 1;
    return GW_OK;
}

static gw_status number_sets_of_tags(request_builder *self, pool *scratch, gw_reason *why) {
    const colour_problem *problem = self->problem;
    name_index sets = {0};
    TRY_NEW(self->tags_of, problem->area, scratch, why);

    for (uint32_t room = 0; room < problem->room_count; room++) {
        const map *drawn = &self->hall->maps[room];
        for (size_t i = 0; i < drawn->place_count; i++) {
            const map_place *details = &drawn->places[i];
            uint32_t place = colour_place_at(&problem->rooms[room], details->at.row, details->at.column);
            if (details->tag_count > 0)
                TRY(number_tags_of(details, &sets, scratch, &self->tags_of[place], why));
        }
    }

    TRY_NEW(self->latest_kind, sets.count + 1, scratch, why);
    return GW_OK;
}

/* Its places join the kinds from `first_kind` on, or start new ones. */
static void sort_places_of(request_builder *self, const colour_room *room, uint32_t first_kind) {
    static const colour_person stranger = {.needs = "", .asked.room = NO_ROOM};

    for (uint32_t place = room->first; place < colour_room_end(room); place++) {
        uint32_t *latest = &self->latest_kind[self->tags_of[place]];
        if (*latest <= first_kind) {
            self->example_of[self->kind_count] = place;
            self->kinds[self->kind_count++] = (place_kind){
                .is_tagged = self->tags_of[place] != NO_TAGS,
                .is_reserved = hall_place_reserved_for(self->hall, place, &stranger) != NULL,
            };
            *latest = self->kind_count;
        }
        self->kind_of[place] = *latest - 1;
    }
}

static gw_status sort_places(request_builder *self, pool *scratch, gw_reason *why) {
    const colour_problem *problem = self->problem;
    const colour_people *people = &self->input->people;
    bool *stands_alone;
    TRY_NEW(stands_alone, problem->room_count, scratch, why);
    for (const colour_person *person = people->persons; person < people->persons + people->count; person++)
        if (person->asked.room != NO_ROOM && !person_keeps_place(person))
            stands_alone[person->asked.room] = true;

    TRY_NEW(self->kind_of, problem->area, &self->work->memory, why);
    TRY_NEW(self->kinds, problem->area, &self->work->memory, why);
    TRY_NEW(self->example_of, problem->area, scratch, why);
    TRY_NEW(self->kinds_in, problem->room_count, scratch, why);

    for (uint32_t room = 0; room < problem->room_count; room++) {
        stands_alone[room] |= hall_reserves(self->hall, problem->rooms[room].name);
        if (!stands_alone[room])
            sort_places_of(self, &problem->rooms[room], 0);
    }

    for (uint32_t room = 0; room < problem->room_count; room++) {
        uint32_t first = self->kind_count;
        if (stands_alone[room])
            sort_places_of(self, &problem->rooms[room], first);
        self->kinds_in[room] = (kind_range){first, self->kind_count};
    }
    return GW_OK;
}

static bool has_any(const char *needs) {
    text_span rest = text_of(needs);
    return roster_take_need(&rest).size > 0;
}

static gw_status word_ask(const request_builder *self, const colour_person *person, bool is_kept_out, colour_ask *ask,
                          gw_reason *why) {
    pool *owner = &self->work->memory;
    ask->text = "a place";
    if (ask->has_needs)
        TRY_PRINT(ask->text, owner, why, "%s tagged %s", ask->text, person->needs);
    if (ask->has_room)
        TRY_PRINT(ask->text, owner, why, "%s in %s", ask->text, self->problem->rooms[person->asked.room].name);
    if (is_kept_out)
        TRY_PRINT(ask->text, owner, why, "%s that is not reserved for others", ask->text);
    return GW_OK;
}

/* It may be a slip, or the column may mean something else. */
static void warn_of_vain_wish(request_builder *self, const colour_person *person) {
    for (uint32_t kind = 0; kind < self->kind_count; kind++)
        if (hall_place_meets(self->hall, self->example_of[kind], person->prefers))
            return;

    self->has_warned_of_wish = true;
    note(
        &self->work->warnings,
        "%.80s prefers '%.80s', but no place is tagged so. If that column means something else, add --column prefers=.",
        person->name, person->prefers);
}

static gw_status make_ask(const request_builder *self, const colour_person *person, colour_ask *ask, gw_reason *why) {
    uint32_t room = person->asked.room;
    kind_range range = room == NO_ROOM ? (kind_range){0, self->kind_count} : self->kinds_in[room];
    place_fit *fits;
    TRY_NEW(fits, range.end - range.first, &self->work->memory, why);

    bool is_kept_out = false;
    for (uint32_t kind = range.first; kind < range.end; kind++) {
        uint32_t place = self->example_of[kind];
        bool meets_needs = hall_place_meets(self->hall, place, person->needs);
        bool is_reserved = hall_place_reserved_for(self->hall, place, person) != NULL;
        is_kept_out |= meets_needs && is_reserved;

        fits[kind - range.first] = (place_fit){
            .faults = (uint8_t)(!meets_needs + is_reserved),
            .misses_wish = !hall_place_meets(self->hall, place, person->prefers),
            .spare_tags = (uint8_t)MIN(hall_count_spare_tags(self->hall, place, person), UINT8_MAX),
        };
    }

    *ask = (colour_ask){
        .first_kind = range.first,
        .end_kind = range.end,
        .fits = fits,
        .has_needs = has_any(person->needs),
        .has_room = room != NO_ROOM && self->problem->room_count > 1,
        .has_wish = has_any(person->prefers),
    };
    return word_ask(self, person, is_kept_out, ask, why);
}

static gw_status gather_asks(request_builder *self, pool *scratch, gw_reason *why) {
    static const colour_person easy_going = {.needs = "", .prefers = "", .asked.room = NO_ROOM};
    const table *rows = &self->input->roster.rows;
    colour_people *people = &self->input->people;
    name_index keys = {0};
    colour_ask *asks = NULL;
    size_t capacity = 0;

    for (size_t index = 0; index < people->count; index++) {
        /* Whoever keeps a place has nothing more to ask for. */
        colour_person *person = &people->persons[index];
        const colour_person *asker = person_keeps_place(person) ? &easy_going : person;

        const char *key;
        uint32_t known_before = keys.count;
        TRY_PRINT(key, scratch, why, "%" PRIu32 "\x01%s\x01%s", asker->asked.room, asker->needs, asker->prefers);
        TRY(name_index_add(&keys, text_of(key), scratch, &person->ask, why));
        if (keys.count == known_before)
            continue;

        if (known_before > MOST_ASKS)
            return FAIL_AT(why, GW_BAD_INPUT, rows->file, table_line(rows, index), GW_CODE_LIMIT,
                           "this is past the limit of %d mixes of needs, wishes and room; split the roster", MOST_ASKS);
        TRY_GROW(asks, capacity, keys.count, &self->work->memory, why);
        TRY(make_ask(self, asker, &asks[person->ask], why));
        if (asks[person->ask].has_wish && !self->has_warned_of_wish)
            warn_of_vain_wish(self, asker);
    }

    people->asks = asks;
    people->ask_count = keys.count;
    return GW_OK;
}

static gw_status make_requests(request_builder *self, pool *scratch, gw_reason *why) {
    TRY(number_sets_of_tags(self, scratch, why));
    TRY(sort_places(self, scratch, why));

    colour_people *people = &self->input->people;
    people->keepers = self->keepers;
    people->kind_of = self->kind_of;
    people->kinds = self->kinds;
    people->kind_count = self->kind_count;
    return gather_asks(self, scratch, why);
}

gw_status people_enter(people_input *people, const colour_hall *hall, colour_problem *problem, colour_id *given,
                       workspace *work, gw_reason *why) {
    size_t count = people->people.count;
    problem->people = &people->people;
    problem->filled = (uint32_t)count;
    if (count > problem->cells)
        return FAIL(why, GW_IMPOSSIBLE, GW_CODE_PLACES,
                    "there are %zu people, but only %" PRIu32 " place%s; add a room, with at least %zu", count,
                    problem->cells, PLURAL(problem->cells), count - problem->cells);

    request_builder self = {.input = people, .hall = hall, .problem = problem, .work = work};
    TRY(pin_people(&self, given, why));

    pool scratch = {0};
    gw_status status = make_requests(&self, &scratch, why);
    pool_free(&scratch);
    return status;
}
