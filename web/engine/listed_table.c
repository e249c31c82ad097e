/* This calls the jobs' own readers, since the public API gives a table back only as part of an answer. So the page
 * finds the same header, the same people and the same roles as the command does. */
#include "listed_table.h"

#include "format/colour/read/roster.h"
#include "format/colour/read/stock.h"
#include "format/seat/bookings/table.h"
#include "format/text/json_writer.h"
#include "format/text/quantity.h"
#include "format/xlsx/workbook.h"

typedef struct lister {
    const input *file;
    const read_context *context;
    json_writer *json;
} lister;

/* `role` may be empty. `unit` is how many of a column's plain ages make a year, or 0. */
static void write_column(json_writer *json, const char *header, text_span role, unsigned unit) {
    char role_name[32];
    snprintf(role_name, sizeof role_name, "%.*s", (int)role.size, role.bytes);

    json_open(json, NULL, '{');
    json_text(json, "header", header);
    json_text(json, "role", role_name);
    json_number(json, "unit", unit);
    json_close(json, '}');
}

static text_span role_of(const table *rows, size_t column) {
    size_t role = rows->columns[column].role;
    return role == TABLE_ABSENT ? text_of("") : table_role_name(rows->request.form, role);
}

static void write_rows(json_writer *json, const table *rows) {
    json_open(json, "rows", '[');
    for (size_t row = 0; row < rows->row_count; row++) {
        json_open(json, NULL, '[');
        for (size_t column = 0; column < rows->column_count; column++)
            json_text(json, NULL, table_cell(rows, row, column));
        json_close(json, ']');
    }
    json_close(json, ']');
}

static void write_table(json_writer *json, const table *rows) {
    json_open(json, "columns", '[');
    for (size_t column = 0; column < rows->column_count; column++)
        write_column(json, rows->columns[column].header, role_of(rows, column), 0);
    json_close(json, ']');

    write_rows(json, rows);
}

static gw_status list_roster(const lister *self, gw_reason *why) {
    roster people;
    TRY(roster_read(self->file, &(table_request){.form = &roster_form}, self->context, &people, why));

    /* Of two IDs, the second is the one that the student knows. */
    table *rows = &people.rows;
    if (people.columns.second_id != TABLE_ABSENT) {
        rows->columns[people.columns.id].role = TABLE_ABSENT;
        rows->columns[people.columns.second_id].role = ROSTER_ID;
    }

    write_table(self->json, rows);
    return GW_OK;
}

/* NULL if the column has no ages. */
static const age_column *ages_in(const bookings_table *bookings, size_t column) {
    for (size_t i = 0; i < bookings->other_age_count; i++)
        if (bookings->other_ages[i].column == column)
            return &bookings->other_ages[i];
    return bookings->ages.column == column ? &bookings->ages : NULL;
}

static text_span role_in_bookings(const bookings_table *bookings, size_t column) {
    const table *rows = &bookings->rows;
    if (ages_in(bookings, column))
        return text_of("age");
    if (bookings_tells_of_payment(rows, column))
        return text_of("paid");

    bool tells_of_needs = rows->columns[column].used && rows->columns[column].role == TABLE_ABSENT;
    return tells_of_needs ? text_of("remarks") : role_of(rows, column);
}

static gw_status list_bookings(const lister *self, gw_reason *why) {
    bookings_table bookings;
    TRY(bookings_open(self->file, &(table_request){.form = &bookings_form}, self->context, &bookings, why));

    json_open(self->json, "columns", '[');
    for (size_t column = 0; column < bookings.rows.column_count; column++) {
        const age_column *ages = ages_in(&bookings, column);
        const char *header = bookings.rows.columns[column].header;
        write_column(self->json, header, role_in_bookings(&bookings, column), ages ? ages->unit : 0);
    }
    json_close(self->json, ']');

    write_rows(self->json, &bookings.rows);
    return GW_OK;
}

/* As it would be typed in a column of counts. */
static void write_want(json_writer *json, colour_want want) {
    char text[64] = "";
    if (want.kind == WANT_PERCENT)
        snprintf(text, sizeof text, "%.10g%%", 100.0 * (double)want.least / WANT_WHOLE);
    else if (want.kind == WANT_RANGE && want.least == want.most)
        snprintf(text, sizeof text, "%" PRIu64, want.least);
    else if (want.kind == WANT_RANGE && want.most == QUANTITY_ANY)
        snprintf(text, sizeof text, want.least ? "%" PRIu64 ".." : "any", want.least);
    else if (want.kind == WANT_RANGE && want.least == 0)
        snprintf(text, sizeof text, "..%" PRIu64, want.most);
    else if (want.kind == WANT_RANGE)
        snprintf(text, sizeof text, "%" PRIu64 "..%" PRIu64, want.least, want.most);

    json_text(json, NULL, text);
}

/* A count that cannot be read is better mended on the page. Other forms of quantity have no column there. */
static bool can_be_mended(const table *stock, const gw_reason *refusal) {
    if (gw_reason_code(refusal) != GW_CODE_QUANTITY)
        return false;

    for (size_t column = 0; column < stock->column_count; column++) {
        bool has_role = stock->columns[column].role != TABLE_ABSENT;
        bool says_percent = strchr(stock->columns[column].header, '%') != NULL;
        if (has_role && (says_percent || !text_is_among(role_of(stock, column), "name|count|display")))
            return false;
    }
    return true;
}

/* A stock has many ways to give a quantity. They all become one column here, and its other columns follow. */
static gw_status list_stock(const lister *self, gw_reason *why) {
    colour_list colours = {0};
    gw_status status = stock_read(self->file, &(table_request){.form = &stock_form}, self->context, &colours, why);
    const table *rows = colours.stock;
    if (status == GW_BAD_INPUT && can_be_mended(rows, why)) {
        write_table(self->json, rows);
        return GW_OK;
    }
    TRY(status);

    json_open(self->json, "columns", '[');
    write_column(self->json, "Colour", text_of("display"), 0);
    write_column(self->json, "Name", text_of("name"), 0);
    write_column(self->json, "How many", text_of("count"), 0);
    for (size_t column = 0; column < rows->column_count; column++)
        if (rows->columns[column].role == TABLE_ABSENT)
            write_column(self->json, rows->columns[column].header, text_of(""), 0);
    json_close(self->json, ']');

    json_open(self->json, "rows", '[');
    for (size_t row = 0; row < rows->row_count; row++) {
        json_open(self->json, NULL, '[');
        json_text(self->json, NULL, colours.display[row]);
        json_text(self->json, NULL, colours.names.names[row]);
        write_want(self->json, colours.wants[row]);
        for (size_t column = 0; column < rows->column_count; column++)
            if (rows->columns[column].role == TABLE_ABSENT)
                json_text(self->json, NULL, table_cell(rows, row, column));
        json_close(self->json, ']');
    }
    json_close(self->json, ']');
    return GW_OK;
}

static void write_sheet_row(json_writer *json, const sheet *cells, size_t row) {
    json_open(json, NULL, '[');
    for (size_t column = 0; column < cells->width; column++)
        json_text(json, NULL, sheet_cell(cells, row, column));
    json_close(json, ']');
}

/* For a table whose headers the reader does not know. The first row with two cells is taken as its header, so that a
 * title is passed over, and the user then says which column is which. */
static gw_status list_without_roles(const lister *self, gw_reason *why) {
    sheet cells;
    TRY(sheet_read(self->file, self->context, &cells, why));
    if (cells.width > TABLE_MOST_COLUMNS)
        return FAIL_AT(why, GW_BAD_INPUT, self->file->name, 0, GW_CODE_LIMIT,
                       "this is past the limit of %d columns; delete those that are not needed", TABLE_MOST_COLUMNS);

    size_t header = 0;
    while (header < cells.height && sheet_filled_count(&cells, header) < MIN(cells.width, 2))
        header++;
    if (header == cells.height)
        header = 0;

    json_open(self->json, "columns", '[');
    for (size_t column = 0; column < cells.width; column++)
        write_column(self->json, sheet_cell(&cells, header, column), text_of(""), 0);
    json_close(self->json, ']');

    json_open(self->json, "rows", '[');
    for (size_t row = header + 1; row < cells.height; row++)
        if (sheet_filled_count(&cells, row) > 0)
            write_sheet_row(self->json, &cells, row);
    json_close(self->json, ']');
    return GW_OK;
}

/* A workbook that does not open has none. Its reader then says why. */
static void list_sheets(const lister *self) {
    json_open(self->json, "sheets", '[');
    if (file_is_workbook(self->file)) {
        workbook book;
        gw_reason unwanted;
        if (workbook_open(&book, self->file, &unwanted) == GW_OK)
            for (size_t i = 0; i < book.sheet_count; i++)
                if (book.sheets[i].is_visible)
                    json_text(self->json, NULL, book.sheets[i].name);
        workbook_close(&book);
    }
    json_close(self->json, ']');
}

static void list_table(table_kind kind, const lister *self) {
    static gw_status (*const listers[])(const lister *, gw_reason *) = {
        [TABLE_ROSTER] = list_roster, [TABLE_BOOKINGS] = list_bookings, [TABLE_STOCK] = list_stock};

    json_open(self->json, NULL, '{');
    list_sheets(self);

    gw_reason refusal;
    gw_status status = listers[kind](self, &refusal);
    if (status == GW_BAD_INPUT && gw_reason_code(&refusal) == GW_CODE_HEADER) {
        notes_free(self->context->warnings);
        status = list_without_roles(self, &refusal);
    }

    if (status != GW_OK)
        json_text(self->json, "reason", refusal.message);
    json_lines(self->json, "warnings", notes_text(self->context->warnings));
    json_close(self->json, '}');
}

gw_status write_listed_table(table_kind kind, const char *name, gw_source source, gw_sink sink, gw_reason *why) {
    writer out;
    TRY(writer_open(&out, sink, why));

    pool memory = {0};
    notes summary = {0};
    notes warnings = {0};
    read_context context = {.owner = &memory, .summary = &summary, .warnings = &warnings};
    input file;
    gw_status status = input_read(name, source, &memory, &file, why);
    if (status == GW_OK)
        list_table(kind, &(lister){&file, &context, &(json_writer){.out = &out}});

    notes_free(&warnings);
    notes_free(&summary);
    pool_free(&memory);
    return writer_close(&out, status, why);
}
