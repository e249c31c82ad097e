/* Moving one person at a time cannot take a course out of a hall. So the rooms are first shared out by numbers, and
 * each is then coloured with its own. Where one cannot be, or the people's other requests spoil the result, they are
 * shared out again. */
#include "colour/people/splits.h"

#include "colour/people/sharing.h"
#include "colour/people/starts.h"
#include "colour/score/improve.h"

enum { MOST_SHARINGS = 12, MOST_PLANS = 5 };

/* Makes the best sharing the seater's plan, and keeps that if it is better than `*score`. */
static gw_status fill_rooms(sharer *self, const colour_score *floors, colour_answer *best, colour_score *score,
                            bool *is_legal, gw_reason *why) {
    seater *seats = self->seater;
    uint32_t failed;
    TRY(people_fill_rooms(seats, &self->open, self->best.counts, &failed, is_legal, why));
    if (failed != NO_ROOM)
        sharer_shrink(self, failed);
    if (!*is_legal)
        return GW_OK;

    /* The repair may have sent a few people astray. */
    TRY(improve_aim(&seats->repair, TERM_SPLITS, self->best.parts, why));
    if (score_compare(&seats->plan.score, score, TERM_SPLITS, TERM_SPLITS) <= 0)
        TRY(improve_aim(&seats->repair, TERM_WISHES, floors->terms[TERM_WISHES], why));

    if (score_compare(&seats->plan.score, score, TERM_SPLITS, TERM_WISHES) < 0) {
        *score = seats->plan.score;
        plan_save(&seats->plan, best);
    }
    return GW_OK;
}

gw_status people_gather_groups(seater *self, colour_answer *best, colour_score *floors, gw_reason *why) {
    assert(self->plan.in_room);
    sharer rooms;
    TRY(sharer_open(&rooms, self, why));
    TRY(sharer_find_floor(&rooms, &floors->terms[TERM_SPLITS], why));

    /* A fresh start would move everyone. */
    if (self->people->are_revised)
        return GW_OK;

    colour_score score = self->plan.score;
    for (int sharings = 0, plans = 0; sharings < MOST_SHARINGS && plans < MOST_PLANS; sharings++) {
        if (score_compare(&score, floors, TERM_SPLITS, TERM_WISHES) <= 0)
            break;

        /* With wishes left to meet, another sharing in as many parts may do better. */
        bool has_all_wishes = score.terms[TERM_WISHES] <= floors->terms[TERM_WISHES];
        bool is_found;
        TRY(sharer_share_out(&rooms, score.terms[TERM_SPLITS] - has_all_wishes, &is_found, why));
        if (!is_found)
            break;

        bool is_legal = false;
        TRY(fill_rooms(&rooms, floors, best, &score, &is_legal, why));
        plans += is_legal;
    }
    return plan_load(&self->plan, best, why);
}
