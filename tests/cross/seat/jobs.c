/* A flight is planted by seating its people first, in an empty cabin. Tags and taken seats are then added one by one,
 * and each stays only if that seating still keeps the rules. So the cabin closes in round the one sure answer. */
#include "cross/seat/jobs.h"

enum { MOST_SMALL_SEATS = 12, MOST_SMALL_PEOPLE = 5, SEATING_TRIES = 200, SEAT_COLUMN = 5 };
enum { MOST_COACH_SEATS = 26, MOST_ESCORTS = 3 };

static const char *const small_layouts[] = {"AB",  "A.B",    "AB.C",    "A.B.C",  "AB.CD",
                                            "ABC", "A.BC.D", "A.B.CDE", "ABC.D.E"};
static const char *const large_layouts[] = {"ABC.DEF", "AB.CD", "AB.CDE.FG", "ABCDE"};

const char *random_layout(rng *random, bool is_large) {
    if (is_large)
        return large_layouts[below(random, COUNT_OF(large_layouts))];
    return small_layouts[below(random, COUNT_OF(small_layouts))];
}

void add_row(trip *job, const char *layout) {
    int row = job->row_count++;
    job->layouts[row] = layout;
    for (int column = 0; layout[column] && !job->is_cross_aisle[row]; column++)
        if (layout[column] != '.')
            job->seats[job->seat_count++] = (seat){row, column, 0};
}

static void build_cabin(rng *random, bool is_large, trip *job) {
    int rows = is_large ? between(random, 5, MOST_ROWS) : between(random, 2, 5);
    const char *layout = random_layout(random, is_large);
    for (int row = 0; row < rows; row++) {
        job->is_cross_aisle[row] = row > 0 && row + 1 < rows && one_in(random, 10);
        if (!job->is_cross_aisle[row] && one_in(random, 5))
            layout = random_layout(random, is_large);
        if (!is_large && job->seat_count + (int)strlen(layout) > MOST_SMALL_SEATS + 1)
            return;
        add_row(job, layout);
    }
}

static traveller random_traveller(rng *random, const trip *job, int booking, int first) {
    static const int ages[] = {0, 1, 5, 5, 11, 13, 16, 30, 30, 30};
    traveller one = {.booking = booking, .with = NONE, .held = NONE, .age = ages[below(random, COUNT_OF(ages))]};
    if (job->person_count == first && !one_in(random, 8))
        one.age = 40;
    one.is_on_lap = one.age < INFANT && !one_in(random, 4);
    one.needs_access = !one.is_on_lap && one_in(random, 4);
    one.shuns_exit = !one.needs_access && one_in(random, 10);
    one.is_medical = one_in(random, 10);
    one.is_unaccompanied = one.age >= INFANT && one.age < ADULT && one_in(random, 10);

    int elder = between(random, first, job->person_count);
    if (one.age < CHILD_UNDER && elder < job->person_count && job->people[elder].age >= ADULT)
        one.with = elder;
    return one;
}

/* Someone for whom no seat is soon found is left at home. */
static void add_traveller(rng *random, trip *job, seating *planted, traveller one) {
    int who = job->person_count++;
    job->people[who] = one;
    for (int tries = 0; tries < SEATING_TRIES; tries++) {
        planted->seat_of[who] = below(random, job->seat_count);
        if (keeps_rules(job, planted))
            return;
    }
    job->person_count--;
}

/* Held seats may break rules, except that an exit seat would be bad input, and a lap must be the adult's. */
static bool holds_are_readable(const trip *job) {
    for (int who = 0; who < job->person_count; who++) {
        int held = job->people[who].held;
        if (held != NONE && job->seats[held].tags & EXIT && !may_have_exit(job, who))
            return false;
    }
    return true;
}

static void hold_some_seats(rng *random, trip *job, const seating *planted) {
    for (int who = 0; who < job->person_count; who++) {
        bool may_hold = !job->people[who].is_on_lap;
        for (int adult = 0; adult < who; adult++)
            may_hold |= job->people[adult].held == planted->seat_of[who];
        if (may_hold && one_in(random, 3))
            job->people[who].held = planted->seat_of[who];
    }
}

static void divide_classes(rng *random, trip *job, const seating *planted) {
    int last_row = below(random, job->seats[job->seat_count - 1].row + 1) - 1;
    for (seat *at = job->seats; at < job->seats + job->seat_count && at->row <= last_row; at++)
        at->tags |= BUSINESS;
    for (int who = 0; who < job->person_count; who++)
        job->people[who].is_business = job->seats[planted->seat_of[who]].tags & BUSINESS;
}

/* With a seating, the tag stays only if that still keeps the rules. */
static void add_a_tag(rng *random, trip *job, const seating *planted) {
    static const unsigned tags[] = {EXIT,       ACCESSIBLE, ACCESSIBLE, NO_INFANT, NO_CHILD, NO_MINOR, NO_UNACCOMPANIED,
                                    NO_MEDICAL, TAKEN,      TAKEN,      TAKEN,     TAKEN,    BLOCKED};
    int index = below(random, job->seat_count);
    unsigned *own = &job->seats[index].tags, before = *own;
    *own |= tags[below(random, COUNT_OF(tags))];

    bool is_held = false;
    for (int who = 0; who < job->person_count; who++)
        is_held |= job->people[who].held == index;
    if ((*own & BLOCKED && is_held) || !holds_are_readable(job) || (planted && !keeps_rules(job, planted)))
        *own = before;
}

void plant_trip(rng *random, bool is_large, trip *job, seating *planted) {
    *job = (trip){0};
    build_cabin(random, is_large, job);

    int wanted = is_large ? between(random, 10, MOST_PEOPLE) : between(random, 2, MOST_SMALL_PEOPLE);
    for (int booking = 0, tried = 0; tried < wanted; booking++) {
        int first = job->person_count;
        for (int size = between(random, 1, 4); size > 0 && tried < wanted; size--, tried++)
            add_traveller(random, job, planted, random_traveller(random, job, booking, first));
    }

    if (one_in(random, 3))
        hold_some_seats(random, job, planted);
    if (one_in(random, 5))
        divide_classes(random, job, planted);
    for (int tags = between(random, 0, 3 * job->seat_count); tags > 0; tags--)
        add_a_tag(random, job, planted);
    if (!job->person_count)
        plant_trip(random, is_large, job, planted);
}

/* A second infant on a lap that is held gets only a warning. */
static void hold_a_second_lap(trip *job) {
    traveller *last = &job->people[job->person_count - 1];
    for (const traveller *other = job->people; other < last; other++)
        if (other->booking == last->booking && other->is_on_lap && other->held != NONE && last->is_on_lap)
            last->held = other->held;
}

void spoil_trip(rng *random, trip *job) {
    for (int tags = between(random, 1, 3); tags > 0; tags--)
        add_a_tag(random, job, NULL);

    int booking = job->people[job->person_count - 1].booking;
    for (int infants = below(random, 3); infants > 0 && job->person_count <= MOST_SMALL_PEOPLE; infants--) {
        job->people[job->person_count++] = (traveller){booking, 0, NONE, NONE, .is_on_lap = true};
        if (!holds_are_readable(job))
            job->person_count--;
        else if (one_in(random, 2))
            hold_a_second_lap(job);
    }
}

void sell_seats(rng *random, trip *job) {
    int rarity = between(random, 2, 5);
    for (seat *at = job->seats; at < job->seats + job->seat_count; at++)
        if (one_in(random, rarity))
            at->tags |= PAID;
    for (traveller *one = job->people; one < job->people + job->person_count; one++)
        one->has_paid = one_in(random, 3);
}

/* Adults, and then as many children as are soon found a seat near them. */
static void add_group(rng *random, trip *job, seating *planted, int booking, int adults) {
    int first = job->person_count;
    for (int i = 0; i < adults; i++)
        add_traveller(random, job, planted, (traveller){booking, 40, NONE, NONE, .is_on_lap = false});
    adults = job->person_count - first;

    bool names_adults = one_in(random, 5), has_others = one_in(random, 3);
    bool shares_out_all = one_in(random, 5);
    for (int i = between(random, 3 * adults, 9 * adults); i > 0; i--) {
        traveller child = {booking, 9, NONE, NONE, .is_on_lap = false};
        if (has_others && one_in(random, 5))
            child.age = one_in(random, 3) ? 1 : 13;
        child.is_on_lap = child.age < INFANT && one_in(random, 2);
        if (names_adults && child.age < CHILD_UNDER && one_in(random, 3))
            child.with = first + below(random, adults);
        if (shares_out_all && child.age < CHILD_UNDER && adults > 0)
            child.with = first + (job->person_count - first) % adults;
        add_traveller(random, job, planted, child);
    }
}

static void build_coach(rng *random, trip *job) {
    const char *layout = random_layout(random, one_in(random, 2));
    bool is_mixed = one_in(random, 3);
    for (int rows = between(random, 3, 7); rows > 0; rows--) {
        if (is_mixed && one_in(random, 3))
            layout = random_layout(random, one_in(random, 2));
        if (job->seat_count + (int)strlen(layout) > MOST_COACH_SEATS)
            return;
        job->is_cross_aisle[job->row_count] = job->row_count > 0 && one_in(random, 15);
        add_row(job, layout);
    }
}

void plant_groups(rng *random, trip *job, seating *planted) {
    *job = (trip){0};
    build_coach(random, job);

    int adults = between(random, 1, MOST_ESCORTS);
    int in_second = adults > 1 && one_in(random, 4);
    add_group(random, job, planted, 0, adults - in_second);
    if (in_second)
        add_group(random, job, planted, 1, 1);
    for (int booking = 2; one_in(random, 3) && booking < 6; booking++)
        add_traveller(random, job, planted, (traveller){booking, 30, NONE, NONE, .is_on_lap = false});

    if (one_in(random, 6))
        job->people[0].held = planted->seat_of[0];
    for (int tags = between(random, 0, job->seat_count); tags > 0; tags--)
        add_a_tag(random, job, planted);
}

void spoil_groups(rng *random, trip *job) {
    for (int tags = between(random, 0, 3); tags > 0; tags--)
        add_a_tag(random, job, NULL);

    /* Those of later bookings make way, so that the first one's people still follow each other. */
    while (job->people[job->person_count - 1].booking != 0)
        job->person_count--;
    for (int children = between(random, 1, 5); children > 0; children--)
        job->people[job->person_count++] = (traveller){0, 9, NONE, NONE, .is_on_lap = false};
    if (!holds_are_readable(job))
        job->people[0].held = NONE;
}

static void append_tags(gw_buffer *text, const trip *job, int row) {
    static const char *const names[] = {"exit",     "accessible",       "no-infant",  "no-child",
                                        "no-minor", "no-unaccompanied", "no-medical", "paid"};
    bool is_business = false;
    for (const seat *at = job->seats; at < job->seats + job->seat_count; at++) {
        is_business |= at->row == row && at->tags & BUSINESS;
        for (size_t tag = 0; tag < COUNT_OF(names) && at->row == row; tag++)
            if (at->tags >> tag & 1)
                append(text, " %s:%c", names[tag], job->layouts[row][at->column]);
    }
    append(text, " class=%s", is_business ? "business" : "economy");
}

void append_cabin(gw_buffer *text, const trip *job) {
    const seat *next = job->seats;
    for (int row = 0; row < job->row_count; row++) {
        const char *layout = job->layouts[row];
        if (!row || layout != job->layouts[row - 1])
            append(text, "   %s\n", layout);
        if (job->is_cross_aisle[row]) {
            append(text, "   %.*s\n", (int)strlen(layout), "..........");
            continue;
        }

        append(text, "%2d ", row + 1);
        for (; *layout; layout++) {
            unsigned tags = *layout == '.' ? 0 : next++->tags;
            const char *mark = tags & TAKEN ? "#" : "-";
            append(text, "%s", *layout == '.' ? "." : tags & BLOCKED ? "x" : mark);
        }
        append_tags(text, job, row);
        append(text, "\n");
    }
}

static void append_seat(gw_buffer *text, const trip *job, int index) {
    if (index >= job->seat_count)
        append(text, "99Z");
    else if (index != NONE)
        append(text, "%d%c", job->seats[index].row + 1, job->layouts[job->seats[index].row][job->seats[index].column]);
}

static void append_traveller(gw_buffer *text, const trip *job, int who, int index) {
    const traveller *one = &job->people[who];
    append(text, "K%d,P%d,%d,%s,", one->booking, who, one->age, one->age < INFANT && !one->is_on_lap ? "INS" : "");
    if (one->with != NONE)
        append(text, "P%d", one->with);
    append(text, ",");
    append_seat(text, job, index);
    append(text, ",%s,%s%s%s%s", one->is_business ? "business" : "economy", one->needs_access ? "WCHR" : "",
           one->shuns_exit ? "no-exit" : "", one->is_medical ? " MEDA" : "", one->is_unaccompanied ? " UMNR" : "");
    append(text, ",%s\n", one->has_paid ? "yes" : "");
}

static const char header[] = "booking,name,age,type,with,seat,class,needs,paid\n";

void append_seating(gw_buffer *text, const trip *job, const seating *answer) {
    append(text, "%s", header);
    for (int who = 0; who < job->person_count; who++)
        append_traveller(text, job, who, answer->seat_of[who]);
}

void append_those_seated(gw_buffer *text, const trip *job, const seating *answer) {
    append(text, "%s", header);
    for (int who = 0; who < job->person_count; who++)
        if (answer->seat_of[who] != NONE)
            append_traveller(text, job, who, answer->seat_of[who]);
}

request request_for_trip(const trip *job) {
    request made = {.kind = GW_SEAT};
    seating held;
    for (int who = 0; who < job->person_count; who++)
        held.seat_of[who] = job->people[who].held;
    append_cabin(request_add_file(&made, "map", "cabin.txt"), job);
    append_seating(request_add_file(&made, "bookings", "bookings.csv"), job, &held);
    return made;
}

int seat_named(const trip *job, const char *name) {
    char *letter;
    long row = strtol(name, &letter, 10) - 1;
    for (int index = 0; index < job->seat_count; index++)
        if (job->seats[index].row == row && job->layouts[row][job->seats[index].column] == *letter)
            return index;
    return NONE;
}

seating read_seating(const trip *job, const char *text) {
    seating answer = {0};
    for (int who = 0; who < job->person_count; who++) {
        text += strcspn(text, "\n");
        AGREE(text[0] && text[1], "the table is cut short");
        for (int column = 0; column < SEAT_COLUMN; column++)
            text += 1 + strcspn(text + 1, ",");
        answer.seat_of[who] = seat_named(job, text + 1);
    }
    return answer;
}
