/* Starts a program as a child, in a process group of its own. */
#ifndef CLI_JUDGE_LAUNCH_H
#define CLI_JUDGE_LAUNCH_H

#include <sys/types.h>

#include "judge/runner.h"

typedef struct launch {
    const char *const *words;
    run_limits limits; /* of which the system is to enforce those on the stack and the output */
    int input, output, errors;
    volatile int start_error; /* the child's errno, if it could not start the program */
} launch;

/* Returns the child, or -1 with errno set. */
pid_t launch_child(launch *self);

#endif
