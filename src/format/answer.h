/* Someone's answer to colour or tile, for --check: a grid of names, as text or as a spreadsheet. */
#ifndef FORMAT_ANSWER_H
#define FORMAT_ANSWER_H

#include "format/map.h"

/* Reads it as a map whose pins are the names, as written, and whose free cells are those marked "-". A dot or an empty
 * cell is no cell. Rows and columns that are empty at the end may be missing, so compare it through grid_at.
 *
 * Text has a character a cell, unless one of `names` is longer than that: then it has names with spaces between, and
 * `names` tells which words belong together. `names` may be NULL. An answer that cannot be read is GW_INVALID. */
gw_status answer_read(const input *file, const name_index *names, pool *owner, notes *summary, map *answer,
                      gw_reason *why);

#endif
