/* Counts and percentages fix a colour's bounds. The colours that share equally get what the others can leave. Then each
 * colour gets a target within its bounds, by raising one level for all until the targets add up to the cells. */
#include "colour/quotas.h"

#include "colour/people.h"

/* More than a double has bits, so that the two ends meet. */
enum { LEVEL_HALVINGS = 128 };

/* Each gets its whole part, and what their sum leaves over goes to the largest remainders. Until the targets are set,
 * that field holds a colour's remainder. */
static void round_percentages(colour_problem *problem) {
    colour_quota *quotas = problem->quotas;
    uint64_t remainders = 0;
    for (uint32_t k = 0; k < problem->colour_count; k++) {
        if (problem->wants[k].kind != WANT_PERCENT)
            continue;

        uint64_t exact = problem->wants[k].least * problem->filled;
        quotas[k].least = (uint32_t)(exact / WANT_WHOLE);
        quotas[k].most = quotas[k].least;
        quotas[k].target = (uint32_t)(exact % WANT_WHOLE);
        remainders += quotas[k].target;
    }

    uint64_t cells_left = (remainders + WANT_WHOLE / 2) / WANT_WHOLE;
    for (; cells_left > 0; cells_left--) {
        colour_quota *largest = quotas;
        for (colour_quota *other = quotas; other < quotas + problem->colour_count; other++)
            if (other->target > largest->target)
                largest = other;

        largest->least++;
        largest->most = largest->least;
        largest->target = 0;
    }
}

/* Where every colour that has a choice has a finite stock, each is used in proportion to it. Else all weigh alike. */
static bool goes_by_stock(const colour_problem *problem) {
    for (uint32_t k = 0; k < problem->colour_count; k++) {
        bool is_fixed = problem->quotas[k].least == problem->quotas[k].most;
        bool has_stock = problem->wants[k].kind == WANT_RANGE && problem->wants[k].most != UINT64_MAX;
        if (!is_fixed && !has_stock)
            return false;
    }
    return true;
}

static double count_at_level(colour_want want, bool by_stock, double level) {
    return by_stock ? level * (double)want.most : level;
}

/* Sets the targets for this level, within each colour's bounds. Returns their sum. */
static uint64_t aim_at_level(colour_problem *problem, bool by_stock, double level) {
    uint64_t sum = 0;
    for (uint32_t k = 0; k < problem->colour_count; k++) {
        colour_quota *quota = &problem->quotas[k];
        double wanted = count_at_level(problem->wants[k], by_stock, level);
        quota->target = (uint32_t)MIN(MAX(wanted, quota->least), quota->most);
        sum += quota->target;
    }
    return sum;
}

static void set_targets(colour_problem *problem) {
    bool by_stock = goes_by_stock(problem);
    double low = 0;
    double high = problem->filled;
    for (int step = 0; step < LEVEL_HALVINGS; step++) {
        double middle = (low + high) / 2;
        if (aim_at_level(problem, by_stock, middle) <= problem->filled)
            low = middle;
        else
            high = middle;
    }

    /* Several colours may step up at the same level. The first of them take the cells that are left. */
    uint64_t sum = aim_at_level(problem, by_stock, low);
    for (uint32_t k = 0; k < problem->colour_count && sum < problem->filled; k++) {
        colour_quota *quota = &problem->quotas[k];
        bool steps_up = count_at_level(problem->wants[k], by_stock, high) >= quota->target + 1;
        if (quota->target < quota->most && steps_up) {
            quota->target++;
            sum++;
        }
    }
}

/* What the colours with a quantity add up to, and how many have none. */
typedef struct quantity_totals {
    uint64_t least, most, sharers;
} quantity_totals;

static quantity_totals add_up(const colour_problem *problem) {
    quantity_totals totals = {0};
    for (uint32_t k = 0; k < problem->colour_count; k++) {
        const colour_quota *quota = &problem->quotas[k];
        if (quota->shares) {
            totals.sharers++;
            continue;
        }

        /* A quota is cut to the grid, but a message must give the sum that the user wrote. */
        uint64_t asked = problem->wants[k].kind == WANT_RANGE ? problem->wants[k].least : 0;
        totals.least += MAX(quota->least, asked);
        totals.most += MAX(quota->most, asked);
    }
    return totals;
}

static gw_status refuse_totals(const colour_problem *problem, quantity_totals totals, gw_reason *why) {
    const char *unit = problem->filled < problem->cells ? "cells to use" : "cells";
    if (problem->people)
        unit = "people";

    bool is_too_many = totals.least > problem->filled;
    const char *bound = is_too_many ? "at least " : "at most ";
    if (totals.least == totals.most && totals.sharers == 0)
        bound = "";

    const char *help = is_too_many ? "lower a count, or write ..N for stock that need not all be used"
                                   : "raise a count, or give one colour no quantity, and it takes the rest";
    return FAIL(why, GW_BAD_INPUT, GW_CODE_COUNTS,
                "the colours add up to %s%" PRIu64 ", but there are %" PRIu32 " %s; %s", bound,
                is_too_many ? totals.least : totals.most, problem->filled, unit, help);
}

gw_status colour_share_out(colour_problem *problem, uint32_t colours, gw_reason *why) {
    assert(colours >= 1 && colours <= problem->named_colours);
    uint32_t filled = problem->filled;
    problem->colour_count = colours;
    for (uint32_t k = 0; k < colours; k++) {
        colour_want want = problem->wants[k];
        problem->quotas[k] = (colour_quota){
            .least = (uint32_t)MIN(want.least, filled),
            .most = (uint32_t)MIN(want.most, filled),
            .shares = want.kind == WANT_SHARE,
        };
    }
    round_percentages(problem);

    quantity_totals totals = add_up(problem);
    if (totals.least > filled || (totals.most < filled && totals.sharers == 0))
        return refuse_totals(problem, totals, why);

    for (uint32_t k = 0; k < colours && totals.sharers > 0; k++) {
        if (!problem->quotas[k].shares)
            continue;
        problem->quotas[k].least = (uint32_t)((filled - MIN(totals.most, filled)) / totals.sharers);
        problem->quotas[k].most = (uint32_t)((filled - totals.least + totals.sharers - 1) / totals.sharers);
    }

    set_targets(problem);
    if (problem->people && problem->people->shares_yield)
        colour_free_shares(problem);
    return GW_OK;
}

bool colour_free_shares(colour_problem *problem) {
    bool has_shares = false;
    for (colour_quota *quota = problem->quotas; quota < problem->quotas + problem->colour_count; quota++)
        if (quota->shares) {
            *quota = (colour_quota){.most = problem->filled, .target = quota->target, .shared = true};
            has_shares = true;
        }
    return has_shares;
}
