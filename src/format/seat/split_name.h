/* The name of a seat, taken apart into its row and its mark in that row, with no cabin to go by. */
#ifndef FORMAT_SEAT_SPLIT_NAME_H
#define FORMAT_SEAT_SPLIT_NAME_H

#include "format/text/text.h"

typedef enum name_style {
    STYLE_OTHER,    /* "Driver": all of it is the row */
    STYLE_LETTERED, /* "14C": the mark counts from 0 for A */
    STYLE_NUMBERED, /* "C12", or just "12", whose row is "" */
} name_style;

typedef struct split_name {
    name_style style;
    text_span row;
    uint32_t mark;
} split_name;

split_name seat_name_split(const char *name);

/* Orders rows as a cabin has them: 9 before 10, and Z before AA. It is 0 for two seats of one row. */
int seat_name_compare_rows(split_name one, split_name other);

#endif
