/* The checker's search for runs that are too long. A run is followed to its end from the cell that starts it, which is
 * one that does not carry on from the cell before. So each is met once, and each cell twice for each way. */
#include "colour/check.h"

enum { CELLS_A_POLL = 1 << 18 };

typedef struct run_search {
    const colour_problem *problem;
    const colour_id *answer;
    clash_list *found;

    const colour_room *room;
    uint32_t rule;
} run_search;

static uint32_t place_of(const run_search *self, grid_point at) {
    return colour_place_at(self->room, at.row, at.column);
}

static uint16_t group_at(const run_search *self, grid_point at) {
    if (!colour_room_has(self->room, at.row, at.column))
        return COLOUR_NO_GROUP;

    colour_id colour = self->answer[place_of(self, at)];
    return colour_is_real(colour) ? self->problem->run_rules[self->rule].group[colour] : COLOUR_NO_GROUP;
}

static void mark_run(const run_search *self, grid_point at, grid_way way, uint32_t length) {
    grid_layout layout = self->problem->layout;
    for (uint32_t i = 0; i < length; i++) {
        self->found->is_faulty[place_of(self, at)] = true;
        at = layout_point_after(layout, at, way);
    }
}

static void follow(const run_search *self, grid_point start, grid_way way) {
    grid_layout layout = self->problem->layout;
    uint16_t group = group_at(self, start);
    if (group == COLOUR_NO_GROUP || group_at(self, layout_point_before(layout, start, way)) == group)
        return;

    grid_point end = start;
    uint32_t length = 1;
    while (group_at(self, layout_point_after(layout, end, way)) == group) {
        end = layout_point_after(layout, end, way);
        length++;
    }
    if (length <= self->problem->run_rules[self->rule].most)
        return;

    clash_list_add(self->found, (colour_clash){place_of(self, start), place_of(self, end), self->rule, length});
    if (self->found->is_faulty)
        mark_run(self, start, way, length);
}

static gw_status search_room(const run_search *self, budget *limits, gw_reason *why) {
    const colour_room *room = self->room;
    for (uint32_t index = 0; index < room->height * room->width; index++) {
        grid_point start = {index / room->width, index % room->width};
        for (grid_way way = 0; way < layout_way_count(self->problem->layout); way++)
            follow(self, start, way);

        if ((index + 1) % CELLS_A_POLL == 0)
            TRY(budget_poll_cancel(limits, why));
    }
    return GW_OK;
}

gw_status colour_find_long_runs(const colour_problem *problem, const colour_id *answer, budget *limits,
                                clash_list *found, gw_reason *why) {
    run_search self = {.problem = problem, .answer = answer, .found = found};
    for (self.rule = 0; self.rule < problem->run_rule_count; self.rule++)
        for (self.room = problem->rooms; self.room < problem->rooms + problem->room_count; self.room++)
            TRY(search_room(&self, limits, why));
    return GW_OK;
}
