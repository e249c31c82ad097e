/* A colouring as text (text.c) and as fields of JSON (json.c). */
#ifndef FORMAT_COLOUR_WRITE_WRITE_H
#define FORMAT_COLOUR_WRITE_WRITE_H

#include "format/colour/read/input.h"

gw_status colour_write_text(const colour_input *given, const colour_answer *answer, budget *limits, writer *out,
                            gw_reason *why);
gw_status colour_write_json(const colour_input *given, const colour_answer *answer, budget *limits, json_writer *json,
                            gw_reason *why);

/* As gw_result_cell: "" for a cell that is left empty, and NULL for no cell. A plan with no versions has its people's
 * names in its cells. */
static inline const char *colour_cell_name(const colour_answer *answer, uint32_t place) {
    const colour_problem *problem = answer->problem;
    colour_id colour = colour_answer_at(answer, place);
    if (!colour_is_real(colour))
        return colour == COLOUR_EMPTY ? "" : NULL;

    if (problem->people && problem->people->have_no_versions)
        return problem->people->persons[answer->sitters[place]].name;
    return problem->names[colour];
}

#endif
