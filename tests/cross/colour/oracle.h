/* Colouring, in the plainest way, with none of the library's code. */
#ifndef CROSS_COLOUR_ORACLE_H
#define CROSS_COLOUR_ORACLE_H

#include <stdbool.h>

enum { MOST_ROOMS = 2, MOST_PLACES = 200, MOST_COLOURS = 9, MOST_RULES = 3, MOST_PEOPLE = 8, DYES = 4 };

/* Besides a colour's number. */
enum { NO_CELL = -3, EMPTY = -2, UNSET = -1 };

typedef enum reach { SIDES, DIAGONALS, WITHIN_2, LINE_2, ROW, COLUMN, REACHES } reach;

typedef struct rule {
    reach reach;
    bool by_dye; /* colours of one dye are twins */
} rule;

typedef struct run_rule {
    int most;
    bool by_dye;
} run_rule;

typedef struct colour {
    bool shares, may_touch;
    int least, most; /* unless it shares */
    int dye;
} colour;

typedef struct place {
    int room, row, column;
    int given; /* a pin, UNSET or NO_CELL */
    bool is_left_handed;
} place;

/* What is UNSET is left to the solver. */
typedef struct person {
    int room, place, colour;
    bool is_left_handed;
} person;

typedef struct quilt {
    int room_count, heights[MOST_ROOMS], widths[MOST_ROOMS];
    place places[MOST_PLACES]; /* room after room, row after row */
    int place_count, cells, filled;
    colour colours[MOST_COLOURS];
    rule rules[MOST_RULES];
    run_rule run_rules[MOST_RULES];
    int colour_count, rule_count, run_rule_count;
    bool is_shifted; /* its odd rows are half a cell to the right */
    bool has_people; /* `filled` of them */
    person people[MOST_PEOPLE];
} quilt;

typedef struct colouring {
    int of_place[MOST_PLACES]; /* a colour, EMPTY or NO_CELL */
    int place_of[MOST_PEOPLE];
} colouring;

/* Does the colour at this place clash with one at an earlier place, or end a run that is too long? */
bool clashes_with_earlier(const quilt *job, const colouring *answer, int index);

/* If not, the job is bad input. */
bool quantities_add_up(const quilt *job);

/* Where someone keeps a place or a colour, equal shares may give way. */
bool shares_may_give_way(const quilt *job);

bool keeps_pins_and_counts(const quilt *job, const colouring *answer, bool with_shares);
bool is_colouring(const quilt *job, const colouring *answer, bool with_shares);

typedef enum verdict { HAS_NONE, HAS_ONE, TOO_HARD } verdict;

verdict find_colouring(const quilt *job, bool with_shares);

/* An earlier answer may have a colour that the job lacks, and has NO_CELL where a cell is new. */
int count_changes(const quilt *job, const colouring *earlier, const colouring *answer);
verdict find_fewest_changes(const quilt *job, const colouring *earlier, int *fewest);

#endif
