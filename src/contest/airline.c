#include "contest/airline.h"

#include <string.h>

#include "base/heap.h"

static gw_status take_line(scanner *given, size_t line, bool is_exit, size_t *empty, gw_reason *why) {
    bool is_whole = scan_has_token(given, AIRLINE_WIDTH), fits = true;
    const char *marks = given->in->at;
    for (size_t i = 0; i < AIRLINE_WIDTH && is_whole; i++) {
        is_whole = marks[i] == '.' || marks[i] == '-' || marks[i] == '#';
        fits &= (marks[i] == '.') == (is_exit || i % 4 == 3);
        *empty += marks[i] == '-';
    }
    if (is_whole && fits) {
        given->in->at += AIRLINE_WIDTH;
        return GW_OK;
    }
    char what[48];
    snprintf(what, sizeof what, "row %zu of the cabin", line + 1);
    if (!is_whole)
        return scan_refuse_token(given, what, AIRLINE_WIDTH, ".-#", "'.', '-' or '#'", why);
    return SCAN_FAIL(given, why, GW_CODE_MALFORMED, "%s is '%.11s'; it must be %s", what, marks,
                     is_exit ? "an exit row, all dots" : "a seat row: three blocks of three, such as -#-.---.##-");
}

gw_status airline_read(scanner *given, airline_input *flight, gw_reason *why) {
    uint64_t rows, passengers;
    size_t empty = 0;
    TRY(scan_number(given, "the number of rows r", 2, given->strict ? AIRLINE_JUDGES_MOST : AIRLINE_MOST, &rows, why));
    if (rows % 2)
        return SCAN_FAIL(given, why, GW_CODE_RANGE, "the number of rows r is %" PRIu64 "; it must be even", rows);
    TRY(scan_separator(given, ' ', why));
    uint64_t passengers_line = given->line;
    TRY(scan_number(given, "the number of passengers n", 1, AIRLINE_MOST_PASSENGERS, &passengers, why));
    *flight = (airline_input){(size_t)rows + 3, (unsigned)passengers, given->in->at};
    for (size_t line = 0; line < flight->line_count; line++) {
        TRY(scan_separator(given, '\n', why));
        TRY(take_line(given, line, airline_is_exit(flight->line_count, line), &empty, why));
    }
    TRY(scan_end(given, "the cabin's last exit row", why));
    if (empty < passengers)
        return FAIL_AT(why, GW_BAD_INPUT, given->in->name, passengers_line, GW_CODE_RANGE,
                       "there are %" PRIu64 " passengers, but only %zu empty seat%s; lower n, or free some seats",
                       passengers, empty, PLURAL(empty));
    return GW_OK;
}

/* The checker follows the passengers in turn, and asks of each seat in the answer whether any other was better. */
typedef struct audit {
    size_t line_count;
    uint16_t *empty; /* for each line, a bit for each empty seat */
    size_t line_of[AIRLINE_MOST_PASSENGERS];
    unsigned column_of[AIRLINE_MOST_PASSENGERS];
    uint32_t seen;
} audit;

enum { LEFT_SEATS = 0x017, RIGHT_SEATS = 0x740 };

static gw_status take_mark(audit *self, unsigned passengers, size_t line, unsigned column, char given, char shown,
                           gw_reason *why) {
    unsigned passenger = (unsigned)(shown - 'a');
    self->empty[line] |= (uint16_t)((given == '-') << column);
    if (shown == given)
        return GW_OK;
    reason_set(why, GW_INVALID, GW_CODE_CHANGED, "row %zu, column %u has '%c'", line + 1, column + 1, shown);
    reason_add_cell(why, line, column);
    if (given != '-' || passenger >= AIRLINE_MOST_PASSENGERS) {
        reason_append(why, ", where the input has '%c'; only an empty seat may change, to a passenger's letter", given);
    } else if (passenger >= passengers) {
        reason_append(why, ", but the last passenger is %c", 'a' + passengers - 1);
    } else if (self->seen >> passenger & 1) {
        reason_append(why, ", who also sits at row %zu, column %u; each passenger has one seat",
                      self->line_of[passenger] + 1, self->column_of[passenger] + 1);
        reason_add_cell(why, self->line_of[passenger], self->column_of[passenger]);
    } else {
        self->seen |= 1U << passenger;
        self->line_of[passenger] = line;
        self->column_of[passenger] = column;
        reason_clear(why);
    }
    return why->status;
}

static gw_status read_answer(audit *self, const airline_input *flight, reader *answer, gw_reason *why) {
    static const char allowed[] = ".-#abcdefghijklmnopqrstuvwxyz";
    scanner scan = scan_start(answer, GW_INVALID, false);
    const char *cursor = flight->lines;
    for (size_t line = 0; line < flight->line_count; line++) {
        const char *given = airline_next_line(&cursor);
        TRY(scan_separator(&scan, '\n', why));
        bool is_whole = scan_has_token(&scan, AIRLINE_WIDTH);
        for (unsigned i = 0; i < AIRLINE_WIDTH && is_whole; i++)
            is_whole = answer->at[i] == given[i] || (answer->at[i] && strchr(allowed, answer->at[i]));
        if (!is_whole) {
            char what[48];
            snprintf(what, sizeof what, "row %zu of the cabin", line + 1);
            return scan_refuse_token(&scan, what, AIRLINE_WIDTH, allowed, "'.', '-', '#' or a small letter", why);
        }
        for (unsigned i = 0; i < AIRLINE_WIDTH; i++)
            TRY(take_mark(self, flight->passengers, line, i, given[i], answer->at[i], why));
        answer->at += AIRLINE_WIDTH;
    }
    return scan_end(&scan, "the cabin's last exit row", why);
}

static size_t distance_to_exit(size_t line_count, size_t line) {
    size_t middle = line_count / 2;
    return line < middle ? MIN(line, middle - line) : MIN(line - middle, line_count - 1 - line);
}

/* The first step of the rule on which seat `a` differs from seat `b`, if `a` is the better; else NULL. */
static const char *advantage(const audit *self, long lean, size_t line_a, unsigned a, size_t line_b, unsigned b) {
    static const int rank[AIRLINE_WIDTH] = {2, 4, 1, 9, 0, 3, 0, 9, 1, 4, 2};
    size_t count = self->line_count;
    const struct {
        long gain;
        const char *words;
    } steps[] = {
        {airline_is_exit(count, line_a - 1) - airline_is_exit(count, line_b - 1), "it is directly behind an exit row"},
        {__builtin_popcount(self->empty[line_a]) - __builtin_popcount(self->empty[line_b]),
         "its row has more empty seats"},
        {(long)distance_to_exit(count, line_b) - (long)distance_to_exit(count, line_a),
         "its row is nearer an exit row"},
        {(long)line_b - (long)line_a, "its row is as good, and nearer the front"},
        {rank[b] - rank[a], "the order of seats is D or F, C or G, A or I, E, then B or H"},
        {lean >= 0 ? (long)b - (long)a : (long)a - (long)b,
         lean ? "its side of the aircraft has more empty seats" : "the sides are level, so the left comes first"},
    };
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        if (steps[i].gain)
            return steps[i].gain > 0 ? steps[i].words : NULL;
    return NULL;
}

static gw_status follow_passenger(audit *self, unsigned passenger, gw_reason *why) {
    if (!(self->seen >> passenger & 1))
        return FAIL(why, GW_INVALID, GW_CODE_UNSEATED, "passenger %c has no seat; everyone must have one",
                    'a' + passenger);
    size_t line = self->line_of[passenger], best_line = line;
    unsigned column = self->column_of[passenger], best = column;
    long lean = 0;
    for (size_t other = 0; other < self->line_count; other++)
        lean +=
            __builtin_popcount(self->empty[other] & LEFT_SEATS) - __builtin_popcount(self->empty[other] & RIGHT_SEATS);
    for (size_t other = 1; other < self->line_count; other++)
        if (self->empty[other] && other != best_line &&
            advantage(self, lean, other, (unsigned)__builtin_ctz(self->empty[other]), best_line, best)) {
            best_line = other;
            best = (unsigned)__builtin_ctz(self->empty[other]);
        }
    for (unsigned seat = 0; seat < AIRLINE_WIDTH; seat++)
        if (self->empty[best_line] >> seat & 1 && advantage(self, lean, best_line, seat, best_line, best))
            best = seat;
    const char *words = advantage(self, lean, best_line, best, line, column);
    self->empty[line] &= (uint16_t) ~(1U << column);
    if (!words)
        return GW_OK;
    reason_set(why, GW_INVALID, GW_CODE_RULE,
               "passenger %c sits at row %zu, column %u, but belongs at row %zu, column %u: %s", 'a' + passenger,
               line + 1, column + 1, best_line + 1, best + 1, words);
    reason_add_cell(why, line, column);
    reason_add_cell(why, best_line, best);
    return GW_INVALID;
}

gw_status airline_check(const airline_input *flight, reader *answer, gw_reason *why) {
    audit self = {.line_count = flight->line_count, .empty = heap_zeroed(flight->line_count * sizeof *self.empty)};
    gw_status status = self.empty ? read_answer(&self, flight, answer, why) : FAIL_NO_MEMORY(why);
    for (unsigned passenger = 0; passenger < flight->passengers && status == GW_OK; passenger++)
        status = follow_passenger(&self, passenger, why);
    heap_free(self.empty);
    return status;
}

static gw_status validate(scanner *given, gw_reason *why) {
    airline_input flight;
    return airline_read(given, &flight, why);
}

static gw_status check(scanner *given, reader *answer, gw_reason *why) {
    airline_input flight = {0};
    TRY(airline_read(given, &flight, why));
    return airline_check(&flight, answer, why);
}

const problem_rules airline_rules = {validate, check};
