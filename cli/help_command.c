#include "help_command.h"

#include <assert.h>

#include "commands.h"
#include "completion.h"
#include "help.h"
#include "manual.h"
#include "names.h"
#include "report.h"

void help_overview(const command *const *commands, FILE *out) {
    fputs("Examples:\n", out);
    for (size_t i = 0; commands[i]; i++)
        if (commands[i] != &help_command)
            help_print_line(out, "  ", commands[i]->examples);

    fputs("\n"
          "gridwright completes a grid under rules, or says why it cannot be done.\n"
          "\n"
          "Usage:\n"
          "  gridwright COMMAND [options]\n"
          "  gridwright COMMAND --help    its options, in brief\n"
          "  gridwright help COMMAND      the same in full\n"
          "  gridwright --version\n"
          "\n"
          "Commands:\n",
          out);
    for (size_t i = 0; commands[i]; i++) {
        enum { MARGIN = 2, NAME_WIDTH = 9 };
        fprintf(out, "%*s%-*s", MARGIN, "", NAME_WIDTH, commands[i]->name);
        help_print_wrapped(out, commands[i]->summary, MARGIN + NAME_WIDTH);
    }

    help_print_exit_statuses(out);
}

/* Whoever types the name of a contest problem is sent to the job that solves it. */
static const char *closest_command(const command *const *commands, const char *typed) {
    name_list known = {0};
    for (size_t i = 0; commands[i]; i++)
        name_list_add(&known, commands[i]->name);
    name_list_add(&known, "--version");
    name_list_add(&known, "--help");
    for (size_t i = 0; gw_problem_at(i); i++)
        name_list_add(&known, gw_problem_at(i)->name);

    const char *closest = name_list_closest(&known, typed);
    const gw_problem *problem = closest ? gw_problem_named(closest) : NULL;
    if (!problem)
        return closest;

    const command *job = command_for_job(commands, problem->kind);
    assert(job);
    return job->name;
}

int help_refuse_command(const command *const *commands, const char *typed) {
    const char *closest = closest_command(commands, typed);

    gw_reason why;
    if (closest)
        set_reason(&why, GW_BAD_INPUT, GW_CODE_USAGE, "there is no command '%.80s'; did you mean %s?", typed, closest);
    else
        set_reason(&why, GW_BAD_INPUT, GW_CODE_USAGE, "there is no command '%.80s'; see gridwright --help", typed);
    return report(&why, false);
}

static int explain_command(const command *const *commands, const char *typed) {
    const command *chosen = command_named(commands, typed);
    if (!chosen)
        return help_refuse_command(commands, typed);

    help_in_full(chosen, stdout);
    return 0;
}

static int run_help(const arguments *given) {
    if (arguments_has(given, "manual"))
        manual_write(given->commands, stdout);
    else if (arguments_has(given, "completion"))
        completion_write(given->commands, stdout);
    else if (!given->operand_count)
        help_overview(given->commands, stdout);
    else
        return explain_command(given->commands, given->operands[0]);
    return 0;
}

static const gw_option options[] = {
    {.name = "manual", .type = GW_OPTION_FLAG, .help = "print the manual page, in roff"},
    {.name = "completion", .type = GW_OPTION_FLAG, .help = "print the completion for bash"},
    {0},
};

const command help_command = {
    .name = "help",
    .summary = "explain a command in full",
    .usage = "help [COMMAND]\n",
    .examples = "gridwright help tile\n"
                "gridwright help --manual | man -l -\n"
                "source <(gridwright help --completion)\n",
    .details = "An installed gridwright already has its manual page and its completion in place.\n",
    .options = options,
    .run = run_help,
};
