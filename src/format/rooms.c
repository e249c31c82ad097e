#include "format/rooms.h"

#include <stdlib.h>

#include "base/number.h"
#include "format/map/map_list.h"

/* The multiplication sign takes two bytes. */
enum { LONGEST_SEPARATOR = 2 };

typedef struct hole {
    map *room;
    grid_point at;
} hole;

/* Two numbers with one of `separators` between them, and any spaces. */
static bool parse_pair(const char *text, const char *separators, uint64_t *first, uint64_t *second) {
    text += strspn(text, " ");
    if (!take_number(&text, first))
        return false;

    text += strspn(text, " ");
    size_t size = strspn(text, separators);
    return size > 0 && size <= LONGEST_SEPARATOR && parse_number(text + size, second);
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

/* A hole is a label or ROW,COLUMN, and may follow its room's name and a colon. */
static gw_status find_hole_in(const char *text, const map *room, grid_point *at, bool *is_found, gw_reason *why) {
    text_span rest = text_of(text);
    bool names_room = strchr(text, ':') && text_spans_same(text_take_until(&rest, ':'), text_of(room->name));
    const char *place_text = names_room ? rest.bytes : text;

    const map_place *labelled = map_place_labelled(room, text_of(place_text));
    if (labelled) {
        *at = labelled->at;
        *is_found = true;
        return GW_OK;
    }

    uint64_t row, column;
    *is_found = parse_pair(place_text, ",", &row, &column);
    if (!*is_found)
        return GW_OK;
    if (!row || !column || row > room->grid.height || column > room->grid.width)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_HOLE,
                    "--hole %.80s is outside the grid; give a row from 1 to %" PRIu32
                    ", then a column from 1 to %" PRIu32,
                    text, room->grid.height, room->grid.width);

    *at = (grid_point){(uint32_t)row - 1, (uint32_t)column - 1};
    return GW_OK;
}

static gw_status find_hole(const char *text, const room_list *rooms, hole *found, gw_reason *why) {
    size_t matches = 0;
    for (map *room = rooms->maps; room < rooms->maps + rooms->count; room++) {
        bool is_found;
        TRY(find_hole_in(text, room, &found->at, &is_found, why));
        if (is_found) {
            found->room = room;
            matches++;
        }
    }

    if (matches == 1)
        return GW_OK;
    if (matches > 1)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_HOLE, "--hole %.80s is in several rooms; write it as ROOM:%.80s", text,
                    text);
    if (rooms->maps->labels.count > 0)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_HOLE,
                    "--hole '%.80s' is not a label on the map; check its spelling, or give ROW,COLUMN", text);
    return FAIL(why, GW_BAD_INPUT, GW_CODE_HOLE,
                "--hole '%.80s' is not ROW,COLUMN, such as 3,4; labels need a spreadsheet map and --labelled", text);
}

static gw_status cut_from_drawings(workspace *work, const room_list *rooms, gw_reason *why) {
    for (size_t i = 0; i < option_count(&work->options, OPTION_HOLE); i++) {
        const char *text = option_text(&work->options, OPTION_HOLE, i);
        hole cut;
        TRY(find_hole(text, rooms, &cut, why));

        grid *cells = &cut.room->grid;
        grid_mark *mark = &cells->marks[(size_t)cut.at.row * cells->width + cut.at.column];
        if (*mark == GRID_NO_CELL)
            note(&work->warnings, "--hole %s removes nothing, as there is no cell there.", text);
        *mark = GRID_NO_CELL;
    }
    return GW_OK;
}

static gw_status cut_from_rectangle(workspace *work, const room_list *rooms, gw_reason *why) {
    size_t count = option_count(&work->options, OPTION_HOLE);
    grid_point *holes;
    TRY_NEW(holes, count, &work->memory, why);
    for (size_t i = 0; i < count; i++) {
        hole cut;
        TRY(find_hole(option_text(&work->options, OPTION_HOLE, i), rooms, &cut, why));
        holes[i] = cut.at;
    }

    qsort(holes, count, sizeof *holes, map_in_reading_order);
    size_t different = 0;
    for (size_t i = 0; i < count; i++)
        if (different == 0 || map_in_reading_order(&holes[different - 1], &holes[i]) != 0)
            holes[different++] = holes[i];

    rooms->maps->grid.holes = holes;
    rooms->maps->grid.hole_count = different;
    return GW_OK;
}

static gw_status cut_holes(workspace *work, const room_list *rooms, gw_reason *why) {
    if (!option_given(&work->options, OPTION_HOLE))
        return GW_OK;

    bool is_drawn = rooms->maps->grid.marks != NULL;
    TRY(is_drawn ? cut_from_drawings(work, rooms, why) : cut_from_rectangle(work, rooms, why));
    for (size_t i = 0; i < rooms->count; i++)
        if (!map_has_cell(&rooms->maps[i]))
            return FAIL(why, GW_BAD_INPUT, GW_CODE_EMPTY, "the holes leave no cells; remove fewer");
    return GW_OK;
}

/* A board drawn in other characters than ours reads as one that is already finished. */
static void warn_if_nothing_is_free(workspace *work, const room_list *rooms) {
    for (size_t i = 0; i < rooms->count; i++)
        if (map_has_free_cell(&rooms->maps[i]))
            return;

    note(&work->warnings,
         "%s has no free cell, so there is nothing to do: a letter is a cell already decided, and '.' is no cell. "
         "Name the character that marks a free cell with --free, as in --free o or --free '.'.",
         rooms->maps->file);
}

static bool gives_one_room(const option_values *options) {
    if (option_count(options, OPTION_MAP) != 1)
        return false;
    return !map_list_takes_every_sheet(options, option_file(options, OPTION_MAP, 0));
}

static gw_status read_maps(workspace *work, const name_index *colours, kept_places kept, room_list *rooms,
                           gw_reason *why) {
    map_options how = {
        .free_characters = option_text(&work->options, OPTION_FREE, 0),
        .labelled = option_given(&work->options, OPTION_LABELLED),
        .for_colour = colours != NULL,
        .colours = colours,
        .is_for_check = work->purpose == PURPOSE_CHECK,
    };
    TRY(kept_index_make(kept, &work->memory, &how.kept, why));
    how.kept.is_for_one_map = gives_one_room(&work->options);

    read_context context = workspace_reading(work);
    map_list read;
    TRY(map_list_read(&work->options, &how, &context, &read, why));
    *rooms = (room_list){.maps = read.maps, .count = read.count};

    warn_if_nothing_is_free(work, rooms);
    return GW_OK;
}

static void warn_if_no_sheets_to_take(workspace *work) {
    const option_values *options = &work->options;
    if (!option_given(options, OPTION_ALL_SHEETS))
        return;

    for (size_t i = 0; i < option_count(options, OPTION_MAP); i++)
        if (map_list_takes_every_sheet(options, option_file(options, OPTION_MAP, i)))
            return;
    note(&work->warnings, "--all-sheets does nothing, as no map is a whole workbook. Give one as FILE.xlsx, with no "
                          ":SHEET, or drop the option.");
}

static gw_status require_one_source(const option_values *options, gw_reason *why) {
    bool has_size = option_given(options, OPTION_SIZE);
    bool has_map = option_given(options, OPTION_MAP);
    if (has_size && has_map)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "there is both a map and --size; give only one");
    if (!has_size && !has_map)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "there is no grid; give a map, or a rectangle with --size RxC");
    return GW_OK;
}

gw_status rooms_read(workspace *work, const name_index *colours, kept_places kept, room_list *rooms, gw_reason *why) {
    const option_values *options = &work->options;
    TRY(require_one_source(options, why));
    warn_if_no_sheets_to_take(work);

    *rooms = (room_list){.count = 1};
    TRY_NEW(rooms->maps, rooms->count, &work->memory, why);

    if (work->contest) {
        *rooms->maps = (map){.grid = work->contest->posed.grid, .file = work->contest->text.name, .name = ""};
        rooms->first_printed_row = work->contest->posed.first_printed_row;
    } else if (option_given(options, OPTION_SIZE)) {
        TRY(read_size(option_text(options, OPTION_SIZE, 0), rooms->maps, why));
    } else {
        TRY(read_maps(work, colours, kept, rooms, why));
    }

    picture_extent extent = {0};
    for (size_t i = 0; i < rooms->count; i++)
        extent_add_panel(&extent, rooms->maps[i].grid.height, rooms->maps[i].grid.width);
    TRY(workspace_expect_picture(work, extent, why));

    return cut_holes(work, rooms, why);
}
