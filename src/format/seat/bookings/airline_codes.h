/* IATA's codes for special service requests and for types of passenger, with what each means for seating. */
#ifndef FORMAT_SEAT_BOOKINGS_AIRLINE_CODES_H
#define FORMAT_SEAT_BOOKINGS_AIRLINE_CODES_H

#include "format/text/text.h"

typedef enum passenger_type {
    TYPE_NOT_GIVEN,
    TYPE_ADULT,
    TYPE_YOUTH,
    TYPE_CHILD,
    TYPE_SEATED_INFANT,
    TYPE_LAP_INFANT
} passenger_type;

/* A code that means none of these is harmless. Any that means one bars the exit row. */
enum {
    MEANS_NO_EXIT = 1 << 0,
    MEANS_MOBILITY = 1 << 1,
    MEANS_MEDICAL = 1 << 2,
    MEANS_UNACCOMPANIED = 1 << 3,
    MEANS_CHILD = 1 << 4,
    MEANS_INFANT = 1 << 5, /* airlines put such a code on the row of the infant, or on that of its adult */
};

typedef struct airline_code {
    const char *codes; /* as text_choice takes them */
    unsigned means;
    passenger_type type;
    const char *words;      /* that say the same in plain language; the first code is suggested for them */
    const char *type_words; /* that serve only in the column of types */

    /* Every release has known it, so no stored plan has an exit seat with it, and such a seat can be refused. */
    bool is_sure;
    bool takes_details; /* such as a number or an address, after the code */
} airline_code;

typedef struct code_match {
    const airline_code *code; /* NULL if the word is not known */
    bool is_plain_word;
    int years; /* as in C05 or UM08; else negative */
} code_match;

code_match airline_code_of_need(text_span word);
code_match airline_code_of_type(text_span word);

/* The code that an unknown word is most likely a slip for; empty if none is close. */
text_span airline_code_near(text_span word);

#endif
