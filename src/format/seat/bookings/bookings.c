#include "format/seat/bookings/bookings.h"

#include "format/seat/bookings/holds.h"
#include "format/seat/bookings/parties.h"
#include "format/seat/bookings/traveller_age.h"
#include "format/text/terms.h"

/* There is space for as many bookings as passengers, since each may travel alone. */
static gw_status allocate_passengers(flight *trip, size_t count, pool *owner, passenger **everyone, gw_reason *why) {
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
    TRY(allocate_passengers(trip, count, owner, &everyone, why));

    for (uint32_t i = 0; i < count; i++) {
        everyone[i] = (passenger){
            .name = "",
            .row = i,
            .with = NOBODY,
            .held = NO_SEAT,
            .seat = NO_SEAT,
            .age = AGE_UNKNOWN,
            .grade = (uint8_t)trip->cabin.largest_class,
        };
        trip->bookings[i] = (booking){.name = "", .members = &everyone[i], .count = 1, .has_adult = true};
    }
    trip->booking_count = count;
    return GW_OK;
}

/* `*births` is left NULL if no row has a date of birth. */
static gw_status read_births(const bookings_reader *self, table *rows, date **births, gw_reason *why) {
    *births = NULL;

    size_t first = 0;
    while (first < rows->row_count && !*table_value(rows, first, COLUMN_BORN))
        first++;
    if (first == rows->row_count)
        return GW_OK;

    if (!self->day.year)
        return FAIL_AT(why, GW_BAD_INPUT, rows->file, table_line(rows, first), GW_CODE_DATE,
                       "a date of birth gives an age only with the day of travel; add --date YYYY-MM-DD");
    return date_read_column(rows, COLUMN_BORN, self->order, self->day, &self->context, births, why);
}

/* Gives each booking its stretch of `everyone`, and empties it, for its members to be added as they are read. */
static void share_out(flight *trip, passenger *everyone) {
    passenger *next = everyone;
    FOR_EACH_BOOKING(party, trip) {
        party->members = next;
        next += party->count;
        party->count = 0;
    }
    assert(next == everyone + trip->passenger_count);
}

static void warn_of_age_unit(const table *rows, size_t column, notes *warnings) {
    if (column != TABLE_ABSENT && traveller_age_unit_is_unknown(rows->columns[column].header))
        note(warnings, "%s: the ages under '%.60s' were taken as years. If they are not, name it 'age (months)'.",
             rows->file, rows->columns[column].header);
}

/* Where the row's age stands. If no column has it, this has TABLE_ABSENT or an empty cell. */
static age_column find_age(const bookings_table *list, size_t row) {
    const table *rows = &list->rows;
    if (*table_cell(rows, row, list->ages.column))
        return list->ages;

    for (size_t i = 0; i < list->other_age_count; i++) {
        age_column other = list->other_ages[i];
        if (traveller_is_age_in(table_cell(rows, row, other.column), other.unit))
            return other;
    }
    return list->ages;
}

static bool has_guessed_parties(const table *rows) {
    return table_has(rows, COLUMN_BOOKING) && rows->columns[rows->column_of[COLUMN_BOOKING]].is_guessed;
}

/* `member` comes with its name, row and line. */
static gw_status read_passenger(const bookings_reader *self, const bookings_table *list, const date *births,
                                passenger *member, gw_reason *why) {
    const table *rows = &list->rows;
    size_t row = member->row;
    age_column age = find_age(list, row);

    traveller_words words = {
        .age = table_cell(rows, row, age.column),
        .type = table_value(rows, row, COLUMN_TYPE),
        .seat = self->is_answer ? "" : table_value(rows, row, COLUMN_SEAT),
        .class_name = table_value(rows, row, COLUMN_CLASS),
        .needs = table_value(rows, row, COLUMN_NEEDS),
        .prefers = table_value(rows, row, COLUMN_PREFERS),
        .years = -1,
        .age_unit = age.unit,
    };
    member->has_doubted_header = age.is_guessed || age.unit || has_guessed_parties(rows);
    need_columns_read(&list->other_needs, rows, row, self->context.warnings, &words.other_needs);

    if (births && births[row].year) {
        int years = date_years_between(births[row], self->day);
        if (years < 0)
            return FAIL_AT(why, GW_BAD_INPUT, rows->file, member->line, GW_CODE_DATE,
                           "%.40s is after the day of travel; mend it, or --date", table_value(rows, row, COLUMN_BORN));
        words.years = MIN(years, AGE_UNKNOWN - 1);
    }
    return traveller_read(self->trip, self->map, words, self->context.warnings, member, why);
}

/* The passengers who have no age, date of birth or type. */
typedef struct unknown_ages {
    size_t count;
    uint64_t first_line;
} unknown_ages;

/* Fills the flight's bookings with their members, in the order of the rows. */
static gw_status read_passengers(const bookings_reader *self, bookings_table *list, unknown_ages *unknown,
                                 gw_reason *why) {
    flight *trip = self->trip;
    table *rows = &list->rows;
    warn_of_age_unit(rows, list->ages.column, self->context.warnings);
    for (size_t i = 0; i < list->other_age_count; i++)
        warn_of_age_unit(rows, list->other_ages[i].column, self->context.warnings);

    passenger *everyone;
    date *births;
    TRY(allocate_passengers(trip, rows->row_count, self->context.owner, &everyone, why));
    TRY(read_births(self, rows, &births, why));

    uint32_t *booking_of;
    TRY_NEW(booking_of, rows->row_count, self->context.owner, why);
    TRY(parties_group_rows(trip, list, booking_of, self->context.owner, why));
    share_out(trip, everyone);

    for (uint32_t row = 0; row < rows->row_count; row++) {
        booking *party = &trip->bookings[booking_of[row]];
        passenger *member = &party->members[party->count++];
        *member = (passenger){.name = list->names[row], .row = row, .line = (uint32_t)table_line(rows, row)};
        TRY(read_passenger(self, list, births, member, why));

        bool has_type = text_term_count(text_of(table_value(rows, row, COLUMN_TYPE))) > 0;
        if (member->age == AGE_UNKNOWN && !has_type) {
            if (!unknown->count)
                unknown->first_line = member->line;
            unknown->count++;
        }
    }
    return GW_OK;
}

/* A child must never pass for an adult in silence. It takes a warning if others have ages, or if a column that was not
 * understood might hold them. A table that plainly has none gets a line in the summary. */
static void note_unknown_ages(const bookings_reader *self, const bookings_table *list, unknown_ages unknown) {
    if (!unknown.count)
        return;

    const table *rows = &list->rows;
    bool has_ages = list->other_age_count > 0 || table_has(rows, COLUMN_AGE) || table_has(rows, COLUMN_BORN) ||
                    table_has(rows, COLUMN_TYPE);
    if (unknown.count == rows->row_count && table_has(rows, COLUMN_REASON))
        has_ages = false; /* a live cabin's CSV has those columns whether or not they are used */
    notes *lines = has_ages || table_has_unused_column(rows) ? self->context.warnings : self->context.summary;
    const char *advice =
        has_ages ? "" : " If a column gives ages, name it age, born or type, or add --column age=HEADER.";

    bool is_one = unknown.count == 1;
    note(lines, "%s: %zu passenger%s, from line %" PRIu64 ", %s no age, date of birth or type, and %s.%s", rows->file,
         unknown.count, PLURAL(unknown.count), unknown.first_line, is_one ? "has" : "have",
         is_one ? "was seated as adult" : "were seated as adults", advice);
}

/* A sum such as "0.00" or "0,00 EUR" has digits, and all are 0. */
bool bookings_says_paid(const char *value) {
    text_span text = text_of(value);
    if (text_has_digit(text))
        return strpbrk(value, "123456789") != NULL;
    return !text_says_no(text);
}

static gw_status read_payments_in(const bookings_reader *self, table *rows, size_t column, gw_reason *why) {
    TRY(table_use(rows, column, why));
    TRY(table_clear_errors(rows, column, &self->context, why));
    FOR_EACH_BOOKING(party, self->trip)
        FOR_EACH_MEMBER(member, party)
            member->has_paid |= bookings_says_paid(table_cell(rows, member->row, column));
    return GW_OK;
}

/* In a cabin with no paid seats such a column is carried through, since it may well be about the fare. */
static gw_status read_payments(const bookings_reader *self, table *rows, gw_reason *why) {
    if (!cabin_has_any(&self->trip->cabin, TAG_PAID))
        return GW_OK;

    for (size_t column = 0; column < rows->column_count; column++)
        if (bookings_tells_of_payment(rows, column))
            TRY(read_payments_in(self, rows, column, why));
    return GW_OK;
}

gw_status bookings_read(const bookings_reader *self, bookings_table *list, gw_reason *why) {
    const table *rows = &list->rows;
    flight *trip = self->trip;
    trip->file = rows->file;

    unknown_ages unknown = {0};
    TRY(read_passengers(self, list, &unknown, why));
    TRY(read_payments(self, &list->rows, why));

    FOR_EACH_BOOKING(party, trip) {
        TRY(parties_link_adults(rows, party, why));
        TRY(booking_settle_holds(trip, party, self->context.warnings, why));
        if (party->has_child && !party->has_adult)
            note(self->context.warnings, "%s, line %" PRIu32 ": this booking has a child, and no adult.", rows->file,
                 party->members->line);
    }

    table_note_columns(rows, "carried through", self->context.summary);
    note_unknown_ages(self, list, unknown);
    return self->awaits_earlier_seats ? GW_OK : parties_judge_links(trip, list, self->context.warnings, why);
}
