#include "format/seat/bookings.h"

gw_status bookings_open(const input *file, pool *owner, notes *summary, table *rows, gw_reason *why) {
    static const char *const known[] = {
        [COLUMN_BOOKING] =
            "booking|PNR|booking reference|booking ref|booking id|record locator|reservation|party|group",
        [COLUMN_NAME] = "name|passenger|passenger name|full name|pax name|pax|traveller|traveler",
        [COLUMN_AGE] = "age|passenger age|pax age|age years",
        [COLUMN_SEAT] = "seat|seat number|seat no|assigned seat",
        [COLUMN_TYPE] = "type|PTC|pax type|passenger type",
        [COLUMN_BORN] = "born|DOB|date of birth|birth date|birthday",
        [COLUMN_WITH] = "with|travels with|guardian",
        [COLUMN_CLASS] = "class|cabin|cabin class",
        [COLUMN_NEEDS] = "needs|SSR|SSRs|SSR code|SSR codes|special needs|assistance",
        [COLUMN_PREFERS] = "prefers|preference|preferences|seat preference|wishes",
        [COLUMN_REASON] = "reason",
        [COLUMN_FIRST_NAME] = "first name|given name|forename",
        [COLUMN_LAST_NAME] = "last name|surname|family name",
    };
    return table_read(file, known, COUNT_OF(known), owner, summary, rows, why);
}

const char *bookings_name(const table *rows, size_t row, pool *owner) {
    const char *first = table_value(rows, row, COLUMN_FIRST_NAME), *last = table_value(rows, row, COLUMN_LAST_NAME);
    if (*table_value(rows, row, COLUMN_NAME))
        return table_value(rows, row, COLUMN_NAME);
    return *first && *last ? pool_printf(owner, "%s %s", first, last) : *first ? first : last;
}

static gw_status make_room(flight *trip, size_t count, pool *owner, passenger **everyone, gw_reason *why) {
    if (count > FLIGHT_MOST_PASSENGERS)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_LIMIT, "%zu passengers is past the limit of %d; split the flight", count,
                    FLIGHT_MOST_PASSENGERS);
    TRY_NEW(*everyone, count, owner, why);
    TRY_NEW(trip->bookings, count, owner, why);
    trip->passenger_count = count;
    return GW_OK;
}

gw_status bookings_invent(flight *trip, size_t count, pool *owner, gw_reason *why) {
    passenger *everyone;
    TRY(make_room(trip, count, owner, &everyone, why));
    for (uint32_t i = 0; i < count; i++) {
        everyone[i] =
            (passenger){"", i, 0, NOBODY, NO_SEAT, NO_SEAT, AGE_UNKNOWN, .grade = (uint8_t)trip->cabin.largest_class};
        trip->bookings[trip->booking_count++] = (booking){"", &everyone[i], 1, .has_adult = true};
    }
    return GW_OK;
}

/* A row with no booking is a party of its own, unless it is `with` someone. */
static gw_status group_rows(const bookings_reader *self, const table *rows, const char **names, uint32_t *booking_of,
                            gw_reason *why) {
    flight *trip = self->trip;
    name_index codes = {0}, people = {0};
    uint32_t *of_code, *of_person, number;
    TRY_NEW(of_code, rows->row_count, self->owner, why);
    TRY_NEW(of_person, rows->row_count, self->owner, why);
    for (int joining = 0; joining < 2; joining++)
        for (size_t row = 0; row < rows->row_count; row++) {
            const char *code = table_value(rows, row, COLUMN_BOOKING), *with = table_value(rows, row, COLUMN_WITH);
            uint32_t known = codes.count, index = (uint32_t)trip->booking_count;
            if ((!*code && *with) != joining)
                continue;
            if (*code) {
                TRY(name_index_add(&codes, text_of(code), self->owner, &number, why));
                index = of_code[number] = number == known ? index : of_code[number];
            } else if (joining && name_index_find(&people, text_of(with), &number)) {
                index = of_person[number];
            }
            if (index == trip->booking_count)
                trip->bookings[trip->booking_count++].name = code;
            trip->bookings[booking_of[row] = index].count++;
            if (table_has(rows, COLUMN_WITH)) {
                TRY(name_index_add(&people, text_of(names[row]), self->owner, &number, why));
                of_person[number] = index;
            }
        }
    return GW_OK;
}

/* A booking's adults by name. Of namesakes, the first is meant. */
typedef struct adult_index {
    name_index names;
    uint32_t *member_of; /* by the name's number; NULL until a name is looked up */
} adult_index;

static gw_status find_adult(adult_index *adults, const booking *party, const char *name, pool *scratch, uint32_t *found,
                            gw_reason *why) {
    uint32_t number;
    if (!adults->member_of) {
        TRY_NEW(adults->member_of, party->count, scratch, why);
        for (uint32_t i = party->count; i-- > 0;) {
            if (!is_adult(&party->members[i]))
                continue;
            TRY(name_index_add(&adults->names, text_of(party->members[i].name), scratch, &number, why));
            adults->member_of[number] = i;
        }
    }
    *found = name_index_find(&adults->names, text_of(name), &number) ? adults->member_of[number] : NOBODY;
    return GW_OK;
}

static gw_status link_members(const table *rows, booking *party, pool *scratch, gw_reason *why) {
    adult_index adults = {0};
    FOR_EACH_MEMBER(member, party) {
        const char *with = table_value(rows, member->row, COLUMN_WITH);
        if (*with)
            TRY(find_adult(&adults, party, with, scratch, &member->with, why));

        /* Where the seat is held, the adult may have cancelled, which is worth only the audit's warning. */
        if (*with && member->with == NOBODY && !is_adult(member) && member->held == NO_SEAT)
            return FAIL_AT(why, GW_BAD_INPUT, rows->file, member->line, GW_CODE_WITH,
                           "'%.60s' under 'with' is no adult of this booking; "
                           "give the name as it stands in their row",
                           with);
    }
    return GW_OK;
}

static gw_status link_adults(const table *rows, booking *party, gw_reason *why) {
    pool scratch = {0};
    gw_status status = link_members(rows, party, &scratch, why);
    pool_free(&scratch);
    return status;
}

static gw_status refuse_double_claims(const bookings_reader *self, gw_reason *why) {
    const flight *trip = self->trip;
    uint32_t *claimed;
    char room[SEAT_NAME_SIZE];
    TRY_NEW(claimed, trip->cabin.row_count, self->owner, why);
    FOR_EACH_BOOKING(party, trip)
        FOR_EACH_MEMBER(member, party) {
            if (member->held == NO_SEAT || member->on_lap)
                continue;
            if (claimed[ROW_OF(member->held)] & BIT_OF(member->held)) {
                const passenger *first = trip->bookings->members;
                while (first->held != member->held || first->on_lap)
                    first++;
                reason_set_at(why, GW_BAD_INPUT, trip->file, member->line, GW_CODE_SEAT,
                              "%s is also held on line %" PRIu32 "; clear one of the two",
                              cabin_seat_name(&trip->cabin, member->held, room), first->line);
                reason_add_cell(why, ROW_OF(member->held), COLUMN_OF(member->held));
                return GW_BAD_INPUT;
            }
            claimed[ROW_OF(member->held)] |= BIT_OF(member->held);
        }
    return GW_OK;
}

/* A child must never pass for an adult in silence. */
static void warn_of_unknown_ages(const bookings_reader *self, const table *rows, size_t count, uint64_t first_line) {
    bool has_ages = table_has(rows, COLUMN_AGE) || table_has(rows, COLUMN_BORN) || table_has(rows, COLUMN_TYPE);
    bool is_doubtful = has_ages;
    for (const table_column *column = rows->columns; column < rows->columns + rows->column_count; column++)
        is_doubtful |= !column->used;
    if (count)
        note(is_doubtful ? self->warnings : self->summary,
             "%s: %zu passenger%s, from line %" PRIu64 ", ha%s no age, date of birth or type, "
             "and %s seated as adult%s.%s",
             rows->file, count, PLURAL(count), first_line, count == 1 ? "s" : "ve", count == 1 ? "was" : "were",
             PLURAL(count), has_ages ? "" : " If a column gives ages, name it age, born or type.");
}

static gw_status read_births(const bookings_reader *self, const table *rows, date **births, gw_reason *why) {
    *births = NULL;
    for (size_t row = 0; row < rows->row_count && !*births; row++) {
        if (!*table_value(rows, row, COLUMN_BORN))
            continue;
        if (!self->day.year)
            return FAIL_AT(why, GW_BAD_INPUT, rows->file, table_line(rows, row), GW_CODE_DATE,
                           "a date of birth gives an age only with the "
                           "day of travel; add --date YYYY-MM-DD");
        TRY(date_read_column(rows, COLUMN_BORN, self->order, self->day, self->owner, self->summary, births, why));
    }
    return GW_OK;
}

gw_status bookings_read(const bookings_reader *self, const table *rows, gw_reason *why) {
    flight *trip = self->trip;
    passenger *everyone;
    const char **names;
    uint32_t *booking_of;
    date *births;
    size_t unknown = 0, first_unknown = 0;
    trip->file = rows->file;
    TRY(make_room(trip, rows->row_count, self->owner, &everyone, why));
    TRY(read_births(self, rows, &births, why));
    TRY_NEW(names, rows->row_count, self->owner, why);
    TRY_NEW(booking_of, rows->row_count, self->owner, why);
    for (size_t row = 0; row < rows->row_count; row++)
        if (!(names[row] = bookings_name(rows, row, self->owner)))
            return pool_failure(self->owner, why);
    TRY(group_rows(self, rows, names, booking_of, why));
    FOR_EACH_BOOKING(party, trip) {
        party->members = everyone;
        everyone += party->count;
        party->count = 0;
    }
    for (uint32_t row = 0; row < rows->row_count; row++) {
        booking *party = &trip->bookings[booking_of[row]];
        passenger *member = &party->members[party->count++];
        bool has_birth = births && births[row].year;
        traveller_words words = {table_value(rows, row, COLUMN_AGE),
                                 table_value(rows, row, COLUMN_TYPE),
                                 self->is_answer ? "" : table_value(rows, row, COLUMN_SEAT),
                                 table_value(rows, row, COLUMN_CLASS),
                                 table_value(rows, row, COLUMN_NEEDS),
                                 table_value(rows, row, COLUMN_PREFERS),
                                 has_birth ? MIN(date_years_between(births[row], self->day), AGE_UNKNOWN - 1) : -1};
        *member = (passenger){.name = names[row], .row = row, .line = (uint32_t)table_line(rows, row)};
        if (has_birth && words.years < 0)
            return FAIL_AT(why, GW_BAD_INPUT, rows->file, member->line, GW_CODE_DATE,
                           "%.40s is after the day of travel; mend it, or --date", table_value(rows, row, COLUMN_BORN));
        TRY(traveller_read(trip, self->map, words, self->warnings, member, why));
        if (member->age == AGE_UNKNOWN && !*words.type && !unknown++)
            first_unknown = member->line;
    }
    FOR_EACH_BOOKING(party, trip) {
        TRY(link_adults(rows, party, why));
        TRY(booking_settle_holds(trip, party, self->warnings, why));
        if (party->has_child && !party->has_adult)
            note(self->warnings, "%s, line %" PRIu32 ": this booking has a child, and no adult.", rows->file,
                 party->members->line);
    }
    table_note_columns(rows, "carried through", self->summary);
    warn_of_unknown_ages(self, rows, unknown, first_unknown);
    return refuse_double_claims(self, why);
}
