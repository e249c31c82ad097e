/* Runs seat, colour or tile: files in, the library's front door, files out. */
#ifndef CLI_RUN_JOB_H
#define CLI_RUN_JOB_H

#include "command.h"

int run_job(const arguments *given);

#endif
