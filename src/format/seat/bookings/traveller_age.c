#include "format/seat/bookings/traveller_age.h"

#include "base/number.h"
#include "format/text/terms.h"

enum { OLDEST = 130, MONTHS_IN_YEAR = 12 };

/* What airlines mean by their types of passenger. */
enum { OLDEST_INFANT = INFANT_UNDER - 1, OLDEST_CHILD = 11, YOUNGEST_YOUTH = 12 };

/* Headers such as AGEINMONTHS. */
#define RUN_TOGETHER(unit) "age" unit "|agein" unit "|" unit "old"

static const struct {
    const char *words;
    unsigned in_a_year;
} units[] = {
    {"y|yr|yrs|year|years|yo|Jahr|Jahre|Jahren|an|ans|années|año|años|anni", 1},
    {"m|mo|mos|mth|mths|mnths|month|months|Monat|Monate|Monaten|mois|mes|meses|mesi|maanden|" RUN_TOGETHER(
         "months") "|" RUN_TOGETHER("mths"),
     MONTHS_IN_YEAR},
    {"w|wk|wks|week|weeks|Woche|Wochen|semaine|semaines|semana|semanas|" RUN_TOGETHER("weeks"), 52},
    {"d|day|days|Tag|Tage|Tagen|jour|jours|día|días|" RUN_TOGETHER("days"), 365},
};

/* How many of it make a year; 0 if it is no unit. */
static unsigned find_unit(text_span word) {
    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (text_is_among(word, units[i].words))
            return units[i].in_a_year;
    return 0;
}

/* In "Age on the day" and "Age (day of travel)", the word says when, and is no unit. */
static unsigned find_unit_in(text_span header) {
    for (text_span term = text_take_term(&header); term.size; term = text_take_term(&header)) {
        if (text_is_among(term, "day|Tag|jour|día|d|an"))
            continue;

        unsigned unit = find_unit(term);
        if (unit)
            return unit;
    }
    return 0;
}

unsigned traveller_age_unit(const char *header) {
    unsigned unit = find_unit_in(text_of(header));
    return unit > 1 ? unit : 0;
}

bool traveller_age_unit_is_unknown(const char *header) {
    text_span remark = text_of(header);
    text_take_until(&remark, '(');
    bool says_when = text_has_term(remark, "at|on|of|travel|departure|flight|optional|required|approx|if");
    return text_has_letter(remark) && !says_when && !find_unit_in(remark);
}

/* Reads 7, 7.0, 1.5, 7 years or 18 months as whole years, rounded down. `plain_unit` is that of a number alone. */
static bool parse_age(const char *text, unsigned plain_unit, uint64_t *years) {
    uint64_t count;
    if (!take_number(&text, &count))
        return false;

    if (*text == '.' || *text == ',') {
        text++;
        text += strspn(text, "0123456789");
    }

    unsigned unit = text_term_count(text_of(text)) ? find_unit(text_of(text)) : plain_unit;
    if (!unit)
        return false;
    *years = count / unit;
    return *years <= OLDEST;
}

bool traveller_is_age_in(const char *text, unsigned unit) {
    uint64_t years;
    return parse_age(text, MAX(unit, 1), &years);
}

bool traveller_is_age(const char *text) {
    return traveller_is_age_in(text, MONTHS_IN_YEAR);
}

/* The younger of the stated age, which may be AGE_UNKNOWN, and the age from another source. An age that was noted at
 * the time of booking may be a year out, so only a larger difference gets a warning. */
static uint64_t younger_age(uint64_t stated, uint64_t other, const char *source, notes *warnings,
                            const passenger *member) {
    if (stated != AGE_UNKNOWN && (stated > other + 1 || stated + 1 < other))
        note(warnings, "Line %" PRIu32 ": the age and the %s disagree; the younger was used.", member->line, source);
    return MIN(stated, other);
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

/* The type that is given, or that a need such as CHLD stands in for. A need that is not sure does so only where there
 * is no age either, since it may be about the passenger's child. */
static gw_status read_type(const flight *trip, const traveller_words *words, stated_needs *needs, passenger *member,
                           code_match *type, gw_reason *why) {
    *type = (code_match){.years = -1};
    if (text_term_count(text_of(words->type)) > 0) {
        *type = airline_code_of_type(text_of(words->type));
        if (!type->code)
            return FAIL_AT(why, GW_BAD_INPUT, trip->file, member->line, GW_CODE_AGE,
                           "'%.40s' is not a type of passenger; use ADT, CHD, INF or INS, or add --column type= if the "
                           "column is about something else",
                           words->type);
        needs->means |= type->code->means & (MEANS_MEDICAL | MEANS_UNACCOMPANIED);
        return GW_OK;
    }

    bool has_age = *words->age || words->years >= 0;
    if ((has_age ? needs->sure_means : needs->means) & MEANS_CHILD) {
        *type = airline_code_of_type(text_of("CHD"));
        type->years = needs->years && !has_age ? needs->years : -1;
        member->has_sure_age &= (needs->sure_means & MEANS_CHILD) && type->years < 0;
    }
    return GW_OK;
}

gw_status traveller_read_age(const flight *trip, const traveller_words *words, stated_needs *needs, notes *warnings,
                             passenger *member, gw_reason *why) {
    uint64_t years = AGE_UNKNOWN;
    if (*words->age && !parse_age(words->age, MAX(words->age_unit, 1), &years))
        return FAIL_AT(why, GW_BAD_INPUT, trip->file, member->line, GW_CODE_AGE,
                       "'%.40s' is not an age; give whole years, such as 7", words->age);

    code_match given;
    member->has_sure_age = true;
    TRY(read_type(trip, words, needs, member, &given, why));
    passenger_type type = given.code ? given.code->type : TYPE_NOT_GIVEN;

    if (words->years >= 0)
        years = younger_age(years, (uint64_t)words->years, "date of birth", warnings, member);
    if (given.years >= 0)
        years = younger_age(years, (uint64_t)given.years, "type", warnings, member);

    if (years == AGE_UNKNOWN) {
        years = age_of_type(trip, type);
    } else if (!type_fits_age(trip, type, years)) {
        bool is_grown = years >= ADULT_AGE;
        note(warnings, "Line %" PRIu32 ": the type %s does not fit the age %" PRIu64 "; %s.", member->line,
             *words->type ? words->type : "CHD", years, is_grown ? "they were seated as a child" : "the age was used");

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
