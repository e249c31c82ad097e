#include "format/seat/bookings/traveller.h"

#include "format/seat/bookings/traveller_age.h"
#include "format/seat/bookings/wishes.h"
#include "seat/audit/bars.h"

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

typedef enum header_trust { HEADERS_DOUBTED, HEADERS_TRUSTED } header_trust;

static bool is_age_sure(const passenger *member, header_trust trust) {
    return member->has_sure_age && (trust == HEADERS_TRUSTED || !member->has_doubted_header);
}

static bool has_sure_child(const passenger *members, uint32_t count, header_trust trust) {
    for (const passenger *member = members; member < members + count; member++)
        if (member->is_child && is_age_sure(member, trust))
            return true;
    return false;
}

static bool is_surely_barred(const flight *trip, const booking *party, const passenger *member, header_trust trust) {
    if (member->has_sure_need || (is_age_sure(member, trust) && member->age < trip->exit_age))
        return true;
    return party->has_child && has_sure_child(party->members, party->count, trust);
}

static bool holds_exit_seat(const flight *trip, const passenger *member) {
    return member->held != NO_SEAT && cabin_has_tag(&trip->cabin, member->held, TAG_EXIT);
}

static gw_status refuse_exit_seat(const flight *trip, const booking *party, const passenger *member, gw_reason *why) {
    const char *bar = audit_exit_bar(trip, party, member);
    assert(bar);

    char name[SEAT_NAME_SIZE];
    char who[FLIGHT_NAME_SIZE];
    reason_set_at(why, GW_BAD_INPUT, trip->file, member->line, GW_CODE_EXIT,
                  "%s holds %s, and %s; name another seat, or book them with none", flight_name(party, member, who),
                  cabin_seat_name(&trip->cabin, member->held, name), bar);
    reason_add_cell(why, ROW_OF(member->held), COLUMN_OF(member->held));
    return GW_BAD_INPUT;
}

static bool is_held_by_adult(const booking *party, seat_id seat) {
    FOR_EACH_MEMBER(member, party)
        if (is_adult(member) && member->held == seat)
            return true;
    return false;
}

/* The infant gives up the seat, and so waits for a lap like any other. */
static void release_lap(const flight *trip, passenger *infant, notes *warnings) {
    char name[SEAT_NAME_SIZE];
    note(warnings,
         "Line %" PRIu32 ": no adult of the infant's booking holds %s, so it is listed with an adult's seat instead. "
         "For a seat of its own, give it the type INS.",
         infant->line, cabin_seat_name(&trip->cabin, infant->held, name));

    infant->held = NO_SEAT;
    infant->seat = NO_SEAT;
}

gw_status booking_settle_holds(const flight *trip, booking *party, notes *warnings, gw_reason *why) {
    booking_note_ages(party, trip);

    FOR_EACH_MEMBER(member, party) {
        if (member->tells_of_young && !party->has_child)
            note(warnings,
                 "Line %" PRIu32 ": a need tells of a child or an infant, so it bars the exit row, but the booking has "
                 "none. Give each a row with its age or type.",
                 member->line);
        if (member->held == NO_SEAT)
            continue;

        if (holds_exit_seat(trip, member) && is_surely_barred(trip, party, member, HEADERS_DOUBTED))
            return refuse_exit_seat(trip, party, member, why);
        if (member->on_lap && party->has_adult && !is_held_by_adult(party, member->held))
            release_lap(trip, member, warnings);
    }
    return GW_OK;
}

gw_status booking_judge_change(const flight *trip, const booking *party, booking_change change, gw_reason *why) {
    const passenger *changed = party->members + change.first;
    bool brings_child = !change.is_move && has_sure_child(changed, change.count, HEADERS_TRUSTED);

    FOR_EACH_MEMBER(member, party) {
        if (!holds_exit_seat(trip, member))
            continue;

        bool is_changed = member >= changed && member < changed + change.count;
        if (brings_child || (is_changed && is_surely_barred(trip, party, member, HEADERS_TRUSTED)))
            return refuse_exit_seat(trip, party, member, why);
    }
    return GW_OK;
}
