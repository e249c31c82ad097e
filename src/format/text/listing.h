/* Some names with commas between, for a message. Start one as {0}. Each name is cut short, and so is the list. */
#ifndef FORMAT_TEXT_LISTING_H
#define FORMAT_TEXT_LISTING_H

#include "format/text/text.h"

enum { LISTING_SIZE = 640 };

typedef struct listing {
    char text[LISTING_SIZE];
    size_t count; /* of all that were added, shown or not */
    bool is_full;
} listing;

void listing_add(listing *self, const char *name);

#endif
