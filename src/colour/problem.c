#include "colour/problem.h"

colour_spot colour_spot_of(const colour_problem *problem, uint32_t place) {
    uint32_t low = 0, high = problem->room_count - 1;
    while (low < high) {
        uint32_t middle = (low + high + 1) / 2;
        if (problem->rooms[middle].first <= place)
            low = middle;
        else
            high = middle - 1;
    }
    const colour_room *room = &problem->rooms[low];
    return (colour_spot){low, (place - room->first) / room->width, (place - room->first) % room->width};
}

void colour_blame(const colour_problem *problem, uint32_t place, gw_reason *why) {
    colour_spot spot = colour_spot_of(problem, place);
    reason_add_room_cell(why, spot.room, spot.row, spot.column);
}

void colour_name_place(const colour_problem *problem, uint32_t place, gw_reason *why) {
    colour_spot spot = colour_spot_of(problem, place);
    reason_append(why, "row %" PRIu32 ", column %" PRIu32, spot.row + 1, spot.column + 1);
    if (problem->room_count > 1)
        reason_append(why, " of %.80s", problem->rooms[spot.room].name);
    colour_blame(problem, place, why);
}
