#include "format/seat/bookings/parties.h"

#include "format/text/name_index.h"

/* Beside a column of surnames, `with` may give the whole name, or only what stands under `name`. */
enum { NAMES_A_PASSENGER = 2 };

/* Names, each of which stands for a number: of a booking, or of one of its members. */
typedef struct name_map {
    name_index names;
    uint32_t *values; /* by a name's entry in `names` */
} name_map;

/* A name that is there already gets the new value. `values` has space for every name that will come. */
static gw_status map_name(name_map *self, const char *name, uint32_t value, pool *owner, gw_reason *why) {
    uint32_t entry;
    TRY(name_index_add(&self->names, text_of(name), owner, &entry, why));
    self->values[entry] = value;
    return GW_OK;
}

/* NOBODY if the name is not there. */
static uint32_t look_up_name(const name_map *self, const char *name) {
    uint32_t entry;
    return name_index_find(&self->names, text_of(name), &entry) ? self->values[entry] : NOBODY;
}

typedef struct grouping {
    flight *trip;
    const table *rows;
    const char *const *names;
    uint32_t *booking_of;
    pool *owner;
    name_map by_code, by_passenger; /* both give bookings */
} grouping;

static uint32_t open_booking(flight *trip, const char *code) {
    assert(trip->booking_count < trip->passenger_count);
    trip->bookings[trip->booking_count].name = code;
    return (uint32_t)trip->booking_count++;
}

static gw_status join_booking(grouping *self, size_t row, uint32_t index, gw_reason *why) {
    self->booking_of[row] = index;
    self->trip->bookings[index].count++;

    if (!table_has(self->rows, COLUMN_WITH))
        return GW_OK;

    TRY(map_name(&self->by_passenger, table_value(self->rows, row, COLUMN_NAME), index, self->owner, why));
    return map_name(&self->by_passenger, self->names[row], index, self->owner, why);
}

/* A row with no code is a booking of its own. */
static gw_status group_by_code(grouping *self, size_t row, gw_reason *why) {
    const char *code = bookings_code(self->rows, row);
    if (!*code)
        return join_booking(self, row, open_booking(self->trip, code), why);

    name_map *codes = &self->by_code;
    uint32_t known_count = codes->names.count;
    uint32_t entry;
    TRY(name_index_add(&codes->names, text_of(code), self->owner, &entry, why));
    if (entry == known_count)
        codes->values[entry] = open_booking(self->trip, code);
    return join_booking(self, row, codes->values[entry], why);
}

static gw_status group_by_companion(grouping *self, size_t row, gw_reason *why) {
    uint32_t index = look_up_name(&self->by_passenger, table_value(self->rows, row, COLUMN_WITH));
    if (index == NOBODY)
        index = open_booking(self->trip, "");
    return join_booking(self, row, index, why);
}

static bool goes_by_companion(const table *rows, size_t row) {
    return !*bookings_code(rows, row) && *table_value(rows, row, COLUMN_WITH);
}

gw_status parties_group_rows(flight *trip, const bookings_table *list, uint32_t *booking_of, pool *owner,
                             gw_reason *why) {
    const table *rows = &list->rows;
    grouping self = {.trip = trip, .rows = rows, .names = list->names, .booking_of = booking_of, .owner = owner};
    TRY_NEW(self.by_code.values, rows->row_count, owner, why);
    TRY_NEW(self.by_passenger.values, NAMES_A_PASSENGER * rows->row_count, owner, why);

    for (size_t row = 0; row < rows->row_count; row++)
        if (!goes_by_companion(rows, row))
            TRY(group_by_code(&self, row, why));

    /* These come second, since the companion may be listed further down. */
    for (size_t row = 0; row < rows->row_count; row++)
        if (goes_by_companion(rows, row))
            TRY(group_by_companion(&self, row, why));
    return GW_OK;
}

/* Of namesakes the first is meant, so the members are taken from the last. */
static gw_status map_adults(name_map *adults, const table *rows, const booking *party, pool *scratch, gw_reason *why) {
    TRY_NEW(adults->values, NAMES_A_PASSENGER * (size_t)party->count, scratch, why);
    for (uint32_t i = party->count; i-- > 0;) {
        const passenger *member = &party->members[i];
        if (!is_adult(member))
            continue;

        TRY(map_name(adults, table_value(rows, member->row, COLUMN_NAME), i, scratch, why));
        TRY(map_name(adults, member->name, i, scratch, why));
    }
    return GW_OK;
}

static gw_status link_members(const table *rows, booking *party, pool *scratch, gw_reason *why) {
    name_map adults = {0};
    FOR_EACH_MEMBER(member, party) {
        const char *with = table_value(rows, member->row, COLUMN_WITH);
        if (!*with)
            continue;

        if (!adults.values) /* most bookings never need them */
            TRY(map_adults(&adults, rows, party, scratch, why));
        member->with = look_up_name(&adults, with);
    }
    return GW_OK;
}

gw_status parties_link_adults(const table *rows, booking *party, gw_reason *why) {
    pool scratch = {0};
    gw_status status = link_members(rows, party, &scratch, why);
    pool_free(&scratch);
    return status;
}

/* The adult of a child who has been seated may have cancelled since, and the plan must still open. */
static gw_status judge_link(const table *rows, const passenger *child, notes *warnings, gw_reason *why) {
    const char *with = table_value(rows, child->row, COLUMN_WITH);
    if (!*with || child->with != NOBODY)
        return GW_OK;

    if (!child->earlier && !*table_value(rows, child->row, COLUMN_SEAT))
        return FAIL_AT(why, GW_BAD_INPUT, rows->file, child->line, GW_CODE_WITH,
                       "'%.60s' under 'with' is no adult of this booking; give the name as it stands in their row",
                       with);

    note(warnings,
         "Line %" PRIu32 ": '%.60s' under 'with' is no adult of this booking, so any adult of it counts as the "
         "child's own. See that the name is right, and that they still travel.",
         child->line, with);
    return GW_OK;
}

gw_status parties_judge_links(const flight *trip, const bookings_table *list, notes *warnings, gw_reason *why) {
    FOR_EACH_BOOKING(party, trip)
        FOR_EACH_MEMBER(member, party)
            if (!is_adult(member))
                TRY(judge_link(&list->rows, member, warnings, why));
    return GW_OK;
}
