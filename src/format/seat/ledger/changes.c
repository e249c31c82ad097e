#include "format/seat/ledger/changes.h"

#include "format/seat/bookings/traveller_age.h"
#include "format/seat/ledger/start.h"
#include "format/text/decode.h"
#include "format/text/terms.h"

/* Leaves space for the words that may be put before or after it. */
enum { MOST_TEXT_BYTES = SHEET_MOST_CELL_BYTES - 16 };

/* Text as it will be read back from the CSV: decoded and trimmed. NULL is "". */
static gw_status as_cell(const ledger *self, const char *given, pool *scratch, const char **cell, gw_reason *why) {
    given = given ? given : "";
    text_span text = text_of(given);
    TRY(decode_any_bytes(&text, self->reading.context.encoding, scratch, why));

    text = text_trim(text);
    if (text.size > MOST_TEXT_BYTES)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_LIMIT, "'%.*s...' is past the limit of %d bytes; shorten it",
                    SPAN_SHOWN(text), MOST_TEXT_BYTES);

    /* Most text is right as it is, so a release needs no memory. */
    bool is_unchanged = text.bytes == given && !given[text.size];
    *cell = given;
    if (!is_unchanged)
        TRY_PRINT(*cell, scratch, why, "%.*s", (int)text.size, text.bytes);
    return GW_OK;
}

/* In a table, "TBC" or "#N/A" names no booking. A caller means it, so it is stored as "booking TBC". */
static gw_status as_code(const ledger *self, const char *given, pool *scratch, const char **code, gw_reason *why) {
    TRY(as_cell(self, given, scratch, code, why));
    assert(*code);

    text_span text = text_of(*code);
    if (bookings_is_stand_in(text) || text_is_error_value(text))
        TRY_PRINT(*code, scratch, why, "booking%s%s", text.size ? " " : "", *code);
    return GW_OK;
}

static gw_status as_name(const ledger *self, const char *given, pool *scratch, const char **name, gw_reason *why) {
    TRY(as_cell(self, given, scratch, name, why));
    assert(*name);

    if (text_is_error_value(text_of(*name)))
        TRY_PRINT(*name, scratch, why, "passenger %s", *name);
    return GW_OK;
}

/* A caller's plain number is years, even where the column's is months. */
static gw_status spell_out_years(const table *form, pool *scratch, const char **age, gw_reason *why) {
    const char *header = form->columns[form->column_of[COLUMN_AGE]].header;
    if (traveller_age_unit(header) && !text_has_letter(text_of(*age)))
        TRY_PRINT(*age, scratch, why, "%s years", *age);
    return GW_OK;
}

static gw_status fill_cell(const ledger *self, ledger_row *row, size_t role, const char *given, pool *scratch,
                           gw_reason *why) {
    const table *form = &self->form.rows;
    const char *text;
    bool is_name = role == COLUMN_NAME || role == COLUMN_WITH;
    TRY((is_name ? as_name : as_cell)(self, given, scratch, &text, why));
    if (!*text)
        return GW_OK;

    if (role == COLUMN_NAME && !table_has(form, role) && table_has(form, COLUMN_FIRST_NAME))
        role = COLUMN_FIRST_NAME;
    if (!table_has(form, role)) {
        text_span name = table_role_name(&bookings_form, role);
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION,
                    "'%.40s' could not be stored, since --column %.*s= says that there is no such column; drop that",
                    text, SPAN_SHOWN(name));
    }

    if (role == COLUMN_AGE)
        TRY(spell_out_years(form, scratch, &text, why));
    *ledger_cell(self, row, role) = text;
    return GW_OK;
}

static gw_status fill_row(const ledger *self, ledger_row *row, const gw_passenger *given, pool *scratch,
                          gw_reason *why) {
    TRY(fill_cell(self, row, COLUMN_NAME, given->name, scratch, why));
    TRY(fill_cell(self, row, COLUMN_AGE, given->age, scratch, why));
    TRY(fill_cell(self, row, COLUMN_TYPE, given->type, scratch, why));
    TRY(fill_cell(self, row, COLUMN_WITH, given->with, scratch, why));
    TRY(fill_cell(self, row, COLUMN_SEAT, given->seat, scratch, why));
    TRY(fill_cell(self, row, COLUMN_CLASS, given->class_name, scratch, why));
    TRY(fill_cell(self, row, COLUMN_NEEDS, given->needs, scratch, why));
    return fill_cell(self, row, COLUMN_PREFERS, given->prefers, scratch, why);
}

gw_status ledger_add(ledger *self, const char *code, const gw_passenger *given, uint32_t count, gw_seat_name *seats,
                     pool *scratch, gw_reason *why) {
    ledger_draft draft;
    TRY(as_code(self, code, scratch, &code, why));
    TRY(ledger_start_draft(self, ledger_find(self, code), count, scratch, &draft, why));
    draft.change = (booking_change){.first = draft.count - count, .count = count};

    for (uint32_t i = 0; i < count; i++) {
        ledger_row *row = &draft.rows[draft.change.first + i];
        *ledger_cell(self, row, COLUMN_BOOKING) = draft.old ? ledger_party(self, draft.old)->name : code;
        TRY(fill_row(self, row, &given[i], scratch, why));
    }

    ledger_entry *entry;
    TRY(ledger_commit(self, &draft, &entry, why));

    const passenger *newcomers = ledger_party(self, entry)->members + draft.change.first;
    for (uint32_t i = 0; i < count && seats; i++) {
        char buffer[SEAT_NAME_SIZE];
        const char *name = cabin_seat_name(&self->live.trip->cabin, newcomers[i].seat, buffer);
        snprintf(seats[i].text, sizeof seats[i].text, "%s", name);
    }
    return GW_OK;
}

static gw_status refuse_booking(const char *code, gw_reason *why) {
    if (!code || !*code)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_BOOKING, "no booking is named; give its code");
    return FAIL(why, GW_BAD_INPUT, GW_CODE_BOOKING, "nobody is seated under the booking '%.60s'", code);
}

/* `*entry` is NULL if there is none. */
static gw_status find_booking(const ledger *self, const char *given, pool *scratch, ledger_entry **entry,
                              gw_reason *why) {
    *entry = NULL;
    if (!given || !*given)
        return GW_OK;

    const char *code;
    TRY(as_code(self, given, scratch, &code, why));
    *entry = ledger_find(self, code);
    return GW_OK;
}

typedef struct whereabouts {
    ledger_entry *entry; /* NULL if they were not found */
    uint32_t place;
} whereabouts;

static whereabouts find_member(const ledger *self, ledger_entry *entry, const char *name) {
    const booking *party = ledger_party(self, entry);
    for (uint32_t place = 0; place < party->count; place++)
        if (text_same(party->members[place].name, name))
            return (whereabouts){entry, place};
    return (whereabouts){0};
}

static uint64_t order_of(whereabouts one) {
    return one.entry ? one.entry->rows[one.place].order : UINT64_MAX;
}

/* Did they come in a row with no code? If `code` is not empty, it must be the stand-in that the row has. */
static bool came_without_code(const ledger *self, const ledger_entry *entry, const char *code) {
    const char *own = ledger_party(self, entry)->name;
    if (*code)
        return !*own && text_same(*ledger_cell(self, entry->rows, COLUMN_BOOKING), code);
    return !*own || text_starts_with(text_of(own), LEDGER_MADE_CODE " ");
}

static whereabouts find_without_code(const ledger *self, const char *code, const char *name) {
    whereabouts first = {0};
    for (size_t index = 0; index < self->live.trip->booking_count; index++) {
        if (!came_without_code(self, self->entries[index], code))
            continue;

        whereabouts found = find_member(self, self->entries[index], name);
        if (order_of(found) < order_of(first))
            first = found;
    }
    return first;
}

/* Of namesakes, the first is meant. */
static gw_status find_passenger(const ledger *self, passenger_words who, pool *scratch, whereabouts *found,
                                gw_reason *why) {
    const char *code = who.code ? who.code : "";
    const char *name;
    ledger_entry *entry;
    TRY(as_name(self, who.name, scratch, &name, why));
    TRY(find_booking(self, code, scratch, &entry, why));

    *found = entry ? find_member(self, entry, name) : (whereabouts){0};
    if (!found->entry && bookings_is_stand_in(text_of(code)))
        *found = find_without_code(self, code, name);
    if (found->entry)
        return GW_OK;

    if (!*code && *name)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_BOOKING,
                    "nobody called '%.60s' is among those who came with no booking code; give their code", name);
    if (!entry)
        return refuse_booking(code, why);
    if (!*name)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_PASSENGER, "everyone in the booking '%.60s' has a name; give it", code);
    return FAIL(why, GW_BAD_INPUT, GW_CODE_PASSENGER,
                "the booking '%.60s' has nobody called '%.60s'; give the name as it was given", code, name);
}

gw_status ledger_move(ledger *self, passenger_words who, const char *seat, pool *scratch, gw_reason *why) {
    whereabouts found;
    ledger_draft draft;
    TRY(find_passenger(self, who, scratch, &found, why));
    TRY(as_cell(self, seat, scratch, &seat, why));
    TRY(ledger_start_draft(self, found.entry, 0, scratch, &draft, why));
    draft.change = (booking_change){.first = found.place, .count = 1, .is_move = true};

    /* An infant goes along with the lap that it is on. */
    const booking *party = ledger_party(self, found.entry);
    const passenger *mover = &party->members[found.place];
    for (uint32_t place = 0; place < party->count; place++) {
        const passenger *member = &party->members[place];
        bool is_carried = !mover->on_lap && member->seat == mover->seat;
        if (member == mover || is_carried)
            *ledger_cell(self, &draft.rows[place], COLUMN_SEAT) = seat;
    }
    return ledger_commit(self, &draft, &found.entry, why);
}

gw_status ledger_remove(ledger *self, passenger_words who, pool *scratch, gw_reason *why) {
    whereabouts found;
    TRY(find_passenger(self, who, scratch, &found, why));
    if (ledger_party(self, found.entry)->count == 1) {
        ledger_release(self, found.entry);
        return GW_OK;
    }

    ledger_draft draft;
    TRY(ledger_start_draft(self, found.entry, 0, scratch, &draft, why));
    draft.count--;
    for (uint32_t place = found.place; place < draft.count; place++)
        draft.rows[place] = draft.rows[place + 1];

    /* Only an infant who has lost their lap can be left to seat. */
    gw_status status = ledger_commit(self, &draft, &found.entry, why);
    if (status == GW_IMPOSSIBLE)
        reason_append(why, "; or remove the infant before their adult");
    return status;
}

gw_status ledger_cancel(ledger *self, const char *code, pool *scratch, gw_reason *why) {
    ledger_entry *entry;
    TRY(find_booking(self, code, scratch, &entry, why));
    if (!entry)
        return refuse_booking(code, why);

    ledger_release(self, entry);
    return GW_OK;
}
