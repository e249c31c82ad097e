#include "seat/solve.h"

#include "seat/in_turn.h"
#include "seat/planner.h"

static gw_status seat_all(flight *trip, seating_options options, pool *scratch, gw_reason *why) {
    cabin_load load;
    TRY(load_open(&load, trip, scratch->budget, scratch, why));
    if (options.as_booked && options.best_effort)
        return seat_those_who_fit(&load, options.seed, why);

    if (options.best_effort)
        budget_hold_back(load.limits);
    gw_status status = options.as_booked ? seat_in_turn(&load, options.seed, why)
                                         : seat_by_planning(&load, options.seed, scratch, why);
    budget_release(load.limits);
    if (status == GW_OK)
        return GW_OK;

    load_reset(&load);
    if (!options.best_effort || !is_refusal(status))
        return status;

    gw_reason other;
    gw_status second = seat_those_who_fit(&load, options.seed, &other);
    if (second == GW_OK || is_refusal(second))
        return status;
    *why = other;
    return second;
}

gw_status seat_flight(flight *trip, seating_options options, budget *limits, gw_reason *why) {
    pool scratch = {.budget = limits};
    gw_status status = seat_all(trip, options, &scratch, why);
    pool_free(&scratch);
    return status;
}
