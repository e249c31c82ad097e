/* In a full hall, few single moves keep every rule. So a move here is a kick and its repair: give somebody what they
 * lack, whatever that breaks, and then mend the damage nearby without undoing the gift. If Larry wants A1, and Ann of
 * his course is in A2, he is put in A1, and the repair finds Ann another desk. Where the repair fails, or leaves the
 * plan worse, all of it is taken back.
 *
 * A kick that leaves the score as it was is kept for the time being, as it may open the way for the next. */
#include "colour/score/improve.h"

#include "colour/score/offers.h"
#include "colour/score/terms.h"

enum { PARTNERS_A_KICK = 6, KICKS_A_LOT = 3, MOST_STRAYS = 12 };

/* How hard an aim is tried for. */
typedef struct persistence {
    uint32_t repair_patience;

    /* It gives up when so many passes over the people have gained next to nothing; but not before the least number of
     * kicks, and not after the most. */
    uint32_t idle_passes, least_idle_kicks, most_idle_kicks;

    /* And in any case after this much work for each person, as if there were at least LEAST_PEOPLE. */
    uint32_t work_a_person;
} persistence;

enum { LEAST_PEOPLE = 64, BRIEF_WORK_A_PERSON = 1 << 14 };

/* A gain is next to nothing until it adds up to this part of what stands above the floor. */
enum { PARTS_OF_A_GAP = 64 };

static persistence persistence_for(score_term aim) {
    static const persistence for_moves = {
        .repair_patience = 12,
        .idle_passes = 24,
        .least_idle_kicks = 200,
        .most_idle_kicks = 8000,
        .work_a_person = 1 << 19,
    };
    static const persistence for_most = {
        .repair_patience = 12,
        .idle_passes = 4,
        .least_idle_kicks = 150,
        .most_idle_kicks = 800,
        .work_a_person = 1 << 16,
    };
    static const persistence for_courtesies = {
        .repair_patience = 4,
        .idle_passes = 2,
        .least_idle_kicks = 30,
        .most_idle_kicks = 400,
        .work_a_person = 1 << 14,
    };

    if (aim == TERM_MOVES)
        return for_moves;
    return aim <= TERM_TAGS ? for_most : for_courtesies;
}

enum { SPREADING_PASSES = 3 };

typedef struct kick_choice {
    move_taker taker;
    score_term aim;
    bool is_by_lot; /* among those that do as much for the aim */

    bool has_move;
    plan_move best;
    colour_score after;
} kick_choice;

/* Is this cell's part of its group so small that its people could be moved to the others, one by one? */
static bool is_stray(const colour_plan *plan, uint32_t cell) {
    colour_id colour = plan->board.paint[cell];
    uint32_t part = *plan_in_room(plan, cell, colour);
    return part <= MOST_STRAYS && 2 * part <= plan->board.counts[colour];
}

static bool has_grievance(const colour_plan *plan, uint32_t cell, score_term aim) {
    const colour_person *person = plan_person(plan, cell);
    colour_id colour = plan->board.paint[cell];

    /* For someone who has not moved, any later aim would cost a move; but not a colour, if they had none. */
    bool has_stayed = person->was_seated && !colour_person_has_moved(person, plan->desks[cell].place, colour);
    if (aim == TERM_SHARES)
        return !(has_stayed && person->had_colour) && terms_colour_is_in_excess(plan, colour);
    if (has_stayed)
        return false;

    if (aim == TERM_SPLITS)
        return !person_keeps_place(person) && is_stray(plan, cell);
    return terms_of_cell(plan, cell).terms[aim] > 0;
}

/* Might the person's grievance be met in that cell? */
static bool may_serve(const move_taker *taker, uint32_t partner) {
    const colour_plan *plan = taker->plan;
    const colour_person *person = plan_person(plan, taker->cell);
    uint32_t home = plan->home_of[plan->desks[taker->cell].sitter];
    colour_id colour = plan->board.paint[taker->cell];
    bool stays = partner == taker->cell;
    if (!stays && plan_fit(plan, person, partner).faults > 0)
        return false;

    switch (((const kick_choice *)taker)->aim) {
    case TERM_MOVES:
        return partner == home;
    case TERM_SPLITS:
        return plan->desks[partner].spot.room != plan->desks[taker->cell].spot.room &&
               *plan_in_room(plan, partner, colour) >= *plan_in_room(plan, taker->cell, colour);
    case TERM_WISHES:
        return !plan_fit(plan, person, partner).misses_wish;
    case TERM_TAGS:
        return plan_fit(plan, person, partner).spare_tags < plan_fit(plan, person, taker->cell).spare_tags;
    case TERM_SHARES:
        return stays || plan_is_empty(plan, partner);
    default:
        return stays || plan->desks[partner].spot.room == person->earlier.room;
    }
}

/* The best kick does most for the aim, and then the least damage. But the least damage may be just what cannot be
 * repaired, so some kicks go by lot instead. */
static bool keep_best_kick(move_taker *taker, const plan_move *move, const colour_score *after) {
    kick_choice *self = (kick_choice *)taker;
    const colour_score *now = &taker->plan->score;
    int gain = score_compare(now, after, FIRST_AIM, self->aim);
    if (gain < 0)
        return false;

    int order = self->has_move ? score_compare(after, &self->after, FIRST_AIM, self->aim) : -1;
    bool wins_tie = self->is_by_lot ? rng_below(&taker->plan->board.random, 2) == 0
                                    : score_faults(after) < score_faults(&self->after);
    bool is_clean_gain = gain > 0 && score_faults(after) <= score_faults(now);
    if (order < 0 || is_clean_gain || (order == 0 && wins_tie)) {
        self->has_move = true;
        self->best = *move;
        self->after = *after;
    }
    return is_clean_gain;
}

static gw_status kick(repairer *repair, uint32_t cell, score_term aim, gw_reason *why) {
    colour_plan *plan = repair->plan;
    uint32_t person = plan->desks[cell].sitter;
    kick_choice choice = {.taker = {plan, cell, PARTNERS_A_KICK, may_serve, keep_best_kick}, .aim = aim};
    choice.is_by_lot = rng_below(&plan->board.random, KICKS_A_LOT) == 0;
    offer_moves(&choice.taker);
    if (!choice.has_move)
        return GW_OK;

    colour_score before = plan->score;
    size_t journal_size = plan->journal_size;
    repair_terms terms = {
        .patience = persistence_for(aim).repair_patience,
        .enough = score_faults(&before),
        .ceiling = &before,
        .last_guarded = aim,
        .locked = choice.best.cells[choice.best.gets[0].person == person ? 0 : 1],
    };

    gw_status status = repair_after(repair, &choice.best, terms, why);
    if (score_compare(&plan->score, &before, 0, aim) > 0)
        plan_undo(plan, journal_size);
    return status;
}

static gw_status kick_in_passes(repairer *repair, score_term aim, int64_t floor, persistence effort, gw_reason *why) {
    colour_plan *plan = repair->plan;
    uint32_t count = (uint32_t)plan->people->count;
    uint64_t last_work = plan->board.work + (uint64_t)effort.work_a_person * MAX(count, LEAST_PEOPLE);
    colour_score best = plan->score;
    int64_t before_idling = best.terms[aim];
    uint64_t idle_turns = 0;
    uint64_t idle_kicks = 0;

    uint32_t person = rng_below(&plan->board.random, count);
    while (plan->score.terms[aim] > floor && plan->board.work < last_work) {
        bool nobody_asks = idle_turns >= count && idle_kicks == 0;
        bool has_idled = idle_turns >= (uint64_t)effort.idle_passes * count && idle_kicks >= effort.least_idle_kicks;
        if (nobody_asks || has_idled || idle_kicks >= effort.most_idle_kicks)
            break;

        person = (person + 1) % count;
        idle_turns++;
        TRY(board_spend(&plan->board, plan->board.link_count + 1, why));
        if (!has_grievance(plan, plan->cell_of[person], aim))
            continue;

        idle_kicks++;
        TRY(kick(repair, plan->cell_of[person], aim, why));
        if (score_compare(&plan->score, &best, 0, aim) < 0) {
            best = plan->score;
            plan_settle(plan);
        }

        if ((before_idling - best.terms[aim]) * PARTS_OF_A_GAP > before_idling - floor) {
            before_idling = best.terms[aim];
            idle_turns = 0;
            idle_kicks = 0;
        }
    }
    return GW_OK;
}

static bool differs_in_being_empty(const move_taker *taker, uint32_t partner) {
    return plan_is_empty(taker->plan, partner) != plan_is_empty(taker->plan, taker->cell);
}

static bool take_first_gain(move_taker *taker, const plan_move *move, const colour_score *after) {
    kick_choice *self = (kick_choice *)taker;
    self->has_move = score_compare(after, &taker->plan->score, 0, TERM_BUNCHING) < 0;
    self->best = *move;
    return self->has_move;
}

/* The last aim is not worth a repair, so it takes only single moves. */
static gw_status spread_out(colour_plan *plan, gw_reason *why) {
    for (int pass = 0; pass < SPREADING_PASSES; pass++) {
        for (uint32_t i = 0; i < plan->cell_count && plan->score.terms[TERM_BUNCHING] > 0; i++) {
            uint32_t cell = plan->cells[i];
            TRY(board_spend(&plan->board, plan->board.link_count, why));
            if (terms_of_cell(plan, cell).terms[TERM_BUNCHING] == 0)
                continue;

            kick_choice choice = {.taker = {plan, cell, PARTNERS_A_KICK, differs_in_being_empty, take_first_gain}};
            offer_moves(&choice.taker);
            if (choice.has_move)
                TRY(plan_make(plan, &choice.best, why));
            plan_settle(plan);
        }
    }
    return GW_OK;
}

static gw_status improve(repairer *repair, score_term aim, int64_t floor, persistence effort, gw_reason *why) {
    colour_plan *plan = repair->plan;
    assert(plan->people && aim >= FIRST_AIM);
    plan_settle(plan);
    if (aim == TERM_BUNCHING)
        return spread_out(plan, why);

    /* The kicks since the last gain may have harmed the later aims, for nothing. */
    gw_status status = kick_in_passes(repair, aim, floor, effort, why);
    plan_undo(plan, 0);
    return status;
}

gw_status improve_aim(repairer *repair, score_term aim, int64_t floor, gw_reason *why) {
    return improve(repair, aim, floor, persistence_for(aim), why);
}

gw_status improve_aim_briefly(repairer *repair, score_term aim, int64_t floor, gw_reason *why) {
    persistence effort = persistence_for(aim);
    effort.work_a_person = MIN(effort.work_a_person, BRIEF_WORK_A_PERSON);
    return improve(repair, aim, floor, effort, why);
}
