/* A live cabin, for a booking system: seat parties as they book, move or remove a passenger, release a booking.
 *
 * The cabin is in memory alone. To store it, write gw_cabin_result as GW_CSV. To restore it, open a job with the same
 * map and options, and that CSV as its "bookings".
 *
 * Everyone on board holds their seat. A seat that you name is treated as one that a table of bookings holds: an exit
 * seat for a child is refused, and a child far from their adult is in the result's warnings. After any failure the
 * cabin is as it was. One thread at a time may use a cabin. */
#ifndef GRIDWRIGHT_CABIN_H
#define GRIDWRIGHT_CABIN_H

#include "job.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct gw_cabin gw_cabin;

/* The fields are the columns of a table of bookings, and take the same text. Any may be NULL. With no `seat`, one is
 * chosen. Those who pay for a seat name it. */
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

/* From a GW_SEAT job that has its map, and perhaps bookings and other options, but not "passengers" or "from". Rows of
 * the bookings that have no seat are seated as by gw_solve; if they cannot all be, there is no cabin. The job may then
 * be changed or freed, but its watcher's context must last as long as the cabin and its results. */
GW_API gw_status gw_cabin_open(gw_job *job, gw_cabin **cabin, gw_reason *why);

/* Takes NULL too. The cabin's results stay usable. */
GW_API void gw_cabin_free(gw_cabin *cabin);

/* Adds passengers to a booking, new or not: all of them or none. `seats` gets the seat of each, and may be NULL. */
GW_API gw_status gw_cabin_seat(gw_cabin *cabin, const char *booking, const gw_passenger *passengers, size_t count,
                               gw_seat_name *seats, gw_reason *why);

/* The same for one adult with no name, in a seat of their choice. */
GW_API gw_status gw_cabin_hold(gw_cabin *cabin, const char *booking, const char *seat, gw_reason *why);

/* Moves one passenger, with any infant on their lap. It is the booking's first of that name, and a NULL name is the
 * first that has none. A NULL booking looks among the rows of the job's bookings that had no code. */
GW_API gw_status gw_cabin_move(gw_cabin *cabin, const char *booking, const char *name, const char *seat,
                               gw_reason *why);

/* Removes one passenger, who is found as for a move. An infant on their lap goes to another adult of the booking, and
 * if none of those can take it, this is GW_IMPOSSIBLE. With no adult left, it keeps the seat, and gets a warning. */
GW_API gw_status gw_cabin_remove(gw_cabin *cabin, const char *booking, const char *name, gw_reason *why);

/* Removes a whole booking. */
GW_API gw_status gw_cabin_release(gw_cabin *cabin, const char *booking, gw_reason *why);

GW_API gw_balance gw_cabin_balance(const gw_cabin *cabin);

/* The cabin as it stands: to write in any format, and for its passengers and warnings. Later changes to the cabin do
 * not reach it. With GW_OK there is a result to free; else it is NULL. */
GW_API gw_status gw_cabin_result(const gw_cabin *cabin, gw_result **result, gw_reason *why);

#ifdef __cplusplus
}
#endif

#endif
