/* Passengers are known by ID, booking and name, as far as both tables give those. */
#include "format/seat/bookings/same_passengers.h"

#include "format/table/same_people.h"
#include "format/text/name_index.h"

static people_list nameless_list(const bookings_table *list, size_t count) {
    return (people_list){
        .rows = list ? &list->rows : NULL,
        .count = count,
        .party = TABLE_ABSENT,
        .ids = {TABLE_ABSENT, TABLE_ABSENT},
    };
}

static gw_status add_names(people_list *list, name_columns columns, pool *owner, gw_reason *why) {
    TRY_NEW(list->names, list->count, owner, why);
    for (size_t row = 0; row < list->count; row++) {
        list->names[row] = person_name(list->rows, row, columns, owner);
        if (!list->names[row])
            return pool_failure(owner, why);
    }
    return GW_OK;
}

/* A column such as "Ticket" may give a kind of fare, or be shared by a family, and then it is nobody's own ID. */
static gw_status see_if_unique(const table *rows, size_t column, pool *owner, bool *is_unique, gw_reason *why) {
    name_index seen = {0};
    *is_unique = true;
    for (size_t row = 0; row < rows->row_count && *is_unique; row++) {
        const char *id = table_id(rows, row, column);
        uint32_t count_before = seen.count;
        uint32_t entry;
        TRY(name_index_add(&seen, text_of(id), owner, &entry, why));
        *is_unique = !*id || entry == count_before;
    }
    return GW_OK;
}

static gw_status add_ids(people_list *list, pool *owner, gw_reason *why) {
    const table *rows = list->rows;
    list->ids[0] = table_seek(rows, COLUMN_ID, TABLE_ABSENT);
    list->ids[1] = table_seek(rows, COLUMN_ID, list->ids[0]);
    if (table_has(rows, COLUMN_ID)) /* the user has named it */
        return GW_OK;

    for (size_t i = 0; i < KINDS_OF_ID; i++) {
        bool is_unique;
        TRY(see_if_unique(rows, list->ids[i], owner, &is_unique, why));
        if (!is_unique)
            list->ids[i] = TABLE_ABSENT;
    }
    return GW_OK;
}

static gw_status agree_on_keys(passenger_lists lists, people_list *booked, people_list *answered, pool *owner,
                               gw_reason *why) {
    if (lists.goes_by_id) {
        TRY(add_ids(booked, owner, why));
        TRY(add_ids(answered, owner, why));
    }

    if (table_has(booked->rows, COLUMN_BOOKING) && table_has(answered->rows, COLUMN_BOOKING)) {
        booked->party = booked->rows->column_of[COLUMN_BOOKING];
        answered->party = answered->rows->column_of[COLUMN_BOOKING];
    }

    name_columns in_bookings = lists.bookings->name;
    name_columns in_answer = lists.answer->name;
    if (!name_columns_exist(in_bookings) || !name_columns_exist(in_answer))
        return GW_OK;

    TRY(name_columns_agree(booked->rows, &in_bookings, answered->rows, &in_answer, owner, why));
    TRY(add_names(booked, in_bookings, owner, why));
    return add_names(answered, in_answer, owner, why);
}

gw_status find_same_passengers(passenger_lists lists, pool *owner, size_t **passenger_of, gw_reason *why) {
    people_list booked = nameless_list(lists.bookings, lists.count);
    people_list answered = nameless_list(lists.answer, lists.answer->rows.row_count);
    if (lists.bookings)
        TRY(agree_on_keys(lists, &booked, &answered, owner, why));
    return find_same_people(&booked, &answered, owner, passenger_of, why);
}
