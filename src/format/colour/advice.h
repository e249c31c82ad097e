/* A colouring's mends, as changes of the options. */
#ifndef FORMAT_COLOUR_ADVICE_H
#define FORMAT_COLOUR_ADVICE_H

#include "colour/advice.h"
#include "format/colour/read/input.h"

enum {
    FAMILY_MOVES,
    FAMILY_RUNS,
    FAMILY_BACKGROUND,
    FAMILY_RULES,
    FAMILY_SEPARATE,
    FAMILY_TOGETHER,
    FAMILY_RESERVE,
    FAMILY_COUNTS,
    FAMILY_COLOURS,
    FAMILY_EMPTY_CELLS
};

/* The next distance to try for a rule: it is shortened by ones a few times, and after that by halves. */
static inline uint64_t advice_shorten(uint64_t distance, uint64_t first) {
    enum { SINGLE_STEPS = 3 };
    return first - distance < SINGLE_STEPS ? distance - 1 : distance / 2;
}

/* For a plan: letting people move, and weaker rules about them (people_advice.c). */
gw_status colour_propose_for_people(const colour_input *given, const option_values *options, advice_list *advice,
                                    gw_reason *why);

/* Where only a change of rooms could help, and no change of options can ask for that. */
void colour_tell_of_revising(const colour_input *given, const advice_list *advice, gw_reason *refusal);

/* Those that need no search: a background that may touch itself, and weaker rules. */
gw_status colour_propose_easier_rules(const colour_input *given, const option_values *options, advice_list *advice,
                                      gw_reason *why);

/* A mend that needs a change in a file is added to the message of `refusal`. */
gw_status colour_word_mends(const colour_input *given, const colour_mends *mends, const option_values *options,
                            gw_reason *refusal, advice_list *advice, gw_reason *why);

#endif
