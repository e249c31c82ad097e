#include "format/seat/picture/passenger_lists.h"

#include <stdlib.h>

#include "format/seat/crew_words.h"
#include "format/seat/words.h"
#include "format/text/text.h"

#define EMPTY_BOX "\xE2\x98\x90"
#define NO_BREAK_SPACE "\xC2\xA0"

typedef enum list_field {
    FIELD_SEAT,
    FIELD_PARTY,
    FIELD_NAME,
    FIELD_BOOKING,
    FIELD_CLASS,
    FIELD_ASSISTANCE,
    FIELD_REASON,
    FIELD_STEP,
    FIELD_FROM,
    FIELD_TO,
    FIELD_NOTE,
    FIELD_COUNT
} list_field;

static const char *const headers[FIELD_COUNT] = {
    [FIELD_SEAT] = "Seat",
    [FIELD_PARTY] = "Party",
    [FIELD_NAME] = "Name",
    [FIELD_BOOKING] = "Booking",
    [FIELD_CLASS] = "Class",
    [FIELD_ASSISTANCE] = "Assistance",
    [FIELD_REASON] = "Why this seat",
    [FIELD_STEP] = "Done",
    [FIELD_FROM] = "From",
    [FIELD_TO] = "To",
    [FIELD_NOTE] = "Note",
};

/* A row of any list. */
typedef struct list_entry {
    traveller who;
    bool is_in_ring;
    const char *sort_key;
} list_entry;

typedef struct lister {
    const sitters *seated;
    const flight *trip;
    picture *drawing;
    bool is_contest, has_classes;

    /* Of the list that is being made. There is space for every passenger. */
    list_entry *entries;
    size_t entry_count;
} lister;

static void add_entry(lister *self, list_entry entry) {
    assert(self->entry_count < self->trip->passenger_count);
    self->entries[self->entry_count++] = entry;
}

static const char *remark_on_age(const passenger *member) {
    if (member->age < INFANT_UNDER)
        return " (infant)";
    return member->is_child ? " (child)" : "";
}

static const char *note_on_move(const list_entry *entry) {
    if (entry->is_in_ring)
        return "exchange: the new seat is freed by a later step";
    return entry->who.member->on_lap && entry->who.member->seat != NO_SEAT ? "on a lap" : "";
}

/* The text may be in `buffer`. */
static const char *text_of_field(const lister *self, size_t row, list_field field, char buffer[VIEW_TEXT_SIZE]) {
    const list_entry *entry = &self->entries[row];
    const passenger *member = entry->who.member;
    const cabin *plane = &self->trip->cabin;

    switch (field) {
    case FIELD_SEAT:
    case FIELD_TO:
        return member->seat == NO_SEAT ? "no seat" : cabin_seat_name(plane, member->seat, buffer);
    case FIELD_PARTY:
        return look_of_party(self->seated, entry->who)->label;
    case FIELD_NAME:
        return seat_passenger_name(member, buffer);
    case FIELD_BOOKING:
        return entry->who.party->name;
    case FIELD_CLASS:
        return shown_class_name(plane, member->seat == NO_SEAT ? member->grade : cabin_class_of(plane, member->seat));
    case FIELD_ASSISTANCE:
        return assistance_of(entry->who);
    case FIELD_REASON:
        return seat_grounds(self->trip, entry->who, buffer);
    case FIELD_STEP:
        snprintf(buffer, VIEW_TEXT_SIZE, EMPTY_BOX NO_BREAK_SPACE "%zu", row + 1);
        return buffer;
    case FIELD_FROM:
        return member->earlier->name;
    default:
        return note_on_move(entry);
    }
}

/* A column that would tell nothing is left out. */
static bool is_worth_showing(const lister *self, list_field field) {
    if (field == FIELD_CLASS)
        return self->has_classes;
    if (field == FIELD_BOOKING && self->is_contest)
        return true;

    for (size_t row = 0; row < self->entry_count; row++) {
        char buffer[VIEW_TEXT_SIZE];
        const char *text = text_of_field(self, row, field, buffer);
        if (text && *text)
            return true;
    }
    return false;
}

static gw_status fill_column(const lister *self, picture_list *list, size_t column, list_field field, gw_reason *why) {
    list->headers[column] = headers[field];
    for (size_t row = 0; row < self->entry_count; row++) {
        char buffer[VIEW_TEXT_SIZE];
        const char *text = text_of_field(self, row, field, buffer);
        const char *remark = field == FIELD_NAME ? remark_on_age(self->entries[row].who.member) : "";

        const char **cell = &list->cells[row * list->column_count + column];
        if (text == buffer || *remark)
            TRY_PRINT(*cell, self->drawing->memory, why, "%s%s", text, remark);
        else
            *cell = text;
    }
    return GW_OK;
}

typedef struct list_plan {
    const char *title;
    const list_field *fields;
    size_t field_count;
    bool on_terminal;
} list_plan;

/* Makes a list of the entries, if there are any, and clears them for the next. */
static gw_status add_list(lister *self, list_plan plan, gw_reason *why) {
    if (!self->entry_count)
        return GW_OK;

    list_field shown[FIELD_COUNT];
    size_t shown_count = 0;
    for (size_t i = 0; i < plan.field_count; i++)
        if (is_worth_showing(self, plan.fields[i]))
            shown[shown_count++] = plan.fields[i];

    picture_list *list;
    TRY(picture_add_list(self->drawing, plan.title, self->entry_count, shown_count, &list, why));
    list->on_terminal = plan.on_terminal;
    list->has_title_on_terminal = true;
    for (size_t column = 0; column < shown_count; column++)
        TRY(fill_column(self, list, column, shown[column], why));

    self->entry_count = 0;
    return GW_OK;
}

static void enter_unseated(lister *self) {
    const traveller *travellers = self->seated->answer->travellers;
    for (size_t i = 0; i < self->trip->passenger_count; i++)
        if (travellers[i].member->seat == NO_SEAT)
            add_entry(self, (list_entry){.who = travellers[i]});
}

static gw_status list_unseated(lister *self, gw_reason *why) {
    static const list_field fields[] = {FIELD_NAME, FIELD_BOOKING, FIELD_CLASS, FIELD_ASSISTANCE};
    enter_unseated(self);
    return add_list(self, (list_plan){"Without a seat", fields, COUNT_OF(fields), .on_terminal = true}, why);
}

static gw_status list_moves(lister *self, gw_reason *why) {
    static const list_field fields[] = {FIELD_STEP, FIELD_NAME,       FIELD_BOOKING, FIELD_FROM,
                                        FIELD_TO,   FIELD_ASSISTANCE, FIELD_NOTE};
    const seat_answer *answer = self->seated->answer;
    for (size_t i = 0; i < answer->move_count; i++)
        add_entry(self, (list_entry){.who = answer->moves[i].who, .is_in_ring = answer->moves[i].is_in_ring});
    return add_list(self, (list_plan){"Moves, in this order", fields, COUNT_OF(fields), .on_terminal = false}, why);
}

static gw_status list_by_seat(lister *self, gw_reason *why) {
    static const list_field fields[] = {FIELD_SEAT,  FIELD_PARTY,      FIELD_NAME,  FIELD_BOOKING,
                                        FIELD_CLASS, FIELD_ASSISTANCE, FIELD_REASON};
    for (size_t row = 0; row < self->trip->cabin.row_count; row++)
        FOR_EACH_SITTER(link, self->seated, row)
            add_entry(self, (list_entry){.who = sitter_at(self->seated, link)});

    const char *title = self->is_contest ? "Manifest" : "Manifest by seat";
    return add_list(self, (list_plan){title, fields, COUNT_OF(fields), .on_terminal = !self->is_contest}, why);
}

/* Namesakes keep the order of the bookings. */
static int compare_names(const void *left, const void *right) {
    const list_entry *one = left;
    const list_entry *other = right;
    int order = strcmp(one->sort_key, other->sort_key);
    if (order)
        return order;
    return one->who.member->row < other->who.member->row ? -1 : 1;
}

/* Those who have no name cannot be looked up by it. */
static gw_status list_by_name(lister *self, gw_reason *why) {
    static const list_field fields[] = {FIELD_NAME,    FIELD_SEAT,  FIELD_PARTY,
                                        FIELD_BOOKING, FIELD_CLASS, FIELD_ASSISTANCE};
    pool *memory = self->drawing->memory;
    for (size_t i = 0; i < self->trip->passenger_count; i++) {
        traveller one = self->seated->answer->travellers[i];
        if (!*one.member->name)
            continue;

        const char *key = text_sort_key(text_of(one.member->name), memory);
        if (!key)
            return pool_failure(memory, why);
        add_entry(self, (list_entry){.who = one, .sort_key = key});
    }

    qsort(self->entries, self->entry_count, sizeof *self->entries, compare_names);
    return add_list(self, (list_plan){"Manifest by name", fields, COUNT_OF(fields), .on_terminal = false}, why);
}

gw_status add_passenger_lists(const sitters *seated, picture *drawing, gw_reason *why) {
    const flight *trip = seated->answer->trip;
    if (!trip->passenger_count)
        return GW_OK;

    lister self = {
        .seated = seated,
        .trip = trip,
        .drawing = drawing,
        .is_contest = trip->form == SEAT_FORM_LETTERS,
        .has_classes = __builtin_popcount(trip->cabin.classes_with_seats) > 1,
    };
    TRY_NEW(self.entries, trip->passenger_count, drawing->memory, why);
    if (self.is_contest)
        return list_by_seat(&self, why);

    /* What someone must act on comes first. */
    TRY(list_unseated(&self, why));
    TRY(list_moves(&self, why));
    TRY(list_by_seat(&self, why));
    return list_by_name(&self, why);
}
