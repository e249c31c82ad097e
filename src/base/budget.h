/* What a search may spend: time, memory and threads, and the watcher who may cancel it. Any thread may call these.
 *
 * The clock only ever ends a search. Choices inside one go by steps counted, so that runs repeat. */
#ifndef BASE_BUDGET_H
#define BASE_BUDGET_H

#include <pthread.h>
#include <stdatomic.h>

#include "base/reason.h"
#include "gridwright/job.h"

typedef struct budget_limits {
    double seconds;   /* 0: none */
    uint64_t bytes;   /* 0: half of the machine's memory */
    unsigned threads; /* 0: all cores */
    uint64_t polls;   /* 0: any number. It ends one thread's search as time does, but at the same step on every run */
    gw_watch_function *watch;
    void *watch_context;
    struct steering *steering; /* NULL, except in tests */
} budget_limits;

typedef enum budget_stop { BUDGET_RUNNING, BUDGET_OUT_OF_TIME, BUDGET_CANCELLED } budget_stop;

typedef struct budget {
    budget_limits limits;
    double started;
    double deadline;  /* in seconds from the start; before the time limit while some is held back */
    pthread_t caller; /* the one thread that calls the watcher */
    _Atomic(budget_stop) stop;
    _Atomic(uint64_t) claimed;
    _Atomic(uint64_t) polls; /* counted only if they are limited */
    _Atomic(const char *) activity;
    _Atomic(double) fraction;
} budget;

void budget_start(budget *self, budget_limits limits);

/* A budget of its own for a part of the work, which may poll so many times. Its other limits are those of `whole`, and
 * their time runs out together. */
void budget_start_within(budget *self, const budget *whole, uint64_t polls);

/* Starts the clock again, from this thread, and keeps what is claimed: for work that goes on in a later call. */
void budget_restart(budget *self);

/* Holds back a fifth of the time that is left, for a lesser method that is to follow if this one fails. Until it is
 * released, time runs out that much sooner. These two are for the calling thread, while no other is at work. */
void budget_hold_back(budget *self);
void budget_release(budget *self);

/* Is the time limit still ahead? This is no poll: it stops nothing. */
bool budget_has_time(const budget *self);

/* Must the work stop? It reads the clock and calls the watcher, so ask about once a millisecond. Once true, it stays so
 * until time is released. */
bool budget_spent(budget *self);

/* The status and reason once budget_spent is true: GW_UNDECIDED or GW_CANCELLED. */
static inline gw_status budget_failure(const budget *self, gw_reason *why) {
    if (self->stop == BUDGET_CANCELLED)
        return FAIL(why, GW_CANCELLED, GW_CODE_CANCELLED, "stopped on request, before it was decided");
    return FAIL(why, GW_UNDECIDED, GW_CODE_TIME_LIMIT, "not finished within the time limit of %g s; allow more time",
                self->limits.seconds);
}

/* `TRY(budget_poll(budget, why));` */
static inline gw_status budget_poll(budget *self, gw_reason *why) {
    return budget_spent(self) ? budget_failure(self, why) : GW_OK;
}

/* For work that the time limit does not bound, such as writing an answer out: only the watcher can stop it. */
gw_status budget_poll_cancel(budget *self, gw_reason *why);

/* What the watcher hears at the next poll. `activity` is a constant string; `fraction` is negative if unknown. */
void budget_report(budget *self, const char *activity, double fraction);

/* Pools claim their blocks. A refused claim stops nothing, so a method that needs less can still be tried. */
bool budget_claim(budget *self, uint64_t bytes);
void budget_give_back(budget *self, uint64_t bytes);
uint64_t budget_bytes_left(const budget *self);

static inline gw_status budget_memory_failure(const budget *self, gw_reason *why) {
    return FAIL(why, GW_UNDECIDED, GW_CODE_MEMORY_LIMIT,
                "not finished within the memory limit of %" PRIu64 " MB; allow more memory", self->limits.bytes >> 20);
}

/* Was this failure that one? Another method may then still be tried. */
static inline bool reason_is_memory_limit(gw_status status, const gw_reason *why) {
    return status == GW_UNDECIDED && gw_reason_code(why) == GW_CODE_MEMORY_LIMIT;
}

unsigned budget_threads(const budget *self);

#endif
