#include "format/colour/write/moves.h"

#include <stdio.h>

#include "format/text/listing.h"

enum { PHRASE_SIZE = 400 };

gw_move colour_move_of(const colour_input *given, const colour_answer *answer, size_t index,
                       char buffer[PLACE_NAME_SIZE]) {
    const colour_problem *problem = &given->problem;
    size_t person = answer->movers[index];
    const earlier_seat *before = &given->people->earlier[person];
    colour_placement now = answer->placed[person];

    return (gw_move){
        .name = problem->people->persons[person].name,
        .from = before->place,
        .to = hall_place_name(&given->hall, now.place, buffer),
        .from_room = before->room,
        .to_room = problem->rooms[now.room].name,
        .from_colour = before->colour,
        .to_colour = problem->names[now.colour],
        .person = person,
    };
}

static void note_move(const colour_input *given, const colour_answer *answer, const gw_move *move, notes *summary) {
    const colour_problem *problem = &given->problem;
    const colour_person *person = &problem->people->persons[move->person];
    colour_placement now = answer->placed[move->person];

    char change[PHRASE_SIZE] = "";
    if (person->had_colour && now.colour != person->earlier.colour)
        snprintf(change, sizeof change, ", and now has %.80s, not %.80s", move->to_colour, move->from_colour);

    bool names_rooms = problem->room_count > 1 || now.room != person->earlier.room;
    const char *from_room = names_rooms ? move->from_room : "";
    const char *to_room = names_rooms ? move->to_room : "";
    if (now.place == person->earlier.place)
        note(summary, "%s stays in %s%s%s%s.", move->name, to_room, *to_room ? " " : "", move->to, change);
    else
        note(summary, "%s moves from %s%s%s to %s%s%s%s.", move->name, from_room, *from_room ? " " : "", move->from,
             to_room, *to_room ? " " : "", move->to, change);
}

static void note_count(const colour_answer *answer, size_t newcomers, size_t absentees, notes *summary) {
    size_t moves = answer->mover_count;
    char moved[PHRASE_SIZE] = "Nobody moves";
    const char *proof =
        answer->fewest_moves == FEWEST_PROVEN ? ": the fewest, proven" : ": the fewest found, which is not proven";
    if (moves > 0)
        snprintf(moved, sizeof moved, "%zu %s%s", moves, moves == 1 ? "person moves" : "people move",
                 answer->is_best_effort ? "" : proof);

    if (newcomers + absentees == 0)
        note(summary, "%s.", moved);
    else
        note(summary, "%s. %zu %s new, and %zu %s gone.", moved, newcomers, newcomers == 1 ? "is" : "are", absentees,
             absentees == 1 ? "has" : "have");
}

static void note_making_way(const listing *newcomers, notes *summary) {
    char including[LISTING_SIZE + PHRASE_SIZE] = "";
    if (newcomers->count > 0 && newcomers->count <= MOST_NEWCOMERS_NAMED)
        snprintf(including, sizeof including, ", including %s,", newcomers->text);
    note(summary,
         "There is no way to keep the rules and seat everyone%s without moving somebody whose place would still do.",
         including);
}

void colour_note_moves(const colour_input *given, const colour_answer *answer, notes *summary) {
    const colour_people *people = given->problem.people;
    listing newcomers = {0};
    for (const colour_person *person = people->persons; person < people->persons + people->count; person++)
        if (!person->was_seated)
            listing_add(&newcomers, person->name);
    note_count(answer, newcomers.count, given->people->absentees, summary);

    if (answer->must_make_way)
        note_making_way(&newcomers, summary);

    for (size_t i = 0; i < answer->mover_count; i++) {
        char buffer[PLACE_NAME_SIZE];
        gw_move move = colour_move_of(given, answer, i, buffer);
        note_move(given, answer, &move, summary);
    }
}
