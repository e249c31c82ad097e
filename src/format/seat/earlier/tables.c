#include "format/seat/earlier/tables.h"

typedef struct table_opener {
    seat_input *given;
    workspace *work;
    pool *scratch;
    bookings_table *earlier;
} table_opener;

/* The bookings may be the earlier answer itself, with its seats passed over. Its needs are not wanted. */
static gw_status choose_earlier_columns(const table_opener *self, table_request *request, gw_reason *why) {
    *request = (table_request){.form = &bookings_form, .is_answer = true};
    TRY(workspace_choose_columns(self->work, request, 1, why));

    if (request->chosen[COLUMN_SEAT] && !*request->chosen[COLUMN_SEAT])
        request->chosen[COLUMN_SEAT] = NULL;
    request->chosen[COLUMN_NEEDS] = "";
    return GW_OK;
}

/* The headers that were named for today's bookings need not be those of the ones that the earlier answer came from. A
 * role whose header it lacks goes by the usual ones. */
static gw_status drop_missing_choices(const table_opener *self, const input *file, table_request *request,
                                      gw_reason *why) {
    notes unwanted = {0};
    read_context context = workspace_reading(self->work);
    context = context_noting_in(&context, &unwanted);
    context.owner = self->scratch;

    table rows;
    gw_status status = table_read(file, request, &context, &rows, why);
    notes_free(&unwanted);
    if (status != GW_OK && status != GW_BAD_INPUT)
        return status;

    for (size_t role = 0; role < bookings_form.role_count; role++)
        if (request->chosen[role] && *request->chosen[role] && (status != GW_OK || !table_has(&rows, role)))
            request->chosen[role] = NULL;
    return GW_OK;
}

/* A header that is named for the seats may be in the earlier answer alone, since the bookings need hold none. */
static gw_status open_bookings(const table_opener *self, const input *file, gw_reason *why) {
    table_request request = {.form = &bookings_form};
    TRY(workspace_choose_columns(self->work, &request, 1, why));

    if (request.chosen[COLUMN_SEAT]) {
        table_request found = request;
        found.is_answer = true;
        TRY(drop_missing_choices(self, file, &found, why));
        request.chosen[COLUMN_SEAT] = found.chosen[COLUMN_SEAT];
    }

    read_context context = workspace_reading(self->work);
    TRY_NEW(self->given->list, 1, context.owner, why);
    return bookings_open(file, &request, &context, self->given->list, why);
}

/* For an earlier answer that gives seats alone, since the passengers come from elsewhere. */
static gw_status open_for_seats(const table_opener *self, const input *file, gw_reason *why) {
    table_request request;
    TRY(choose_earlier_columns(self, &request, why));
    if (self->given->list && option_given(&self->work->options, OPTION_COLUMN))
        TRY(drop_missing_choices(self, file, &request, why));

    notes unwanted = {0};
    read_context context = workspace_reading(self->work);
    context.summary = &unwanted;
    gw_status status = bookings_open(file, &request, &context, self->earlier, why);
    notes_free(&unwanted);
    return status;
}

/* For an earlier answer that is the bookings too. A mistyped header must not make adults of its children. */
static gw_status open_as_bookings(const table_opener *self, const input *file, gw_reason *why) {
    self->given->list = self->earlier;
    TRY(seat_input_open_table(self->work, file, true, self->earlier, why));

    const table *rows = &self->earlier->rows;
    for (size_t role = 0; role < bookings_form.role_count; role++)
        if (rows->request.chosen[role] && *rows->request.chosen[role])
            TRY(table_require(rows, role, why));
    return GW_OK;
}

static gw_status open_tables(const table_opener *self, gw_reason *why) {
    workspace *work = self->work;
    const input *bookings = option_file(&work->options, OPTION_BOOKINGS, 0);
    const input *earlier = option_file(&work->options, OPTION_FROM, 0);
    if (bookings)
        TRY(open_bookings(self, bookings, why));

    if (bookings || option_given(&work->options, OPTION_PASSENGERS))
        return open_for_seats(self, earlier, why);
    return open_as_bookings(self, earlier, why);
}

gw_status earlier_open_tables(seat_input *given, workspace *work, pool *scratch, bookings_table *earlier,
                              gw_reason *why) {
    table_opener self = {given, work, scratch, earlier};
    TRY(open_tables(&self, why));

    const table *rows = &earlier->rows;
    if (table_has(rows, COLUMN_SEAT))
        return GW_OK;
    return FAIL_AT(why, GW_BAD_INPUT, rows->file, rows->header_line, GW_CODE_HEADER,
                   "this is no plan, as it has no column 'seat'; give --from the CSV that an earlier run wrote, with "
                   "-o seats.csv, or name the column with --column seat=HEADER");
}
