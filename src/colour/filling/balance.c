/* The distance from the wanted counts is a sum of squares. A random cell takes any allowed colour that does not add to
 * it: moves that leave it the same pass a surplus on from colour to colour, until one that is short can take it.
 *
 * Say that A has a cell too many and C one too few, but every A is next to a C. An A can still become a B, which leaves
 * the distance at 2; and then some B that is next to no C becomes a C, which makes it 0.
 *
 * Forcing, at the end of this file, goes by the same distance, but makes clashes where it must. */
#include "colour/filling/balance.h"

/* A gain buys only so many more tries, so that a long slow crawl ends too: a number for each unit of patience, and a
 * small part of the tries that are allowed in all. */
enum { TRIES_A_GAIN = 256, PARTS_OF_ALL_TRIES = 64 };

/* When forcing, one clash is worse than giving a cell to a colour that has enough. */
enum { CLASH_COST = 2, ENOUGH_COST = 1 };

#define ANY_CLASHES UINT32_MAX

static int64_t distance(const colour_board *board, uint32_t colour, int64_t count) {
    int64_t gap = 0;
    if (count < board->low[colour])
        gap = board->low[colour] - count;
    else if (count > board->high[colour])
        gap = count - board->high[colour];
    return gap * gap;
}

/* What it adds to the distance if the colour gains `cells`, or loses them if that is negative. */
static int64_t change_by(const colour_board *board, uint32_t colour, int cells) {
    int64_t count = board->counts[colour];
    return distance(board, colour, count + cells) - distance(board, colour, count);
}

static int64_t total_distance(const colour_board *board) {
    int64_t sum = 0;
    for (uint32_t colour = 0; colour < board->colours; colour++)
        sum += distance(board, colour, board->counts[colour]);
    return sum;
}

static void aim_at_targets(colour_board *board) {
    for (uint32_t colour = 0; colour < board->colours; colour++) {
        board->low[colour] = board->quotas[colour].target;
        board->high[colour] = board->quotas[colour].target;
    }
}

static uint32_t within_quota(uint32_t count, colour_quota quota) {
    assert(quota.least <= quota.most);
    return MIN(MAX(count, quota.least), quota.most);
}

/* Lets each colour that shares have `level` cells or one more. False if the counts then add up to too many. A level is
 * never below the quotas, so they cannot add up to too few. */
static bool aim_at_level(colour_board *board, uint32_t level) {
    uint64_t fewest_cells = 0;
    uint64_t most_cells = 0;

    for (uint32_t colour = 0; colour < board->colours; colour++) {
        colour_quota quota = board->quotas[colour];
        board->low[colour] = quota.shares ? within_quota(level, quota) : quota.least;
        board->high[colour] = quota.shares ? within_quota(level + 1, quota) : quota.most;

        fewest_cells += MAX(board->low[colour], board->pins[colour]);
        most_cells += board->high[colour];
    }

    assert(most_cells >= board->problem->cells);
    (void)most_cells;
    return fewest_cells <= board->problem->cells;
}

/* The lowest level at which a colour can have this many cells. */
static uint32_t lowest_level_for(uint32_t count) {
    return count > 0 ? count - 1 : 0;
}

void colour_aim_at_quotas(colour_board *board) {
    uint32_t reached = board->problem->cells;
    uint32_t lowest = 0;
    uint32_t highest = board->problem->cells;

    for (uint32_t colour = 0; colour < board->colours; colour++) {
        colour_quota quota = board->quotas[colour];
        if (!quota.shares)
            continue;

        reached = MIN(reached, board->counts[colour]);
        lowest = MAX(lowest, quota.least);
        lowest = MAX(lowest, lowest_level_for(board->pins[colour]));
        highest = MIN(highest, lowest_level_for(quota.most));
    }

    /* The last call leaves the board aimed at the level that is chosen. */
    uint32_t level = MAX(MIN(reached, highest), lowest);
    while (!aim_at_level(board, level) && level > lowest)
        level--;
}

/* Gives the cell the other allowed colour that is best for the distance, unless even that adds to it. Returns by how
 * much the distance fell. */
static int64_t recolour(colour_board *board, uint32_t cell) {
    colour_id old = board->paint[cell];
    assert(old != board->blank);

    uint64_t blocked[BOARD_MOST_WORDS];
    board_blocked(board, cell, blocked);
    set_add(blocked, old);

    int64_t saved = -change_by(board, old, -1);
    colour_id best = old;
    int64_t best_cost = saved + 1;

    /* A random start keeps ties from always going to the same colour. */
    uint32_t colour = rng_below(&board->random, board->colours);
    for (uint32_t i = 0; i < board->colours; i++) {
        if (!set_has(blocked, colour)) {
            int64_t cost = change_by(board, colour, 1);
            if (cost < best_cost) {
                best = (colour_id)colour;
                best_cost = cost;
            }
        }

        colour++;
        if (colour == board->colours)
            colour = 0;
    }

    if (best == old)
        return 0;
    board_paint(board, cell, best);
    return saved - best_cost;
}

static gw_status descend(colour_board *board, uint32_t patience, bool *arrived, gw_reason *why) {
    uint64_t most_tries = (uint64_t)patience * (board->end - board->begin);
    uint64_t bought_by_gain = (uint64_t)patience * TRIES_A_GAIN + most_tries / PARTS_OF_ALL_TRIES;
    int64_t left = total_distance(board);

    for (uint64_t tries = 0; left > 0 && tries < most_tries; tries++) {
        uint32_t cell = board_random_cell(board);
        int64_t gain = board_is_loose(board, cell) ? recolour(board, cell) : 0;
        if (gain > 0) {
            left -= gain;
            tries -= MIN(tries, bought_by_gain);
        }
        TRY(board_spend(board, board_visit_cost(board), why));
    }

    assert(left == total_distance(board));
    *arrived = left == 0;
    return GW_OK;
}

static bool has_leeway(const colour_board *board) {
    for (uint32_t colour = 0; colour < board->colours; colour++)
        if (board->low[colour] < board->high[colour])
            return true;
    return false;
}

gw_status colour_balance(colour_board *board, uint32_t patience, bool *balanced, gw_reason *why) {
    aim_at_targets(board);
    TRY(descend(board, patience, balanced, why));

    colour_aim_at_quotas(board);
    if (*balanced || !has_leeway(board))
        return GW_OK;
    return descend(board, patience, balanced, why);
}

/* Which moves a forcing sweep makes. The spare's count is mended first, since only some cells can take it. */
typedef enum forcing { FORCE_BLANKS, FORCE_SPARE, FORCE_COLOURS } forcing;

static bool is_wanted_move(const colour_board *board, forcing stage, colour_id from, colour_id to) {
    if (stage == FORCE_BLANKS)
        return from == board->blank;

    if (stage == FORCE_SPARE) {
        if (from == board->spare)
            return change_by(board, from, -1) < 0;
        return to == board->spare && change_by(board, to, 1) < 0;
    }

    /* One of the two counts must get better, and neither worse. */
    int64_t by_loss = change_by(board, from, -1);
    int64_t by_gain = change_by(board, to, 1);
    return by_loss <= 0 && by_gain <= 0 && by_loss + by_gain < 0;
}

/* Makes the cell's cheapest wanted move, of those that leave it with at most `most_clashes`. */
static gw_status force_cell(colour_board *board, uint32_t cell, forcing stage, uint32_t most_clashes, gw_reason *why) {
    uint64_t barred[BOARD_MOST_WORDS];
    board_barred(board, cell, barred);

    colour_id old = board->paint[cell];
    colour_id best = old;
    uint64_t best_cost = UINT64_MAX;
    uint64_t work = board->colours;

    for (colour_id colour = 0; colour < (colour_id)board->colours; colour++) {
        if (colour == old || set_has(barred, colour) || !is_wanted_move(board, stage, old, colour))
            continue;

        uint32_t clashes = board_clashes(board, cell, colour);
        work += board->link_count;
        if (clashes > most_clashes)
            continue;

        uint64_t cost = (uint64_t)clashes * CLASH_COST;
        if (board->counts[colour] >= board->low[colour])
            cost += ENOUGH_COST;
        if (cost < best_cost) {
            best = colour;
            best_cost = cost;
        }
    }

    board_paint(board, cell, best);
    return board_spend(board, work, why);
}

static gw_status force_sweep(colour_board *board, forcing stage, uint32_t most_clashes, gw_reason *why) {
    uint32_t span = board->end - board->begin;
    uint32_t step = scattering_step(span);
    uint32_t offset = rng_below(&board->random, span);

    for (uint32_t i = 0; i < span; i++) {
        uint32_t cell = board->begin + offset;
        bool may_move = stage == FORCE_BLANKS ? board_needs_colour(board, cell) : board_is_loose(board, cell);
        if (may_move)
            TRY(force_cell(board, cell, stage, most_clashes, why));
        offset = (offset + step) % span;
    }
    return GW_OK;
}

static bool has_blank_cells(const colour_board *board) {
    for (uint32_t cell = board->begin; cell < board->end; cell++)
        if (board_needs_colour(board, cell))
            return true;
    return false;
}

gw_status colour_force_counts(colour_board *board, bool *balanced, gw_reason *why) {
    colour_aim_at_quotas(board);
    TRY(force_sweep(board, FORCE_BLANKS, ANY_CLASHES, why));
    *balanced = false;
    if (has_blank_cells(board))
        return GW_OK;

    if (board_has_spare(board))
        TRY(force_sweep(board, FORCE_SPARE, ANY_CLASHES, why));

    /* The moves that do least harm have the first chance. */
    static const uint32_t clashes_allowed[] = {0, 1, ANY_CLASHES, ANY_CLASHES};
    for (size_t i = 0; i < COUNT_OF(clashes_allowed) && total_distance(board) > 0; i++)
        TRY(force_sweep(board, FORCE_COLOURS, clashes_allowed[i], why));

    *balanced = total_distance(board) == 0;
    return GW_OK;
}
