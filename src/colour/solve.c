/* A construction that fits is used at once. Otherwise the searches take turns, cheapest first, and in each round with
 * twice the work of the last. The quick ones can only find; the bounds can only refuse; and the SAT solver, given time,
 * does either. */
#include "colour/solve.h"

#include "base/steering.h"
#include "colour/bounds/bounds.h"
#include "colour/check_people.h"
#include "colour/methods.h"
#include "colour/revise/revise.h"
#include "colour/two_rows.h"

enum { GLANCE_ROUNDS = 2, MOST_DOUBLINGS = 14 };

/* A pattern looks worse than what chance gives, so the other methods have some rounds first. */
enum { FIRST_ROUND_OF_LATTICES = 2 };

typedef struct colour_method {
    const char *name;     /* by which tests steer to it */
    const char *in_words; /* after "by"; NULL for one that can only refuse */

    /* A row is either a construction, which needs no board ... */
    bool (*fits)(const colour_problem *problem);
    gw_status (*construct)(colour_answer *answer, pool *owner, gw_reason *why);

    /* ... or a search. */
    gw_status (*search)(colour_search *self, gw_reason *why);
    uint32_t first_round;
    bool learns; /* from turn to turn, so one turn alone is of little use */
} colour_method;

static const colour_method methods[] = {
    {"two-rows", "construction", .fits = two_rows_fit, .construct = two_rows_construct},
    {"from-earlier", REVISING_IN_WORDS, .search = colour_by_revising},
    {"filling", "random filling with repair", .search = colour_by_filling},
    {"swapping", "a search over swaps", .search = colour_by_swapping},
    {"alternation", "alternating pairs of colours", .search = colour_by_alternation},
    {"capacity", NULL, .search = colour_by_capacity},
    {"triangles", NULL, .search = colour_by_triangles},
    {"packing", "packing the commonest colours first", .search = colour_by_packing},
    {"full-blocks", "a pattern with every colour in every block", .search = colour_by_full_blocks},
    {"lattice", "stirring a regular pattern", .search = colour_by_lattice, .first_round = FIRST_ROUND_OF_LATTICES},
    {"patch", NULL, .search = colour_by_patch, .first_round = FIRST_ROUND_OF_CLAUSES},
    {"colour-clauses", "clause learning (CaDiCaL)", .search = colour_by_clauses, .first_round = FIRST_ROUND_OF_CLAUSES,
     .learns = true},
};

gw_status colour_vouch_for(colour_answer *answer, budget *limits, gw_reason *why) {
    gw_status status = colour_check_answer(answer, NULL, limits, why);
    answer->exists = status == GW_OK;
    if (status != GW_INVALID)
        return status;
    return reason_withhold(why, answer->problem->people ? "a plan" : "a colouring");
}

/* The answer to a grid that is in memory anyway is held too, and so can be checked. */
static gw_status construct(const colour_method *method, colour_problem *problem, budget *limits, pool *owner,
                           colour_answer *answer, gw_reason *why) {
    TRY(method->construct(answer, owner, why));
    answer->method = method->in_words;
    answer->is_constructed = true;
    if (!problem->given)
        return GW_OK;

    answer->exists = false;
    TRY(colour_answer_open(answer, problem, owner, why));
    colour_answer_hold(answer);
    return colour_vouch_for(answer, limits, why);
}

/* A method may miss an equal share that it does not know of, and is then passed over. A clash is a bug. */
static gw_status check_board(colour_search *self, colour_id *cells, gw_reason *why) {
    colour_board *board = &self->board;
    const colour_problem *problem = board->problem;
    colour_board_export(board, cells);

    gw_status status = colour_check(problem, cells, NULL, NULL, board->budget, why);
    if (status == GW_INVALID && gw_reason_code(why) != GW_CODE_COUNT)
        return reason_withhold(why, "a colouring");

    self->found = status == GW_OK;
    return status == GW_INVALID ? GW_OK : status;
}

static gw_status take_turn(colour_search *self, const colour_method *method, colour_id *cells, gw_reason *why) {
    const budget *limits = self->board.budget;
    if (!method->search || !steer_to(limits, method->name, self->round >= method->first_round))
        return GW_OK;

    gw_status status = method->search(self, why);
    pool_free(&self->scratch);
    if (status == GW_OK && self->found)
        status = check_board(self, cells, why);

    if (self->found || status == GW_IMPOSSIBLE)
        steer_note(limits, method->name);
    return status;
}

uint32_t colour_effort_rounds(colour_effort effort) {
    static const uint32_t rounds[] = {
        [EFFORT_GLANCE] = GLANCE_ROUNDS,
        [EFFORT_BRIEF] = BRIEF_ROUNDS,
        [EFFORT_FULL] = UINT32_MAX,
    };
    return rounds[effort];
}

uint32_t colour_round_scale(uint32_t round) {
    return 1U << MIN(round, MOST_DOUBLINGS);
}

static gw_status play_round(colour_search *self, uint32_t round, bool is_alone, colour_answer *answer, gw_reason *why) {
    self->round = round;
    self->scale = colour_round_scale(round);
    for (const colour_method *method = methods; method < methods + COUNT_OF(methods); method++) {
        if (is_alone && method->learns)
            continue;

        TRY(take_turn(self, method, answer->cells, why));
        if (self->found) {
            answer->exists = true;
            answer->method = method->in_words;
            return GW_OK;
        }
    }
    return budget_poll(self->board.budget, why);
}

static gw_status take_turns(colour_search *self, colour_effort effort, colour_answer *answer, gw_reason *why) {
    TRY(colour_refuse_by_pins_and_crowds(&self->board, why));
    for (uint32_t round = 0; round < colour_effort_rounds(effort) && !answer->exists; round++)
        TRY(play_round(self, round, false, answer, why));
    return GW_OK;
}

gw_status colour_solve_in_round(uint32_t round, budget *limits, colour_answer *answer, gw_reason *why) {
    answer->exists = false;
    colour_search search;
    gw_status status = search_open(&search, answer->problem, limits, why);
    if (status == GW_OK)
        status = colour_refuse_by_pins_and_crowds(&search.board, why);
    if (status == GW_OK)
        status = play_round(&search, round, true, answer, why);

    search_close(&search);
    return status;
}

gw_status colour_solve(colour_problem *problem, colour_effort effort, budget *limits, pool *owner,
                       colour_answer *answer, gw_reason *why) {
    answer->exists = false;
    answer->is_constructed = false;
    for (const colour_method *method = methods; method->construct; method++)
        if (method->fits(problem) && steer_into(limits, method->name, true))
            return construct(method, problem, limits, owner, answer, why);

    TRY(colour_answer_open(answer, problem, owner, why));
    colour_search search;
    gw_status status = search_open(&search, problem, limits, why);
    if (status == GW_OK)
        status = take_turns(&search, effort, answer, why);
    search_close(&search);
    return status;
}
