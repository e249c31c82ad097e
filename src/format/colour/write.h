/* A colouring as text (text.c) and as fields of JSON (json.c). */
#ifndef FORMAT_COLOUR_WRITE_H
#define FORMAT_COLOUR_WRITE_H

#include "format/colour/input.h"

gw_status colour_write_text(const colour_input *given, const colour_answer *answer, budget *limits, writer *out,
                            gw_reason *why);
gw_status colour_write_json(const colour_input *given, const colour_answer *answer, budget *limits, json_writer *json,
                            gw_reason *why);

/* As gw_result_cell: "" for a cell that is left empty, and NULL for no cell. */
static inline const char *colour_name_of(const colour_problem *problem, colour_id colour) {
    if (colour_is_real(colour))
        return problem->names[colour];
    return colour == COLOUR_EMPTY ? "" : NULL;
}

#endif
