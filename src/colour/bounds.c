/* The proofs that need only a look at each cell and those near it. */
#include "colour/bounds.h"

#include "base/steering.h"
#include "colour/people.h"

/* A colour that is exempt from a rule can fill any block, so the rule counts as having this many groups. */
#define ENDLESS_GROUPS UINT32_MAX

static gw_status refuse_overpinned_colours(const colour_board *board, gw_reason *why) {
    for (uint32_t colour = 0; colour < board->problem->colour_count; colour++)
        if (board->pins[colour] > board->quotas[colour].most)
            return FAIL(why, GW_IMPOSSIBLE, GW_CODE_OVERPINNED,
                        "%.80s is pinned in %" PRIu32 " cells, but may fill only %" PRIu32
                        "; raise its quantity, or free some pins",
                        board->problem->names[colour], board->pins[colour], board->quotas[colour].most);
    return GW_OK;
}

/* The board's links show that pins clash, but not under which rule. The checker can say that. */
static gw_status explain_clashing_pins(const colour_board *board, gw_reason *why) {
    const colour_problem *problem = board->problem;
    colour_clash kept[CLASHES_A_REASON];
    clash_list found = {.kept = kept, .capacity = COUNT_OF(kept)};
    TRY(colour_find_clashes(problem, problem->given, board->budget, &found, why));

    const uint32_t *keepers = problem->people ? problem->people->keepers : NULL;
    int people = keepers ? (keepers[kept[0].one] != NO_PERSON) + (keepers[kept[0].other] != NO_PERSON) : 0;
    static const char *const pairs[] = {"two pins", "a pin and a place that is kept", "two places that are kept"};

    reason_set(why, GW_IMPOSSIBLE, GW_CODE_PINS, "%s clash: ", pairs[people]);
    colour_describe_clashes(problem, problem->given, keepers, &found, why);
    reason_append(why, "; change or %s one of them", people > 0 ? "clear" : "free");
    return GW_IMPOSSIBLE;
}

static gw_status refuse_clashing_pins(colour_board *board, gw_reason *why) {
    for (uint32_t cell = board->begin; cell < board->end; cell++) {
        if (board->roles[cell] != ROLE_PINNED)
            continue;
        if (board_clashes(board, cell, board->paint[cell]) > 0)
            return explain_clashing_pins(board, why);
        TRY(board_spend(board, board->link_count, why));
    }
    return GW_OK;
}

/* How many cells may not be left empty? */
static uint64_t count_taken_cells(const colour_board *board) {
    uint64_t taken = 0;
    for (uint32_t cell = board->begin; cell < board->end; cell++)
        if (board->roles[cell] == ROLE_PINNED || board->roles[cell] == ROLE_OCCUPIED)
            taken++;
    return taken;
}

static gw_status refuse_overfilling(const colour_board *board, gw_reason *why) {
    const colour_problem *problem = board->problem;

    uint64_t needed = 0;
    for (uint32_t colour = 0; colour < problem->colour_count; colour++)
        needed += MAX(board->pins[colour], board->quotas[colour].least);

    /* If every cell is to be filled, there cannot be too many that must be. */
    if (board_has_spare(board)) {
        uint64_t taken = count_taken_cells(board);
        needed = MAX(needed, taken);
    }

    if (needed > problem->filled)
        return FAIL(why, GW_IMPOSSIBLE, GW_CODE_OVERPINNED,
                    "with the pins, %" PRIu64 " cells are needed, but only %" PRIu32
                    " are to be filled; free some pins, or change the quantities",
                    needed, problem->filled);
    return GW_OK;
}

static gw_status explain_dead_cell(const colour_board *board, uint32_t cell, gw_reason *why) {
    const colour_problem *problem = board->problem;
    uint32_t place = board_place_of(board, cell);
    reason_set(why, GW_IMPOSSIBLE, GW_CODE_DEAD_CELL, "no colour is left for ");
    if (problem->people && problem->people->keepers[place] != NO_PERSON)
        reason_append(why, "%.80s in ", problem->people->persons[problem->people->keepers[place]].name);
    colour_name_place(problem, place, why);
    reason_append(why, ", as each is pinned near it or used up by pins; free a pin, or add a colour");

    const board_link *links = board_links(board, cell);
    for (uint32_t i = 0; i < board->link_count; i++) {
        uint32_t neighbour = cell + links[i].step;
        if (board->roles[neighbour] == ROLE_PINNED)
            colour_add_to_reason(problem, board_place_of(board, neighbour), why);
    }
    return GW_IMPOSSIBLE;
}

/* A cell is dead if the pins leave it no colour. */
static gw_status refuse_dead_cells(colour_board *board, gw_reason *why) {
    for (uint32_t cell = board->begin; cell < board->end; cell++) {
        if (!board_is_loose(board, cell))
            continue;

        uint64_t blocked[BOARD_MOST_WORDS];
        board_blocked(board, cell, blocked);
        TRY(board_spend(board, board_visit_cost(board), why));
        if (set_size(blocked, board->words) >= board->colours)
            return explain_dead_cell(board, cell, why);
    }
    return GW_OK;
}

/* How many groups does the rule have, among the colours that may be used? */
static uint32_t count_groups(const colour_board *board, const colour_rule *rule) {
    uint64_t seen[BOARD_MOST_WORDS] = {0};
    for (uint32_t colour = 0; colour < board->problem->colour_count; colour++) {
        if (board->quotas[colour].most == 0)
            continue;
        if (rule->group[colour] == COLOUR_NO_GROUP)
            return ENDLESS_GROUPS;
        set_add(seen, rule->group[colour]);
    }
    return set_size(seen, board->words);
}

/* `corner` is the block's top left. */
static uint32_t count_cells_in(const colour_board *board, reach_block block, uint32_t corner) {
    uint32_t count = 0;
    for (uint32_t row = 0; row < block.height; row++) {
        const uint8_t *roles = board->roles + corner + row * board->stride;
        for (uint32_t column = 0; column < block.width; column++)
            if (roles[column] != ROLE_NONE)
                count++;
    }
    return count;
}

static gw_status explain_crowd(const colour_board *board, const colour_rule *rule, reach_block block, uint32_t corner,
                               gw_reason *why) {
    uint32_t groups = count_groups(board, rule);
    reason_set(why, GW_IMPOSSIBLE, GW_CODE_CROWD, "the %" PRIu32 " cells in the %" PRIu32 " x %" PRIu32 " block from ",
               count_cells_in(board, block, corner), block.height, block.width);
    colour_name_place(board->problem, board_place_of(board, corner), why);
    reason_append(why, " must all differ under the rule '%.80s', but there %s only %" PRIu32 " to choose from",
                  rule->text, groups == 1 ? "is" : "are", groups);

    /* Naming the corner has put it among the reason's cells, where it would come twice. */
    why->cell_count = 0;
    for (uint32_t row = 0; row < block.height; row++)
        for (uint32_t column = 0; column < block.width; column++) {
            uint32_t cell = corner + row * board->stride + column;
            if (board->roles[cell] != ROLE_NONE)
                colour_add_to_reason(board->problem, board_place_of(board, cell), why);
        }
    return GW_IMPOSSIBLE;
}

/* A crowd is a block whose cells must all differ, but outnumber the rule's groups. */
static gw_status refuse_crowds_of(colour_board *board, const colour_rule *rule, reach_block block, gw_reason *why) {
    uint32_t groups = count_groups(board, rule);
    uint32_t area = block.height * block.width;
    if (area <= groups)
        return GW_OK;

    uint32_t to_last_row = (block.height - 1) * board->stride;
    for (uint32_t corner = board->begin; corner + to_last_row < board->end; corner++) {
        TRY(board_spend(board, area, why));
        if (board->roles[corner] != ROLE_NONE && count_cells_in(board, block, corner) > groups)
            return explain_crowd(board, rule, block, corner, why);
    }
    return GW_OK;
}

static gw_status refuse_crowds(colour_board *board, gw_reason *why) {
    for (uint32_t rule = 0; rule < board->problem->rule_count; rule++) {
        reach_block blocks[REACH_MOST_BLOCKS];
        unsigned count = reach_blocks(board_reach(board, rule), blocks);
        for (unsigned i = 0; i < count; i++)
            TRY(refuse_crowds_of(board, &board->problem->rules[rule], blocks[i], why));
    }
    return GW_OK;
}

gw_status colour_refuse_by_pins_and_crowds(colour_board *board, gw_reason *why) {
    bool has_pins = board_has_pins(board);

    /* No test may steer round these three, since the methods count on pins that keep the rules. */
    TRY(refuse_overpinned_colours(board, why));
    if (has_pins)
        TRY(refuse_clashing_pins(board, why));
    TRY(refuse_overfilling(board, why));

    /* A crowd proves nothing if some of its cells may be left empty. */
    if (!board_has_spare(board) && steer_to(board->budget, "crowd", true))
        TRY(refuse_crowds(board, why));

    if (has_pins && steer_to(board->budget, "dead-cell", true))
        TRY(refuse_dead_cells(board, why));
    return GW_OK;
}
