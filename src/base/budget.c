#include "base/budget.h"

#include <sched.h>
#include <time.h>
#include <unistd.h>

static const double HELD_BACK_SHARE = 0.2;
static const uint64_t BYTES_IF_UNKNOWN = 1 << 30;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static uint64_t half_of_memory(void) {
    long pages = sysconf(_SC_PHYS_PAGES);
    long page_size = sysconf(_SC_PAGESIZE);
    if (pages <= 0 || page_size <= 0)
        return BYTES_IF_UNKNOWN;
    return (uint64_t)pages * (uint64_t)page_size / 2;
}

void budget_start(budget *self, budget_limits limits) {
    self->limits = limits;
    if (!limits.bytes)
        self->limits.bytes = half_of_memory();
    atomic_init(&self->claimed, 0);
    atomic_init(&self->polls, 0);
    budget_restart(self);
}

void budget_start_within(budget *self, const budget *whole, uint64_t polls) {
    budget_start(self, whole->limits);
    self->limits.polls = polls;
    self->started = whole->started;
    self->deadline = whole->deadline;
}

void budget_restart(budget *self) {
    self->started = now();
    self->deadline = self->limits.seconds;
    self->caller = pthread_self();
    self->stop = BUDGET_RUNNING;
    budget_report(self, "searching", -1);
}

void budget_hold_back(budget *self) {
    double left = self->limits.seconds - (now() - self->started);
    self->deadline = self->limits.seconds - HELD_BACK_SHARE * MAX(left, 0);
}

void budget_release(budget *self) {
    self->deadline = self->limits.seconds;
    if (self->stop == BUDGET_OUT_OF_TIME)
        self->stop = BUDGET_RUNNING;
}

bool budget_has_time(const budget *self) {
    return self->limits.seconds <= 0 || now() - self->started < self->limits.seconds;
}

bool budget_spent(budget *self) {
    if (self->stop != BUDGET_RUNNING)
        return true;

    gw_progress progress = {self->activity, now() - self->started, self->fraction};
    bool is_late = self->limits.seconds > 0 && progress.seconds >= self->deadline;
    bool is_out_of_polls = self->limits.polls > 0 && ++self->polls > self->limits.polls;

    bool is_watched = self->limits.watch && pthread_equal(pthread_self(), self->caller);
    if (is_watched && !self->limits.watch(self->limits.watch_context, &progress))
        self->stop = BUDGET_CANCELLED;
    else if (is_late || is_out_of_polls)
        self->stop = BUDGET_OUT_OF_TIME;
    return self->stop != BUDGET_RUNNING;
}

gw_status budget_poll_cancel(budget *self, gw_reason *why) {
    if (self->stop == BUDGET_OUT_OF_TIME)
        self->stop = BUDGET_RUNNING;
    return budget_spent(self) && self->stop == BUDGET_CANCELLED ? budget_failure(self, why) : GW_OK;
}

void budget_report(budget *self, const char *activity, double fraction) {
    self->activity = activity;
    self->fraction = fraction;
}

bool budget_claim(budget *self, uint64_t bytes) {
    uint64_t claimed = self->claimed;
    do {
        if (bytes > self->limits.bytes - claimed)
            return false;
    } while (!atomic_compare_exchange_weak(&self->claimed, &claimed, claimed + bytes));
    return true;
}

void budget_give_back(budget *self, uint64_t bytes) {
    self->claimed -= bytes;
}

uint64_t budget_bytes_left(const budget *self) {
    return self->limits.bytes - self->claimed;
}

unsigned budget_threads(const budget *self) {
    if (self->limits.threads)
        return self->limits.threads;
#ifdef __linux__
    /* A scheduler may have given us only some of the machine's cores. */
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (unsigned)CPU_COUNT(&allowed);
#endif
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 0 ? (unsigned)cores : 1;
}
