/* A seating plan as its lists see it: who sits where, and what each of them is called for each kind of reader. */
#ifndef FORMAT_COLOUR_PACK_SEATING_H
#define FORMAT_COLOUR_PACK_SEATING_H

#include "format/colour/pack/public_names.h"
#include "format/colour/read/input.h"

typedef struct listed_person {
    size_t index;       /* in the roster */
    const char *name;   /* as a list has it: where the roster has both names, the last comes first */
    const char *key;    /* to sort that by */
    const char *marked; /* as it is said, with the end of a namesake's ID */
    public_name shown;
} listed_person;

typedef struct seating {
    const colour_input *given;
    const colour_answer *answer;
    listed_person *people; /* in the roster's order */
    pool *memory;
} seating;

/* Some of the people, in some order. */
typedef struct people_run {
    const listed_person **items;
    size_t count;
} people_run;

gw_status seating_open(seating *self, const colour_input *given, const colour_answer *answer, pool *owner,
                       gw_reason *why);

gw_status seating_by_name(const seating *self, people_run *everyone, gw_reason *why);

/* Those in one room, in the order of its desks. */
gw_status seating_in_room(const seating *self, uint32_t room, people_run *sitters, gw_reason *why);

/* How many desks of a room can be used. */
uint32_t seating_desk_count(const seating *self, uint32_t room);

typedef struct version_count {
    colour_id colour;
    uint32_t count;
} version_count;

typedef struct version_counts {
    version_count *items; /* in the order of the colours, and only those that somebody has */
    size_t count;
} version_counts;

gw_status seating_count_versions(const seating *self, people_run people, version_counts *counts, gw_reason *why);

static inline colour_placement seating_placement(const seating *self, const listed_person *person) {
    return self->answer->placed[person->index];
}

static inline bool seating_has_versions(const seating *self) {
    return !self->given->problem.people->have_no_versions;
}

/* "Version", or the header of the column that people are grouped by. */
const char *seating_version_header(const seating *self);

#endif
