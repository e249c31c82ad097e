#include "format/colour/write/moves.h"
#include "format/colour/write/write.h"
#include "output/pace.h"

static gw_status write_grid(const colour_answer *answer, const colour_room *room, writing_pace *pace, json_writer *json,
                            gw_reason *why) {
    json_open(json, "grid", '[');
    for (uint32_t row = 0; row < room->height; row++) {
        json_open(json, NULL, '[');
        for (uint32_t column = 0; column < room->width; column++) {
            json_text(json, NULL, colour_cell_name(answer, colour_place_at(room, row, column)));
            TRY(pace_advance(pace, 1, why));
        }
        json_close(json, ']');
    }
    json_close(json, ']');
    return GW_OK;
}

static gw_status write_rooms(const colour_answer *answer, budget *limits, json_writer *json, gw_reason *why) {
    const colour_problem *problem = answer->problem;
    writing_pace pace = {.limits = limits, .out = json->out, .total_cells = problem->area};
    if (problem->room_count == 1)
        return write_grid(answer, problem->rooms, &pace, json, why);

    json_open(json, "rooms", '[');
    for (const colour_room *room = problem->rooms; room < problem->rooms + problem->room_count; room++) {
        json_open(json, NULL, '{');
        json_text(json, "name", room->name);
        TRY(write_grid(answer, room, &pace, json, why));
        json_close(json, '}');
    }
    json_close(json, ']');
    return GW_OK;
}

static void write_counts(const colour_answer *answer, json_writer *json) {
    uint32_t counts[COLOUR_MOST_COLOURS];
    colour_answer_tally(answer, counts);

    json_open(json, "counts", '{');
    for (uint32_t k = 0; k < answer->problem->colour_count; k++)
        if (*answer->problem->names[k])
            json_number(json, answer->problem->names[k], counts[k]);
    json_close(json, '}');
}

static void write_clash(const colour_problem *problem, colour_clash clash, json_writer *json) {
    colour_spot one = colour_spot_of(problem, clash.one);
    colour_spot other = colour_spot_of(problem, clash.other);

    json_open(json, NULL, '{');
    json_text(json, "rule", colour_clash_rule(problem, clash));
    json_text(json, "room", problem->rooms[one.room].name);
    json_open(json, "cells", '[');
    json_pair(json, NULL, one.row + 1, one.column + 1);
    json_pair(json, NULL, other.row + 1, other.column + 1);
    json_close(json, ']');
    json_close(json, '}');
}

static void write_clashes(const colour_answer *answer, json_writer *json) {
    const clash_list *clashes = &answer->clashes;
    json_number(json, "clash_count", (int64_t)clashes->count);
    json_open(json, "clashes", '[');
    for (size_t i = 0; i < MIN(clashes->count, clashes->capacity); i++)
        write_clash(answer->problem, clashes->kept[i], json);
    json_close(json, ']');
}

static void write_person(const colour_input *given, size_t person, colour_placement at, json_writer *json) {
    const people_input *people = given->people;
    const table *rows = &people->roster.rows;
    json_open(json, NULL, '{');
    json_text(json, "name", people->roster.names[person]);
    for (size_t i = 0; i < people->shown_count; i++) {
        size_t column = people->shown_columns[i];
        if (strcmp(rows->columns[column].header, "name") != 0)
            json_text(json, rows->columns[column].header, table_cell(rows, person, column));
    }

    const colour_problem *problem = &given->problem;
    colour_spot spot = colour_spot_of(problem, at.place);
    char buffer[PLACE_NAME_SIZE];
    json_text(json, "room", problem->rooms[at.room].name);
    json_text(json, "place", hall_place_name(&given->hall, at.place, buffer));
    json_number(json, "row", spot.row + 1);
    json_number(json, "column", spot.column + 1);
    json_text(json, "colour", problem->names[at.colour]);
    json_close(json, '}');
}

static void write_moves(const colour_input *given, const colour_answer *answer, json_writer *json) {
    json_open(json, "moves", '[');
    for (size_t i = 0; i < answer->mover_count; i++) {
        char buffer[PLACE_NAME_SIZE];
        gw_move move = colour_move_of(given, answer, i, buffer);

        json_open(json, NULL, '{');
        json_text(json, "name", move.name);
        json_text(json, "from", move.from);
        json_text(json, "to", move.to);
        json_text(json, "from_room", move.from_room);
        json_text(json, "to_room", move.to_room);
        json_text(json, "from_colour", move.from_colour);
        json_text(json, "to_colour", move.to_colour);
        json_number(json, "person", (int64_t)move.person);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void write_proof(const char *field, fewest_proof proof, json_writer *json) {
    if (proof != FEWEST_NOT_ASKED)
        json_flag(json, field, proof == FEWEST_PROVEN);
}

gw_status colour_write_json(const colour_input *given, const colour_answer *answer, budget *limits, json_writer *json,
                            gw_reason *why) {
    TRY(write_rooms(answer, limits, json, why));
    write_counts(answer, json);
    write_proof("proven_fewest", answer->fewest, json);
    write_proof("proven_fewest_rooms", answer->fewest_rooms, json);
    write_proof("proven_fewest_moves", answer->fewest_moves, json);
    if (answer->problem->earlier)
        json_number(json, "changed", colour_count_changes(answer));
    if (answer->clashes.count > 0)
        write_clashes(answer, json);
    if (!given->people)
        return GW_OK;

    json_open(json, "people", '[');
    for (size_t person = 0; person < given->people->roster.count; person++)
        write_person(given, person, answer->placed[person], json);
    json_close(json, ']');

    if (given->people->people.are_revised)
        write_moves(given, answer, json);
    return GW_OK;
}
