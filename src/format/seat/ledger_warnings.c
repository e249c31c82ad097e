#include "format/seat/ledger_warnings.h"

#include "format/text/name_index.h"

static gw_status warn_of_namesakes(const booking *party, pool *scratch, notes *warnings, gw_reason *why) {
    name_index names = {0};
    uint32_t *counts;
    TRY_NEW(counts, party->count, scratch, why);

    FOR_EACH_MEMBER(member, party) {
        uint32_t number;
        TRY(name_index_add(&names, text_of(member->name), scratch, &number, why));
        if (++counts[number] == 2 && *member->name)
            note(warnings,
                 "The booking %.60s has the name %.60s more than once, and a move or a removal takes the first. If it "
                 "is one person, remove the other.",
                 party->name, member->name);
    }
    return GW_OK;
}

static void warn_of_declined_seats(const ledger *self, const ledger_entry *entry, notes *warnings) {
    const booking *party = ledger_party(self, entry);
    for (uint32_t place = 0; place < party->count; place++) {
        seat_id declined = entry->rows[place].declined;
        if (declined == NO_SEAT || declined == party->members[place].seat)
            continue;

        char name[SEAT_NAME_SIZE];
        gw_reason who;
        reason_clear(&who);
        flight_name(party, &party->members[place], &who);
        note(warnings,
             "%s: no adult of the infant's booking held %s, so it is listed with an adult's seat instead. For a seat "
             "of its own, give it the type INS.",
             who.message, cabin_seat_name(&self->live.trip->cabin, declined, name));
    }
}

gw_status ledger_warn(const ledger *self, notes *warnings, gw_reason *why) {
    for (size_t index = 0; index < self->live.trip->booking_count; index++) {
        const ledger_entry *entry = self->entries[index];
        warn_of_declined_seats(self, entry, warnings);

        pool scratch = {0};
        gw_status status = warn_of_namesakes(ledger_party(self, entry), &scratch, warnings, why);
        pool_free(&scratch);
        TRY(status);
    }
    return GW_OK;
}

/* What follows "FILE, line 7: ". */
static text_span without_place(text_span warning) {
    const char *colon = text_find(warning, text_of(": "));
    return colon ? text_after(warning, (size_t)(colon - warning.bytes)) : warning;
}

void ledger_warn_of_losses(const notes *on_file, const notes *on_copy, notes *warnings) {
    text_span repeated = text_of(notes_text(on_copy));
    for (text_lines lines = {.rest = text_of(notes_text(on_file))}; text_next_line(&lines);)
        if (!text_find(repeated, without_place(lines.line)))
            note(warnings, "%.*s", (int)lines.line.size, lines.line.bytes);
}
