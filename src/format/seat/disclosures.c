/* A sentence bars the people that it names, unless it plainly welcomes them, as "Bassinet seat for infants" does. One
 * that demands something unknown of the passenger is taken to bar all who might not meet it. */
#include "format/seat/disclosures.h"

#include "format/text/terms.h"
#include "seat/flight.h"

enum {
    ADULTS_ONLY = TAG_BIT(TAG_NO_MINOR) | TAG_BIT(TAG_NO_CHILD),
    ALL_BARS = ADULTS_ONLY | TAG_BIT(TAG_NO_MEDICAL),
    OLDEST_CHILD_LIMIT = 12, /* "12 or over" bars children, and any higher age may bar any minor */
    HIGHEST_AGE_LIMIT = 25
};

#define CHILD_TERMS "child|children|kid|kids|Kind|Kinder|Kindern|enfant|enfants|niño|niños|bambini"

static const struct {
    const char *terms;
    unsigned tags;
} people[] = {
    {"unaccompanied|UMNR|unbegleitete|unbegleiteten|accompagnés|acompañados", TAG_BIT(TAG_NO_UNACCOMPANIED)},
    {"infant|infants|baby|babies|Kleinkind|Kleinkinder|Babys|bébé|bébés|bebé|bebés", TAG_BIT(TAG_NO_INFANT)},
    {CHILD_TERMS, TAG_BIT(TAG_NO_CHILD)},
    {"minor|minors|Minderjährige|mineurs|menores", ADULTS_ONLY},
    {"medical|mobility|wheelchair|wheelchairs|disability|disabilities|disabled|handicapped|PRM|pregnant|impaired|"
     "Mobilität|mobilité|movilidad",
     TAG_BIT(TAG_NO_MEDICAL)},
};

static const char exit_terms[] = "exit|exits|exitrow|emergency|evacuation|Notausgang|secours|emergencia";
static const char adult_terms[] = "adult|adults|Erwachsene|Erwachsenen|adulte|adultes|adulto|adultos|adulti";
static const char age_terms[] =
    "age|aged|ages|year|years|old|older|over|under|above|least|minimum|Jahre|Jahren|ans|años";

static const char forbidding_terms[] = "unsuitable|prohibited|forbidden|restricted|excluded|barred|unavailable|"
                                       "ineligible|except|interdit|interdits|prohibido|verboten";
static const char demanding_terms[] =
    "must|only|required|requires|reserved|muss|nur|doit|réservé|uniquement|debe|solo|sólo";
static const char welcoming_terms[] = "suitable|bassinet|cot|accessible|friendly|ideal|recommended|priority|facilities";

/* What a seat is like, which bars nobody. */
static const char comfort_terms[] = "recline|reclines|reclining|window|aisle|middle|legroom|leg|space|storage|stowage|"
                                    "stowed|overhead|table|tray|screen|video|power|USB|armrest|armrests|bulkhead|"
                                    "galley|lavatory|toilet|wing|view|width|pitch|preferred|standard|premium|comfort|"
                                    "refundable|chargeable|fee|bassinet|front|quiet|boarding";

static bool has_phrase(text_span text, const char *first, const char *second) {
    for (text_span term = text_take_term(&text); term.size; term = text_take_term(&text)) {
        text_span rest = text;
        if (text_is_among(term, first) && text_is_among(text_take_term(&rest), second))
            return true;
    }
    return false;
}

/* The highest number that could be an age, as in "15 or older" and "18+"; else 0. */
static uint64_t age_limit_in(text_span text) {
    if (!text_has_term(text, age_terms) && !text_has_byte(text, '+'))
        return 0;

    uint64_t limit = 0;
    for (text_span term = text_take_term(&text); term.size; term = text_take_term(&text)) {
        uint64_t number;
        if (text_whole_number(term, &number) && number <= HIGHEST_AGE_LIMIT)
            limit = MAX(limit, number);
    }
    return limit;
}

static unsigned bars_by_age(uint64_t limit) {
    if (limit == 0)
        return 0;
    if (limit <= INFANT_UNDER)
        return TAG_BIT(TAG_NO_INFANT);
    return limit <= OLDEST_CHILD_LIMIT ? TAG_BIT(TAG_NO_CHILD) : ADULTS_ONLY;
}

static unsigned people_in(text_span text) {
    unsigned tags = 0;
    for (size_t i = 0; i < COUNT_OF(people); i++)
        if (text_has_term(text, people[i].terms))
            tags |= people[i].tags;

    /* "Unaccompanied minors" names one kind of people, but "children or unaccompanied minors" two. */
    if (has_phrase(text, "unaccompanied", "minor|minors"))
        tags &= ~(text_has_term(text, CHILD_TERMS) ? TAG_BIT(TAG_NO_MINOR) : (unsigned)ADULTS_ONLY);
    return tags;
}

disclosure disclosure_read(const char *sentence) {
    text_span text = text_of(sentence);
    unsigned tags = 0;
    if (text_has_term(text, exit_terms))
        tags |= TAG_BIT(TAG_EXIT);
    if (text_has_term(text, "legroom|legspace") || has_phrase(text, "leg", "room|space"))
        tags |= TAG_BIT(TAG_LEGROOM);

    bool forbids = text_has_negation(text) || text_has_term(text, forbidding_terms);
    bool demands = text_has_term(text, demanding_terms);
    bool welcomes = !forbids && text_has_term(text, welcoming_terms);
    unsigned named = people_in(text);
    if (!welcomes)
        tags |= named | bars_by_age(age_limit_in(text));
    if (!welcomes && !named && text_has_term(text, adult_terms))
        tags |= ADULTS_ONLY;

    /* "For passengers with infants only" keeps a seat for some, which no tag can say. */
    bool is_kept_for_some = named && demands && !forbids;
    bool bars_somebody = tags & ~TAG_BIT(TAG_LEGROOM);
    bool demands_of_passenger = demands && text_has_term(text, "passenger|passengers|you|customer|customers|able");
    if (demands_of_passenger && !bars_somebody && !welcomes)
        return (disclosure){tags | ALL_BARS, .is_known = false};

    bool is_harmless = welcomes || text_has_term(text, comfort_terms) || !text_term_count(text);
    return (disclosure){tags, .is_known = !is_kept_for_some && (tags || is_harmless)};
}
