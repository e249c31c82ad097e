#include "judge/launch.h"

#include <errno.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

static void set_limit(int resource, uint64_t wanted) {
    struct rlimit limit;
    getrlimit(resource, &limit);
    limit.rlim_cur = (rlim_t)wanted < limit.rlim_max ? (rlim_t)wanted : limit.rlim_max;
    setrlimit(resource, &limit);
}

/* A program inherits the signals that are ignored or blocked, and ours are not what it expects. */
static void restore_signals(void) {
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);

    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
}

/* This runs in the child, which shares the parent's memory until it has started the program. That is how it can leave
 * `start_error` for the parent, and why it must change nothing else. */
static _Noreturn void start_program(launch *self) {
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif

    dup2(self->input, STDIN_FILENO);
    dup2(self->output, STDOUT_FILENO);
    dup2(self->errors, STDERR_FILENO);

    /* The one byte more tells an output that is too long from one that just fits. */
    set_limit(RLIMIT_FSIZE, self->limits.output + 1);
    set_limit(RLIMIT_STACK, self->limits.stack);
    set_limit(RLIMIT_CORE, 0);
    restore_signals();

    execvp(self->words[0], (char *const *)self->words);
    self->start_error = errno;
    _exit(STATUS_NOT_FOUND);
}

pid_t launch_child(launch *self) {
#ifdef __APPLE__
    /* Its vfork is only fork by an old name. So there, a program that cannot start seems to exit with status 127. */
    pid_t child = fork();
#else
    /* vfork copies no page tables, which matters at a thousand starts a second. */
    pid_t child = vfork(); /* NOLINT(clang-analyzer-security.insecureAPI.vfork) */
#endif
    if (child == 0)
        start_program(self); /* NOLINT(clang-analyzer-unix.Vfork) */
    return child;
}
