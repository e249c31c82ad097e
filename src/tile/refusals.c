#include "tile/refusals.h"

gw_status tile_refuse(const tile_problem *problem, budget *limits, gw_reason *why) {
    uint64_t least = stock_least_area(&problem->stock), most = stock_most_area(&problem->stock);
    if (least > problem->free_count || (most < problem->free_count && !problem->partial))
        return FAIL(why, GW_IMPOSSIBLE, "area", "the pieces cover %" PRIu64 " cells, but the region has %" PRIu64,
                    least > problem->free_count ? least : most, problem->free_count);
    return budget_poll(limits, why);
}
