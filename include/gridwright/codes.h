/* The kinds of cause that a reason can have. docs/reasons.md says what each means. */
#ifndef GRIDWRIGHT_CODES_H
#define GRIDWRIGHT_CODES_H

#include "status.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Each stands under the outcome that it mostly comes with. Later releases may add more, at the end. */
typedef enum gw_code {
    GW_CODE_NONE = 0,

    /* No answer exists. */
    GW_CODE_ALTERNATION,
    GW_CODE_AREA,
    GW_CODE_CAPACITY,
    GW_CODE_CHILD,
    GW_CODE_COLOURING,
    GW_CODE_CORNER,
    GW_CODE_CROWD,
    GW_CODE_DEAD_CELL,
    GW_CODE_EXHAUSTED,
    GW_CODE_EXIT,
    GW_CODE_INFANT,
    GW_CODE_ISLAND,
    GW_CODE_MATCHING,
    GW_CODE_MISFIT,
    GW_CODE_NEEDS,
    GW_CODE_OVERPINNED,
    GW_CODE_PINS,
    GW_CODE_PLACES,
    GW_CODE_RECTANGLE,
    GW_CODE_SEATS,
    GW_CODE_TAG,
    GW_CODE_UNREACHABLE,

    /* No decision. */
    GW_CODE_CANCELLED,
    GW_CODE_MEMORY_LIMIT,
    GW_CODE_SIZE,
    GW_CODE_TIME_LIMIT,

    /* A wrong answer. */
    GW_CODE_ACCESSIBLE,
    GW_CODE_CHANGED,
    GW_CODE_CLASH,
    GW_CODE_COUNT,
    GW_CODE_GARBLED,
    GW_CODE_MALFORMED,
    GW_CODE_MOVED,
    GW_CODE_NOT_FREE,
    GW_CODE_OUTSIDE,
    GW_CODE_OVERLAP,
    GW_CODE_PASSENGER,
    GW_CODE_PERSON,
    GW_CODE_RULE,
    GW_CODE_SHAPE,
    GW_CODE_SHARED,
    GW_CODE_UNCOVERED,
    GW_CODE_UNFILLED,
    GW_CODE_UNSEATED,

    /* A failing solution. */
    GW_CODE_COMPILE,
    GW_CODE_FLOOD,
    GW_CODE_FORKS,
    GW_CODE_SIGNAL,
    GW_CODE_SLOW,
    GW_CODE_STALLED,

    /* Bad input. */
    GW_CODE_AGE,
    GW_CODE_AMBIGUOUS,
    GW_CODE_APART,
    GW_CODE_BOOKING,
    GW_CODE_CABIN,
    GW_CODE_CHARACTER,
    GW_CODE_CLASS,
    GW_CODE_COLOURS,
    GW_CODE_COMMAND,
    GW_CODE_COUNTS,
    GW_CODE_DASHES,
    GW_CODE_DATE,
    GW_CODE_DATE_ORDER,
    GW_CODE_EMPTY,
    GW_CODE_ENCODING,
    GW_CODE_EXPORT,
    GW_CODE_FILE,
    GW_CODE_GROUP,
    GW_CODE_HEADER,
    GW_CODE_HOLE,
    GW_CODE_JSON,
    GW_CODE_LABEL,
    GW_CODE_LIMIT,
    GW_CODE_NUMBER,
    GW_CODE_OPTION,
    GW_CODE_PIECES,
    GW_CODE_PIN,
    GW_CODE_PLACE,
    GW_CODE_QUANTITY,
    GW_CODE_QUOTE,
    GW_CODE_RAGGED,
    GW_CODE_RANGE,
    GW_CODE_ROOM,
    GW_CODE_SEAT,
    GW_CODE_SEGMENT,
    GW_CODE_SHEET,
    GW_CODE_USAGE,
    GW_CODE_WITH,
    GW_CODE_WORKBOOK,

    /* A failure. */
    GW_CODE_CLOSED,
    GW_CODE_INTERNAL,
    GW_CODE_MEMORY,
    GW_CODE_READ,
    GW_CODE_SYSTEM,
    GW_CODE_WRITE,

    /* Added since 1.0. */
    GW_CODE_ENCLOSED,
    GW_CODE_COMPANY
} gw_code;

/* A reason's `code`, to branch on. It is GW_CODE_NONE if the call succeeded. */
GW_API gw_code gw_reason_code(const gw_reason *reason);

/* The name that a reason and JSON give a code, such as "time-limit"; "" for GW_CODE_NONE, and NULL past the last. */
GW_API const char *gw_code_name(gw_code code);

#ifdef __cplusplus
}
#endif

#endif
