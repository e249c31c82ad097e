/* How a call ended, and why. */
#ifndef GRIDWRIGHT_STATUS_H
#define GRIDWRIGHT_STATUS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "version.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef enum gw_status {
    GW_OK = 0,            /* solved, counted, or checked and right */
    GW_IMPOSSIBLE = 1,    /* proven to have no answer */
    GW_INVALID = 2,       /* the answer that was checked is wrong */
    GW_BAD_INPUT = 3,     /* bad usage or input, or input past a stated limit */
    GW_UNDECIDED = 4,     /* the time or memory limit came first */
    GW_CANCELLED = 5,     /* the watcher asked to stop */
    GW_NO_MEMORY = 6,     /* the system had no more memory */
    GW_IO_ERROR = 7,      /* a source or a sink failed */
    GW_INTERNAL_ERROR = 8 /* a bug: an answer failed our own checker, and was withheld */
} gw_status;

/* All three count from 1, on the map as drawn. `room` is 1 unless a colouring has several maps. */
typedef struct gw_cell {
    uint32_t row, column, room;
} gw_cell;

enum { GW_MESSAGE_SIZE = 1024, GW_REASON_CELLS = 256 };

/* Why a call did not return GW_OK. The caller owns it, and it holds nothing to free. Wherever a call takes a
 * `gw_reason *why`, it fills it in on failure, and NULL means that you do not want to know. */
typedef struct gw_reason {
    gw_status status;
    const char *code;              /* the kind of cause, such as "area", for programs; a constant string */
    char message[GW_MESSAGE_SIZE]; /* where, why and what would help, for people; UTF-8 without control characters */
    uint64_t line;                 /* the line of the input that the message names, or 0 */
    size_t cell_count;
    gw_cell cells[GW_REASON_CELLS]; /* the cells concerned; the first ones, if there are more than fit */
} gw_reason;

/* The command's exit status for this outcome, from 0 to 4. */
GW_API int gw_exit_status(gw_status status);

#ifdef __cplusplus
}
#endif

#endif
