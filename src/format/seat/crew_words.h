/* What the crew is told of passengers and classes, in pictures and lists. */
#ifndef FORMAT_SEAT_CREW_WORDS_H
#define FORMAT_SEAT_CREW_WORDS_H

#include "seat/answer.h"

/* Such as "reduced mobility", or "" if they need none. It comes from who they are, and not from the reason for their
 * seat, which tells little once a plan has been read again. */
const char *assistance_of(traveller one);

/* The class's own name; or, if it has none, one that bookings may call it. */
const char *shown_class_name(const cabin *plane, uint32_t grade);

#endif
