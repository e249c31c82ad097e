/* A list of people, as a teacher or a gradebook wrote it, or as `colour` did. */
#ifndef FORMAT_COLOUR_READ_ROSTER_H
#define FORMAT_COLOUR_READ_ROSTER_H

#include "format/table/people_rows.h"

/* The columns that a roster's table may have. */
enum {
    ROSTER_NAME,
    ROSTER_FIRST_NAME,
    ROSTER_LAST_NAME,
    ROSTER_ID,
    ROSTER_NEEDS,
    ROSTER_PREFERS,
    ROSTER_ROOM, /* this and those after it are the result's */
    ROSTER_PLACE,
    ROSTER_ROW,
    ROSTER_COLUMN,
    ROSTER_COLOUR
};

/* These tell students apart where nothing better does. */
#define USER_NAME_SYNONYMS "username|Anmeldename|nom d'utilisateur|nombre de usuario"

/* roster_columns.c: the headers that give those roles. */
extern const table_form roster_form;

typedef struct roster {
    table rows; /* only those that are people */
    people_columns columns;
    const char **names; /* of each row's person */
    size_t count;
} roster;

/* The request's form is roster_form. */
gw_status roster_read(const input *file, const table_request *request, const read_context *context, roster *self,
                      gw_reason *why);

/* Warns of an ID that is there twice, and of people whom only an unused column could tell apart. */
gw_status roster_warn_of_doubles(const roster *self, notes *warnings, gw_reason *why);

/* What the columns `row` and `column` say, from 1. False unless both are whole numbers. */
bool roster_position(const table *rows, size_t row, uint64_t *down, uint64_t *across);

/* Is it only a way of leaving a cell empty, such as "-" or "none"? */
bool roster_says_none(text_span value);

/* Takes the next of a cell's needs; it is empty at the end. */
text_span roster_take_need(text_span *needs);

#endif
