#include "format/seat/old_letters.h"

/* With fewer seats than these for each letter in use, one that is missing may just be unsold. */
enum { SEATS_TO_TRUST_GAP = 2, SEATS_TO_DOUBT_TODAY = 3 };

/* One booking with an empty seat in its midst may have had a cancellation. */
enum { SKIPS_TO_DOUBT_TODAY = 2 };

enum { LETTER_I = 'I' - 'A' };

/* By the number of seats in a row. */
static const char *const usual_layouts[] = {
    "", "-", "-.-", "-.--", "--.--", "--.---", "---.---", "--.---.--", "--.----.--", "---.---.---", "---.----.---",
};

static bool has_seats_a_letter(const letters_in_use *self, size_t least) {
    return self->seat_count >= least * (size_t)__builtin_popcount(self->used);
}

bool letters_show_change(const letters_in_use *self) {
    if (self->used & ~self->anywhere)
        return true;
    if (!has_seats_a_letter(self, SEATS_TO_DOUBT_TODAY))
        return false;

    /* Middle seats are often left empty, but neither windows are, nor the seat between two who travel together. */
    bool is_narrower = self->windows & ~self->used && __builtin_popcount(self->used) > 2;
    bool lacked_middles = self->skip_count >= SKIPS_TO_DOUBT_TODAY && self->skipped & ~self->used;
    return is_narrower || lacked_middles;
}

static uint32_t likely_letters(const letters_in_use *self) {
    if (has_seats_a_letter(self, SEATS_TO_TRUST_GAP))
        return self->used;

    /* Airlines leave out I, which looks like 1. */
    uint32_t up_to_last = UINT32_MAX >> __builtin_clz(self->used);
    return self->used | (up_to_last & ~(1U << LETTER_I));
}

/* Puts an aisle between each two letters that were both told to be by one. */
static size_t draw_told_aisles(uint32_t letters, uint32_t by_aisle, char *drawn) {
    enum { MOST_AISLES = CABIN_MOST_WIDTH - 26 };
    size_t width = 0;
    size_t aisles = 0;
    bool awaits_aisle = false;
    FOR_EACH_COLUMN(letter, letters) {
        bool is_by_aisle = by_aisle >> letter & 1;
        if (awaits_aisle && is_by_aisle && aisles++ < MOST_AISLES)
            drawn[width++] = '.';
        drawn[width++] = (char)('A' + letter);
        awaits_aisle = is_by_aisle && !awaits_aisle;
    }
    return width;
}

static size_t draw_usual_aisles(uint32_t letters, const char *pattern, char *drawn) {
    size_t width = 0;
    FOR_EACH_COLUMN(letter, letters) {
        if (pattern[width] == '.')
            drawn[width++] = '.';
        drawn[width++] = (char)('A' + letter);
    }
    return width;
}

gw_status letters_guess_layout(const letters_in_use *self, pool *owner, const cabin_layout **layout, gw_reason *why) {
    assert(self->used);
    uint32_t letters = likely_letters(self);
    size_t count = (size_t)__builtin_popcount(letters);

    char drawn[CABIN_MOST_WIDTH];
    size_t width = draw_told_aisles(letters, self->by_aisle, drawn);
    if (width == count && count < COUNT_OF(usual_layouts))
        width = draw_usual_aisles(letters, usual_layouts[count], drawn);
    return cabin_new_layout(drawn, width, owner, layout, why);
}
