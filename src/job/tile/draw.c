/* A tiling's picture, or a contact sheet of many. */
#include "draw/palette.h"
#include "job/tile/state.h"

enum { MOST_ON_SHEET = 10000, ADVISED_ON_SHEET = 100, MOST_SHEET_CELLS = 1 << 24, MOST_IN_LEGEND = 40 };

typedef struct tiling_source {
    tile_state *state;
    char *row;
    char *sheet; /* the letters of each tiling of a list */
    size_t count, capacity, most_cells;
    pool *memory;
} tiling_source;

static picture_cell cell_of(char letter) {
    if (letter == TILE_NO_CELL || letter == TILE_FREE)
        return (picture_cell){.look = letter == TILE_FREE ? LOOK_EMPTY : LOOK_NOTHING};
    /* The letters of the pentominoes come next after A to E, so that the twelve get twelve colours. */
    static const char order[] = "ABCDEFILNPTUVWXYZOSJGHKMQR";
    static const uint8_t tints[] = {0, 1,  2, 3,  6, 4, 8, 0,  1,  2,  3,  6,  9,
                                    5, 11, 7, 10, 3, 6, 5, 13, 14, 15, 16, 19, 17};
    const char *found = strchr(order, letter & ~0x20);
    size_t tint = found && *found ? tints[found - order] + (letter >= 'a' ? 26U : 0) : 8;
    return (picture_cell){palette_distinct(tint), LOOK_FILLED, 0, (uint8_t)letter, picture_letter(letter), NULL, NULL};
}

static const char *letters_of(const panel *part, uint32_t row) {
    tiling_source *source = part->source;
    tile_state *self = source->state;
    const tile_problem *problem = &self->problem;
    size_t start = (size_t)row * problem->width;
    if (source->sheet)
        return source->sheet + part->index * tile_map_size(problem) + start;
    if (self->outcome == TILE_HELD)
        return self->answer.letters + start;
    if (self->checked_rows && self->checked_rows[row])
        return self->checked_rows[row];
    if (self->outcome == TILE_STREAMED) {
        tile_streamed_row(self, row, source->row);
        return source->row;
    }
    if (problem->map)
        return problem->map + start;
    memset(source->row, TILE_FREE, problem->width);
    for (size_t i = 0; i < problem->hole_count; i++)
        if (problem->holes[i].row == row)
            source->row[problem->holes[i].column] = TILE_NO_CELL;
    return source->row;
}

static void fill_row(const panel *part, uint32_t row, picture_cell *cells) {
    const map *region = ((const tiling_source *)part->source)->state->region;
    const char *letters = letters_of(part, row);
    picture_cell known[128] = {{0}};
    for (uint32_t column = 0; column < part->width; column++) {
        char letter = (char)(letters[column] >= ' ' && letters[column] < 0x7F ? letters[column] : '?');
        picture_cell *cell = &known[(int)letter];
        if (!cell->look)
            *cell = cell_of(letter);
        cells[column] = *cell;
        const map_place *place = region && cell->look != LOOK_FILLED ? map_place_at(region, row, column) : NULL;
        if (place) /* the day's date shows through the calendar */
            cells[column] = (picture_cell){.look = LOOK_EMPTY, .label = place->label};
    }
}

static gw_status keep_tiling(void *context, tiling found, bool *is_enough, gw_reason *why) {
    tiling_source *source = context;
    tile_state *self = source->state;
    size_t size = tile_map_size(&self->problem);
    if (source->count == MOST_ON_SHEET || (source->count && (source->count + 1) * size > source->most_cells))
        return FAIL(why, GW_BAD_INPUT, GW_CODE_LIMIT,
                    "there are more tilings than the %zu that this contact sheet can hold; add --limit %zu",
                    source->count, MIN(source->count, ADVISED_ON_SHEET));
    TRY(tile_answer_set(&self->answer, found, why));
    TRY_GROW(source->sheet, source->capacity, (source->count + 1) * size, source->memory, why);
    memcpy(source->sheet + source->count * size, self->answer.letters, size);
    *is_enough = ++source->count == self->limit;
    return GW_OK;
}

static gw_status describe_stock(const gw_result *result, picture *drawing, gw_reason *why) {
    const tile_state *self = result->state;
    const tile_problem *problem = &self->problem;
    const char *pieces = "";
    bool has_uses = self->outcome == TILE_HELD && result->reason.status == GW_OK;
    for (uint32_t k = 0; k < MIN(problem->stock.kind_count, MOST_IN_LEGEND) && pieces; k++) {
        uint64_t uses = has_uses ? self->answer.uses[k] : self->outcome == TILE_STREAMED ? problem->free_count / 3 : 1;
        const char *name = problem->stock.kinds[k].name, *comma = *pieces ? ", " : "";
        if (uses > 1)
            pieces = pool_printf(drawing->memory, "%s%s%" PRIu64 " \xC3\x97 %.40s", pieces, comma, uses, name);
        else if (uses)
            pieces = pool_printf(drawing->memory, "%s%s%.40s", pieces, comma, name);
    }
    drawing->subtitle = pieces ? pool_printf(drawing->memory, "%" PRIu64 " cells: %s%s", problem->free_count, pieces,
                                             problem->stock.kind_count > MOST_IN_LEGEND ? " and more" : "")
                               : NULL;
    return drawing->subtitle ? GW_OK : pool_failure(drawing->memory, why);
}

gw_status tile_job_draw(gw_result *result, picture *drawing, gw_reason *why) {
    tile_state *self = result->state;
    tiling_source *source;
    TRY(tile_refuse_format(self->outcome, drawing->format, why));
    TRY_NEW(source, 1, drawing->memory, why);
    *source = (tiling_source){.state = self, .memory = drawing->memory};
    source->most_cells = drawing->format == GW_PNG ? MOST_SHEET_CELLS : SVG_MOST_CELLS;
    TRY_NEW(source->row, self->problem.width, drawing->memory, why);
    drawing->style = STYLE_PIECES;
    drawing->is_contact_sheet = self->outcome == TILE_LISTED;
    if (drawing->is_contact_sheet)
        TRY(tile_list(&self->problem, self->census, &result->budget, keep_tiling, source, why));
    drawing->panel_count = drawing->is_contact_sheet ? source->count : 1;
    drawing->title = drawing->is_contact_sheet
                         ? pool_printf(drawing->memory, "%zu tiling%s", source->count, PLURAL(source->count))
                         : "Tiling";
    TRY_NEW(drawing->panels, drawing->panel_count, drawing->memory, why);
    for (uint32_t i = 0; i < drawing->panel_count; i++) {
        drawing->panels[i] = (panel){NULL, self->problem.height, self->problem.width, fill_row, source, i, NULL, NULL};
        if (drawing->is_contact_sheet && !(drawing->panels[i].title = pool_printf(drawing->memory, "%" PRIu32, i + 1)))
            return pool_failure(drawing->memory, why);
    }
    return drawing->title ? describe_stock(result, drawing, why) : pool_failure(drawing->memory, why);
}
