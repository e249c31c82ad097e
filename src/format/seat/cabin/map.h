/* A cabin, from its drawing or from a vendor's seat map. */
#ifndef FORMAT_SEAT_CABIN_MAP_H
#define FORMAT_SEAT_CABIN_MAP_H

#include "base/input.h"
#include "format/text/context.h"
#include "format/text/name_index.h"
#include "seat/cabin.h"

typedef struct cabin_map {
    cabin *plane;
    const char *file;
    pool *owner; /* the context's */
    read_context context;

    /* For finding seats: by their own names, or by their row's number. */
    name_index names, numbers;
    seat_id *named_seats;    /* by entry in `names` */
    uint32_t *numbered_rows; /* by entry in `numbers` */
    size_t name_capacity, number_capacity;
} cabin_map;

/* readers.c: reads the whole cabin. Set the first four fields. `segment` counts from 1. */
gw_status cabin_map_read(cabin_map *self, const input *file, uint64_t segment, gw_reason *why);

/* "14C", "14c", "014 C", a seat's own name, or in a row that goes by letters "c 12" or "C-012"; else NO_SEAT. */
seat_id cabin_map_find(const cabin_map *self, text_span name);

/* For the readers: makes the last row's seats known, and refuses a name that is there twice. */
gw_status cabin_map_index_row(cabin_map *self, uint64_t line, gw_reason *why);

/* For the readers: gives the grade of the class with this name, and adds the class if it is new. */
gw_status cabin_map_class(cabin_map *self, text_span name, uint64_t line, uint32_t *grade, gw_reason *why);

/* A letter from A to Z in either case, as a layout has it: in capitals. 0 for any other character. */
static inline char column_letter(char typed) {
    if (typed >= 'a' && typed <= 'z')
        return (char)(typed - 'a' + 'A');
    if (typed >= 'A' && typed <= 'Z')
        return typed;
    return 0;
}

#endif
