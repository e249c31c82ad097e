/* Judging someone's colouring: a grid, or a list of people. */
#include "format/map/answer.h"
#include "job/colour/state.h"

/* With --fewest, the answer says how many colours there are. Where people keep places, equal shares may give way. */
static gw_status judge(gw_result *result, gw_reason *why) {
    colour_state *self = result->state;
    uint32_t count = self->colours.names.count, used = 1;
    for (uint32_t place = 0; place < self->problem.area; place++)
        used = colour_is_real(self->answer[place]) ? MAX(used, self->answer[place] + 1U) : used;
    TRY(colour_job_count(self, option_given(&result->job->options, OPTION_FEWEST) ? used : count, why));
    for (colour_quota *quota = self->quotas; quota < self->quotas + count && self->has_kept_people; quota++)
        *quota = quota->shares ? (colour_quota){0, self->problem.filled, 0, false} : *quota;
    return colour_check(&self->problem, self->answer, &result->budget, why);
}

static gw_status take_cell(colour_state *self, const map *given, grid_mark mark, uint32_t place, gw_reason *why) {
    uint32_t colour;
    self->answer[place] = mark == GRID_NO_CELL ? COLOUR_NO_CELL : COLOUR_EMPTY;
    if (mark < GRID_PIN)
        return GW_OK;
    const char *name = given->pin_names.names[mark - GRID_PIN];
    if (name_index_find(&self->colours.names, text_of(name), &colour)) {
        self->answer[place] = (colour_id)colour;
        return GW_OK;
    }
    reason_set(why, GW_INVALID, GW_CODE_GARBLED, "'%.80s' at ", name);
    colour_name_place(&self->problem, place, why);
    reason_append(why, " is not a colour");
    colours_suggest(&self->colours, name, why);
    return GW_INVALID;
}

/* Several rooms each have a line with their name, then their rows, then an empty line. */
static gw_status take_grid(colour_state *self, const map *given, gw_reason *why) {
    const colour_problem *problem = &self->problem;
    gw_status status = GW_OK;
    gw_reason later;
    for (uint32_t index = 0, top = problem->room_count > 1; index < problem->room_count;
         top += problem->rooms[index++].height + 2) {
        const colour_room *room = &problem->rooms[index];
        uint32_t rows = index + 1 < problem->room_count
                            ? room->height + 1
                            : MAX(room->height, given->grid.height - MIN(top, given->grid.height));
        for (uint32_t row = 0; row < rows; row++)
            for (uint32_t column = 0; column < MAX(row < room->height ? room->width : 0, given->grid.width); column++) {
                grid_mark mark = grid_at(&given->grid, top + row, column);
                gw_reason *fault = status == GW_OK ? why : &later;
                if (row < room->height && column < room->width) {
                    status = take_cell(self, given, mark, room->first + row * room->width + column, fault) ? GW_INVALID
                                                                                                           : status;
                } else if (mark != GRID_NO_CELL) {
                    status = FAIL_AT(fault, GW_INVALID, given->file, top + row + 1, GW_CODE_OUTSIDE,
                                     "column %" PRIu32 " is outside the "
                                     "grid, which has %" PRIu32 " rows and %" PRIu32 " columns",
                                     column + 1, room->height, room->width);
                }
            }
    }
    return status;
}

static bool names_have_commas(const colour_state *self) {
    bool found = false;
    for (uint32_t k = 0; k < self->colours.names.count; k++)
        found |= strchr(self->colours.names.names[k], ',') != NULL;
    for (uint32_t i = 0; i < self->problem.room_count && self->problem.room_count > 1; i++)
        found |= strchr(self->problem.rooms[i].name, ',') != NULL;
    return found;
}

static bool is_cell_name(const colour_state *self, const map *given, grid_mark mark) {
    uint32_t colour;
    return mark < GRID_PIN ||
           name_index_find(&self->colours.names, text_of(given->pin_names.names[mark - GRID_PIN]), &colour);
}

/* Read as words, a row of letters is a single cell. That can be meant only if it is a colour, and the row has no more.
 */
static bool reads_as_words(const colour_state *self, const map *given) {
    const colour_problem *problem = &self->problem;
    uint32_t top = problem->room_count > 1;
    bool is_one_column = true;
    for (const colour_room *room = problem->rooms; room < problem->rooms + problem->room_count; room++) {
        for (uint32_t row = 0; row < room->height; row++) {
            is_one_column &= is_cell_name(self, given, grid_at(&given->grid, top + row, 0));
            for (uint32_t column = 1; column < room->width; column++) {
                if (grid_at(&given->grid, top + row, column) != GRID_NO_CELL)
                    return true;
                is_one_column &= problem->given[room->first + row * room->width + column] == COLOUR_NO_CELL;
            }
        }
        top += room->height + 2;
    }
    return is_one_column;
}

gw_status colour_check_grid(gw_result *result, const input *answer, gw_reason *why) {
    colour_state *self = result->state;
    answer_form form = {&self->colours.names, names_have_commas(self)};
    map given;
    TRY(answer_read(answer, form, &result->memory, &result->summary, &given, why));

    /* With --fewest, the colours in use may all be single letters, and so be written with no spaces between. */
    if (option_given(&result->job->options, OPTION_FEWEST) && !reads_as_words(self, &given)) {
        notes repeated = {0};
        form.names = NULL;
        gw_status status = answer_read(answer, form, &result->memory, &repeated, &given, why);
        notes_free(&repeated);
        TRY(status);
    }

    self->has_answer = true;
    TRY(take_grid(self, &given, why));
    return judge(result, why);
}

gw_status colour_check_people(const colour_state *self, gw_reason *why) {
    for (size_t person = 0; person < self->people->count; person++) {
        placement asked = self->asked[person], placed = self->placed[person];
        const char *name = self->people->names[person], *needs = table_value(&self->people->rows, person, ROSTER_NEEDS);
        if (placed.place == NO_PLACE)
            return FAIL(why, GW_INVALID, GW_CODE_UNSEATED, "%.80s has no place; everyone must have one", name);
        const char *fault =
            asked.place != NO_PLACE && asked.place != placed.place ? "has moved from the place that the roster keeps"
            : asked.room != NO_ROOM && asked.room != placed.room   ? "is not in the room that the roster gives"
            : colour_is_real(asked.colour) && asked.colour != placed.colour
                ? "does not have the colour that the roster gives"
            : asked.place == NO_PLACE && !colour_place_meets(self, placed.place, needs)
                ? "has a place that lacks what they need"
                : NULL;
        if (!fault)
            continue;
        reason_set(why, GW_INVALID, GW_CODE_PERSON, "%.80s, at ", name);
        colour_name_place(&self->problem, placed.place, why);
        reason_append(why, ", %s", fault);
        return GW_INVALID;
    }
    return GW_OK;
}

/* People are known by name and ID. Namesakes are taken in order. */
static gw_status key_of(const roster *people, size_t row, bool with_id, name_index *keys, pool *owner, uint32_t *number,
                        gw_reason *why) {
    const char *key =
        pool_printf(owner, "%s\x01%s", people->names[row], with_id ? table_value(&people->rows, row, ROSTER_ID) : "");
    return key ? name_index_add(keys, text_of(key), owner, number, why) : pool_failure(owner, why);
}

static gw_status take_person(colour_state *self, const roster *listed, size_t row, size_t person, gw_reason *why) {
    placement *placed = &self->placed[person], found;
    TRY(colour_placement_read(self, &listed->rows, row, true, &found, why));
    if (found.place == NO_PLACE)
        return GW_OK;
    found.colour =
        colour_is_real(found.colour) || self->group_column == TABLE_ABSENT ? found.colour : self->asked[person].colour;
    found.room = colour_spot_of(&self->problem, found.place).room;
    if (self->answer[found.place] != COLOUR_EMPTY || !colour_is_real(found.colour)) {
        reason_set_at(why, GW_INVALID, listed->rows.file, table_line(&listed->rows, row), GW_CODE_PERSON,
                      "%.80s has %s", listed->names[row],
                      colour_is_real(found.colour) ? "a place that somebody else has too" : "no colour");
        colour_blame(&self->problem, found.place, why);
        return GW_INVALID;
    }
    *placed = found;
    self->answer[found.place] = found.colour;
    return GW_OK;
}

static gw_status take_list(gw_result *result, const input *answer, gw_reason *why) {
    colour_state *self = result->state;
    pool *owner = &result->memory;
    name_index keys = {0};
    roster listed;
    uint32_t *heads, *next, key; /* lists of people plus 1, by key */
    for (uint32_t place = 0; place < self->problem.area; place++)
        self->answer[place] = self->given[place] == COLOUR_NO_CELL ? COLOUR_NO_CELL : COLOUR_EMPTY;
    self->has_answer = true;
    TRY(roster_read(answer, owner, &result->summary, &listed, why));
    bool with_id = table_has(&listed.rows, ROSTER_ID) && table_has(&self->people->rows, ROSTER_ID);
    TRY_NEW(heads, self->people->count + 1, owner, why);
    TRY_NEW(next, self->people->count, owner, why);
    for (size_t person = self->people->count; person-- > 0;) {
        TRY(key_of(self->people, person, with_id, &keys, owner, &key, why));
        next[person] = heads[key];
        heads[key] = (uint32_t)person + 1;
    }
    for (size_t row = 0; row < listed.count; row++) {
        TRY(key_of(&listed, row, with_id, &keys, owner, &key, why));
        if (!heads[key])
            return FAIL_AT(why, GW_INVALID, answer->name, table_line(&listed.rows, row), GW_CODE_PERSON,
                           "%.80s is not on the roster, or is listed once too often", listed.names[row]);
        size_t person = heads[key] - 1;
        heads[key] = next[person];
        TRY(take_person(self, &listed, row, person, why));
    }
    return colour_check_people(self, why);
}

gw_status colour_job_check(gw_result *result, const char *name, gw_source answer, gw_reason *why) {
    colour_state *self;
    input file;
    TRY_NEW(self, 1, &result->memory, why);
    result->state = self;
    TRY(input_read(name, answer, &result->memory, &file, why));
    if (result->contest.bytes)
        return colour_contest_check(result, &file, why);
    TRY(colour_job_read(result, why));
    TRY(colour_job_count(self, self->colours.names.count, why));
    if (!self->people)
        return colour_check_grid(result, &file, why);
    TRY(answer_blame(take_list(result, &file, why), why));
    return judge(result, why);
}
