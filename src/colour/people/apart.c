/* The room becomes a board with one colour and no pins, which is then cut into cliques. */
#include "colour/people/apart.h"

#include "colour/bounds/cliques.h"

static gw_status cut_room(colour_problem *part, grid_reach reach, uint32_t groups, pool *scratch, uint32_t *most,
                          gw_reason *why) {
    colour_id *given;
    TRY_NEW(given, part->area, scratch, why);
    for (uint32_t place = 0; place < part->area; place++)
        given[place] = part->given[place] == COLOUR_NO_CELL ? COLOUR_NO_CELL : COLOUR_OPEN;

    static const uint16_t one_group[] = {0};
    colour_quota quota = {.most = part->cells};
    colour_rule rule = {.reach = reach, .group = one_group};
    colour_problem plain = {
        .rooms = part->rooms,
        .room_count = 1,
        .area = part->area,
        .cells = part->cells,
        .filled = part->cells,
        .given = given,
        .colour_count = 1,
        .quotas = &quota,
        .rule_count = 1,
        .rules = &rule,
    };

    colour_board board;
    clique_cutter cutter;
    TRY(colour_board_build(&board, &plain, scratch, why));
    TRY(cliques_open(&cutter, &board, scratch, why));
    for (uint32_t cell = board.begin; cell < board.end; cell++)
        cutter.usable[cell] = board.roles[cell] != ROLE_NONE;

    uint64_t bound;
    TRY(cliques_bound(&cutter, 0, groups, &bound, why));
    *most = (uint32_t)MIN(*most, bound);
    return GW_OK;
}

/* Lowers `*most`, if the reach allows fewer. */
static gw_status bound_by(colour_problem *part, grid_reach reach, uint32_t groups, budget *limits, uint32_t *most,
                          gw_reason *why) {
    if (*most <= groups)
        return GW_OK;

    pool scratch = {.budget = limits};
    gw_status status = cut_room(part, reach, groups, &scratch, most, why);
    pool_free(&scratch);
    return status;
}

static colour_problem usable_part(const colour_problem *problem, uint32_t room, const colour_id *usable,
                                  colour_room *alone) {
    colour_problem whole = *problem;
    whole.given = usable;
    return colour_problem_of_room(&whole, room, alone);
}

gw_status room_holds_apart(const colour_problem *problem, uint32_t room, const colour_id *usable, grid_reach reach,
                           budget *limits, uint32_t *most, gw_reason *why) {
    colour_room alone;
    colour_problem part = usable_part(problem, room, usable, &alone);
    *most = part.cells;
    return bound_by(&part, reach, 1, limits, most, why);
}

static bool binds_every_colour(const colour_problem *problem, const colour_rule *rule) {
    for (uint32_t colour = 0; colour < problem->colour_count; colour++)
        if (rule->group[colour] == COLOUR_NO_GROUP)
            return false;
    return true;
}

gw_status room_holds_of_colours(const colour_problem *problem, uint32_t room, const colour_id *usable, uint32_t colours,
                                budget *limits, uint32_t *most, gw_reason *why) {
    colour_room alone;
    colour_problem part = usable_part(problem, room, usable, &alone);
    *most = part.cells;

    for (const colour_rule *rule = problem->rules; rule < problem->rules + problem->rule_count; rule++)
        if (binds_every_colour(problem, rule))
            TRY(bound_by(&part, rule->reach, colours, limits, most, why));
    return GW_OK;
}
