#include "judge/build.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "report.h"

/* The shell gets the paths as arguments, never as part of its script. */
#define COMPILE(compiler) "exec " compiler " -O2 -DONLINE_JUDGE $3 -o \"$2\" \"$1\" -lm"
#define SANITIZERS "-g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"

static const struct language {
    const char *endings, *script, *tool;
    bool is_interpreted;
} languages[] = {
    {".c.", COMPILE("${CC:-cc}"), "a C compiler, such as gcc", false},
    {".cpp.cc.cxx.c++.C.", COMPILE("${CXX:-c++}"), "a C++ compiler, such as g++", false},
    {".py.",
     "exec python3 -c 'import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], \"rb\").read(), "
     "sys.argv[1], \"exec\")' \"$1\"",
     "python3", true},
};

static const struct language *language_of(const char *path) {
    const char *dot = strrchr(path, '.');
    char ending[16];
    snprintf(ending, sizeof ending, "%.8s.", dot ? dot : "?");
    for (size_t i = 0; i < sizeof languages / sizeof *languages; i++)
        if (strstr(languages[i].endings, ending))
            return &languages[i];
    return NULL;
}

gw_status make_scratch_folder(char folder[PATH_MAX], gw_reason *why) {
    const char *place = getenv("TMPDIR");
    place = place && *place ? place : "/tmp";
    snprintf(folder, PATH_MAX, "%s/gridwright-XXXXXX", place);
    if (mkdtemp(folder))
        return GW_OK;
    *folder = '\0';
    return FAIL(why, GW_IO_ERROR, GW_CODE_WRITE, "cannot make a folder in %.300s: %s; set TMPDIR", place,
                strerror(errno));
}

gw_status build_source(build *self, const char *path, bool sanitize, runner *files, trial *result, gw_reason *why) {
    static const run_limits limits = {60, (uint64_t)4 << 30, 64 << 20, (uint64_t)1 << 30};
    const struct language *language = language_of(path);
    if (!language)
        return REFUSE(why, "%.300s is not a .c, .cpp or .py file; put any other program, with its arguments, after --",
                      path);
    if (access(path, R_OK) != 0)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_FILE, "cannot open %.300s: %s; check its name and folder", path,
                    strerror(errno));
    if (sanitize && language->is_interpreted)
        return REFUSE(why, "--sanitize is for C and C++; drop it");
    TRY(make_scratch_folder(self->folder, why));
    snprintf(self->program, sizeof self->program, "%s/solution", self->folder);
    snprintf(self->source, sizeof self->source, "%s%s", *path == '-' || *path == '@' ? "./" : "", path);
    char *words[] = {"sh",         "-c",          (char *)language->script,   "sh",
                     self->source, self->program, sanitize ? SANITIZERS : "", NULL};
    TRY(runner_run(files, words, limits, "", 0, &result->run, why));
    if (result->run.ending == RUN_EXITED && result->run.detail == 127)
        return FAIL(why, GW_IO_ERROR, GW_CODE_SYSTEM, "judging %.300s needs %s; install it", path, language->tool);
    if (result->run.ending != RUN_FINE) {
        result->verdict = COMPILE_ERROR;
        set_reason(&result->reason, GW_INVALID, GW_CODE_COMPILE, "%.200s does not compile:\n%.780s", path,
                   result->run.errors);
    }
    self->words[0] = language->is_interpreted ? "python3" : self->program;
    self->words[1] = language->is_interpreted ? self->source : NULL;
    return GW_OK;
}

void build_remove(build *self) {
    if (*self->folder) {
        unlink(self->program);
        rmdir(self->folder);
    }
}
