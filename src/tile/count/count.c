/* Choosing how to count. */
#include "base/steering.h"
#include "tile/count/methods.h"

/* By Burnside's lemma, the number of classes is the mean number of tilings that a symmetry maps to themselves. */
static gw_status count_fixed(census_plan *plan, budget *limits, mp_int *total, const char **method, gw_reason *why) {
    const tile_board *board = &plan->board;
    unsigned terms = plan->options.distinct ? plan->group.count : 1;
    /* On a narrow strip the frontier is the quicker, since the determinant needs a pass for every 30 bits of the count.
     */
    bool is_matching = board_is_dominoes(board) && !board->problem->partial && plan->options.parts == 1;
    bool has_determinant = is_matching && steer_into(limits, "determinant", board->width > 10);
    *method = has_determinant ? "Kasteleyn's determinant" : "a table of frontiers";
    for (unsigned g = 0; g < terms; g++) {
        pool scratch = {.budget = limits};
        gw_status status = has_determinant && g == 0
                               ? count_by_determinant(board, &scratch, total, why)
                               : count_by_frontier(plan, &plan->group.members[g], &scratch, total, why);
        pool_free(&scratch);
        TRY(status);
    }
    TRY_BIG(mp_div_d(total, terms, total, NULL), why);
    return GW_OK;
}

/* Nine digits a division: LibTomMath's own conversion takes one. */
static gw_status to_decimal(mp_int *number, pool *owner, const char **digits, gw_reason *why) {
    size_t size = ((size_t)mp_count_bits(number) / 29 + 1) * 9;
    char *text;
    TRY_NEW(text, size + 1, owner, why);
    for (size_t end = size; end;) {
        mp_digit low = 0, high = 0;
        TRY_BIG(MP_DIGIT_BIT > 30 ? mp_div_d(number, 1000000000, number, &low) : mp_div_d(number, 1000, number, &low),
                why);
        if (MP_DIGIT_BIT <= 30)
            TRY_BIG(mp_div_d(number, 1000000, number, &high), why);
        for (uint64_t group = (uint64_t)high * 1000 + low, i = 0; i < 9; i++, group /= 10)
            text[--end] = (char)('0' + group % 10);
    }
    while (text[0] == '0' && text[1])
        text++;
    *digits = text;
    return GW_OK;
}

static gw_status count(const tile_problem *problem, census_options options, pool *scratch, mp_int *sum,
                       census_total *total, gw_reason *why) {
    census_plan plan;
    TRY(plan_open(&plan, problem, options, scratch, why));
    total->symmetries = plan.group.count;
    /* A share of the classes is a set of first tilings, which a mean over symmetries cannot give. */
    bool shares_classes = options.distinct && options.parts > 1 && plan.group.count > 1;
    bool walks = !plan.reuses_pieces || shares_classes || !steer_to(scratch->budget, "frontier", true);
    if (walks || options.parts > 1)
        TRY(plan_tasks(&plan, scratch, why));
    total->method = "backtracking";
    budget_report(scratch->budget, "counting", -1);
    return walks ? count_by_walking(&plan, scratch, sum, why)
                 : count_fixed(&plan, scratch->budget, sum, &total->method, why);
}

gw_status tile_count(const tile_problem *problem, census_options options, budget *limits, pool *owner,
                     census_total *total, gw_reason *why) {
    pool scratch = {.budget = limits};
    mp_int sum;
    TRY_BIG(mp_init(&sum), why);
    gw_status status = count(problem, options, &scratch, &sum, total, why);
    pool_free(&scratch);
    if (status == GW_OK)
        status = to_decimal(&sum, owner, &total->digits, why);
    mp_clear(&sum);
    return status;
}
