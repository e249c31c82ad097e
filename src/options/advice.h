/* Advice, as changes of options. A job proposes some, and the front door keeps those that work when it tries them:
 *
 *     TRY(advice_add(list, family, why, "use %u colours", count));
 *     TRY(advice_set(list, OPTION_COLOURS, value, why));
 */
#ifndef OPTIONS_ADVICE_H
#define OPTIONS_ADVICE_H

#include "options/values.h"

typedef struct advice_entry {
    gw_advice shown;
    unsigned family; /* those of one family are ever larger steps of one kind, so only the first that works is kept */
} advice_entry;

/* Start one as {.memory = ...}. */
typedef struct advice_list {
    pool *memory;
    advice_entry *entries;
    size_t count, capacity;
} advice_list;

/* Starts an entry. Its text goes after "it works if you", and names no flag. */
gw_status advice_add(advice_list *self, unsigned family, gw_reason *why, const char *format, ...) PRINTF_LIKE(4, 5);

/* These add a change to the latest entry. The texts must last as long as the list. */
gw_status advice_replace(advice_list *self, option_id id, const char *const *values, size_t count, gw_reason *why);
gw_status advice_set(advice_list *self, option_id id, const char *value, gw_reason *why);
gw_status advice_set_number(advice_list *self, option_id id, uint64_t number, gw_reason *why);

/* The option's own values, with one of them replaced; or left out, if `replacement` is NULL. */
gw_status advice_replace_one(advice_list *self, const option_values *options, option_id id, size_t index,
                             const char *replacement, gw_reason *why);

gw_status advice_drop(advice_list *self, option_id id, gw_reason *why);

#endif
