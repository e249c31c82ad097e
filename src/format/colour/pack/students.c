/* The sections that anybody may read: the list on a room's door, and the cards on its desks. Of a person they have the
 * public name and the desk, and nothing else. */
#include <stdlib.h>

#include "format/colour/pack/sections.h"

enum { DOOR_NAME, DOOR_DESK, DOOR_COLUMNS };

typedef struct door_line {
    const listed_person *person;
    const char *name; /* as a list has it; "" for someone who has none */
    const char *key;
} door_line;

static const char *id_end_of(const listed_person *person) {
    return person->shown.id_end ? person->shown.id_end : "";
}

static int in_door_order(const void *one, const void *other) {
    const door_line *a = one;
    const door_line *b = other;
    int order = strcmp(a->key, b->key);
    if (!order)
        order = strcmp(id_end_of(a->person), id_end_of(b->person));
    return order ? order : (a->person->index > b->person->index) - (a->person->index < b->person->index);
}

static gw_status make_line(const listed_person *person, pool *owner, door_line *line, gw_reason *why) {
    *line = (door_line){.person = person};
    TRY(public_words(*person->shown.name ? person->name : "", owner, &line->name, why));

    line->key = line->name == person->name ? person->key : text_sort_key(text_of(line->name), owner);
    return line->key ? GW_OK : pool_failure(owner, why);
}

static gw_status name_desk(const seating *plan, const listed_person *person, const char **name, gw_reason *why) {
    char buffer[PLACE_NAME_SIZE];
    uint32_t place = seating_placement(plan, person).place;
    TRY_PRINT(*name, plan->memory, why, "%s", hall_place_name(&plan->given->hall, place, buffer));
    return GW_OK;
}

static gw_status fill_door_row(const seating *plan, const door_line *line, const char **cells, gw_reason *why) {
    const char *id_end = line->person->shown.id_end;
    cells[DOOR_NAME] = *line->name ? line->name : id_end;
    if (*line->name && id_end)
        TRY_PRINT(cells[DOOR_NAME], plan->memory, why, "%s (%s)", line->name, id_end);
    return name_desk(plan, line->person, &cells[DOOR_DESK], why);
}

/* Explains the ends of IDs, and says what those should do whom the list cannot single out. */
static gw_status add_door_remark(const seating *plan, people_run sitters, printout_section *section, gw_reason *why) {
    bool has_id_ends = false;
    bool has_unclear = false;
    for (size_t i = 0; i < sitters.count; i++) {
        has_id_ends |= sitters.items[i]->shown.id_end != NULL;
        has_unclear |= sitters.items[i]->shown.is_unclear;
    }

    const char *of_ends = has_id_ends ? "The dots are followed by the end of your ID or user name. " : "";
    const char *of_unclear = has_unclear ? "If you cannot tell which desk is yours, ask the invigilator." : "";
    if (has_id_ends || has_unclear)
        TRY_PRINT(section->remark, plan->memory, why, "%s%s", of_ends, of_unclear);
    return GW_OK;
}

gw_status section_door(const seating *plan, const pack_room *room, printout_section *section, gw_reason *why) {
    section->kind = SECTION_NOTICE;
    section->name = "Find your desk";
    TRY(add_door_remark(plan, room->sitters, section, why));

    door_line *lines;
    size_t count = 0;
    bool has_names = false;
    TRY_NEW(lines, room->sitters.count, plan->memory, why);
    for (size_t i = 0; i < room->sitters.count; i++) {
        const listed_person *person = room->sitters.items[i];
        has_names |= *person->shown.name != '\0';
        if (*person->shown.name || person->shown.id_end)
            TRY(make_line(person, plan->memory, &lines[count++], why));
    }
    qsort(lines, count, sizeof *lines, in_door_order);

    picture_list *list = &section->list;
    *list = (picture_list){
        .headers = {[DOOR_NAME] = has_names ? "Name" : "ID", [DOOR_DESK] = "Desk"},
        .column_count = DOOR_COLUMNS,
        .row_count = MAX(count, 1),
    };
    TRY_NEW(list->cells, list->row_count * DOOR_COLUMNS, plan->memory, why);
    if (count == 0) {
        list->cells[DOOR_NAME] = "Everyone";
        list->cells[DOOR_DESK] = "Please ask";
    }

    for (size_t row = 0; row < count; row++)
        TRY(fill_door_row(plan, &lines[row], &list->cells[row * DOOR_COLUMNS], why));
    return GW_OK;
}

gw_status section_cards(const seating *plan, const pack_room *room, printout_section *section, gw_reason *why) {
    section->kind = SECTION_CARDS;
    section->name = "Desk cards";

    picture_list *list = &section->list;
    *list = (picture_list){.column_count = CARD_COLUMNS, .row_count = room->sitters.count};
    TRY_NEW(list->cells, list->row_count * CARD_COLUMNS, plan->memory, why);

    for (size_t row = 0; row < list->row_count; row++) {
        const listed_person *person = room->sitters.items[row];
        const char **card = &list->cells[row * CARD_COLUMNS];
        TRY(name_desk(plan, person, &card[CARD_PLACE], why));

        bool has_name = *person->shown.name != '\0';
        const char **id_line = &card[has_name ? CARD_REMARK : CARD_NAME];
        card[CARD_NAME] = person->shown.name;
        if (person->shown.id_end)
            TRY_PRINT(*id_line, plan->memory, why, "ID %s", person->shown.id_end);
    }
    return GW_OK;
}
