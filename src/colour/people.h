/* The people of a seating plan, and what they ask of their places and of each other. */
#ifndef COLOUR_PEOPLE_H
#define COLOUR_PEOPLE_H

#include "colour/answer.h"

/* Places that are alike to everyone are of one kind. They have the same tags, and are in one room, or in rooms that
 * nobody is given and that are not reserved. */
typedef struct place_kind {
    bool is_tagged, is_reserved;
} place_kind;

/* Those of needs, room and reservation. */
enum { RULES_OF_A_PLACE = 3 };

/* How well a kind of place serves someone. */
typedef struct place_fit {
    uint8_t faults; /* how many of those rules it would break */
    bool misses_wish;
    uint8_t spare_tags; /* those that they neither need nor prefer */
} place_fit;

/* People with the same needs, wishes and room make one request. */
typedef struct colour_ask {
    uint32_t first_kind, end_kind; /* the kinds in their room; or all, if any room will do */
    const place_fit *fits;         /* of each of those */
    bool has_needs, has_room, has_wish;
    const char *text; /* what they must have, such as "a place tagged left" */
} colour_ask;

/* Two or more people who are to be kept apart, or to sit in one unbroken run of a row. */
typedef struct colour_company {
    bool is_together;
    uint32_t distance; /* if not together: no two are within so many rows and so many columns */
    uint32_t count;
    const uint32_t *members; /* in the roster's order */
} colour_company;

typedef struct colour_person {
    const char *name;
    const char *needs, *prefers; /* may be "" */
    colour_placement asked;

    /* Where an earlier plan had them. A room, place or colour that this job lacks is as in NOWHERE. No two people have
     * the same earlier place. */
    bool was_seated;
    colour_placement earlier;
    bool had_colour;

    uint32_t ask;
    uint32_t company_count;
    uint32_t *companies; /* in rising order */
} colour_person;

typedef struct colour_people {
    colour_person *persons;
    size_t count;
    bool are_grouped;      /* everyone's colour is their group, and the counts are the groups' sizes */
    bool have_no_versions; /* there is one colour, which is named "" and may touch itself */
    bool keep_any_seat;    /* somebody keeps a place or a colour, so equal shares give way if they must */
    bool are_revised;      /* there is an earlier plan to stay near */
    bool shares_yield;     /* to that plan: nobody moves just to make the shares equal */

    const uint32_t *keepers; /* for each place: who keeps it, or NO_PERSON */
    const uint32_t *kind_of; /* each place */
    const place_kind *kinds;
    uint32_t kind_count;
    const colour_ask *asks;
    uint32_t ask_count;
    const colour_company *companies;
    uint32_t company_count;

    /* The checker asks these of the problem's `hall`, and not the kinds and asks that were made from it. The first
     * says if the place has all these tags. The second names a reservation that keeps the person out, or is NULL. */
    bool (*place_meets)(const void *hall, uint32_t place, const char *needs);
    const char *(*reserved_for)(const void *hall, uint32_t place, const colour_person *person);
} colour_people;

static inline place_fit ask_fit(const colour_ask *ask, uint32_t kind) {
    /* Nothing is known of another room's places, so each counts as breaking every rule. */
    if (kind < ask->first_kind || kind >= ask->end_kind)
        return (place_fit){.faults = RULES_OF_A_PLACE, .misses_wish = ask->has_wish};
    return ask->fits[kind - ask->first_kind];
}

/* Does every place that suits the one suit the other too? */
bool ask_is_within(const colour_ask *inner, const colour_ask *outer);

static inline bool person_keeps_place(const colour_person *person) {
    return person->asked.place != NO_PLACE;
}

/* NULL is in none. */
static inline bool person_is_in(const colour_person *person, uint32_t company) {
    for (uint32_t i = 0; person && i < person->company_count; i++)
        if (person->companies[i] == company)
            return true;
    return false;
}

/* For someone who keeps no place. */
static inline place_fit person_fit(const colour_people *people, const colour_person *person, uint32_t place) {
    return ask_fit(&people->asks[person->ask], people->kind_of[place]);
}

static inline bool person_has_wish_met(const colour_people *people, const colour_person *person, uint32_t place) {
    return people->asks[person->ask].has_wish && !person_fit(people, person, place).misses_wish;
}

/* The colour that they must have, so as not to have moved; COLOUR_SOME if any will do. */
static inline colour_id person_staying_colour(const colour_person *person) {
    return person->had_colour ? person->earlier.colour : person->asked.colour;
}

/* Has their place or their colour changed since the earlier plan? A newcomer has not moved. */
static inline bool colour_person_has_moved(const colour_person *person, uint32_t place, colour_id colour) {
    if (!person->was_seated)
        return false;
    return place != person->earlier.place || (person->had_colour && colour != person->earlier.colour);
}

uint32_t people_count_moves(const colour_answer *answer);

/* Someone who is in two parties counts twice. */
uint64_t people_count_party_members(const colour_people *people);

/* Gives each person their `companies`, from the companies' members. */
gw_status people_join_companies(colour_people *people, pool *owner, gw_reason *why);

/* Does anyone ask for more than a place of their own group's colour, or keep a place? */
bool people_ask_anything(const colour_people *people);

/* These append to a reason: "Ann (LAW) in A2"; "Ann, Bo and 7 more"; and "A1, B1 and 7 more". */
void colour_name_sitter(const colour_problem *problem, uint32_t person, colour_placement at, gw_reason *why);
void colour_name_people(const colour_people *people, const uint32_t *persons, size_t count, gw_reason *why);
void colour_name_places(const colour_problem *problem, const uint32_t *places, size_t count, gw_reason *why);

#endif
