/* From a job's options and files to a tiling problem. */
#include "base/steering.h"
#include "job/maps.h"
#include "job/tile/state.h"

static gw_status read_contest(gw_result *result, tile_state *self, gw_reason *why) {
    reader in = reader_open(result->contest.name, gw_from_bytes(result->contest.bytes, result->contest.size));
    scanner given = scan_start(&in, GW_BAD_INPUT, false);
    TRY(lshapes_read(&given, &self->rectangle, why));
    TRY(result_fit_grid(result, self->rectangle.height, self->rectangle.width, why));
    self->hole = (grid_point){self->rectangle.hole_row, self->rectangle.hole_column};
    grid board = {self->rectangle.height, self->rectangle.width, .holes = &self->hole, .hole_count = 1};
    return tile_problem_set_region(&self->problem, &board, "", &result->memory, why);
}

static gw_status read_region(gw_result *result, tile_state *self, gw_reason *why) {
    map *region;
    size_t count;
    char *letters;
    TRY(job_read_maps(result, NULL, &region, &count, why));
    TRY_NEW(letters, region->pin_names.count, &result->memory, why);
    for (uint32_t k = 0; k < region->pin_names.count; k++) {
        const char *name = region->pin_names.names[k];
        if (name[1] || !tile_is_letter(letters[k] = name[0]))
            return FAIL_AT(why, GW_BAD_INPUT, region->file, region->pins[k].line, GW_CODE_CHARACTER,
                           "column %" PRIu32 " has '%.80s'; use '-' for a free cell and one of A to Z for a piece "
                           "already laid, or add --labelled if the cells hold their own names",
                           region->pins[k].at.column + 1, name);
    }
    self->region = region;
    return tile_problem_set_region(&self->problem, &region->grid, letters, &result->memory, why);
}

/* A drawn map may be such a rectangle too. */
static void recognise_rectangle(tile_state *self) {
    const tile_problem *problem = &self->problem;
    const tile_stock *stock = &problem->stock;
    uint64_t holes = (uint64_t)problem->height * problem->width - problem->free_count;
    if (stock->kind_count != 1 || stock->kinds->area != 3 || stock->form_count != 4 || problem->partial || holes > 1 ||
        problem->laid_count || stock_least_area(stock) > problem->free_count ||
        stock_most_area(stock) < problem->free_count)
        return;
    if (holes && problem->map) {
        size_t cell = (size_t)((const char *)memchr(problem->map, TILE_NO_CELL, tile_map_size(problem)) - problem->map);
        self->hole = (grid_point){(uint32_t)(cell / problem->width), (uint32_t)(cell % problem->width)};
    } else if (holes) {
        self->hole = *problem->holes;
    }
    self->rectangle = (lshapes_input){.height = problem->height,
                                      .width = problem->width,
                                      .has_hole = holes > 0,
                                      .hole_row = self->hole.row,
                                      .hole_column = self->hole.column,
                                      .takes_small_letters = self->region != NULL};
}

gw_status tile_job_read(gw_result *result, gw_reason *why) {
    const gw_job *job = result->job;
    tile_state *self;
    TRY_NEW(self, 1, &result->memory, why);
    result->state = self;
    tile_problem *problem = &self->problem;
    if (option_given(&job->options, OPTION_PIECE_FILE))
        TRY(piece_file_read(option_file(&job->options, OPTION_PIECE_FILE, 0), &result->memory, &result->summary,
                            &self->drawn, why));
    if (option_given(&job->options, OPTION_LIST_PIECES))
        return GW_OK;
    problem->stock = (tile_stock){.flips = !option_given(&job->options, OPTION_NO_FLIP),
                                  .rotates = !option_given(&job->options, OPTION_NO_ROTATE)};
    problem->partial = option_given(&job->options, OPTION_PARTIAL);
    TRY(pieces_read(option_text(&job->options, OPTION_PIECES, 0), &self->drawn, &result->memory, &problem->stock, why));
    for (uint32_t k = 0; k < problem->stock.kind_count && problem->partial; k++)
        if (problem->stock.kinds[k].most == STOCK_ANY)
            return FAIL(why, GW_BAD_INPUT, GW_CODE_QUANTITY,
                        "with --partial every piece needs a finite quantity; give one, as "
                        "in --pieces %.80s=10",
                        problem->stock.kinds[k].name);
    TRY(result->contest.bytes ? read_contest(result, self, why) : read_region(result, self, why));
    if (steer_to(&result->budget, "rectangle", true))
        recognise_rectangle(self);
    result->can_draw = true;
    return GW_OK;
}
