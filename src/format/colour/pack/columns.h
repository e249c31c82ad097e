/* Lists that have a row a person, for the invigilator and the office. Choose the columns, and then fill the list. */
#ifndef FORMAT_COLOUR_PACK_COLUMNS_H
#define FORMAT_COLOUR_PACK_COLUMNS_H

#include "draw/picture.h"
#include "format/colour/pack/seating.h"

typedef enum list_field {
    FIELD_NAME,
    FIELD_ROOM,
    FIELD_DESK,
    FIELD_VERSION,
    FIELD_OF_ROSTER,
    FIELD_ALL_KEPT, /* the kept columns together, each after its header */
    FIELD_CHANGE,   /* since the earlier plan */
    FIELD_EARLIER_DESK,
    FIELD_NEW_DESK,
    FIELD_VERSION_CHANGE,
    FIELD_BLANK,
} list_field;

typedef struct list_column {
    const char *header;
    list_field field;
    size_t in_roster; /* of FIELD_OF_ROSTER */
} list_column;

/* Start one as {.plan = ...}. */
typedef struct list_columns {
    const seating *plan;
    list_column items[LIST_MOST_COLUMNS];
    size_t count;
} list_columns;

void columns_add(list_columns *self, const char *header, list_field field);

/* Each of these adds nothing if the plan has no such thing. */
void columns_add_room(list_columns *self);
void columns_add_version(list_columns *self);
void columns_add_ids(list_columns *self);
void columns_add_needs(list_columns *self);
void columns_add_kept(list_columns *self);

/* The name; or the IDs' header, if people go by those. */
void columns_add_name(list_columns *self);

gw_status columns_fill(const list_columns *self, people_run people, picture_list *list, gw_reason *why);

/* Does an earlier plan give them another version than this one does? */
bool version_has_changed(const seating *plan, const listed_person *person);

#endif
