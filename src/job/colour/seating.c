/* People enter a colouring as pins and demands, and get their places once it is found. */
#include "colour/demands.h"
#include "job/colour/state.h"

/* A place that somebody keeps is of kind 0, which suits no demand. The plain places of each room are one kind, and
 * each tagged place is a kind of its own. */
typedef struct place_kinds {
    uint32_t *of_place, *example, count;
} place_kinds;

static gw_status pin_person(gw_result *result, size_t person, uint32_t *keeper, gw_reason *why) {
    colour_state *self = result->state;
    const table *rows = &self->people->rows;
    placement asked = self->asked[person];
    colour_id *given = &self->given[asked.place];
    char room[32];
    const char *name = colour_place_name(self, asked.place, room);
    if (keeper[asked.place])
        return FAIL_AT(why, GW_BAD_INPUT, rows->file, table_line(rows, person), GW_CODE_PLACE,
                       "%.80s and %.80s both have the place %.80s; "
                       "clear one",
                       self->people->names[keeper[asked.place] - 1], self->people->names[person], name);
    if (colour_is_real(*given) && colour_is_real(asked.colour) && *given != asked.colour)
        return FAIL_AT(why, GW_BAD_INPUT, rows->file, table_line(rows, person), GW_CODE_PLACE,
                       "%.80s has %.80s, but the map pins %.80s to "
                       "%.80s; change one",
                       self->people->names[person], self->problem.names[asked.colour], name,
                       self->problem.names[*given]);
    if (!colour_place_meets(self, asked.place, table_value(rows, person, ROSTER_NEEDS)))
        note(&result->warnings, "%s keeps %s, which lacks what they need (%s); clear the place to move them.",
             self->people->names[person], name, table_value(rows, person, ROSTER_NEEDS));
    *given = colour_is_real(*given) ? *given : asked.colour;
    keeper[asked.place] = (uint32_t)person + 1;
    return GW_OK;
}

/* `of_place` starts as each place's keeper. */
static gw_status sort_places(const colour_state *self, place_kinds *kinds, pool *owner, gw_reason *why) {
    const colour_problem *problem = &self->problem;
    TRY_NEW(kinds->example, problem->area + 1, owner, why);
    kinds->count = 1;
    for (const colour_room *room = problem->rooms; room < problem->rooms + problem->room_count; room++)
        for (uint32_t place = room->first, plain = 0; place < room->first + room->height * room->width; place++) {
            const map_place *details = colour_place_details(self, place);
            bool is_tagged = details && details->tag_count, is_kept = kinds->of_place[place];
            if (!is_kept && (is_tagged || !plain))
                kinds->example[kinds->count++] = place;
            plain = plain || is_tagged || is_kept ? plain : kinds->count - 1;
            kinds->of_place[place] = is_kept ? 0 : is_tagged ? kinds->count - 1 : plain;
        }
    return GW_OK;
}

static gw_status describe_demand(const colour_state *self, size_t person, const place_kinds *kinds, pool *owner,
                                 colour_demand *demand, gw_reason *why) {
    placement asked = self->asked[person];
    const char *needs = table_value(&self->people->rows, person, ROSTER_NEEDS);
    bool *suits;
    TRY_NEW(suits, kinds->count, owner, why);
    for (uint32_t kind = 1; kind < kinds->count; kind++)
        suits[kind] =
            colour_place_meets(self, kinds->example[kind], needs) &&
            (asked.room == NO_ROOM || asked.room == colour_spot_of(&self->problem, kinds->example[kind]).room);
    *demand = (colour_demand){0, asked.colour, suits,
                              pool_printf(owner, "a place%s%s%s%s%s%s", *needs ? " tagged " : "", needs,
                                          asked.room == NO_ROOM ? "" : " in ",
                                          asked.room == NO_ROOM ? "" : self->problem.rooms[asked.room].name,
                                          colour_is_real(asked.colour) ? " with " : "",
                                          colour_is_real(asked.colour) ? self->problem.names[asked.colour] : "")};
    return demand->text ? GW_OK : pool_failure(owner, why);
}

/* Under --group-by the counts already give each person's colour a place, so that alone is no demand. */
static bool has_demand(const colour_state *self, size_t person) {
    placement asked = self->asked[person];
    text_span needs = text_of(table_value(&self->people->rows, person, ROSTER_NEEDS));
    return asked.place == NO_PLACE &&
           (roster_take_need(&needs).size || (asked.room != NO_ROOM && self->problem.room_count > 1) ||
            (colour_is_real(asked.colour) && self->group_column == TABLE_ABSENT));
}

gw_status colour_people_pin(gw_result *result, gw_reason *why) {
    colour_state *self = result->state;
    pool *owner = &result->memory;
    place_kinds kinds = {0};
    name_index keys = {0};
    colour_demand *demands = NULL;
    size_t capacity = 0;
    TRY_NEW(kinds.of_place, self->problem.area, owner, why);
    TRY_NEW(self->demand_of, self->people->count, owner, why);
    for (size_t person = 0; person < self->people->count; person++)
        if (self->asked[person].place != NO_PLACE)
            TRY(pin_person(result, person, kinds.of_place, why));
    TRY(sort_places(self, &kinds, owner, why));
    for (size_t person = 0; person < self->people->count; person++) {
        uint32_t known = keys.count, number;
        if (!has_demand(self, person))
            continue;
        const char *key = pool_printf(owner, "%" PRIu32 " %d %s", self->asked[person].room, self->asked[person].colour,
                                      table_value(&self->people->rows, person, ROSTER_NEEDS));
        if (!key)
            return pool_failure(owner, why);
        TRY(name_index_add(&keys, text_of(key), owner, &number, why));
        if (number == COLOUR_MOST_DEMANDS)
            return FAIL_AT(
                why, GW_BAD_INPUT, self->people->rows.file, table_line(&self->people->rows, person), GW_CODE_LIMIT,
                "this is past the limit of %d mixes of needs, room and colour; split the roster", COLOUR_MOST_DEMANDS);
        TRY_GROW(demands, capacity, keys.count, owner, why);
        if (number == known)
            TRY(describe_demand(self, person, &kinds, owner, &demands[number], why));
        demands[number].count++;
        self->demand_of[person] = number + 1;
    }
    self->problem.demands = demands;
    self->problem.demand_count = keys.count;
    self->problem.kinds = kinds.of_place;
    return GW_OK;
}

/* Places wait in queues: one for each demand, then one for each colour (or just one, where any colour will do). */
static size_t queue_of(const colour_state *self, uint32_t demand_plus_one, colour_id colour) {
    return demand_plus_one ? demand_plus_one - 1
                           : self->problem.demand_count + (self->group_column == TABLE_ABSENT ? 0U : colour);
}

static gw_status deal_places(gw_result *result, pool *scratch, gw_reason *why) {
    colour_state *self = result->state;
    const colour_problem *problem = &self->problem;
    rng random = rng_from(problem->seed, 7);
    uint32_t *order, *next, *heads; /* the queues are lists of places plus 1 */
    uint16_t *serves;
    TRY_NEW(serves, problem->area, scratch, why);
    TRY_NEW(order, problem->area, scratch, why);
    TRY_NEW(next, problem->area, scratch, why);
    TRY_NEW(heads, problem->demand_count + problem->colour_count, scratch, why);
    TRY(demands_match(problem, self->answer, &random, serves, &result->budget, why));
    for (uint32_t place = 0; place < problem->area; place++)
        order[place] = place;
    rng_shuffle(&random, order, problem->area);
    for (uint32_t i = 0; i < problem->area; i++) {
        uint32_t place = order[i];
        if (!colour_is_real(self->answer[place]) || !problem->kinds[place])
            continue;
        uint32_t *head = &heads[queue_of(self, serves[place], self->answer[place])];
        next[place] = *head;
        *head = place + 1;
    }
    for (size_t person = 0; person < self->people->count; person++) {
        uint32_t place = self->asked[person].place;
        uint32_t *head =
            place == NO_PLACE ? &heads[queue_of(self, self->demand_of[person], self->asked[person].colour)] : NULL;
        if (head && *head)
            *head = next[place = *head - 1];
        if (place != NO_PLACE)
            self->placed[person] = (placement){colour_spot_of(problem, place).room, place, self->answer[place]};
    }
    return colour_check_people(self, why);
}

gw_status colour_people_seat(gw_result *result, gw_reason *why) {
    pool scratch = {0};
    gw_status status = deal_places(result, &scratch, why);
    pool_free(&scratch);
    return status;
}
