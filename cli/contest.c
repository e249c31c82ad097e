/* `gridwright contest`: a generator, validator and checker in the protocols of contest systems, and packages. */
#include <dirent.h>
#include <string.h>

#include "command.h"
#include "inputs.h"
#include "outputs.h"
#include "report.h"

typedef enum finding { FOUND_RIGHT, FOUND_WRONG, FOUND_MALFORMED, FOUND_JURY_FAULT } finding;

static bool is_action(const arguments *given, const char *action) {
    return given->operand_count && strcmp(given->operands[0], action) == 0;
}

static bool speaks_kattis(const arguments *given) {
    const char *protocol = arguments_value(given, "protocol");
    return protocol && strcmp(protocol, "kattis") == 0;
}

int contest_refuse(const arguments *given, const gw_reason *why) {
    int exit_status = report(why, false);
    if (!is_action(given, "validate") && !is_action(given, "check"))
        return exit_status;
    return speaks_kattis(given) ? 1 : 3;
}

static gw_status generate(const arguments *given, const gw_problem *problem, int *exit_status, gw_reason *why) {
    uint64_t seed = 0, size = 0;
    if (given->operand_count > 2)
        return REFUSE(why, "'%.80s' follows the problem; give a seed as --seed N", given->operands[2]);
    TRY(arguments_number(given, "seed", 0, UINT64_MAX, &seed, why));
    TRY(arguments_number(given, "size", 1, UINT32_MAX, &size, why));
    *exit_status = 0;
    return gw_contest_generate(problem, seed, size, gw_to_file(stdout), why);
}

static gw_status validate(const arguments *given, const gw_problem *problem, int *exit_status, gw_reason *why) {
    gw_status status = gw_contest_validate(problem, gw_from_file(stdin), why);
    if (status != GW_OK && status != GW_BAD_INPUT)
        return status;
    if (status != GW_OK)
        fprintf(stderr, "FAIL %s\n", why->message);
    *exit_status = speaks_kattis(given) ? 42 + (status != GW_OK) : 3 * (status != GW_OK);
    return GW_OK;
}

static finding check_file(const gw_problem *problem, const char *input_path, const char *output_path, gw_reason *why) {
    input_file input, output = {0};
    finding found = FOUND_JURY_FAULT;
    if (input_open(&input, input_path, true, why) == GW_OK) {
        gw_status status = input_open(&output, output_path, false, why);
        if (status != GW_OK)
            found = FOUND_MALFORMED;
        else if ((status = gw_contest_check(problem, input.source, output.source, why)) == GW_OK)
            found = FOUND_RIGHT;
        else if (status == GW_INVALID)
            found = gw_reason_code(why) == GW_CODE_MALFORMED ? FOUND_MALFORMED : FOUND_WRONG;
    }
    input_close(&input);
    input_close(&output);
    return found;
}

static gw_status write_report(const char *path, finding found, const char *message, bool as_xml, gw_reason *why) {
    static const char *const outcomes[] = {"accepted", "wrong-answer", "presentation-error", "fail"};
    FILE *file = fopen(path, "w");
    if (file && as_xml)
        fprintf(file, "<?xml version=\"1.0\" encoding=\"utf-8\"?><result outcome = \"%s\">", outcomes[found]);
    for (; file && *message; message++)
        fprintf(file, as_xml && strchr("<>&\"", *message) ? "&#%d;" : "%c", *message);
    if (!file || (fputs(as_xml ? "</result>\n" : "\n", file) < 0) | fclose(file))
        return FAIL(why, GW_IO_ERROR, GW_CODE_WRITE, "cannot write %.300s; check its folder", path);
    return GW_OK;
}

static gw_status check(const arguments *given, const gw_problem *problem, int *exit_status, gw_reason *why) {
    static const char *const prefixes[] = {"ok", "wrong answer", "wrong output format", "FAIL"};
    bool is_kattis = speaks_kattis(given);
    char *const *files = given->operands + 2;
    size_t count = given->operand_count - 2;
    if (count < 2U + is_kattis || (count > 4 && !is_kattis))
        return REFUSE(why, "the checker takes %s",
                      is_kattis ? "INPUT ANSWER FEEDBACK_DIR, and the output on standard input"
                                : "INPUT OUTPUT [ANSWER [REPORT [-appes]]]");
    const char *answer = is_kattis ? files[1] : count > 2 ? files[2] : NULL;
    char message[GW_MESSAGE_SIZE + 64], path[4096];
    gw_reason fault;
    finding found =
        answer && check_file(problem, files[0], answer, &fault) != FOUND_RIGHT ? FOUND_JURY_FAULT : FOUND_RIGHT;
    if (found == FOUND_RIGHT)
        found = check_file(problem, files[0], is_kattis ? "-" : files[1], &fault);
    snprintf(message, sizeof message, "%s%s", found == FOUND_JURY_FAULT ? "the jury's input or answer is wrong: " : "",
             found == FOUND_RIGHT ? "every rule is kept" : fault.message);
    fprintf(stderr, "%s %s\n", prefixes[found], message);
    *exit_status = !is_kattis ? (int)found : found == FOUND_JURY_FAULT ? 1 : 42 + (found != FOUND_RIGHT);
    if (!is_kattis && count < 4)
        return GW_OK;
    snprintf(path, sizeof path, "%s%s", files[is_kattis ? 2 : 3], is_kattis ? "/judgemessage.txt" : "");
    return write_report(path, found, message, !is_kattis && arguments_has(given, "appes"), why);
}

typedef struct package_folder {
    const char *path;
    gw_reason failure;
} package_folder;

static bool save_in_folder(void *context, const char *path, const void *bytes, size_t size) {
    package_folder *folder = context;
    return output_save(folder->path, path, bytes, size, &folder->failure) == GW_OK;
}

static bool has_files(const char *path) {
    DIR *folder = opendir(path);
    size_t entries = 0;
    while (folder && readdir(folder))
        entries++;
    if (folder)
        closedir(folder);
    return entries > 2;
}

static gw_status package(const arguments *given, const gw_problem *problem, int *exit_status, gw_reason *why) {
    uint64_t seed = 0;
    if (given->operand_count != 3 || !*given->operands[2])
        return REFUSE(why, "name one folder for the package, as in: gridwright contest package %s %s", problem->name,
                      problem->name);
    package_folder folder = {.path = given->operands[2]};
    if (has_files(folder.path))
        return REFUSE(why, "%.300s already has files, which might be lost; name a new or empty folder", folder.path);
    TRY(arguments_number(given, "seed", 0, UINT64_MAX, &seed, why));
    gw_status status = gw_contest_package(problem, seed, save_in_folder, &folder, why);
    if (folder.failure.status != GW_OK)
        *why = folder.failure;
    if (status == GW_OK)
        fprintf(stderr, "Wrote the package. Zip the folder's contents to upload it; Kattis wants its name to be small "
                        "letters and digits.\n");
    *exit_status = 0;
    return status;
}

static gw_status run_action(const arguments *given, int *exit_status, gw_reason *why) {
    static const char *const names[] = {"generate", "validate", "check", "package"};
    static gw_status (*const actions[])(const arguments *, const gw_problem *, int *,
                                        gw_reason *) = {generate, validate, check, package};
    const char *protocol = arguments_value(given, "protocol");
    const gw_problem *problem;
    if (protocol && !speaks_kattis(given) && strcmp(protocol, "testlib") != 0)
        return REFUSE(why, "--protocol is '%.80s'; it must be testlib or kattis", protocol);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (is_action(given, names[i])) {
            TRY(arguments_problem(given, 1, &problem, why));
            return actions[i](given, problem, exit_status, why);
        }
    const char *closest = given->operand_count ? gw_closest_name(given->operands[0], names, COUNT_OF(names)) : NULL;
    if (closest)
        return REFUSE(why, "contest has no action '%.80s'; did you mean %s?", given->operands[0], closest);
    return REFUSE(why, "contest needs an action: generate, validate, check or package; see gridwright contest --help");
}

static int run_contest(const arguments *given) {
    gw_reason why;
    int exit_status = 0;
    return run_action(given, &exit_status, &why) == GW_OK ? exit_status : contest_refuse(given, &why);
}

#define IGNORED(name, placeholder)                                                                                     \
    { name, GW_OPTION_TEXT, placeholder, NULL, "ignored; testlib's systems pass it", false }

const command contest_command = {
    .name = "contest",
    .summary = "generate, validate and check for a contest system, or write a problem package",
    .usage = "contest generate PROBLEM [--seed N] [--size N]\n"
             "contest validate PROBLEM [--protocol P] < INPUT\n"
             "contest check PROBLEM INPUT OUTPUT [ANSWER [REPORT [-appes]]]\n"
             "contest check PROBLEM --protocol kattis INPUT ANSWER FEEDBACK_DIR < OUTPUT\n"
             "contest package PROBLEM DIR [--seed N]\n",
    .examples = "gridwright contest generate abcd --seed 7 --size 10\n"
                "oj test --judge-command 'gridwright contest check lshapes'\n"
                "gridwright contest package airline airline\n",
    .details = "PROBLEM is airline, abcd or lshapes. validate and check exit as their protocol says.\n"
               "testlib: the checker exits 0 for right, 1 wrong, 2 malformed, and 3 for bad usage, input or jury "
               "answer; the validator exits 0 or 3.\n"
               "kattis: both exit 42 for right and 43 for wrong; 1 is the jury's fault.\n",
    .options =
        (const gw_option[]){
            {"seed", GW_OPTION_INTEGER, "N", "0", "another input, or other secret tests", false},
            {"size", GW_OPTION_INTEGER, "N", "small", "the input's r or N", false},
            {"protocol", GW_OPTION_TEXT, "P", "testlib", "testlib or kattis", false},
            {"appes", GW_OPTION_FLAG, NULL, NULL, "write testlib's REPORT as XML", false},
            IGNORED("testset", "NAME"),
            IGNORED("group", "NAME"),
            IGNORED("testCase", "N"),
            IGNORED("testCaseFileName", "F"),
            IGNORED("testMarkupFileName", "F"),
            IGNORED("testOverviewLogFileName", "F"),
            {0},
        },
    .run = run_contest,
};
