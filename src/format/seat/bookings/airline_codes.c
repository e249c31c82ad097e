/* The codes are IATA's, as reservation systems such as Travelport's and Amadeus's list them for agents.
 * A code is harmless only if it says nothing of who the passenger is or what they can do. */
#include "format/seat/bookings/airline_codes.h"

#include <pthread.h>
#include <stdio.h>

#include "format/text/keywords.h"
#include "gridwright/options.h"
#include "seat/flight.h"

enum { CODE_LENGTH = 4, MOST_AGE_DIGITS = 2 };

enum { WHEELCHAIR = MEANS_MOBILITY | MEANS_MEDICAL, LONE_CHILD = MEANS_CHILD | MEANS_UNACCOMPANIED };

static const airline_code table[] = {
    /* Types of passenger. */
    {"ADT", .type = TYPE_ADULT, .type_words = "adult|A|senior|student"},
    {"CHD|CHLD|child", MEANS_CHILD, TYPE_CHILD, "children|kid|kids|minor|Kind|enfant|niño|niña", "C", .is_sure = true},
    {"INF|INFT", MEANS_INFANT, TYPE_LAP_INFANT, "infant|infants|baby|lap infant|lap child|Kleinkind|bébé|bebé",
     .type_words = "I|infant without seat|held infant"},
    {"INS|ITS|JNS|MNS|VFS", MEANS_INFANT, TYPE_SEATED_INFANT, .type_words = "infant with seat|seated infant"},
    {"ITF|JNF|MNF|VFF", MEANS_INFANT, .type = TYPE_LAP_INFANT},
    {"CNN|INN|JNN|MNN|VNN|GNN", MEANS_CHILD, .type = TYPE_CHILD},
    {"YTH|ZNN|GBE", MEANS_NO_EXIT, TYPE_YOUTH, "youth|teen|teenager", .type_words = "young adult"},
    {"SRC|YCD|SEN|SNN|STU|MIL|MRE|GOV|SEA|LBR|CLG|MIS|EMI|ITX|JCB|PFA|NEG|VFR|WEB|AGT", .type = TYPE_ADULT},
    {"DIS|BLD", MEANS_MEDICAL, .type = TYPE_ADULT},
    {"UMNR", LONE_CHILD, TYPE_CHILD, "unaccompanied|unaccompanied minor|unbegleitet", .is_sure = true},
    {"UNN|UM", LONE_CHILD, .type = TYPE_CHILD},

    /* Services that bear on seating. */
    {"WCHR|WCHS|WCHC|WCHP|WCBD|WCBW|WCMP|WCOB|WCLB|PRM|reduced-mobility|wheelchair", WHEELCHAIR,
     .words = "wheelchairs|mobility|cane|crutch|crutches|walker|walking stick|walking frame|rollator|Rollstuhl|"
              "Rollstuhlfahrer|cannot walk|can't walk|unable to walk|"
              "fauteuil roulant|PMR|silla de ruedas|rolstoel",
     .is_sure = true},
    {"LEGL|LEGR|LEGB", WHEELCHAIR, .words = "leg cast|broken leg|plaster"},
    {"BLND", MEANS_MEDICAL, .words = "blind|visually impaired|low vision|aveugle|ciego|ciega", .is_sure = true},
    {"DEAF", MEANS_MEDICAL, .words = "hard of hearing|hearing impaired|gehörlos|sourd|sordo|sorda", .is_sure = true},
    {"MEDA|DPNA|STCR", MEANS_MEDICAL,
     .words = "medical|disabled|disability|handicapped|impairment|injured|injury|stretcher|dementia|autism|"
              "broken|fracture|fractured|surgery|sprained|paralysed|paralyzed|amputee|epilepsy|Behinderung|handicap|"
              "discapacidad",
     .is_sure = true},
    {"PREG", MEANS_MEDICAL, .words = "pregnant|pregnancy|schwanger|enceinte|embarazada", .is_sure = true},
    {"OXYG|AOXY|PPOC|POXY|MEQT|BDGP", MEANS_MEDICAL, .words = "oxygen|Sauerstoff|oxygène|oxígeno"},
    {"PETC|SVAN|ESAN", MEANS_NO_EXIT, .words = "pet|pets|guide dog|service dog|service animal|assistance dog",
     .is_sure = true},
    {"DEPA|DEPU", MEANS_NO_EXIT, .words = "deportee|prisoner", .is_sure = true},
    {"no-exit", MEANS_NO_EXIT, .is_sure = true},
    {"MAAS", MEANS_NO_EXIT, .words = "meet and assist|elderly|frail|needs help|needs assistance|requires assistance"},
    {"EXST|CBBG|LANG|INAD|YPTA", MEANS_NO_EXIT, .words = "extra seat|belt extension|belt extender"},
    {"BSCT|BBML", MEANS_INFANT, .words = "bassinet|carrycot"},
    {"CHML", MEANS_NO_EXIT, .words = "child meal"},

    /* Meals. */
    {"AVML|BLML|DBML|FPML|GFML|HFML|HNML|JPML|KSML|LCML|LFML|LPML|LSML|MOML|NFML|NLML|NOML|ORML|PRML|RVML|SFML|SPML|"
     "VGML|VJML|VLML|VOML",
     .words = "meal|vegan|vegetarian|kosher|halal|gluten-free|lactose-free|dairy-free"},

    /* Bags, contacts, documents, loyalty, tickets and seat requests. */
    {"AVIH|BIKE|BULK|FRAG|SPEQ|WEAP|XBAG|CTCA|CTCB|CTCE|CTCH|CTCM|CTCP|CTCR|CTCT|PCTC|DOCA|DOCO|DOCS|FOID|PSPT|TWOV|"
     "FQTR|FQTS|FQTU|FQTV|CLID|ADTK|TKNA|TKNC|TKNE|TKNM|TKTL|GPST|GRPF|GRPS|TCP|NSSA|NSSB|NSST|NSSW|RQST|SEAT|COUR|"
     "SEMN|VIP|CIP",
     .words = "frequent flyer|frequent flier", .takes_details = true},

    /* Words that say nothing. */
    {"SSR", .words = "no needs|no special needs|none required|none needed|no assistance|no assistance needed|"
                     "no assistance required"},
};

/* Some codes carry the age. */
static const struct {
    const char *prefixes, *plain_code;
} codes_with_age[] = {
    {"C|CH|CHD|CHLD|CNN|I|J|V", "CNN"},
    {"U|UM|UMNR|UNN", "UNN"},
    {"Z", "YTH"},
    {"S", "SRC"},
};

/* A keyword's value is its row of the table, and which of the row's lists has it. */
enum { IN_CODES, IN_WORDS, IN_TYPE_WORDS, LISTS };

static keyword_index keywords;

static void index_table(void) {
    for (int row = 0; row < (int)COUNT_OF(table); row++) {
        keywords_add(&keywords, table[row].codes, row * LISTS + IN_CODES);
        keywords_add(&keywords, table[row].words, row * LISTS + IN_WORDS);
        keywords_add(&keywords, table[row].type_words, row * LISTS + IN_TYPE_WORDS);
    }
}

static code_match find_word(text_span word, bool is_type) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, index_table);

    int found = keywords_find(&keywords, word);
    if (found == KEYWORD_ABSENT)
        return (code_match){.years = -1};

    const airline_code *code = &table[found / LISTS];
    bool serves = is_type ? code->type != TYPE_NOT_GIVEN : found % LISTS != IN_TYPE_WORDS;
    return (code_match){.code = serves ? code : NULL, .is_plain_word = found % LISTS == IN_WORDS, .years = -1};
}

static code_match find_code_with_age(text_span word) {
    text_span prefix = word;
    while (prefix.size && text_is_digit(prefix.bytes[prefix.size - 1]))
        prefix.size--;

    text_span digits = text_after(word, prefix.size);
    uint64_t years;
    if (digits.size > MOST_AGE_DIGITS || !text_whole_number(digits, &years))
        return (code_match){.years = -1};

    for (size_t i = 0; i < COUNT_OF(codes_with_age); i++) {
        const airline_code *code = find_word(text_of(codes_with_age[i].plain_code), true).code;
        bool fits = code && (code->type == TYPE_ADULT) == (years >= ADULT_AGE);
        if (fits && text_is_among(prefix, codes_with_age[i].prefixes))
            return (code_match){.code = code, .years = (int)years};
    }
    return (code_match){.years = -1};
}

/* As a need, "C12" is more likely a seat or a gate than a child. */
code_match airline_code_of_need(text_span word) {
    code_match match = find_word(word, false);
    bool may_have_age = word.size > 1 && text_is_ascii_letter(word.bytes[1]);
    return match.code || !may_have_age ? match : find_code_with_age(word);
}

code_match airline_code_of_type(text_span word) {
    code_match match = find_word(word, true);
    return match.code ? match : find_code_with_age(word);
}

text_span airline_code_near(text_span word) {
    char typed[CODE_LENGTH + 1];
    if (word.size + 1 < CODE_LENGTH || word.size > CODE_LENGTH)
        return text_of("");
    snprintf(typed, sizeof typed, "%.*s", (int)word.size, word.bytes);

    for (const airline_code *code = table; code < table + COUNT_OF(table); code++)
        for (text_span rest = text_of(code->codes); rest.size;) {
            text_span one = text_take_until(&rest, '|');
            if (one.size != CODE_LENGTH)
                continue;

            char known[CODE_LENGTH + 1];
            snprintf(known, sizeof known, "%.*s", CODE_LENGTH, one.bytes);
            if (gw_closest_name(typed, &(const char *){known}, 1))
                return one;
        }
    return text_of("");
}
