/* The colours, from --colours or from a --stock table. */
#ifndef FORMAT_COLOUR_READ_COLOURS_H
#define FORMAT_COLOUR_READ_COLOURS_H

#include "colour/quotas.h"
#include "format/table/table.h"
#include "format/text/name_index.h"

/* Start one as {0}. */
typedef struct colour_list {
    name_index names;
    colour_want *wants; /* of each colour */
    size_t capacity;
    bool is_lettered; /* the user gave only how many there are, so the names are ours */

    table *stock;         /* NULL if there is none; its row k is colour k */
    const char **display; /* of each colour; NULL without a stock */
} colour_list;

/* Refuses a name that is there already. `where` and `line` are for a message. */
gw_status colours_add(colour_list *self, text_span name, colour_want want, const char *where, uint64_t line,
                      pool *owner, gw_reason *why);

/* Adds A, B, ..., Z, AA, AB, ... until there are `count`, sharing equally. */
gw_status colours_add_lettered(colour_list *self, uint64_t count, pool *owner, gw_reason *why);

/* Adds the one colour of a plan with no versions, which is named "". */
gw_status colours_add_nameless(colour_list *self, pool *owner, gw_reason *why);

/* Reads --colours: a number of colours, or a list of NAME[=QUANTITY]. */
gw_status colours_parse(colour_list *self, const char *text, pool *owner, gw_reason *why);

/* Reads a quantity: N, P%, MIN..MAX, ..MAX or any. `name`, `where` and `line` are for a message. */
gw_status colours_read_want(text_span text, text_span name, const char *where, uint64_t line, colour_want *want,
                            gw_reason *why);

/* Reads 12.5 or 12,5 as parts of WANT_WHOLE, and drops digits that are finer than one part. False above 100. */
bool colours_parse_percentage(text_span text, uint64_t *parts);

/* Appends "; did you mean ...?" or a few of the names to a reason. */
void colours_suggest(const colour_list *self, const char *typed, gw_reason *why);

/* If so, a comma in an answer's text does not show that it is CSV. */
bool colour_names_have_commas(const colour_problem *problem);

#endif
