#include "format/colour/lists.h"

#include "format/colour/pack/columns.h"

gw_status colour_list_people(const seating *plan, picture *drawing, gw_reason *why) {
    list_columns columns = {.plan = plan};
    columns_add_name(&columns);
    columns_add_room(&columns);
    columns_add(&columns, "Place", FIELD_DESK);
    columns_add_version(&columns);
    columns_add_ids(&columns);
    columns_add_kept(&columns);

    people_run everyone;
    picture_list *list;
    TRY(seating_by_name(plan, &everyone, why));
    TRY(picture_add_list(drawing, "Everyone by name", 0, 0, &list, why));
    list->on_terminal = true;
    return columns_fill(&columns, everyone, list, why);
}

static const char *name_in_row(const colour_answer *answer, uint32_t place) {
    colour_id colour = colour_answer_at(answer, place);
    if (colour_is_real(colour))
        return answer->problem->names[colour];
    return colour == COLOUR_EMPTY ? "(empty)" : "(gap)";
}

static gw_status join_row(const colour_answer *answer, const colour_room *room, uint32_t row, pool *owner,
                          const char **joined, gw_reason *why) {
    static const char between[] = " \xC2\xB7 ";
    uint32_t first = colour_place_at(room, row, 0);
    size_t size = 1;
    for (uint32_t column = 0; column < room->width; column++)
        size += strlen(name_in_row(answer, first + column)) + strlen(between);

    char *end;
    TRY_NEW(end, size, owner, why);
    *joined = end;
    for (uint32_t column = 0; column < room->width; column++) {
        if (column > 0)
            end = stpcpy(end, between);
        end = stpcpy(end, name_in_row(answer, first + column));
    }
    return GW_OK;
}

gw_status colour_list_rows(const colour_answer *answer, picture *drawing, gw_reason *why) {
    enum { ROW, COLOURS, COLUMNS };
    const colour_problem *problem = answer->problem;
    if (problem->area > SVG_MOST_CELLS)
        return GW_OK;

    size_t row_count = 0;
    for (uint32_t i = 0; i < problem->room_count; i++)
        row_count += problem->rooms[i].height;

    picture_list *list;
    TRY(picture_add_list(drawing, "Row by row", row_count, COLUMNS, &list, why));
    list->headers[ROW] = "Row";
    list->headers[COLOURS] = "From left to right";

    const char **cells = list->cells;
    for (const colour_room *room = problem->rooms; room < problem->rooms + problem->room_count; room++) {
        const char *room_name = problem->room_count > 1 ? room->name : "";
        for (uint32_t row = 0; row < room->height; row++) {
            TRY_PRINT(cells[ROW], drawing->memory, why, "%s %" PRIu32, room_name, row + 1);
            TRY(join_row(answer, room, row, drawing->memory, &cells[COLOURS], why));
            cells += COLUMNS;
        }
    }
    return GW_OK;
}
