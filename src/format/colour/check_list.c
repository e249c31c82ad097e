/* People are known by name, and by ID too if both the roster and the answer have one. */
#include "format/colour/check.h"
#include "format/colour/placements.h"
#include "format/text/namesakes.h"

static const char *id_of(const roster *people, size_t row, bool uses_ids) {
    return uses_ids ? table_value(&people->rows, row, ROSTER_ID) : "";
}

static gw_status take_person(const colour_input *given, const roster *listed, size_t row, size_t person,
                             colour_answer *answer, gw_reason *why) {
    const colour_problem *problem = &given->problem;
    const table *rows = &listed->rows;
    placement_reader placements = {
        .hall = &given->hall, .rows = rows, .colours = &given->colours, .reads_positions = true};
    colour_placement found;
    TRY(placement_read(&placements, row, &found, why));
    if (found.place == NO_PLACE)
        return GW_OK;

    found.room = colour_spot_of(problem, found.place).room;
    if (!colour_is_real(found.colour) && problem->people->are_grouped)
        found.colour = problem->people->persons[person].asked.colour;

    if (answer->cells[found.place] != COLOUR_EMPTY || !colour_is_real(found.colour)) {
        const char *fault = colour_is_real(found.colour) ? "a place that somebody else has too" : "no colour";
        reason_set_at(why, GW_INVALID, rows->file, table_line(rows, row), GW_CODE_PERSON, "%.80s has %s",
                      listed->names[row], fault);
        colour_add_to_reason(problem, found.place, why);
        return GW_INVALID;
    }

    answer->placed[person] = found;
    answer->cells[found.place] = found.colour;
    return GW_OK;
}

gw_status colour_read_list(const colour_input *given, workspace *work, const input *file, colour_answer *answer,
                           gw_reason *why) {
    const colour_problem *problem = &given->problem;
    TRY(colour_people_open(answer, &work->memory, why));
    for (uint32_t place = 0; place < problem->area; place++)
        answer->cells[place] = problem->given[place] == COLOUR_NO_CELL ? COLOUR_NO_CELL : COLOUR_EMPTY;
    answer->exists = true;

    const roster *expected = &given->people->roster;
    roster listed;
    TRY(roster_read(file, &work->memory, &work->summary, &listed, why));
    bool uses_ids = table_has(&listed.rows, ROSTER_ID) && table_has(&expected->rows, ROSTER_ID);

    namesakes waiting;
    TRY(namesakes_open(&waiting, expected->count, &work->memory, why));
    for (size_t row = 0; row < expected->count; row++)
        TRY(namesakes_add(&waiting, expected->names[row], id_of(expected, row, uses_ids), why));

    for (size_t row = 0; row < listed.count; row++) {
        size_t person;
        TRY(namesakes_take(&waiting, listed.names[row], id_of(&listed, row, uses_ids), &person, why));
        if (person == SIZE_MAX)
            return FAIL_AT(why, GW_INVALID, file->name, table_line(&listed.rows, row), GW_CODE_PERSON,
                           "%.80s is not on the roster, or is listed once too often", listed.names[row]);
        TRY(take_person(given, &listed, row, person, answer, why));
    }
    return colour_check_people(problem, answer->placed, why);
}
