/* The completion for bash, from the tables of commands and options. */
#ifndef CLI_COMPLETION_H
#define CLI_COMPLETION_H

#include "command.h"

void completion_write(const command *const *commands, FILE *out);

#endif
