/* On shifted rows, every three cells that meet must differ. With just three colours, two neighbours thus fix the cells
 * on both sides of them, and so on across a full rectangle. There is only one pattern, and it has its own counts:
 *
 *     A B C A
 *      C A B C
 *     A B C A
 */
#include "colour/patterns/patterns.h"

#include "grid/lattice.h"

enum { COLOURS = 3, ORDERS = 6 };

static bool is_rigid(const colour_board *board) {
    const colour_problem *problem = board->problem;
    if (!board->is_shifted || problem->colour_count != COLOURS || !colour_is_full_rectangle(problem))
        return false;

    bool has_triangles = problem->rooms->height > 1 && problem->rooms->width > 1;
    return has_triangles && each_colour_is_alone(problem->rules->group, COLOURS);
}

static bool quotas_allow(const colour_board *board, const uint32_t sizes[COLOURS], const uint32_t order[COLOURS]) {
    for (uint32_t phase = 0; phase < COLOURS; phase++)
        if (sizes[phase] < board->quotas[order[phase]].least || sizes[phase] > board->quotas[order[phase]].most)
            return false;
    return true;
}

gw_status pattern_refuse_by_triangles(const colour_board *board, gw_reason *why) {
    static const uint32_t orders[ORDERS][COLOURS] = {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}};
    if (!is_rigid(board))
        return GW_OK;

    grid_reach sides = board_reach(board, 0);
    grid_lattice lattice = lattice_for_reaches(&sides, 1);
    uint32_t sizes[COLOURS] = {0};
    for (uint32_t row = 0; row < board->height; row++)
        for (uint32_t column = 0; column < board->width; column++)
            sizes[lattice_phase_at(lattice, row, lattice_column(true, row, column))]++;

    for (uint32_t i = 0; i < ORDERS; i++)
        if (quotas_allow(board, sizes, orders[i]))
            return GW_OK;

    return FAIL(why, GW_IMPOSSIBLE, GW_CODE_ALTERNATION,
                "three colours can be laid on shifted rows in only one pattern, and on %" PRIu32 " x %" PRIu32
                " that has %" PRIu32 ", %" PRIu32 " and %" PRIu32 " cells of them; these counts do not allow that",
                board->height, board->width, sizes[0], sizes[1], sizes[2]);
}
