/* A problem package in the ICPC (Kattis legacy) format. It has three parts:
 *
 *     the problem's own files, from its folder of problems/, with an answer added to each sample;
 *     the validators, each a flat folder of the library's own sources that builds with libc alone;
 *     the secret tests, picked from the problem's suite. */
#include <errno.h>
#include <string.h>

#include "contest/package/embedded.h"
#include "contest/registry.h"
#include "gridwright/contest.h"

/* How many secret tests come from the exhaustive part of the suite, and how many from the rest, if it has so many. */
enum { SMALL_TESTS = 20, OTHER_TESTS = 30 };

enum { NAME_SIZE = 64, PATH_SIZE = 256 };

typedef struct packer {
    const gw_problem *problem;
    gw_save_function *save;
    void *context;
    gw_buffer text, answer; /* each is used again for file after file */
} packer;

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static const char *file_name_of(const char *path) {
    const char *last_slash = strrchr(path, '/');
    assert(last_slash);
    return last_slash + 1;
}

static void copy_without_ending(const char *name, char stem[NAME_SIZE]) {
    snprintf(stem, NAME_SIZE, "%.*s", (int)strcspn(name, "."), name);
}

/* Its path is the three parts together, so a `folder` ends in '/' unless it is empty. */
static gw_status save_file(packer *self, const char *folder, const char *name, const char *ending, const char *bytes,
                           size_t size, gw_reason *why) {
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s%s%s", folder, name, ending);

    errno = 0;
    if (self->save(self->context, path, bytes, size))
        return GW_OK;

    int error = errno ? errno : EIO;
    return FAIL(why, GW_IO_ERROR, GW_CODE_WRITE, "cannot write %s: %s", path, strerror(error));
}

/* Saves an input, and a right answer to it. */
static gw_status save_test(packer *self, const char *folder, const char *name, const char *input, gw_reason *why) {
    self->answer.size = 0;
    TRY(gw_contest_solve(self->problem, gw_from_text(input), gw_to_buffer(&self->answer), why));

    TRY(save_file(self, folder, name, ".in", input, strlen(input), why));
    return save_file(self, folder, name, ".ans", self->answer.bytes, self->answer.size, why);
}

/* `path` is from the top of the package. */
static gw_status save_own_file(packer *self, const char *path, const char *text, gw_reason *why) {
    if (!starts_with(path, "data/"))
        return save_file(self, "", path, "", text, strlen(text), why);

    char sample[NAME_SIZE];
    copy_without_ending(path, sample);
    return save_test(self, "", sample, text, why);
}

static gw_status save_own_files(packer *self, gw_reason *why) {
    char own_folder[NAME_SIZE];
    snprintf(own_folder, sizeof own_folder, "problems/%s/", self->problem->name);

    for (const embedded_file *file = embedded_files; file->path; file++)
        if (starts_with(file->path, own_folder))
            TRY(save_own_file(self, file->path + strlen(own_folder), file->text, why));
    return GW_OK;
}

/* Judges compile one flat folder, so an include of "base/reader.h" becomes one of "reader.h". */
static void write_flat_line(const char *line, const char *end, writer *out) {
    static const char include[] = "#include \"";

    const char *slash = memchr(line, '/', (size_t)(end - line));
    if (slash && starts_with(line, include)) {
        write_text(out, include);
        line = slash + 1;
    }
    write_bytes(out, line, (size_t)(end - line));
    write_byte(out, '\n');
}

static gw_status save_source(packer *self, const char *folder, const embedded_file *file, gw_reason *why) {
    writer out;
    self->text.size = 0;
    TRY(writer_open(&out, gw_to_buffer(&self->text), why));

    const char *line = file->text;
    for (const char *end = strchr(line, '\n'); end; end = strchr(line, '\n')) {
        write_flat_line(line, end, &out);
        line = end + 1;
    }
    TRY(writer_close(&out, GW_OK, why));

    return save_file(self, folder, file_name_of(file->path), "", self->text.bytes, self->text.size, why);
}

/* A validator has its main file and the library's sources, less those that are named after another problem. */
static bool is_in_validator(const packer *self, const char *main_path, const char *path) {
    if (starts_with(path, "problems/"))
        return strcmp(path, main_path) == 0;

    char stem[NAME_SIZE];
    copy_without_ending(file_name_of(path), stem);
    const gw_problem *owner = gw_problem_named(stem);
    return !owner || owner == self->problem;
}

static gw_status save_validator(packer *self, const char *folder, const char *main_path, gw_reason *why) {
    for (const embedded_file *file = embedded_files; file->path; file++)
        if (is_in_validator(self, main_path, file->path))
            TRY(save_source(self, folder, file, why));

    /* The main files are the same for all problems. This header tells them whose rules to use. */
    const char *name = self->problem->name;
    char header[2 * NAME_SIZE];
    snprintf(header, sizeof header, "#include \"%s.h\"\n\n#define RULES %s_rules\n", name, name);
    return save_file(self, folder, "problem.h", "", header, strlen(header), why);
}

/* The k-th of `picked` different numbers below `available`. They start at 0, and the gaps between them grow: 4 of 20
 * are 0, 2, 6 and 12. */
static size_t spread_pick(size_t k, size_t picked, size_t available) {
    assert(k < picked && picked <= available);
    return k + (available - picked) * k * k / (picked * picked);
}

/* `secret` counts from 0. */
static gw_status save_secret_test(packer *self, uint64_t seed, size_t secret, size_t suite_index, gw_reason *why) {
    self->text.size = 0;
    TRY(gw_contest_test(self->problem, seed, suite_index, gw_to_buffer(&self->text), why));

    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%02zu", secret + 1);
    return save_test(self, "data/secret/", name, self->text.bytes, why);
}

/* They lie densest at the two ends of the suite, the smallest inputs and the largest. */
static gw_status save_secret_tests(packer *self, uint64_t seed, gw_reason *why) {
    const problem_cases *cases = contest_problem_of(self->problem)->cases;
    size_t small_count = MIN(SMALL_TESTS, cases->exhaustive_count);
    for (size_t k = 0; k < small_count; k++)
        TRY(save_secret_test(self, seed, k, spread_pick(k, small_count, cases->exhaustive_count), why));

    size_t available = cases->test_count - cases->exhaustive_count;
    size_t other_count = MIN(OTHER_TESTS, available);
    for (size_t k = 0; k < other_count; k++) {
        size_t from_end = spread_pick(other_count - 1 - k, other_count, available);
        TRY(save_secret_test(self, seed, small_count + k, cases->test_count - 1 - from_end, why));
    }
    return GW_OK;
}

static gw_status save_package(packer *self, uint64_t seed, gw_reason *why) {
    TRY(save_own_files(self, why));

    TRY(save_validator(self, "input_validators/validator/", "problems/validate_input.c", why));
    if (!self->problem->has_one_answer)
        TRY(save_validator(self, "output_validators/checker/", "problems/validate_output.c", why));

    return save_secret_tests(self, seed, why);
}

gw_status gw_contest_package(const gw_problem *problem, uint64_t seed, gw_save_function *save, void *context,
                             gw_reason *why) {
    gw_reason unwanted;
    if (!why)
        why = &unwanted;

    packer self = {.problem = problem, .save = save, .context = context};
    gw_status status = save_package(&self, seed, why);

    gw_buffer_free(&self.text);
    gw_buffer_free(&self.answer);
    return status;
}
