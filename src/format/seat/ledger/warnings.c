#include "format/seat/ledger/warnings.h"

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
        char who[FLIGHT_NAME_SIZE];
        note(warnings,
             "%s: no adult of the infant's booking held %s, so it is listed with an adult's seat instead. For a seat "
             "of its own, give it the type INS.",
             flight_name(party, &party->members[place], who), cabin_seat_name(&self->live.trip->cabin, declined, name));
    }
}

/* With a bit for each class. */
static unsigned find_classes_with_access(const cabin *plane) {
    unsigned classes = 0;
    for (size_t row = 0; row < plane->row_count; row++)
        FOR_EACH_COLUMN(column, plane->rows[row].seats & plane->rows[row].tagged[TAG_ACCESSIBLE])
            classes |= 1U << cabin_class_of(plane, SEAT_AT(row, column));
    return classes;
}

/* The command tells of this only as it chooses a seat, but here every seat is held by the time of a result. */
static void warn_of_ordinary_seats(const cabin *plane, const booking *party, unsigned classes_with_access,
                                   notes *warnings) {
    FOR_EACH_MEMBER(member, party) {
        bool has_claim = member->has_reduced_mobility && !member->on_lap && (classes_with_access >> member->grade & 1);
        if (!has_claim || cabin_has_tag(plane, member->seat, TAG_ACCESSIBLE))
            continue;

        char name[SEAT_NAME_SIZE];
        char who[FLIGHT_NAME_SIZE];
        note(warnings, "%s in %s has reduced mobility, but no accessible seat; move them to one if you can.",
             flight_name(party, member, who), cabin_seat_name(plane, member->seat, name));
    }
}

gw_status ledger_warn(const ledger *self, notes *warnings, gw_reason *why) {
    const cabin *plane = &self->live.trip->cabin;
    unsigned classes_with_access = find_classes_with_access(plane);

    for (size_t index = 0; index < self->live.trip->booking_count; index++) {
        const ledger_entry *entry = self->entries[index];
        warn_of_declined_seats(self, entry, warnings);
        warn_of_ordinary_seats(plane, ledger_party(self, entry), classes_with_access, warnings);

        pool scratch = {0};
        gw_status status = warn_of_namesakes(ledger_party(self, entry), &scratch, warnings, why);
        pool_free(&scratch);
        TRY(status);
    }
    return GW_OK;
}
