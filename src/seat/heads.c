#include "seat/heads.h"

/* A smaller group is left to the search by runs, which also minds its wishes. */
enum { LEAST_CHILDREN_OF_OUTING = 7 };

void heads_add(head_count *self, const booking *party) {
    FOR_EACH_MEMBER(member, party) {
        self->children += is_waiting_child(party, member);
        self->adults += is_waiting_adult(member);
        self->seated_adults += is_adult(member) && member->seat != NO_SEAT;
    }
}

bool is_short_of_adults(const booking *party) {
    head_count heads = {0};
    heads_add(&heads, party);
    return heads.children > heads.adults + heads.seated_adults;
}

bool is_outing(const booking *party) {
    head_count heads = {0};
    heads_add(&heads, party);
    return heads.children >= LEAST_CHILDREN_OF_OUTING && heads.children > 2 * heads.adults;
}
