/* Guessing what a mistyped name was meant to be: the nearest by single edits, a swap of neighbours counting as one.
 * So "color" is one edit from "colour", and so is "coluor". Letter case does not count. */
#include <string.h>

#include "base/basics.h"
#include "gridwright/options.h"

enum {
    LONGEST_COMPARED = 48,
    SHORTEST_ABBREVIATION = 3,
    LETTERS_AN_EDIT = 3, /* a name with more mistakes than one in so many letters is taken for another word */
};

static int lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static bool same_letter(char one, char other) {
    return lower(one) == lower(other);
}

static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length) {
    assert(a_length <= LONGEST_COMPARED && b_length <= LONGEST_COMPARED);

    /* cost[i][j] is the fewest edits that turn the first i letters of `a` into the first j of `b`. */
    uint8_t cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};
    for (size_t i = 0; i <= a_length; i++)
        cost[i][0] = (uint8_t)i;
    for (size_t j = 0; j <= b_length; j++)
        cost[0][j] = (uint8_t)j;

    for (size_t i = 1; i <= a_length; i++) {
        for (size_t j = 1; j <= b_length; j++) {
            int by_deleting = cost[i - 1][j] + 1;
            int by_inserting = cost[i][j - 1] + 1;
            int by_replacing = cost[i - 1][j - 1] + (same_letter(a[i - 1], b[j - 1]) ? 0 : 1);
            int best = MIN(by_deleting, by_inserting);
            best = MIN(best, by_replacing);

            bool is_swapped = i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) && same_letter(a[i - 2], b[j - 1]);
            if (is_swapped)
                best = MIN(best, cost[i - 2][j - 2] + 1);

            cost[i][j] = (uint8_t)best;
        }
    }
    return cost[a_length][b_length];
}

/* Could the one be meant for the other? Either it only leaves letters out, or it has few mistakes for its length. */
static bool is_plausible(size_t typed_length, size_t name_length, size_t distance) {
    bool only_omits = typed_length < name_length && distance == name_length - typed_length;
    if (only_omits && typed_length >= SHORTEST_ABBREVIATION)
        return true;

    size_t longer = MAX(typed_length, name_length);
    return distance <= (longer + 1) / LETTERS_AN_EDIT;
}

const char *gw_closest_name(const char *typed, const char *const *names, size_t count) {
    size_t typed_length = strlen(typed);
    if (typed_length > LONGEST_COMPARED)
        return NULL;

    const char *closest = NULL;
    size_t least_distance = SIZE_MAX;
    for (size_t i = 0; i < count; i++) {
        size_t name_length = strlen(names[i]);
        if (name_length > LONGEST_COMPARED)
            continue;

        size_t distance = edit_distance(typed, typed_length, names[i], name_length);
        if (distance < least_distance && is_plausible(typed_length, name_length, distance)) {
            least_distance = distance;
            closest = names[i];
        }
    }
    return closest;
}
