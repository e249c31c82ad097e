/* From a plan to as good a one as can be found, that is no worse in its rules. */
#ifndef COLOUR_PEOPLE_POLISH_H
#define COLOUR_PEOPLE_POLISH_H

#include "colour/answer.h"
#include "colour/score/score.h"

typedef struct polish_request {
    score_term first_aim, last_aim;
    bool gathers_groups; /* each is to be in few rooms */
    bool is_hasty;       /* a large plan gets no slow method, even for its moves */
} polish_request;

static const polish_request EVERY_AIM = {FIRST_AIM, TERM_COUNT - 1, false, false};

/* A limit only ends the work. */
gw_status people_polish(colour_answer *answer, polish_request request, budget *limits, gw_reason *why);

#endif
