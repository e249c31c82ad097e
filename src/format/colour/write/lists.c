#include "format/colour/write/lists.h"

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
