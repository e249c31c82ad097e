/* A move here is a kick and its repair: give some changed cell its earlier colour back, whatever that breaks, and let
 * the swaps mend the damage. If they cannot, or more cells have changed than before, all of it is taken back. A kick
 * that leaves as many changed is kept, as it may open the way for the next.
 *
 * Kicks cannot undo a first repair that went the wrong way, so there are several fresh starts too. All of this ends at
 * once if it reaches the floor. If it does not, a small grid goes to the complete search. */
#include "colour/revise/revise.h"

#include "base/steering.h"
#include "colour/filling/balance.h"
#include "colour/swaps/swaps.h"

enum { STEPS_A_KICK = 24, LEAST_IDLE_KICKS = 300, IDLE_KICKS_A_CHANGE = 30 };
enum { MOST_PASSES = 6, ATTEMPTS_A_START = 16, LEAST_EXTRA_CHANGES = 8, STEPS_A_CHANGE = 40 };

/* The kicks end after this much work, and no start is made after a part of it. */
static const uint64_t most_work = (uint64_t)1 << 30;
enum { PARTS_FOR_STARTS = 2 };

enum { MOST_CELLS_TIGHTENED = 400 };

typedef struct reviser {
    colour_answer *answer;
    colour_board board;
    pool lasting, scratch;
    uint32_t changes; /* in the answer */
    uint32_t floor;
} reviser;

static gw_status kick(swapper *walk, gw_reason *why) {
    const cost_table *table = &walk->table;
    uint64_t before = table->changes;

    bool is_stuck = false;
    gw_status status = swapper_undo_a_change(walk, why);
    for (int step = 0; status == GW_OK && !is_stuck && step < STEPS_A_KICK; step++)
        status = swapper_step(walk, &is_stuck, why);

    if (status == GW_OK && table->clashes == 0 && table->changes <= before)
        swapper_keep(walk);
    else
        swapper_go_back(walk);
    return status;
}

/* For a board with no clash, which becomes the answer if it ends better, even at a limit. */
static gw_status kick_until_idle(reviser *self, swapper *walk, gw_reason *why) {
    uint64_t changes = walk->table.changes;
    uint64_t idle_kicks = 0;
    gw_status status = GW_OK;

    while (status == GW_OK && changes > self->floor && self->board.work < most_work &&
           idle_kicks < LEAST_IDLE_KICKS + IDLE_KICKS_A_CHANGE * changes) {
        status = kick(walk, why);
        idle_kicks++;
        if (status == GW_OK && walk->table.changes < changes) {
            changes = walk->table.changes;
            idle_kicks = 0;
        }
    }

    if (changes < self->changes) {
        self->changes = (uint32_t)changes;
        colour_board_export(&self->board, self->answer->cells);
    }
    return status;
}

static gw_status go_on_from_answer(reviser *self, gw_reason *why) {
    colour_board_import(&self->board, self->answer->cells);
    colour_aim_at_quotas(&self->board);

    swapper walk;
    TRY(swapper_open(&walk, &self->board, &self->scratch, why));
    return kick_until_idle(self, &walk, why);
}

/* Tries several times from the board as it is, each time until it has no clash or has strayed too far. */
static gw_status repair_within(swapper *walk, uint64_t most_changes, gw_reason *why) {
    for (int attempt = 0; attempt < ATTEMPTS_A_START && walk->table.clashes > 0; attempt++) {
        swapper_go_back(walk);

        bool is_stuck = false;
        for (uint64_t step = 0; step < STEPS_A_CHANGE * most_changes && !is_stuck; step++) {
            TRY(swapper_step(walk, &is_stuck, why));
            is_stuck |= walk->table.changes > most_changes;
        }
    }

    swapper_keep(walk);
    return GW_OK;
}

static gw_status start_afresh(reviser *self, uint64_t most_changes, gw_reason *why) {
    colour_board *board = &self->board;
    pool_free(&self->scratch);

    bool is_balanced;
    TRY(revise_lay_earlier(board, &self->scratch, why));
    TRY(colour_force_counts(board, &is_balanced, why));
    if (!is_balanced)
        return GW_OK;

    swapper walk;
    TRY(swapper_open(&walk, board, &self->scratch, why));
    TRY(repair_within(&walk, most_changes, why));
    return walk.table.clashes == 0 ? kick_until_idle(self, &walk, why) : GW_OK;
}

/* In a tight pattern, a repair that is let run melts the whole of it. So each is held to a number of changes, which
 * rises from start to start until it is well past the best so far, and then begins again. */
static gw_status swap_for_fewer(reviser *self, gw_reason *why) {
    TRY(go_on_from_answer(self, why));

    uint64_t last_work = most_work / PARTS_FOR_STARTS;
    for (int pass = 0; pass < MOST_PASSES; pass++)
        for (uint64_t extra = LEAST_EXTRA_CHANGES; extra <= 2 * (uint64_t)self->changes + LEAST_EXTRA_CHANGES;
             extra += extra / 2) {
            if (self->changes == self->floor || self->board.work >= last_work)
                return GW_OK;
            TRY(start_afresh(self, self->floor + extra, why));
        }
    return GW_OK;
}

static gw_status revise(reviser *self, budget *limits, gw_reason *why) {
    const colour_problem *problem = self->answer->problem;
    TRY(colour_board_build(&self->board, problem, &self->lasting, why));
    TRY(revise_find_floor(&self->board, &self->floor, why));
    assert(self->floor <= self->changes);

    if (self->changes > self->floor && costs_fit(&self->board) && steer_into(limits, "undoing-changes", true))
        TRY(swap_for_fewer(self, why));
    if (self->changes > self->floor && steer_into(limits, "fewer-changes", problem->cells <= MOST_CELLS_TIGHTENED))
        TRY(revise_tighten(&self->board, self->answer, &self->floor, why));
    return GW_OK;
}

gw_status colour_revise(colour_answer *answer, budget *limits, gw_reason *why) {
    assert(answer->exists && answer->problem->earlier);
    reviser self = {
        .answer = answer,
        .lasting.budget = limits,
        .scratch.budget = limits,
        .changes = colour_count_changes(answer),
    };

    gw_status status = revise(&self, limits, why);
    pool_free(&self.scratch);
    pool_free(&self.lasting);

    answer->method = REVISING_IN_WORDS;
    answer->fewest_moves = colour_count_changes(answer) == self.floor ? FEWEST_PROVEN : FEWEST_NOT_PROVEN;
    return colour_answer_note_limit(answer, status);
}
