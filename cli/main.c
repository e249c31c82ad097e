#include <errno.h>
#include <signal.h>
#include <string.h>

#include "command.h"
#include "help.h"
#include "report.h"

static const command *const commands[] = {&seat_command,  &colour_command,  &tile_command,
                                          &judge_command, &contest_command, &help_command};

const command *command_at(size_t index) {
    return index < COUNT_OF(commands) ? commands[index] : NULL;
}

const command *command_named(const char *name) {
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (strcmp(name, commands[i]->name) == 0)
            return commands[i];
    return strcmp(name, "color") == 0 ? &colour_command : NULL;
}

const gw_option *command_option(const command *self, size_t index) {
    size_t library_count = 0;
    while (self->is_job && gw_option_at(self->kind, library_count))
        library_count++;
    if (index < library_count)
        return gw_option_at(self->kind, index);
    const gw_option *option = self->options;
    for (index -= library_count; index && option->name; index--)
        option++;
    return option->name ? option : NULL;
}

static int run(int count, char **words) {
    gw_reason why;
    arguments given;
    if (count < 2 || strcmp(words[1], "--help") == 0 || strcmp(words[1], "-h") == 0) {
        help_overview(count < 2 ? stderr : stdout);
        return count < 2 ? 2 : 0;
    }
    if (strcmp(words[1], "--version") == 0 || strcmp(words[1], "-V") == 0) {
        printf("gridwright %s\n", gw_version());
        return 0;
    }
    const command *chosen = command_named(words[1]);
    if (!chosen)
        return help_refuse_command(words[1]);
    gw_status status = arguments_parse(&given, chosen, count, words, &why);
    const char *format = arguments_value(&given, "format");
    int exit_status = 0;
    if (given.wants_help)
        help_for(chosen, stdout);
    else if (status == GW_OK)
        exit_status = chosen->run(&given);
    else if (chosen == &contest_command)
        exit_status = contest_refuse(&given, &why);
    else
        exit_status = report(&why, format && strcmp(format, "json") == 0);
    arguments_free(&given);
    return exit_status;
}

int main(int count, char **words) {
    /* These two then show as failed writes, which leave no file half made. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    int exit_status = run(count, words);
    if ((fflush(stdout) == 0 && !ferror(stdout)) || exit_status == 4)
        return exit_status;
    if (errno != EPIPE)
        fprintf(stderr, "gridwright: cannot write the output: %s\n", strerror(errno));
    return 4;
}
