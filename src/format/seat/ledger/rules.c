#include "format/seat/ledger/rules.h"

/* Under `paid`, for someone who is known to have paid only because they named the seat. */
static const char paid_by_naming[] = "paid by naming";

/* A lap is not a seat of its own. An infant who joins may be put on another lap, but one who is moved must go where
 * they are sent. */
static gw_status settle_named_lap(const ledger *self, const ledger_draft *draft, const booking *party, uint32_t place,
                                  gw_reason *why) {
    const passenger *member = &party->members[place];
    const char *named = *ledger_cell(self, &draft->rows[place], COLUMN_SEAT);
    bool is_declined = *named && member->held == NO_SEAT;
    draft->rows[place].declined = is_declined ? cabin_map_find(self->reading.map, text_of(named)) : NO_SEAT;
    if (!draft->change.is_move || !(is_declined || live_is_stray(party, member)))
        return GW_OK;

    char name[FLIGHT_NAME_SIZE];
    return FAIL(why, GW_IMPOSSIBLE, GW_CODE_INFANT,
                "%s is an infant, but no adult of the booking has the seat that is given; seat their adult there, or "
                "give them a seat of their own with the type INS",
                flight_name(party, member, name));
}

/* Our own record goes with the seat, which may be sold again. A payment that the table came with is not ours to undo.
 */
static void record_payment(const ledger *self, ledger_row *row, passenger *member) {
    if (self->paid_column == TABLE_ABSENT || member->held == NO_SEAT || member->on_lap)
        return;

    const char **cell = &row->cells[self->paid_column];
    bool is_paid_seat = cabin_has_tag(&self->live.trip->cabin, member->held, TAG_PAID);
    if (is_paid_seat && !member->has_paid) {
        *cell = paid_by_naming;
        member->has_paid = true;
    } else if (!is_paid_seat && strcmp(*cell, paid_by_naming) == 0) {
        *cell = "";
        member->has_paid = false;
    }
}

gw_status ledger_apply_rules(const ledger *self, const ledger_draft *draft, booking *party, gw_reason *why) {
    booking_change change = draft->change;
    TRY(booking_judge_change(self->live.trip, party, change, why));

    for (uint32_t place = change.first; place < change.first + change.count; place++) {
        TRY(settle_named_lap(self, draft, party, place, why));
        record_payment(self, &draft->rows[place], &party->members[place]);
    }
    return GW_OK;
}

/* A child goes by its own adult, who may be new too. */
static uint32_t class_to_join(const ledger *self, const ledger_draft *draft, const booking *party,
                              const passenger *leader, const passenger *member) {
    const cabin *plane = &self->live.trip->cabin;
    if (member->held != NO_SEAT)
        return cabin_class_of(plane, member->held);

    bool has_class_column = table_has(&self->form.rows, COLUMN_CLASS);
    if (has_class_column && **ledger_cell(self, &draft->rows[member - party->members], COLUMN_CLASS))
        return member->grade;
    if (!is_adult(member) && member->with != NOBODY)
        return class_to_join(self, draft, party, leader, &party->members[member->with]);
    return cabin_class_of(plane, leader->held);
}

gw_status ledger_join_classes(const ledger *self, const ledger_draft *draft, const booking *party, booking *together,
                              gw_reason *why) {
    *together = *party;
    together->members = NULL;

    const passenger *leader = NULL;
    FOR_EACH_MEMBER(member, party)
        if (member->held != NO_SEAT)
            leader = traveller_choose_leader(leader, member);
    if (!leader)
        return GW_OK;

    FOR_EACH_MEMBER(member, party) {
        uint32_t grade = class_to_join(self, draft, party, leader, member);
        if (member->held != NO_SEAT || member->on_lap || grade == member->grade)
            continue;

        if (!together->members) {
            TRY_NEW(together->members, party->count, draft->scratch, why);
            memcpy(together->members, party->members, party->count * sizeof *party->members);
        }
        together->members[member - party->members].grade = (uint8_t)grade;
    }
    return GW_OK;
}
