/* Options that only change how a result looks do nothing unless an output shows them. The library cannot tell, since a
 * result may be written in any format later. */
#ifndef CLI_IDLE_OPTIONS_H
#define CLI_IDLE_OPTIONS_H

#include "destinations.h"

/* Refuses those that no output of this job could show. */
gw_status idle_options_refuse(const arguments *given, gw_reason *why);

/* On standard error, names those that none of its outputs did show, and those about input that was not given. */
void idle_options_warn(const arguments *given, size_t input_count, const destination_list *outputs,
                       const gw_result *result);

#endif
