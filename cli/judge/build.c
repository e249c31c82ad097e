#include "judge/build.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "judge/scratch.h"
#include "report.h"

/* In a script, $1 is the source, $2 the program to make and $3 any further flags. The shell thus gets the paths as
 * arguments, never as part of its script. */
#define COMPILE(compiler) "exec " compiler " -O2 -DONLINE_JUDGE $3 -o \"$2\" \"$1\" -lm"
#define SANITIZERS "-g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"
#define CHECK_PYTHON                                                                                                   \
    "exec python3 -c 'import sys; sys.tracebacklimit = 0; "                                                            \
    "compile(open(sys.argv[1], \"rb\").read(), sys.argv[1], \"exec\")' \"$1\""

enum { MOST_ENDINGS = 5 };

typedef struct language {
    const char *endings[MOST_ENDINGS];
    char *script;      /* compiles a source, or only checks its syntax if there is an interpreter */
    char *interpreter; /* or NULL */
    const char *tool;  /* what the user must have installed */
} language;

static const language languages[] = {
    {
        .endings = {".c"},
        .script = COMPILE("${CC:-cc}"),
        .tool = "a C compiler, such as gcc",
    },
    {
        .endings = {".cpp", ".cc", ".cxx", ".c++", ".C"},
        .script = COMPILE("${CXX:-c++}"),
        .tool = "a C++ compiler, such as g++",
    },
    {
        .endings = {".py"},
        .script = CHECK_PYTHON,
        .interpreter = "python3",
        .tool = "python3",
    },
};

static const run_limits compiler_limits = {
    .seconds = 60,
    .memory = (uint64_t)4096 * MEGABYTE,
    .stack = (uint64_t)64 * MEGABYTE,
    .output = (uint64_t)1024 * MEGABYTE,
};

static bool has_ending(const language *self, const char *ending) {
    for (size_t i = 0; i < MOST_ENDINGS && self->endings[i]; i++)
        if (strcmp(self->endings[i], ending) == 0)
            return true;
    return false;
}

static const language *language_of(const char *path) {
    const char *ending = strrchr(path, '.');
    if (!ending)
        return NULL;

    for (size_t i = 0; i < sizeof languages / sizeof *languages; i++)
        if (has_ending(&languages[i], ending))
            return &languages[i];
    return NULL;
}

static gw_status choose_paths(build *self, const char *path, gw_reason *why) {
    TRY(make_scratch_folder(self->folder, why));
    snprintf(self->program, sizeof self->program, "%s" PROGRAM_IN_FOLDER, self->folder);

    /* A compiler takes -name as an option, and @name as a file of options. */
    bool could_be_mistaken = *path == '-' || *path == '@';
    snprintf(self->source, sizeof self->source, "%s%s", could_be_mistaken ? "./" : "", path);
    return GW_OK;
}

static gw_status run_script(build *self, char *script, bool sanitize, runner *files, run_outcome *outcome,
                            gw_reason *why) {
    char *flags = sanitize ? SANITIZERS : "";
    char *words[] = {"sh", "-c", script, "sh", self->source, self->program, flags, NULL};
    return runner_run(files, words, compiler_limits, "", 0, outcome, why);
}

gw_status build_source(build *self, const char *path, bool sanitize, runner *files, trial *result, gw_reason *why) {
    const language *written_in = language_of(path);
    if (!written_in)
        return REFUSE(why, "%.300s is not a .c, .cpp or .py file; put any other program, with its arguments, after --",
                      path);
    if (access(path, R_OK) != 0)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_FILE, "cannot open %.300s: %s; check its name and folder", path,
                    strerror(errno));
    if (sanitize && written_in->interpreter)
        return REFUSE(why, "--sanitize is for C and C++; drop it");

    TRY(choose_paths(self, path, why));
    TRY(run_script(self, written_in->script, sanitize, files, &result->run, why));

    if (result->run.ending == RUN_EXITED && result->run.detail == STATUS_NOT_FOUND)
        return FAIL(why, GW_IO_ERROR, GW_CODE_SYSTEM, "judging %.300s needs %s; install it", path, written_in->tool);
    if (result->run.ending != RUN_FINE) {
        result->verdict = COMPILE_ERROR;
        set_reason(&result->reason, GW_INVALID, GW_CODE_COMPILE, "%.200s does not compile:\n%.780s", path,
                   result->run.errors);
    }

    if (written_in->interpreter) {
        self->words[0] = written_in->interpreter;
        self->words[1] = self->source;
    } else {
        self->words[0] = self->program;
    }
    return GW_OK;
}

void build_remove(build *self) {
    if (*self->folder) {
        unlink(self->program);
        rmdir(self->folder);
    }
}
