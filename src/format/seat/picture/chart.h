/* The one panel of a cabin's picture: its seats, and who is in them. */
#ifndef FORMAT_SEAT_PICTURE_CHART_H
#define FORMAT_SEAT_PICTURE_CHART_H

#include "format/seat/picture/sitters.h"

enum { RGB_TAKEN = 0xB8C1CB };

/* The columns on each side of the widest row. */
enum { CHART_MARGIN = 1 };

picture_extent seat_chart_extent(const cabin *plane);

/* `seated` must last as long as the picture. */
gw_status seat_add_chart(const sitters *seated, picture *drawing, gw_reason *why);

#endif
