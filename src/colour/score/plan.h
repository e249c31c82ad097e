/* A whole answer, legal or not, on a board where it can be changed a move at a time. Its score is always up to date.
 *
 * Every move keeps the number of filled cells, the colour that anyone asks for, the places that people keep, and the
 * pins of a grid that has no people. All other rules are terms of the score. */
#ifndef COLOUR_SCORE_PLAN_H
#define COLOUR_SCORE_PLAN_H

#include "colour/board.h"
#include "colour/people.h"
#include "colour/score/score.h"

/* What a cell holds. An empty one has the spare colour. Its person is NO_PERSON, as is any if there are no people. */
typedef struct occupant {
    uint32_t person;
    colour_id colour;
} occupant;

/* Two cells get new occupants. For a change of colour, both halves are the same. */
typedef struct plan_move {
    uint32_t cells[2];
    occupant gets[2];
} plan_move;

/* A cell, in a plan that has people. */
typedef struct plan_desk {
    uint32_t sitter; /* or NO_PERSON */
    uint32_t place, kind;
    colour_spot spot;
} plan_desk;

typedef struct undoing {
    plan_move move;
    colour_score score;
} undoing;

typedef struct colour_plan {
    const colour_problem *problem;
    const colour_people *people;
    colour_board board;
    colour_score score;
    pool *memory;

    uint32_t *cells; /* those that can change, kind after kind */
    uint32_t cell_count;
    uint32_t *kind_starts; /* where each kind is in `cells`, and then their end */
    uint32_t *empties, empty_count;
    uint32_t *empty_index; /* of each cell that is empty */

    plan_desk *desks;  /* by cell */
    uint32_t *cell_of; /* each person; OFF_THE_BOARD in the middle of a move */
    uint32_t *home_of; /* each person's earlier cell, or OFF_THE_BOARD */

    /* For terms.c. */
    uint32_t *breaks;  /* in the run of each company that is to sit together */
    uint32_t *in_room; /* for each room, how many it has of each colour; NULL unless splits count */
    int64_t sharers, shared_cells, shared_squares;
    bool bunches_people; /* they are fewer than the empty places */

    undoing *journal; /* the moves that can be taken back */
    size_t journal_size, journal_capacity;
} colour_plan;

/* Its board then has the pins and nothing else. */
gw_status plan_build(colour_plan *self, const colour_problem *problem, bool counts_splits, pool *memory,
                     gw_reason *why);

/* Between a plan and an open answer that is whole: all of its people are seated, with the places and colours that they
 * ask for. It may be that of a problem with more places closed. */
gw_status plan_load(colour_plan *self, const colour_answer *answer, gw_reason *why);
void plan_save(const colour_plan *self, colour_answer *answer);

/* The score that a move would give. */
colour_score plan_try(colour_plan *self, const plan_move *move);

/* Makes a move, and puts it in the journal. */
gw_status plan_make(colour_plan *self, const plan_move *move, gw_reason *why);

/* Takes moves back until the journal has this size. */
void plan_undo(colour_plan *self, size_t size);

/* Makes all moves so far final. */
static inline void plan_settle(colour_plan *self) {
    self->journal_size = 0;
}

static inline occupant plan_occupant(const colour_plan *self, uint32_t cell) {
    return (occupant){self->desks ? self->desks[cell].sitter : NO_PERSON, self->board.paint[cell]};
}

static inline int plan_move_cells(const plan_move *move) {
    return move->cells[0] == move->cells[1] ? 1 : 2;
}

/* The move that would undo one that is yet to be made. */
static inline plan_move plan_move_back(const colour_plan *self, const plan_move *move) {
    const uint32_t *cells = move->cells;
    return (plan_move){{cells[0], cells[1]}, {plan_occupant(self, cells[0]), plan_occupant(self, cells[1])}};
}

/* NULL if nobody is there. */
static inline const colour_person *plan_person(const colour_plan *self, uint32_t cell) {
    uint32_t person = plan_occupant(self, cell).person;
    return person == NO_PERSON ? NULL : &self->people->persons[person];
}

static inline bool plan_is_empty(const colour_plan *self, uint32_t cell) {
    return self->board.paint[cell] == self->board.spare;
}

/* Is it one of `cells`? */
static inline bool plan_can_change(const colour_plan *self, uint32_t cell) {
    return self->people ? self->board.roles[cell] != ROLE_NONE : board_is_loose(&self->board, cell);
}

static inline bool plan_may_leave(const colour_plan *plan, uint32_t cell) {
    const colour_person *person = plan_person(plan, cell);
    return !person || !person_keeps_place(person);
}

static inline bool plan_may_change_colour(const colour_plan *plan, uint32_t cell) {
    const colour_person *person = plan_person(plan, cell);
    return !plan_is_empty(plan, cell) && (!person || !colour_is_real(person->asked.colour));
}

/* The move by which two cells swap colours. Any people stay, if they may. False if there is no such move. */
static inline bool plan_swap_colours(const colour_plan *self, uint32_t one, uint32_t other, plan_move *move) {
    *move = (plan_move){{one, other}, {plan_occupant(self, other), plan_occupant(self, one)}};
    if (!plan_may_change_colour(self, one) || !plan_may_change_colour(self, other))
        return plan_may_leave(self, one) && plan_may_leave(self, other);

    move->gets[0].person = plan_occupant(self, one).person;
    move->gets[1].person = plan_occupant(self, other).person;
    return true;
}

static inline place_fit plan_fit(const colour_plan *self, const colour_person *person, uint32_t cell) {
    return ask_fit(&self->people->asks[person->ask], self->desks[cell].kind);
}

static inline uint32_t *plan_in_room(const colour_plan *self, uint32_t cell, colour_id colour) {
    return &self->in_room[(size_t)self->desks[cell].spot.room * self->problem->colour_count + colour];
}

#endif
