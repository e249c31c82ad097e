/* The commands, behind one table, and a command line taken apart. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include <gridwright/gridwright.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef struct arguments arguments;

typedef struct command {
    const char *name, *summary;
    const char *usage;    /* a line for each form, less the program's name */
    const char *examples; /* a line each */
    const char *details;  /* paragraphs, a line each; one that starts with a space is shown as it is */
    bool is_job;
    gw_kind kind;
    const gw_option *options; /* those of the command itself, up to one with no name; a job also has the library's */
    int (*run)(const arguments *given);
} command;

extern const command seat_command, colour_command, tile_command, judge_command, contest_command, help_command;

/* NULL past the last, or if there is none. */
const command *command_at(size_t index);
const command *command_named(const char *name);
const gw_option *command_option(const command *self, size_t index);

/* Reports bad usage of `contest`, with the exit status that its protocol has for that. */
int contest_refuse(const arguments *given, const gw_reason *why);

typedef struct argument {
    const gw_option *option;
    const char *value; /* NULL for a flag */
} argument;

struct arguments {
    const command *command;
    const char *program;
    argument *options;
    char **operands;
    size_t option_count, operand_count;
    size_t before_dashes; /* the operands before "--"; SIZE_MAX if there is no "--" */
    bool wants_help;
};

/* Goes on past a fault, so that --format and --help are known whatever else is wrong. Free it even on failure. */
gw_status arguments_parse(arguments *self, const command *chosen, int count, char **words, gw_reason *why);
void arguments_free(arguments *self);

/* The last value given, or NULL. */
const char *arguments_value(const arguments *self, const char *name);
bool arguments_has(const arguments *self, const char *name);

/* Leaves `*value` alone if the option was not given. */
gw_status arguments_number(const arguments *self, const char *name, uint64_t least, uint64_t most, uint64_t *value,
                           gw_reason *why);

/* The contest problem that an operand names. */
gw_status arguments_problem(const arguments *self, size_t index, const gw_problem **problem, gw_reason *why);

#endif
