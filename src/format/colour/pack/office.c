/* The sections about all the rooms: the summary, and the moves since an earlier plan. */
#include "format/colour/pack/columns.h"
#include "format/colour/pack/sections.h"

enum { ROOM_NAME, ROOM_PEOPLE, ROOM_DESKS, ROOM_COLUMNS };
enum { PAPER_ROOM, PAPER_VERSION, PAPER_COPIES, PAPER_COLUMNS };

/* A room that was given by its size alone has no name. */
static const char *name_of_room(const seating *plan, uint32_t room) {
    const char *name = plan->given->problem.rooms[room].name;
    return *name ? name : "The room";
}

static bool has_moved(const seating *plan, const listed_person *person) {
    colour_placement at = seating_placement(plan, person);
    return colour_person_has_moved(&plan->given->problem.people->persons[person->index], at.place, at.colour);
}

static const char *remark_on_revision(const seating *plan) {
    if (!plan->given->people->earlier)
        return "";

    for (size_t i = 0; i < plan->given->people->roster.count; i++)
        if (has_moved(plan, &plan->people[i]))
            return "";
    return " Nobody has moved since the earlier plan.";
}

gw_status section_rooms(const seating *plan, const pack_room *rooms, printout_section *section, gw_reason *why) {
    const colour_problem *problem = &plan->given->problem;
    section->kind = SECTION_LIST;
    section->name = "Summary";
    section->has_verdict = true;

    picture_list *list = &section->list;
    *list = (picture_list){
        .headers = {[ROOM_NAME] = "Room", [ROOM_PEOPLE] = "People", [ROOM_DESKS] = "Desks"},
        .column_count = ROOM_COLUMNS,
        .row_count = problem->room_count,
    };
    TRY_NEW(list->cells, list->row_count * ROOM_COLUMNS, plan->memory, why);

    uint32_t used = 0;
    for (uint32_t room = 0; room < problem->room_count; room++) {
        const char **cells = &list->cells[room * ROOM_COLUMNS];
        cells[ROOM_NAME] = name_of_room(plan, room);
        cells[ROOM_PEOPLE] = "unused";
        TRY_PRINT(cells[ROOM_DESKS], plan->memory, why, "%" PRIu32, seating_desk_count(plan, room));
        if (rooms[room].sitters.count > 0) {
            TRY_PRINT(cells[ROOM_PEOPLE], plan->memory, why, "%zu", rooms[room].sitters.count);
            used++;
        }
    }

    size_t people = problem->people->count;
    TRY_PRINT(section->remark, plan->memory, why, "%zu %s in %" PRIu32 " room%s.%s", people, people_word(people), used,
              PLURAL(used), remark_on_revision(plan));
    return GW_OK;
}

static gw_status add_papers(const seating *plan, const char *where, people_run people, picture_list *list,
                            size_t *capacity, gw_reason *why) {
    version_counts counts;
    TRY(seating_count_versions(plan, people, &counts, why));

    for (const version_count *version = counts.items; version < counts.items + counts.count; version++) {
        TRY_GROW(list->cells, *capacity, (list->row_count + 1) * PAPER_COLUMNS, plan->memory, why);
        const char **cells = &list->cells[list->row_count++ * PAPER_COLUMNS];
        cells[PAPER_ROOM] = where;
        cells[PAPER_VERSION] = plan->given->problem.names[version->colour];
        TRY_PRINT(cells[PAPER_COPIES], plan->memory, why, "%" PRIu32, version->count);
    }
    return GW_OK;
}

gw_status section_papers(const seating *plan, const pack_room *rooms, people_run everyone, printout_section *section,
                         gw_reason *why) {
    section->kind = SECTION_LIST;
    section->name = "Papers to bring";

    picture_list *list = &section->list;
    size_t capacity = 0;
    *list = (picture_list){
        .headers = {[PAPER_ROOM] = "Room", [PAPER_VERSION] = seating_version_header(plan), [PAPER_COPIES] = "Copies"},
        .column_count = PAPER_COLUMNS,
    };

    uint32_t used = 0;
    for (uint32_t room = 0; room < plan->given->problem.room_count; room++) {
        TRY(add_papers(plan, name_of_room(plan, room), rooms[room].sitters, list, &capacity, why));
        used += rooms[room].sitters.count > 0;
    }
    return used > 1 ? add_papers(plan, "All rooms", everyone, list, &capacity, why) : GW_OK;
}

gw_status section_moves(const seating *plan, people_run everyone, printout_section *section, gw_reason *why) {
    people_run moved = {0};
    bool has_new_versions = false;
    TRY_NEW(moved.items, everyone.count, plan->memory, why);
    for (size_t i = 0; i < everyone.count; i++) {
        if (!has_moved(plan, everyone.items[i]))
            continue;
        moved.items[moved.count++] = everyone.items[i];
        has_new_versions |= version_has_changed(plan, everyone.items[i]);
    }

    section->kind = SECTION_LIST;
    section->name = "Moves";
    TRY_PRINT(section->remark, plan->memory, why, "%zu change%s since the earlier plan. Not for display.", moved.count,
              PLURAL(moved.count));

    list_columns columns = {.plan = plan};
    columns_add_name(&columns);
    columns_add_ids(&columns);
    columns_add(&columns, "From", FIELD_EARLIER_DESK);
    columns_add(&columns, "To", FIELD_NEW_DESK);
    if (has_new_versions)
        columns_add(&columns, seating_version_header(plan), FIELD_VERSION_CHANGE);
    return columns_fill(&columns, moved, &section->list, why);
}

gw_status section_everyone(const seating *plan, people_run everyone, printout_section *section, gw_reason *why) {
    section->kind = SECTION_LIST;
    section->name = "Everyone by name";

    list_columns columns = {.plan = plan};
    columns_add_name(&columns);
    columns_add_ids(&columns);
    columns_add_room(&columns);
    columns_add(&columns, "Desk", FIELD_DESK);
    return columns_fill(&columns, everyone, &section->list, why);
}
