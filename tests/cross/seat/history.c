#include "cross/seat/history.h"

enum { PLACING_TRIES = 20 };

void clear_history(const trip *job, history *past) {
    past->job = *job;
    for (int who = 0; who < MOST_PEOPLE; who++)
        past->answer.seat_of[who] = NONE;
}

static void change_aircraft(rng *random, trip *earlier) {
    if (one_in(random, 8)) {
        const char *layout = random_layout(random, false);
        int rows = earlier->row_count;
        earlier->row_count = earlier->seat_count = 0;
        while (earlier->row_count < rows)
            add_row(earlier, layout);
    }
    for (int rows = below(random, 3); rows > 0 && earlier->row_count < MOST_ROWS; rows--)
        add_row(earlier, earlier->layouts[earlier->row_count - 1]);
}

static bool is_empty(const history *past, int index) {
    for (int who = 0; who < past->job.person_count; who++)
        if (past->answer.seat_of[who] == index)
            return false;
    return index < past->job.seat_count;
}

/* In the seat that is wished for, or else in any. If none is soon found, they are a newcomer. */
static void place(rng *random, history *past, int who, int wish) {
    for (int tries = 0; tries < PLACING_TRIES; tries++) {
        if (wish != NONE && is_empty(past, wish)) {
            past->answer.seat_of[who] = wish;
            return;
        }
        wish = below(random, past->job.seat_count);
    }
}

/* Of the adults whose lap it could be, the one who has it today is best. */
static void place_on_lap(history *past, const seating *planted, int who) {
    const traveller *infant = &past->job.people[who];
    for (int adult = 0; adult < past->job.person_count; adult++) {
        const traveller *other = &past->job.people[adult];
        if (other->booking != infant->booking || other->age < ADULT)
            continue;
        if (past->answer.seat_of[who] == NONE || planted->seat_of[adult] == planted->seat_of[who])
            past->answer.seat_of[who] = past->answer.seat_of[adult];
    }
}

/* A booking sat where it is planted, so that it can stay; or side by side, from any seat on. */
static void place_people(rng *random, history *past, const seating *planted) {
    const trip *job = &past->job;
    bool all_can_stay = one_in(random, 4), has_newcomers = one_in(random, 2), is_planted = false;
    int next = 0;
    for (int who = 0; who < job->person_count; who++) {
        if (who == 0 || job->people[who].booking != job->people[who - 1].booking) {
            is_planted = all_can_stay || one_in(random, 4);
            next = below(random, job->seat_count);
        }
        if (job->people[who].is_on_lap || (who > 0 && has_newcomers && one_in(random, 3)))
            continue;
        place(random, past, who, is_planted ? planted->seat_of[who] : next);
        next = past->answer.seat_of[who] + 1;
    }

    for (int who = 0; who < job->person_count; who++)
        if (job->people[who].is_on_lap)
            place_on_lap(past, planted, who);
}

/* An adult who sat next to someone of their booking, if that seat was empty. */
static void add_a_leaver(rng *random, history *past) {
    int companion = below(random, past->job.person_count), who = past->job.person_count++;
    past->job.people[who] = (traveller){past->job.people[companion].booking, 50, NONE, NONE, .is_on_lap = false};
    place(random, past, who, past->answer.seat_of[companion] + 1);
}

void invent_history(rng *random, const trip *job, const seating *planted, history *past) {
    clear_history(job, past);
    change_aircraft(random, &past->job);
    place_people(random, past, planted);
    while (past->job.person_count < MOST_PEOPLE && one_in(random, 4))
        add_a_leaver(random, past);
}

bool has_same_aisles(const trip *job, const history *past) {
    bool has_lost_rows = past->job.row_count > job->row_count;
    for (int row = 0; row < job->row_count; row++) {
        if (job->layouts[row] != past->job.layouts[row])
            return false;
        if (has_lost_rows && job->layouts[row] != job->layouts[0])
            return false;
    }
    return true;
}

request request_for_revision(const trip *job, const history *past, bool gives_bookings) {
    if (gives_bookings) {
        request made = request_for_trip(job);
        append_those_seated(request_add_file(&made, "from", "earlier.csv"), &past->job, &past->answer);
        return made;
    }

    request made = {.kind = GW_SEAT};
    append_cabin(request_add_file(&made, "map", "cabin.txt"), job);
    append_seating(request_add_file(&made, "from", "earlier.csv"), &past->job, &past->answer);
    return made;
}
