/* The rules of a colouring: which cells are near each other or in line, and which colours count as alike there. */
#ifndef COLOUR_RULE_H
#define COLOUR_RULE_H

#include "grid/reach.h"

enum { COLOUR_NO_GROUP = 0xFFFF };

/* Cells that are within reach of each other may not hold colours of one group. */
typedef struct colour_rule {
    grid_reach reach;
    const uint16_t *group; /* of each colour: less than the number of colours, or COLOUR_NO_GROUP if it is exempt */
    const char *text;      /* as the user gave it */
} colour_rule;

/* No more than `most` cells in line, with nothing between them, may hold colours of one group. */
typedef struct colour_run_rule {
    uint32_t most;
    const uint16_t *group; /* of each colour: less than the number of colours */
    const char *text;
} colour_run_rule;

/* Is each of so many colours a group of its own? */
static inline bool each_colour_is_alone(const uint16_t *group, uint32_t colours) {
    for (uint32_t colour = 0; colour < colours; colour++)
        if (group[colour] != colour)
            return false;
    return true;
}

/* Does the rule reach just the cells that share a side? */
static inline bool colour_rule_is_sides(const colour_rule *rule) {
    return reach_is_sides(rule->reach);
}

#endif
