#include "format/seat/earlier/classes.h"

#include "format/seat/words.h"
#include "format/text/listing.h"

/* How a passenger's class is known. */
typedef enum class_source {
    SOURCE_NONE,    /* it is the usual one, for want of any other */
    SOURCE_GUESSED, /* from today's seat of the name that theirs had */
    SOURCE_SEAT,    /* from the seat that they hold, or had */
    SOURCE_NAMED,   /* by the bookings */
} class_source;

gw_status earlier_class_admit(seat_input *given, const table *bookings, size_t row, notes *warnings, gw_reason *why) {
    const char *name = table_value(bookings, row, COLUMN_CLASS);
    uint32_t grade;
    if (!*name || traveller_find_class(&given->trip.cabin, text_of(name), &grade))
        return GW_OK;

    uint64_t line = table_line(bookings, row);
    if (given->trip.cabin.class_count == CABIN_MOST_CLASSES)
        return FAIL_AT(why, GW_BAD_INPUT, bookings->file, line, GW_CODE_CLASS,
                       "the cabin has no class '%.40s', and this column names many such; if it is about something "
                       "else, such as fares, add --column class=",
                       name);

    note(warnings,
         "%s, line %" PRIu64 ": the cabin has no class '%.40s', so nobody who is booked in it can be seated. Give them "
         "another under '%.40s', or add --column class= to pass over that column.",
         bookings->file, line, name, bookings->columns[bookings->column_of[COLUMN_CLASS]].header);
    return cabin_map_class(&given->map, text_of(name), line, &grade, why);
}

typedef struct class_keeper {
    const cabin *plane;
    uint8_t *sources; /* by the bookings' row: a class_source */

    /* Those whose class has gone. */
    listing displaced;
    text_span lost_class; /* the first one's */
} class_keeper;

/* The class with no name is the usual one, whatever today's cabin calls that. */
static bool find_told_class(const cabin *plane, text_span told, uint32_t *found) {
    for (uint32_t grade = 0; grade < plane->class_count; grade++)
        if (cabin_has_seats_in(plane, grade) && text_spans_same(told, seat_phrase_class(plane, grade))) {
            *found = grade;
            return true;
        }

    if (traveller_find_class(plane, told.size ? told : text_of("economy"), found) && cabin_has_seats_in(plane, *found))
        return true;
    *found = plane->largest_class;
    return told.size == 0;
}

static void take_class(class_keeper *self, const old_seat *seat) {
    passenger *member = seat->who.member;
    uint32_t grade;
    if (seat->told.is_told && find_told_class(self->plane, seat->told.class_name, &grade)) {
        member->grade = (uint8_t)grade;
        self->sources[member->row] = SOURCE_SEAT;
        return;
    }

    if (seat->told.class_name.size) {
        char name[VIEW_TEXT_SIZE];
        if (self->displaced.count == 0)
            self->lost_class = seat->told.class_name;
        listing_add(&self->displaced, seat_passenger_name(member, name));
    }
    if (seat->today != NO_SEAT) {
        member->grade = (uint8_t)cabin_class_of(self->plane, seat->today);
        self->sources[member->row] = SOURCE_GUESSED;
    }
}

/* A guess must not put a child in a class where the booking has no adult, and an infant on a lap goes where the adults
 * go. A newcomer joins the others, unless the bookings name their class and leave the newcomer's empty. */
static void settle_booking(const class_keeper *self, const booking *party) {
    const passenger *leader = NULL;
    unsigned classes_with_adult = 0;
    FOR_EACH_MEMBER(member, party) {
        if (self->sources[member->row] == SOURCE_NONE)
            continue;

        if (is_adult(member))
            classes_with_adult |= 1U << member->grade;
        leader = traveller_choose_leader(leader, member);
    }
    if (!leader)
        return;

    FOR_EACH_MEMBER(member, party) {
        class_source source = self->sources[member->row];
        bool is_stranded = member->is_child && is_adult(leader) && !(classes_with_adult >> member->grade & 1);
        bool may_follow =
            source <= SOURCE_GUESSED || (member->on_lap && source == SOURCE_SEAT && member->held == NO_SEAT);
        bool joins = source == SOURCE_NONE && self->sources[leader->row] != SOURCE_NAMED;
        if (joins || (is_stranded && may_follow))
            member->grade = leader->grade;
    }
}

static class_source source_today(const seat_input *given, const passenger *member) {
    if (given->list && *table_value(&given->list->rows, member->row, COLUMN_CLASS))
        return SOURCE_NAMED;
    return member->held == NO_SEAT ? SOURCE_NONE : SOURCE_SEAT;
}

gw_status earlier_class_keep(seat_input *given, const old_seat *seats, size_t count, pool *scratch, notes *warnings,
                             gw_reason *why) {
    flight *trip = &given->trip;
    class_keeper self = {.plane = &trip->cabin};
    TRY_NEW(self.sources, trip->passenger_count, scratch, why);

    FOR_EACH_BOOKING(party, trip)
        FOR_EACH_MEMBER(member, party)
            self.sources[member->row] = (uint8_t)source_today(given, member);

    for (const old_seat *seat = seats; seat < seats + count; seat++)
        if (seat->who.member && self.sources[seat->who.member->row] == SOURCE_NONE)
            take_class(&self, seat);

    /* A booking that is wholly new is read as it would be with no earlier answer. */
    FOR_EACH_BOOKING(party, trip) {
        bool was_seated = false;
        FOR_EACH_MEMBER(member, party)
            was_seated |= member->earlier != NULL;
        if (was_seated)
            settle_booking(&self, party);
    }

    if (self.displaced.count > 0)
        note(warnings,
             "The cabin has no class '%.*s', so %zu passenger%s cannot keep their class: %s. To say where they go, "
             "give the bookings a column 'class'.",
             SPAN_SHOWN(self.lost_class), self.displaced.count, PLURAL(self.displaced.count), self.displaced.text);
    return GW_OK;
}
