/* Making a plan break fewer rules. */
#ifndef COLOUR_SCORE_REPAIR_H
#define COLOUR_SCORE_REPAIR_H

#include "colour/score/suspects.h"

typedef struct repairer {
    colour_plan *plan;
    suspect_list suspects; /* of having a fault to be repaired */
    uint32_t *rests_until; /* the step before which a cell that has just changed is left alone */
    uint32_t step;
} repairer;

/* What a repair may do. Start one with the fields that matter. */
typedef struct repair_terms {
    uint64_t patience;  /* it gives up after so many steps with no gain */
    int64_t enough;     /* and ends once the faults are this few */
    uint64_t most_work; /* or after this much, unless that is 0 */

    /* No move may leave the aims, as far as `last_guarded`, worse than in this score. It may be NULL. */
    const colour_score *ceiling;
    score_term last_guarded;

    uint32_t locked; /* a cell that must not change, or OFF_THE_BOARD */

    /* For a best effort: the rules rank as in the score, and no move makes it worse. Otherwise every fault counts the
     * same, and a move may add to them, to get out of a corner. */
    bool only_descends;
} repair_terms;

gw_status repairer_open(repairer *self, colour_plan *plan, gw_reason *why);

/* Repairs the faults of the whole plan, for good. */
gw_status repair_all(repairer *self, repair_terms terms, gw_reason *why);

/* Makes a move, and repairs the faults that come of it. All of that stays in the journal. */
gw_status repair_after(repairer *self, const plan_move *move, repair_terms terms, gw_reason *why);

#endif
