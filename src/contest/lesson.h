/* One input of a contest problem, worked step by step for a learner. A problem's own code tells it from start to end:
 *
 *     lesson_say(told, "The board is 4 x 4.");            // the opening
 *     lesson_step(told);
 *     lesson_say(told, "Lay a tile at the centre.\n");    // a step's first line is its headline
 *     lesson_draw(told, "-- --\n-A A-\n");
 *     lesson_close(told);
 *     lesson_say(told, "Every cell is covered.");
 *
 * Running out of memory is remembered in `has_failed`, so code need not test each call. */
#ifndef CONTEST_LESSON_H
#define CONTEST_LESSON_H

#include "base/pool.h"
#include "contest/scanner.h"

/* A longer lesson is clipped to its first steps. */
enum { LESSON_MOST_STEPS = 32 };

typedef struct growing_text {
    char *bytes; /* NULL while it is empty; else followed by a 0 */
    size_t size, capacity;
} growing_text;

/* The text has a line for each paragraph. The picture is shown as it is, in letters of one width. */
typedef struct passage {
    growing_text text, picture;
} passage;

typedef struct worked_step {
    passage told;

    /* Of a step that seats a passenger; else `passenger` is 0. The line and the column are the output's, from 0. */
    char passenger, seat;
    size_t line, column;
} worked_step;

/* Start one as {.owner = ...}. */
typedef struct lesson {
    pool *owner;
    passage opening, closing;
    worked_step steps[LESSON_MOST_STEPS];
    size_t step_count;
    uint64_t omitted_steps; /* those that would follow, if it were not clipped */
    size_t answer_lines;    /* if its steps seat passengers */
    bool is_closed, has_failed;
} lesson;

/* Reads an input from a lenient scanner, and tells its lesson. */
typedef gw_status lesson_function(scanner *given, lesson *told, gw_reason *why);
lesson_function airline_lesson, abcd_lesson, lshapes_lesson;

static inline bool lesson_is_full(const lesson *self) {
    return self->step_count == LESSON_MOST_STEPS;
}

/* Each starts a new passage. A lesson that is full takes no step. */
worked_step *lesson_step(lesson *self);
void lesson_close(lesson *self);

/* Each adds to the latest passage. */
void lesson_say(lesson *self, const char *format, ...) PRINTF_LIKE(2, 3);
void lesson_draw(lesson *self, const char *format, ...) PRINTF_LIKE(2, 3);

/* What stands before item `index` of `count` in a list such as "2, 5 and 7". */
const char *list_separator(size_t index, size_t count);

/* The first step whose passenger the output does not have in that seat alone; or NULL. It is NULL too for an output
 * with more or fewer lines than an answer, in which no seat is where it should be. */
const worked_step *lesson_first_missed_step(const lesson *self, const char *output, size_t size);

#endif
