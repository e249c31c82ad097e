/* A validator and a checker, in the two protocols by which contest systems call them: testlib's and Kattis's. */
#ifndef CLI_PROTOCOLS_H
#define CLI_PROTOCOLS_H

#include "arguments.h"

/* Refuses a --protocol that is neither. */
gw_status protocol_expect_known(const arguments *given, gw_reason *why);

/* The exit status for a failure that is not the contestant's, such as bad usage. */
int protocol_failure_status(const arguments *given);

/* Both return GW_OK if they reached a verdict, even an adverse one, and give it as the protocol's exit status. */
gw_status protocol_validate(const arguments *given, const gw_problem *problem, int *exit_status, gw_reason *why);
gw_status protocol_check(const arguments *given, const gw_problem *problem, int *exit_status, gw_reason *why);

#endif
