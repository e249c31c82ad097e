/* What a passenger needs, from codes or from their own words. In doubt, they get no exit seat. */
#ifndef FORMAT_SEAT_BOOKINGS_NEEDS_H
#define FORMAT_SEAT_BOOKINGS_NEEDS_H

#include "base/notes.h"
#include "format/seat/bookings/airline_codes.h"

/* Start one as {0}. */
typedef struct stated_needs {
    unsigned means;      /* as an airline_code's */
    unsigned sure_means; /* those that came from a sure code */
    int years;           /* from a code such as UM08; else 0 */
} stated_needs;

/* Adds a list of needs, such as "WCHR, VGML". All that is not known to be harmless bars the exit row. */
void needs_read(const char *list, uint32_t line, notes *warnings, stated_needs *found);

/* The first need that some text names among its other words, of those that are not harmless; or NULL. */
const airline_code *needs_find_in(text_span text);

/* The same, for text that is not meant for needs: it must be one as a whole, or have a service code in capitals. */
const airline_code *needs_find_plainly(text_span text);

#endif
