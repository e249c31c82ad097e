#include "seat/audit/bars.h"

const char *audit_exit_bar(const flight *trip, const booking *party, const passenger *member) {
    if (member->age < trip->exit_age)
        return "is too young for an exit seat";
    if (member->has_reduced_mobility)
        return "has reduced mobility, so may not have an exit seat";
    if (member->shuns_exit)
        return "has a need that bars an exit seat";
    if (party->has_child)
        return "travels with a child or an infant, so may not have an exit seat";
    return NULL;
}

const char *audit_tag_bar(const cabin *plane, const booking *party, const passenger *member, seat_id seat) {
    if (member->is_child && cabin_has_tag(plane, seat, TAG_NO_CHILD))
        return "is a child, in a seat marked no-child";
    if (member->age < INFANT_UNDER && cabin_has_tag(plane, seat, TAG_NO_INFANT))
        return "is an infant, in a seat marked no-infant";
    if ((member->is_child || member->age < ADULT_AGE) && cabin_has_tag(plane, seat, TAG_NO_MINOR))
        return "is a minor, in a seat marked no-minor";
    if ((member->is_unaccompanied || !party->has_adult) && cabin_has_tag(plane, seat, TAG_NO_UNACCOMPANIED))
        return "is an unaccompanied minor, in a seat marked no-unaccompanied";
    if ((member->is_medical || member->has_reduced_mobility) && cabin_has_tag(plane, seat, TAG_NO_MEDICAL))
        return "has a medical need, in a seat marked no-medical";
    return NULL;
}

/* Whoever any other tag bars is barred from exits too. */
bool audit_sits_anywhere(const flight *trip, const booking *party, const passenger *member) {
    unsigned present = trip->cabin.tags_present;
    if (member->age < ADULT_AGE && (present & TAG_BIT(TAG_NO_MINOR)))
        return false;
    if (!party->has_adult && (present & TAG_BIT(TAG_NO_UNACCOMPANIED)))
        return false;
    return !audit_exit_bar(trip, party, member);
}
