/* Help on one command, from its table, and the pieces of it that the overview and the manual page share. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "command.h"
#include "phrase.h"

#define HELP_EXIT_STATUSES                                                                                             \
    "0 solved or valid; 1 proven impossible, or a wrong answer; 2 bad usage or input; 3 undecided at a limit; 4 the "  \
    "system failed."

/* The short form, for a command that was given nothing to do, and the whole. */
void help_usage(const command *self, FILE *out);
void help_for(const command *self, FILE *out);

/* The command's paragraphs, with their blanks filled, and for a job the contest problems that it solves. */
phrase help_details(const command *self);

/* An option as it is typed, such as "-o, --output FILE"; and its help, with its default. */
phrase help_option_heading(const gw_option *option);
phrase help_option_text(const gw_option *option);

/* Prints the first line of `text`, and returns the rest. */
const char *help_print_line(FILE *out, const char *prefix, const char *text);
void help_print_exit_statuses(FILE *out);

#endif
