/* A label is a total only if all of its words belong to one. So "Class average" and "Total: 28 students" are, and
 * "Total Ndlovu" and "Mean Sokha" are people. What follows a colon does not count, nor do numbers. */
#include "format/table/totals.h"

#include "format/text/terms.h"

static const char gradebook_labels[] = "points possible|student, test|test student|overall average";

static const char sure_words[] =
    "total|totals|subtotal|average|averages|avg|median|maximum|minimum|highest|lowest|deviation|stdev|stddev|"
    "variance|points|headcount|"
    "summe|gesamt|gesamtsumme|insgesamt|zwischensumme|ergebnis|gesamtergebnis|anzahl|durchschnitt|gesamtdurchschnitt|"
    "mittelwert|punkte|totaux|somme|moyenne|médiane|effectif|totales|promedio|mediana|máximo|mínimo|puntos|"
    "totale|totaal|gemiddelde|média|razem|średnia|итого|всего|среднее|合計|平均|合计|总计|합계|평균";

static const char name_words[] = "max|min|mean|mode|sum|count|range|high|low|date|datum|fecha|media|suma|soma|sd";

/* These say nothing by themselves. */
static const char other_words[] =
    "class|grand|overall|group|section|course|standard|std|dev|score|scores|mark|marks|grade|possible|number|no|of|"
    "the|all|in|for|per|due|sub|klasse|mögliche|der|général|générale|sous|classe|possibles|de|des|du|la|general|"
    "clase|posibles|del|geral";

/* After a number, as in "28 students", these make a total. */
static const char people_words[] = "students|pupils|candidates|people|persons|participants|passengers|pax|names|rows|"
                                   "records|boys|girls|adults|children|schüler|teilnehmer|personen|passagiere|élèves|"
                                   "étudiants|personnes|passagers|alumnos|estudiantes|personas|pasajeros";

/* These open a report's last line, if a number or a colon follows. */
static const char footer_words[] = "printed|generated|exported|downloaded|updated|last|page|report|signature|signed|"
                                   "gedruckt|stand|seite|unterschrift|imprimé|impreso|página|firma";

/* Blackboard adds one for each teacher who has looked at the course as a student. */
static bool is_preview_user(text_span label) {
    return text_find(label, text_of("_PreviewUser")) != NULL;
}

static total_kind kind_of_words(text_span words) {
    total_kind kind = TOTAL_NOT;
    bool follows_number = false;
    for (text_span term = text_take_term(&words); term.size; term = text_take_term(&words)) {
        if (text_has_digit(term)) {
            follows_number = true;
        } else if (text_is_among(term, sure_words)) {
            kind = TOTAL_SURELY;
        } else if (text_is_among(term, name_words)) {
            kind = MAX(kind, TOTAL_PERHAPS);
        } else if (text_is_among(term, people_words)) {
            if (follows_number || text_has_digit(words))
                kind = TOTAL_SURELY;
        } else if (!text_is_among(term, other_words)) {
            return TOTAL_NOT;
        }
    }
    return kind;
}

total_kind total_kind_of(const char *label) {
    text_span whole = text_of(label);
    if (text_is_among(whole, gradebook_labels) || is_preview_user(whole))
        return TOTAL_OF_GRADEBOOK;

    text_span value = whole;
    text_span words = text_take_until(&value, ':');
    bool has_colon = words.size < whole.size;
    if (has_colon || text_has_digit(whole)) {
        text_span rest = whole;
        text_span first = text_take_term(&rest);
        if (text_is_among(first, footer_words) || (has_colon && text_is_among(first, people_words)))
            return TOTAL_SURELY;
    }

    total_kind kind = kind_of_words(words);
    return kind == TOTAL_PERHAPS && has_colon ? TOTAL_SURELY : kind;
}
