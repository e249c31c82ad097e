/* A rule of a colouring: which cells are near each other, and which colours count as alike there. */
#ifndef COLOUR_RULE_H
#define COLOUR_RULE_H

#include "base/basics.h"

enum { COLOUR_NO_GROUP = 0xFFFF, COLOUR_WHOLE_LINE = 1 << 30 };

/* Two cells are near if they are at most `across` apart in a row or `down` apart in a column, or, for a box, within
 * both at once. Near cells may not hold colours of one group. */
typedef struct colour_rule {
    uint32_t down, across;
    bool is_box;
    const uint16_t *group; /* of each colour: less than the number of colours, or COLOUR_NO_GROUP if it is exempt */
    const char *text;      /* as the user gave it */
} colour_rule;

/* Does the rule reach just the cells that share a side? */
static inline bool colour_rule_is_sides(const colour_rule *rule) {
    return !rule->is_box && rule->down == 1 && rule->across == 1;
}

#endif
