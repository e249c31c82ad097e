/* With four colours kept apart across corners, every 2 x 2 block has all four. In a full rectangle, one row that uses
 * three colours then fixes all the others, and makes every column alternate two. So either all rows or all columns do:
 *
 *     A B A B A     Even lines have one pair of colours, and odd lines the other. All that is left to choose is
 *     D C D C D     which colour each line starts with, and that changes the counts only if its length is odd.
 *     B A B A B
 *
 * The same pattern serves on any map, where each unbroken run of a line has its own choice, and surplus cells can be
 * left empty; but there it is not the only way. */
#include "colour/filling/starts.h"
#include "colour/patterns/patterns.h"

enum { COLOURS = 4, PAIRINGS = 6, PATTERNS = 2 * PAIRINGS };

/* The ways to give two colours to the even lines, and the other two to the odd lines. */
static const colour_id pairings[PAIRINGS][2][2] = {
    {{0, 1}, {2, 3}}, {{0, 2}, {1, 3}}, {{0, 3}, {1, 2}}, {{2, 3}, {0, 1}}, {{1, 3}, {0, 2}}, {{1, 2}, {0, 3}},
};

bool pattern_alternation_fits(const colour_board *board) {
    const colour_problem *problem = board->problem;
    if (problem->colour_count != COLOURS || board->run_count > 0)
        return false;

    grid_reach sides = reach_make(REACH_SIDES, 0);
    grid_reach diagonals = reach_make(REACH_DIAGONALS, 0);
    bool has_corners = false;

    for (uint32_t i = 0; i < problem->rule_count; i++) {
        grid_reach reach = board_reach(board, i);
        if (!reach_is_on_squares(reach) || !each_colour_is_alone(problem->rules[i].group, COLOURS))
            return false;
        if (!reach_contains(reach, sides) || !reach_contains(diagonals, reach))
            return false;
        if (reach_contains(reach, diagonals))
            has_corners = true;
    }
    return has_corners;
}

/* What a pattern knows of its even lines, or of its odd ones. A run is "free" if no pin says how it starts. */
typedef struct line_family {
    const colour_id *pair;
    uint32_t counts[2];     /* of those two colours, without the last cell of each free run of odd length */
    uint32_t odd_runs;      /* the free runs of odd length */
    uint32_t odd_for_first; /* how many of those are to start, and so end, with the pair's first colour */
} line_family;

typedef struct pattern {
    bool by_columns;
    uint32_t step; /* from a cell to the next in its line */
    line_family families[2];
} pattern;

/* Cells in one line, with no hole between them. */
typedef struct line_run {
    uint32_t start, step, length;
    line_family *family;
    bool may_start_with[2]; /* each colour of the pair, as far as the pins go */
} line_run;

static pattern pattern_numbered(const colour_board *board, uint32_t number) {
    bool by_columns = number >= PAIRINGS;
    grid_side onward = by_columns ? SIDE_DOWN : SIDE_RIGHT;

    pattern made = {.by_columns = by_columns, .step = (uint32_t)square_offset(onward, board->stride)};
    made.families[0].pair = pairings[number % PAIRINGS][0];
    made.families[1].pair = pairings[number % PAIRINGS][1];
    return made;
}

static bool starts_run(const colour_board *board, const pattern *self, uint32_t cell) {
    return board->roles[cell] != ROLE_NONE && board->roles[cell - self->step] == ROLE_NONE;
}

static line_run run_from(const colour_board *board, pattern *self, uint32_t start) {
    uint32_t offset = start - board->begin;
    uint32_t line = self->by_columns ? offset % board->stride : offset / board->stride;
    line_run run = {
        .start = start,
        .step = self->step,
        .family = &self->families[line % 2],
        .may_start_with = {true, true},
    };

    const colour_id *pair = run.family->pair;
    for (uint32_t cell = start; board->roles[cell] != ROLE_NONE; cell += run.step) {
        colour_id colour = board->paint[cell];
        if (colour != board->blank) {
            if (colour != pair[run.length % 2])
                run.may_start_with[0] = false;
            if (colour != pair[(run.length + 1) % 2])
                run.may_start_with[1] = false;
        }
        run.length++;
    }
    return run;
}

static bool is_free(const line_run *run) {
    return run->may_start_with[0] && run->may_start_with[1];
}

/* For a run that is not free: which colour of its pair it starts with. */
static uint32_t pinned_start(const line_run *run) {
    assert(run->may_start_with[0] != run->may_start_with[1]);
    return run->may_start_with[0] ? 0 : 1;
}

/* Adds up the counts that the pattern gives. False if some run's pins do not alternate in its pair. */
static bool tally_runs(const colour_board *board, pattern *self) {
    for (uint32_t cell = board->begin; cell < board->end; cell++) {
        if (!starts_run(board, self, cell))
            continue;

        line_run run = run_from(board, self, cell);
        if (!run.may_start_with[0] && !run.may_start_with[1])
            return false;

        line_family *family = run.family;
        family->counts[0] += run.length / 2;
        family->counts[1] += run.length / 2;
        if (run.length % 2 == 0)
            continue;

        if (is_free(&run))
            family->odd_runs++;
        else
            family->counts[pinned_start(&run)]++;
    }
    return true;
}

/* With cells to spare, a colour just needs to reach its target, since its surplus can be left empty. */
static colour_quota quota_to_meet(const colour_board *board, colour_id colour) {
    colour_quota quota = board->quotas[colour];
    if (board_has_spare(board)) {
        quota.least = quota.target;
        quota.most = UINT32_MAX;
    }
    return quota;
}

/* Decides how many of the free odd runs go to each colour of the pair. False if no number meets both quotas. */
static bool share_odd_runs(const colour_board *board, line_family *family) {
    colour_quota first = quota_to_meet(board, family->pair[0]);
    colour_quota second = quota_to_meet(board, family->pair[1]);

    /* These are the counts if the second colour has all those runs. Each that it gives up moves one cell over. */
    int64_t runs = family->odd_runs;
    int64_t first_count = family->counts[0];
    int64_t second_count = family->counts[1] + runs;

    int64_t fewest = MAX(first.least - first_count, second_count - second.most);
    int64_t most = MIN(first.most - first_count, second_count - second.least);
    fewest = MAX(fewest, 0);
    most = MIN(most, runs);
    if (fewest > most)
        return false;

    int64_t first_shortfall = first.target - first_count;
    int64_t second_surplus = second_count - second.target;
    int64_t fairest = (first_shortfall + second_surplus) / 2;
    family->odd_for_first = (uint32_t)MIN(MAX(fairest, fewest), most);
    return true;
}

/* Which colour of its pair is the run to start with? */
static uint32_t choose_start(colour_board *board, const line_run *run) {
    if (!is_free(run))
        return pinned_start(run);
    if (run->length % 2 == 0)
        return rng_below(&board->random, 2);

    /* This draws lots without putting them back, so the first colour gets exactly its share. */
    line_family *family = run->family;
    assert(family->odd_runs > 0 && family->odd_for_first <= family->odd_runs);
    uint32_t lot = rng_below(&board->random, family->odd_runs);
    family->odd_runs--;
    if (lot >= family->odd_for_first)
        return 1;

    family->odd_for_first--;
    return 0;
}

static void paint_runs(colour_board *board, pattern *self) {
    for (uint32_t cell = board->begin; cell < board->end; cell++) {
        if (!starts_run(board, self, cell))
            continue;

        line_run run = run_from(board, self, cell);
        uint32_t first = choose_start(board, &run);
        for (uint32_t i = 0; i < run.length; i++)
            board_paint(board, run.start + i * run.step, run.family->pair[(first + i) % 2]);
    }
}

/* Paints the board in this pattern, if the pins and the quotas allow it. */
static bool try_pattern(colour_board *board, uint32_t number) {
    pattern self = pattern_numbered(board, number);
    if (!tally_runs(board, &self))
        return false;
    if (!share_odd_runs(board, &self.families[0]) || !share_odd_runs(board, &self.families[1]))
        return false;

    paint_runs(board, &self);
    return true;
}

static gw_status leave_surplus_empty(colour_board *board, pool *scratch, gw_reason *why) {
    for (colour_id colour = 0; colour < (colour_id)COLOURS; colour++) {
        assert(board->counts[colour] >= board->quotas[colour].target);
        uint32_t surplus = board->counts[colour] - board->quotas[colour].target;
        TRY(colour_spread_spares(board, surplus, colour, ROLE_OPEN, scratch, why));
    }
    return GW_OK;
}

static gw_status refuse(const colour_board *board, gw_reason *why) {
    const colour_room *room = &board->problem->rooms[0];
    uint32_t in_even_rows = (room->height + 1) / 2 * room->width;
    uint32_t in_even_columns = (room->width + 1) / 2 * room->height;

    reason_set(
        why, GW_IMPOSSIBLE, GW_CODE_ALTERNATION,
        "four colours that are apart across corners must alternate in pairs along every row or every column, so in a "
        "full %" PRIu32 " x %" PRIu32 " grid two of them fill %" PRIu32,
        room->height, room->width, in_even_rows);
    if (in_even_columns != in_even_rows)
        reason_append(why, " or %" PRIu32, in_even_columns);
    reason_append(why, " cells between them, and the counts%s do not fit that",
                  board_has_pins(board) ? " and pins" : "");
    return GW_IMPOSSIBLE;
}

gw_status pattern_alternate(colour_board *board, bool *found, pool *scratch, gw_reason *why) {
    assert(pattern_alternation_fits(board));

    uint32_t first = rng_below(&board->random, PATTERNS);
    *found = false;
    for (uint32_t i = 0; i < PATTERNS && !*found; i++) {
        *found = try_pattern(board, (first + i) % PATTERNS);
        TRY(board_spend(board, board->size, why));
    }

    if (*found && board_has_spare(board))
        return leave_surplus_empty(board, scratch, why);

    if (!*found && colour_is_full_rectangle(board->problem))
        return refuse(board, why);
    return GW_OK;
}
