/* The people of a seating plan. They enter the search only as pins and demands, and get their places once a colouring
 * is found. */
#ifndef COLOUR_PEOPLE_H
#define COLOUR_PEOPLE_H

#include "colour/answer.h"

/* A place that somebody keeps is of this kind, which suits no demand. */
enum { KIND_KEPT = 0 };

typedef struct colour_person {
    const char *name;
    const char *needs, *prefers; /* may be "" */
    colour_placement asked;

    /* Where an earlier plan had them. A room, place or colour that this job lacks is as in NOWHERE. */
    bool was_seated;
    colour_placement earlier;
    bool had_colour;

    uint32_t demand; /* which of the problem's demands is theirs, plus 1; or 0 */
} colour_person;

typedef struct colour_people {
    colour_person *persons;
    size_t count;
    bool are_grouped;      /* everyone's colour is their group, and the counts are the groups' sizes */
    bool have_no_versions; /* there is one colour, which is named "" and may touch itself */
    bool keep_any_seat;    /* somebody keeps a place or a colour from an earlier plan */

    /* Has the place all that these needs ask for? The checker asks this, and not the demands that were made from it. */
    bool (*place_meets)(const void *hall, uint32_t place, const char *needs);
    const void *hall;
} colour_people;

/* Has their place or their colour changed since the earlier plan? A newcomer has not moved. */
static inline bool colour_person_has_moved(const colour_person *person, uint32_t place, colour_id colour) {
    if (!person->was_seated)
        return false;
    return place != person->earlier.place || (person->had_colour && colour != person->earlier.colour);
}

/* Makes sure of the answer's `placed`, with everyone NOWHERE. */
gw_status colour_people_open(colour_answer *answer, pool *owner, gw_reason *why);

/* Gives everyone a filled place of a held answer, and checks them. GW_IMPOSSIBLE if its places cannot meet the demands,
 * and GW_INVALID if the check fails. */
gw_status colour_people_seat(colour_answer *answer, budget *limits, pool *owner, gw_reason *why);

/* The checker: is everyone placed, and as they asked? (check_people.c) */
gw_status colour_check_people(const colour_problem *problem, const colour_placement *placed, gw_reason *why);

#endif
