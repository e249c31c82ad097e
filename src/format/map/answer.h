/* Someone's answer to colour or tile, for --check or --from: a grid of names, as text or as a spreadsheet. */
#ifndef FORMAT_MAP_ANSWER_H
#define FORMAT_MAP_ANSWER_H

#include "format/map/map.h"

/* What the job knows of its answers' text. With {0}, that has a character a cell, and a comma shows it to be CSV. */
typedef struct answer_form {
    /* If one of these is longer than a character, cells are words with spaces between, and these tell which words
     * belong together. */
    const name_index *names;
    bool may_have_commas; /* in a colour's name, or a room's */

    /* It answers an earlier job, so `names` may not be all of its own, and its text must show its form. A line that
     * ends in a colon is then one cell. */
    bool is_of_another_job;
} answer_form;

/* Reads it as a map whose pins are the names, as written, and whose free cells are those marked "-". A dot or an empty
 * cell is no cell. Rows and columns that are empty at the end may be missing, so compare it through grid_at. */
gw_status answer_read(const input *file, answer_form form, const read_context *context, map *answer, gw_reason *why);

/* How the reading of an answer ended, as a verdict. One that cannot be read is GW_INVALID; but one that is past our
 * own limits may well be right, and stays GW_BAD_INPUT. */
gw_status answer_verdict(gw_status status, gw_reason *why);

#endif
