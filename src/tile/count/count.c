/* Choosing how to count. A short search comes first, since it can show in a moment that a long count would come to 0.
 * Then a region in several parts is taken apart, and each problem goes to the method that suits it. */
#include "base/steering.h"
#include "tile/count/methods.h"
#include "tile/count/parts.h"
#include "tile/find/solve.h"
#include "tile/traits.h"

/* On a narrower strip the table is the quicker, since the determinant needs a pass for every 27 bits of the count. */
enum { NARROWEST_FOR_DETERMINANT = 11 };

/* The search's work, as a power of 2, is a small share of a rough guess at the count's. */
enum { LEAST_SEARCH_BITS = 19, MOST_SEARCH_BITS = 23, SEARCH_BITS_OVER_WIDTH = 4, SEARCH_BITS_UNDER_PIECES = 9 };

typedef struct counting {
    budget *limits;
    const char *method; /* the last that ran */
} counting;

static bool has_determinant(const count_plan *plan, const budget *limits) {
    const tile_board *board = &plan->board;
    bool must_cover_cells = !board->problem->partial && board->problem->free_count > 0;
    bool is_sound = board_is_dominoes(board) && must_cover_cells && plan->options.shares == 1;
    return is_sound && steer_to(limits, "determinant", board->width >= NARROWEST_FOR_DETERMINANT);
}

/* A table grows with the board's width, and a walk with its number of pieces. */
static gw_status refuse_by_search(const count_plan *plan, pool *scratch, gw_reason *why) {
    int64_t bits = plan->board.width + SEARCH_BITS_OVER_WIDTH;
    if (!plan->suits_table)
        bits = 2 * (int64_t)board_most_pieces(&plan->board) - SEARCH_BITS_UNDER_PIECES;
    if (!steer_into(scratch->budget, "search-first", bits >= LEAST_SEARCH_BITS))
        return GW_OK;

    bits = MIN(MAX(bits, LEAST_SEARCH_BITS), MOST_SEARCH_BITS);
    tile_search_options options = {.most_work = (uint64_t)1 << bits};
    searched_tiling unwanted;
    gw_status status = tile_search(plan->board.problem, options, scratch, &unwanted, why);
    return reason_is_memory_limit(status, why) ? GW_OK : status;
}

/* By Burnside's lemma, the number of classes is the mean number of tilings that a symmetry maps to themselves. `total`
 * has the identity's number already. */
static gw_status make_distinct(const count_plan *plan, budget *limits, mp_int *total, gw_reason *why) {
    if (!plan->options.distinct)
        return GW_OK;

    for (unsigned g = 1; g < plan->group.count; g++)
        TRY(count_by_table(plan, &plan->group.members[g], limits, total, why));
    TRY_BIG(mp_div_d(total, plan->group.count, total, NULL), why);
    return GW_OK;
}

/* With no piece pinned, every tiling would have to be tested for being the first of its class. The symmetrical ones are
 * few where small pieces are used once, so it is quicker to count those apart. */
static gw_status count_walked(counting *self, count_plan *plan, pool *scratch, mp_int *total, gw_reason *why) {
    self->method = plan->method->words;
    if (plan->options.shares > 1 || plan->pins_a_piece || plan->method != &walk_batches)
        return count_by_walking(plan, scratch, total, why);

    for (size_t i = 0; i < plan->task_count; i++)
        plan->tasks[i].ties = JUST_THE_IDENTITY;
    TRY(count_by_walking(plan, scratch, total, why));
    return make_distinct(plan, self->limits, total, why);
}

static gw_status count_planned(counting *self, count_plan *plan, pool *scratch, mp_int *total, gw_reason *why) {
    if (has_determinant(plan, self->limits)) {
        self->method = "Kasteleyn's determinant";
        steer_note(self->limits, "determinant");
        TRY(count_by_determinant(&plan->board, scratch, total, why));
        return make_distinct(plan, self->limits, total, why);
    }

    /* A share of the classes is a set of first tilings, which a mean over symmetries cannot give. */
    bool is_shared = plan->options.shares > 1;
    bool shares_classes = is_shared && plan->options.distinct && plan->group.count > 1;
    bool walks = !plan->suits_table || shares_classes;
    if (walks || is_shared)
        TRY(plan_tasks(plan, scratch, why));

    if (walks)
        return count_walked(self, plan, scratch, total, why);

    self->method = "a table of frontiers";
    steer_note(self->limits, "table");
    TRY(count_by_table(plan, &plan->group.members[0], self->limits, total, why));
    return make_distinct(plan, self->limits, total, why);
}

/* All the tilings of a problem that was made from some parts. Its map is not the user's, so nor is a reason wanted. */
static gw_status count_posed(counting *self, const tile_problem *posed, bool needs_table, pool *scratch, mp_int *total,
                             gw_reason *why) {
    count_plan plan;
    gw_status status = plan_open(&plan, posed, (count_options){.shares = 1}, scratch, why);
    if (status == GW_IMPOSSIBLE)
        return GW_OK;
    TRY(status);

    plan.suits_table |= needs_table;
    return count_planned(self, &plan, scratch, total, why);
}

static gw_status multiply_parts(counting *self, const region_parts *parts, pool *scratch, mp_int *total, mp_int *factor,
                                gw_reason *why) {
    mp_set(total, 1);
    for (size_t i = 0; i < parts->count && !mp_iszero(total); i++) {
        tile_problem posed;
        mp_zero(factor);
        TRY(parts_pose_one(parts, i, &posed, scratch, why));
        TRY(count_posed(self, &posed, false, scratch, factor, why));
        TRY_BIG(mp_mul(total, factor, total), why);
        pool_free(scratch);
    }
    return GW_OK;
}

/* A table takes the parts in turn, and carries only its counters from one to the next. That gains on a walk only if the
 * same pieces can fill them in many orders: if they are several, and none is most of the region. */
static bool parts_suit_table(const region_parts *parts) {
    enum { SEVERAL_PARTS = 4 };
    bool has_main_part = 3 * parts->parts[parts->count - 1].area > 2 * parts->problem->free_count;
    return parts->count >= SEVERAL_PARTS && !has_main_part;
}

/* Where no kind is limited, the parts have nothing to do with each other. Otherwise they are put in a line, smallest
 * first. `*is_done` is false if they cannot be moved. */
static gw_status count_parts(counting *self, const count_plan *plan, const region_parts *parts, pool *scratch,
                             mp_int *total, bool *is_done, gw_reason *why) {
    if (board_limited_kinds(&plan->board) > 0) {
        tile_problem posed;
        TRY(parts_pose_in_turn(parts, &posed, scratch, is_done, why));
        if (!*is_done)
            return GW_OK;

        steer_note(self->limits, "parts-in-turn");
        return count_posed(self, &posed, parts_suit_table(parts), scratch, total, why);
    }

    mp_int factor;
    TRY_BIG(mp_init(&factor), why);
    gw_status status = multiply_parts(self, parts, scratch, total, &factor, why);
    mp_clear(&factor);

    *is_done = true;
    steer_note(self->limits, "parts-multiplied");
    return status;
}

/* The shares of a count are those of its list, so they are never taken apart. */
static gw_status count_if_in_parts(counting *self, const count_plan *plan, pool *scratch, mp_int *total, bool *is_done,
                                   gw_reason *why) {
    *is_done = false;
    if (plan->options.shares > 1 || !steer_to(self->limits, "parts", true))
        return GW_OK;

    region_parts parts;
    TRY(parts_find(&parts, &plan->board, scratch, why));
    if (parts.count < 2)
        return GW_OK;

    pool *for_posing;
    TRY_CHILD(for_posing, scratch, why);
    steer_note(self->limits, "parts");
    TRY(count_parts(self, plan, &parts, for_posing, total, is_done, why));
    pool_free(for_posing);

    if (!*is_done || mp_iszero(total))
        return GW_OK;
    return make_distinct(plan, self->limits, total, why);
}

static gw_status count(counting *self, count_plan *plan, pool *scratch, mp_int *total, gw_reason *why) {
    pool *for_one_stage;
    TRY_CHILD(for_one_stage, scratch, why);
    TRY(refuse_by_search(plan, for_one_stage, why));
    pool_free(for_one_stage);

    bool is_done;
    budget_report(self->limits, "counting", -1);
    TRY(count_if_in_parts(self, plan, for_one_stage, total, &is_done, why));
    pool_free(for_one_stage);

    if (is_done)
        return GW_OK;
    return count_planned(self, plan, scratch, total, why);
}

gw_status tile_count(const tile_problem *problem, count_options options, budget *limits, pool *owner,
                     tiling_count *total, gw_reason *why) {
    mp_int sum;
    TRY_BIG(mp_init(&sum), why);
    pool scratch = {.budget = limits};
    counting self = {.limits = limits, .method = "taking the parts one by one"};

    count_plan plan;
    gw_status status = plan_open(&plan, problem, options, &scratch, why);
    if (status == GW_OK)
        status = count(&self, &plan, &scratch, &sum, why);
    *total = (tiling_count){.method = self.method, .symmetries = plan.group.count};
    pool_free(&scratch);

    if (status == GW_OK)
        status = big_to_decimal(&sum, owner, &total->digits, why);
    mp_clear(&sum);
    return status;
}
