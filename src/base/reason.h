/* Filling in reasons. Inside the library `why` is never NULL. Needs libc alone.
 *
 * A message is a lower-case phrase with no full stop: the cause with its numbers, then "; " and what would help.
 * An engine's message names no flag: the command and the page each have their own terms. */
#ifndef BASE_REASON_H
#define BASE_REASON_H

#include "base/basics.h"
#include "gridwright/codes.h"

/* `return FAIL(why, GW_IMPOSSIBLE, GW_CODE_AREA, "the pieces cover %d cells", n);` These are macros so that the
 * compiler and the analyser can see which status comes back. */
#define FAIL(why, status, ...) (reason_set(why, status, __VA_ARGS__), (status))

/* The same, with "NAME, line N: " in front; with line 0, "NAME: ". */
#define FAIL_AT(why, status, name, line, ...) (reason_set_at(why, status, name, line, __VA_ARGS__), (status))

#define FAIL_NO_MEMORY(why) FAIL(why, GW_NO_MEMORY, GW_CODE_MEMORY, "out of memory; free some, or try a smaller job")

void reason_clear(gw_reason *why);
void reason_set(gw_reason *why, gw_status status, gw_code code, const char *format, ...) PRINTF_LIKE(4, 5);
void reason_set_at(gw_reason *why, gw_status status, const char *name, uint64_t line, gw_code code, const char *format,
                   ...) PRINTF_LIKE(6, 7);

/* Adds to the end of the message. */
void reason_append(gw_reason *why, const char *format, ...) PRINTF_LIKE(2, 3);

/* For a checker's fault in an answer of our own: makes it our error. `what` is such as "a tiling". */
static inline gw_status reason_withhold(gw_reason *why, const char *what) {
    gw_reason fault = *why;
    return FAIL(why, GW_INTERNAL_ERROR, GW_CODE_INTERNAL,
                "%s that was found failed its check (%.600s); please report this, with the input", what, fault.message);
}

/* These count from 0, as all code inside the library does; the reason stores them from 1. */
void reason_add_cell(gw_reason *why, uint64_t row, uint64_t column);
void reason_add_room_cell(gw_reason *why, uint64_t room, uint64_t row, uint64_t column);

#endif
