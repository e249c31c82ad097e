/* The distance from the wanted counts is a sum of squares. A random cell takes any allowed colour that does not add to
 * it: moves that leave it the same pass a surplus on from colour to colour, until one that is short can take it. */
#include "colour/balance.h"

static int64_t distance(const colour_board *board, uint32_t colour, int64_t count) {
    int64_t off = count < board->low[colour] ? board->low[colour] - count : MAX(count - board->high[colour], 0);
    return off * off;
}

static int64_t change_by(const colour_board *board, uint32_t colour, int step) {
    int64_t count = board->counts[colour];
    return distance(board, colour, count + step) - distance(board, colour, count);
}

static int64_t total_distance(const colour_board *board) {
    int64_t sum = 0;
    for (uint32_t colour = 0; colour < board->colours; colour++)
        sum += distance(board, colour, board->counts[colour]);
    return sum;
}

static void aim_at_targets(colour_board *board) {
    for (uint32_t colour = 0; colour < board->colours; colour++)
        board->low[colour] = board->high[colour] = board->quotas[colour].target;
}

/* Returns how many cells the lows and the pins take too many, or if negative, how many the highs leave over. */
static int64_t aim_at_level(colour_board *board, uint32_t level) {
    int64_t lows = 0, highs = 0, cells = board->problem->cells;
    for (uint32_t colour = 0; colour < board->colours; colour++) {
        colour_quota quota = board->quotas[colour];
        board->low[colour] = quota.shares ? MIN(MAX(level, quota.least), quota.most) : quota.least;
        board->high[colour] = quota.shares ? MAX(MIN(level + 1, quota.most), quota.least) : quota.most;
        lows += MAX(board->low[colour], board->pins[colour]);
        highs += board->high[colour];
    }
    return lows > cells ? lows - cells : MIN(highs - cells, 0);
}

void colour_aim_at_quotas(colour_board *board) {
    uint32_t level = board->problem->cells, floor = 0, ceiling = level;
    for (uint32_t colour = 0; colour < board->colours; colour++)
        if (board->quotas[colour].shares) {
            level = MIN(level, board->counts[colour]);
            floor = MAX(floor, MAX(board->quotas[colour].least, MAX(board->pins[colour], 1) - 1));
            ceiling = MIN(ceiling, MAX(board->quotas[colour].most, 1) - 1);
        }
    level = MAX(MIN(level, ceiling), floor);
    while (aim_at_level(board, level) > 0 && level > floor)
        level--;
    while (aim_at_level(board, level) < 0 && level < ceiling)
        level++;
}

/* Returns what it gained. */
static int64_t recolour(colour_board *board, uint32_t cell) {
    uint64_t blocked[BOARD_MOST_WORDS];
    board_blocked(board, cell, blocked);
    colour_id old = board->paint[cell], best = old;
    set_add(blocked, old);
    int64_t saved = -change_by(board, old, -1), best_cost = saved + 1;
    for (uint32_t i = 0, colour = rng_below(&board->random, board->colours); i < board->colours; i++) {
        if (!set_has(blocked, colour) && change_by(board, colour, 1) < best_cost)
            best = (colour_id)colour, best_cost = change_by(board, colour, 1);
        colour = colour + 1 < board->colours ? colour + 1 : 0;
    }
    board_paint(board, cell, best);
    return best == old ? 0 : saved - best_cost;
}

static gw_status descend(colour_board *board, uint32_t patience, bool *arrived, gw_reason *why) {
    int64_t left = total_distance(board);
    uint64_t most_idle = (uint64_t)patience * (board->end - board->begin);
    for (uint64_t idle = 0; left > 0 && idle < most_idle; idle++) {
        uint32_t cell = board_random_cell(board);
        int64_t gain = board_is_loose(board, cell) ? recolour(board, cell) : 0;
        left -= gain;
        /* A gain buys only so much more time, so that a long slow crawl ends too. */
        if (gain)
            idle -= MIN(idle, (uint64_t)patience * 256 + most_idle / 64);
        TRY(board_spend(board, board_visit_cost(board), why));
    }
    *arrived = left == 0;
    return GW_OK;
}

gw_status colour_balance(colour_board *board, uint32_t patience, bool *balanced, gw_reason *why) {
    aim_at_targets(board);
    TRY(descend(board, patience, balanced, why));
    colour_aim_at_quotas(board);
    bool has_leeway = false;
    for (uint32_t colour = 0; colour < board->colours; colour++)
        has_leeway |= board->low[colour] < board->high[colour];
    return !*balanced && has_leeway ? descend(board, patience, balanced, why) : GW_OK;
}

/* Which moves a forcing sweep makes. The spare's count comes first, because only some cells can take it. */
typedef enum forcing { FORCE_BLANKS, FORCE_SPARE, FORCE_COLOURS } forcing;

static bool is_wanted_move(const colour_board *board, forcing stage, colour_id from, colour_id to) {
    if (stage == FORCE_BLANKS)
        return from == board->blank;
    if (stage == FORCE_SPARE)
        return (from == board->spare && change_by(board, from, -1) < 0) ||
               (to == board->spare && change_by(board, to, 1) < 0);
    int64_t out = change_by(board, from, -1), in = change_by(board, to, 1);
    return out <= 0 && in <= 0 && out + in < 0;
}

static gw_status force_cell(colour_board *board, uint32_t cell, forcing stage, uint32_t most_clashes, gw_reason *why) {
    colour_id old = board->paint[cell], best = old;
    uint64_t barred[BOARD_MOST_WORDS], best_cost = UINT64_MAX, work = board->colours;
    board_barred(board, cell, barred);
    for (colour_id colour = 0; colour < (colour_id)board->colours; colour++) {
        if (colour == old || set_has(barred, colour) || !is_wanted_move(board, stage, old, colour))
            continue;
        uint32_t clashes = board_clashes(board, cell, colour);
        uint64_t cost = (uint64_t)clashes * 2 + (board->counts[colour] >= board->low[colour]);
        if (clashes <= most_clashes && cost < best_cost)
            best = colour, best_cost = cost;
        work += board->link_count;
    }
    board_paint(board, cell, best);
    return board_spend(board, work, why);
}

static gw_status force_sweep(colour_board *board, forcing stage, uint32_t most_clashes, gw_reason *why) {
    /* Steps of a prime that is larger than any board visit every cell once, in a scattered order. */
    uint32_t span = board->end - board->begin, step = 2654435761U % MAX(span, 1);
    for (uint32_t i = 0, at = rng_below(&board->random, span); i < span; i++, at = (at + step) % span) {
        uint32_t cell = board->begin + at;
        if (board_is_loose(board, cell) && (stage != FORCE_BLANKS || board->paint[cell] == board->blank))
            TRY(force_cell(board, cell, stage, most_clashes, why));
    }
    return GW_OK;
}

gw_status colour_force_counts(colour_board *board, bool *balanced, gw_reason *why) {
    colour_aim_at_quotas(board);
    TRY(force_sweep(board, FORCE_BLANKS, UINT32_MAX, why));
    *balanced = false;
    for (uint32_t cell = board->begin; cell < board->end; cell++)
        if (board_is_loose(board, cell) && board->paint[cell] == board->blank)
            return GW_OK;
    if (board->spare != COLOUR_EMPTY)
        TRY(force_sweep(board, FORCE_SPARE, UINT32_MAX, why));
    static const uint32_t tolerances[] = {0, 1, UINT32_MAX, UINT32_MAX};
    for (size_t i = 0; i < COUNT_OF(tolerances) && total_distance(board) > 0; i++)
        TRY(force_sweep(board, FORCE_COLOURS, tolerances[i], why));
    *balanced = total_distance(board) == 0;
    return GW_OK;
}
