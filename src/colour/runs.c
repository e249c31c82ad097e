/* A run is too long just when it has a stretch of one cell more than the most. Methods count those stretches, not the
 * runs, so that making a long run shorter is a gain even before it is short enough. With a most of 2, AAAAA has three.
 */
#include "colour/runs.h"

#include "colour/links.h"

static gw_status add_run(colour_board *board, const colour_run_rule *rule, pool *owner, gw_reason *why) {
    board_run *run = &board->runs[board->run_count++];
    *run = (board_run){.rule = rule, .most = rule->most};

    size_t entries = (size_t)board->blank + 1;
    uint16_t *group;
    TRY_NEW(group, entries, owner, why);
    for (uint32_t colour = 0; colour < entries; colour++)
        group[colour] = colour < board->problem->colour_count ? rule->group[colour] : COLOUR_NO_GROUP;
    run->group = group;

    TRY_NEW(run->alike, entries * board->words, owner, why);
    board_add_alike(board, rule->group, run->alike);
    return board_spend(board, (uint64_t)board->colours * board->colours, why);
}

gw_status board_make_runs(colour_board *board, pool *owner, gw_reason *why) {
    const colour_problem *problem = board->problem;
    board->way_count = layout_way_count(problem->layout);
    for (grid_way way = 0; way < board->way_count; way++)
        board->ways[way] = board_step(board, layout_step(problem->layout, 0, way));

    uint32_t longest_line = board->width;
    for (uint32_t i = 0; i < problem->room_count; i++)
        longest_line = MAX(longest_line, problem->rooms[i].height);

    TRY_NEW(board->runs, problem->run_rule_count, owner, why);
    for (uint32_t i = 0; i < problem->run_rule_count; i++)
        if (problem->run_rules[i].most < longest_line)
            TRY(add_run(board, &problem->run_rules[i], owner, why));
    return GW_OK;
}

uint32_t board_long_runs(const colour_board *board, uint32_t cell, colour_id colour) {
    uint32_t found = 0;
    for (const board_run *run = board->runs; run < board->runs + board->run_count; run++)
        for (uint32_t way = 0; way < board->way_count; way++)
            found += run_count_stretches(board, run, cell, board->ways[way], colour);
    return found;
}

/* Only the group of the next cell in line can be ruled out by it. */
static void block_by_next(const colour_board *board, const board_run *run, uint32_t cell, int32_t step,
                          uint64_t *blocked) {
    colour_id theirs = board->paint[cell + step];
    if (run_count_stretches(board, run, cell, step, theirs) == 0)
        return;

    const uint64_t *alike = run_alike(board, run, theirs);
    for (uint32_t word = 0; word < board->words; word++)
        blocked[word] |= alike[word];
}

void board_block_runs(const colour_board *board, uint32_t cell, uint64_t *blocked) {
    for (const board_run *run = board->runs; run < board->runs + board->run_count; run++)
        for (uint32_t way = 0; way < board->way_count; way++) {
            block_by_next(board, run, cell, board->ways[way], blocked);
            block_by_next(board, run, cell, -board->ways[way], blocked);
        }
}

static uint64_t capacity_along(const colour_board *board, const board_run *run, const uint8_t *usable, int32_t step) {
    uint64_t capacity = 0;
    for (uint32_t start = board->begin; start < board->end; start++) {
        if (usable[start - step])
            continue;

        uint32_t length = 0;
        for (uint32_t cell = start; usable[cell]; cell += step)
            length++;
        capacity += length - length / (run->most + 1);
    }
    return capacity;
}

uint64_t run_capacity(const colour_board *board, const board_run *run, const uint8_t *usable) {
    uint64_t least = UINT64_MAX;
    for (uint32_t way = 0; way < board->way_count; way++) {
        uint64_t capacity = capacity_along(board, run, usable, board->ways[way]);
        least = MIN(least, capacity);
    }
    return least;
}
