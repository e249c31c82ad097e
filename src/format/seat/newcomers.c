#include "format/seat/newcomers.h"

#include "format/seat/traveller.h"

typedef struct newcomer_reader {
    const live_cabin *live;
    const cabin_map *map;
    booking *party;
    uint32_t first; /* the first newcomer's place in the booking */
    notes warnings; /* a live cabin has nobody to give them to */
} newcomer_reader;

static const char *or_empty(const char *text) {
    return text ? text : "";
}

static bool holds_anothers_seat(const newcomer_reader *self, uint32_t place) {
    const passenger *members = self->party->members;
    seat_id seat = members[place].held;
    if (seat == NO_SEAT || members[place].on_lap)
        return false;

    for (uint32_t earlier = self->first; earlier < place; earlier++)
        if (members[earlier].held == seat && !members[earlier].on_lap)
            return true;
    return live_is_claimed(self->live, seat);
}

static gw_status read_member(newcomer_reader *self, const gw_passenger *given, uint32_t place, gw_reason *why) {
    passenger *member = &self->party->members[place];
    *member = (passenger){.row = place};
    TRY_PRINT(member->name, self->live->owner, why, "%s", or_empty(given->name));

    traveller_words words = {
        .age = or_empty(given->age),
        .type = or_empty(given->type),
        .seat = or_empty(given->seat),
        .class_name = or_empty(given->class_name),
        .needs = or_empty(given->needs),
        .prefers = or_empty(given->prefers),
        .years = -1,
    };
    TRY(traveller_read(self->live->trip, self->map, words, &self->warnings, member, why));

    if (holds_anothers_seat(self, place))
        return FAIL(why, GW_BAD_INPUT, GW_CODE_SEAT, "%.40s is already somebody's; choose another", words.seat);
    return GW_OK;
}

static gw_status find_own_adult(const booking *party, const char *name, passenger *member, gw_reason *why) {
    for (uint32_t adult = 0; adult < party->count; adult++)
        if (is_adult(&party->members[adult]) && text_same(party->members[adult].name, name))
            member->with = adult;

    if (member->with == NOBODY)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_WITH,
                    "'%.60s' is no adult of this booking; give their name as it was given", name);
    return GW_OK;
}

static gw_status read_all(newcomer_reader *self, const gw_passenger *given, gw_reason *why) {
    booking *party = self->party;
    for (uint32_t place = self->first; place < party->count; place++)
        TRY(read_member(self, &given[place - self->first], place, why));

    /* A child's adult may come after them. */
    for (uint32_t place = self->first; place < party->count; place++) {
        const char *adult = or_empty(given[place - self->first].with);
        if (*adult)
            TRY(find_own_adult(party, adult, &party->members[place], why));
    }
    return booking_settle_holds(self->live->trip, party, &self->warnings, why);
}

gw_status newcomers_read(const live_cabin *live, const cabin_map *map, const gw_passenger *given, uint32_t count,
                         booking *party, gw_reason *why) {
    newcomer_reader self = {.live = live, .map = map, .party = party, .first = party->count - count};
    gw_status status = read_all(&self, given, why);
    notes_free(&self.warnings);
    return status;
}
