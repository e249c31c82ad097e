/* `gridwright help`, and the help that concerns all of the commands. */
#ifndef CLI_HELP_COMMAND_H
#define CLI_HELP_COMMAND_H

#include "command.h"

void help_overview(const command *const *commands, FILE *out);

/* Reports a word that is no command, and returns the exit status. */
int help_refuse_command(const command *const *commands, const char *typed);

#endif
