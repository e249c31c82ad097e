/* The library's advice, in the command's own terms. */
#ifndef CLI_ADVICE_H
#define CLI_ADVICE_H

#include "arguments.h"

/* On standard error, after the reason: each mend with its flags, and where it may help, --best-effort. */
void advice_print(const arguments *given, const gw_result *result);

#endif
