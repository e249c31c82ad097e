#include "colour/few_clashes.h"

#include "base/steering.h"
#include "colour/filling/dealing.h"
#include "colour/methods.h"

enum { LEAST_STEPS = 20000, TRIES = 8, TRIES_ON_LARGE_BOARD = 2, LARGE_BOARD = 20000 };

static gw_status keep_fewest_clashes(colour_search *search, colour_answer *answer, gw_reason *why) {
    colour_board *board = &search->board;
    const colour_problem *problem = board->problem;
    int most_tries = problem->cells > LARGE_BOARD ? TRIES_ON_LARGE_BOARD : TRIES;
    search->round = 1; /* so that empty cells may move */

    uint64_t fewest = COUNTS_NOT_REACHED;
    gw_status status = GW_OK;
    for (int tries = 0; tries < most_tries && status == GW_OK; tries++) {
        bool packs_first = tries % 2 == 0;
        uint64_t clashes;
        status = colour_try_for_few_clashes(search, packs_first, LEAST_STEPS + problem->cells, &clashes, why);
        pool_free(&search->scratch);
        if (clashes < fewest) {
            fewest = clashes;
            colour_board_export(board, answer->cells);
        }
    }
    if (status != GW_OK && status != GW_UNDECIDED)
        return status;

    if (fewest == COUNTS_NOT_REACHED) {
        steer_note(board->budget, "dealing");
        colour_deal(board);
        colour_board_export(board, answer->cells);
    }
    answer->exists = colour_check_counts(problem, answer->cells, why) == GW_OK;
    return GW_OK;
}

gw_status colour_with_few_clashes(colour_answer *answer, budget *limits, gw_reason *why) {
    answer->exists = false;

    /* The board is built even if time is up, since without it there could be no best effort at all. */
    budget_limits allowed = limits->limits;
    allowed.seconds = 0;
    budget untimed;
    budget_start(&untimed, allowed);

    colour_search search;
    gw_status status = search_open(&search, answer->problem, &untimed, why);
    if (status == GW_OK) {
        search.board.budget = limits;
        search.board.next_poll = 0;
        status = keep_fewest_clashes(&search, answer, why);
    }

    search_close(&search);
    return status == GW_IMPOSSIBLE || status == GW_UNDECIDED ? GW_OK : status;
}
