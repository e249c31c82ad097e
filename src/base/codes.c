/* The one table of the codes' names. A name never changes once it is released. Needs libc alone. */
#include "gridwright/codes.h"

#include <string.h>

#include "base/basics.h"

static const char *const names[] = {
    [GW_CODE_NONE] = "",
    [GW_CODE_ACCESSIBLE] = "accessible",
    [GW_CODE_AGE] = "age",
    [GW_CODE_ALTERNATION] = "alternation",
    [GW_CODE_AMBIGUOUS] = "ambiguous",
    [GW_CODE_APART] = "apart",
    [GW_CODE_AREA] = "area",
    [GW_CODE_BOOKING] = "booking",
    [GW_CODE_CABIN] = "cabin",
    [GW_CODE_CANCELLED] = "cancelled",
    [GW_CODE_CAPACITY] = "capacity",
    [GW_CODE_CHANGED] = "changed",
    [GW_CODE_CHARACTER] = "character",
    [GW_CODE_CHILD] = "child",
    [GW_CODE_CLASH] = "clash",
    [GW_CODE_CLASS] = "class",
    [GW_CODE_CLOSED] = "closed",
    [GW_CODE_COLOURING] = "colouring",
    [GW_CODE_COLOURS] = "colours",
    [GW_CODE_COMMAND] = "command",
    [GW_CODE_COMPILE] = "compile",
    [GW_CODE_CORNER] = "corner",
    [GW_CODE_COUNT] = "count",
    [GW_CODE_COUNTS] = "counts",
    [GW_CODE_CROWD] = "crowd",
    [GW_CODE_DASHES] = "dashes",
    [GW_CODE_DATE] = "date",
    [GW_CODE_DATE_ORDER] = "date-order",
    [GW_CODE_DEAD_CELL] = "dead-cell",
    [GW_CODE_EMPTY] = "empty",
    [GW_CODE_ENCODING] = "encoding",
    [GW_CODE_EXHAUSTED] = "exhausted",
    [GW_CODE_EXIT] = "exit",
    [GW_CODE_EXPORT] = "export",
    [GW_CODE_FILE] = "file",
    [GW_CODE_FLOOD] = "flood",
    [GW_CODE_FORKS] = "forks",
    [GW_CODE_GARBLED] = "garbled",
    [GW_CODE_GROUP] = "group",
    [GW_CODE_HEADER] = "header",
    [GW_CODE_HOLE] = "hole",
    [GW_CODE_INFANT] = "infant",
    [GW_CODE_INTERNAL] = "internal",
    [GW_CODE_ISLAND] = "island",
    [GW_CODE_JSON] = "json",
    [GW_CODE_LABEL] = "label",
    [GW_CODE_LIMIT] = "limit",
    [GW_CODE_MALFORMED] = "malformed",
    [GW_CODE_MATCHING] = "matching",
    [GW_CODE_MEMORY] = "memory",
    [GW_CODE_MEMORY_LIMIT] = "memory-limit",
    [GW_CODE_MISFIT] = "misfit",
    [GW_CODE_MOVED] = "moved",
    [GW_CODE_NEEDS] = "needs",
    [GW_CODE_NOT_FREE] = "not-free",
    [GW_CODE_NUMBER] = "number",
    [GW_CODE_OPTION] = "option",
    [GW_CODE_OUTSIDE] = "outside",
    [GW_CODE_OVERLAP] = "overlap",
    [GW_CODE_OVERPINNED] = "overpinned",
    [GW_CODE_PASSENGER] = "passenger",
    [GW_CODE_PERSON] = "person",
    [GW_CODE_PIECES] = "pieces",
    [GW_CODE_PIN] = "pin",
    [GW_CODE_PINS] = "pins",
    [GW_CODE_PLACE] = "place",
    [GW_CODE_PLACES] = "places",
    [GW_CODE_QUANTITY] = "quantity",
    [GW_CODE_QUOTE] = "quote",
    [GW_CODE_RAGGED] = "ragged",
    [GW_CODE_RANGE] = "range",
    [GW_CODE_READ] = "read",
    [GW_CODE_RECTANGLE] = "rectangle",
    [GW_CODE_ROOM] = "room",
    [GW_CODE_RULE] = "rule",
    [GW_CODE_SEAT] = "seat",
    [GW_CODE_SEATS] = "seats",
    [GW_CODE_SEGMENT] = "segment",
    [GW_CODE_SHAPE] = "shape",
    [GW_CODE_SHARED] = "shared",
    [GW_CODE_SHEET] = "sheet",
    [GW_CODE_SIGNAL] = "signal",
    [GW_CODE_SIZE] = "size",
    [GW_CODE_SLOW] = "slow",
    [GW_CODE_STALLED] = "stalled",
    [GW_CODE_SYSTEM] = "system",
    [GW_CODE_TAG] = "tag",
    [GW_CODE_TIME_LIMIT] = "time-limit",
    [GW_CODE_UNCOVERED] = "uncovered",
    [GW_CODE_UNFILLED] = "unfilled",
    [GW_CODE_UNREACHABLE] = "unreachable",
    [GW_CODE_UNSEATED] = "unseated",
    [GW_CODE_USAGE] = "usage",
    [GW_CODE_WITH] = "with",
    [GW_CODE_WORKBOOK] = "workbook",
    [GW_CODE_WRITE] = "write",

    [GW_CODE_ENCLOSED] = "enclosed",
    [GW_CODE_COMPANY] = "company",
};

const char *gw_code_name(gw_code code) {
    return (size_t)code < COUNT_OF(names) ? names[code] : NULL;
}

/* A gw_reason cannot gain a field, so it holds the name alone, and this is the way back. */
gw_code gw_reason_code(const gw_reason *reason) {
    if (!reason->code)
        return GW_CODE_NONE;

    for (size_t code = 0; code < COUNT_OF(names); code++)
        if (strcmp(reason->code, names[code]) == 0)
            return (gw_code)code;
    return GW_CODE_NONE;
}
