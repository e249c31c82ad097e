#include "format/text/namesakes.h"

gw_status namesakes_open(namesakes *self, size_t most_rows, pool *owner, gw_reason *why) {
    *self = (namesakes){.owner = owner};
    TRY_NEW(self->first, most_rows, owner, why);
    TRY_NEW(self->last, most_rows, owner, why);
    TRY_NEW(self->next, most_rows, owner, why);
    return GW_OK;
}

/* A control character keeps the two parts from running together. */
static gw_status join(const namesakes *self, const char *one, const char *other, text_span *key, gw_reason *why) {
    const char *joined;
    TRY_PRINT(joined, self->owner, why, "%s\x01%s", one, other);
    *key = text_of(joined);
    return GW_OK;
}

gw_status namesakes_add(namesakes *self, const char *one, const char *other, gw_reason *why) {
    text_span key;
    uint32_t number;
    TRY(join(self, one, other, &key, why));
    TRY(name_index_add(&self->keys, key, self->owner, &number, why));

    uint32_t link = (uint32_t)++self->row_count;
    if (self->last[number])
        self->next[self->last[number] - 1] = link;
    else
        self->first[number] = link;
    self->last[number] = link;
    return GW_OK;
}

gw_status namesakes_take(namesakes *self, const char *one, const char *other, size_t *row, gw_reason *why) {
    text_span key;
    uint32_t number;
    TRY(join(self, one, other, &key, why));
    *row = SIZE_MAX;
    if (!name_index_find(&self->keys, key, &number) || !self->first[number])
        return GW_OK;

    *row = self->first[number] - 1;
    self->first[number] = self->next[*row];
    return GW_OK;
}
