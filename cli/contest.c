/* `gridwright contest`: worked examples for learners; a generator, validator and checker for contest systems, and
 * packages. */
#include <string.h>
#include <unistd.h>

#include "commands.h"
#include "contest.h"
#include "inputs.h"
#include "names.h"
#include "package.h"
#include "protocols.h"
#include "report.h"

typedef struct action {
    const char *name;
    gw_status (*run)(const arguments *given, const gw_problem *problem, int *exit_status, gw_reason *why);
    bool follows_protocol; /* in its exit statuses, even for bad usage */
} action;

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

static gw_status explain(const arguments *given, const gw_problem *problem, int *exit_status, gw_reason *why) {
    for (size_t i = 0; i < given->option_count; i++)
        if (strcmp(given->options[i].option->name, "format") != 0)
            return REFUSE(why, "--%s does not go with explain, which takes only --format; drop it",
                          given->options[i].option->name);

    bool as_json;
    TRY(arguments_text_or_json(given, &as_json, why));
    if (given->operand_count > FIRST_OWN_OPERAND + 1)
        return REFUSE(why, "explain works one input at a time; name one file, or none for standard input");

    const char *path = given->operands[FIRST_OWN_OPERAND];
    if (!path && isatty(STDIN_FILENO))
        return REFUSE(why,
                      "explain needs an input: name its file, or try: gridwright contest generate %s | gridwright "
                      "contest explain %s",
                      problem->name, problem->name);

    input_file file = {0};
    gw_status status = input_open(&file, path ? path : "-", true, why);
    if (status == GW_OK)
        status = gw_contest_explain(problem, file.source, as_json ? GW_JSON : GW_TEXT, gw_to_file(stdout), why);

    input_close(&file);
    *exit_status = 0;
    return status;
}

static const action actions[] = {
    {.name = "explain", .run = explain},
    {.name = "generate", .run = generate},
    {.name = "validate", .run = protocol_validate, .follows_protocol = true},
    {.name = "check", .run = protocol_check, .follows_protocol = true},
    {.name = "package", .run = package_write},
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

/* Contest systems pass the validator and the checker all sorts of options, so only these are held to their actions. */
static gw_status refuse_idle_options(const arguments *given, const action *chosen, gw_reason *why) {
    static const struct { const char *option, *action; } owners[] = {{"format", "explain"}, {"standard", "package"}};

    for (size_t i = 0; i < COUNT_OF(owners); i++)
        if (arguments_has(given, owners[i].option) && strcmp(chosen->name, owners[i].action) != 0)
            return REFUSE(why, "--%s is an option of %s, and does not go with %s; drop it", owners[i].option,
                          owners[i].action, chosen->name);
    return GW_OK;
}

static gw_status run_action(const arguments *given, int *exit_status, gw_reason *why) {
    TRY(protocol_expect_known(given, why));

    const action *chosen = chosen_action(given);
    if (!chosen)
        return refuse_action(given, why);
    TRY(refuse_idle_options(given, chosen, why));

    const gw_problem *problem;
    TRY(arguments_problem(given, PROBLEM_OPERAND, &problem, why));
    return chosen->run(given, problem, exit_status, why);
}

static int refuse_contest(const arguments *given, const gw_reason *why) {
    int exit_status = report(why, arguments_value_is(given, "format", "json"));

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
        .name = "format",
        .type = GW_OPTION_TEXT,
        .placeholder = "F",
        .default_text = "text",
        .help = "of explain: text or json",
    },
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
    {
        .name = "standard",
        .type = GW_OPTION_TEXT,
        .placeholder = "V",
        .default_text = "legacy",
        .help = "the version of the package format: legacy or 2025-09",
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
    .summary = "explain, generate, validate, check or package a contest problem",
    .usage = "contest explain PROBLEM [INPUT] [--format json]\n"
             "contest generate PROBLEM [--seed N] [--size N]\n"
             "contest validate PROBLEM [--protocol P] < INPUT\n"
             "contest check PROBLEM INPUT OUTPUT [ANSWER [REPORT [-appes]]]\n"
             "contest check PROBLEM --protocol kattis INPUT ANSWER FEEDBACK_DIR < OUTPUT\n"
             "contest package PROBLEM DIR [--standard V] [--seed N]\n",
    .examples = "echo 8 3 4 | gridwright contest explain lshapes\n"
                "gridwright contest generate abcd --seed 7 --size 10\n"
                "oj test --judge-command 'gridwright contest check lshapes'\n"
                "gridwright contest package airline airline\n",
    .details =
        "PROBLEM is {problems}. explain works an input step by step. validate and check exit as their protocol says.\n"
        "testlib: the checker exits 0 for right, 1 wrong, 2 malformed, and 3 for bad usage, input or jury "
        "answer; the validator exits 0 or 3.\n"
        "kattis: both exit 42 for right and 43 for wrong; 1 is the jury's fault.\n",
    .options = options,
    .run = run_contest,
    .refuse = refuse_contest,
};
