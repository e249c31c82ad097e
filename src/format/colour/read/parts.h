/* Which parts of a seating plan's printout are wanted. */
#ifndef FORMAT_COLOUR_READ_PARTS_H
#define FORMAT_COLOUR_READ_PARTS_H

#include "options/values.h"

typedef enum printed_part { PART_CHART, PART_DOOR, PART_REGISTER, PART_CARDS, PART_SUMMARY, PART_KINDS } printed_part;

typedef struct printed_parts {
    bool has[PART_KINDS];
} printed_parts;

/* Reads --print. */
gw_status parts_read(const option_values *options, printed_parts *parts, gw_reason *why);

#endif
