/* The manual page, in roff, from the tables of commands and options. */
#ifndef CLI_MANUAL_H
#define CLI_MANUAL_H

#include "command.h"

void manual_write(const command *const *commands, FILE *out);

#endif
