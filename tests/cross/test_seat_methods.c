/* Every way of seating a flight, and every proof that it cannot be done, against the oracle. */
#include "cross/seat/jobs.h"

/* For a large flight, on which the complete search is not always quick. */
enum { MOST_POLLS = 2000 };

static const char *const routes[] = {"",
                                     "+shelves",
                                     "-planning",
                                     "-planning -waiving",
                                     "-planning -waiving -replanning",
                                     "-planning -waiving -patient-claims",
                                     "-planning -alike -leaders-in-order",
                                     "+escort-plan +first-seats",
                                     "-planning +escort-claims"};

static const char marks[] = "planning:solved waiving:solved replanning:solved patient-claims:solved "
                            "seat-clauses:solved seat-clauses:impossible shelves:solved "
                            "alike:solved improving:solved escort-bound:impossible "
                            "escort-plan:solved escort-claims:solved first-seats:solved adults-brought:solved "
                            "impossible=seats impossible=exit impossible=tag impossible=child impossible=infant "
                            "access-given access-not-owed booking-left-out large-job advice advice-followed";

static const char covered_elsewhere[] = "leaders-in-order";

typedef struct trial {
    rng *random;
    trip job;
    request asked;
    bool is_large, has_answer;
} trial;

static const reply *ask_about(trial *self, const char *route, const char *options) {
    static char seeded[64];
    snprintf(seeded, sizeof seeded, "%s seed=%d", options, below(self->random, 2));
    return ask(
        &self->asked,
        (question){.options = seeded, .route = route, .format = GW_CSV, .most_polls = self->is_large ? MOST_POLLS : 0});
}

/* Whoever goes without an accessible seat, in a class that has any, must be named in a warning. */
static void check_access(const trial *self, const reply *got, const seating *answer, bool all_may_move) {
    const trip *job = &self->job;
    AGREE(self->is_large || !denies_access(job, answer, all_may_move), "an accessible seat is owed");

    for (int who = 0; who < job->person_count; who++) {
        const traveller *one = &job->people[who];
        if (!one->needs_access || one->held != NONE || answer->seat_of[who] == NONE)
            continue;
        bool class_has_any = false;
        for (const seat *at = job->seats; at < job->seats + job->seat_count; at++)
            class_has_any |= at->tags & ACCESSIBLE && one->is_business == !!(at->tags & BUSINESS);

        char name[32];
        snprintf(name, sizeof name, "P%d (booking", who);
        bool is_served = job->seats[answer->seat_of[who]].tags & ACCESSIBLE;
        AGREE(!!strstr(got->warnings, name) == (class_has_any && !is_served), "the warnings are wrong about P%d", who);
        if (is_served)
            tally_mark("access-given");
    }
    if (strstr(got->warnings, "no way was found"))
        tally_mark("access-not-owed");
}

static void check_planning(trial *self, const char *route) {
    const reply *got = ask_about(self, route, "");
    if (got->status == GW_CANCELLED)
        return;
    AGREE(got->status == (self->has_answer ? GW_OK : GW_IMPOSSIBLE), "there is %s seating",
          self->has_answer ? "a" : "no");
    if (!self->has_answer)
        return;

    seating answer = read_seating(&self->job, got->output);
    AGREE(seats_all(&answer, 0, self->job.person_count) && keeps_rules(&self->job, &answer), "this breaks a rule");
    check_access(self, got, &answer, true);
    if (self->is_large)
        tally_mark("large-job");
}

/* Each booking is seated whole, unless it cannot be once the earlier ones are. */
static void check_those_left_out(const trial *self, const seating *answer) {
    const trip *job = &self->job;
    seating so_far = {0};
    for (int who = 0; who < job->person_count; who++)
        so_far.seat_of[who] = job->people[who].held;

    for (int first = 0, end = 0; first < job->person_count; first = end) {
        while (end < job->person_count && job->people[end].booking == job->people[first].booking)
            end++;
        bool is_whole = seats_all(answer, first, end);
        AGREE(is_whole || self->is_large || !can_seat(job, so_far, first, end), "the booking of P%d fits", first);
        if (!is_whole)
            tally_mark("booking-left-out");

        for (int who = first; who < end; who++) {
            AGREE(is_whole || answer->seat_of[who] == job->people[who].held, "P%d is seated without the rest", who);
            so_far.seat_of[who] = answer->seat_of[who];
        }
    }
}

static gw_status check_best_effort(trial *self, const char *route, const char *options) {
    const reply *got = ask_about(self, route, options);
    if (got->status == GW_CANCELLED)
        return got->status;
    AGREE(got->status == GW_OK || got->status == GW_IMPOSSIBLE, "a best effort failed");

    seating answer = read_seating(&self->job, got->output);
    AGREE(keeps_rules(&self->job, &answer), "this breaks a rule");
    AGREE(seats_all(&answer, 0, self->job.person_count) == (got->status == GW_OK),
          "the status does not fit the seating");
    check_those_left_out(self, &answer);
    check_access(self, got, &answer, false);
    return got->status;
}

static bool play(rng *random) {
    static trial self;
    seating planted = {0};
    bool is_planted = below(random, 5) < 3;
    self.random = random;
    self.is_large = is_planted && one_in(random, 40);
    plant_trip(random, self.is_large, &self.job, &planted);
    if (!is_planted)
        spoil_trip(random, &self.job);
    self.has_answer = self.is_large || can_seat(&self.job, planted, 0, self.job.person_count);
    AGREE(self.has_answer || !is_planted, "the oracle missed a planted seating");

    self.asked = request_for_trip(&self.job);
    for (size_t i = 0; i < COUNT_OF(routes); i++) {
        check_planning(&self, routes[i]);
        check_best_effort(&self, routes[i], "as-booked best-effort");
    }
    if (!self.has_answer) {
        AGREE(check_best_effort(&self, "", "best-effort") == GW_IMPOSSIBLE, "there is no seating");
        AGREE(ask_about(&self, "", "as-booked")->status == GW_IMPOSSIBLE, "there is no seating");
    }
    request_free(&self.asked);
    return is_planted;
}

TEST(every_route_agrees_with_the_oracle) {
    play_rounds((cross_check){
        .play = play, .rounds = 600, .marks = marks, .covers_methods = true, .covered_elsewhere = covered_elsewhere});
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_route_agrees_with_the_oracle)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
