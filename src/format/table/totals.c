/* A label is surely a total only if all of its words belong to one. So "Class average" and "Total: 28 students" are,
 * while "Total Ndlovu" only may be, and "Mean Sokha" is not. What follows a colon does not count, nor do numbers. */
#include "format/table/totals.h"

#include <pthread.h>

#include "format/text/keywords.h"
#include "format/text/terms.h"

typedef enum word_kind {
    WORD_UNKNOWN,
    WORD_SURE,
    WORD_ALSO_NAME,
    WORD_QUALIFIER, /* beside one of the last kind, it makes a total: "Class mean" */
    WORD_IDLE,
    WORD_PEOPLE, /* with a number, it makes a total: "28 students" */
    WORD_FOOTER, /* it opens a report's last line, if a number or a colon comes soon */
    GRADEBOOK_LABEL,
    WORD_KINDS
} word_kind;

static const char *const words_of_kind[WORD_KINDS] = {
    [WORD_SURE] =
        "total|totals|subtotal|average|averages|avg|median|maximum|minimum|highest|lowest|deviation|stdev|"
        "stddev|variance|points|headcount|summe|gesamt|gesamtsumme|insgesamt|zwischensumme|ergebnis|"
        "gesamtergebnis|anzahl|mittelwert|punkte|totaux|somme|moyenne|médiane|effectif|totales|promedio|"
        "mediana|puntos|totale|totaal|gemiddelde|média|razem|średnia|итого|всего|среднее|合計|平均|合计|总计|합계|평균",
    [WORD_ALSO_NAME] = "max|min|mean|mode|sum|count|range|high|low|date|datum|fecha|media|suma|soma|sd|máximo|mínimo",
    [WORD_QUALIFIER] =
        "class|overall|group|section|course|score|scores|marks|grade|klasse|classe|cours|clase|curso|nota",
    [WORD_IDLE] =
        "grand|standard|std|dev|mark|possible|number|no|of|out|the|all|in|for|per|due|sub|enrolled|registered|"
        "present|absent|percent|percentage|mögliche|der|général|générale|sous|possibles|de|des|du|la|general|"
        "posibles|del|geral",
    [WORD_PEOPLE] =
        "students|pupils|candidates|people|persons|participants|passengers|pax|names|rows|records|boys|girls|"
        "adults|children|schüler|teilnehmer|personen|passagiere|élèves|étudiants|personnes|passagers|alumnos|"
        "estudiantes|personas|pasajeros",
    [WORD_FOOTER] = "printed|generated|exported|downloaded|updated|last|page|report|signature|signed|gedruckt|stand|"
                    "seite|unterschrift|imprimé|impreso|página|firma",
    [GRADEBOOK_LABEL] = "points possible|student, test|test student|overall average",
};

static keyword_index keywords;

static void index_words(void) {
    for (int kind = 0; kind < WORD_KINDS; kind++)
        keywords_add(&keywords, words_of_kind[kind], kind);
}

static word_kind kind_of_word(text_span word) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, index_words);

    int kind = keywords_find(&keywords, word);
    if (kind != KEYWORD_ABSENT)
        return (word_kind)kind;

    /* German has any number of these, such as "Klassendurchschnitt". */
    static const char average[] = "urchschnitt";
    bool is_average = word.size > strlen(average) && text_find(word, text_of(average));
    return is_average ? WORD_SURE : WORD_UNKNOWN;
}

static total_kind kind_of_words(text_span words) {
    bool has[WORD_KINDS] = {0};
    bool has_number = false;
    for (text_span term = text_take_term(&words); term.size; term = text_take_term(&words)) {
        bool is_number = text_has_digit(term);
        has_number |= is_number || text_is_among(term, "number");
        if (!is_number)
            has[kind_of_word(term)] = true;
    }

    if (has[WORD_UNKNOWN] || has[WORD_FOOTER])
        return has[WORD_SURE] ? TOTAL_PERHAPS : TOTAL_NOT;
    if (has[WORD_SURE] || (has[WORD_PEOPLE] && has_number) || (has[WORD_ALSO_NAME] && has[WORD_QUALIFIER]))
        return TOTAL_SURELY;
    return has[WORD_ALSO_NAME] ? TOTAL_PERHAPS : TOTAL_NOT;
}

/* "Page 1", "Printed on 3 May" and "Signed:" are; "Page, Jimmy (2)" is not. */
static bool is_footer(text_span label) {
    if (kind_of_word(text_take_term(&label)) != WORD_FOOTER)
        return false;

    while (label.size && !text_starts_with(text_trim_start(label), ":")) {
        text_span term = text_take_term(&label);
        if (text_has_digit(term))
            return true;
        if (kind_of_word(term) != WORD_FOOTER && !text_is_among(term, "on|at|by|date|am|le|el"))
            return false;
    }
    return label.size > 0;
}

total_kind total_kind_of(const char *label) {
    text_span whole = text_of(label);

    /* Blackboard adds a preview user for each teacher who has looked at the course as a student. */
    if (kind_of_word(whole) == GRADEBOOK_LABEL || text_find(whole, text_of("_PreviewUser")))
        return TOTAL_OF_GRADEBOOK;

    text_span value = whole;
    text_span words = text_take_until(&value, ':');
    bool has_colon = words.size < whole.size;
    if (is_footer(whole) || (has_colon && kind_of_word(words) == WORD_PEOPLE))
        return TOTAL_SURELY;

    total_kind kind = kind_of_words(words);
    return kind == TOTAL_PERHAPS && has_colon ? TOTAL_SURELY : kind;
}
