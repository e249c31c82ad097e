/* Numbers names from 0 in the order that they first come, and finds them again by hashing. Start one as {0}, and
 * names that are text_same are one; or as {.exact = true}, and only the same bytes are. */
#ifndef FORMAT_TEXT_NAME_INDEX_H
#define FORMAT_TEXT_NAME_INDEX_H

#include "format/text/text.h"

typedef struct name_index {
    bool exact;
    uint32_t count;
    const char **names; /* copies, each as it was first spelt */
    size_t name_capacity;
    struct name_slot *slots;
    size_t slot_count;
} name_index;

/* Gives the name's number, and adds the name if it is new: then `*number` is what `count` was. Always pass the same
 * pool. */
gw_status name_index_add(name_index *index, text_span name, pool *owner, uint32_t *number, gw_reason *why);

/* False, with UINT32_MAX as the number, if the name is not there. */
bool name_index_find(const name_index *index, text_span name, uint32_t *number);

#endif
