#include "format/seat/traveller.h"

#include "base/number.h"
#include "seat/audit.h"

#define REFUSE(code, ...) FAIL_AT(why, GW_BAD_INPUT, trip->file, member->line, code, __VA_ARGS__)

enum { OLDEST = 130, OLDEST_CHILD = 11, YOUNGEST_YOUTH = 12 };

/* 7, 7.0, 1.5, 7 years, 18 months. */
static bool parse_age(const char *text, uint64_t *years) {
    if (!take_number(&text, years))
        return false;
    if (*text == '.' || *text == ',')
        text += 1 + strspn(text + 1, "0123456789");
    int unit = text_choice(text_of(text),
                           "|y|yr|yrs|year|years|yo|m|mo|mos|mth|mths|month|months|w|wk|wks|week|weeks|d|day|days");
    *years /= unit >= 19 ? 365 : unit >= 14 ? 52 : unit >= 7 ? 12 : 1;
    return unit >= 0 && *years <= OLDEST;
}

static text_span take_code(text_span *list) {
    size_t length = 0;
    while (length < list->size && !strchr(",;/|+", list->bytes[length]))
        length++;
    text_span code = text_trim((text_span){list->bytes, length});
    *list = text_after(*list, MIN(length + 1, list->size));
    return code;
}

/* Returns the type that the codes imply, or NULL. Meals and the like are not ours to know. */
static const char *read_needs(const char *needs, passenger *member, notes *warnings) {
    static const char mobility[] = "reduced-mobility|WCHR|WCHS|WCHC|WCHP|WCBD|WCBW|WCMP|WCOB|WCLB|PRM|wheelchair";
    const char *type = NULL;
    for (text_span list = text_of(needs); list.size;) {
        text_span rest = take_code(&list);
        for (text_span code = rest; code.size; code = text_take_word(&rest)) { /* the whole, then each word */
            bool is_mobility = text_choice(code, mobility) >= 0;
            bool bars_exit =
                text_choice(code, "no-exit|BLND|DEAF|DPNA|MEDA|STCR|PETC|SVAN|ESAN|DEPA|DEPU|PREG|UMNR") >= 0;
            int minor = text_choice(code, "CHLD|CHD|UMNR|child");
            member->has_reduced_mobility |= is_mobility;
            member->shuns_exit |= bars_exit;
            type = minor >= 0 ? "CHD" : type;
            if (is_mobility || bars_exit)
                continue;
            bool is_last_word = !text_trim(rest).size && !memchr(code.bytes, ' ', code.size);
            if (is_last_word && minor < 0 && !member->has_reduced_mobility && !member->shuns_exit && code.size != 4 &&
                text_choice(code, "|no|n/a|n|a") < 0)
                note(warnings, "Line %" PRIu32 ": the need '%s' is not known, and changes nothing.", member->line,
                     needs);
        }
    }
    return type;
}

static gw_status read_age(const flight *trip, traveller_words words, notes *warnings, passenger *member,
                          gw_reason *why) {
    static const char types[] =
        "|ADT|adult|A|SRC|senior|YCD|STU|student|YTH|youth|young adult|teen|CHD|child|CNN|C|CHLD|UNN|UMNR|INS|"
        "infant with seat|seated infant|INF|infant|INFT|I|infant without seat|held infant|lap infant";
    enum { YOUTH = 9, CHILD = 13, SEATED_INFANT = 20, LAP_INFANT = 23 };
    uint64_t years = AGE_UNKNOWN;
    int type = text_choice(text_of(words.type), types);
    if (*words.age && !parse_age(words.age, &years))
        return REFUSE(GW_CODE_AGE, "'%.40s' is not an age; give whole years, such as 7", words.age);
    if (type < 0)
        return REFUSE(GW_CODE_AGE, "'%.40s' is not a type of passenger; use ADT, CHD, INF or INS", words.type);
    if (words.years >= 0 && years != AGE_UNKNOWN &&
        (years > (uint64_t)words.years + 1 || years + 1 < (uint64_t)words.years))
        note(warnings, "Line %" PRIu32 ": the age and the date of birth disagree; the younger was used.", member->line);
    years = words.years >= 0 ? MIN(years, (uint64_t)words.years) : years;
    bool is_known = years != AGE_UNKNOWN;
    uint64_t implied = type >= SEATED_INFANT ? 1
                       : type >= CHILD       ? MAX(MIN(OLDEST_CHILD + 1, trip->child_under), INFANT_UNDER + 1) - 1
                       : type >= YOUTH       ? YOUNGEST_YOUTH
                                             : AGE_UNKNOWN;
    bool is_at_odds = is_known && (type >= CHILD ? years >= (type >= SEATED_INFANT ? INFANT_UNDER : ADULT_AGE)
                                                 : type > 0 && years < trip->child_under);
    if (is_at_odds)
        note(warnings, "Line %" PRIu32 ": the type %s does not fit the age %" PRIu64 "; %s.", member->line, words.type,
             years, years < ADULT_AGE ? "the age was used" : "they were seated as a child");
    member->age = (uint8_t)(!is_known                          ? implied
                            : is_at_odds && years >= ADULT_AGE ? MAX(implied, INFANT_UNDER)
                                                               : years);
    member->on_lap = member->age < INFANT_UNDER && (type < CHILD || type >= LAP_INFANT);
    return GW_OK;
}

static gw_status read_class(const flight *trip, const char *name, passenger *member, gw_reason *why) {
    const cabin *plane = &trip->cabin;
    uint32_t unnamed = NOBODY;
    member->grade = (uint8_t)(member->held == NO_SEAT ? plane->largest_class : cabin_class_of(plane, member->held));
    for (uint32_t grade = 0; grade < plane->class_count && *name; grade++) {
        unnamed = *plane->class_names[grade] ? unnamed : grade;
        if (*plane->class_names[grade] && text_choice(text_of(name), plane->class_names[grade]) == 0) {
            member->grade = (uint8_t)grade;
            return GW_OK;
        }
    }
    if (*name && unnamed != NOBODY && text_choice(text_of(name), "economy|Y|coach|standard|main|eco|second") >= 0)
        member->grade = (uint8_t)unnamed;
    else if (*name) {
        reason_set_at(why, GW_BAD_INPUT, trip->file, member->line, GW_CODE_CLASS,
                      "the cabin has no class '%.40s'; leave it empty, or use", name);
        for (uint32_t grade = 0; grade < plane->class_count; grade++)
            reason_append(why, "%s %.40s", grade ? "," : "",
                          *plane->class_names[grade] ? plane->class_names[grade] : "economy");
        return GW_BAD_INPUT;
    }
    return GW_OK;
}

gw_status traveller_read(const flight *trip, const cabin_map *map, traveller_words words, notes *warnings,
                         passenger *member, gw_reason *why) {
    const char *implied_type = read_needs(words.needs, member, warnings);
    words.type = !*words.type && implied_type ? implied_type : words.type;
    TRY(read_age(trip, words, warnings, member, why));
    member->with = NOBODY;
    member->held = member->seat = *words.seat ? cabin_map_find(map, text_of(words.seat)) : NO_SEAT;
    if (*words.seat && member->held == NO_SEAT)
        return REFUSE(GW_CODE_SEAT, "the cabin has no seat '%.40s'; mend it, or clear it to have one chosen",
                      words.seat);
    for (text_span list = text_of(words.prefers); list.size;)
        for (text_span rest = take_code(&list), word; (word = text_take_word(&rest)).size;) {
            int wish = text_choice(word, "window|aisle|front|legroom||seat|extra|none|any|no|preference");
            if (wish < 0)
                note(warnings,
                     "Line %" PRIu32 ": the wish '%.*s' is not window, aisle, front or legroom, and changes nothing.",
                     member->line, SPAN_SHOWN(word));
            member->wishes |= (uint8_t)(wish >= 0 && wish < 4 ? 1 << wish : 0);
        }
    return read_class(trip, words.class_name, member, why);
}

gw_status booking_settle_holds(const flight *trip, booking *party, notes *warnings, gw_reason *why) {
    char room[SEAT_NAME_SIZE];
    booking_study(party, trip);
    FOR_EACH_MEMBER(member, party) {
        bool has_lap = false;
        if (member->held == NO_SEAT)
            continue;
        const char *seat = cabin_seat_name(&trip->cabin, member->held, room),
                   *bar = audit_exit_bar(trip, party, member);
        if (bar && cabin_has_tag(&trip->cabin, member->held, TAG_EXIT)) {
            reason_set_at(why, GW_BAD_INPUT, trip->file, member->line, GW_CODE_EXIT, "%s", "");
            flight_name(party, member, why);
            reason_append(why, " holds %s, and %s; clear the seat to have another chosen", seat, bar);
            reason_add_cell(why, ROW_OF(member->held), COLUMN_OF(member->held));
            return GW_BAD_INPUT;
        }
        for (uint32_t i = 0; i < party->count && member->on_lap && !has_lap; i++)
            has_lap = is_adult(&party->members[i]) && party->members[i].held == member->held;
        if (member->on_lap && !has_lap && party->has_adult && warnings) {
            note(warnings,
                 "Line %" PRIu32
                 ": no adult of the infant's booking holds %s, so it is listed with an adult's seat instead. "
                 "For a seat of its own, give it the type INS.",
                 member->line, seat);
            member->held = member->seat = NO_SEAT;
        }
    }
    return GW_OK;
}
