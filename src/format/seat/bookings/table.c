#include "format/seat/bookings/table.h"

#include "format/seat/bookings/traveller_age.h"
#include "format/seat/words.h"
#include "format/text/terms.h"

/* A header that earlier releases carried through can only be a guess, which refuses no held seat. */
static const table_role roles[] = {
    [COLUMN_BOOKING] =
        {.synonyms = "booking|PNR|booking reference|booking ref|booking id|record locator|reservation|party|group",
         .guesses = "booking code|booking number|booking no|reservation code|reservation number|"
                    "confirmation code|confirmation number|locator|Buchung|Buchungscode|Buchungsnummer|"
                    "réservation|dossier|reserva|localizador|prenotazione"},
    [COLUMN_NAME] =
        {.synonyms = "name|passenger|passenger name|full name|pax name|pax|traveller|traveler|" FOREIGN_NAME_SYNONYMS},
    [COLUMN_AGE] = {.synonyms = "age|passenger age|pax age|age years",
                    .guesses = "age in years|age yrs|age months|age in months|age mths|age weeks|age in weeks|"
                               "age days|age in days|months old|years old|Alter|Alter in Monaten|âge|âge en mois|"
                               "edad|edad en meses|età|idade|leeftijd",
                    .fits = traveller_is_age},
    [COLUMN_SEAT] = {.synonyms = "seat|seat number|seat no|assigned seat", .is_written = true},
    [COLUMN_TYPE] = {.synonyms = "type|PTC|pax type|passenger type"},
    [COLUMN_BORN] = {.synonyms = "born|DOB|date of birth|birth date|birthday"},
    [COLUMN_WITH] = {.synonyms = "with|travels with|guardian"},
    [COLUMN_CLASS] = {.synonyms = "class|cabin|cabin class"},
    [COLUMN_NEEDS] = {.synonyms = "needs|SSR|SSRs|SSR code|SSR codes|special needs|assistance"},
    [COLUMN_PREFERS] = {.synonyms = "prefers|preference|preferences|seat preference|wishes"},
    [COLUMN_REASON] = {.synonyms = "reason", .is_written = true},
    [COLUMN_FIRST_NAME] = {.synonyms = FIRST_NAME_SYNONYMS},
    [COLUMN_LAST_NAME] = {.synonyms = LAST_NAME_SYNONYMS},
    [COLUMN_ID] = {.synonyms = "id|passenger id|pax id|traveller id|traveler id|ticket number|ticket no|ticket|"
                               "e-ticket number|e-ticket|passport number|passport no|id number",
                   .is_sought = true},
    [COLUMN_PAID] = {.synonyms = "paid|paid seat|seat paid", .is_sought = true},
};

const table_form bookings_form = {roles, COUNT_OF(roles), .bare_role = COLUMN_NAME};

bool bookings_is_stand_in(text_span code) {
    return text_is_placeholder(code) || text_is_among(code, "TBC|TBD|TBA|unknown|pending") || *code.bytes == '?';
}

const char *bookings_code(const table *rows, size_t row) {
    const char *code = table_value(rows, row, COLUMN_BOOKING);
    return bookings_is_stand_in(text_of(code)) ? "" : code;
}

static void warn_of_stand_ins(const table *rows, notes *warnings) {
    size_t count = 0;
    size_t first = 0;
    for (size_t row = 0; row < rows->row_count; row++)
        if (*table_value(rows, row, COLUMN_BOOKING) && !*bookings_code(rows, row) && count++ == 0)
            first = row;

    if (count > 1)
        note(warnings,
             "%s, line %" PRIu64 ": '%.40s' names no booking, so the %zu rows with such a value each travel alone. If "
             "they are a party, give it a name.",
             rows->file, table_line(rows, first), table_value(rows, first, COLUMN_BOOKING), count);
}

static bool has_header(const table *rows, const char *header) {
    for (size_t column = 0; column < rows->column_count; column++)
        if (text_same(rows->columns[column].header, header))
            return true;
    return false;
}

/* Gives the user's column "reason" a number. A column "Reason" that was numbered only because of it gets its own header
 * back. */
static gw_status number_own_reasons(table *rows, table_column *column, pool *owner, gw_reason *why) {
    enum { MOST_COPIES_COUNTED = 9 };
    for (table_column *other = column + 1; other < rows->columns + rows->column_count; other++)
        if (text_same(other->written, "reason") && strcmp(other->written, "reason") != 0) {
            other->header = other->written;
            break;
        }

    /* The numbers soon jump past any that the table is likely to have. */
    const char *header = column->header;
    for (size_t copy = 2; has_header(rows, header); copy++)
        TRY_PRINT(header, owner, why, "reason (%zu)", copy <= MOST_COPIES_COUNTED ? copy : rows->column_count + copy);
    column->header = header;
    return GW_OK;
}

/* Our own column of reasons is written over. The user's is carried through, under a header that is not ours. */
static gw_status spare_own_reasons(table *rows, pool *owner, gw_reason *why) {
    size_t index = rows->column_of[COLUMN_REASON];
    if (index == TABLE_ABSENT)
        return GW_OK;

    table_column *column = &rows->columns[index];
    bool has_our_header = strcmp(column->written, "reason") == 0;
    bool may_be_ours = has_our_header || (table_has(rows, COLUMN_SEAT) && !table_column_is_empty(rows, index));
    if (may_be_ours && table_column_fits(rows, index, seat_is_reason))
        return GW_OK;

    rows->column_of[COLUMN_REASON] = TABLE_ABSENT;
    column->role = TABLE_ABSENT;
    column->used = false;
    return strcmp(column->header, "reason") == 0 ? number_own_reasons(rows, column, owner, why) : GW_OK;
}

age_column bookings_main_ages(const table *rows) {
    size_t column = rows->column_of[COLUMN_AGE];
    if (column == TABLE_ABSENT)
        return (age_column){.column = column};
    return (age_column){column, traveller_age_unit(rows->columns[column].header), rows->columns[column].is_guessed};
}

static bool has_any_age(const table *rows, age_column ages) {
    for (size_t row = 0; row < rows->row_count; row++)
        if (traveller_is_age_in(table_cell(rows, row, ages.column), ages.unit))
            return true;
    return false;
}

static gw_status find_ages(bookings_table *self, const read_context *context, gw_reason *why) {
    table *rows = &self->rows;
    self->ages = bookings_main_ages(rows);
    TRY_NEW(self->other_ages, rows->column_count, context->owner, why);

    for (size_t column = 0; column < rows->column_count; column++) {
        const char *header = rows->columns[column].header;
        if (rows->columns[column].role != TABLE_ABSENT || table_match_header(&rows->request, header).role != COLUMN_AGE)
            continue;

        age_column other = {column, traveller_age_unit(header), .is_guessed = true};
        if (!has_any_age(rows, other))
            continue;

        TRY(table_use(rows, column, why));
        self->other_ages[self->other_age_count++] = other;
        if (!table_has(rows, COLUMN_AGE))
            note(context->warnings,
                 "%s: the numbers under '%.60s' were taken as ages. If they are not, add --column age=.", rows->file,
                 header);
    }
    return GW_OK;
}

bool bookings_tells_of_payment(const table *rows, size_t column) {
    const table_column *own = &rows->columns[column];
    if (own->role != TABLE_ABSENT || rows->request.chosen[COLUMN_PAID])
        return own->role == COLUMN_PAID;
    return table_synonym_rank(&bookings_form, COLUMN_PAID, own->written) >= 0;
}

gw_status bookings_open(const input *file, const table_request *request, const read_context *context,
                        bookings_table *self, gw_reason *why) {
    assert(request->form == &bookings_form);
    *self = (bookings_table){0};
    table *rows = &self->rows;
    TRY(table_read(file, request, context, rows, why));

    const size_t *column_of = rows->column_of;
    self->name = (name_columns){column_of[COLUMN_NAME], column_of[COLUMN_FIRST_NAME], column_of[COLUMN_LAST_NAME]};
    people_columns people = {
        .name = self->name,
        .id = TABLE_ABSENT,
        .second_id = TABLE_ABSENT,
        .place = column_of[COLUMN_SEAT],
        .may_be_nameless = true,
    };
    TRY(table_clear_errors(rows, column_of[COLUMN_BOOKING], context, why));
    TRY(table_clear_errors(rows, column_of[COLUMN_WITH], context, why));
    TRY(table_keep_people(rows, people, context, &self->names, why));
    warn_of_stand_ins(rows, context_for_lasting_warnings(context));

    TRY(spare_own_reasons(rows, context->owner, why));

    bool has_no_needs = request->chosen[COLUMN_NEEDS] && !*request->chosen[COLUMN_NEEDS];
    if (!has_no_needs)
        TRY(need_columns_find(rows, context, &self->other_needs, why));

    /* These come after the needs, since "infant" may stand among the numbers. */
    return find_ages(self, context, why);
}
