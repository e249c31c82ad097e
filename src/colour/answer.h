/* A colouring: a colour for each of the problem's places, held or generated. Start one as {.problem = ...}. */
#ifndef COLOUR_ANSWER_H
#define COLOUR_ANSWER_H

#include "colour/check.h"
#include "grid/rows.h"

enum { NO_ROOM = INT32_MAX, NO_PLACE = INT32_MAX };

/* Where somebody is, or asks to be. */
typedef struct colour_placement {
    uint32_t room, place;
    colour_id colour; /* or COLOUR_SOME */
} colour_placement;

static const colour_placement NOWHERE = {NO_ROOM, NO_PLACE, COLOUR_SOME};

typedef enum fewest_proof { FEWEST_NOT_ASKED, FEWEST_PROVEN, FEWEST_NOT_PROVEN } fewest_proof;

typedef struct colour_answer {
    const colour_problem *problem;
    bool exists;        /* if not, `cells` may still be there, as space to work in */
    colour_id *cells;   /* for each place; NULL if it is generated */
    grid_rows *letters; /* of a generated one, which has one room: 'A' + k for colour k */

    colour_placement *placed; /* for each person */

    /* How it came about. */
    const char *method; /* in words that follow "by" */
    bool is_constructed;
    bool is_best_effort;
    bool shares_gave_way; /* to people who keep their places */
    fewest_proof fewest;
    clash_list clashes; /* of a best effort */
} colour_answer;

/* Makes sure that the problem is drawn, and that the answer has its `cells`. */
gw_status colour_answer_open(colour_answer *self, colour_problem *problem, pool *owner, gw_reason *why);

/* Makes it the answer whose rows come from `make`, in spans of at most COLOUR_SPAN_WIDTH cells. */
enum { COLOUR_SPAN_WIDTH = 1 << 18 };
gw_status colour_answer_generate(colour_answer *self, span_maker *make, void *maker, pool *owner, gw_reason *why);

/* Copies a generated answer into its `cells`, which must be open. */
void colour_answer_hold(colour_answer *self);

colour_id colour_generated_at(const colour_answer *self, uint32_t place);

/* A colour, COLOUR_EMPTY or COLOUR_NO_CELL. It is quickest in reading order. */
static inline colour_id colour_answer_at(const colour_answer *self, uint32_t place) {
    assert(self->exists);
    return self->letters ? colour_generated_at(self, place) : self->cells[place];
}

/* How many cells each colour fills; all 0 if there is no answer. */
void colour_answer_tally(const colour_answer *self, uint32_t counts[COLOUR_MOST_COLOURS]);

#endif
