/* A seating as text, in its flight's form. */
#ifndef FORMAT_SEAT_TEXT_H
#define FORMAT_SEAT_TEXT_H

#include "base/writer.h"
#include "seat/answer.h"

/* A mark for each column of a row, as in a cabin's map; 'o' is a seat that a passenger has. */
void seat_mark_row(const seat_answer *answer, uint32_t row, char *marks);

gw_status seat_write_text(const seat_answer *answer, budget *limits, writer *out, gw_reason *why);

#endif
