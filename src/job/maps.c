#include "job/maps.h"

#include <stdlib.h>

#include "base/number.h"

/* Two numbers with one of `separators` between them, and any spaces. */
static bool parse_pair(const char *text, const char *separators, uint64_t *first, uint64_t *second) {
    text += strspn(text, " ");
    if (!take_number(&text, first))
        return false;
    text += strspn(text, " ");
    size_t size = strspn(text, separators);
    return size && size <= 2 && parse_number(text + size, second);
}

static gw_status read_size(const char *text, map *room, gw_reason *why) {
    uint64_t height, width;
    if (!parse_pair(text, "xX*\xC3\x97", &height, &width) || !height || !width)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION,
                    "--size '%.80s' is not a size; give the rows, an x and the columns, such as 6x10", text);
    if (height > GRID_MOST_SIDE || width > GRID_MOST_SIDE)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_LIMIT, "--size %.80s is past the limit of %d a side; split the grid",
                    text, GRID_MOST_SIDE);
    *room = (map){.grid = {.height = (uint32_t)height, .width = (uint32_t)width}, .file = "--size", .name = ""};
    return GW_OK;
}

/* A label may be in any room, or follow its room's name and a colon. */
static gw_status find_hole(const char *text, map *rooms, size_t room_count, map **room, grid_point *at,
                           gw_reason *why) {
    uint64_t row, column;
    size_t found = 0;
    for (size_t i = 0; i < room_count; i++) {
        text_span rest = text_of(text);
        bool is_named = strchr(text, ':') && text_spans_same(text_take_until(&rest, ':'), text_of(rooms[i].name));
        const char *place_text = is_named ? rest.bytes : text;
        const map_place *place = map_place_labelled(&rooms[i], text_of(place_text));
        if (!place && !parse_pair(place_text, ",", &row, &column))
            continue;
        if (!place && (!row || !column || row > rooms[i].grid.height || column > rooms[i].grid.width))
            return FAIL(why, GW_BAD_INPUT, GW_CODE_HOLE,
                        "--hole %.80s is outside the grid; give a row from 1 to %" PRIu32
                        ", then a column from 1 to %" PRIu32,
                        text, rooms[i].grid.height, rooms[i].grid.width);
        *at = place ? place->at : (grid_point){(uint32_t)row - 1, (uint32_t)column - 1};
        *room = &rooms[i];
        found++;
    }
    if (found > 1)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_HOLE, "--hole %.80s is in several rooms; write it as ROOM:%.80s", text,
                    text);
    if (!found)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_HOLE, "--hole '%.80s' is %s", text,
                    rooms->labels.count ? "not a label on the map; check its spelling, or give ROW,COLUMN"
                                        : "not ROW,COLUMN, such as 3,4; labels need a spreadsheet map and --labelled");
    return GW_OK;
}

static int in_reading_order(const void *one, const void *other) {
    const grid_point *a = one, *b = other;
    return a->row != b->row ? (a->row > b->row) - (a->row < b->row) : (a->column > b->column) - (a->column < b->column);
}

static bool has_cells(const grid *region) {
    for (size_t cell = 0; region->marks && cell < grid_area(region); cell++)
        if (region->marks[cell] != GRID_NO_CELL)
            return true;
    return !region->marks && region->hole_count < grid_area(region);
}

static gw_status cut_holes(gw_result *result, map *rooms, size_t room_count, gw_reason *why) {
    size_t count = option_count(&result->job->options, OPTION_HOLE);
    grid_point *holes;
    TRY_NEW(holes, count, &result->memory, why);
    for (size_t i = 0; i < count; i++) {
        const char *text = option_text(&result->job->options, OPTION_HOLE, i);
        map *room = rooms;
        TRY(find_hole(text, rooms, room_count, &room, &holes[i], why));
        if (!room->grid.marks)
            continue;
        grid_mark *mark = &room->grid.marks[(size_t)holes[i].row * room->grid.width + holes[i].column];
        if (*mark == GRID_NO_CELL)
            note(&result->warnings, "--hole %s removes nothing, as there is no cell there.", text);
        *mark = GRID_NO_CELL;
    }
    if (!rooms->grid.marks) {
        qsort(holes, count, sizeof *holes, in_reading_order);
        for (size_t i = 0; i < count; i++)
            if (!i || in_reading_order(&holes[i - 1], &holes[i]))
                holes[rooms->grid.hole_count++] = holes[i];
        rooms->grid.holes = holes;
    }
    for (size_t i = 0; i < room_count && count; i++)
        if (!has_cells(&rooms[i].grid))
            return FAIL(why, GW_BAD_INPUT, GW_CODE_EMPTY, "the holes leave no cells; remove fewer");
    return GW_OK;
}

static gw_status read_rooms(gw_result *result, const name_index *colours, map *rooms, size_t count, gw_reason *why) {
    const gw_job *job = result->job;
    map_options options = {option_text(&job->options, OPTION_FREE, 0), option_given(&job->options, OPTION_LABELLED),
                           job->options.kind == GW_COLOUR, colours};
    name_index names = {0};
    for (uint32_t i = 0, number; i < count; i++) {
        TRY(map_read(option_file(&job->options, OPTION_MAP, i), &options, &result->memory, &result->summary, &rooms[i],
                     why));
        TRY(name_index_add(&names, text_of(rooms[i].name), &result->memory, &number, why));
        if (number != i)
            return FAIL(why, GW_BAD_INPUT, GW_CODE_ROOM, "%.200s and %.200s would both be the room '%.80s'; rename one",
                        rooms[number].file, rooms[i].file, rooms[i].name);
    }
    return GW_OK;
}

/* A board drawn in other characters than ours reads as one that is already finished. */
static void warn_if_nothing_is_free(gw_result *result, const map *rooms, size_t room_count) {
    for (size_t i = 0; i < room_count; i++)
        if (map_has_free_cell(&rooms[i]))
            return;
    note(&result->warnings,
         "%s has no free cell, so there is nothing to do: a letter is a cell already decided, and '.' is no cell. "
         "Name the character that marks a free cell with --free, as in --free o or --free '.'.",
         rooms->file);
}

gw_status job_read_maps(gw_result *result, const name_index *colours, map **rooms, size_t *room_count, gw_reason *why) {
    const gw_job *job = result->job;
    if (option_given(&job->options, OPTION_SIZE) == option_given(&job->options, OPTION_MAP))
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "%s",
                    option_given(&job->options, OPTION_MAP)
                        ? "there is both a map and --size; give only one"
                        : "there is no grid; give a map, or a rectangle with --size RxC");
    TRY(options_refuse_both(&job->options, OPTION_SIZE, OPTION_LABELLED, why));
    *room_count = MAX(option_count(&job->options, OPTION_MAP), 1);
    TRY_NEW(*rooms, *room_count, &result->memory, why);
    if (option_given(&job->options, OPTION_SIZE))
        TRY(read_size(option_text(&job->options, OPTION_SIZE, 0), *rooms, why));
    else
        TRY(read_rooms(result, colours, *rooms, *room_count, why));

    picture_extent extent = {0};
    for (size_t i = 0; i < *room_count; i++)
        extent_add_panel(&extent, (*rooms)[i].grid.height, (*rooms)[i].grid.width);
    TRY(result_fit_pictures(result, extent, why));

    warn_if_nothing_is_free(result, *rooms, *room_count);
    return cut_holes(result, *rooms, *room_count, why);
}
