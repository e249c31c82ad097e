/* The lists that go with a cabin's picture: who has no seat, the moves of a revision, and the manifest by seat and by
 * name. */
#ifndef FORMAT_SEAT_PICTURE_PASSENGER_LISTS_H
#define FORMAT_SEAT_PICTURE_PASSENGER_LISTS_H

#include "format/seat/picture/sitters.h"

gw_status add_passenger_lists(const sitters *seated, picture *drawing, gw_reason *why);

#endif
