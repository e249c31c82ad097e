#include "tile/answer.h"

#include "grid/neighbours.h"

gw_status tile_answer_generate(tile_answer *self, const tile_problem *problem, span_maker *make, void *maker,
                               pool *owner, gw_reason *why) {
    grid_rows rows = {
        .height = problem->height,
        .width = problem->width,
        .span_width = problem->width,
        .make = make,
        .maker = maker,
    };
    TRY(rows_start_generating(&rows, owner, why));

    *self = (tile_answer){.problem = problem, .rows = rows};
    return GW_OK;
}

gw_status tile_answer_open(tile_answer *self, const tile_problem *problem, pool *owner, gw_reason *why) {
    const tile_stock *stock = &problem->stock;
    assert(problem->map && stock->kind_count > 0);
    *self = (tile_answer){.problem = problem};

    uint32_t smallest_area = SHAPE_MOST_CELLS;
    for (uint32_t k = 0; k < stock->kind_count; k++) {
        smallest_area = MIN(smallest_area, stock->kinds[k].area);
        self->largest_area = MAX(self->largest_area, stock->kinds[k].area);
    }

    /* The checker follows a patch that is too large for any piece a little further, to have cells for its reason. */
    size_t most_patch_cells = (size_t)self->largest_area + GW_REASON_CELLS + SQUARE_SIDES;
    TRY_NEW(self->letters, tile_map_size(problem), owner, why);
    TRY_NEW(self->seen, tile_map_size(problem), owner, why);
    TRY_NEW(self->found.pieces, (size_t)problem->free_count / smallest_area, owner, why);
    TRY_NEW(self->uses, stock->kind_count, owner, why);
    TRY_NEW(self->patch, most_patch_cells, owner, why);

    self->rows = rows_held(problem->height, problem->width, self->letters);
    return GW_OK;
}

gw_status tile_answer_hold(tile_answer *self, tile_problem *problem, pool *owner, gw_reason *why) {
    assert(self->problem == problem);
    if (tile_answer_is_held(self))
        return GW_OK;

    tile_answer held;
    TRY(tile_problem_draw(problem, owner, why));
    TRY(tile_answer_open(&held, problem, owner, why));
    for (uint32_t row = 0; row < problem->height; row++)
        rows_copy(&self->rows, (grid_span){row, 0, problem->width}, held.letters + (size_t)row * problem->width);
    TRY(tile_answer_check(&held, why));

    held.method = self->method;
    *self = held;
    return GW_OK;
}

gw_status tile_answer_set(tile_answer *self, tiling laid, gw_reason *why) {
    TRY(tile_answer_letter(self, laid, why));
    gw_status verdict = tile_answer_check(self, why);
    if (verdict == GW_OK && self->found.count == laid.count)
        return GW_OK;

    if (verdict == GW_OK)
        reason_set(why, GW_INVALID, GW_CODE_OVERLAP, "one piece hides another");
    return reason_withhold(why, "a tiling");
}
