/* The inputs of airline. The suite has every cabin of two rows with up to three empty seats. Then, for each number of
 * rows, it has every style twice: with a random number of passengers, and with as many as there can be.
 *
 * Here a row's seats are a mask without the aisles: seat A is bit 0, and seat I is bit 8. */
#include <string.h>

#include "contest/airline.h"
#include "contest/cases.h"

enum { SEATS_IN_BLOCK = 3, SEATS_IN_ROW = 9, LINE_SIZE = AIRLINE_WIDTH + 1 };
enum { NO_SEATS = 0, ALL_SEATS = 0x1FF, SEATS_A_TO_E = 0x01F, SEAT_E = 0x010, SEATS_E_TO_I = 0x1F0 };

/* How a random cabin is drawn. Each seat has the same chance to be empty, if the mask for its row allows that. */
typedef struct cabin_style {
    unsigned percent_empty;
    unsigned behind_exit, elsewhere;
} cabin_style;

/* Between them, the styles reach each step of the rule. */
static const cabin_style styles[] = {
    /* From an empty cabin to one that is nearly full. */
    {100, ALL_SEATS, ALL_SEATS},
    {90, ALL_SEATS, ALL_SEATS},
    {50, ALL_SEATS, ALL_SEATS},
    {20, ALL_SEATS, ALL_SEATS},
    {8, ALL_SEATS, ALL_SEATS},

    /* The rows behind the exits are full. */
    {100, NO_SEATS, ALL_SEATS},
    {70, NO_SEATS, ALL_SEATS},
    {30, NO_SEATS, ALL_SEATS},

    /* One side has far more empty seats. */
    {60, ALL_SEATS, SEATS_A_TO_E},
    {60, ALL_SEATS, SEATS_E_TO_I},

    /* All the other rows tie. */
    {100, NO_SEATS, SEAT_E},
    {100, NO_SEATS, ALL_SEATS & ~SEAT_E},
};

enum {
    STYLE_COUNT = COUNT_OF(styles),
    GENERATED_STYLES = STYLE_COUNT - 2, /* the last two are only for the suite */
    MOST_PAIRS_WITHOUT_SIZE = 5,        /* of rows in a generated input, when no size is asked for */

    EXHAUSTIVE_TESTS = 18 + 153 + 816, /* the ways to choose one, two and three of 18 seats */
    TESTS_OF_EACH_SIZE = 2 * STYLE_COUNT,
    SIZE_COUNT = AIRLINE_JUDGES_MOST / 2,
};

enum { MOST_ROWS_FOR_PAIRS = 6 }; /* in a longer cabin, shrinking has too many pairs of seats to try */

/* An input within the judges' bounds. */
typedef struct small_flight {
    unsigned rows, passengers;
    uint16_t empty[AIRLINE_JUDGES_MOST]; /* the empty seats of each row */
} small_flight;

/* The two numbers take less than a line. */
enum { MOST_TEXT = (1 + AIRLINE_JUDGES_MOST + AIRLINE_EXIT_ROWS) * LINE_SIZE };

static unsigned count_seats(unsigned seats) {
    return (unsigned)__builtin_popcount(seats);
}

static unsigned column_of(unsigned seat) {
    unsigned aisles_passed = seat / SEATS_IN_BLOCK;
    return seat + aisles_passed;
}

static void draw_exit_row(char line[LINE_SIZE]) {
    memset(line, '.', AIRLINE_WIDTH);
    line[AIRLINE_WIDTH] = '\n';
}

static void draw_seat_row(char line[LINE_SIZE], unsigned empty) {
    draw_exit_row(line);
    for (unsigned seat = 0; seat < SEATS_IN_ROW; seat++)
        line[column_of(seat)] = (empty >> seat & 1) ? '-' : '#';
}

/* Returns the text's size. */
static size_t flight_text(const small_flight *self, char text[MOST_TEXT]) {
    size_t size = (size_t)snprintf(text, LINE_SIZE, "%u %u\n", self->rows, self->passengers);

    size_t line_count = self->rows + AIRLINE_EXIT_ROWS;
    size_t row = 0;
    for (size_t line = 0; line < line_count; line++) {
        if (airline_is_exit(line_count, line))
            draw_exit_row(text + size);
        else
            draw_seat_row(text + size, self->empty[row++]);
        size += LINE_SIZE;
    }
    return size;
}

static bool is_behind_exit(size_t rows, size_t row) {
    return row == 0 || row == rows / 2;
}

static unsigned random_empty_seats(rng *random, const cabin_style *style, size_t rows, size_t row) {
    unsigned empty = NO_SEATS;
    for (unsigned seat = 0; seat < SEATS_IN_ROW; seat++) {
        bool is_empty = rng_happens(random, style->percent_empty);
        empty |= (unsigned)is_empty << seat;
    }

    unsigned allowed = is_behind_exit(rows, row) ? style->behind_exit : style->elsewhere;
    return empty & allowed;
}

/* The number of passengers is written first, but depends on the cabin, which may be too large to hold. So the cabin
 * is drawn twice from one state of the generator: once to count its empty seats, and once to write it. */
static void write_random_flight(rng *random, size_t rows, const cabin_style *style, bool has_most_passengers,
                                writer *out) {
    rng replay = *random;
    size_t empty_count = 0;
    for (size_t row = 0; row < rows; row++)
        empty_count += count_seats(random_empty_seats(random, style, rows, row));

    /* An input needs a passenger, so a cabin that came out full gets seat A of its last row. */
    bool came_out_full = empty_count == 0;
    if (came_out_full)
        empty_count = 1;

    unsigned passengers = (unsigned)MIN(empty_count, AIRLINE_MOST_PASSENGERS);
    if (!has_most_passengers)
        passengers = 1 + rng_below(random, passengers);
    write_format(out, "%zu %u\n", rows, passengers);

    for (size_t row = 0; row < rows; row++) {
        unsigned empty = random_empty_seats(&replay, style, rows, row);
        if (came_out_full && row == rows - 1)
            empty = 1;

        if (is_behind_exit(rows, row))
            draw_exit_row(writer_claim(out, LINE_SIZE));
        draw_seat_row(writer_claim(out, LINE_SIZE), empty);
    }
    draw_exit_row(writer_claim(out, LINE_SIZE));
}

/* The next set of as many seats in two rows, or after the last of those the first with one seat more.
 *
 * Adding the lowest bit replaces the lowest run of ones with a single one just above it. The rest of that run then
 * goes to the bottom, so 0101100 becomes 0110000 and then 0110001. */
static uint32_t next_seat_set(uint32_t seats) {
    uint32_t lowest_bit = seats & -seats;
    uint32_t carried = seats + lowest_bit;
    unsigned lost_count = count_seats(seats) - count_seats(carried);
    uint32_t next = carried | ((1U << lost_count) - 1);

    if (next < 1U << (2 * SEATS_IN_ROW))
        return next;
    return (1U << (count_seats(seats) + 1)) - 1;
}

/* It has a passenger for each empty seat. */
static void write_numbered_flight(size_t index, writer *out) {
    uint32_t seats = 1;
    for (size_t i = 0; i < index; i++)
        seats = next_seat_set(seats);

    small_flight flight = {
        .rows = 2,
        .passengers = count_seats(seats),
        .empty = {seats & ALL_SEATS, (uint16_t)(seats >> SEATS_IN_ROW)},
    };
    char text[MOST_TEXT];
    size_t size = flight_text(&flight, text);
    write_bytes(out, text, size);
}

static void write_test(rng *random, size_t index, writer *out) {
    if (index < EXHAUSTIVE_TESTS) {
        write_numbered_flight(index, out);
        return;
    }

    size_t sample = index - EXHAUSTIVE_TESTS;
    size_t rows = 2 * (1 + sample / TESTS_OF_EACH_SIZE);
    bool has_most_passengers = sample % TESTS_OF_EACH_SIZE >= STYLE_COUNT;
    write_random_flight(random, rows, &styles[sample % STYLE_COUNT], has_most_passengers, out);
}

static gw_status generate(rng *random, uint64_t size, writer *out, gw_reason *why) {
    if (size > AIRLINE_MOST || size % 2)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_RANGE,
                    "airline's --size is r, an even number up to %d (the judges stop at %d)", AIRLINE_MOST,
                    AIRLINE_JUDGES_MOST);

    size_t rows = (size_t)size;
    if (!rows)
        rows = 2 * (1 + rng_below(random, MOST_PAIRS_WITHOUT_SIZE));

    const cabin_style *style = &styles[rng_below(random, GENERATED_STYLES)];
    bool has_most_passengers = rng_below(random, 2) == 1;
    write_random_flight(random, rows, style, has_most_passengers, out);
    return GW_OK;
}

/* Tries a flight, less any passengers who no longer fit. If it fails, it becomes the best. */
static bool try_flight(shrinker *search, small_flight smaller, small_flight *best) {
    unsigned empty_count = 0;
    for (unsigned row = 0; row < smaller.rows; row++)
        empty_count += count_seats(smaller.empty[row]);

    smaller.passengers = MIN(smaller.passengers, empty_count);
    if (!smaller.passengers)
        return false;

    char text[MOST_TEXT];
    size_t size = flight_text(&smaller, text);
    if (!shrinker_try(search, text, size))
        return false;

    *best = smaller;
    return true;
}

/* This and the next few return whether the best flight shrank. */
static bool drop_passengers(shrinker *search, small_flight *best) {
    for (unsigned passengers = 1; passengers < best->passengers; passengers++) {
        small_flight fewer = *best;
        fewer.passengers = passengers;
        if (try_flight(search, fewer, best))
            return true;
    }
    return false;
}

static small_flight without_rows(const small_flight *self, unsigned one, unsigned other) {
    small_flight shorter = {.passengers = self->passengers};
    for (unsigned row = 0; row < self->rows; row++)
        if (row != one && row != other)
            shorter.empty[shorter.rows++] = self->empty[row];
    return shorter;
}

/* Rows go in pairs, one from each half, so that the others stay on their side of the middle exit. */
static bool drop_rows(shrinker *search, small_flight *best) {
    unsigned rows_before = best->rows;
    for (unsigned front = rows_before / 2; front-- > 0;) {
        for (unsigned back = best->rows / 2; back < best->rows; back++) {
            /* A success shortens the flight under these loops. */
            if (best->rows == 2 || front >= best->rows / 2)
                break;
            try_flight(search, without_rows(best, front, back), best);
        }
    }
    return best->rows < rows_before;
}

static bool try_reserving(shrinker *search, unsigned row, unsigned seats, small_flight *best) {
    if (!(best->empty[row] & seats))
        return false;

    small_flight fuller = *best;
    fuller.empty[row] &= (uint16_t)~seats;
    return try_flight(search, fuller, best);
}

static bool reserve_seats(shrinker *search, small_flight *best) {
    bool shrank = false;
    for (unsigned row = 0; row < best->rows; row++) {
        shrank |= try_reserving(search, row, ALL_SEATS, best);
        for (unsigned seat = 0; seat < SEATS_IN_ROW; seat++)
            shrank |= try_reserving(search, row, 1U << seat, best);
    }
    return shrank;
}

/* A fault may need the sides to stay as level as they are. So a seat of each side is reserved at once. */
static bool reserve_seat_on_each_side(shrinker *search, small_flight *best) {
    unsigned seat_count = best->rows * SEATS_IN_ROW;
    for (unsigned left = 0; left < seat_count; left++) {
        unsigned left_seat = 1U << left % SEATS_IN_ROW;
        if (!(best->empty[left / SEATS_IN_ROW] & left_seat & ~SEATS_E_TO_I))
            continue;

        for (unsigned right = 0; right < seat_count; right++) {
            unsigned right_seat = 1U << right % SEATS_IN_ROW;
            if (!(best->empty[right / SEATS_IN_ROW] & right_seat & ~SEATS_A_TO_E))
                continue;

            small_flight fuller = *best;
            fuller.empty[left / SEATS_IN_ROW] &= (uint16_t)~left_seat;
            fuller.empty[right / SEATS_IN_ROW] &= (uint16_t)~right_seat;
            if (try_flight(search, fuller, best))
                return true;
        }
    }
    return false;
}

static uint16_t empty_seats_of(const char *marks) {
    uint16_t empty = NO_SEATS;
    for (unsigned seat = 0; seat < SEATS_IN_ROW; seat++)
        if (marks[column_of(seat)] == '-')
            empty |= (uint16_t)(1U << seat);
    return empty;
}

static small_flight flight_of(const airline_input *input) {
    assert(input->line_count <= AIRLINE_JUDGES_MOST + AIRLINE_EXIT_ROWS);

    small_flight flight = {.passengers = input->passengers};
    const char *cursor = input->lines;
    for (size_t line = 0; line < input->line_count; line++) {
        const char *marks = airline_next_line(&cursor);
        if (!airline_is_exit(input->line_count, line))
            flight.empty[flight.rows++] = empty_seats_of(marks);
    }
    return flight;
}

static gw_status shrink(shrinker *search, scanner *given, gw_reason *why) {
    airline_input input = {0};
    TRY(airline_read(given, &input, why));

    small_flight best = flight_of(&input);
    bool shrank;
    do {
        shrank = drop_passengers(search, &best);
        shrank |= drop_rows(search, &best);
        shrank |= reserve_seats(search, &best);
        if (!shrank && best.rows <= MOST_ROWS_FOR_PAIRS)
            shrank = reserve_seat_on_each_side(search, &best);
    } while (shrank);
    return GW_OK;
}

static const test_groups groups[] = {{1, 18}, {1, 153}, {1, 816}, {SIZE_COUNT, TESTS_OF_EACH_SIZE}};

const problem_cases airline_cases = {
    .test_count = EXHAUSTIVE_TESTS + SIZE_COUNT * TESTS_OF_EACH_SIZE,
    .exhaustive_count = EXHAUSTIVE_TESTS,
    .groups = groups,
    .generate = generate,
    .write_test = write_test,
    .shrink = shrink,
};
