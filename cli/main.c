#include <errno.h>
#include <signal.h>
#include <string.h>

#include "commands.h"
#include "help.h"
#include "help_command.h"
#include "report.h"

static const command *const commands[] = {
    &seat_command, &colour_command, &tile_command, &judge_command, &contest_command, &help_command, NULL,
};

static int refuse_arguments(const arguments *given, const gw_reason *why) {
    if (given->command->refuse)
        return given->command->refuse(given, why);
    return report(why, arguments_value_is(given, "format", "json"));
}

static int run_command(const command *chosen, int count, char **words) {
    arguments given;
    gw_reason why;
    gw_status status = arguments_parse(&given, commands, chosen, count, words, &why);

    int exit_status = 0;
    if (given.wants_help)
        help_in_brief(chosen, stdout);
    else if (status == GW_OK)
        exit_status = chosen->run(&given);
    else
        exit_status = refuse_arguments(&given, &why);

    arguments_free(&given);
    return exit_status;
}

static int run(int count, char **words) {
    if (count < 2) {
        help_overview(commands, stderr);
        return gw_exit_status(GW_BAD_INPUT);
    }

    const char *first = words[1];
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0) {
        help_overview(commands, stdout);
        return 0;
    }
    if (strcmp(first, "--version") == 0 || strcmp(first, "-V") == 0) {
        printf("gridwright %s\n", gw_version());
        return 0;
    }

    const command *chosen = command_named(commands, first);
    if (!chosen)
        return help_refuse_command(commands, first);
    return run_command(chosen, count, words);
}

int main(int count, char **words) {
    /* These two then show as failed writes, which leave no file half made. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    int exit_status = run(count, words);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return exit_status;

    /* A reader that has left, as `head` does, is nothing to complain of. */
    int system_failure = gw_exit_status(GW_IO_ERROR);
    bool is_reported = exit_status == system_failure;
    if (!is_reported && errno != EPIPE)
        fprintf(stderr, "gridwright: cannot write the output: %s\n", strerror(errno));
    return system_failure;
}
