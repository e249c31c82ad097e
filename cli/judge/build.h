/* From a source file to a command that runs it. */
#ifndef CLI_JUDGE_BUILD_H
#define CLI_JUDGE_BUILD_H

#include <limits.h>

#include "judge/trial.h"

/* Start one as {0}. */
typedef struct build {
    char folder[PATH_MAX], program[PATH_MAX + 16], source[PATH_MAX];
    char *words[3];
} build;

/* A source that does not compile is still GW_OK, with COMPILE_ERROR in `result`. */
gw_status build_source(build *self, const char *path, bool sanitize, runner *files, trial *result, gw_reason *why);
void build_remove(build *self);

/* Makes a new folder in the place for temporary files. */
gw_status make_scratch_folder(char folder[PATH_MAX], gw_reason *why);

#endif
