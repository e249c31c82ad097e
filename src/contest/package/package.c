/* A problem package in the ICPC (Kattis legacy) format: the files under problems/, the checkers' sources, and tests. */
#include <errno.h>
#include <string.h>

#include "contest/package/embedded.h"
#include "contest/registry.h"
#include "gridwright/result.h"

enum { SMALL_TESTS = 20, OTHER_TESTS = 30 };

typedef struct packer {
    const gw_problem *problem;
    gw_save_function *save;
    void *context;
    gw_buffer text, answer;
} packer;

static gw_status save_file(packer *self, const char *folder, const char *name, const char *ending, const char *bytes,
                           size_t size, gw_reason *why) {
    char path[256];
    snprintf(path, sizeof path, "%s%s%s", folder, name, ending);
    errno = 0;
    if (self->save(self->context, path, bytes, size))
        return GW_OK;
    return FAIL(why, GW_IO_ERROR, GW_CODE_WRITE, "cannot write %s: %s", path, strerror(errno ? errno : EIO));
}

static gw_status save_test(packer *self, const char *folder, const char *name, const char *input, gw_reason *why) {
    self->answer.size = 0;
    TRY(gw_contest_solve(self->problem, gw_from_text(input), gw_to_buffer(&self->answer), why));
    TRY(save_file(self, folder, name, ".in", input, strlen(input), why));
    return save_file(self, folder, name, ".ans", self->answer.bytes, self->answer.size, why);
}

/* Judges compile one flat folder, so each include loses its own. */
static gw_status save_source(packer *self, const char *folder, const embedded_file *file, gw_reason *why) {
    static const char include[] = "#include \"";
    writer out;
    self->text.size = 0;
    TRY(writer_open(&out, gw_to_buffer(&self->text), why));
    for (const char *line = file->text, *end; (end = strchr(line, '\n')); line = end + 1) {
        const char *slash = memchr(line, '/', (size_t)(end - line));
        if (slash && strncmp(line, include, strlen(include)) == 0) {
            write_text(&out, include);
            line = slash + 1;
        }
        write_bytes(&out, line, (size_t)(end + 1 - line));
    }
    TRY(writer_close(&out, GW_OK, why));
    return save_file(self, folder, strrchr(file->path, '/') + 1, "", self->text.bytes, self->text.size, why);
}

static bool belongs_to_other_problem(const packer *self, const char *path) {
    char name[32];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(strrchr(path, '/') + 1, "."), strrchr(path, '/') + 1);
    return gw_problem_named(name) && gw_problem_named(name) != self->problem;
}

static gw_status save_validator(packer *self, const char *folder, const char *main_file, gw_reason *why) {
    char choice[128];
    int size = snprintf(choice, sizeof choice, "#include \"%s.h\"\n\n#define RULES %s_rules\n", self->problem->name,
                        self->problem->name);
    for (const embedded_file *file = embedded_files; file->path; file++)
        if (strcmp(file->path, main_file) == 0 ||
            (strncmp(file->path, "problems/", 9) != 0 && !belongs_to_other_problem(self, file->path)))
            TRY(save_source(self, folder, file, why));
    return save_file(self, folder, "problem.h", "", choice, (size_t)size, why);
}

static gw_status save_own_files(packer *self, gw_reason *why) {
    char own[64], name[64];
    size_t length = (size_t)snprintf(own, sizeof own, "problems/%s/", self->problem->name);
    for (const embedded_file *file = embedded_files; file->path; file++) {
        if (strncmp(file->path, own, length) != 0)
            continue;
        const char *path = file->path + length;
        snprintf(name, sizeof name, "%.*s", (int)strcspn(path, "."), path);
        TRY(strncmp(path, "data/", 5) == 0 ? save_test(self, "", name, file->text, why)
                                           : save_file(self, "", path, "", file->text, strlen(file->text), why));
    }
    return GW_OK;
}

/* The tests are drawn from the exhaustive part of the suite, then from the rest, ending with its last. */
static gw_status save_package(packer *self, uint64_t seed, gw_reason *why) {
    const problem_cases *cases = contest_problem_of(self->problem)->cases;
    size_t others = cases->test_count - cases->exhaustive_count;
    TRY(save_own_files(self, why));
    TRY(save_validator(self, "input_validators/validator/", "problems/validate_input.c", why));
    if (!contest_problem_of(self->problem)->has_one_answer)
        TRY(save_validator(self, "output_validators/checker/", "problems/validate_output.c", why));
    for (size_t i = 0; i < SMALL_TESTS + OTHER_TESTS; i++) {
        size_t after = SMALL_TESTS + OTHER_TESTS - 1 - i; /* the steps shrink towards the small and the large ends */
        size_t index =
            i < SMALL_TESTS
                ? i + (cases->exhaustive_count - SMALL_TESTS) * i * i / (SMALL_TESTS * SMALL_TESTS)
                : cases->test_count - 1 - after - (others - OTHER_TESTS) * after * after / (OTHER_TESTS * OTHER_TESTS);
        char name[24];
        snprintf(name, sizeof name, "%02zu", i + 1);
        self->text.size = 0;
        TRY(gw_contest_test(self->problem, seed, index, gw_to_buffer(&self->text), why));
        TRY(save_test(self, "data/secret/", name, self->text.bytes, why));
    }
    return GW_OK;
}

gw_status gw_contest_package(const gw_problem *problem, uint64_t seed, gw_save_function *save, void *context,
                             gw_reason *why) {
    gw_reason unwanted;
    packer self = {.problem = problem, .save = save, .context = context};
    gw_status status = save_package(&self, seed, why ? why : &unwanted);
    gw_buffer_free(&self.text);
    gw_buffer_free(&self.answer);
    return status;
}
