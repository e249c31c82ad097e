#include "format/seat/traveller.h"

#include "format/seat/traveller_age.h"
#include "seat/audit_bars.h"

/* The needs that bear on seating, in plain words and as airlines' codes for special service requests. */
static const char mobility_needs[] = "reduced-mobility|WCHR|WCHS|WCHC|WCHP|WCBD|WCBW|WCMP|WCOB|WCLB|PRM|wheelchair";
static const char no_exit_needs[] = "no-exit|BLND|DEAF|DPNA|MEDA|STCR|PETC|SVAN|ESAN|DEPA|DEPU|PREG|UMNR";
static const char child_needs[] = "CHLD|CHD|UMNR|child";
static const char no_needs[] = "|no|n/a|n|a";
enum { SERVICE_CODE_LENGTH = 4 };

static const char wish_words[] = "window|aisle|front|legroom";
static const uint8_t wish_of_word[] = {WISH_WINDOW, WISH_AISLE, WISH_FRONT, WISH_LEGROOM};
static const char filler_words[] = "|seat|extra|none|any|no|preference"; /* as in "extra legroom" */

/* What bookings may call the class that the cabin gives no name. */
static const char economy_words[] = "economy|Y|coach|standard|main|eco|second";

static bool is_among(text_span word, const char *choices) {
    return text_choice(word, choices) >= 0;
}

/* Takes the next item of a list such as "WCHR, BLND" or "window/front". */
static text_span take_item(text_span *list) {
    size_t length = 0;
    while (length < list->size && !strchr(",;/|+", list->bytes[length]))
        length++;

    text_span item = text_trim((text_span){list->bytes, length});
    *list = text_after(*list, MIN(length + 1, list->size));
    return item;
}

static void apply_need(text_span need, passenger *member, bool *says_child) {
    if (is_among(need, mobility_needs))
        member->has_reduced_mobility = true;
    if (is_among(need, no_exit_needs))
        member->shuns_exit = true;
    if (is_among(need, child_needs))
        *says_child = true;
}

/* Any word as long as an airline's code passes for one: there are many, for meals and the like, that are not ours to
 * know. */
static bool is_unknown_need(text_span word) {
    return word.size != SERVICE_CODE_LENGTH && !is_among(word, child_needs) && !is_among(word, no_needs);
}

/* Returns whether one of the needs says that the passenger is a child. */
static bool read_needs(const char *needs, passenger *member, notes *warnings) {
    bool says_child = false;
    text_span list = text_of(needs);
    while (list.size) {
        text_span item = take_item(&list);
        if (!item.size)
            continue;

        /* An item may be one need, as "reduced mobility" is, or several, as "WCHR BLND" is. */
        apply_need(item, member, &says_child);
        text_span last_word = item;
        for (text_span word = text_take_word(&item); word.size; word = text_take_word(&item)) {
            apply_need(word, member, &says_child);
            last_word = word;
        }

        bool has_known_need = member->has_reduced_mobility || member->shuns_exit;
        if (!has_known_need && is_unknown_need(last_word))
            note(warnings, "Line %" PRIu32 ": the need '%s' is not known, and changes nothing.", member->line, needs);
    }
    return says_child;
}

static void read_wish(text_span word, passenger *member, notes *warnings) {
    int wish = text_choice(word, wish_words);
    if (wish >= 0)
        member->wishes |= wish_of_word[wish];
    else if (!is_among(word, filler_words))
        note(warnings, "Line %" PRIu32 ": the wish '%.*s' is not window, aisle, front or legroom, and changes nothing.",
             member->line, SPAN_SHOWN(word));
}

static void read_wishes(const char *wishes, passenger *member, notes *warnings) {
    text_span list = text_of(wishes);
    while (list.size) {
        text_span item = take_item(&list);
        for (text_span word = text_take_word(&item); word.size; word = text_take_word(&item))
            read_wish(word, member, warnings);
    }
}

static gw_status read_held_seat(const flight *trip, const cabin_map *map, const char *name, passenger *member,
                                gw_reason *why) {
    member->held = *name ? cabin_map_find(map, text_of(name)) : NO_SEAT;
    member->seat = member->held;

    if (*name && member->held == NO_SEAT)
        return FAIL_AT(why, GW_BAD_INPUT, trip->file, member->line, GW_CODE_SEAT,
                       "the cabin has no seat '%.40s'; mend it, or clear it to have one chosen", name);
    return GW_OK;
}

/* A class's own name comes first, so "economy" means the class with no name only if none is called that. */
static bool find_class(const cabin *plane, text_span name, uint32_t *found) {
    for (uint32_t grade = 0; grade < plane->class_count; grade++)
        if (*plane->class_names[grade] && text_choice(name, plane->class_names[grade]) == 0) {
            *found = grade;
            return true;
        }

    for (uint32_t grade = 0; grade < plane->class_count; grade++)
        if (!*plane->class_names[grade] && is_among(name, economy_words)) {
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
    if (*name && !find_class(plane, text_of(name), &grade))
        return refuse_class(trip, name, member, why);

    member->grade = (uint8_t)grade;
    return GW_OK;
}

gw_status traveller_read(const flight *trip, const cabin_map *map, traveller_words words, notes *warnings,
                         passenger *member, gw_reason *why) {
    member->with = NOBODY;

    bool says_child = read_needs(words.needs, member, warnings);
    if (says_child && !*words.type)
        words.type = "CHD";
    TRY(traveller_read_age(trip, &words, warnings, member, why));

    TRY(read_held_seat(trip, map, words.seat, member, why));
    read_wishes(words.prefers, member, warnings);
    return read_class(trip, words.class_name, member, why);
}

static gw_status refuse_barred_exit(const flight *trip, const booking *party, const passenger *member, gw_reason *why) {
    const char *bar = audit_exit_bar(trip, party, member);
    if (!bar || !cabin_has_tag(&trip->cabin, member->held, TAG_EXIT))
        return GW_OK;

    char name[SEAT_NAME_SIZE];
    reason_set_at(why, GW_BAD_INPUT, trip->file, member->line, GW_CODE_EXIT, "%s", "");
    flight_name(party, member, why);
    reason_append(why, " holds %s, and %s; clear the seat to have another chosen",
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
        if (member->held == NO_SEAT)
            continue;

        TRY(refuse_barred_exit(trip, party, member, why));
        if (member->on_lap && party->has_adult && !is_held_by_adult(party, member->held))
            release_lap(trip, member, warnings);
    }
    return GW_OK;
}
