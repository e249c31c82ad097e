/* What every way of seating people, or of improving their plan, works with. It must stay in place while it is open. */
#ifndef COLOUR_PEOPLE_SEATER_H
#define COLOUR_PEOPLE_SEATER_H

#include "colour/people/match.h"
#include "colour/score/repair.h"

typedef struct seater {
    const colour_problem *problem;
    const colour_people *people;
    budget *limits;
    pool lasting;
    pool scratch; /* freed after each turn */

    colour_plan plan;
    repairer repair;
    colour_answer dealt; /* on its way to the plan */
    uint32_t round;
} seater;

/* Close it even on failure. */
gw_status seater_open(seater *self, const colour_problem *problem, bool counts_splits, budget *limits, gw_reason *why);
void seater_close(seater *self);

static inline rng *seater_random(seater *self) {
    return &self->plan.board.random;
}

/* The best places that people could have, if it did not matter who is near whom. It lasts for this turn. */
gw_status seater_match_ideally(seater *self, people_match *ideal, gw_reason *why);

/* Makes a whole answer the plan, and repairs it for a while. `*is_legal` says if that was enough. */
gw_status seater_repair(seater *self, const colour_answer *start, bool *is_legal, gw_reason *why);

/* The same, for the answer that comes of dealing the people to these marks. */
gw_status seater_deal_and_repair(seater *self, const colour_id *marks, bool *is_legal, gw_reason *why);

#endif
