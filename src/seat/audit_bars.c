#include "seat/audit_bars.h"

const char *audit_exit_bar(const flight *trip, const booking *party, const passenger *member) {
    if (member->age < trip->exit_age)
        return "is too young for an exit seat";
    if (member->has_reduced_mobility)
        return "has reduced mobility, so may not have an exit seat";
    if (member->shuns_exit)
        return "is marked no-exit, but has an exit seat";
    if (party->has_child)
        return "travels with a child or an infant, so may not have an exit seat";
    return NULL;
}

const char *audit_tag_bar(const cabin *plane, const passenger *member, seat_id seat) {
    if (member->is_child && cabin_has_tag(plane, seat, TAG_NO_CHILD))
        return "is a child, in a seat marked no-child";
    if (member->age < INFANT_UNDER && cabin_has_tag(plane, seat, TAG_NO_INFANT))
        return "is an infant, in a seat marked no-infant";
    return NULL;
}
