/* The aims are taken in the order of the score. Each has a floor, which the matching gives by leaving out who is near
 * whom. Moves nearly always reach it, and the aim is then proven to be at its best. Where they do not, the complete
 * search has a try. For the fewest moves, a plan in fractions comes before it, and a walk under tolls after. */
#include "colour/people/polish.h"

#include "base/steering.h"
#include "colour/people/fractions/rounding.h"
#include "colour/people/splits.h"
#include "colour/people/staying.h"
#include "colour/people/tighten.h"
#include "colour/score/improve.h"
#include "colour/score/tolls.h"

/* A plan of up to so many places gets the complete search for every aim. A larger one gets it only for its moves. */
enum { MOST_PLACES_TIGHTENED = 150 };

typedef struct polisher {
    seater seater;
    colour_answer *answer;
    polish_request request;
    colour_score floors;
} polisher;

/* A plan that is worse than the matching in one aim may be better in the next. */
static int64_t floor_of(const polisher *self, score_term aim) {
    const int64_t *now = self->seater.plan.score.terms;
    const int64_t *floors = self->floors.terms;
    if (aim >= TERM_WISHES && now[TERM_MOVES] > floors[TERM_MOVES])
        return 0;
    if (aim >= TERM_TAGS && now[TERM_WISHES] > floors[TERM_WISHES])
        return 0;
    return floors[aim];
}

static bool is_small(const polisher *self) {
    return self->seater.problem->cells <= MOST_PLACES_TIGHTENED;
}

/* Is there time for the slow methods? */
static bool is_worth_waiting(const polisher *self, score_term aim) {
    return is_small(self) || (aim == TERM_MOVES && !self->request.is_hasty);
}

/* Where the matching sees no cause for anyone to make way, this may show that there is one, or may find a plan. */
static gw_status see_if_all_can_stay(polisher *self, int64_t *floor, gw_reason *why) {
    seater *seats = &self->seater;
    if (*floor > people_count_forced_moves(seats->problem) || !steer_into(seats->limits, "all-staying", true))
        return GW_OK;

    bool is_found;
    gw_status status = people_try_all_staying(self->answer, seats->limits, &is_found, why);
    if (status == GW_IMPOSSIBLE) {
        ++*floor;
        return GW_OK;
    }

    TRY(status);
    return is_found ? plan_load(&seats->plan, self->answer, why) : GW_OK;
}

typedef gw_status improver(repairer *repair, score_term aim, int64_t floor, gw_reason *why);

static gw_status improve(polisher *self, improver *kick, score_term aim, int64_t floor, gw_reason *why) {
    seater *seats = &self->seater;
    if (seats->plan.score.terms[aim] <= floor || !steer_into(seats->limits, "improving", true))
        return GW_OK;

    gw_status status = kick(&seats->repair, aim, floor, why);
    plan_save(&seats->plan, self->answer);
    return status;
}

/* A slow method leaves the plan anywhere. If it ran out of memory, the later aims may still have enough. */
static gw_status go_back_to_best(polisher *self, gw_status status, gw_reason *why) {
    if (!reason_is_memory_limit(status, why))
        TRY(status);
    return plan_load(&self->seater.plan, self->answer, why);
}

static gw_status search_for_less(polisher *self, score_term aim, int64_t floor, bool *is_proven, gw_reason *why) {
    seater *seats = &self->seater;
    *is_proven = seats->plan.score.terms[aim] <= floor;
    if (*is_proven || !steer_into(seats->limits, "tightening", is_worth_waiting(self, aim)))
        return GW_OK;

    gw_status status = people_tighten(seats, aim, floor, self->answer, is_proven, why);
    return go_back_to_best(self, status, why);
}

/* Kicks settle an ordinary revision at once. In a tight one they would go on for seconds, to little purpose. Parties
 * are what the fractions are worst at, and in a small plan the search is quick with them. */
static gw_status try_quick_ways(polisher *self, int64_t *floor, gw_reason *why) {
    seater *seats = &self->seater;
    TRY(improve(self, improve_aim_briefly, TERM_MOVES, *floor, why));
    if (!is_small(self) || people_count_party_members(seats->people) == 0)
        return GW_OK;

    bool is_proven;
    TRY(search_for_less(self, TERM_MOVES, *floor, &is_proven, why));
    if (is_proven)
        *floor = seats->plan.score.terms[TERM_MOVES];
    return GW_OK;
}

/* A dive that is cut short has nothing to show. So some time is held back for the kicks, which gain as they go. */
static gw_status weigh_in_fractions(polisher *self, int64_t *floor, gw_reason *why) {
    seater *seats = &self->seater;
    if (seats->plan.score.terms[TERM_MOVES] <= *floor || !steer_into(seats->limits, "fractions", true))
        return GW_OK;

    budget_hold_back(seats->limits);
    gw_status status = people_round_fractions(seats, floor, self->answer, why);
    budget_release(seats->limits);

    return go_back_to_best(self, colour_answer_note_limit(self->answer, status), why);
}

/* Looks for a higher floor than the matching's, and for a plan on it. */
static gw_status close_in_on_moves(polisher *self, int64_t *floor, gw_reason *why) {
    TRY(see_if_all_can_stay(self, floor, why));
    if (!is_worth_waiting(self, TERM_MOVES))
        return GW_OK;

    TRY(try_quick_ways(self, floor, why));
    return weigh_in_fractions(self, floor, why);
}

/* The search goes first, for it often ends at once with a proof, and the walk cannot know when to stop. */
static gw_status try_harder(polisher *self, score_term aim, int64_t floor, bool *is_proven, gw_reason *why) {
    seater *seats = &self->seater;
    TRY(search_for_less(self, aim, floor, is_proven, why));
    if (*is_proven || aim != TERM_MOVES || !steer_into(seats->limits, "tolls", is_worth_waiting(self, aim)))
        return GW_OK;

    int64_t before = seats->plan.score.terms[aim];
    gw_status status = walk_with_tolls(&seats->plan, floor, self->answer, why);
    TRY(go_back_to_best(self, status, why));
    if (seats->plan.score.terms[aim] == before)
        return GW_OK;
    return search_for_less(self, aim, floor, is_proven, why);
}

static gw_status serve_aim(polisher *self, score_term aim, gw_reason *why) {
    seater *seats = &self->seater;
    const int64_t *now = &seats->plan.score.terms[aim];
    bool is_legal = score_faults(&seats->plan.score) == 0;
    if (aim == TERM_SPLITS && seats->plan.in_room && steer_into(seats->limits, "gathering", true))
        TRY(people_gather_groups(seats, self->answer, &self->floors, why));

    int64_t floor = floor_of(self, aim);
    if (aim == TERM_MOVES && is_legal && *now > floor)
        TRY(close_in_on_moves(self, &floor, why));
    TRY(improve(self, improve_aim, aim, floor, why));

    bool is_proven = *now <= floor;
    if (!is_proven && is_legal && aim <= TERM_TAGS)
        TRY(try_harder(self, aim, floor, &is_proven, why));

    if (aim == TERM_MOVES && seats->people->are_revised) {
        self->answer->fewest_moves = is_proven ? FEWEST_PROVEN : FEWEST_NOT_PROVEN;
        int64_t least_moves = is_proven ? *now : floor;
        self->answer->must_make_way = least_moves > people_count_forced_moves(seats->problem);
    }
    return GW_OK;
}

static gw_status polish(polisher *self, gw_reason *why) {
    seater *seats = &self->seater;
    TRY(plan_load(&seats->plan, self->answer, why));

    /* A plan that breaks a rule may be below the floors. */
    if (score_faults(&seats->plan.score) == 0) {
        people_match ideal;
        TRY(seater_match_ideally(seats, &ideal, why));
        self->floors = ideal.floor;
    }

    for (score_term aim = self->request.first_aim; aim <= self->request.last_aim; aim++)
        TRY(serve_aim(self, aim, why));
    return GW_OK;
}

gw_status people_polish(colour_answer *answer, polish_request request, budget *limits, gw_reason *why) {
    const colour_problem *problem = answer->problem;
    assert(answer->exists);
    if (problem->people->are_revised && request.first_aim == TERM_MOVES)
        answer->fewest_moves = FEWEST_NOT_PROVEN;

    polisher self = {.answer = answer, .request = request};
    bool counts_splits = request.gathers_groups && problem->people->are_grouped && problem->room_count > 1;
    gw_status status = seater_open(&self.seater, problem, counts_splits, limits, why);
    if (status == GW_OK)
        status = polish(&self, why);
    seater_close(&self.seater);

    return colour_answer_note_limit(answer, status);
}
