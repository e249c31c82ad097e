#include <string.h>

#include "contest/airline.h"
#include "contest/cases.h"

enum { SEATS = 9, ALL_SEATS = (1 << SEATS) - 1, LINE_SIZE = AIRLINE_WIDTH + 1, STYLES = 12 };

/* Two rows with one, two or three empty seats, in every way, and as many passengers. */
enum { EXHAUSTIVE = 18 + 153 + 816 };

typedef struct flight {
    unsigned rows, passengers;
    uint16_t empty[AIRLINE_JUDGES_MOST]; /* a bit a seat */
} flight;

static void draw_line(char line[LINE_SIZE], bool is_exit, unsigned empty) {
    memset(line, '.', AIRLINE_WIDTH);
    for (unsigned seat = 0; seat < SEATS && !is_exit; seat++)
        line[seat + seat / 3] = empty >> seat & 1 ? '-' : '#';
    line[AIRLINE_WIDTH] = '\n';
}

static unsigned random_seats(rng *random, unsigned percent_empty) {
    unsigned empty = 0;
    for (unsigned seat = 0; seat < SEATS; seat++)
        empty |= (unsigned)(rng_below(random, 100) < percent_empty) << seat;
    return empty;
}

/* The styles reach each step of the rule: with the rows behind the exits full, rows that tie, and a lopsided cabin. */
static unsigned styled_row(rng *random, unsigned style, bool is_behind_exit) {
    static const unsigned percents[STYLES] = {100, 90, 50, 20, 8, 100, 70, 30, 60, 60, 0, 0};
    unsigned empty = random_seats(random, percents[style]);
    if (style >= 5 && is_behind_exit)
        return style == 8 || style == 9 ? empty : 0;
    return style == 8 ? empty & 0x1F : style == 9 ? empty & 0x1F0 : style == 10 ? 0x10 : style == 11 ? 0x1EF : empty;
}

/* The cabin is drawn twice from one state: first only to count its empty seats. */
static void write_random(rng *random, size_t rows, unsigned style, bool is_fullest, writer *out) {
    rng again = *random;
    size_t empty = 0;
    for (size_t row = 0; row < rows; row++)
        empty += (size_t)__builtin_popcount(styled_row(random, style, row == 0 || row == rows / 2));
    unsigned most = (unsigned)MIN(MAX(empty, 1), AIRLINE_MOST_PASSENGERS);
    write_format(out, "%zu %u\n", rows, is_fullest ? most : 1 + rng_below(random, most));
    for (size_t row = 0; row <= rows; row++) {
        if (row == 0 || row == rows / 2 || row == rows)
            draw_line(writer_claim(out, LINE_SIZE), true, 0);
        if (row < rows)
            draw_line(writer_claim(out, LINE_SIZE), false,
                      styled_row(&again, style, row == 0 || row == rows / 2) | (!empty && row + 1 == rows));
    }
}

enum { MOST_TEXT = (AIRLINE_JUDGES_MOST + 4) * LINE_SIZE };

static size_t flight_text(const flight *self, char text[MOST_TEXT]) {
    char *end = text + snprintf(text, LINE_SIZE, "%u %u\n", self->rows, self->passengers);
    for (size_t line = 0, row = 0; line < self->rows + 3; line++, end += LINE_SIZE) {
        bool is_exit = airline_is_exit(self->rows + 3, line);
        draw_line(end, is_exit, is_exit ? 0 : self->empty[row++]);
    }
    return (size_t)(end - text);
}

static void write_test(rng *random, size_t index, writer *out) {
    if (index >= EXHAUSTIVE) {
        size_t later = index - EXHAUSTIVE;
        write_random(random, 2 + later / (2 * STYLES) * 2, (unsigned)(later % STYLES), later / STYLES % 2, out);
        return;
    }
    uint32_t seats = 1;
    for (; index; index--) { /* the next number with as many bits, or the least with one more */
        uint32_t carried = seats + (seats & -seats), next = carried | (seats ^ carried) >> (2 + __builtin_ctz(seats));
        seats = next >> 2 * SEATS ? (2U << __builtin_popcount(seats)) - 1 : next;
    }
    flight smallest = {2, (unsigned)__builtin_popcount(seats), {seats & ALL_SEATS, (uint16_t)(seats >> SEATS)}};
    char text[MOST_TEXT];
    write_bytes(out, text, flight_text(&smallest, text));
}

static gw_status generate(rng *random, uint64_t size, writer *out, gw_reason *why) {
    if (size > AIRLINE_MOST || size % 2)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_RANGE,
                    "airline's --size is r, an even number up to %d (the judges stop at %d)", AIRLINE_MOST,
                    AIRLINE_JUDGES_MOST);
    size_t rows = size ? (size_t)size : 2 + 2 * rng_below(random, 5);
    unsigned style = rng_below(random, 10);
    write_random(random, rows, style, rng_below(random, 2), out);
    return GW_OK;
}

static bool try_flight(shrinker *search, flight smaller, flight *best) {
    char text[MOST_TEXT];
    unsigned empty = 0;
    for (unsigned row = 0; row < smaller.rows; row++)
        empty += (unsigned)__builtin_popcount(smaller.empty[row]);
    smaller.passengers = MIN(smaller.passengers, empty);
    if (!smaller.passengers || !shrinker_try(search, text, flight_text(&smaller, text)))
        return false;
    *best = smaller;
    return true;
}

static flight without_rows(const flight *self, unsigned one, unsigned other) {
    flight smaller = {.passengers = self->passengers};
    for (unsigned row = 0; row < self->rows; row++)
        if (row != one && row != other)
            smaller.empty[smaller.rows++] = self->empty[row];
    return smaller;
}

static bool shrink_once(shrinker *search, flight *best) {
    bool shrank = false;
    for (flight fewer = {.passengers = 0}; fewer.passengers + 1 < best->passengers;) {
        unsigned passengers = fewer.passengers + 1;
        fewer = *best;
        fewer.passengers = passengers;
        shrank |= try_flight(search, fewer, best);
    }
    for (unsigned front = best->rows / 2; front-- > 0;)
        for (unsigned back = best->rows / 2; best->rows > 2 && front < best->rows / 2 && back < best->rows; back++)
            shrank |= try_flight(search, without_rows(best, front, back), best);
    for (unsigned row = 0; row < best->rows; row++)
        for (unsigned step = 0; step <= SEATS; step++) { /* the whole row, then seat by seat */
            flight fuller = *best;
            fuller.empty[row] &= (uint16_t)(step ? ~(1U << (step - 1)) : 0);
            shrank |= fuller.empty[row] != best->empty[row] && try_flight(search, fuller, best);
        }
    return shrank;
}

static gw_status shrink(shrinker *search, scanner *given, gw_reason *why) {
    airline_input input = {0};
    TRY(airline_read(given, &input, why));
    flight best = {.passengers = input.passengers};
    for (size_t line = 0; line < input.line_count; line++) {
        const char *marks = airline_next_line(&input.lines);
        if (airline_is_exit(input.line_count, line))
            continue;
        for (unsigned seat = 0; seat < SEATS; seat++)
            best.empty[best.rows] |= (uint16_t)((marks[seat + seat / 3] == '-') << seat);
        best.rows++;
    }
    while (shrink_once(search, &best))
        continue;
    return GW_OK;
}

const problem_cases airline_cases = {
    .test_count = EXHAUSTIVE + AIRLINE_JUDGES_MOST * STYLES,
    .exhaustive_count = EXHAUSTIVE,
    .generate = generate,
    .write_test = write_test,
    .shrink = shrink,
};
