/* Annealing: each cell in turn is offered a swap with one nearby. The swap is made if it lowers the energy of the
 * fields, or now and then if it raises it, but less and less often as the board cools. It must also leave the plan's
 * score no worse, and that alone keeps every rule, pin and count. Swaps stay within a room. */
#include "colour/looks/spread.h"

#include "colour/looks/edges.h"
#include "colour/looks/repeats.h"
#include "colour/score/plan.h"

/* The heat falls by the same part at each stage, from 3% of a bell's top to 0.2%. If a repeat still shows then, there
 * are some short stages more. */
enum { STAGES = 64, MOST_EXTRA_STAGES = 32, PARTS_OF_AN_EXTRA_STAGE = 4 };
static const double first_heat = 0.03 * BELL_TOP;
static const double cooling = 0.958;

/* The work of all the stages: so much for each place, and more for each of the first few, up to a most. */
enum { WORK_A_PLACE = 28000, FIRST_PLACES = 180, MORE_WORK_A_FIRST_PLACE = 140000 };
static const uint64_t most_work = 2000000000;

enum { WORK_AN_OFFER = 8, WORK_A_SWAP = 64, WORK_A_LINK = 4 };

/* Each cell of a swap may be rid of a twin at either end of a step. */
enum { TOLLS_A_SWAP = 4 };

/* One offer in so many is with any cell of the room. */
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
    int64_t tolls_may_save; /* on a swap, as a rule */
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

static gw_status swap_if_no_worse(spreader *self, const place_pair *pair, const uint32_t cells[2], gw_reason *why) {
    colour_plan *plan = &self->plan;
    colour_id colours[2] = {plan->board.paint[cells[0]], plan->board.paint[cells[1]]};
    plan_move move;
    if (!plan_swap_colours(plan, cells[0], cells[1], &move))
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
    fields_swap(&self->fields, pair, colours);
    return GW_OK;
}

static grid_point draw_partner(spreader *self, const colour_room *room, grid_point at, uint32_t lot) {
    if (lot % OFFERS_A_FAR_ONE == 0) {
        uint32_t row = rng_below(&self->plan.board.random, room->height);
        return (grid_point){row, rng_below(&self->plan.board.random, room->width)};
    }

    grid_step step = near_steps[lot / OFFERS_A_FAR_ONE % COUNT_OF(near_steps)];
    return (grid_point){at.row + step.down, at.column + step.across};
}

static inline gw_status offer(spreader *self, uint32_t index, grid_point at, gw_reason *why) {
    colour_board *board = &self->plan.board;
    const colour_room *room = &board->problem->rooms[index];
    uint64_t bits = rng_next(&board->random);
    grid_point other = draw_partner(self, room, at, (uint32_t)bits);
    if (other.row >= room->height || other.column >= room->width)
        return GW_OK;

    uint32_t cells[2] = {board_row_start(board, index, at.row) + at.column,
                         board_row_start(board, index, other.row) + other.column};
    colour_id colours[2] = {board->paint[cells[0]], board->paint[cells[1]]};
    if (colours[0] == colours[1] || !plan_can_change(&self->plan, cells[0]) || !plan_can_change(&self->plan, cells[1]))
        return GW_OK;

    place_pair pair = {
        room, {at, other}, {colour_place_at(room, at.row, at.column), colour_place_at(room, other.row, other.column)}};
    int64_t allowance = draw_allowance(self, (uint32_t)(bits >> 32));
    int64_t price = fields_price(&self->fields, &pair, colours);
    if (price >= allowance + self->tolls_may_save)
        return GW_OK;

    for (uint32_t i = 0; i < self->fields.facet_count; i++)
        price += repeats_price(&self->repeats[i], &pair, cells);
    return price < allowance ? swap_if_no_worse(self, &pair, cells, why) : GW_OK;
}

static gw_status sweep_tile(spreader *self, uint32_t index, grid_point corner, gw_reason *why) {
    colour_board *board = &self->plan.board;
    const colour_room *room = &board->problem->rooms[index];
    uint32_t bottom = MIN(corner.row + TILE_SIDE, room->height);
    uint32_t right = MIN(corner.column + TILE_SIDE, room->width);

    for (uint32_t row = corner.row; row < bottom; row++) {
        for (uint32_t column = corner.column; column < right; column++)
            TRY(offer(self, index, (grid_point){row, column}, why));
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
    self->tolls_may_save = 0;
    for (uint32_t i = 0; i < self->fields.facet_count; i++) {
        TRY(repeats_review(&self->repeats[i], self->heat, repeat_shows, why));
        self->tolls_may_save += (int64_t)TOLLS_A_SWAP * self->repeats[i].highest_toll;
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
    for (uint32_t i = 0; i < self->fields.facet_count; i++)
        repeats_open(&self->repeats[i], &self->plan.board, &self->fields.facets[i]);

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

    answer->is_cut_short |= status == GW_UNDECIDED;
    return status == GW_UNDECIDED ? GW_OK : status;
}
