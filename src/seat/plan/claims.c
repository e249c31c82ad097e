#include "seat/plan/claims.h"

#include "seat/party/party.h"

void take_proposed_seats(cabin_load *load, booking *party) {
    FOR_EACH_MEMBER(member, party)
        if (member->proposed != NO_SEAT)
            load_sit(load, member, member->proposed);
}

gw_status seat_the_rest(cabin_load *load, booking *party, gw_reason *why) {
    party_manner manner = {.crowding = CROWDING_TIGHT};
    bool is_seated;
    TRY(party_seat(load, party, manner, &is_seated, why));

    if (!is_seated)
        return FAIL(why, GW_INTERNAL_ERROR, GW_CODE_INTERNAL,
                    "there was no seat for someone who may sit anywhere; please report this, with the input");
    return GW_OK;
}

void reopen_claims(booking *party) {
    FOR_EACH_MEMBER(member, party)
        member->claim = CLAIM_IF_OPEN;
}

bool has_waived_claim(const cabin_load *load, const booking *party) {
    FOR_EACH_MEMBER(member, party)
        if (member->claim == CLAIM_WAIVED && load_accessible_in_class(load, member))
            return true;
    return false;
}

void await_access(cabin_load *load, const booking *party) {
    FOR_EACH_MEMBER(member, party)
        if (claims_access(member) && member->seat == NO_SEAT)
            load->awaiting_access[member->grade]++;
}
