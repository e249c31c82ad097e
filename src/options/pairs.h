/* Options that rule each other out, or that need another, whatever their values. */
#ifndef OPTIONS_PAIRS_H
#define OPTIONS_PAIRS_H

#include "options/values.h"

/* Refuses the first such pair, with its reason. */
gw_status options_check_pairs(const option_values *options, gw_reason *why);

#endif
