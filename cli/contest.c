/* `gridwright contest`: a generator, validator and checker for contest systems, and packages. */
#include <dirent.h>
#include <string.h>

#include "commands.h"
#include "names.h"
#include "outputs.h"
#include "protocols.h"
#include "report.h"

/* The operands are the action, the problem, and then whatever the action takes. */
enum { ACTION_OPERAND, PROBLEM_OPERAND, FIRST_OWN_OPERAND };

typedef struct action {
    const char *name;
    gw_status (*run)(const arguments *given, const gw_problem *problem, int *exit_status, gw_reason *why);
    bool follows_protocol; /* in its exit statuses, even for bad usage */
} action;

typedef struct package_folder {
    const char *path;
    gw_reason failure;
} package_folder;

static gw_status generate(const arguments *given, const gw_problem *problem, int *exit_status, gw_reason *why) {
    if (given->operand_count > FIRST_OWN_OPERAND)
        return REFUSE(why, "'%.80s' follows the problem; give a seed as --seed N", given->operands[FIRST_OWN_OPERAND]);

    uint64_t seed = 0;
    uint64_t size = 0;
    TRY(arguments_number(given, "seed", 0, UINT64_MAX, &seed, why));
    TRY(arguments_number(given, "size", 1, UINT32_MAX, &size, why));

    *exit_status = 0;
    return gw_contest_generate(problem, seed, size, gw_to_file(stdout), why);
}

static bool save_in_folder(void *context, const char *path, const void *bytes, size_t size) {
    package_folder *folder = context;
    return output_save(folder->path, path, bytes, size, &folder->failure) == GW_OK;
}

static bool has_files(const char *path) {
    enum { ENTRIES_WHEN_EMPTY = 2 }; /* "." and ".." */

    DIR *folder = opendir(path);
    if (!folder)
        return false;

    size_t entries = 0;
    while (readdir(folder))
        entries++;
    closedir(folder);
    return entries > ENTRIES_WHEN_EMPTY;
}

static gw_status package(const arguments *given, const gw_problem *problem, int *exit_status, gw_reason *why) {
    if (given->operand_count != FIRST_OWN_OPERAND + 1 || !*given->operands[FIRST_OWN_OPERAND])
        return REFUSE(why, "name one folder for the package, as in: gridwright contest package %s %s", problem->name,
                      problem->name);

    package_folder folder = {.path = given->operands[FIRST_OWN_OPERAND]};
    if (has_files(folder.path))
        return REFUSE(why, "%.300s already has files, which might be lost; name a new or empty folder", folder.path);

    uint64_t seed = 0;
    TRY(arguments_number(given, "seed", 0, UINT64_MAX, &seed, why));

    /* Our own reason is the better one, since the library does not know the folder. */
    gw_status status = gw_contest_package(problem, seed, save_in_folder, &folder, why);
    if (folder.failure.status != GW_OK)
        *why = folder.failure;
    TRY(status);

    fputs("Wrote the package. Zip the folder's contents to upload it; Kattis wants its name to be small letters and "
          "digits.\n",
          stderr);
    *exit_status = 0;
    return GW_OK;
}

static const action actions[] = {
    {.name = "generate", .run = generate},
    {.name = "validate", .run = protocol_validate, .follows_protocol = true},
    {.name = "check", .run = protocol_check, .follows_protocol = true},
    {.name = "package", .run = package},
};

/* NULL if the command line names none. */
static const action *chosen_action(const arguments *given) {
    if (!given->operand_count)
        return NULL;

    for (size_t i = 0; i < COUNT_OF(actions); i++)
        if (strcmp(given->operands[ACTION_OPERAND], actions[i].name) == 0)
            return &actions[i];
    return NULL;
}

static gw_status refuse_action(const arguments *given, gw_reason *why) {
    name_list names = {0};
    for (size_t i = 0; i < COUNT_OF(actions); i++)
        name_list_add(&names, actions[i].name);

    if (given->operand_count) {
        const char *typed = given->operands[ACTION_OPERAND];
        const char *closest = name_list_closest(&names, typed);
        if (closest)
            return REFUSE(why, "contest has no action '%.80s'; did you mean %s?", typed, closest);
    }

    phrase choices = name_list_as_choices(&names);
    return REFUSE(why, "contest needs an action: %s; see gridwright contest --help", choices.text);
}

static gw_status run_action(const arguments *given, int *exit_status, gw_reason *why) {
    TRY(protocol_expect_known(given, why));

    const action *chosen = chosen_action(given);
    if (!chosen)
        return refuse_action(given, why);

    const gw_problem *problem;
    TRY(arguments_problem(given, PROBLEM_OPERAND, &problem, why));
    return chosen->run(given, problem, exit_status, why);
}

static int refuse_contest(const arguments *given, const gw_reason *why) {
    int exit_status = report(why, false);

    const action *chosen = chosen_action(given);
    if (chosen && chosen->follows_protocol)
        return protocol_failure_status(given);
    return exit_status;
}

static int run_contest(const arguments *given) {
    gw_reason why;
    int exit_status = 0;
    if (run_action(given, &exit_status, &why) != GW_OK)
        return refuse_contest(given, &why);
    return exit_status;
}

static const char ignored[] = "ignored; testlib's systems pass it";

static const gw_option options[] = {
    {
        .name = "seed",
        .type = GW_OPTION_INTEGER,
        .placeholder = "N",
        .default_text = "0",
        .help = "another input, or other secret tests",
    },
    {
        .name = "size",
        .type = GW_OPTION_INTEGER,
        .placeholder = "N",
        .default_text = "small",
        .help = "the input's r or N",
    },
    {
        .name = "protocol",
        .type = GW_OPTION_TEXT,
        .placeholder = "P",
        .default_text = "testlib",
        .help = "testlib or kattis",
    },
    {.name = "appes", .type = GW_OPTION_FLAG, .help = "write testlib's REPORT as XML"},
    {.name = "testset", .type = GW_OPTION_TEXT, .placeholder = "NAME", .help = ignored},
    {.name = "group", .type = GW_OPTION_TEXT, .placeholder = "NAME", .help = ignored},
    {.name = "testCase", .type = GW_OPTION_TEXT, .placeholder = "N", .help = ignored},
    {.name = "testCaseFileName", .type = GW_OPTION_TEXT, .placeholder = "F", .help = ignored},
    {.name = "testMarkupFileName", .type = GW_OPTION_TEXT, .placeholder = "F", .help = ignored},
    {.name = "testOverviewLogFileName", .type = GW_OPTION_TEXT, .placeholder = "F", .help = ignored},
    {0},
};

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
    .details = "PROBLEM is {problems}. validate and check exit as their protocol says.\n"
               "testlib: the checker exits 0 for right, 1 wrong, 2 malformed, and 3 for bad usage, input or jury "
               "answer; the validator exits 0 or 3.\n"
               "kattis: both exit 42 for right and 43 for wrong; 1 is the jury's fault.\n",
    .options = options,
    .run = run_contest,
    .refuse = refuse_contest,
};
