/* A colouring: a colour for each of the problem's places, held or generated. Start one as {.problem = ...}. */
#ifndef COLOUR_ANSWER_H
#define COLOUR_ANSWER_H

#include "colour/check.h"
#include "colour/looks/measure.h"
#include "grid/rows.h"

enum { NO_ROOM = INT32_MAX, NO_PLACE = INT32_MAX };

/* Where somebody is, or asks to be. */
typedef struct colour_placement {
    uint32_t room, place;
    colour_id colour; /* or COLOUR_SOME */
} colour_placement;

static const colour_placement NOWHERE = {NO_ROOM, NO_PLACE, COLOUR_SOME};

typedef enum fewest_proof { FEWEST_NOT_ASKED, FEWEST_PROVEN, FEWEST_NOT_PROVEN } fewest_proof;

typedef enum breach_kind {
    BREACH_NONE,
    BREACH_UNSEATED,
    BREACH_SHARED,
    BREACH_MOVED,
    BREACH_ROOM,
    BREACH_COLOUR,
    BREACH_NEED,
    BREACH_RESERVED,
    BREACH_TOO_NEAR,
    BREACH_PARTED,
} breach_kind;

/* A broken rule about people. The last two kinds have another person, of this company. */
typedef struct colour_breach {
    breach_kind kind;
    uint32_t person, other, company;
} colour_breach;

typedef struct breach_list {
    colour_breach *kept; /* the first ones found, up to `capacity` */
    size_t capacity;
    uint64_t count;
} breach_list;

typedef struct colour_answer {
    const colour_problem *problem;
    bool exists;        /* if not, `cells` may still be there, as space to work in */
    colour_id *cells;   /* for each place; NULL if it is generated */
    grid_rows *letters; /* of a generated one, which has one room: 'A' + k for colour k */

    colour_placement *placed; /* for each person */
    uint32_t *sitters;        /* for each place: who is there, or NO_PERSON. Both are NULL if there are no people */
    uint32_t *movers;         /* those who are not as an earlier plan had them, in order; listed last of all */
    size_t mover_count;

    /* How it came about. */
    const char *method; /* in words that follow "by" */
    bool is_constructed;
    bool is_best_effort;
    fewest_proof fewest, fewest_rooms, fewest_moves;
    bool must_make_way; /* it is proven that somebody must move whose earlier place would still do */
    bool is_cut_short;  /* a limit came while a legal answer was being improved */
    bool is_spread;
    colour_looks looks;

    /* Of a best effort. */
    clash_list clashes;
    breach_list breaches;
} colour_answer;

/* Makes sure that the problem is drawn, and that the answer has its `cells`, and space for any people. */
gw_status colour_answer_open(colour_answer *self, colour_problem *problem, pool *owner, gw_reason *why);

/* The same, for a problem that is known to be drawn. */
gw_status colour_answer_make_space(colour_answer *self, pool *owner, gw_reason *why);

/* For an open answer with people: leaves every cell empty, and everyone NOWHERE. */
void colour_answer_clear(colour_answer *self);

/* Puts someone who is NOWHERE in an empty cell. */
void colour_answer_seat(colour_answer *self, uint32_t person, uint32_t place, colour_id colour);

/* Copies the cells and people between open answers, of problems that have the same rooms. A cell that the other's
 * problem has closed is left empty. */
void colour_answer_take(colour_answer *self, const colour_answer *other);

/* For the status with which the work of improving it ended. A limit is noted in it, and is no failure. */
static inline gw_status colour_answer_note_limit(colour_answer *self, gw_status status) {
    if (status != GW_UNDECIDED)
        return status;

    self->is_cut_short = true;
    return GW_OK;
}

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

/* Of a held answer to a bare grid: how many cells are not as its earlier answer had them. */
uint32_t colour_count_changes(const colour_answer *answer);

#endif
