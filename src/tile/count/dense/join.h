/* Where a symmetry turns the board upside down, the bottom half has the same part-tilings as the top. So the sweep
 * stops in the middle, which takes half the steps, with counts half as wide.
 *
 * Cut a tiling into the pieces that start above `middle_row`, and the rest. The first lot leave a frontier in the
 * *band* of rows that they can reach into. The rest, turned upside down, start from the top too, and cover just those
 * cells of the *mirrored band* whose images the frontier leaves open:
 *
 *     A A B      Here the middle row is the third, and it alone is the band. The first lot is A, B, C and D, which
 *     C D B      leave one cell of it open. The rest is E and F. Turned over, they cover the first row, and just that
 *     C D E      cell of the second, which is the mirrored band.
 *     F F E
 *
 * So a copy of the table is taken at the mirrored band, and the pieces that lie wholly within that are added to the
 * copy in every way. The count is the sum, over all frontiers, of an entry of the table times one of the copy. */
#ifndef TILE_COUNT_DENSE_JOIN_H
#define TILE_COUNT_DENSE_JOIN_H

#include "tile/count/big.h"
#include "tile/count/dense/block.h"

typedef struct dense_join {
    const dense_steps *steps;
    const symmetry *turning_over;
    int32_t band_places;                /* in either band */
    int32_t mirrored_start, band_start; /* their first places */
    size_t copy_step, last_step;        /* the steps before those places */

    dense_table copy;
    uint64_t *copy_slot_of; /* for each place of the mirrored band, from its first */
} dense_join;

/* False if no symmetry of the group will do. */
bool dense_join_plan(dense_join *self, const dense_steps *steps, const symmetries *group);

/* For when the table has taken `copy_step` steps, and for when it has taken `last_step`. */
gw_status dense_join_take_copy(dense_join *self, const dense_table *table, dense_runner *runner, gw_reason *why);
gw_status dense_join_add_up(const dense_join *self, const dense_table *table, mp_int *total, gw_reason *why);

#endif
