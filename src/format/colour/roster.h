/* A list of people, as a teacher or a gradebook wrote it, or as `colour` did. */
#ifndef FORMAT_COLOUR_ROSTER_H
#define FORMAT_COLOUR_ROSTER_H

#include "format/table/table.h"

/* The columns that a roster's table may have. */
enum {
    ROSTER_NAME,
    ROSTER_FIRST_NAME,
    ROSTER_LAST_NAME,
    ROSTER_ID,
    ROSTER_NEEDS,
    ROSTER_ROOM, /* this and those after it are the result's */
    ROSTER_PLACE,
    ROSTER_ROW,
    ROSTER_COLUMN,
    ROSTER_COLOUR
};

typedef struct roster {
    table rows;         /* without a gradebook's fillers */
    const char **names; /* of each row's person */
    size_t count;
} roster;

gw_status roster_read(const input *file, pool *owner, notes *summary, roster *self, gw_reason *why);

/* Takes the next of a cell's needs; it is empty at the end. */
text_span roster_take_need(text_span *needs);

#endif
