/* The table of passengers, for CSV and JSON. Its columns are those of the bookings, or just a name; and then a seat and
 * a reason, where the bookings have no such column. */
#ifndef FORMAT_SEAT_MANIFEST_H
#define FORMAT_SEAT_MANIFEST_H

#include "format/seat/input.h"
#include "seat/answer.h"

size_t manifest_width(const seat_input *given);
const char *manifest_header(const seat_input *given, size_t column);
const char *manifest_cell(const seat_input *given, traveller one, size_t column, char buffer[VIEW_TEXT_SIZE]);

#endif
