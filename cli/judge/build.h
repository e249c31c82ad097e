/* From a source file to a command that runs it. */
#ifndef CLI_JUDGE_BUILD_H
#define CLI_JUDGE_BUILD_H

#include <limits.h>

#include "judge/trial.h"

#define PROGRAM_IN_FOLDER "/solution"

/* Start one as {0}. */
typedef struct build {
    char folder[PATH_MAX]; /* "" until it is made */
    char program[PATH_MAX + sizeof PROGRAM_IN_FOLDER];
    char source[PATH_MAX];
    char *words[3]; /* the command, up to a NULL */
} build;

/* A source that does not compile is still GW_OK, with COMPILE_ERROR in `result`. */
gw_status build_source(build *self, const char *path, bool sanitize, runner *files, trial *result, gw_reason *why);
void build_remove(build *self);

#endif
