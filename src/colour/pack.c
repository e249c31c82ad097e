/* A colour near its limit must lie almost on a lattice. So take the lattice, in whichever position holds most, add any
 * other cells that still fit, and thin that at random down to the count. */
#include "colour/starts.h"

enum { NEAR_PERCENT = 72, MOST_PHASES = 9 };

/* A cell is on it if (row + shear * column) % down and column % across are as the phase says. */
typedef struct lattice {
    uint32_t down, across, shear;
} lattice;

static lattice lattice_for(const colour_board *board, colour_id colour) {
    lattice box = {1, 1, 0}, lines = {1, 1, 1};
    for (uint32_t i = 0; i < board->problem->rule_count; i++) {
        colour_rule rule = board_rule(board, i);
        if (rule.group[colour] != COLOUR_NO_GROUP && rule.is_box)
            box = (lattice){MAX(box.down, rule.down + 1), MAX(box.across, rule.across + 1), 0};
        else if (rule.group[colour] != COLOUR_NO_GROUP)
            lines.down = MAX(lines.down, MAX(rule.down, rule.across) + 1);
    }
    return box.down * box.across >= lines.down ? box : lines;
}

static gw_status lay(colour_board *board, colour_id colour, lattice grid, uint32_t phase, uint32_t *laid,
                     uint32_t *count, gw_reason *why) {
    *count = 0;
    for (int anywhere = 0; anywhere < 2; anywhere++)
        for (uint32_t cell = board->begin; cell < board->end; cell++) {
            uint32_t row = cell / board->stride, column = cell % board->stride;
            bool is_on = (row + grid.shear * column) % grid.down == phase % grid.down &&
                         column % grid.across == phase / grid.down;
            if (!board_is_loose(board, cell) || board->paint[cell] != board->blank || !(is_on || anywhere))
                continue;

            if (!board_clashes(board, cell, colour)) {
                board_paint(board, cell, colour);
                laid[(*count)++] = cell;
            }
            TRY(board_spend(board, board->link_count, why));
        }
    return GW_OK;
}

static void take_back(colour_board *board, const uint32_t *laid, uint32_t count) {
    while (count)
        board_paint(board, laid[--count], board->blank);
}

static gw_status pack_colour(colour_board *board, colour_id colour, board_role role, uint32_t *laid, gw_reason *why) {
    lattice grid = lattice_for(board, colour);
    uint32_t phases = grid.down * grid.across, first = rng_below(&board->random, phases), best = first, most = 0;
    uint32_t wanted = board->quotas[colour].target - MIN(board->quotas[colour].target, board->counts[colour]);
    uint32_t count;
    for (uint32_t i = 0; i < MIN(phases, MOST_PHASES) && most < wanted; i++) {
        TRY(lay(board, colour, grid, (first + i) % phases, laid, &count, why));
        take_back(board, laid, count);
        best = count > most ? (first + i) % phases : best;
        most = MAX(most, count);
    }

    TRY(lay(board, colour, grid, best, laid, &count, why));
    uint32_t kept = MIN(count, wanted);
    rng_shuffle(&board->random, laid, count);
    take_back(board, laid + kept, count - kept);
    for (uint32_t i = 0; i < kept && role == ROLE_HELD; i++)
        board->roles[laid[i]] = ROLE_HELD;
    return GW_OK;
}

gw_status colour_pack(colour_board *board, board_role role, bool *packed, pool *scratch, gw_reason *why) {
    uint64_t done[BOARD_MOST_WORDS] = {0};
    uint32_t *laid;
    TRY_NEW(laid, board->problem->cells, scratch, why);
    for (*packed = false;; *packed = true) {
        uint64_t fullest = (uint64_t)board->problem->cells * NEAR_PERCENT / 100;
        colour_id chosen = board->blank;
        for (colour_id colour = 0; colour < board->problem->colour_count; colour++) {
            lattice grid = lattice_for(board, colour);
            uint64_t fullness = (uint64_t)board->quotas[colour].target * grid.down * grid.across;
            if (fullness > fullest && grid.down * grid.across > 1 && !set_has(done, colour)) {
                fullest = fullness;
                chosen = colour;
            }
        }
        if (chosen == board->blank)
            return GW_OK;
        set_add(done, chosen);
        TRY(pack_colour(board, chosen, role, laid, why));
    }
}
