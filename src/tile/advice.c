/* The nearest mends keep the stock and the region as they are; then come those that change the quantities a little, and
 * last the one that makes another puzzle of it. Arithmetic rules out those that cannot work. */
#include "tile/advice.h"

#include "tile/divisor.h"

/* On a larger region, even a brief trial would keep the user waiting for a verdict that is already known. */
enum { MOST_ADVISED_CELLS = 1 << 16 };

enum { MONOMINO_TRIES = 4 };

static void add(tile_mends *mends, tile_mend mend) {
    assert(mends->count < TILE_MOST_MENDS);
    mends->items[mends->count++] = mend;
}

static void propose_freedom(const tile_stock *stock, tile_mends *mends) {
    if (!stock->flips)
        add(mends, (tile_mend){.kind = TILE_MEND_FREEDOM, .adds_flips = true});
    if (!stock->rotates)
        add(mends, (tile_mend){.kind = TILE_MEND_FREEDOM, .adds_rotations = true});
    if (!stock->flips && !stock->rotates)
        add(mends, (tile_mend){.kind = TILE_MEND_FREEDOM, .adds_flips = true, .adds_rotations = true});
}

/* The other pieces cover a multiple of their areas' common divisor, so only some numbers can make up the rest. */
static void propose_monominoes(const tile_problem *problem, tile_mends *mends) {
    const tile_stock *stock = &problem->stock;
    uint64_t step = stock->kinds[0].area;
    for (uint32_t k = 1; k < stock->kind_count; k++)
        step = greatest_divisor(step, stock->kinds[k].area);

    uint64_t remainder = problem->free_count % step;
    uint64_t count = remainder > 0 ? remainder : step;
    for (int tries = 0; tries < MONOMINO_TRIES && count < problem->free_count; tries++) {
        add(mends, (tile_mend){.kind = TILE_MEND_MONOMINOES, .monominoes = count});
        count += step;
    }
}

static uint32_t most_owed_kind(const tile_stock *stock) {
    uint32_t best = 0;
    for (uint32_t k = 1; k < stock->kind_count; k++)
        if (stock->kinds[k].least > stock->kinds[best].least)
            best = k;
    return best;
}

tile_mends tile_propose(const tile_problem *problem) {
    const tile_stock *stock = &problem->stock;
    tile_mends mends = {0};
    propose_freedom(stock, &mends);
    if (problem->free_count > MOST_ADVISED_CELLS)
        return mends;

    uint64_t least_area = stock_least_area(stock);
    uint64_t most_area = stock_most_area(stock);
    bool is_finite = most_area != STOCK_ANY;
    bool has_spare_area = most_area > problem->free_count;

    if (least_area > 0 && (has_spare_area || problem->partial))
        add(&mends, (tile_mend){.kind = TILE_MEND_LEFTOVERS});
    if (problem->partial)
        return mends;

    if (!is_finite)
        propose_monominoes(problem, &mends);
    if (is_finite && least_area < problem->free_count)
        add(&mends, (tile_mend){.kind = TILE_MEND_PARTIAL});
    if (!has_spare_area && least_area == problem->free_count && least_area > stock->kinds[0].area)
        add(&mends, (tile_mend){.kind = TILE_MEND_ONE_FEWER, .left_out = most_owed_kind(stock)});
    if (is_finite)
        add(&mends, (tile_mend){.kind = TILE_MEND_REPEATS});
    return mends;
}
