/* The commands, each defined in a file of its own; the three jobs share job_commands.c. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "command.h"

extern const command seat_command, colour_command, tile_command, judge_command, contest_command, help_command;

#endif
