#include "format/seat/traveller_age.h"

#include "base/number.h"

enum { OLDEST = 130 };

/* What airlines mean by their types of passenger. */
enum { OLDEST_INFANT = INFANT_UNDER - 1, OLDEST_CHILD = 11, YOUNGEST_YOUTH = 12 };

typedef enum passenger_type {
    TYPE_NOT_GIVEN,
    TYPE_ADULT,
    TYPE_YOUTH,
    TYPE_CHILD,
    TYPE_SEATED_INFANT,
    TYPE_LAP_INFANT,
    TYPE_COUNT
} passenger_type;

static const char *const type_words[TYPE_COUNT] = {
    [TYPE_NOT_GIVEN] = "|", /* the empty word alone */
    [TYPE_ADULT] = "ADT|adult|A|SRC|senior|YCD|STU|student",
    [TYPE_YOUTH] = "YTH|youth|young adult|teen",
    [TYPE_CHILD] = "CHD|child|CNN|C|CHLD|UNN|UMNR",
    [TYPE_SEATED_INFANT] = "INS|infant with seat|seated infant",
    [TYPE_LAP_INFANT] = "INF|infant|INFT|I|infant without seat|held infant|lap infant",
};

static const struct {
    const char *words;
    unsigned in_a_year;
} units[] = {
    {"|y|yr|yrs|year|years|yo", 1},
    {"m|mo|mos|mth|mths|month|months", 12},
    {"w|wk|wks|week|weeks", 52},
    {"d|day|days", 365},
};

static bool parse_type(const char *text, passenger_type *found) {
    for (passenger_type type = TYPE_NOT_GIVEN; type < TYPE_COUNT; type++)
        if (text_choice(text_of(text), type_words[type]) >= 0) {
            *found = type;
            return true;
        }
    return false;
}

/* Reads 7, 7.0, 1.5, 7 years or 18 months as whole years, rounded down. */
static bool parse_age(const char *text, uint64_t *years) {
    uint64_t count;
    if (!take_number(&text, &count))
        return false;

    if (*text == '.' || *text == ',') {
        text++;
        text += strspn(text, "0123456789");
    }

    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (text_choice(text_of(text), units[i].words) >= 0) {
            *years = count / units[i].in_a_year;
            return *years <= OLDEST;
        }
    return false;
}

/* The younger of the stated age, which may be AGE_UNKNOWN, and the age by birth. An age that was noted at the time of
 * booking may be a year out, so only a larger difference gets a warning. */
static uint64_t younger_age(uint64_t stated, uint64_t by_birth, notes *warnings, const passenger *member) {
    if (stated != AGE_UNKNOWN && (stated > by_birth + 1 || stated + 1 < by_birth))
        note(warnings, "Line %" PRIu32 ": the age and the date of birth disagree; the younger was used.", member->line);
    return MIN(stated, by_birth);
}

/* The age that stands in for a type. A child's is low enough to count as a child on this flight, if any age but an
 * infant's does. */
static uint64_t age_of_type(const flight *trip, passenger_type type) {
    switch (type) {
    case TYPE_SEATED_INFANT:
    case TYPE_LAP_INFANT:
        return OLDEST_INFANT;
    case TYPE_CHILD:
        if (trip->child_under <= INFANT_UNDER)
            return INFANT_UNDER;
        return MIN(trip->child_under - 1, OLDEST_CHILD);
    case TYPE_YOUTH:
        return YOUNGEST_YOUTH;
    default:
        return AGE_UNKNOWN;
    }
}

static bool type_fits_age(const flight *trip, passenger_type type, uint64_t years) {
    switch (type) {
    case TYPE_SEATED_INFANT:
    case TYPE_LAP_INFANT:
        return years < INFANT_UNDER;
    case TYPE_CHILD:
        return years < ADULT_AGE;
    case TYPE_YOUTH:
    case TYPE_ADULT:
        return years >= trip->child_under;
    default:
        return true;
    }
}

gw_status traveller_read_age(const flight *trip, const traveller_words *words, notes *warnings, passenger *member,
                             gw_reason *why) {
    uint64_t years = AGE_UNKNOWN;
    if (*words->age && !parse_age(words->age, &years))
        return FAIL_AT(why, GW_BAD_INPUT, trip->file, member->line, GW_CODE_AGE,
                       "'%.40s' is not an age; give whole years, such as 7", words->age);

    passenger_type type;
    if (!parse_type(words->type, &type))
        return FAIL_AT(why, GW_BAD_INPUT, trip->file, member->line, GW_CODE_AGE,
                       "'%.40s' is not a type of passenger; use ADT, CHD, INF or INS", words->type);

    if (words->years >= 0)
        years = younger_age(years, (uint64_t)words->years, warnings, member);

    if (years == AGE_UNKNOWN) {
        years = age_of_type(trip, type);
    } else if (!type_fits_age(trip, type, years)) {
        bool is_grown = years >= ADULT_AGE;
        note(warnings, "Line %" PRIu32 ": the type %s does not fit the age %" PRIu64 "; %s.", member->line, words->type,
             years, is_grown ? "they were seated as a child" : "the age was used");

        /* Someone who may be grown needs a seat, so they are taken for a child but never for an infant. */
        if (is_grown)
            years = MAX(age_of_type(trip, type), INFANT_UNDER);
    }
    assert(years <= AGE_UNKNOWN);

    bool has_own_seat = type == TYPE_CHILD || type == TYPE_SEATED_INFANT;
    member->age = (uint8_t)years;
    member->on_lap = years < INFANT_UNDER && !has_own_seat;
    return GW_OK;
}
