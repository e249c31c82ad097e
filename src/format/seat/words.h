/* A seating in words: who someone is, why they have their seat, and the summary. */
#ifndef FORMAT_SEAT_WORDS_H
#define FORMAT_SEAT_WORDS_H

#include "output/view.h"
#include "seat/answer.h"

/* Their name, or else "Passenger 7". */
const char *seat_passenger_name(const passenger *member, char buffer[VIEW_TEXT_SIZE]);

/* The same, with their booking if it has a name: "Ann (booking K1)". */
const char *seat_traveller_name(traveller one, char buffer[VIEW_TEXT_SIZE]);

/* It tells what is true of the seat, so it never depends on the search. */
const char *seat_grounds(const flight *trip, traveller one, char buffer[VIEW_TEXT_SIZE]);

/* The same for a table, which may be revised one day, and so ends with the phrase that describes the seat. */
const char *seat_reason(const flight *trip, traveller one, char buffer[VIEW_TEXT_SIZE]);

void seat_note_answer(const seat_answer *answer, notes *summary);

/* Is it such a text as seat_reason gives? */
bool seat_is_reason(const char *text);

/* What a reason says of the passenger's neighbours. */
typedef enum told_company { TOLD_NOTHING, TOLD_WITH_PARTY, TOLD_BESIDE_ADULT } told_company;

/* It goes by how the reason starts, which is all that a plan of the first release has. */
told_company seat_reason_company(const char *reason);

#endif
