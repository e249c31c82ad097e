/* A live cabin, for a booking system: seat parties as they book, and release them as they cancel. One thread at a time
 * may use a cabin. Nothing is stored but in memory: to restore one, open it again and hold each passenger's seat. */
#ifndef GRIDWRIGHT_CABIN_H
#define GRIDWRIGHT_CABIN_H

#include "job.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct gw_cabin gw_cabin;

/* The fields are the columns of a table of bookings, and take the same text. Any may be NULL. */
typedef struct gw_passenger {
    const char *name, *age, *type, *with, *seat, *class_name, *needs, *prefers;
} gw_passenger;

typedef struct gw_seat_name {
    char text[16];
} gw_seat_name;

/* Passengers in seats, with those that the map shows as taken; and the seats that are still free. */
typedef struct gw_balance {
    uint64_t left, right, front, back, free_seats;
} gw_balance;

/* From a GW_SEAT job that has its map, and perhaps segment, exit-age, child-under, seed and limits. */
GW_API gw_status gw_cabin_open(gw_job *job, gw_cabin **cabin, gw_reason *why);
GW_API void gw_cabin_free(gw_cabin *cabin);

/* Adds passengers to a booking, new or not, and stores their seats. On any failure the cabin is as it was. */
GW_API gw_status gw_cabin_seat(gw_cabin *cabin, const char *booking, const gw_passenger *passengers, size_t count,
                               gw_seat_name *seats, gw_reason *why);

/* The same for one adult, in a seat of their choice. */
GW_API gw_status gw_cabin_hold(gw_cabin *cabin, const char *booking, const char *seat, gw_reason *why);

GW_API gw_status gw_cabin_release(gw_cabin *cabin, const char *booking, gw_reason *why);
GW_API gw_balance gw_cabin_balance(const gw_cabin *cabin);

#ifdef __cplusplus
}
#endif

#endif
