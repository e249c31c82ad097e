/* Annealing: each cell in turn is offered a swap with one nearby. The swap is made if it lowers the energy of the
 * fields, or now and then if it raises it, but less and less often as the board cools. It must also leave the plan's
 * score no worse, and that alone keeps every rule, pin and count. */
#include "colour/looks/spread.h"

#include "colour/looks/edges.h"
#include "colour/looks/repeats.h"
#include "colour/looks/streaks.h"
#include "colour/score/plan.h"

/* The heat falls by the same part at each stage, from 3% of a bell's top to 0.2%. If a repeat still shows then, there
 * are some short stages more. */
enum { STAGES = 64, MOST_EXTRA_STAGES = 32, PARTS_OF_AN_EXTRA_STAGE = 4 };
static const double first_heat = 0.03 * BELL_TOP;
static const double cooling = 0.958;

/* The work of all the stages: so much for each place, and more for each of the first few, up to a most. */
enum { WORK_A_PLACE = 40000, FIRST_PLACES = 180, MORE_WORK_A_FIRST_PLACE = 160000 };
static const uint64_t most_work = 2000000000;

enum { WORK_AN_OFFER = 8, WORK_A_SWAP = 64, WORK_A_LINK = 4 };

/* Each cell of a swap may be rid of a twin at either end of a step, and of a streak. */
enum { TOLLS_A_SWAP = 4, STREAKS_A_SWAP = 2 };

/* One offer in so many is with any cell at all. */
enum { OFFERS_A_FAR_ONE = 32 };

enum { TILE_SIDE = 48 };

/* The shortest are the likeliest to be taken, so they come twice. */
static const grid_step near_steps[] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}, {0, 1}, {1, 0},  {1, 1}, {1, -1},
                                       {0, 2}, {2, 0}, {1, 2}, {1, -2}, {2, 1}, {2, -1}, {0, 3}, {3, 0}};

typedef struct spreader {
    colour_plan plan;
    field_set fields;
    edge_watch edges;
    repeat_watch *repeats;  /* for each facet of the fields */
    streak_watch *streaks;  /* likewise */
    int64_t those_may_save; /* on one swap, as a rule */
    int32_t heat;
} spreader;

/* The price that an offer may have: the heat times an exponential random number, near enough. That is minus the
 * logarithm of a fraction, whose whole part is its leading zeros. */
static int64_t draw_allowance(const spreader *self, uint32_t bits) {
    enum { FRACTION_BITS = 8 };
    int zeros = __builtin_clz(bits | 1);
    uint32_t fraction = bits & ((1 << FRACTION_BITS) - 1);
    return ((int64_t)self->heat * (((uint32_t)zeros << FRACTION_BITS) + fraction)) >> FRACTION_BITS;
}

static gw_status swap_if_no_worse(spreader *self, const swap_end ends[2], gw_reason *why) {
    colour_plan *plan = &self->plan;
    plan_move move;
    if (!plan_swap_colours(plan, ends[0].cell, ends[1].cell, &move))
        return GW_OK;

    colour_score before = plan->score;
    TRY(plan_make(plan, &move, why));
    plan->board.work +=
        WORK_A_SWAP + WORK_A_LINK * (plan->board.link_count + plan->board.run_count * plan->board.way_count);
    if (score_compare(&plan->score, &before, 0, TERM_COUNT - 1) > 0) {
        plan_undo(plan, 0);
        return GW_OK;
    }

    plan_settle(plan);
    fields_swap(&self->fields, ends);
    return GW_OK;
}

/* People stay in their rooms, since which rooms are used is no part of the score. */
static colour_spot draw_far_partner(spreader *self, uint32_t index) {
    const colour_problem *problem = self->plan.problem;
    const colour_room *room = &problem->rooms[index];
    rng *random = &self->plan.board.random;
    if (problem->people)
        return colour_spot_of(problem, room->first + rng_below(random, room->height * room->width));
    return colour_spot_of(problem, rng_below(random, problem->area));
}

/* It may be outside the room. */
static colour_spot draw_partner(spreader *self, colour_spot from, uint32_t lot) {
    if (lot % OFFERS_A_FAR_ONE == 0)
        return draw_far_partner(self, from.room);

    grid_step step = near_steps[lot / OFFERS_A_FAR_ONE % COUNT_OF(near_steps)];
    return (colour_spot){from.room, from.row + step.down, from.column + step.across};
}

/* False if there is no cell there that can change. */
static inline bool find_end(const colour_plan *plan, colour_spot spot, swap_end *end) {
    const colour_room *room = &plan->problem->rooms[spot.room];
    if (!colour_room_has(room, spot.row, spot.column))
        return false;

    uint32_t cell = board_row_start(&plan->board, spot.room, spot.row) + spot.column;
    *end = (swap_end){
        .room = room,
        .at = {spot.row, spot.column},
        .place = colour_place_at(room, spot.row, spot.column),
        .cell = cell,
        .colour = plan->board.paint[cell],
    };
    return plan_can_change(plan, cell);
}

static inline gw_status offer(spreader *self, colour_spot spot, gw_reason *why) {
    uint64_t bits = rng_next(&self->plan.board.random);
    colour_spot other = draw_partner(self, spot, (uint32_t)bits);
    swap_end ends[2];
    if (!find_end(&self->plan, spot, &ends[0]) || !find_end(&self->plan, other, &ends[1]))
        return GW_OK;
    if (ends[0].colour == ends[1].colour)
        return GW_OK;

    /* Most offers are settled by the fields alone, which are much the quickest to ask. */
    int64_t allowance = draw_allowance(self, (uint32_t)(bits >> 32));
    int64_t price = fields_price(&self->fields, ends);
    if (price >= allowance + self->those_may_save)
        return GW_OK;

    for (uint32_t i = 0; i < self->fields.facet_count; i++)
        price += repeats_price(&self->repeats[i], ends) + streaks_price(&self->streaks[i], ends);
    return price < allowance ? swap_if_no_worse(self, ends, why) : GW_OK;
}

static gw_status sweep_tile(spreader *self, uint32_t index, grid_point corner, gw_reason *why) {
    colour_board *board = &self->plan.board;
    const colour_room *room = &board->problem->rooms[index];
    uint32_t bottom = MIN(corner.row + TILE_SIDE, room->height);
    uint32_t right = MIN(corner.column + TILE_SIDE, room->width);

    for (uint32_t row = corner.row; row < bottom; row++) {
        for (uint32_t column = corner.column; column < right; column++)
            TRY(offer(self, (colour_spot){index, row, column}, why));
        TRY(board_spend(board, (uint64_t)WORK_AN_OFFER * (right - corner.column), why));
    }
    return GW_OK;
}

/* Each tile has its whole share of the work at once, while its part of the fields is in the processor's cache. */
static gw_status anneal_room(spreader *self, uint32_t index, uint64_t work_a_place, gw_reason *why) {
    colour_board *board = &self->plan.board;
    const colour_room *room = &board->problem->rooms[index];

    for (uint32_t top = 0; top < room->height; top += TILE_SIDE)
        for (uint32_t left = 0; left < room->width; left += TILE_SIDE) {
            uint32_t places = MIN(TILE_SIDE, room->height - top) * MIN(TILE_SIDE, room->width - left);
            uint64_t last_work = board->work + work_a_place * places;
            do {
                TRY(sweep_tile(self, index, (grid_point){top, left}, why));
            } while (board->work < last_work);
        }
    return GW_OK;
}

static gw_status hold_at_heat(spreader *self, uint64_t work, bool *repeat_shows, gw_reason *why) {
    const colour_problem *problem = self->plan.problem;
    for (uint32_t room = 0; room < problem->room_count; room++)
        TRY(anneal_room(self, room, work / problem->area, why));
    TRY(edges_review(&self->edges, self->heat, why));

    *repeat_shows = false;
    self->those_may_save = 0;
    for (uint32_t i = 0; i < self->fields.facet_count; i++) {
        TRY(repeats_review(&self->repeats[i], self->heat, repeat_shows, why));
        self->those_may_save += (int64_t)TOLLS_A_SWAP * self->repeats[i].highest_toll;
        if (self->streaks[i].watches_any)
            self->those_may_save += STREAKS_A_SWAP * STREAK_PRICE;
    }
    return GW_OK;
}

static gw_status anneal(spreader *self, gw_reason *why) {
    uint64_t area = self->plan.problem->area;
    uint64_t wanted = WORK_A_PLACE * area + MORE_WORK_A_FIRST_PLACE * MIN(area, FIRST_PLACES);
    uint64_t work = MIN(wanted, most_work) / STAGES;

    double heat = first_heat;
    bool repeat_shows = false;
    for (int stage = 0; stage < STAGES; stage++) {
        self->heat = (int32_t)heat;
        TRY(hold_at_heat(self, work, &repeat_shows, why));
        heat *= cooling;
    }

    for (int stage = 0; stage < MOST_EXTRA_STAGES && repeat_shows; stage++)
        TRY(hold_at_heat(self, work / PARTS_OF_AN_EXTRA_STAGE, &repeat_shows, why));
    return GW_OK;
}

static gw_status spread(spreader *self, colour_answer *answer, pool *scratch, gw_reason *why) {
    TRY(plan_build(&self->plan, answer->problem, false, scratch, why));
    TRY(plan_load(&self->plan, answer, why));
    TRY(fields_open(&self->fields, &self->plan.board, scratch, why));
    TRY(edges_open(&self->edges, &self->fields, scratch, why));

    TRY_NEW(self->repeats, self->fields.facet_count, scratch, why);
    TRY_NEW(self->streaks, self->fields.facet_count, scratch, why);
    for (uint32_t i = 0; i < self->fields.facet_count; i++) {
        repeats_open(&self->repeats[i], &self->plan.board, &self->fields.facets[i]);
        TRY(streaks_open(&self->streaks[i], &self->plan.board, &self->fields.facets[i], scratch, why));
    }

    gw_status status = anneal(self, why);
    plan_save(&self->plan, answer);
    answer->is_spread = true;
    return status;
}

gw_status colour_spread(colour_answer *answer, budget *limits, gw_reason *why) {
    assert(answer->exists && !answer->letters);
    spreader self = {0};
    pool scratch = {.budget = limits};
    gw_status status = spread(&self, answer, &scratch, why);
    pool_free(&scratch);

    return colour_answer_note_limit(answer, status);
}
