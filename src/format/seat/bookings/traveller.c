#include "format/seat/bookings/traveller.h"

#include "format/seat/bookings/traveller_age.h"
#include "format/seat/bookings/wishes.h"

/* What bookings may call the class that the cabin gives no name. */
static const char economy_words[] = "economy|Y|coach|standard|main|eco|second";

static gw_status read_held_seat(const flight *trip, const cabin_map *map, const char *name, passenger *member,
                                gw_reason *why) {
    member->held = *name ? cabin_map_find(map, text_of(name)) : NO_SEAT;
    member->seat = member->held;

    if (*name && member->held == NO_SEAT)
        return FAIL_AT(why, GW_BAD_INPUT, trip->file, member->line, GW_CODE_SEAT,
                       "the cabin has no seat '%.40s'; name one that it has, or book them with none", name);
    return GW_OK;
}

/* A class's own name comes first, so "economy" means the class with no name only if none is called that. */
bool traveller_find_class(const cabin *plane, text_span name, uint32_t *found) {
    for (uint32_t grade = 0; grade < plane->class_count; grade++)
        if (*plane->class_names[grade] && text_choice(name, plane->class_names[grade]) == 0) {
            *found = grade;
            return true;
        }

    for (uint32_t grade = 0; grade < plane->class_count; grade++)
        if (!*plane->class_names[grade] && text_is_among(name, economy_words)) {
            *found = grade;
            return true;
        }
    return false;
}

static gw_status refuse_class(const flight *trip, const char *name, const passenger *member, gw_reason *why) {
    reason_set_at(why, GW_BAD_INPUT, trip->file, member->line, GW_CODE_CLASS,
                  "the cabin has no class '%.40s'; leave it empty, or use", name);

    for (uint32_t grade = 0; grade < trip->cabin.class_count; grade++) {
        const char *known = trip->cabin.class_names[grade];
        reason_append(why, "%s %.40s", grade ? "," : "", *known ? known : "economy");
    }
    return GW_BAD_INPUT;
}

/* Someone who names no class is in that of the seat that they hold, or else in the largest. */
static gw_status read_class(const flight *trip, const char *name, passenger *member, gw_reason *why) {
    const cabin *plane = &trip->cabin;
    uint32_t grade = member->held == NO_SEAT ? plane->largest_class : cabin_class_of(plane, member->held);
    if (*name && !traveller_find_class(plane, text_of(name), &grade))
        return refuse_class(trip, name, member, why);

    member->grade = (uint8_t)grade;
    return GW_OK;
}

/* That someone is a child or an infant shows in their age, and bars nothing more unless the age denies it. */
static void apply_needs(stated_needs needs, passenger *member) {
    unsigned shown_by_age = 0;
    if (!is_adult(member))
        shown_by_age |= MEANS_CHILD;
    if (member->age < INFANT_UNDER)
        shown_by_age |= MEANS_INFANT;
    unsigned means = needs.means & ~shown_by_age;

    member->has_reduced_mobility = means & MEANS_MOBILITY;
    member->is_medical = means & MEANS_MEDICAL;
    member->is_unaccompanied = means & MEANS_UNACCOMPANIED;
    member->tells_of_young = means & (MEANS_CHILD | MEANS_INFANT);
    member->shuns_exit = means != 0;
    member->has_sure_need = needs.sure_means & ~(unsigned)MEANS_CHILD;
}

gw_status traveller_read(const flight *trip, const cabin_map *map, traveller_words words, notes *warnings,
                         passenger *member, gw_reason *why) {
    member->with = NOBODY;

    stated_needs needs = words.other_needs;
    needs.sure_means = 0;
    needs_read(words.needs, member->line, warnings, &needs);
    TRY(traveller_read_age(trip, &words, &needs, warnings, member, why));
    apply_needs(needs, member);

    TRY(read_held_seat(trip, map, words.seat, member, why));
    wishes_read(words.prefers, member, warnings);
    return read_class(trip, words.class_name, member, why);
}
