/* Cover the places in order. How a part-tiling can go on depends only on its frontier, and on how many pieces of each
 * limited kind it has. So it is enough to keep a table of how many part-tilings have each of those.
 *
 * A dense table has an entry for every frontier that could be written, and a hashed one for those that come up. An
 * entry of the first costs far less. The sweep starts with a hashed table, which in the first rows costs little, and
 * starts again with a dense one if so many come up that this pays. */
#include "base/steering.h"
#include "tile/count/dense/dense.h"
#include "tile/count/hashed.h"
#include "tile/count/methods.h"
#include "tile/traits.h"

/* With pieces two rows tall, a dense table pays once one place has this share of its entries in the hashed one. Taller
 * pieces need a larger share, since a pass then takes fewer steps. A tiny table never pays. */
enum { SHARE_DIVISOR = 128, LEAST_DENSE_BITS = 10 };

static size_t most_hashed_entries(const tile_board *board, uint64_t dense_entries) {
    uint64_t rows_below = MAX(board_tallest_form(board), 2) - 1;
    return (size_t)MIN(dense_entries * MIN(rows_below * rows_below, SHARE_DIVISOR) / SHARE_DIVISOR, SIZE_MAX);
}

static gw_status sweep_hashed(const count_plan *plan, const symmetry *fixing, size_t most_entries, budget *limits,
                              mp_int *total, bool *is_done, gw_reason *why) {
    pool scratch = {.budget = limits};
    gw_status status = hashed_count(plan, fixing, most_entries, &scratch, total, is_done, why);
    pool_free(&scratch);
    return status;
}

static gw_status sweep_dense_if_it_pays(const count_plan *plan, const symmetry *fixing, pool *scratch, mp_int *total,
                                        bool *is_done, gw_reason *why) {
    dense_steps steps;
    bool is_sound;
    TRY(dense_steps_list(&steps, &plan->board, fixing, scratch, &is_sound, why));
    if (!is_sound)
        return GW_OK;

    unsigned bits = steps.slot_count + steps.counter_bits;
    uint64_t entries = (uint64_t)1 << bits;
    bool has_memory = entries <= budget_bytes_left(scratch->budget) / sizeof(uint64_t);
    if (!has_memory || !steer_to(scratch->budget, "dense", bits >= LEAST_DENSE_BITS))
        return GW_OK;

    size_t most_entries = most_hashed_entries(&plan->board, entries);
    if (steer_to(scratch->budget, "hashed", true))
        TRY(sweep_hashed(plan, fixing, most_entries, scratch->budget, total, is_done, why));
    if (*is_done)
        return GW_OK;

    TRY(dense_count(plan, fixing, &steps, scratch, total, why));
    *is_done = true;
    return GW_OK;
}

gw_status count_by_table(const count_plan *plan, const symmetry *fixing, budget *limits, mp_int *total,
                         gw_reason *why) {
    bool is_done = false;
    if (plan->options.shares == 1) {
        pool scratch = {.budget = limits};
        gw_status status = sweep_dense_if_it_pays(plan, fixing, &scratch, total, &is_done, why);
        pool_free(&scratch);

        /* Where few enough of the frontiers come up, a hashed table needs less memory. */
        if (status != GW_OK && !reason_is_memory_limit(status, why))
            return status;
    }

    if (is_done)
        return GW_OK;
    return sweep_hashed(plan, fixing, SIZE_MAX, limits, total, &is_done, why);
}
