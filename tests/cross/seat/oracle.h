/* Seating's hard rules as the manual gives them, tried on every seating, with none of the library's code. */
#ifndef CROSS_SEAT_ORACLE_H
#define CROSS_SEAT_ORACLE_H

#include <stdbool.h>

enum { MOST_SEATS = 160, MOST_ROWS = 20, MOST_PEOPLE = 60, CHILD_UNDER = 12, EXIT_AGE = 15, ADULT = 18, INFANT = 2 };
enum { EXIT = 1, ACCESSIBLE = 2, NO_INFANT = 4, NO_CHILD = 8, NO_MINOR = 16, NO_UNACCOMPANIED = 32, NO_MEDICAL = 64 };
enum { PAID = 128, BUSINESS = 256, TAKEN = 512, BLOCKED = 1024 };
enum { NONE = -1 };

typedef struct seat {
    int row, column;
    unsigned tags;
} seat;

typedef struct traveller {
    int booking, age; /* a booking's people follow each other */
    int with, held;   /* a person, and a seat; or NONE */
    bool is_on_lap, needs_access, shuns_exit, is_business, has_paid;
    bool is_medical, is_unaccompanied; /* as the codes MEDA and UMNR say */
} traveller;

typedef struct trip {
    const char *layouts[MOST_ROWS]; /* such as "AB.CD" */
    bool is_cross_aisle[MOST_ROWS];
    seat seats[MOST_SEATS];
    traveller people[MOST_PEOPLE];
    int row_count, seat_count, person_count;
} trip;

typedef struct seating {
    int seat_of[MOST_PEOPLE]; /* or NONE */
} seating;

bool may_have_exit(const trip *job, int who);

/* Is a child near an adult of theirs, and an infant on a lap? It holds for anyone who needs neither. */
bool has_company(const trip *job, const seating *answer, int who);

/* Rules 1 to 4 and the tags, for all who have a seat. Those whose seats are held can break none. */
bool keeps_rules(const trip *job, const seating *answer);

/* Do the people from `first` up to `end` all have a seat? */
bool seats_all(const seating *answer, int first, int end);

/* Can the people from `first` up to `end` be seated, while the others stay as they are? */
bool can_seat(const trip *job, seating others, int first, int end);

/* Shows `visit` every seating of everyone that keeps rules 1 to 4 and the tags. */
void visit_seatings(const trip *job, void (*visit)(void *context, const seating *answer), void *context);

/* Whether there is a seating, for a job of few adults and many children. Only those adults may hold seats. */
bool can_seat_groups(const trip *job);

/* Does someone go without an accessible seat that is owed? Other bookings have to give way only if `all_may_move`. */
bool denies_access(const trip *job, const seating *answer, bool all_may_move);

#endif
