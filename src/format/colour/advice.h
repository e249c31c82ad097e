/* A colouring's mends, as changes of the options. */
#ifndef FORMAT_COLOUR_ADVICE_H
#define FORMAT_COLOUR_ADVICE_H

#include "colour/advice.h"
#include "format/colour/input.h"

/* Those that need no search: a background that may touch itself, and weaker rules. */
gw_status colour_propose_easier_rules(const colour_input *given, const option_values *options, advice_list *advice,
                                      gw_reason *why);

/* A mend that needs a change in a file is added to the message of `refusal`. */
gw_status colour_word_mends(const colour_input *given, const colour_mends *mends, const option_values *options,
                            gw_reason *refusal, advice_list *advice, gw_reason *why);

#endif
