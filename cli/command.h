/* What a command says of itself, and how it is run. Only main.c has the list of them all, which it hands down. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include <stdio.h>

#include "arguments.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* The details, and the help and default of an option, may have blanks such as {problems}, which blanks.h lists. */
struct command {
    const char *name;
    const char *other_name; /* another spelling, or NULL */
    const char *summary;
    const char *usage;    /* a line for each form, less the program's name */
    const char *examples; /* a line each */
    const char *details;  /* paragraphs, a line each; one that starts with a space is shown as it is */

    /* These go on from the two above, in the full help alone. NULL if there is nothing to add. */
    const char *more_examples, *more_details;

    bool is_job;
    gw_kind kind;
    const gw_option *options; /* those of the command itself, up to one with no name; a job also has the library's */

    /* Both return the exit status. `refuse` reports a command line that could not be parsed, and is NULL unless the
     * command has its own way to do that. */
    int (*run)(const arguments *given);
    int (*refuse)(const arguments *given, const gw_reason *why);
};

/* A list of commands ends with NULL. All four return NULL if there is no such thing. */
const command *command_named(const command *const *commands, const char *name);
const command *command_for_job(const command *const *commands, gw_kind kind);
const gw_option *command_option(const command *self, size_t index);
const gw_option *command_option_named(const command *self, const char *name);

/* Goes through a command's options by group, and the groups in the order that each first comes:
 *
 *     for (option_walk walk = {.of = self}; option_walk_next(&walk);) */
typedef struct option_walk {
    const command *of;
    const gw_option *option;
    const char *group;
    bool opens_group;
    size_t index, opener; /* of this option, and of the first in its group */
} option_walk;

bool option_walk_next(option_walk *self);

#endif
