/* A colouring problem. Everything counts from 0.
 *
 * The rooms' places are numbered together: room after room, row after row, holes included. */
#ifndef COLOUR_PROBLEM_H
#define COLOUR_PROBLEM_H

#include "base/pool.h"
#include "colour/rule.h"
#include "grid/layout.h"

enum { COLOUR_MOST_COLOURS = 4096, COLOUR_MOST_RULES = 32, COLOUR_MOST_ATTRIBUTES = 8, COLOUR_NAME_SIZE = 32 };

/* A colour's index, or one of these. */
typedef uint16_t colour_id;
enum {
    COLOUR_GONE = 0xFFFB,  /* in an earlier answer: a colour that the problem lacks */
    COLOUR_SOME = 0xFFFC,  /* in a problem: any colour, but not left empty */
    COLOUR_OPEN = 0xFFFD,  /* in a problem: any colour, or left empty */
    COLOUR_EMPTY = 0xFFFE, /* in an answer: left empty */
    COLOUR_NO_CELL = 0xFFFF
};

static inline bool colour_is_real(colour_id colour) {
    return colour < COLOUR_MOST_COLOURS;
}

/* What is no real colour agrees with any. */
static inline bool colours_agree(colour_id one, colour_id other) {
    return !colour_is_real(one) || !colour_is_real(other) || one == other;
}

/* In place of a person's number. */
enum { NO_PERSON = INT32_MAX };

typedef struct colour_room {
    uint32_t height, width;
    uint32_t first; /* the number of its top left place */
    const char *name;
} colour_room;

typedef struct colour_quota {
    uint32_t least, most;
    uint32_t target; /* what is preferred; the targets add up to the cells that are filled */
    bool shares;     /* the colours that share are also within 1 of each other */
    bool shared;     /* it was to share, but that has given way, and is now only a wish */
} colour_quota;

typedef struct colour_problem {
    const colour_room *rooms;
    uint32_t room_count;
    grid_layout layout;
    uint32_t area, cells, filled; /* places; those that are cells; those that are to have a colour */

    /* For each place: a pin, COLOUR_OPEN, COLOUR_SOME or COLOUR_NO_CELL. It is NULL for a rectangle that is only
     * described, until colour_problem_draw. The constructions alone can do without it. */
    const colour_id *given;

    /* Of a described one: its pins, 'A' + k for colour k, with no two neighbours alike. The rest is open. */
    const char *top_row;

    uint32_t colour_count;  /* those in play */
    uint32_t named_colours; /* those that there are; more, if as few as can be are to be used */
    const char *const *names;
    const struct colour_want *wants; /* what was asked for */
    colour_quota *quotas;            /* what that comes to, for the colours in play */

    uint32_t rule_count;
    const colour_rule *rules; /* the first is always that of sides, between cells of one colour */
    uint32_t run_rule_count;
    const colour_run_rule *run_rules;

    /* What is to be even over the grid, besides the colours: for each attribute, the group of each colour. One that has
     * no value is in COLOUR_NO_GROUP. */
    uint32_t attribute_count;
    const uint16_t *const *attributes;

    const struct colour_people *people; /* NULL if there are none */

    /* For a bare grid that is being revised, what each place had: a colour, COLOUR_EMPTY, COLOUR_GONE, or
     * COLOUR_NO_CELL if it is new. Otherwise NULL. */
    const colour_id *earlier;

    /* What a reason calls a place, perhaps in the buffer; NULL to go by its row and column. Either may be NULL. */
    const char *(*name_place)(const void *hall, uint32_t place, char buffer[COLOUR_NAME_SIZE]);
    const void *hall;

    uint64_t seed;
    uint32_t first_printed_row; /* the rows above it are left out of the answer's text */
} colour_problem;

/* Refuses a grid that is too large to have something for each of its places in memory. */
gw_status colour_require_drawable(uint64_t area, gw_reason *why);

/* Makes sure of `given`. */
gw_status colour_problem_draw(colour_problem *problem, pool *owner, gw_reason *why);

/* A copy of a drawn problem that has a `given` of its own, to be changed. Close places with colour_problem_close. */
gw_status colour_problem_copy(const colour_problem *problem, pool *owner, colour_problem *copy, colour_id **given,
                              gw_reason *why);

/* Takes a place out of such a copy, unless it must be filled. */
static inline void colour_problem_close(colour_problem *copy, colour_id *given, uint32_t place) {
    assert(copy->given == given);
    if (given[place] == COLOUR_OPEN) {
        given[place] = COLOUR_NO_CELL;
        copy->cells--;
    }
}

/* One room of a drawn problem, as a problem with no people. Its quotas and `filled` are for the caller to set. The
 * room is kept in `alone`. */
colour_problem colour_problem_of_room(const colour_problem *problem, uint32_t room, colour_room *alone);

/* Is it one room with no hole, in which no cell is to be left empty? */
static inline bool colour_is_full_rectangle(const colour_problem *problem) {
    return problem->room_count == 1 && problem->filled == problem->area;
}

static inline colour_id colour_given_at(const colour_problem *problem, uint32_t place) {
    if (problem->given)
        return problem->given[place];
    return place < problem->rooms->width ? (colour_id)(problem->top_row[place] - 'A') : COLOUR_OPEN;
}

/* Would it be a change, for this place to show a colour or COLOUR_EMPTY? A cell that is new or gone is none. */
static inline bool colour_is_change(const colour_problem *problem, uint32_t place, colour_id shown) {
    if (!problem->earlier || problem->earlier[place] == COLOUR_NO_CELL || shown == COLOUR_NO_CELL)
        return false;
    return shown != problem->earlier[place];
}

static inline uint32_t colour_place_at(const colour_room *room, uint32_t row, uint32_t column) {
    return room->first + row * room->width + column;
}

/* A step back from row or column 0 wraps round, and so is outside too. */
static inline bool colour_room_has(const colour_room *room, uint32_t row, uint32_t column) {
    return row < room->height && column < room->width;
}

static inline uint32_t colour_room_end(const colour_room *room) {
    return room->first + room->height * room->width;
}

typedef struct colour_spot {
    uint32_t room, row, column;
} colour_spot;

colour_spot colour_spot_of(const colour_problem *problem, uint32_t place);

/* Adds a place to a reason's cells; `colour_name_place` also appends where it is to the message. */
void colour_add_to_reason(const colour_problem *problem, uint32_t place, gw_reason *why);
void colour_name_place(const colour_problem *problem, uint32_t place, gw_reason *why);

#endif
