/* Help on one command, from its table, and the pieces of it that the overview and the manual page share. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "command.h"
#include "phrase.h"

#define HELP_EXIT_STATUSES                                                                                             \
    "0 solved or valid; 1 proven impossible, or a wrong answer; 2 bad usage or input; 3 undecided at a limit; 4 the "  \
    "system failed."

/* For a command that was given nothing to do. */
void help_usage(const command *self, FILE *out);

/* For --help, which must fit a screen or two. A job has so many options that each gets only its summary. */
void help_in_brief(const command *self, FILE *out);

/* For `gridwright help COMMAND`: all that the manual page has. */
void help_in_full(const command *self, FILE *out);

/* All the command's paragraphs, with their blanks filled, and for a job the contest problems that it solves. */
phrase help_details(const command *self);

/* An option as it is typed, such as "-o, --output FILE"; and its help, with its default. */
phrase help_option_heading(const gw_option *option);
phrase help_option_text(const gw_option *option);

/* Prints the first line of `text`, and returns the rest. */
const char *help_print_line(FILE *out, const char *prefix, const char *text);

/* The same, but broken between words. The output is at the column `indent`, and each further line starts there too. */
const char *help_print_wrapped(FILE *out, const char *text, int indent);

void help_print_exit_statuses(FILE *out);

#endif
