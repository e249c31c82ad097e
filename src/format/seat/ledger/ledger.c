#include "format/seat/ledger/ledger.h"

#include <stdlib.h>

#include "format/seat/ledger/rules.h"
#include "format/table/csv_writer.h"

/* The CSV must open again, and its header is a row too. */
enum { MOST_ROWS = SHEET_MOST_ROWS - 1 };

gw_status ledger_open(ledger *self, uint64_t seed, budget *limits, pool *owner, gw_reason *why) {
    flight *trip = self->reading.trip;
    self->chains = pool_array(owner, trip->cabin.row_count, sizeof(ledger_entry *));
    if (!self->chains)
        return pool_failure(owner, why);
    return live_open(&self->live, trip, seed, limits, owner, why);
}

static size_t width_of(const ledger *self) {
    return self->form.rows.column_count;
}

/* A row has few seats, so a chain stays short however full the cabin is. */
static ledger_entry **chain_of(const ledger *self, const char *code) {
    return &self->chains[text_hash(text_of(code)) % self->live.trip->cabin.row_count];
}

ledger_entry *ledger_find(const ledger *self, const char *code) {
    ledger_entry *entry = *chain_of(self, code);
    while (entry && !text_same(ledger_party(self, entry)->name, code))
        entry = entry->next;
    return entry;
}

static void chain(ledger *self, ledger_entry *entry, const char *code) {
    if (!*code)
        return;

    ledger_entry **first = chain_of(self, code);
    entry->next = *first;
    *first = entry;
}

static void unchain(ledger *self, const ledger_entry *entry, const char *code) {
    if (!*code)
        return;

    ledger_entry **link = chain_of(self, code);
    while (*link != entry)
        link = &(*link)->next;
    *link = entry->next;
}

gw_status ledger_set_seat(const ledger *self, ledger_draft *draft, uint32_t place, seat_id seat, gw_reason *why) {
    char buffer[SEAT_NAME_SIZE];
    const char *name = cabin_seat_name(&self->live.trip->cabin, seat, buffer);
    TRY_PRINT(*ledger_cell(self, &draft->rows[place], COLUMN_SEAT), draft->scratch, why, "%s", name);
    return GW_OK;
}

gw_status ledger_start_draft(ledger *self, ledger_entry *old, uint32_t added, pool *scratch, ledger_draft *draft,
                             gw_reason *why) {
    size_t width = width_of(self);
    size_t most = MIN(MOST_ROWS, SHEET_MOST_CELLS / width - 1);
    if (self->live.trip->passenger_count + added > most)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_LIMIT, "this is past the limit of %zu passengers; split the flight",
                    most);

    uint32_t kept = old ? ledger_party(self, old)->count : 0;
    const char **cells;
    *draft = (ledger_draft){.scratch = scratch, .old = old, .count = kept + added};
    TRY_NEW(draft->rows, draft->count, scratch, why);
    TRY_NEW(cells, draft->count * width, scratch, why);

    for (uint32_t place = 0; place < kept; place++) {
        draft->rows[place] = old->rows[place];
        draft->rows[place].cells = memcpy(cells + place * width, old->rows[place].cells, width * sizeof *cells);
        TRY(ledger_set_seat(self, draft, place, ledger_party(self, old)->members[place].seat, why));
    }

    for (uint32_t place = kept; place < draft->count; place++) {
        draft->rows[place] = (ledger_row){self->next_order++, cells + place * width, NO_SEAT};
        for (size_t column = 0; column < width; column++)
            draft->rows[place].cells[column] = "";
    }
    return GW_OK;
}

/* The form's columns over the draft's rows. Its sheet is blank, and all text is in it as corrections. */
static gw_status lay_out(const ledger *self, const ledger_draft *draft, bookings_table *list, gw_reason *why) {
    pool *scratch = draft->scratch;
    table *rows = &list->rows;
    *list = self->form;
    rows->row_count = draft->count;
    rows->cells = (sheet){.file = rows->file, .height = draft->count};
    TRY_NEW(rows->cells.rows, draft->count, scratch, why);
    TRY_NEW(rows->rows, draft->count, scratch, why);
    TRY_NEW(list->names, draft->count, scratch, why);
    TRY_NEW(rows->columns, rows->column_count, scratch, why);
    memcpy(rows->columns, self->form.rows.columns, rows->column_count * sizeof *rows->columns);

    for (uint32_t row = 0; row < draft->count; row++) {
        rows->rows[row] = row;
        for (size_t column = 0; column < rows->column_count; column++)
            if (*draft->rows[row].cells[column])
                TRY(table_correct(rows, row, column, draft->rows[row].cells[column], scratch, why));

        list->names[row] = person_name(rows, row, list->name, scratch);
        if (!list->names[row])
            return pool_failure(scratch, why);
    }
    return GW_OK;
}

/* The reader's notes are dropped: they are made afresh for each result, so that they last just as long as they hold. */
static gw_status read_draft(const ledger *self, const ledger_draft *draft, booking *party, gw_reason *why) {
    bookings_table list;
    TRY(lay_out(self, draft, &list, why));

    flight alone = *self->live.trip;
    alone.booking_count = 0;
    notes dropped = {0};
    bookings_reader reading = self->reading;
    reading.trip = &alone;
    reading.context = (read_context){.owner = draft->scratch, .summary = &dropped, .warnings = &dropped};
    gw_status status = bookings_read(&reading, &list, why);
    notes_free(&dropped);
    TRY(status);

    assert(alone.booking_count == 1);
    *party = alone.bookings[0];
    return GW_OK;
}

static size_t size_of_text(const ledger *self, const ledger_draft *draft, const booking *party) {
    size_t size = strlen(party->name) + 1;
    for (uint32_t place = 0; place < draft->count; place++) {
        size += strlen(party->members[place].name) + 1;
        for (size_t column = 0; column < width_of(self); column++)
            size += strlen(draft->rows[place].cells[column]) + 1;
    }
    return size;
}

static const char *copy_text(const char *text, char **unused) {
    size_t size = strlen(text) + 1;
    const char *copy = memcpy(*unused, text, size);
    *unused += size;
    return copy;
}

/* Copies the draft and its booking into one block, and points `party` at the copy. NULL if memory ran out. */
static ledger_entry *pack(const ledger *self, const ledger_draft *draft, booking *party) {
    size_t width = width_of(self);
    size_t row_size = sizeof(ledger_row) + sizeof(passenger) + width * sizeof(const char *);
    size_t size = sizeof(ledger_entry) + draft->count * row_size + size_of_text(self, draft, party);
    ledger_entry *entry = pool_array(self->live.owner, 1, size);
    if (!entry)
        return NULL;

    entry->rows = (ledger_row *)(entry + 1);
    passenger *members = (passenger *)(entry->rows + draft->count);
    const char **cells = (const char **)(members + draft->count);
    char *text = (char *)(cells + draft->count * width);

    for (uint32_t place = 0; place < draft->count; place++) {
        members[place] = party->members[place];
        members[place].name = copy_text(members[place].name, &text);

        ledger_row *row = &entry->rows[place];
        *row = draft->rows[place];
        row->cells = cells + place * width;
        for (size_t column = 0; column < width; column++)
            row->cells[column] = copy_text(draft->rows[place].cells[column], &text);
        *ledger_cell(self, row, COLUMN_SEAT) = "";
    }

    party->name = copy_text(party->name, &text);
    party->members = members;
    assert(text == (char *)entry + size);
    return entry;
}

/* The members of `party` are left as they are. */
static gw_status enter(ledger *self, const ledger_draft *draft, booking party, ledger_entry **made, gw_reason *why) {
    pool *owner = self->live.owner;
    size_t index = draft->old ? draft->old->index : self->live.trip->booking_count;
    ledger_entry **entries = pool_grow(owner, self->entries, &self->entry_capacity, index + 1, sizeof(ledger_entry *));
    if (!entries)
        return pool_failure(owner, why);
    self->entries = entries;

    ledger_entry *entry = pack(self, draft, &party);
    if (!entry)
        return pool_failure(owner, why);

    gw_status status = live_put(&self->live, index, party, why);
    if (status != GW_OK) {
        pool_drop(owner, entry);
        return status;
    }

    if (draft->old)
        unchain(self, draft->old, party.name);
    pool_drop(owner, draft->old);

    entry->index = index;
    entries[index] = entry;
    chain(self, entry, party.name);
    *made = entry;
    return GW_OK;
}

gw_status ledger_commit(ledger *self, const ledger_draft *draft, ledger_entry **made, gw_reason *why) {
    assert(draft->count > 0);
    booking party;
    booking together;
    TRY(read_draft(self, draft, &party, why));
    TRY(ledger_apply_rules(self, draft, &party, why));
    TRY(ledger_join_classes(self, draft, &party, &together, why));
    if (!together.members)
        return enter(self, draft, party, made, why);

    /* Newcomers who do not fit in their booking's class may yet fit in the usual one. If not, the first reason tells
     * more. */
    gw_reason first;
    gw_status status = enter(self, draft, together, made, &first);
    if (status == GW_IMPOSSIBLE) {
        gw_status usual = enter(self, draft, party, made, why);
        if (usual != GW_IMPOSSIBLE)
            return usual;
    }
    if (status != GW_OK)
        *why = first;
    return status;
}

void ledger_release(ledger *self, ledger_entry *entry) {
    unchain(self, entry, ledger_party(self, entry)->name);
    live_drop(&self->live, entry->index);

    ledger_entry *last = self->entries[self->live.trip->booking_count];
    last->index = entry->index;
    self->entries[last->index] = last;
    pool_drop(self->live.owner, entry);
}

typedef struct seated_row {
    const ledger_row *row;
    seat_id seat;
} seated_row;

static int earliest_first(const void *one, const void *other) {
    uint64_t own = ((const seated_row *)one)->row->order;
    uint64_t others = ((const seated_row *)other)->row->order;
    return (own > others) - (own < others);
}

static void write_row(const ledger *self, seated_row one, csv_writer *csv) {
    const size_t *column_of = self->form.rows.column_of;
    for (size_t column = 0; column < width_of(self); column++) {
        char name[SEAT_NAME_SIZE];
        if (column == column_of[COLUMN_SEAT])
            csv_put(csv, cabin_seat_name(&self->live.trip->cabin, one.seat, name));
        else if (column == column_of[COLUMN_REASON])
            csv_put(csv, "held");
        else
            csv_put(csv, one.row->cells[column]);
    }
    csv_end_row(csv);
}

static gw_status write_table(const ledger *self, pool *scratch, writer *out, gw_reason *why) {
    const flight *trip = self->live.trip;
    seated_row *rows;
    size_t count = 0;
    TRY_NEW(rows, trip->passenger_count, scratch, why);
    for (size_t index = 0; index < trip->booking_count; index++) {
        const booking *party = &trip->bookings[index];
        for (uint32_t place = 0; place < party->count; place++)
            rows[count++] = (seated_row){&self->entries[index]->rows[place], party->members[place].seat};
    }
    assert(count == trip->passenger_count);
    qsort(rows, count, sizeof *rows, earliest_first);

    csv_writer csv = csv_begin(out, true);
    for (size_t column = 0; column < width_of(self); column++)
        csv_put(&csv, self->form.rows.columns[column].header);
    csv_end_row(&csv);

    for (size_t i = 0; i < count; i++)
        write_row(self, rows[i], &csv);
    return GW_OK;
}

gw_status ledger_write(const ledger *self, gw_sink sink, gw_reason *why) {
    writer out;
    TRY(writer_open(&out, sink, why));

    pool scratch = {0};
    gw_status status = write_table(self, &scratch, &out, why);
    pool_free(&scratch);
    return writer_close(&out, status, why);
}
