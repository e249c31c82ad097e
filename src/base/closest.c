/* Guessing what a mistyped name was meant to be: the nearest by single edits, a swap of neighbours counting as one. */
#include <string.h>

#include "base/basics.h"
#include "gridwright/options.h"

enum { LONGEST_COMPARED = 48 };

static int lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length) {
    uint8_t cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};
    for (size_t i = 0; i <= a_length; i++)
        for (size_t j = 0; j <= b_length; j++) {
            int best = (int)(i + j);
            if (i && j) {
                best = MIN(cost[i - 1][j], cost[i][j - 1]) + 1;
                best = MIN(best, cost[i - 1][j - 1] + (lower(a[i - 1]) != lower(b[j - 1])));
            }
            if (i > 1 && j > 1 && lower(a[i - 1]) == lower(b[j - 2]) && lower(a[i - 2]) == lower(b[j - 1]))
                best = MIN(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = (uint8_t)best;
        }
    return cost[a_length][b_length];
}

const char *gw_closest_name(const char *typed, const char *const *names, size_t count) {
    size_t length = strlen(typed), nearest = SIZE_MAX;
    const char *closest = NULL;
    for (size_t i = 0; i < count && length <= LONGEST_COMPARED; i++) {
        size_t name_length = strlen(names[i]);
        if (name_length > LONGEST_COMPARED)
            continue;
        size_t distance = edit_distance(typed, length, names[i], name_length);
        bool is_start = length >= 3 && length < name_length && distance == name_length - length;
        if (distance < nearest && (is_start || distance <= (MAX(length, name_length) + 1) / 3)) {
            nearest = distance;
            closest = names[i];
        }
    }
    return closest;
}
