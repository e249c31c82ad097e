#include "colour/problem.h"

#include <string.h>

#include "grid/grid.h"

gw_status colour_require_drawable(uint64_t area, gw_reason *why) {
    if (area <= GRID_MOST_DRAWN_CELLS)
        return GW_OK;

    return FAIL(why, GW_BAD_INPUT, GW_CODE_LIMIT,
                "the grid has %" PRIu64
                " cells, past the limit of %d that are held in memory; split it into smaller ones",
                area, GRID_MOST_DRAWN_CELLS);
}

gw_status colour_problem_draw(colour_problem *problem, pool *owner, gw_reason *why) {
    if (problem->given)
        return GW_OK;

    colour_id *given;
    TRY(colour_require_drawable(problem->area, why));
    TRY_NEW(given, problem->area, owner, why);
    for (uint32_t place = 0; place < problem->area; place++)
        given[place] = colour_given_at(problem, place);
    problem->given = given;
    return GW_OK;
}

gw_status colour_problem_copy(const colour_problem *problem, pool *owner, colour_problem *copy, colour_id **given,
                              gw_reason *why) {
    TRY_NEW(*given, problem->area, owner, why);
    memcpy(*given, problem->given, problem->area * sizeof **given);
    *copy = *problem;
    copy->given = *given;
    return GW_OK;
}

colour_problem colour_problem_of_room(const colour_problem *problem, uint32_t room, colour_room *alone) {
    *alone = problem->rooms[room];
    alone->first = 0;

    colour_problem part = *problem;
    part.rooms = alone;
    part.room_count = 1;
    part.area = alone->height * alone->width;
    part.given = problem->given + problem->rooms[room].first;
    part.people = NULL;
    part.earlier = NULL;
    part.name_place = NULL;

    part.cells = 0;
    for (uint32_t place = 0; place < part.area; place++)
        part.cells += part.given[place] != COLOUR_NO_CELL;
    return part;
}

colour_spot colour_spot_of(const colour_problem *problem, uint32_t place) {
    assert(place < problem->area);

    /* Find the last room that starts at or before the place. */
    uint32_t low = 0;
    uint32_t high = problem->room_count - 1;
    while (low < high) {
        uint32_t middle = (low + high + 1) / 2;
        if (problem->rooms[middle].first <= place)
            low = middle;
        else
            high = middle - 1;
    }

    const colour_room *room = &problem->rooms[low];
    uint32_t offset = place - room->first;
    return (colour_spot){low, offset / room->width, offset % room->width};
}

void colour_add_to_reason(const colour_problem *problem, uint32_t place, gw_reason *why) {
    colour_spot spot = colour_spot_of(problem, place);
    reason_add_room_cell(why, spot.room, spot.row, spot.column);
}

void colour_name_place(const colour_problem *problem, uint32_t place, gw_reason *why) {
    colour_spot spot = colour_spot_of(problem, place);
    char buffer[COLOUR_NAME_SIZE];
    const char *name = problem->name_place ? problem->name_place(problem->hall, place, buffer) : NULL;
    if (name)
        reason_append(why, "%.40s", name);
    else
        reason_append(why, "row %" PRIu32 ", column %" PRIu32, spot.row + 1, spot.column + 1);

    if (problem->room_count > 1)
        reason_append(why, " of %.40s", problem->rooms[spot.room].name);
    colour_add_to_reason(problem, place, why);
}
