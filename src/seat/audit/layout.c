#include "seat/audit/layout.h"

#include <string.h>

/* In ABC.DEF.GHI, the block of seat E is number 2 of 3, and has its edges at 4 and 7 of a width of 11. */
typedef struct block {
    uint32_t number, count; /* from 1 at the left; and how many the row has */
    uint32_t left, right;   /* its edges, in columns from the left wall */
    uint32_t cabin_width;
} block;

static block find_block(const cabin *plane, seat_id seat) {
    const char *letters = cabin_row_of(plane, seat)->layout->letters;
    block found = {.cabin_width = (uint32_t)strlen(letters)};

    size_t left = strspn(letters, ".");
    while (letters[left]) {
        size_t right = left + strcspn(letters + left, ".");
        found.count++;
        if (left <= COLUMN_OF(seat) && COLUMN_OF(seat) < right) {
            found.number = found.count;
            found.left = (uint32_t)left;
            found.right = (uint32_t)right;
        }
        left = right + strspn(letters + right, ".");
    }

    assert(found.number); /* no seat stands in an aisle */
    return found;
}

uint32_t audit_block(const cabin *plane, seat_id seat) {
    block found = find_block(plane, seat);
    return (1U << found.right) - (1U << found.left);
}

/* Does the one end before the other starts, with both rows stretched to the same width? */
static bool lies_left_of(block one, block other) {
    return one.right * other.cabin_width <= other.left * one.cabin_width;
}

static uint32_t apart(uint32_t one, uint32_t other) {
    return one > other ? one - other : other - one;
}

bool audit_are_near(const cabin *plane, seat_id one, seat_id other) {
    uint32_t rows_apart = apart(ROW_OF(one), ROW_OF(other));
    if (rows_apart > 1)
        return false;

    block first = find_block(plane, one);
    block second = find_block(plane, other);
    if (rows_apart == 0)
        return apart(first.number, second.number) <= 1;

    /* Blocks of two rows are the same if they overlap and, where the rows have equally many, have the same number. */
    if (first.count == second.count && first.number != second.number)
        return false;
    return !lies_left_of(first, second) && !lies_left_of(second, first);
}
