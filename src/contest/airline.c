/* A *line* is a line of the drawing, so a row of seats or an exit row, and a *column* is a place in it:
 *
 *     column   0 1 2 3 4 5 6 7 8 9 10
 *     seat     A B C . D E F . G H I
 *
 * The checker seats nobody. It follows the passengers in turn, and asks of the seat that the answer gives to each
 * whether any seat that was still empty was better. */
#include "contest/airline.h"

#include <string.h>

#include "base/heap.h"

enum { LINE_NAME_SIZE = 48 };

static void name_line(size_t line, char name[LINE_NAME_SIZE]) {
    snprintf(name, LINE_NAME_SIZE, "row %zu of the cabin", line + 1);
}

static bool is_aisle(size_t column) {
    return column % 4 == 3;
}

static gw_status refuse_input_marks(scanner *given, size_t line, gw_reason *why) {
    char what[LINE_NAME_SIZE];
    name_line(line, what);
    return scan_refuse_token(given, what, AIRLINE_WIDTH, ".-#", "'.', '-' or '#'", why);
}

static gw_status refuse_input_layout(const scanner *given, size_t line, bool is_exit, gw_reason *why) {
    char what[LINE_NAME_SIZE];
    name_line(line, what);
    return SCAN_FAIL(given, why, GW_CODE_MALFORMED, "%s is '%.*s'; it must be %s", what, AIRLINE_WIDTH, given->in->at,
                     is_exit ? "an exit row, all dots" : "a seat row: three blocks of three, such as -#-.---.##-");
}

/* Adds the line's empty seats to `*empty_count`. */
static gw_status take_input_line(scanner *given, size_t line, bool is_exit, size_t *empty_count, gw_reason *why) {
    if (!scan_has_token(given, AIRLINE_WIDTH))
        return refuse_input_marks(given, line, why);

    const char *marks = given->in->at;
    bool has_right_layout = true;
    for (size_t column = 0; column < AIRLINE_WIDTH; column++) {
        char mark = marks[column];
        if (mark != '.' && mark != '-' && mark != '#')
            return refuse_input_marks(given, line, why);

        bool needs_dot = is_exit || is_aisle(column);
        if ((mark == '.') != needs_dot)
            has_right_layout = false;
        if (mark == '-')
            ++*empty_count;
    }
    if (!has_right_layout)
        return refuse_input_layout(given, line, is_exit, why);

    given->in->at += AIRLINE_WIDTH;
    return GW_OK;
}

gw_status airline_read(scanner *given, airline_input *flight, gw_reason *why) {
    uint64_t most_rows = given->strict ? AIRLINE_JUDGES_MOST : AIRLINE_MOST;
    uint64_t rows;
    TRY(scan_number(given, "the number of rows r", 2, most_rows, &rows, why));
    if (rows % 2)
        return SCAN_FAIL(given, why, GW_CODE_RANGE, "the number of rows r is %" PRIu64 "; it must be even", rows);
    TRY(scan_separator(given, ' ', why));

    uint64_t passengers_line = given->line;
    uint64_t passengers;
    TRY(scan_number(given, "the number of passengers n", 1, AIRLINE_MOST_PASSENGERS, &passengers, why));
    *flight = (airline_input){
        .line_count = (size_t)rows + AIRLINE_EXIT_ROWS,
        .passengers = (unsigned)passengers,
        .lines = given->in->at,
    };

    size_t empty_count = 0;
    for (size_t line = 0; line < flight->line_count; line++) {
        TRY(scan_separator(given, '\n', why));
        TRY(take_input_line(given, line, airline_is_exit(flight->line_count, line), &empty_count, why));
    }
    TRY(scan_end(given, "the cabin's last exit row", why));

    if (empty_count < passengers)
        return FAIL_AT(why, GW_BAD_INPUT, given->in->name, passengers_line, GW_CODE_RANGE,
                       "there are %" PRIu64 " passengers, but only %zu empty seat%s; lower n, or free some seats",
                       passengers, empty_count, PLURAL(empty_count));
    return GW_OK;
}

typedef struct position {
    size_t line;
    unsigned column;
} position;

typedef struct checker {
    const airline_input *flight;
    uint16_t *empty; /* for each line, a bit for each column with a seat that is still empty */
    bool is_seated[AIRLINE_MOST_PASSENGERS];
    position seat_of[AIRLINE_MOST_PASSENGERS];
} checker;

/* The bits of seats A to D, and of F to I. E is on neither side. */
enum { LEFT_SEATS = 0x017, RIGHT_SEATS = 0x740 };

/* The caller appends what is wrong with the mark. */
static void start_refusal(position at, char shown, gw_reason *why) {
    reason_set(why, GW_INVALID, GW_CODE_CHANGED, "row %zu, column %u has '%c'", at.line + 1, at.column + 1, shown);
    reason_add_cell(why, at.line, at.column);
}

/* Takes a mark where the answer differs from the input. It must be a new passenger, on an empty seat. */
static gw_status take_change(checker *self, position at, char given, char shown, gw_reason *why) {
    if (given != '-' || shown < 'a' || shown > 'z') {
        start_refusal(at, shown, why);
        reason_append(why, ", where the input has '%c'; only an empty seat may change, to a passenger's letter", given);
        return GW_INVALID;
    }

    unsigned passenger = (unsigned)(shown - 'a');
    if (passenger >= self->flight->passengers) {
        start_refusal(at, shown, why);
        reason_append(why, ", but the last passenger is %c", 'a' + self->flight->passengers - 1);
        return GW_INVALID;
    }

    if (self->is_seated[passenger]) {
        position earlier = self->seat_of[passenger];
        start_refusal(at, shown, why);
        reason_append(why, ", who also sits at row %zu, column %u; each passenger has one seat", earlier.line + 1,
                      earlier.column + 1);
        reason_add_cell(why, earlier.line, earlier.column);
        return GW_INVALID;
    }

    self->is_seated[passenger] = true;
    self->seat_of[passenger] = at;
    return GW_OK;
}

static const char answer_marks[] = ".-#abcdefghijklmnopqrstuvwxyz";

static bool has_answer_line(scanner *scan, const char *given) {
    if (!scan_has_token(scan, AIRLINE_WIDTH))
        return false;

    const char *shown = scan->in->at;
    for (unsigned column = 0; column < AIRLINE_WIDTH; column++) {
        if (shown[column] == given[column]) /* nearly always, and it saves the search */
            continue;
        if (shown[column] == '\0' || !strchr(answer_marks, shown[column]))
            return false;
    }
    return true;
}

static gw_status take_answer_line(checker *self, scanner *scan, size_t line, const char *given, gw_reason *why) {
    if (!has_answer_line(scan, given)) {
        char what[LINE_NAME_SIZE];
        name_line(line, what);
        return scan_refuse_token(scan, what, AIRLINE_WIDTH, answer_marks, "'.', '-', '#' or a small letter", why);
    }

    const char *shown = scan->in->at;
    for (unsigned column = 0; column < AIRLINE_WIDTH; column++) {
        if (given[column] == '-')
            self->empty[line] |= (uint16_t)(1U << column);
        if (shown[column] != given[column])
            TRY(take_change(self, (position){line, column}, given[column], shown[column], why));
    }

    scan->in->at += AIRLINE_WIDTH;
    return GW_OK;
}

/* Finds where each passenger sits, and which seats were empty before the first of them came. */
static gw_status read_answer(checker *self, reader *answer, gw_reason *why) {
    scanner scan = scan_start(answer, GW_INVALID, false);
    const char *cursor = self->flight->lines;
    for (size_t line = 0; line < self->flight->line_count; line++) {
        const char *given = airline_next_line(&cursor);
        TRY(scan_separator(&scan, '\n', why));
        TRY(take_answer_line(self, &scan, line, given, why));
    }
    return scan_end(&scan, "the cabin's last exit row", why);
}

static bool is_empty(const checker *self, position seat) {
    return self->empty[seat.line] >> seat.column & 1;
}

static bool is_behind_exit(const checker *self, size_t line) {
    return airline_is_exit(self->flight->line_count, line - 1);
}

static int empty_seats_in(const checker *self, size_t line) {
    return __builtin_popcount(self->empty[line]);
}

static long distance_to_exit(const checker *self, size_t line) {
    size_t middle = self->flight->line_count / 2;
    size_t last = self->flight->line_count - 1;
    if (line < middle)
        return (long)MIN(line, middle - line);
    return (long)MIN(line - middle, last - line);
}

/* How many more seats are empty on the left of the aircraft than on its right. */
static long surplus_on_left(const checker *self) {
    long surplus = 0;
    for (size_t line = 0; line < self->flight->line_count; line++) {
        int left = __builtin_popcount(self->empty[line] & LEFT_SEATS);
        int right = __builtin_popcount(self->empty[line] & RIGHT_SEATS);
        surplus += left - right;
    }
    return surplus;
}

/* One step of the rule, applied to two seats. The gain is above 0 if it favours the first, and 0 for a tie. */
typedef struct rule_step {
    long gain;
    const char *words;
} rule_step;

static rule_step compare_sides(long left_surplus, position one, position other) {
    long further_left = (long)other.column - (long)one.column;
    if (left_surplus == 0)
        return (rule_step){further_left, "the sides are level, so the left comes first"};

    long gain = left_surplus > 0 ? further_left : -further_left;
    return (rule_step){gain, "its side of the aircraft has more empty seats"};
}

/* Why seat `one` is better than seat `other`, by the first step of the rule that tells them apart. NULL if it is not
 * better. */
static const char *advantage(const checker *self, long left_surplus, position one, position other) {
    enum { D_OR_F, C_OR_G, A_OR_I, E, B_OR_H, AISLE };
    static const int rank[AIRLINE_WIDTH] = {A_OR_I, B_OR_H, C_OR_G, AISLE,  D_OR_F, E,
                                            D_OR_F, AISLE,  C_OR_G, B_OR_H, A_OR_I};

    const rule_step steps[] = {
        {is_behind_exit(self, one.line) - is_behind_exit(self, other.line), "it is directly behind an exit row"},
        {empty_seats_in(self, one.line) - empty_seats_in(self, other.line), "its row has more empty seats"},
        {distance_to_exit(self, other.line) - distance_to_exit(self, one.line), "its row is nearer an exit row"},
        {(long)other.line - (long)one.line, "its row is as good, and nearer the front"},
        {rank[other.column] - rank[one.column], "the order of seats is D or F, C or G, A or I, E, then B or H"},
        compare_sides(left_surplus, one, other),
    };
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        if (steps[i].gain != 0)
            return steps[i].gain > 0 ? steps[i].words : NULL;
    return NULL;
}

/* `best` starts as any empty seat. */
static position best_seat(const checker *self, long left_surplus, position best) {
    /* The rule tells two rows apart before it looks at their seats, so any empty seat can stand for its row. */
    for (size_t line = 0; line < self->flight->line_count; line++) {
        if (!self->empty[line] || line == best.line)
            continue;

        position seat = {line, (unsigned)__builtin_ctz(self->empty[line])};
        if (advantage(self, left_surplus, seat, best))
            best = seat;
    }

    for (unsigned column = 0; column < AIRLINE_WIDTH; column++) {
        position seat = {best.line, column};
        if (is_empty(self, seat) && advantage(self, left_surplus, seat, best))
            best = seat;
    }
    return best;
}

static gw_status follow_passenger(checker *self, unsigned passenger, gw_reason *why) {
    if (!self->is_seated[passenger])
        return FAIL(why, GW_INVALID, GW_CODE_UNSEATED, "at step %u, passenger %c has no seat; everyone must have one",
                    passenger + 1, 'a' + passenger);

    position taken = self->seat_of[passenger];
    assert(is_empty(self, taken));

    long left_surplus = surplus_on_left(self);
    position best = best_seat(self, left_surplus, taken);
    const char *words = advantage(self, left_surplus, best, taken);
    if (words) {
        reason_set(why, GW_INVALID, GW_CODE_RULE,
                   "at step %u, passenger %c sits in row %zu, seat %c, but belongs in row %zu, seat %c: %s",
                   passenger + 1, 'a' + passenger, taken.line + 1, AIRLINE_SEATS[taken.column], best.line + 1,
                   AIRLINE_SEATS[best.column], words);
        reason_add_cell(why, taken.line, taken.column);
        reason_add_cell(why, best.line, best.column);
        return GW_INVALID;
    }

    self->empty[taken.line] &= (uint16_t) ~(1U << taken.column);
    return GW_OK;
}

static gw_status judge_answer(checker *self, reader *answer, gw_reason *why) {
    TRY(read_answer(self, answer, why));
    for (unsigned passenger = 0; passenger < self->flight->passengers; passenger++)
        TRY(follow_passenger(self, passenger, why));
    return GW_OK;
}

static gw_status check_seating(const airline_input *flight, reader *answer, gw_reason *why) {
    assert(flight->passengers <= AIRLINE_MOST_PASSENGERS);

    checker self = {.flight = flight};
    self.empty = heap_zeroed(flight->line_count * sizeof *self.empty);
    if (!self.empty)
        return FAIL_NO_MEMORY(why);

    gw_status status = judge_answer(&self, answer, why);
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
    return check_seating(&flight, answer, why);
}

const problem_rules airline_rules = {.validate = validate, .check = check};
