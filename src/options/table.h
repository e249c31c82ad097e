/* The one table of options, from inside. */
#ifndef OPTIONS_TABLE_H
#define OPTIONS_TABLE_H

#include "gridwright/options.h"

/* In the order that help shows them, a paragraph a group. */
typedef enum option_id {
    OPTION_MAP,
    OPTION_SIZE,
    OPTION_HOLE,
    OPTION_FREE,
    OPTION_LABELLED,
    OPTION_ALL_SHEETS,
    OPTION_LAYOUT,
    OPTION_SEGMENT,

    OPTION_PIECES,
    OPTION_PIECE_FILE,
    OPTION_COLOURS,
    OPTION_STOCK,
    OPTION_USE,
    OPTION_PEOPLE,
    OPTION_GROUP_BY,
    OPTION_NO_VERSIONS,
    OPTION_BOOKINGS,
    OPTION_PASSENGERS,
    OPTION_DATE,

    OPTION_NO_FLIP,
    OPTION_NO_ROTATE,
    OPTION_PARTIAL,
    OPTION_APART,
    OPTION_MAY_TOUCH,
    OPTION_MAX_RUN,
    OPTION_RESERVE,
    OPTION_SEPARATE,
    OPTION_TOGETHER,
    OPTION_EXIT_AGE,
    OPTION_CHILD_UNDER,

    OPTION_MOST,
    OPTION_COUNT,
    OPTION_ALL,
    OPTION_LIMIT,
    OPTION_DISTINCT,
    OPTION_PART,
    OPTION_EXPORT,
    OPTION_LIST_PIECES,
    OPTION_FEWEST,
    OPTION_FEWEST_ROOMS,
    OPTION_SPREAD,
    OPTION_AS_BOOKED,
    OPTION_FROM,
    OPTION_BEST_EFFORT,

    OPTION_COLUMN,
    OPTION_DATE_ORDER,
    OPTION_ENCODING,
    OPTION_KEEP,
    OPTION_PRINT,
    OPTION_TITLE,
    OPTION_BARE,

    OPTION_SEED,
    OPTION_TIME_LIMIT,
    OPTION_MEMORY_LIMIT,
    OPTION_THREADS,

    OPTION_TOTAL
} option_id;

typedef struct option_row {
    gw_option shown;
    unsigned kinds;       /* a bit for each gw_kind that takes it */
    uint64_t least, most; /* an integer's range */
    uint64_t standard;    /* an integer's value where none is given */
} option_row;

const option_row *option_row_of(option_id id);

static inline const char *option_name(option_id id) {
    return option_row_of(id)->shown.name;
}

/* Does it leave the grid and its rules alone, so that it may come with a contest input? */
bool option_suits_contest(option_id id);

/* False if this kind of job has no option of that name. */
bool option_find(gw_kind kind, const char *name, option_id *found);

#endif
