#include <string.h>

#include "contest/abcd.h"
#include "contest/cases.h"

/* Each is repeated along the row; one that ends in '?' is the letters that a random row may use. */
static const char *const patterns[] = {"ABCD?", "AB",   "ABCD",   "ABC?", "DC",   "ABC",    "ABAC",  "BCD?",
                                       "ABDA?", "DCBA", "ABACAD", "ACBD", "ABCB", "ABCDCB", "ABCD?", "ABCD?"};
static const uint32_t middle_sizes[] = {100,  127,  128,   255,   256,   500,   1000,
                                        1024, 4096, 10000, 16384, 25000, 32768, 49999};

enum { EXHAUSTIVE = 12 + 108 + 972, MOST_SMALL = 64, EACH_SMALL = 4, EACH_MIDDLE = 2 };
enum { SMALL = (MOST_SMALL - 3) * EACH_SMALL, MIDDLE = COUNT_OF(middle_sizes) * EACH_MIDDLE };

static void write_row(rng *random, uint64_t n, const char *pattern, writer *out) {
    uint32_t length = (uint32_t)strcspn(pattern, "?");
    char last = 0;
    write_format(out, "%" PRIu64 "\n", n);
    for (uint64_t i = 0; i < 2 * n && !writer_failed(out); i++) {
        char next = pattern[i % length];
        if (pattern[length])
            do
                next = pattern[rng_below(random, length)];
            while (next == last);
        write_byte(out, last = next);
    }
    write_byte(out, '\n');
}

/* In alphabetical order: the first letter has 4 choices, and each other 3. */
static void write_numbered_row(size_t index, writer *out) {
    size_t n = 1, count = 12;
    for (; index >= count; n++, count *= 9)
        index -= count;
    write_format(out, "%zu\n", n);
    for (size_t weight = count / 4, last = 4; weight; weight /= 3) {
        size_t letter = index / weight;
        index %= weight;
        last = letter + (letter >= last);
        write_byte(out, (char)('A' + last));
    }
    write_byte(out, '\n');
}

static void write_test(rng *random, size_t index, writer *out) {
    size_t later = index - EXHAUSTIVE;
    const char *pattern = patterns[later % 2 ? later / 2 % COUNT_OF(patterns) : 0];
    if (index < EXHAUSTIVE)
        write_numbered_row(index, out);
    else if (later < SMALL)
        write_row(random, 4 + later / EACH_SMALL, pattern, out);
    else if (later < SMALL + MIDDLE)
        write_row(random, middle_sizes[(later - SMALL) / EACH_MIDDLE], pattern, out);
    else
        write_row(random, ABCD_JUDGES_MOST, patterns[later - SMALL - MIDDLE], out);
}

static gw_status generate(rng *random, uint64_t size, writer *out, gw_reason *why) {
    if (size > ABCD_MOST)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_RANGE, "abcd's --size is N, from 1 to %d (the judges stop at %d)",
                    ABCD_MOST, ABCD_JUDGES_MOST);
    write_row(random, size ? size : 1 + rng_below(random, 12), patterns[0], out);
    return GW_OK;
}

typedef struct row_shrinker {
    shrinker *search;
    char *row, *text;
    size_t width;
} row_shrinker;

/* Tries the row's letters from `start` to `end`, less `gap_size` of them at `gap`, and keeps them if they fail. */
static bool try_part(row_shrinker *self, size_t start, size_t gap, size_t gap_size, size_t end) {
    size_t width = end - start - gap_size;
    char *row = self->text + sprintf(self->text, "%zu\n", width / 2);
    memcpy(row, self->row + start, gap - start);
    memcpy(row + gap - start, self->row + gap + gap_size, end - gap - gap_size);
    row[width] = '\n';
    if (!width || abcd_sound_length(row, width, CPU_PORTABLE) < width ||
        !shrinker_try(self->search, self->text, (size_t)(row - self->text) + width + 1))
        return false;
    memcpy(self->row, row, self->width = width);
    return true;
}

/* Cuts ever smaller pieces from both ends, which finds a threshold of size as bisection would; then from inside. */
static bool cut_once(row_shrinker *self) {
    enum { MOST_PLACES = 24 };
    size_t before = self->width, longest = 2;
    while (longest * 2 < self->width)
        longest *= 2;
    for (size_t cut = longest; cut >= 2; cut /= 2)
        while (cut < self->width && try_part(self, 0, 0, 0, self->width - cut))
            continue;
    for (size_t cut = longest; cut >= 2; cut /= 2)
        while (cut < self->width && try_part(self, cut, cut, 0, self->width))
            continue;
    try_part(self, 1, 1, 0, self->width - 1); /* or the pairs would stay as they are aligned */
    for (size_t cut = longest; cut >= 2; cut = cut > 8 ? cut / 2 : cut - 2)
        for (size_t at = 1; at + cut < self->width;)
            if (!try_part(self, 0, at, cut, self->width))
                at += self->width / MOST_PLACES + 1;
    return self->width < before;
}

static void lower_letters(row_shrinker *self) {
    for (size_t at = 0; at < self->width && self->width <= 64; at++) {
        char kept = self->row[at];
        for (self->row[at] = 'A'; self->row[at] < kept && !try_part(self, 0, 0, 0, self->width);)
            self->row[at]++;
    }
}

static gw_status shrink(shrinker *search, scanner *given, gw_reason *why) {
    abcd_input table;
    TRY(abcd_read(given, &table, why));
    row_shrinker self = {.search = search, .width = table.width};
    TRY_NEW(self.row, table.width, search->scratch, why);
    TRY_NEW(self.text, table.width + 32, search->scratch, why);
    memcpy(self.row, table.top, table.width);
    do {
        while (cut_once(&self))
            continue;
        lower_letters(&self);
    } while (self.width <= 64 && cut_once(&self));
    return GW_OK;
}

const problem_cases abcd_cases = {
    .test_count = EXHAUSTIVE + SMALL + MIDDLE + COUNT_OF(patterns),
    .exhaustive_count = EXHAUSTIVE,
    .generate = generate,
    .write_test = write_test,
    .shrink = shrink,
};
