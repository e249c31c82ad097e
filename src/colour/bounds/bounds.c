/* The proofs that need only a look at each cell and those near it. */
#include "colour/bounds/bounds.h"

#include "base/steering.h"
#include "colour/people.h"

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
    colour_clash first = kept[0];
    int people = 0;
    if (keepers)
        people = (keepers[first.one] != NO_PERSON) + (keepers[first.other] != NO_PERSON);

    static const char *const pairs[] = {"two pins", "a pin and a place that is kept", "two places that are kept"};
    const char *who = first.run_length > 0 ? "pins" : pairs[people];

    reason_set(why, GW_IMPOSSIBLE, GW_CODE_PINS, "%s clash: ", who);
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

    const board_link *links = board->links;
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

gw_status colour_refuse_by_pins_and_crowds(colour_board *board, gw_reason *why) {
    bool has_pins = board_has_pins(board);

    /* No test may steer round these three, since the methods count on pins that keep the rules. */
    TRY(refuse_overpinned_colours(board, why));
    if (has_pins)
        TRY(refuse_clashing_pins(board, why));
    TRY(refuse_overfilling(board, why));

    /* A crowd proves nothing if some of its cells may be left empty. */
    if (!board_has_spare(board) && steer_to(board->budget, "crowd", true))
        TRY(colour_refuse_crowds(board, why));

    if (has_pins && steer_to(board->budget, "dead-cell", true))
        TRY(refuse_dead_cells(board, why));
    return GW_OK;
}
