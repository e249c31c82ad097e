/* Memory is watched, not limited: under RLIMIT_AS a failed malloc looks like any other crash, and sanitizers and some
 * languages' runtimes cannot start at all. */
#include "judge/runner.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "command.h"
#include "judge/descendants.h"
#include "judge/interrupts.h"
#include "judge/launch.h"
#include "judge/machine.h"
#include "report.h"

enum {
    MOST_PROCESSES = 64,
    NANOSECONDS_BETWEEN_MEASURES = 10 * 1000 * 1000,
};

/* The bytes in a unit of ru_maxrss. */
#ifdef __APPLE__
enum { PEAK_MEMORY_UNIT = 1 };
#else
enum { PEAK_MEMORY_UNIT = 1024 };
#endif

/* One run, from its start to its end. */
typedef struct run {
    runner *files;
    const char *const *words;
    run_limits limits;
    int errors_reader, errors_writer; /* the pipe that is its standard error */
    sigset_t waiting_mask;            /* the caller's mask of signals, less SIGCHLD */
    int start_error;                  /* the child's errno, if it could not start the program */
    run_outcome *outcome;
} run;

static gw_status fail_system(const char *what, gw_reason *why) {
    return FAIL(why, GW_IO_ERROR, GW_CODE_SYSTEM, "cannot %s: %s", what, strerror(errno));
}

static int nameless_file(void) {
#ifdef __linux__
    return memfd_create("gridwright", MFD_CLOEXEC);
#else
    char name[] = "/tmp/gridwright-XXXXXX";
    int file = mkstemp(name);
    fcntl(file, F_SETFD, FD_CLOEXEC);
    unlink(name);
    return file;
#endif
}

gw_status runner_open(runner *self, gw_reason *why) {
    self->input = nameless_file();
    self->output = nameless_file();
    if (self->input < 0 || self->output < 0)
        return fail_system("make a scratch file", why);
    return GW_OK;
}

void runner_close(runner *self) {
    close(self->input);
    close(self->output);
}

static ptrdiff_t read_output(void *context, void *buffer, size_t capacity) {
    const runner *self = context;
    return read(self->output, buffer, capacity);
}

gw_source runner_output(runner *self) {
    lseek(self->output, 0, SEEK_SET);
    return gw_from_function(read_output, self);
}

static bool replace_contents(int file, const char *bytes, size_t size) {
    if (size && pwrite(file, bytes, size, 0) != (ssize_t)size)
        return false;
    return ftruncate(file, (off_t)size) == 0 && lseek(file, 0, SEEK_SET) == 0;
}

static bool prepare_files(run *self, const char *input, size_t size) {
    if (!replace_contents(self->files->input, input, size) || !replace_contents(self->files->output, "", 0))
        return false;

    int ends[2];
    if (pipe(ends) != 0)
        return false;

    self->errors_reader = ends[0];
    self->errors_writer = ends[1];
    fcntl(self->errors_reader, F_SETFD, FD_CLOEXEC);
    fcntl(self->errors_writer, F_SETFD, FD_CLOEXEC);
    fcntl(self->errors_reader, F_SETFL, O_NONBLOCK);

    self->files->last_errors[0] = '\0';
    self->files->last_errors_size = 0;
    return true;
}

/* Leaves space for ERRORS_KEPT more bytes. */
static void drop_old_errors(runner *files) {
    if (files->last_errors_size <= ERRORS_KEPT)
        return;

    const char *kept = files->last_errors + files->last_errors_size - ERRORS_KEPT;
    memmove(files->last_errors, kept, ERRORS_KEPT + 1);
    files->last_errors_size = ERRORS_KEPT;
}

/* Empties the pipe, so that the program never waits on it, but keeps only the start and the end of all that comes.
 * Returns false once the pipe has no writer. */
static bool read_errors(const run *self) {
    runner *files = self->files;
    drop_old_errors(files);

    char *bytes = files->last_errors + files->last_errors_size;
    ssize_t got = read(self->errors_reader, bytes, ERRORS_KEPT);
    if (got <= 0)
        return got != 0;

    for (ssize_t i = 0; i < got; i++)
        if (!bytes[i])
            bytes[i] = ' ';
    bytes[got] = '\0';
    files->last_errors_size += (size_t)got;

    char *start = self->outcome->errors;
    strncat(start, bytes, sizeof self->outcome->errors - strlen(start) - 1);
    return true;
}

/* Waits until a signal comes, it is time to measure, or the program has written to its standard error; and returns
 * true for the last of these. */
static bool wait_for_errors(const run *self, bool has_writer) {
    fd_set readable;
    FD_ZERO(&readable);
    FD_SET(self->errors_reader, &readable);

    /* A pipe with no writer is always readable, so it is left out. */
    int descriptor_count = has_writer ? self->errors_reader + 1 : 0;
    const struct timespec longest = {.tv_nsec = NANOSECONDS_BETWEEN_MEASURES};
    return pselect(descriptor_count, &readable, NULL, NULL, &longest, &self->waiting_mask) > 0;
}

/* Notes what the run has used so far, and returns the limit that it has passed, or RUN_FINE. The clock alone is no
 * limit, since on a busy machine a program that works all the time may get only a small share of it. */
static run_ending measure(const run *self, double seconds_since_last) {
    descendants_usage usage = descendants_measure();
    self->outcome->seconds = usage.seconds;
    if (!usage.is_working)
        self->outcome->idle_seconds += seconds_since_last;
    if (usage.bytes > self->outcome->memory)
        self->outcome->memory = usage.bytes;

    if (usage.processes > MOST_PROCESSES)
        return RUN_FORKED;
    if (usage.bytes > self->limits.memory)
        return RUN_OUT_OF_MEMORY;
    if (usage.seconds > self->limits.seconds)
        return RUN_SLOW;
    if (self->outcome->idle_seconds > self->limits.idle_seconds)
        return RUN_STALLED;
    return RUN_FINE;
}

static void note_usage(const struct rusage *usage, run_outcome *outcome) {
    outcome->seconds = cpu_seconds(usage);

    /* A child's peak starts as its parent's, so it tells us nothing unless it is higher. */
    struct rusage own;
    getrusage(RUSAGE_SELF, &own);
    uint64_t peak = (uint64_t)usage->ru_maxrss * PEAK_MEMORY_UNIT;
    if (usage->ru_maxrss > own.ru_maxrss && peak > outcome->memory)
        outcome->memory = peak;
}

static void note_ending(int wait_status, run_outcome *outcome) {
    if (WIFSIGNALED(wait_status)) {
        outcome->detail = WTERMSIG(wait_status);
        outcome->ending = RUN_KILLED;
    } else {
        outcome->detail = WEXITSTATUS(wait_status);
        outcome->ending = outcome->detail ? RUN_EXITED : RUN_FINE;
    }
}

/* Returns when the child has ended or passed a limit, or we are interrupted; and leaves no descendant alive. */
static void watch(const run *self, pid_t child) {
    run_outcome *outcome = self->outcome;
    double measured_at = wall_seconds();
    bool has_writer = true;

    while (!interrupt_is_pending() && outcome->ending == RUN_FINE) {
        int wait_status;
        struct rusage usage;
        if (wait4(child, &wait_status, WNOHANG, &usage) == child) {
            note_usage(&usage, outcome);
            note_ending(wait_status, outcome);
            outcome->seconds += descendants_end(child);
            return;
        }

        if (wait_for_errors(self, has_writer))
            has_writer = read_errors(self);

        double seconds_since_last = wall_seconds() - measured_at;
        if (seconds_since_last >= NANOSECONDS_BETWEEN_MEASURES * 1e-9) {
            outcome->ending = measure(self, seconds_since_last);
            measured_at = wall_seconds();
        }
    }

    /* On a system where living processes cannot be measured, this is the first that we learn of their time. */
    double final_seconds = descendants_end(child);
    if (final_seconds > outcome->seconds)
        outcome->seconds = final_seconds;
}

/* SIGCHLD is blocked except while we wait, so the child cannot end unnoticed between our looking and our waiting. */
static gw_status start_and_watch(run *self, gw_reason *why) {
    sigset_t child_ended;
    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_ended, &self->waiting_mask);
    sigdelset(&self->waiting_mask, SIGCHLD);

    launch program = {
        .words = self->words,
        .limits = self->limits,
        .input = self->files->input,
        .output = self->files->output,
        .errors = self->errors_writer,
    };
    pid_t child = launch_child(&program);
    self->start_error = program.start_error;

    gw_status status = GW_OK;
    if (child < 0)
        status = fail_system("start a process", why);
    close(self->errors_writer);

    if (child > 0)
        watch(self, child);
    read_errors(self);
    close(self->errors_reader);

    sigprocmask(SIG_SETMASK, &self->waiting_mask, NULL);
    return status;
}

static bool crashed_for_want_of_memory(const run_outcome *outcome, const char *errors) {
    static const char *const signs[] = {"std::bad_alloc", "MemoryError", "out of memory", "memory allocation of "};

    if (outcome->ending != RUN_EXITED && outcome->ending != RUN_KILLED)
        return false;

    for (size_t i = 0; i < COUNT_OF(signs); i++)
        if (strstr(errors, signs[i]))
            return true;
    return false;
}

/* A run can pass a limit between two measures, or crash because it met one. The limit is then what ended it. */
static run_ending true_ending(const run *self) {
    const run_outcome *outcome = self->outcome;

    uint64_t output_size = (uint64_t)lseek(self->files->output, 0, SEEK_END);
    if (output_size > self->limits.output)
        return RUN_FLOODED;
    if (outcome->ending == RUN_FORKED)
        return RUN_FORKED;
    if (outcome->memory > self->limits.memory || crashed_for_want_of_memory(outcome, self->files->last_errors))
        return RUN_OUT_OF_MEMORY;
    if (outcome->seconds > self->limits.seconds)
        return RUN_SLOW;
    return outcome->ending;
}

gw_status runner_run(runner *self, const char *const *words, run_limits limits, const char *input, size_t size,
                     run_outcome *outcome, gw_reason *why) {
    *outcome = (run_outcome){.ending = RUN_FINE};
    run current = {.files = self, .words = words, .limits = limits, .outcome = outcome};
    if (!prepare_files(&current, input, size))
        return fail_system("prepare a test", why);

    double started_at = wall_seconds();
    gw_status status = start_and_watch(&current, why);
    outcome->wall_seconds = wall_seconds() - started_at;

    if (interrupt_is_pending())
        return FAIL(why, GW_CANCELLED, GW_CODE_CANCELLED, "stopped on request");
    if (current.start_error)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_COMMAND,
                    "cannot run %.300s: %s; check its name, and write ./ before a program in this folder", words[0],
                    strerror(current.start_error));

    outcome->ending = true_ending(&current);
    return status;
}
