/* The table keeps its own columns, and gains those of a gw_passenger that it lacks.
 *
 * Rows come and go from now on, so none may owe its meaning to a row of another booking. Two kinds of cell do, and are
 * spelt out: a date such as 3/4/2015, whose order another row has settled; and the missing code of someone who belongs
 * to a party only by the name under `with`. */
#include "format/seat/ledger/start.h"

/* In the order that they are added. */
static const size_t kept_roles[] = {COLUMN_BOOKING, COLUMN_NAME,  COLUMN_AGE,     COLUMN_TYPE, COLUMN_WITH,
                                    COLUMN_CLASS,   COLUMN_NEEDS, COLUMN_PREFERS, COLUMN_SEAT, COLUMN_REASON};

static gw_status start_empty_form(bookings_table *form, const workspace *work, gw_reason *why) {
    *form = (bookings_table){.rows.request.form = &bookings_form};
    for (size_t role = 0; role < TABLE_MOST_ROLES; role++)
        form->rows.column_of[role] = TABLE_ABSENT;
    return workspace_choose_columns(work, &form->rows.request, 1, why);
}

static bool is_chosen_header(const table_request *request, text_span header) {
    for (size_t role = 0; role < request->form->role_count; role++)
        if (request->chosen[role] && text_spans_same(text_of(request->chosen[role]), header))
            return true;
    return false;
}

/* The header under which the same job will find the role again. It is empty if the job says that no column has it. */
static text_span header_for(const table_request *request, size_t role) {
    const char *chosen = request->chosen[role];
    if (chosen)
        return text_of(chosen);

    text_span synonyms = text_of(request->form->roles[role].synonyms);
    text_span header = text_take_until(&synonyms, '|');
    while (header.size && is_chosen_header(request, header))
        header = text_take_until(&synonyms, '|');
    return header;
}

/* There is space for it. */
static gw_status add_column(table *rows, size_t role, pool *owner, gw_reason *why) {
    text_span name = header_for(&rows->request, role);
    if (!name.size)
        return GW_OK;

    const char *header;
    TRY_PRINT(header, owner, why, "%.*s", (int)name.size, name.bytes);
    rows->column_of[role] = rows->column_count;
    rows->columns[rows->column_count++] =
        (table_column){.header = header, .written = header, .role = role, .used = true};
    return GW_OK;
}

static gw_status require_role(const table *rows, size_t role, gw_reason *why) {
    if (table_has(rows, role))
        return GW_OK;

    text_span name = table_role_name(&bookings_form, role);
    return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION,
                "a live cabin is stored with a column '%.*s', but --column %.*s= says that there is none; drop that",
                SPAN_SHOWN(name), SPAN_SHOWN(name));
}

static size_t find_paid_column(const table *rows) {
    for (size_t column = 0; column < rows->column_count; column++)
        if (bookings_tells_of_payment(rows, column))
            return column;
    return TABLE_ABSENT;
}

/* Leaves the form with columns of its own, and no rows. */
static gw_status complete_form(bookings_table *form, bool sells_seats, pool *owner, gw_reason *why) {
    table *rows = &form->rows;
    const table_column *given = rows->columns;
    rows->file = "the booking";
    rows->row_count = 0;
    TRY_NEW(rows->columns, rows->column_count + bookings_form.role_count, owner, why);
    for (size_t column = 0; column < rows->column_count; column++) {
        rows->columns[column] = given[column];
        rows->columns[column].corrected = NULL;
    }

    for (size_t i = 0; i < COUNT_OF(kept_roles); i++)
        if (!table_has(rows, kept_roles[i]))
            TRY(add_column(rows, kept_roles[i], owner, why));

    if (sells_seats && find_paid_column(rows) == TABLE_ABSENT)
        TRY(add_column(rows, COLUMN_PAID, owner, why));

    /* A column that the job names must be there when the CSV is opened, though the cabin began with no table. */
    for (size_t role = 0; role < bookings_form.role_count; role++)
        if (!table_has(rows, role) && rows->request.chosen[role])
            TRY(add_column(rows, role, owner, why));

    const size_t *column_of = rows->column_of;
    form->name = (name_columns){column_of[COLUMN_NAME], column_of[COLUMN_FIRST_NAME], column_of[COLUMN_LAST_NAME]};
    form->ages = bookings_main_ages(rows);

    if (rows->column_count > TABLE_MOST_COLUMNS)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_LIMIT,
                    "with a live cabin's own, there are more than %d columns; delete those that are not needed",
                    TABLE_MOST_COLUMNS);
    TRY(require_role(rows, COLUMN_BOOKING, why));
    TRY(require_role(rows, COLUMN_SEAT, why));

    rows->columns[rows->column_of[COLUMN_SEAT]].header = "seat";
    if (table_has(rows, COLUMN_REASON))
        rows->columns[rows->column_of[COLUMN_REASON]].header = "reason";
    return GW_OK;
}

static gw_status spell_out_births(const bookings_reader *reading, table *rows, workspace *work, gw_reason *why) {
    if (reading->order != DATE_ORDER_UNKNOWN || !reading->day.year)
        return GW_OK;

    date *births;
    read_context context = workspace_reading(work);
    TRY(date_read_column(rows, COLUMN_BORN, reading->order, reading->day, &context, &births, why));

    for (size_t row = 0; row < rows->row_count; row++) {
        date_readings both = date_read_both_ways(table_value(rows, row, COLUMN_BORN), reading->day);
        if (!date_exists(both.day_first) || !date_exists(both.month_first) ||
            both.day_first.day == both.month_first.day)
            continue;

        const char *text;
        TRY_PRINT(text, context.owner, why, "%04d-%02d-%02d", births[row].year, births[row].month, births[row].day);
        TRY(table_correct(rows, row, rows->column_of[COLUMN_BORN], text, context.owner, why));
    }
    return GW_OK;
}

/* For a booking with no code: could it be read otherwise, once other bookings have changed? */
static bool needs_code(const ledger *self, const table *rows, const booking *party) {
    if (party->count > 1 || *table_value(rows, party->members->row, COLUMN_WITH))
        return true;

    /* A column is guessed only while somebody has a code in it. Then it excuses an exit seat, and keeps the next best
     * column from joining this passenger to others. */
    const table *form = &self->form.rows;
    if (!form->columns[form->column_of[COLUMN_BOOKING]].is_guessed)
        return false;
    return cabin_has_tag(&self->live.trip->cabin, party->members->seat, TAG_EXIT) ||
           table_runner_up(form, COLUMN_BOOKING) != TABLE_ABSENT;
}

static gw_status make_code(const ledger *self, const passenger *first, pool *scratch, const char **code,
                           gw_reason *why) {
    enum { MOST_NAME_WIDTH = 60 };
    text_span name = text_trim(text_clip(text_of(*first->name ? first->name : "a passenger"), MOST_NAME_WIDTH));
    TRY_PRINT(*code, scratch, why, LEDGER_MADE_CODE " %.*s", (int)name.size, name.bytes);

    const char *stem = *code;
    for (uint64_t number = first->line; ledger_find(self, *code); number++)
        TRY_PRINT(*code, scratch, why, "%s (%" PRIu64 ")", stem, number);
    return GW_OK;
}

static gw_status enter_booking(ledger *self, const table *rows, const booking *party, pool *scratch, gw_reason *why) {
    const char *code = party->name;
    if (!*code && needs_code(self, rows, party))
        TRY(make_code(self, party->members, scratch, &code, why));

    ledger_draft draft;
    TRY(ledger_start_draft(self, NULL, party->count, scratch, &draft, why));
    for (uint32_t place = 0; place < party->count; place++) {
        const passenger *member = &party->members[place];
        ledger_row *row = &draft.rows[place];
        row->order = member->row;
        for (size_t column = 0; column < rows->column_count; column++)
            row->cells[column] = table_cell(rows, member->row, column);

        const char *named = *ledger_cell(self, row, COLUMN_SEAT);
        if (*named && member->held == NO_SEAT)
            row->declined = cabin_map_find(self->reading.map, text_of(named));
        if (*code && !*bookings_code(rows, member->row))
            *ledger_cell(self, row, COLUMN_BOOKING) = code;
        TRY(ledger_set_seat(self, &draft, place, member->seat, why));
    }

    ledger_entry *entry;
    return ledger_commit(self, &draft, &entry, why);
}

static gw_status enter_bookings(ledger *self, const table *rows, const flight *seated, bool have_codes,
                                gw_reason *why) {
    FOR_EACH_BOOKING(party, seated) {
        if ((*party->name != '\0') != have_codes)
            continue;

        pool scratch = {0};
        gw_status status = enter_booking(self, rows, party, &scratch, why);
        pool_free(&scratch);
        TRY(status);
    }
    return GW_OK;
}

gw_status ledger_start(ledger *self, seat_input *given, workspace *work, gw_reason *why) {
    const option_values *options = &work->options;
    *self = (ledger){.reading = {.trip = &given->trip, .map = &given->map}};
    self->reading.context.encoding = workspace_reading(work).encoding;
    TRY(date_from_option(option_text(options, OPTION_DATE, 0), &self->reading.day, why));
    TRY(date_order_from_option(option_text(options, OPTION_DATE_ORDER, 0), &self->reading.order, why));

    if (given->list)
        self->form = *given->list;
    else
        TRY(start_empty_form(&self->form, work, why));

    bool sells_seats = cabin_has_any(&given->trip.cabin, TAG_PAID);
    TRY(complete_form(&self->form, sells_seats, &work->memory, why));
    self->paid_column = sells_seats ? find_paid_column(&self->form.rows) : TABLE_ABSENT;

    flight seated = given->trip;
    TRY(ledger_open(self, option_number(options, OPTION_SEED), &work->budget, &work->memory, why));
    if (!given->list)
        return GW_OK;

    /* Those with codes go first, so that no code that is made is one of theirs. */
    table *rows = &given->list->rows;
    TRY(spell_out_births(&self->reading, rows, work, why));
    TRY(enter_bookings(self, rows, &seated, true, why));
    TRY(enter_bookings(self, rows, &seated, false, why));
    assert(self->next_order == rows->row_count);
    return GW_OK;
}
