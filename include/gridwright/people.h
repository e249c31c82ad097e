/* Who is where in a result, and what clashes, for programs that would rather not parse its JSON.
 *
 * Only the library makes these structs, and later releases may add fields at their ends. No text in them is NULL. Each
 * call counts from index 0, and gives NULL past the last; what it gives lasts until the next call on that result. */
#ifndef GRIDWRIGHT_PEOPLE_H
#define GRIDWRIGHT_PEOPLE_H

#include "job.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Someone on a colouring's roster. Their `place` is their desk's name, and their `colour` is their version or group. If
 * a checked answer gave them no place, those texts are "" and `cell` is all 0. */
typedef struct gw_person {
    const char *name, *id, *needs;
    const char *room, *place, *colour;
    gw_cell cell;
} gw_person;

/* In the roster's order. */
GW_API size_t gw_result_person_count(const gw_result *result);
GW_API const gw_person *gw_result_person(gw_result *result, size_t index);

/* Someone whose place or colour is not what it was in the earlier answer that a job revises. For a passenger,
 * the places are seats, `to` is "" if they are left with none, and the rooms and colours are "". */
typedef struct gw_move {
    const char *name;
    const char *from, *to; /* places, which are the same if only the room or the colour has changed */
    const char *from_room, *to_room;
    const char *from_colour, *to_colour;
    size_t person; /* their index among the result's people or passengers, which tells namesakes apart */
} gw_move;

/* In the roster's order. A flight's are in an order to carry them out in: each new seat is free by then, except where a
 * ring of swaps starts. */
GW_API size_t gw_result_move_count(const gw_result *result);
GW_API const gw_move *gw_result_move(gw_result *result, size_t index);

/* A passenger of a flight. If they have no seat, `seat` is "" and `cell` is all 0. */
typedef struct gw_seating {
    const char *name, *booking;
    const char *seat;
    const char *reason; /* why this seat, in a few words; "" in a check, since we did not choose it */
    gw_cell cell;
    bool is_child;
    bool is_on_lap; /* `seat` is then their adult's */
    bool is_held;   /* the bookings gave them this seat */
} gw_seating;

/* In the order of the bookings' rows. */
GW_API size_t gw_result_passenger_count(const gw_result *result);
GW_API const gw_seating *gw_result_passenger(gw_result *result, size_t index);

/* Two cells of a colouring's best effort that break a rule; or the two ends of a run that is too long. */
typedef struct gw_clash {
    const char *rule; /* as it was given, such as "diagonals"; for a run, such as "max-run 3" */
    gw_cell one, other;
} gw_clash;

/* The first 10,000 are kept. */
GW_API size_t gw_result_clash_count(const gw_result *result);
GW_API const gw_clash *gw_result_clash(gw_result *result, size_t index);

#ifdef __cplusplus
}
#endif

#endif
