#include "colour/bounds.h"

#include <stdlib.h>
#include <string.h>

#include "base/steering.h"
#include "colour/check.h"
#include "colour/cliques.h"

enum { MOST_NAMED = 4, MOST_WORK = 1 << 26 };

static gw_status refuse_clashing_pins(const colour_board *board, gw_reason *why) {
    colour_clash kept[GW_REASON_CELLS / 2];
    clash_list found = {kept, COUNT_OF(kept), 0, false};
    TRY(colour_find_clashes(board->problem, board->problem->given, board->budget, &found, why));
    reason_set(why, GW_IMPOSSIBLE, GW_CODE_PINS, "two pins clash: ");
    colour_describe_clashes(board->problem, board->problem->given, &found, why);
    reason_append(why, "; change or free one of them");
    return GW_IMPOSSIBLE;
}

static gw_status refuse_pins(colour_board *board, gw_reason *why) {
    const colour_problem *problem = board->problem;
    uint64_t taken = 0, pins = 0, owed = 0;
    for (uint32_t k = 0; k < problem->colour_count; k++) {
        pins += board->pins[k];
        owed += MAX(board->pins[k], board->quotas[k].least);
        if (board->pins[k] > board->quotas[k].most)
            return FAIL(why, GW_IMPOSSIBLE, GW_CODE_OVERPINNED,
                        "%.80s is pinned in %" PRIu32 " cells, but may fill only %" PRIu32
                        "; raise its quantity, or free some pins",
                        problem->names[k], board->pins[k], board->quotas[k].most);
    }
    for (uint32_t cell = board->begin; cell < board->end && (pins || board->spare != COLOUR_EMPTY); cell++) {
        taken += board->roles[cell] == ROLE_PINNED || board->roles[cell] == ROLE_OCCUPIED;
        if (board->roles[cell] != ROLE_PINNED)
            continue;
        if (board_clashes(board, cell, board->paint[cell]))
            return refuse_clashing_pins(board, why);
        TRY(board_spend(board, board->link_count, why));
    }
    if (MAX(taken, owed) > problem->filled)
        return FAIL(why, GW_IMPOSSIBLE, GW_CODE_OVERPINNED,
                    "with the pins, %" PRIu64 " cells are needed, but only %" PRIu32
                    " are to be filled; free some pins, or change the quantities",
                    MAX(taken, owed), problem->filled);
    return GW_OK;
}

static gw_status refuse_dead_cells(colour_board *board, gw_reason *why) {
    for (uint32_t cell = board->begin; cell < board->end; cell++) {
        uint64_t blocked[BOARD_MOST_WORDS];
        uint32_t ruled_out = 0;
        if (!board_is_loose(board, cell))
            continue;
        board_blocked(board, cell, blocked);
        for (uint32_t word = 0; word < board->words; word++)
            ruled_out += (uint32_t)__builtin_popcountll(blocked[word]);
        TRY(board_spend(board, board_visit_cost(board), why));
        if (ruled_out < board->colours)
            continue;
        reason_set(why, GW_IMPOSSIBLE, GW_CODE_DEAD_CELL, "no colour is left for ");
        colour_name_place(board->problem, board_place_of(board, cell), why);
        reason_append(why, ", as each is pinned near it or used up by pins; free a pin, or add a colour");
        for (const board_link *link = board->links; link < board->links + board->link_count; link++)
            if (board->roles[cell + link->step] == ROLE_PINNED)
                colour_blame(board->problem, board_place_of(board, cell + link->step), why);
        return GW_IMPOSSIBLE;
    }
    return GW_OK;
}

/* How many groups the rule has among the colours in use; or UINT32_MAX if some colour is exempt. */
static uint32_t count_groups(const colour_board *board, const colour_rule *rule) {
    uint64_t seen[BOARD_MOST_WORDS] = {0};
    uint32_t count = 0;
    for (uint32_t k = 0; k < board->problem->colour_count; k++) {
        if (!board->quotas[k].most)
            continue;
        if (rule->group[k] == COLOUR_NO_GROUP)
            return UINT32_MAX;
        count += !set_has(seen, rule->group[k]);
        set_add(seen, rule->group[k]);
    }
    return count;
}

static uint32_t blame_box(const colour_board *board, uint32_t corner, uint32_t height, uint32_t width, gw_reason *why) {
    uint32_t count = 0;
    for (uint32_t cell = corner; cell < corner + height * board->stride; cell += board->stride - width)
        for (uint32_t end = cell + width; cell < end; cell++) {
            count += board->roles[cell] != ROLE_NONE;
            if (why && board->roles[cell] != ROLE_NONE)
                colour_blame(board->problem, board_place_of(board, cell), why);
        }
    return count;
}

static gw_status refuse_crowds(colour_board *board, uint32_t index, uint32_t height, uint32_t width, gw_reason *why) {
    const colour_rule *rule = &board->problem->rules[index];
    uint32_t groups = count_groups(board, rule), area = height * width;
    for (uint32_t cell = board->begin; cell + (height - 1) * board->stride < board->end && area > groups; cell++) {
        uint32_t count = board->roles[cell] == ROLE_NONE ? 0 : blame_box(board, cell, height, width, NULL);
        TRY(board_spend(board, area, why));
        if (count <= groups)
            continue;
        reason_set(why, GW_IMPOSSIBLE, GW_CODE_CROWD,
                   "the %" PRIu32 " cells in the %" PRIu32 " x %" PRIu32 " block from ", count, height, width);
        colour_name_place(board->problem, board_place_of(board, cell), why);
        reason_append(why, " must all differ under the rule '%.80s', but there %s only %" PRIu32 " to choose from",
                      rule->text, groups == 1 ? "is" : "are", groups);
        why->cell_count = 0;
        blame_box(board, cell, height, width, why);
        return GW_IMPOSSIBLE;
    }
    return GW_OK;
}

gw_status colour_refuse_plainly(colour_board *board, gw_reason *why) {
    uint64_t pins = 0;
    TRY(refuse_pins(board, why)); /* always, since the methods count on pins that keep the rules */

    bool seeks_crowds = board->spare == COLOUR_EMPTY && steer_to(board->budget, "crowd", true);
    for (uint32_t i = 0; i < board->problem->rule_count && seeks_crowds; i++) {
        colour_rule rule = board_rule(board, i);
        TRY(refuse_crowds(board, i, rule.is_box ? rule.down + 1 : 1, rule.across + 1, why));
        if (!rule.is_box)
            TRY(refuse_crowds(board, i, rule.down + 1, 1, why));
    }

    for (uint32_t k = 0; k < board->colours; k++)
        pins += board->pins[k];
    return pins && steer_to(board->budget, "dead-cell", true) ? refuse_dead_cells(board, why) : GW_OK;
}

typedef struct group_need {
    uint64_t least;
    uint32_t group;
} group_need;

static int neediest_first(const void *one, const void *other) {
    const group_need *a = one, *b = other;
    return a->least != b->least ? (a->least < b->least) - (a->least > b->least)
                                : (a->group > b->group) - (a->group < b->group);
}

static gw_status explain_capacity(const colour_board *board, const colour_rule *rule, const uint64_t *colours,
                                  uint64_t needed, uint64_t bound, gw_reason *why) {
    uint32_t count = 0, named = 0;
    for (uint32_t word = 0; word < board->words; word++)
        count += (uint32_t)__builtin_popcountll(colours[word]);
    reason_set(why, GW_IMPOSSIBLE, GW_CODE_CAPACITY, "%s", "");
    FOR_EACH_IN_SET(colour, colours, board->words) {
        if (named++ < MOST_NAMED)
            reason_append(why, "%s%.60s",
                          named == 1       ? ""
                          : named == count ? " and "
                                           : ", ",
                          board->problem->names[colour]);
    }
    if (count > MOST_NAMED)
        reason_append(why, " and %" PRIu32 " more", count - MOST_NAMED);
    reason_append(why, " need%s %" PRIu64 " cells%s, but at most %" PRIu64 " can be kept apart", count == 1 ? "s" : "",
                  needed, count == 1 ? "" : " between them", bound);
    if (rule != board->problem->rules)
        reason_append(why, " under the rule '%.80s'", rule->text);
    return GW_IMPOSSIBLE;
}

static gw_status test_groups(clique_cutter *cutter, uint32_t index, const group_need *groups, uint32_t count,
                             gw_reason *why) {
    const colour_board *board = cutter->board;
    const colour_rule *rule = &board->problem->rules[index];
    uint64_t chosen[BOARD_MOST_WORDS] = {0}, colours[BOARD_MOST_WORDS] = {0}, own = 0, others = 0, bound;
    for (uint32_t i = 0; i < count; i++)
        set_add(chosen, groups[i].group);
    for (uint32_t k = 0; k < board->problem->colour_count; k++) {
        bool is_chosen = rule->group[k] != COLOUR_NO_GROUP && set_has(chosen, rule->group[k]);
        own += is_chosen ? board->quotas[k].least : 0;
        others += is_chosen ? 0 : board->quotas[k].most;
        if (is_chosen)
            set_add(colours, k);
    }
    uint64_t needed = MAX(own, board->problem->filled - MIN(others, board->problem->filled));
    cliques_choose(cutter, colours);
    TRY(cliques_bound(cutter, index, count, &bound, why));
    return needed > bound ? explain_capacity(board, rule, colours, needed, bound, why) : GW_OK;
}

/* Each of the neediest groups alone, then the first two together, the first three, and so on; and then all. */
gw_status colour_refuse_by_capacity(colour_board *board, pool *scratch, gw_reason *why) {
    const colour_problem *problem = board->problem;
    uint32_t most_tests = (uint32_t)(MOST_WORK / ((uint64_t)board->size * board_visit_cost(board))) + 2;
    clique_cutter cutter;
    group_need *needs;
    TRY(cliques_open(&cutter, board, false, scratch, why));
    TRY_NEW(needs, problem->colour_count, scratch, why);
    for (uint32_t index = 0; index < problem->rule_count; index++) {
        colour_rule rule = board_rule(board, index);
        uint64_t clique = rule.is_box ? (uint64_t)(rule.down + 1) * (rule.across + 1) : MAX(rule.down, rule.across) + 1;
        uint32_t count = 0;
        memset(needs, 0, problem->colour_count * sizeof *needs);
        for (uint32_t k = 0; k < problem->colour_count; k++)
            if (rule.group[k] != COLOUR_NO_GROUP) {
                count += !needs[rule.group[k]].least;
                needs[rule.group[k]].group = rule.group[k];
                needs[rule.group[k]].least += (uint64_t)board->quotas[k].least * COLOUR_MOST_COLOURS + 1;
            }
        qsort(needs, problem->colour_count, sizeof *needs, neediest_first);
        for (uint32_t i = 0; i < MIN(count, most_tests); i++)
            TRY(test_groups(&cutter, index, needs + i, 1, why));
        for (uint32_t together = 2; together <= count && together < clique; together++)
            if (together <= most_tests || together == count)
                TRY(test_groups(&cutter, index, needs, together, why));
    }
    return GW_OK;
}
