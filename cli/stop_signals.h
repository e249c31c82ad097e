/* The signals by which a user or a terminal asks a program to stop. We clean up before we obey them. */
#ifndef CLI_STOP_SIGNALS_H
#define CLI_STOP_SIGNALS_H

#include <signal.h>

static const int stop_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

enum { STOP_SIGNAL_COUNT = sizeof stop_signals / sizeof *stop_signals };

#endif
