/* What the looks and marks in a cabin's chart mean. */
#ifndef FORMAT_SEAT_PICTURE_LEGEND_H
#define FORMAT_SEAT_PICTURE_LEGEND_H

#include "draw/picture.h"
#include "seat/flight.h"

/* For a picture that has its chart. Outside the contest's form, only what the chart shows is explained. */
gw_status seat_add_legend(const flight *trip, picture *drawing, gw_reason *why);

#endif
