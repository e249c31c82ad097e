/* What people are called where anybody may read it: on a door, or on a desk. */
#ifndef FORMAT_COLOUR_PACK_PUBLIC_NAMES_H
#define FORMAT_COLOUR_PACK_PUBLIC_NAMES_H

#include "format/colour/read/roster.h"

typedef struct public_name {
    const char *name;   /* with no address or ID in it; "" for someone who has nothing else */
    const char *id_end; /* such as "...0399", for those whom the name does not single out; else NULL */
    bool is_unclear;    /* they need one, but have no ID, or only the whole of it would do */
} public_name;

/* Gives one for each of the roster's people. */
gw_status public_names_find(const roster *people, pool *owner, public_name **names, gw_reason *why);

/* The words of a name that are neither an address nor an ID. */
gw_status public_words(const char *name, pool *owner, const char **words, gw_reason *why);

#endif
