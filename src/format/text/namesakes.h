/* Matches the rows of an answer with those of the list that it answers, by a key such as a name. Rows with one key are
 * taken in order. */
#ifndef FORMAT_TEXT_NAMESAKES_H
#define FORMAT_TEXT_NAMESAKES_H

#include "format/text/name_index.h"

typedef struct namesakes {
    pool *owner;
    name_index keys;
    uint32_t *first, *last; /* for each key, the rows not yet taken: a row plus 1, or 0 */
    uint32_t *next;         /* likewise, for each row */
    size_t row_count;
} namesakes;

gw_status namesakes_open(namesakes *self, size_t most_rows, pool *owner, gw_reason *why);

/* Adds the list's next row. A key has two parts, either of which may be "". */
gw_status namesakes_add(namesakes *self, const char *one, const char *other, gw_reason *why);

/* Takes the first row with this key that is left. `*row` is SIZE_MAX if there is none. */
gw_status namesakes_take(namesakes *self, const char *one, const char *other, size_t *row, gw_reason *why);

#endif
