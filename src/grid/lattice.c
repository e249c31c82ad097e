#include "grid/lattice.h"

grid_lattice lattice_for_reaches(const grid_reach *reaches, size_t count) {
    grid_lattice upright = {.rows = 1, .columns = 1, .shear = 0};
    grid_lattice slanting = {.rows = 1, .columns = 1, .shear = 1};

    for (size_t i = 0; i < count; i++) {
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

    return lattice_phases(upright) >= lattice_phases(slanting) ? upright : slanting;
}
