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
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "judge/family.h"
#include "report.h"

enum { MOST_PROCESSES = 64, WATCH_NANOSECONDS = 10 * 1000 * 1000 };

static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static volatile sig_atomic_t caught;

static void on_signal(int number) {
    caught = number == SIGCHLD ? caught : number;
}

void runner_catch_signals(void) {
    struct sigaction noting = {.sa_handler = on_signal}, old;
    sigaction(SIGCHLD, &noting, NULL);
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
        if (endings[i] == SIGTERM || (sigaction(endings[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN))
            sigaction(endings[i], &noting, NULL);
    family_adopt_orphans();
}

int runner_caught_signal(void) {
    return caught;
}

void runner_obey_signal(void) {
    if (caught) {
        signal(caught, SIG_DFL);
        raise(caught);
    }
}

double wall_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static gw_status fail_system(const char *what, gw_reason *why) {
    return FAIL(why, GW_IO_ERROR, GW_CODE_SYSTEM, "cannot %s: %s", what, strerror(errno));
}

static int nameless_file(void) {
#ifdef __linux__
    return memfd_create("gridwright", MFD_CLOEXEC);
#else
    char name[] = "/tmp/gridwright-XXXXXX";
    int file = mkostemp(name, O_CLOEXEC);
    unlink(name);
    return file;
#endif
}

gw_status runner_open(runner *self, gw_reason *why) {
    self->input = nameless_file();
    self->output = nameless_file();
    return self->input < 0 || self->output < 0 ? fail_system("make a scratch file", why) : GW_OK;
}

void runner_close(runner *self) {
    close(self->input);
    close(self->output);
}

static ptrdiff_t read_output(void *self, void *buffer, size_t capacity) {
    return read(((runner *)self)->output, buffer, capacity);
}

gw_source runner_output(runner *self) {
    lseek(self->output, 0, SEEK_SET);
    return gw_from_function(read_output, self);
}

static void set_limit(int resource, uint64_t wanted) {
    struct rlimit limit;
    getrlimit(resource, &limit);
    limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
    setrlimit(resource, &limit);
}

/* In the child, which shares the parent's memory until it has started the program. */
static _Noreturn void become(const runner *self, char *const *words, run_limits limits, int errors,
                             volatile int *failure) {
    sigset_t none;
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    dup2(self->input, STDIN_FILENO);
    dup2(self->output, STDOUT_FILENO);
    dup2(errors, STDERR_FILENO);
    set_limit(RLIMIT_STACK, limits.stack);
    set_limit(RLIMIT_FSIZE, limits.output + 1);
    set_limit(RLIMIT_CORE, 0);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    execvp(words[0], words);
    *failure = errno;
    _exit(127);
}

static pid_t start(const runner *self, char *const *words, run_limits limits, int errors, volatile int *failure) {
    /* vfork copies no page tables, which matters at a thousand starts a second. */
    pid_t child = vfork(); /* NOLINT(clang-analyzer-security.insecureAPI.vfork) */
    if (child == 0)
        become(self, words, limits, errors, failure); /* NOLINT(clang-analyzer-unix.Vfork) */
    return child;
}

/* Keeps the start of what is there, and drops the rest. Returns false once the pipe has no writer. */
static bool drain(int errors, run_outcome *outcome) {
    char bytes[65536];
    ssize_t got = read(errors, bytes, sizeof bytes);
    size_t kept = strlen(outcome->errors);
    for (ssize_t i = 0; i < got && kept + 1 < sizeof outcome->errors; i++)
        outcome->errors[kept++] = (char)(bytes[i] ? bytes[i] : ' ');
    return got != 0;
}

static run_ending limit_passed(run_limits limits, double started, run_outcome *outcome) {
    family_usage usage = family_measure();
    outcome->memory = usage.bytes > outcome->memory ? usage.bytes : outcome->memory;
    outcome->seconds = usage.seconds;
    return usage.processes > MOST_PROCESSES                    ? RUN_FORKED
           : usage.bytes > limits.memory                       ? RUN_OUT_OF_MEMORY
           : usage.seconds > limits.seconds                    ? RUN_SLOW
           : wall_seconds() - started > 3 * limits.seconds + 2 ? RUN_STALLED
                                                               : RUN_FINE;
}

static void conclude(int status, const struct rusage *usage, run_outcome *outcome) {
    struct rusage own;
    getrusage(RUSAGE_SELF, &own);
    outcome->seconds = (double)(usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) +
                       (double)(usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) * 1e-6;
    /* A child's peak starts as its parent's. */
    if (usage->ru_maxrss > own.ru_maxrss && (uint64_t)usage->ru_maxrss * 1024 > outcome->memory)
        outcome->memory = (uint64_t)usage->ru_maxrss * 1024;
    outcome->detail = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    outcome->ending = WIFSIGNALED(status) ? RUN_KILLED : outcome->detail ? RUN_EXITED : RUN_FINE;
}

/* SIGCHLD is blocked except inside pselect, so the child's end is never missed. */
static void watch(pid_t child, int errors, run_limits limits, const sigset_t *unblocked, run_outcome *outcome) {
    double started = wall_seconds(), measured = started;
    for (bool is_open = true; !caught && outcome->ending == RUN_FINE;) {
        struct rusage usage;
        fd_set readable;
        int status;
        if (wait4(child, &status, WNOHANG, &usage) == child) {
            conclude(status, &usage, outcome);
            outcome->seconds += family_end(child);
            return;
        }
        FD_ZERO(&readable);
        FD_SET(errors, &readable);
        if (pselect(is_open ? errors + 1 : 0, &readable, NULL, NULL, &(struct timespec){0, WATCH_NANOSECONDS},
                    unblocked) > 0)
            is_open = drain(errors, outcome);
        if (wall_seconds() - measured >= WATCH_NANOSECONDS * 1e-9) {
            outcome->ending = limit_passed(limits, started, outcome);
            measured = wall_seconds();
        }
    }
    family_end(child);
}

static bool says_out_of_memory(const char *errors) {
    return strstr(errors, "std::bad_alloc") || strstr(errors, "MemoryError") || strstr(errors, "out of memory") ||
           strstr(errors, "allocation-size-too-big");
}

gw_status runner_run(const runner *self, char *const *words, run_limits limits, const char *input, size_t size,
                     run_outcome *outcome, gw_reason *why) {
    int errors[2];
    volatile int failure = 0;
    sigset_t child_ended, unblocked;
    *outcome = (run_outcome){.ending = RUN_FINE};
    if (pwrite(self->input, input, size, 0) != (ssize_t)size || ftruncate(self->input, (off_t)size) ||
        ftruncate(self->output, 0) || lseek(self->input, 0, SEEK_SET) || lseek(self->output, 0, SEEK_SET) ||
        pipe2(errors, O_CLOEXEC))
        return fail_system("prepare a test", why);
    fcntl(errors[0], F_SETFL, O_NONBLOCK);
    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_ended, &unblocked);
    sigdelset(&unblocked, SIGCHLD);
    pid_t child = start(self, words, limits, errors[1], &failure);
    gw_status status = child < 0 ? fail_system("start a process", why) : GW_OK;
    close(errors[1]);
    if (child > 0)
        watch(child, errors[0], limits, &unblocked, outcome);
    drain(errors[0], outcome);
    close(errors[0]);
    sigprocmask(SIG_SETMASK, &unblocked, NULL);
    if (caught)
        return FAIL(why, GW_CANCELLED, GW_CODE_CANCELLED, "stopped on request");
    if (failure)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_COMMAND,
                    "cannot run %.300s: %s; check its name, and write ./ before a program "
                    "in this folder",
                    words[0], strerror(failure));
    bool crashed = outcome->ending == RUN_EXITED || outcome->ending == RUN_KILLED;
    if ((uint64_t)lseek(self->output, 0, SEEK_END) > limits.output)
        outcome->ending = RUN_FLOODED;
    else if (outcome->ending != RUN_FORKED &&
             (outcome->memory > limits.memory || (crashed && says_out_of_memory(outcome->errors))))
        outcome->ending = RUN_OUT_OF_MEMORY;
    else if (outcome->ending != RUN_FORKED && outcome->seconds > limits.seconds)
        outcome->ending = RUN_SLOW;
    return status;
}
