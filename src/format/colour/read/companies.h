/* --separate and --together: from a roster's columns to companies. */
#ifndef FORMAT_COLOUR_READ_COMPANIES_H
#define FORMAT_COLOUR_READ_COMPANIES_H

#include "format/colour/read/people.h"

typedef struct separation {
    text_span column;
    uint32_t distance;
} separation;

/* Reads COLUMN[=N]. */
gw_status separation_parse(const char *text, separation *rule, gw_reason *why);

/* The people have their `persons`. A column that was not used before becomes a secret one. */
gw_status companies_read(people_input *self, workspace *work, gw_reason *why);

#endif
