/* From a roster to the people of a problem. */
#ifndef FORMAT_COLOUR_READ_PEOPLE_H
#define FORMAT_COLOUR_READ_PEOPLE_H

#include "colour/people.h"
#include "format/colour/read/colours.h"
#include "format/colour/read/hall.h"
#include "format/colour/read/roster.h"
#include "format/workspace.h"

/* A message speaks of more newcomers than this without their names. */
enum { MOST_NEWCOMERS_NAMED = 5 };

static inline const char *people_word(size_t count) {
    return count == 1 ? "person" : "people";
}

/* Someone's row of an earlier plan, as it was written there. Any of these may be "". */
typedef struct earlier_seat {
    const char *room, *place, *colour;
} earlier_seat;

typedef struct people_input {
    roster roster;
    size_t group_column;   /* TABLE_ABSENT if they are not grouped */
    size_t *shown_columns; /* those of the roster's that the outputs carry */
    size_t shown_count;
    size_t *secret_columns; /* those that only the CSV carries, so that it can be fed back */
    size_t secret_count;

    roster *earlier_plan;  /* NULL unless this job revises one */
    size_t absentees;      /* its people who are not on the roster */
    earlier_seat *earlier; /* for each person who `was_seated`; NULL unless this job revises a plan */
    colour_people people;
} people_input;

/* Reads the roster, and any earlier plan. If its people are grouped, the groups become the colours. */
gw_status people_open(people_input *self, workspace *work, const table_request *request, colour_list *colours,
                      gw_reason *why);

/* Once the hall is read: what each person asks for. */
gw_status people_read(people_input *self, workspace *work, const colour_list *colours, const colour_hall *hall,
                      gw_reason *why);

#endif
