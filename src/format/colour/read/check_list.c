/* People are known by name, and by ID too if both the roster and the answer have one. */
#include "format/colour/read/check.h"
#include "format/colour/read/placements.h"
#include "format/table/same_people.h"
#include "format/text/namesakes.h"

/* What one of the two lists knows its people by. */
typedef struct key_columns {
    const roster *people;
    name_columns name;
    size_t id;
} key_columns;

/* The roster may have several IDs, so the answer's is looked for by its header. */
static void agree_on_ids(key_columns *expected, key_columns *listed) {
    if (expected->id == TABLE_ABSENT || listed->id == TABLE_ABSENT) {
        expected->id = TABLE_ABSENT;
        listed->id = TABLE_ABSENT;
        return;
    }

    const table *rows = &expected->people->rows;
    for (size_t column = 0; column < rows->column_count; column++)
        if (text_same(rows->columns[column].header, listed->people->rows.columns[listed->id].header))
            expected->id = column;
}

static gw_status name_of(key_columns keys, size_t row, pool *owner, const char **name, gw_reason *why) {
    *name = person_name(&keys.people->rows, row, keys.name, owner);
    if (!*name)
        return pool_failure(owner, why);

    if (!**name)
        *name = keys.people->names[row];
    return GW_OK;
}

static gw_status take_person(const colour_input *given, const roster *listed, size_t row, size_t person,
                             colour_answer *answer, gw_reason *why) {
    const colour_problem *problem = &given->problem;
    const table *rows = &listed->rows;
    bool has_versions = !problem->people->have_no_versions;
    placement_reader placements = {
        .hall = &given->hall,
        .rows = rows,
        .colours = has_versions ? &given->colours : NULL,
        .reads_positions = true,
    };

    colour_placement found;
    TRY(placement_read(&placements, row, &found, why));
    if (found.place == NO_PLACE)
        return GW_OK;

    if (!has_versions)
        found.colour = 0;
    if (!colour_is_real(found.colour) && problem->people->are_grouped)
        found.colour = problem->people->persons[person].asked.colour;

    uint32_t other = answer->sitters[found.place];
    if (other != NO_PERSON || !colour_is_real(found.colour)) {
        reason_set_at(why, GW_INVALID, rows->file, table_line(rows, row), GW_CODE_PERSON, "%.80s, in ",
                      listed->names[row]);
        colour_name_place(problem, found.place, why);
        if (other != NO_PERSON)
            reason_append(why, ", has a place that somebody else has too: %.80s", problem->people->persons[other].name);
        else
            reason_append(why, ", has no colour");
        return GW_INVALID;
    }

    colour_answer_seat(answer, (uint32_t)person, found.place, found.colour);
    return GW_OK;
}

static gw_status take_people(const colour_input *given, const roster *listed, pool *owner, colour_answer *answer,
                             gw_reason *why) {
    const roster *expected = &given->people->roster;
    key_columns in_roster = {expected, expected->columns.name, expected->columns.id};
    key_columns in_answer = {listed, listed->columns.name, listed->columns.id};
    agree_on_ids(&in_roster, &in_answer);
    TRY(name_columns_agree(&expected->rows, &in_roster.name, &listed->rows, &in_answer.name, owner, why));

    /* A plan from a roster whose names were not known has its IDs alone. */
    bool goes_by_id = in_answer.id != TABLE_ABSENT && !name_columns_exist(in_answer.name);
    const char *name = "";

    namesakes waiting;
    TRY(namesakes_open(&waiting, expected->count, owner, why));
    for (size_t row = 0; row < expected->count; row++) {
        if (!goes_by_id)
            TRY(name_of(in_roster, row, owner, &name, why));
        TRY(namesakes_add(&waiting, name, table_id(&expected->rows, row, in_roster.id), why));
    }

    for (size_t row = 0; row < listed->count; row++) {
        size_t person;
        if (!goes_by_id)
            TRY(name_of(in_answer, row, owner, &name, why));
        TRY(namesakes_take(&waiting, name, table_id(&listed->rows, row, in_answer.id), &person, why));
        if (person == SIZE_MAX)
            return FAIL_AT(why, GW_INVALID, listed->rows.file, table_line(&listed->rows, row), GW_CODE_PERSON,
                           "%.80s is not on the roster%s, or is listed once too often",
                           *listed->names[row] ? listed->names[row] : "someone with no name",
                           in_answer.id == TABLE_ABSENT ? "" : " with that ID");
        TRY(take_person(given, listed, row, person, answer, why));
    }
    return GW_OK;
}

gw_status colour_read_list(const colour_input *given, workspace *work, const input *file, colour_answer *answer,
                           gw_reason *why) {
    answer->exists = true;

    table_request request = given->people->roster.rows.request;
    request.is_answer = true;
    read_context context = workspace_reading(work);
    roster listed;
    TRY(roster_read(file, &request, &context, &listed, why));

    return take_people(given, &listed, &work->memory, answer, why);
}
