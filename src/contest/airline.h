/* airline: seat passengers one by one in an ABC.DEF.GHI cabin, by a fixed rule. Needs libc alone. */
#ifndef CONTEST_AIRLINE_H
#define CONTEST_AIRLINE_H

#include "contest/problem_rules.h"

enum {
    AIRLINE_JUDGES_MOST = 50,     /* rows of seats, in the contest */
    AIRLINE_MOST = 1000000,       /* the same, to a lenient scanner */
    AIRLINE_MOST_PASSENGERS = 26, /* each is a small letter */
    AIRLINE_EXIT_ROWS = 3,
    AIRLINE_WIDTH = 11, /* nine seats and two aisles */
};

#define AIRLINE_SEATS "ABC.DEF.GHI" /* the letter of each column */

typedef struct airline_input {
    size_t line_count; /* the rows of seats and the exit rows */
    unsigned passengers;
    const char *lines; /* in the input's own bytes, with any white space between; see airline_next_line */
} airline_input;

gw_status airline_read(scanner *given, airline_input *flight, gw_reason *why);

/* Start `*cursor` at `lines`, and call this `line_count` times. */
static inline const char *airline_next_line(const char **cursor) {
    const char *line = *cursor;
    while (scan_is_space(*line))
        line++;

    *cursor = line + AIRLINE_WIDTH;
    return line;
}

static inline bool airline_is_exit(size_t line_count, size_t line) {
    return line == 0 || line == line_count / 2 || line == line_count - 1;
}

extern const problem_rules airline_rules;

#endif
