#include "format/text/listing.h"

#include <stdio.h>

#define AND_MORE " and more"

enum { MOST_LISTED = 20, MOST_NAME_WIDTH = 40, MOST_NAME_BYTES = 160 };

void listing_add(listing *self, const char *name) {
    self->count++;
    if (self->is_full)
        return;

    size_t used = strlen(self->text);
    size_t shown = MIN(text_clip(text_of(name), MOST_NAME_WIDTH).size, MOST_NAME_BYTES);
    self->is_full = self->count > MOST_LISTED || used + shown + sizeof ", " AND_MORE > LISTING_SIZE;

    if (self->is_full)
        snprintf(self->text + used, LISTING_SIZE - used, AND_MORE);
    else
        snprintf(self->text + used, LISTING_SIZE - used, "%s%.*s", used ? ", " : "", (int)shown, name);
}
