#include "format/seat/shortfalls.h"

#include <stdio.h>

#include "format/seat/bookings/bookings.h"
#include "format/seat/crew_words.h"
#include "format/seat/words.h"
#include "format/text/listing.h"
#include "format/text/terms.h"

/* A line has only so many names, and the next goes on. Past so many lines, the table is the place to look. */
enum { NAMES_A_LINE = 8, MOST_LINES_A_CLASS = 100, HEADING_SIZE = 120 };

enum { VALUE_WIDTH = 20 };

static void note_line(const char *heading, const char *names, size_t lines_before, notes *summary) {
    note(summary, "%s%s: %s.", heading, lines_before ? ", continued" : "", names);
}

static void note_class(const seat_answer *answer, uint32_t grade, size_t count, notes *summary) {
    const cabin *plane = &answer->trip->cabin;
    const char *class_name = shown_class_name(plane, grade);
    char heading[HEADING_SIZE];
    if (plane->class_count > 1)
        snprintf(heading, sizeof heading, "Left without a seat in %.60s (%zu)", class_name, count);
    else
        snprintf(heading, sizeof heading, "Left without a seat (%zu)", count);

    char names[NAMES_A_LINE * VIEW_TEXT_SIZE];
    size_t used = 0;
    size_t named = 0;
    size_t most = MIN(count, (size_t)NAMES_A_LINE * MOST_LINES_A_CLASS);
    for (const traveller *one = answer->travellers; named < most; one++) {
        if (one->member->seat != NO_SEAT || one->member->grade != grade)
            continue;

        char name[VIEW_TEXT_SIZE];
        used += (size_t)snprintf(names + used, sizeof names - used, "%s%.150s", used ? ", " : "",
                                 seat_traveller_name(*one, name));
        if (++named % NAMES_A_LINE == 0 || named == most) {
            note_line(heading, names, (named - 1) / NAMES_A_LINE, summary);
            used = 0;
        }
    }
    if (count > most)
        note(summary, "%s: the table has the other %zu.", heading, count - most);
}

void seat_note_unseated(const seat_answer *answer, notes *summary) {
    size_t counts[CABIN_MOST_CLASSES] = {0};
    FOR_EACH_BOOKING(party, answer->trip)
        FOR_EACH_MEMBER(member, party)
            counts[member->grade] += member->seat == NO_SEAT;

    for (uint32_t grade = 0; grade < CABIN_MOST_CLASSES; grade++)
        if (counts[grade] > 0)
            note_class(answer, grade, counts[grade], summary);
}

/* Is it a yes, a means of payment, or a sum, with nothing to take that back? */
static bool is_plain_payment(text_span value) {
    static const char paid_words[] = "paid|prepaid|ok|card|cash|voucher|miles";
    static const char doubtful_words[] =
        "unpaid|refund|refunded|cancelled|canceled|void|voided|declined|failed|pending|"
        "due|owed|owes|owing|reversed|chargeback|to|be";
    bool is_negative = text_has_byte(value, '(') || text_starts_with(value, "-") || text_starts_with(value, "−");
    if (is_negative || text_has_negation(value) || text_has_term(value, doubtful_words))
        return false;
    return text_says_yes(value) || text_has_digit(value) || text_has_term(value, paid_words);
}

static void list_doubtful_payments(const table *rows, size_t column, listing *doubtful) {
    for (size_t row = 0; row < rows->row_count; row++) {
        const char *value = table_cell(rows, row, column);
        if (!bookings_says_paid(value) || is_plain_payment(text_of(value)))
            continue;

        char entry[HEADING_SIZE];
        snprintf(entry, sizeof entry, "'%.*s' on line %" PRIu64, SPAN_SHOWN(text_clip(text_of(value), VALUE_WIDTH)),
                 table_line(rows, row));
        listing_add(doubtful, entry);
    }
}

void seat_warn_of_doubtful_payments(const seat_input *given, notes *warnings) {
    if (!given->list || !cabin_has_any(&given->trip.cabin, TAG_PAID))
        return;

    const table *rows = &given->list->rows;
    listing doubtful = {0};
    for (size_t column = 0; column < rows->column_count; column++)
        if (bookings_tells_of_payment(rows, column))
            list_doubtful_payments(rows, column, &doubtful);

    if (doubtful.count > 0)
        note(warnings,
             "%s: %zu value%s counted as paid, but may not mean it: %s. For someone who has not paid, write no.",
             rows->file, doubtful.count, PLURAL(doubtful.count), doubtful.text);
}

void seat_warn_of_paid_seats(const seat_answer *answer, notes *warnings) {
    const flight *trip = answer->trip;
    if (!cabin_has_any(&trip->cabin, TAG_PAID))
        return;

    listing payers = {0};
    size_t given_away = 0;
    for (const traveller *one = answer->travellers; one < answer->travellers + trip->passenger_count; one++) {
        const passenger *member = one->member;
        if (member->seat == NO_SEAT || member->on_lap || member->held != NO_SEAT)
            continue;

        char name[VIEW_TEXT_SIZE];
        bool is_paid_seat = cabin_has_tag(&trip->cabin, member->seat, TAG_PAID);
        if (member->has_paid && !is_paid_seat)
            listing_add(&payers, seat_traveller_name(*one, name));
        given_away += is_paid_seat && !member->has_paid;
    }

    if (payers.count > 0)
        note(warnings, "%zu passenger%s paid, and got no paid seat: %s.", payers.count, PLURAL(payers.count),
             payers.text);
    if (given_away > 0)
        note(warnings, "%zu paid seat%s went to %s not paid.", given_away, PLURAL(given_away),
             given_away == 1 ? "a passenger who has" : "passengers who have");
}
