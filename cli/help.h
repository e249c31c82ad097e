/* Help, the manual page and shell completion, all from the tables of commands and options. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "command.h"

extern const char help_exit_statuses[];

void help_overview(FILE *out);
void help_usage(const command *self, FILE *out);
void help_for(const command *self, FILE *out);

/* Returns the exit status. */
int help_refuse_command(const char *typed);

void help_write_manual(FILE *out);
void help_write_completion(FILE *out);

/* As it is typed, such as "-o, --output FILE"; and its help with its default. */
void help_describe(const gw_option *option, char heading[64], char text[512]);

#endif
