#include "grid/lattice.h"

/* A colour that reaches further has too few cells for a lattice to matter. */
enum { MOST_SHIFTED_STEPS = 1000 };

/* The largest patches whose cells are all near each other are hexagons, and they tile the grid with a cell in each.
 * For 1, 2 and 3 steps they have 3, 7 and 12 cells. */
static grid_lattice lattice_for_shifted(grid_reach reach) {
    reach_margins margins = reach_margins_of(reach);
    if (margins.rows == 0)
        return (grid_lattice){.rows = 1, .columns = margins.columns + 1};

    uint32_t steps = MIN(reach_steps(reach), MOST_SHIFTED_STEPS);
    uint32_t half = (steps + 1) / 2;
    if (steps % 2 == 1)
        return (grid_lattice){.rows = 3 * half, .columns = half, .shear = half};

    uint32_t cells = 3 * half * (half + 1) + 1;
    return (grid_lattice){.rows = cells, .columns = 1, .shear = cells - (3 * half + 2)};
}

static grid_lattice sparser_of(grid_lattice one, grid_lattice other) {
    return lattice_phases(one) >= lattice_phases(other) ? one : other;
}

grid_lattice lattice_for_reaches(const grid_reach *reaches, size_t count) {
    grid_lattice upright = {.rows = 1, .columns = 1, .shear = 0};
    grid_lattice slanting = {.rows = 1, .columns = 1, .shear = 1};

    for (size_t i = 0; i < count; i++) {
        if (!reach_is_on_squares(reaches[i])) {
            slanting = sparser_of(slanting, lattice_for_shifted(reaches[i]));
            continue;
        }

        reach_block blocks[REACH_MOST_BLOCKS];
        bool is_box = reach_blocks(reaches[i], blocks) == 1;

        /* Boxes tile the grid, with a cell in each. Crosses leave the diagonals free. */
        if (is_box) {
            upright.rows = MAX(upright.rows, blocks[0].height);
            upright.columns = MAX(upright.columns, blocks[0].width);
        } else {
            uint32_t longer_arm = MAX(blocks[0].width, blocks[1].height);
            slanting.rows = MAX(slanting.rows, longer_arm);
        }
    }

    return sparser_of(upright, slanting);
}
