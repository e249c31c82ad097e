/* This calls the jobs' own readers, since the public API gives a list back only as part of an answer. A job that is
 * impossible or unfinished has none, and an answer does not tell the places that were given from those it chose. */
#include "used_columns.h"

#include "format/colour/roster.h"
#include "format/seat/bookings_table.h"
#include "format/seat/words.h"
#include "format/table/csv_writer.h"

static gw_status read_list(list_kind kind, const char *group_by, gw_source list, const read_context *context,
                           table *rows, gw_reason *why) {
    input file;
    TRY(input_read("the list", list, context->owner, &file, why));
    if (kind != LIST_ROSTER) {
        bookings_table bookings;
        TRY(bookings_open(&file, &(table_request){.form = &bookings_form}, context, &bookings, why));
        *rows = bookings.rows;
        return GW_OK;
    }

    roster people;
    TRY(roster_read(&file, &(table_request){.form = &roster_form}, context, &people, why));
    *rows = people.rows;

    /* Finding a column marks it as used. If there is no such column, the job itself will say so. */
    size_t column;
    if (group_by)
        (void)table_find(rows, "--group-by", text_of(group_by), &column, why);
    return GW_OK;
}

static bool is_given_reason(list_kind kind, const table_column *column) {
    return kind == LIST_BOOKINGS && column->role == COLUMN_REASON;
}

/* A row with nothing in the used columns is still a passenger, but an empty row would be skipped. */
static bool needs_filler(list_kind kind, const table *rows, size_t row) {
    for (size_t i = 0; i < rows->column_count; i++)
        if (rows->columns[i].used && !is_given_reason(kind, &rows->columns[i]) && *table_cell(rows, row, i))
            return false;
    return kind == LIST_BOOKINGS;
}

static void write_list(list_kind kind, const table *rows, writer *out) {
    /* A column for the filler goes where `seat` would add it, which is after the seat's. */
    bool adds_reason = false;
    for (size_t row = 0; row < rows->row_count; row++)
        adds_reason |= needs_filler(kind, rows, row) && !table_has(rows, COLUMN_REASON);
    bool adds_seat = adds_reason && !table_has(rows, COLUMN_SEAT);

    csv_writer csv = csv_begin(out, true);
    for (size_t i = 0; i < rows->column_count; i++)
        if (rows->columns[i].used)
            csv_put(&csv, rows->columns[i].header);
    if (adds_seat)
        csv_put(&csv, "seat");
    if (adds_reason)
        csv_put(&csv, "reason");
    csv_end_row(&csv);

    for (size_t row = 0; row < rows->row_count; row++) {
        const char *reason = needs_filler(kind, rows, row) ? SEAT_REASON_FILLER : "";
        for (size_t i = 0; i < rows->column_count; i++)
            if (rows->columns[i].used)
                csv_put(&csv, is_given_reason(kind, &rows->columns[i]) ? reason : table_cell(rows, row, i));
        if (adds_seat)
            csv_put(&csv, "");
        if (adds_reason)
            csv_put(&csv, reason);
        csv_end_row(&csv);
    }
}

gw_status write_used_columns(list_kind kind, const char *group_by, gw_source list, gw_sink sink, gw_reason *why) {
    writer out;
    TRY(writer_open(&out, sink, why));

    pool memory = {0};
    notes unwanted = {0};
    read_context context = {.owner = &memory, .summary = &unwanted, .warnings = &unwanted};
    table rows;
    gw_status status = read_list(kind, group_by, list, &context, &rows, why);
    if (status == GW_OK)
        write_list(kind, &rows, &out);

    notes_free(&unwanted);
    pool_free(&memory);
    return writer_close(&out, status, why);
}
