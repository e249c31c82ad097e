/* For the tests of the live cabin. Each fails the test if the library refuses. */
#ifndef SUPPORT_CABINS_H
#define SUPPORT_CABINS_H

#include "gridwright/gridwright.h"

/* `bookings` may be NULL. So may `options`, which are names and values in turn, and end in NULL. */
gw_job *seat_job_with(const char *map, const char *bookings, const char *const *options);
gw_cabin *cabin_with(const char *map, const char *bookings, const char *const *options);

/* The caller frees the buffer. */
gw_buffer cabin_csv(const gw_cabin *cabin);

/* Opens the cabin again from its CSV, and sees that it writes the same. */
void cabin_restart(gw_cabin **cabin, const char *map, const char *const *options);

bool cabin_warns(const gw_cabin *cabin, const char *words);

#endif
