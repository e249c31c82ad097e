/* In a hall that is nearly full, a plan with fewer moves may lie a whole row of changes away, with nothing legal in
 * between. So this walk may break rules, at a price. It takes people who are out of place or at fault, and tries them
 * at home, at an empty desk, or in somebody else's.
 *
 * With a fixed price, it would send everyone home and then sit on the last few clashes. So a cell has a toll, which
 * rises for as long as the cell is at fault, and is added to each clash there. In time it is cheaper to pass the clash
 * on, though that moves somebody, and the toll keeps it from coming back. Tolls fade, so old ones do not bar the way.
 */
#include "colour/score/tolls.h"

#include "colour/score/offers.h"
#include "colour/score/suspects.h"
#include "colour/score/terms.h"

enum { PRICE_OF_A_MOVE = 1000, PRICE_OF_A_FAULT = 1000 };

/* A cell's toll rises each time that it is drawn at fault. The common one rises at every step, so by less. */
enum { TOLL_RISE = 100, COMMON_TOLL_RISE = 1 };

/* Once in so many steps for each cell, every toll loses one of so many parts. */
enum { STEPS_A_FADE = 30, PARTS_OF_A_TOLL = 20 };

/* Patience is how many steps the walk takes with no gain: so many for each pair of cells, but fewer if they would look
 * at too many cells in all. A walk that keeps gaining is ended too, after so many times its patience. */
enum { PATIENCE_A_PAIR = 50, MOST_LOOKS_IN_VAIN = 36000000, LEAST_LOOKS_A_STEP = 4, LONGEST_WALK_IN_PATIENCES = 4 };

/* How often each kind of partner is drawn. The lots that are left go to any cell. */
enum { LOTS_FOR_A_COLOUR = 2, LOTS_FOR_AN_EMPTY_CELL = 10, LOTS = 40 };

typedef struct walk_mood {
    uint32_t lots_for_home;
    int64_t allowance_a_toss; /* a step may raise the price by this, for each toss of a coin before the first head */
} walk_mood;

/* The walk keeps close and roams by turns. Only the first settles a plan, and only in the second does a clash get far.
 */
static const walk_mood walk_moods[] = {
    {.lots_for_home = 8, .allowance_a_toss = 140},
    {.lots_for_home = 1, .allowance_a_toss = 200},
};

/* The mood changes this often before patience runs out. */
enum { MOOD_CHANGES = 5 };

typedef struct toll_walker {
    move_taker taker;
    suspect_list suspects;
    int64_t *tolls;      /* by cell */
    int64_t common_toll; /* on every fault that is not a clash */

    const walk_mood *mood;
    int64_t allowance; /* of this step */
    bool has_move;
    plan_move move;
} toll_walker;

static bool is_unsettled(const colour_plan *plan, uint32_t cell) {
    const colour_person *person = plan_person(plan, cell);
    if (!person)
        return false;

    bool has_moved = colour_person_has_moved(person, plan->desks[cell].place, plan->board.paint[cell]);
    return has_moved || !person->was_seated || terms_cell_has_fault(plan, cell);
}

/* On the clashes that one of a move's cells would have. A clash between the two is met from both ends. */
static int64_t tolls_at(const toll_walker *self, const plan_move *move, int half) {
    const colour_board *board = &self->taker.plan->board;
    uint32_t cell = move->cells[half];
    colour_id colour = move->gets[half].colour;
    if (colour == board->spare)
        return 0;

    int64_t sum = 0;
    const board_link *links = board->links;
    for (const board_link *link = links; link < links + board->link_count; link++) {
        uint32_t other = cell + link->step;
        bool is_partner = other == move->cells[1 - half];
        if (link_forbids(board, link, colour, is_partner ? move->gets[1 - half].colour : board->paint[other]))
            sum += self->tolls[cell] + (is_partner ? 0 : self->tolls[other]);
    }
    return sum;
}

static int64_t count_other_faults(const colour_score *score) {
    return score_faults(score) - score->terms[TERM_SIDES] - score->terms[TERM_CLASHES];
}

/* Of the plan that a move gives, but for the tolls on clashes that the move has no part in. */
static int64_t price_of(const toll_walker *self, const plan_move *move, const colour_score *score) {
    int64_t price = PRICE_OF_A_MOVE * score->terms[TERM_MOVES] + PRICE_OF_A_FAULT * score_faults(score);
    price += self->common_toll * count_other_faults(score);

    for (int half = 0; half < plan_move_cells(move); half++)
        price += tolls_at(self, move, half);
    return price;
}

static bool take_if_affordable(move_taker *taker, const plan_move *move, const colour_score *after) {
    toll_walker *self = (toll_walker *)taker;
    plan_move staying = plan_move_back(taker->plan, move);
    int64_t rise = price_of(self, move, after) - price_of(self, &staying, &taker->plan->score);

    self->has_move = rise <= self->allowance;
    self->move = *move;
    return self->has_move;
}

static bool suits(const move_taker *taker, uint32_t partner) {
    const colour_plan *plan = taker->plan;
    return partner == taker->cell || plan_fit(plan, plan_person(plan, taker->cell), partner).faults == 0;
}

/* OFF_THE_BOARD, and so no move, if the lot is for home and the person has none. */
static uint32_t draw_partner(colour_plan *plan, const walk_mood *mood, uint32_t cell) {
    rng *random = &plan->board.random;
    uint32_t lot = rng_below(random, LOTS);
    if (lot < LOTS_FOR_A_COLOUR)
        return cell;

    lot -= LOTS_FOR_A_COLOUR;
    if (lot < mood->lots_for_home)
        return plan->home_of[plan->desks[cell].sitter];

    lot -= mood->lots_for_home;
    if (lot < LOTS_FOR_AN_EMPTY_CELL && plan->empty_count > 0)
        return plan->empties[rng_below(random, plan->empty_count)];
    return plan->cells[rng_below(random, plan->cell_count)];
}

static int64_t draw_allowance(rng *random, const walk_mood *mood) {
    int64_t allowance = 0;
    for (uint64_t tosses = rng_next(random); tosses & 1; tosses >>= 1)
        allowance += mood->allowance_a_toss;
    return allowance;
}

static gw_status step_with_tolls(toll_walker *self, gw_reason *why) {
    colour_plan *plan = self->taker.plan;
    uint32_t cell = suspects_draw(&self->suspects, is_unsettled);
    if (cell == OFF_THE_BOARD)
        return GW_OK;

    if (terms_cell_has_fault(plan, cell))
        self->tolls[cell] += TOLL_RISE;
    if (count_other_faults(&plan->score) > 0)
        self->common_toll += COMMON_TOLL_RISE;

    self->taker.cell = cell;
    self->allowance = draw_allowance(&plan->board.random, self->mood);
    self->has_move = false;
    offer_moves_with(&self->taker, draw_partner(plan, self->mood, cell));
    if (!self->has_move)
        return GW_OK;

    TRY(plan_make(plan, &self->move, why));
    plan_settle(plan);
    for (int half = 0; half < plan_move_cells(&self->move); half++)
        suspects_add_around(&self->suspects, self->move.cells[half]);
    return GW_OK;
}

static void fade_tolls(toll_walker *self) {
    const colour_plan *plan = self->taker.plan;
    for (uint32_t i = 0; i < plan->cell_count; i++)
        self->tolls[plan->cells[i]] -= self->tolls[plan->cells[i]] / PARTS_OF_A_TOLL;
    self->common_toll -= self->common_toll / PARTS_OF_A_TOLL;
}

static uint64_t patience_for(const colour_plan *plan) {
    const colour_people *people = plan->people;
    uint64_t company_looks = 0;
    for (uint32_t i = 0; i < people->company_count; i++)
        company_looks += (uint64_t)people->companies[i].count * terms_looks_for(&people->companies[i]);

    uint64_t looks_a_step = LEAST_LOOKS_A_STEP + plan->board.link_count + company_looks / people->count;
    uint64_t cells = plan->cell_count;
    return MIN(PATIENCE_A_PAIR * cells * cells, MOST_LOOKS_IN_VAIN / looks_a_step);
}

gw_status walk_with_tolls(colour_plan *plan, int64_t floor, colour_answer *best, gw_reason *why) {
    assert(plan->people && plan->people->count > 0 && score_faults(&plan->score) == 0);
    toll_walker self = {.taker = {.plan = plan, .wants = suits, .take = take_if_affordable}};
    TRY_NEW(self.tolls, plan->board.size, plan->memory, why);
    TRY(suspects_open(&self.suspects, plan, why));
    suspects_add_all(&self.suspects);

    uint64_t patience = patience_for(plan);
    uint64_t last_step = patience;
    uint64_t steps_a_fade = (uint64_t)STEPS_A_FADE * plan->cell_count;
    int64_t fewest = plan->score.terms[TERM_MOVES];

    for (uint64_t step = 1; step <= last_step && fewest > floor; step++) {
        self.mood = &walk_moods[step * MOOD_CHANGES / patience % COUNT_OF(walk_moods)];
        TRY(step_with_tolls(&self, why));
        TRY(board_spend(&plan->board, 1, why));
        if (step % steps_a_fade == 0)
            fade_tolls(&self);

        if (score_faults(&plan->score) == 0 && plan->score.terms[TERM_MOVES] < fewest) {
            plan_save(plan, best);
            fewest = plan->score.terms[TERM_MOVES];
            last_step = MIN(step + patience, LONGEST_WALK_IN_PATIENCES * patience);
        }
    }
    return GW_OK;
}
