/* With four colours kept apart across corners, every 2 x 2 block has all four. In a full rectangle, one row that uses
 * three colours then fixes all the others, and makes every column alternate two. So either all rows or all columns do:
 *
 *     A B A B A     Even lines have one pair of colours, and odd lines the other. All that is left to choose is
 *     D C D C D     which colour each line starts with, and that changes the counts only if its length is odd.
 *     B A B A B
 *
 * The same pattern serves on any map, where each unbroken run of a line has its own choice, and surplus cells can be
 * left empty; but there it is not the only way. */
#include "colour/starts.h"

bool colour_alternation_fits(const colour_board *board) {
    bool has_corners = false;
    for (uint32_t i = 0; i < board->problem->rule_count && board->problem->colour_count == 4; i++) {
        colour_rule rule = board_rule(board, i);
        for (uint16_t colour = 0; colour < 4; colour++)
            if (rule.group[colour] != colour || rule.down != 1 || rule.across != 1)
                return false;
        has_corners |= rule.is_box;
    }
    return has_corners;
}

typedef struct pattern {
    bool by_columns;
    colour_id pairs[2][2];
    uint32_t counts[4];   /* without the last cell of each free run of odd length */
    uint32_t odd_runs[2]; /* free ones, of each pair */
    uint32_t to_first[2]; /* how many of those start with the pair's first colour */
} pattern;

/* Tallies one run, or paints it. False if its pins do not alternate in its pair. */
static bool follow_run(colour_board *board, pattern *self, uint32_t side, uint32_t start, uint32_t step,
                       uint32_t length, bool paints) {
    const colour_id *pair = self->pairs[side];
    bool allowed[2] = {true, true};
    for (uint32_t i = 0; i < length; i++)
        for (uint32_t phase = 0; phase < 2 && board->paint[start + i * step] != board->blank; phase++)
            allowed[phase] &= board->paint[start + i * step] == pair[(i + phase) % 2];
    bool is_free = allowed[0] && allowed[1];
    uint32_t phase = !allowed[0];
    if (!paints) {
        self->counts[pair[phase]] += length / 2 + (length % 2 && !is_free);
        self->counts[pair[!phase]] += length / 2;
        self->odd_runs[side] += length % 2 && is_free;
        return allowed[0] || allowed[1];
    }
    if (is_free)
        phase = length % 2 ? rng_below(&board->random, self->odd_runs[side]--) >= self->to_first[side]
                           : rng_below(&board->random, 2);
    self->to_first[side] -= is_free && length % 2 && !phase;
    for (uint32_t i = 0; i < length; i++)
        board_paint(board, start + i * step, pair[(i + phase) % 2]);
    return true;
}

static bool follow(colour_board *board, pattern *self, bool paints) {
    uint32_t step = self->by_columns ? board->stride : 1;
    for (uint32_t cell = board->begin; cell < board->end; cell++) {
        uint32_t length = 0, offset = cell - board->begin;
        if (board->roles[cell] == ROLE_NONE || board->roles[cell - step] != ROLE_NONE)
            continue;
        while (board->roles[cell + length * step] != ROLE_NONE)
            length++;
        if (!follow_run(board, self, (self->by_columns ? offset % board->stride : offset / board->stride) % 2, cell,
                        step, length, paints))
            return false;
    }
    return true;
}

/* With cells to spare, each colour just needs to reach its target. */
static bool share_odd_runs(const colour_board *board, pattern *self, uint32_t side) {
    colour_quota one = board->quotas[self->pairs[side][0]], other = board->quotas[self->pairs[side][1]];
    int64_t first = self->counts[self->pairs[side][0]], runs = self->odd_runs[side];
    int64_t second = self->counts[self->pairs[side][1]] + runs;
    if (board->spare != COLOUR_EMPTY) {
        one = (colour_quota){one.target, UINT32_MAX, one.target, false};
        other = (colour_quota){other.target, UINT32_MAX, other.target, false};
    }
    int64_t low = MAX(MAX(one.least - first, second - other.most), 0);
    int64_t high = MIN(MIN(one.most - first, second - other.least), runs);
    int64_t wanted = (one.target - first + second - other.target) / 2;
    self->to_first[side] = (uint32_t)MIN(MAX(wanted, low), high);
    return low <= high;
}

static gw_status refuse(const colour_board *board, gw_reason *why) {
    const colour_room *room = board->problem->rooms;
    uint32_t pins = board->pins[0] + board->pins[1] + board->pins[2] + board->pins[3];
    uint32_t by_rows = (room->height + 1) / 2 * room->width, by_columns = (room->width + 1) / 2 * room->height;
    reason_set(
        why, GW_IMPOSSIBLE, GW_CODE_ALTERNATION,
        "four colours that are apart across corners must alternate in pairs along every row or every column, so in a "
        "full %" PRIu32 " x %" PRIu32 " grid two of them fill %" PRIu32,
        room->height, room->width, by_rows);
    if (by_columns != by_rows)
        reason_append(why, " or %" PRIu32, by_columns);
    reason_append(why, " cells between them, and the counts%s do not fit that", pins ? " and pins" : "");
    return GW_IMPOSSIBLE;
}

gw_status colour_alternate(colour_board *board, bool *found, pool *scratch, gw_reason *why) {
    static const colour_id orders[6][4] = {{0, 1, 2, 3}, {0, 2, 1, 3}, {0, 3, 1, 2},
                                           {2, 3, 0, 1}, {1, 3, 0, 2}, {1, 2, 0, 3}};
    const colour_problem *problem = board->problem;
    *found = false;
    for (uint32_t i = 0, first = rng_below(&board->random, 12); i < 12 && !*found; i++) {
        const colour_id *order = orders[(first + i) % 6];
        pattern self = {.by_columns = (first + i) % 12 >= 6, .pairs = {{order[0], order[1]}, {order[2], order[3]}}};
        *found = follow(board, &self, false) && share_odd_runs(board, &self, 0) && share_odd_runs(board, &self, 1) &&
                 follow(board, &self, true);
        TRY(board_spend(board, board->size, why));
    }
    for (colour_id colour = 0; colour < 4 && *found && board->spare != COLOUR_EMPTY; colour++)
        TRY(colour_spread_spares(board, board->counts[colour] - board->quotas[colour].target, colour, ROLE_OPEN,
                                 scratch, why));
    bool is_only_way = problem->room_count == 1 && problem->filled == problem->area && !problem->demand_count;
    return !*found && is_only_way ? refuse(board, why) : GW_OK;
}
