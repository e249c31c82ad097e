/* What a row of a roster, or of a plan, says about someone's room, place and colour. */
#ifndef FORMAT_COLOUR_READ_PLACEMENTS_H
#define FORMAT_COLOUR_READ_PLACEMENTS_H

#include "format/colour/read/colours.h"
#include "format/colour/read/hall.h"

typedef struct placement_reader {
    const colour_hall *hall;
    const table *rows;
    const colour_list *colours; /* NULL if the column of colours is not to be read */
    bool reads_positions; /* the columns `row` and `column` serve where there is no place, and must agree with one */
    notes *warnings;      /* with these, a place that is a whole line of labels is given up; else it is refused */
} placement_reader;

/* What the row does not say is left as in NOWHERE. */
gw_status placement_read(const placement_reader *self, size_t row, colour_placement *found, gw_reason *why);

/* Adds the places that a roster gives with their rows and columns, as a plan does. The rooms need not have been read.
 */
gw_status placements_list_kept(const table *rows, pool *owner, kept_places *kept, gw_reason *why);

#endif
