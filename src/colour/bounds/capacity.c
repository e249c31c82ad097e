/* The proof that some colours need more cells than can be kept apart.
 *
 * The cells are cut into cliques, each of which holds a group at most once. Under the rule of sides, a 5 x 5 grid is 12
 * dominoes and one cell more, so no colour can fill 14. Several groups can also be too much between them: k groups fill
 * at most k cells of a clique, and at most all of it. There are too many sets of groups to try, so only those that need
 * the most cells are.
 *
 * A rule about runs bounds a group too: with a most of 3, it must leave out one cell in every four of a line. */
#include "colour/bounds/bounds.h"

#include <stdlib.h>
#include <string.h>

#include "colour/bounds/cliques.h"
#include "colour/runs.h"

enum {
    MOST_NAMED = 4,      /* colours in a message */
    MOST_WORK = 1 << 26, /* for each rule and each kind of test, after the first few */
    FIRST_FEW_TESTS = 2
};

typedef struct group_need {
    uint64_t least;   /* the cells that its colours must fill between them */
    uint32_t members; /* how many colours it has */
    uint32_t group;
} group_need;

static int neediest_first(const void *one, const void *other) {
    const group_need *a = one;
    const group_need *b = other;

    if (a->least != b->least)
        return a->least > b->least ? -1 : 1;
    if (a->members != b->members)
        return a->members > b->members ? -1 : 1;
    if (a->group != b->group)
        return a->group < b->group ? -1 : 1;
    return 0;
}

/* Lists a rule's groups, neediest first, and returns how many there are. `needs` has an entry for each colour. */
static uint32_t rank_groups(const colour_board *board, const uint16_t *group_of, group_need *needs) {
    uint32_t colour_count = board->problem->colour_count;
    memset(needs, 0, colour_count * sizeof *needs);

    uint32_t group_count = 0;
    for (uint32_t colour = 0; colour < colour_count; colour++) {
        uint32_t group = group_of[colour];
        if (group == COLOUR_NO_GROUP)
            continue;

        group_need *need = &needs[group];
        if (need->members == 0)
            group_count++;
        need->group = group;
        need->members++;
        need->least += board->quotas[colour].least;
    }

    /* The entries that no group has are all zero, so they go last. */
    qsort(needs, colour_count, sizeof *needs, neediest_first);
    return group_count;
}

/* Appends "A", "A, B and C", or "A, B, C, D and 2 more". */
static void name_colours(const colour_board *board, const uint64_t *colours, gw_reason *why) {
    uint32_t count = set_size(colours, board->words);
    uint32_t named = 0;

    FOR_EACH_IN_SET(colour, colours, board->words) {
        if (named == MOST_NAMED)
            continue;
        if (named > 0)
            reason_append(why, "%s", named + 1 == count ? " and " : ", ");
        reason_append(why, "%.60s", board->problem->names[colour]);
        named++;
    }

    if (count > named)
        reason_append(why, " and %" PRIu32 " more", count - named);
}

static void say_who_needs(const colour_board *board, const uint64_t *colours, uint64_t needed, gw_reason *why) {
    reason_set(why, GW_IMPOSSIBLE, GW_CODE_CAPACITY, "%s", "");
    name_colours(board, colours, why);

    const char *unit = board->problem->people ? "places" : "cells";
    if (set_size(colours, board->words) == 1)
        reason_append(why, " needs %" PRIu64 " %s", needed, unit);
    else
        reason_append(why, " need %" PRIu64 " %s between them", needed, unit);
}

static gw_status explain(const colour_board *board, uint32_t rule, const uint64_t *colours, uint64_t needed,
                         uint64_t bound, gw_reason *why) {
    say_who_needs(board, colours, needed, why);
    reason_append(why, ", but at most %" PRIu64 " can be kept apart", bound);

    /* The first rule is that of sides, which goes without saying. */
    if (rule > 0)
        reason_append(why, " under the rule '%.80s'", board->problem->rules[rule].text);
    return GW_IMPOSSIBLE;
}

/* Adds to a set the colours of these groups. */
static void collect_colours(const colour_problem *problem, const uint16_t *group_of, const group_need *groups,
                            uint32_t count, uint64_t *colours) {
    uint64_t chosen[BOARD_MOST_WORDS] = {0};
    for (uint32_t i = 0; i < count; i++)
        set_add(chosen, groups[i].group);

    for (uint32_t colour = 0; colour < problem->colour_count; colour++)
        if (group_of[colour] != COLOUR_NO_GROUP && set_has(chosen, group_of[colour]))
            set_add(colours, colour);
}

/* A set of colours must fill what their own quotas ask, and also whatever the other colours cannot. */
static uint64_t cells_needed(const colour_board *board, const uint64_t *colours) {
    uint64_t own_least = 0;
    uint64_t others_most = 0;
    for (uint32_t colour = 0; colour < board->problem->colour_count; colour++) {
        if (set_has(colours, colour))
            own_least += board->quotas[colour].least;
        else
            others_most += board->quotas[colour].most;
    }

    uint64_t filled = board->problem->filled;
    uint64_t left_by_others = filled - MIN(others_most, filled);
    return MAX(own_least, left_by_others);
}

static gw_status test_groups(clique_cutter *cutter, uint32_t rule, const group_need *groups, uint32_t count,
                             gw_reason *why) {
    const colour_board *board = cutter->board;
    uint64_t colours[BOARD_MOST_WORDS] = {0};
    collect_colours(board->problem, board->problem->rules[rule].group, groups, count, colours);

    uint64_t bound;
    cliques_choose(cutter, colours);
    TRY(cliques_bound(cutter, rule, count, &bound, why));

    uint64_t needed = cells_needed(board, colours);
    if (needed > bound)
        return explain(board, rule, colours, needed, bound, why);
    return GW_OK;
}

static uint64_t largest_clique(grid_reach reach) {
    if (!reach_is_on_squares(reach)) {
        reach_block block = reach_shifted_block(reach);
        return ((uint64_t)block.height * block.width + 1) / 2;
    }

    reach_block blocks[REACH_MOST_BLOCKS];
    unsigned count = reach_blocks(reach, blocks);

    uint64_t largest = 0;
    for (unsigned i = 0; i < count; i++)
        largest = MAX(largest, (uint64_t)blocks[i].height * blocks[i].width);
    return largest;
}

static uint32_t tests_allowed(const colour_board *board) {
    uint64_t work_a_test = (uint64_t)board->size * board_visit_cost(board);
    return FIRST_FEW_TESTS + (uint32_t)(MOST_WORK / work_a_test);
}

/* Tests each of the neediest groups alone; then the first two together, the first three, and so on; and then all. */
static gw_status test_rule(clique_cutter *cutter, uint32_t rule, group_need *needs, gw_reason *why) {
    const colour_board *board = cutter->board;
    uint32_t count = rank_groups(board, board->problem->rules[rule].group, needs);

    uint32_t most_tests = tests_allowed(board);
    for (uint32_t i = 0; i < MIN(count, most_tests); i++)
        TRY(test_groups(cutter, rule, &needs[i], 1, why));

    /* As many groups as a clique has cells could fill it, so the cliques say nothing about them. */
    uint64_t clique_size = largest_clique(board_reach(board, rule));
    for (uint32_t together = 2; together <= count && together < clique_size; together++)
        if (together <= most_tests || together == count)
            TRY(test_groups(cutter, rule, needs, together, why));
    return GW_OK;
}

static gw_status test_run_rule(clique_cutter *cutter, const board_run *run, group_need *needs, gw_reason *why) {
    colour_board *board = cutter->board;
    uint32_t count = rank_groups(board, run->group, needs);

    for (uint32_t i = 0; i < MIN(count, tests_allowed(board)); i++) {
        uint64_t colours[BOARD_MOST_WORDS] = {0};
        collect_colours(board->problem, run->group, &needs[i], 1, colours);
        cliques_choose(cutter, colours);
        TRY(board_spend(board, (uint64_t)board->size * board_visit_cost(board), why));

        uint64_t needed = cells_needed(board, colours);
        uint64_t bound = run_capacity(board, run, cutter->usable);
        if (needed > bound) {
            say_who_needs(board, colours, needed, why);
            reason_append(why, ", but at most %" PRIu64 " fit under the rule '%.80s'", bound, run->rule->text);
            return GW_IMPOSSIBLE;
        }
    }
    return GW_OK;
}

gw_status colour_refuse_by_capacity(colour_board *board, pool *scratch, gw_reason *why) {
    clique_cutter cutter;
    TRY(cliques_open(&cutter, board, scratch, why));

    group_need *needs;
    TRY_NEW(needs, board->problem->colour_count, scratch, why);

    for (uint32_t rule = 0; rule < board->problem->rule_count; rule++)
        TRY(test_rule(&cutter, rule, needs, why));
    for (uint32_t run = 0; run < board->run_count; run++)
        TRY(test_run_rule(&cutter, &board->runs[run], needs, why));
    return GW_OK;
}
