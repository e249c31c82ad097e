/* Each cell looks back for a twin, but only as far as the nearest twins so far. That is soon no further than there are
 * colours, or cells between the filled ones. Runs are counted in the same pass, from those that end in the row above.
 */
#include "colour/looks/measure.h"

enum { LOOKS_A_POLL = 1 << 20 };

typedef struct run_end {
    const colour_room *room;
    grid_point at;
    grid_way way;
} run_end;

typedef struct measurer {
    const colour_problem *problem;
    const colour_id *cells;
    colour_looks *looks;
    bool counts_all; /* even the colours that may touch */
    run_end longest;
    uint64_t work;

    const colour_room *room;
    uint32_t *runs; /* for this row and the one above, each column and each way: the run that ends there */
} measurer;

static bool may_touch(const colour_problem *problem, uint32_t colour) {
    return problem->rules->group[colour] == COLOUR_NO_GROUP;
}

/* Looks outwards along one row, to the left or the right. */
static void look_along(measurer *self, grid_point at, int up, int first_across, int onward) {
    const colour_room *room = self->room;
    colour_looks *looks = self->looks;
    uint32_t place = colour_place_at(room, at.row, at.column);

    for (int across = first_across; at.column + across < room->width; across += onward) {
        uint64_t spacing = layout_spacing(self->problem->layout, at.row, (grid_step){-up, across});
        if (spacing >= looks->spacing)
            return;

        self->work++;
        uint32_t other = colour_place_at(room, at.row - up, at.column + across);
        if (self->cells[other] == self->cells[place]) {
            looks->has_twins = true;
            looks->twins[0] = other;
            looks->twins[1] = place;
            looks->spacing = spacing;
        }
    }
}

static void look_for_twin(measurer *self, grid_point at) {
    look_along(self, at, 0, -1, -1);
    for (int up = 1; up <= (int)at.row; up++) {
        if (layout_spacing(self->problem->layout, at.row, (grid_step){-up, 0}) >= self->looks->spacing)
            return;
        look_along(self, at, up, 0, 1);
        look_along(self, at, up, -1, -1);
    }
}

static uint32_t *run_ending_at(const measurer *self, grid_point at, grid_way way) {
    return &self->runs[((size_t)at.column * 2 + at.row % 2) * MOST_WAYS + way];
}

static uint32_t start_of_longest_run(const measurer *self) {
    grid_point at = self->longest.at;
    for (uint32_t i = 1; i < self->looks->run_length; i++)
        at = layout_point_before(self->problem->layout, at, self->longest.way);
    return colour_place_at(self->longest.room, at.row, at.column);
}

static void count_runs(measurer *self, grid_point at, colour_id colour) {
    const colour_room *room = self->room;
    for (grid_way way = 0; way < layout_way_count(self->problem->layout); way++) {
        grid_point before = layout_point_before(self->problem->layout, at, way);
        bool is_inside = colour_room_has(room, before.row, before.column);
        bool carries_on = is_inside && self->cells[colour_place_at(room, before.row, before.column)] == colour;

        uint32_t length = carries_on ? *run_ending_at(self, before, way) + 1 : 1;
        *run_ending_at(self, at, way) = length;
        if (length > self->looks->run_length) {
            self->looks->run_length = length;
            self->longest = (run_end){room, at, way};
        }
    }
}

static gw_status measure_room(measurer *self, budget *limits, gw_reason *why) {
    const colour_room *room = self->room;
    for (uint32_t row = 0; row < room->height; row++)
        for (uint32_t column = 0; column < room->width; column++) {
            colour_id colour = self->cells[colour_place_at(room, row, column)];
            if (!colour_is_real(colour))
                continue;

            count_runs(self, (grid_point){row, column}, colour);
            if (self->counts_all || !may_touch(self->problem, colour))
                look_for_twin(self, (grid_point){row, column});

            if (++self->work >= LOOKS_A_POLL) {
                self->work = 0;
                TRY(budget_poll_cancel(limits, why));
            }
        }
    return GW_OK;
}

static gw_status measure(measurer *self, budget *limits, pool *scratch, gw_reason *why) {
    const colour_problem *problem = self->problem;
    for (uint32_t colour = 0; colour < problem->colour_count; colour++)
        self->counts_all &= may_touch(problem, colour);

    for (self->room = problem->rooms; self->room < problem->rooms + problem->room_count; self->room++) {
        TRY_NEW(self->runs, (size_t)self->room->width * 2 * MOST_WAYS, scratch, why);
        TRY(measure_room(self, limits, why));
        pool_free(scratch);
    }

    if (self->longest.room)
        self->looks->run_start = start_of_longest_run(self);
    return GW_OK;
}

gw_status colour_measure_looks(const colour_problem *problem, const colour_id *cells, budget *limits,
                               colour_looks *looks, gw_reason *why) {
    *looks = (colour_looks){.spacing = UINT64_MAX};
    measurer self = {.problem = problem, .cells = cells, .looks = looks, .counts_all = true};
    pool scratch = {0};
    gw_status status = measure(&self, limits, &scratch, why);
    pool_free(&scratch);
    return status;
}
