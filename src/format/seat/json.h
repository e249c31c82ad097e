/* A seating's fields in JSON. */
#ifndef FORMAT_SEAT_JSON_H
#define FORMAT_SEAT_JSON_H

#include "format/seat/input.h"
#include "seat/answer.h"

gw_status seat_write_json(const seat_input *given, const seat_answer *answer, budget *limits, json_writer *json,
                          gw_reason *why);

#endif
