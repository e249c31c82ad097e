/* The auditor of seatings is shown right answers, and the same with every kind of damage. */
#include "cross/seat/jobs.h"

enum { DAMAGES_A_JOB = 16 };

static const char marks[] =
    "invalid=unseated invalid=moved invalid=not-free invalid=class invalid=exit invalid=tag invalid=child "
    "invalid=infant invalid=shared invalid=accessible invalid=seat invalid=passenger still-valid access-not-owed "
    "too-young reduced-mobility no-exit with-child no-child no-infant off-lap second-lap far-from-all far-from-own "
    "no-minor no-unaccompanied no-medical";

/* What the reasons say, for the faults that share a code. */
static const struct {
    const char *words, *mark;
} causes[] = {{"too young", "too-young"},
              {"mobility, so may not", "reduced-mobility"},
              {"need that bars", "no-exit"},
              {"travels with", "with-child"},
              {"marked no-child", "no-child"},
              {"marked no-infant", "no-infant"},
              {"marked no-minor", "no-minor"},
              {"marked no-unaccompanied", "no-unaccompanied"},
              {"marked no-medical", "no-medical"},
              {"not on the lap", "off-lap"},
              {"second infant", "second-lap"},
              {"not near an adult", "far-from-all"},
              {"not near their own", "far-from-own"}};

/* An adult takes the infant on their lap along, or nearly every move would be caught by that rule alone. */
static void damage(rng *random, const trip *job, seating *answer) {
    int who = below(random, job->person_count), from = answer->seat_of[who], to = below(random, job->seat_count);
    bool swaps = one_in(random, 2);
    if (one_in(random, 12))
        to = one_in(random, 2) ? NONE : job->seat_count;

    for (int other = 0; other < job->person_count; other++) {
        int *theirs = &answer->seat_of[other];
        if (other == who || (*theirs == from && !job->people[who].is_on_lap))
            *theirs = to;
        else if (*theirs == to && swaps)
            *theirs = from;
    }
}

static bool is_right(const trip *job, const seating *answer, bool all_may_move) {
    for (int who = 0; who < job->person_count; who++)
        if (answer->seat_of[who] == NONE || answer->seat_of[who] == job->seat_count)
            return false;
    return keeps_rules(job, answer) && !denies_access(job, answer, all_may_move);
}

static bool check_verdict(const trip *job, const request *asked, const seating *answer, bool as_booked) {
    gw_buffer text = {0};
    append_seating(&text, job, answer);

    bool is_valid = is_right(job, answer, !as_booked);
    const reply *got = ask(asked, (question){.options = as_booked ? "as-booked" : "", .answer = text.bytes});
    AGREE(got->status == (is_valid ? GW_OK : GW_INVALID), "this answer is %s", is_valid ? "right" : "wrong");
    for (size_t i = 0; i < COUNT_OF(causes); i++)
        if (strstr(got->why.message, causes[i].words))
            tally_mark(causes[i].mark);
    if (strstr(got->warnings, "no way was found"))
        tally_mark("access-not-owed");

    gw_buffer_free(&text);
    return is_valid;
}

static void check_a_stowaway(const trip *job, const request *asked, const seating *answer) {
    gw_buffer text = {0};
    append_seating(&text, job, answer);
    append(&text, "K0,Stowaway,30,,,,,\n");
    AGREE(ask(asked, (question){.answer = text.bytes})->status == GW_INVALID, "this answer has someone too many");
    gw_buffer_free(&text);
}

static bool play(rng *random) {
    static trip job;
    seating planted = {0};
    plant_trip(random, false, &job, &planted);
    request asked = request_for_trip(&job);
    check_verdict(&job, &asked, &planted, false);
    check_verdict(&job, &asked, &planted, true);
    check_a_stowaway(&job, &asked, &planted);

    for (int i = 0; i < DAMAGES_A_JOB; i++) {
        seating answer = planted;
        damage(random, &job, &answer);
        if (check_verdict(&job, &asked, &answer, one_in(random, 3)) && memcmp(&answer, &planted, sizeof answer) != 0)
            tally_mark("still-valid");
    }
    request_free(&asked);
    return true;
}

TEST(every_verdict_agrees_with_the_oracle) {
    play_rounds((cross_check){.play = play, .rounds = 400, .marks = marks});
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_verdict_agrees_with_the_oracle)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
