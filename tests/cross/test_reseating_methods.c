/* Paid seats, and revising an earlier seating, against the oracle: what is promised must hold in every job, and the
 * best seating must be reached in nearly all. */
#include "cross/seat/moves.h"

enum { LEAST_PERCENT_BEST = 97 };

/* A seating that is not improved must be legal, and honest about its moves, but it promises no more. */
#define START_ALONE "-improving"

/* The first is the one that users get. */
static const char *const routes[] = {"", "-planning", START_ALONE,
                                     "-planning -staying -paid-barred -adults-brought -improving"};

static const char marks[] =
    "improving:solved staying:solved paid-barred:solved adults-brought:solved seat-clauses:impossible "
    "around-stayers:solved must-give-away must-withhold must-part must-break-up must-move all-can-stay "
    "moves-for-a-higher-aim proven-fewest ring left-without-seat no-bookings other-aisles";

/* For each aim: that even the best seating falls short in it, and that ours is first worse than the best in it. */
static const struct {
    const char *forced, *missed;
} aim_marks[AIM_COUNT] = {
    [AIM_FAR] = {"must-be-far", "missed-far"},
    [AIM_GIVEN_AWAY] = {"must-give-away", "missed-given-away"},
    [AIM_WITHHELD] = {"must-withhold", "missed-withheld"},
    [AIM_PARTED] = {"must-part", "missed-parted"},
    [AIM_BROKEN_UP] = {"must-break-up", "missed-broken-up"},
    [AIM_MOVES] = {"must-move", "missed-moves"},
    [AIM_NOT_BESIDE] = {"must-not-be-beside", "missed-beside"},
    [AIM_NOT_IN_RUN] = {"must-split", "missed-in-run"},
};

typedef struct trial {
    trip job;
    history past;
    optima optima;
    request asked;
    int seed;
    bool is_revision, has_answer;
    bool knows_past; /* the product can tell who sat together */
} trial;

static unsigned answers_judged, answers_best;

static const reply *ask_about(const trial *self, const char *route, const char *options, gw_format format) {
    static char seeded[64];
    snprintf(seeded, sizeof seeded, "%s seed=%d", options, self->seed);
    return ask(&self->asked, (question){.options = seeded, .route = route, .format = format});
}

static void check_staying(const trial *self, const costs *ours) {
    const costs *staying = &self->optima.with_moves[0];
    if (!self->optima.exists[0])
        return;
    for (int i = 0; i <= AIM_WITHHELD; i++)
        if (staying->of[i] > ours->of[i])
            return;

    AGREE(ours->of[AIM_MOVES] == 0, "everyone could have stayed");
    tally_mark("all-can-stay");
}

static void check_claim_of_fewest(const trial *self, const costs *ours) {
    for (int moves = 0; moves < ours->of[AIM_MOVES]; moves++)
        AGREE(!self->optima.exists[moves] || compare_costs(&self->optima.with_moves[moves], ours, AIM_MOVES) > 0,
              "%d moves are called the fewest, but %d would do", ours->of[AIM_MOVES], moves);
    if (ours->of[AIM_MOVES] > 0)
        tally_mark("proven-fewest");
}

/* Rule 5 comes first, and does not ask which of two who need an accessible seat has paid for it. */
static int count_given_for_access(const trip *job, const seating *answer) {
    int count = 0;
    for (int who = 0; who < job->person_count; who++) {
        const traveller *one = &job->people[who];
        unsigned tags = job->seats[answer->seat_of[who]].tags;
        bool was_given = !one->has_paid && !one->is_on_lap && one->held == NONE && (tags & PAID);
        count += was_given && one->needs_access && (tags & ACCESSIBLE);
    }
    return count;
}

static void check_paid_seats(const trial *self, const seating *answer, const costs *ours) {
    const costs *best = &self->optima.best;
    bool none_need_go = best->of[AIM_GIVEN_AWAY] == 0;
    int freely_given = ours->of[AIM_GIVEN_AWAY] - count_given_for_access(&self->job, answer);
    AGREE(freely_given == 0 || !none_need_go, "no paid seat need be given away");
}

static void check_promises(const trial *self, const char *route, const reply *got, const seating *answer) {
    costs ours = seating_costs(&self->job, &self->past, answer);
    bool can_judge_moves = self->is_revision && self->knows_past;
    if (can_judge_moves && strstr(got->summary, "the fewest, proven"))
        check_claim_of_fewest(self, &ours);
    if (strstr(route, START_ALONE))
        return;

    check_paid_seats(self, answer, &ours);

    /* A list can look like another layout's by chance, as when two pairs each left a seat between them empty. */
    bool is_guess = strstr(got->summary, "who sat together is a guess");
    if (can_judge_moves && !is_guess && !count_given_for_access(&self->job, answer))
        check_staying(self, &ours);
}

static void tally_costs(const trial *self, const seating *answer) {
    costs ours = seating_costs(&self->job, &self->past, answer);
    const costs *best = &self->optima.best;
    AGREE(compare_costs(&ours, best, AIM_COUNT) >= 0, "this is better than the oracle's best");

    int first = 0;
    while (first < AIM_COUNT && ours.of[first] == best->of[first])
        first++;
    tally_mark(first == AIM_COUNT ? "best" : aim_marks[first].missed);
    answers_judged++;
    answers_best += first == AIM_COUNT;
}

static void check_route(const trial *self, const char *route, const char *options) {
    const trip *job = &self->job;
    const reply *got = ask_about(self, route, options, GW_CSV);
    AGREE(got->status == (self->has_answer ? GW_OK : GW_IMPOSSIBLE), "there is %s seating",
          self->has_answer ? "a" : "no");
    if (!self->has_answer && !*options)
        return;

    seating answer = read_seating(job, got->output);
    AGREE(keeps_rules(job, &answer), "this breaks a rule");
    AGREE(seats_all(&answer, 0, job->person_count) == self->has_answer, "the status does not fit the seating");
    if (self->has_answer) {
        AGREE(!denies_access(job, &answer, true), "an accessible seat is owed");
        check_promises(self, route, got, &answer);
    }
    if (self->has_answer && self->knows_past && !*route && !*options)
        tally_costs(self, &answer);

    if (self->is_revision) {
        check_moves(job, &self->past, &answer, ask_about(self, route, options, GW_JSON)->output);
        if (!self->has_answer)
            tally_mark("left-without-seat");
    }
}

static void mark_optimum(const optima *found) {
    for (size_t i = 0; i < COUNT_OF(aim_marks); i++)
        if (found->best.of[i] > 0)
            tally_mark(aim_marks[i].forced);
    for (int moves = 0; moves < found->best.of[AIM_MOVES]; moves++)
        if (found->exists[moves])
            tally_mark("moves-for-a-higher-aim");
}

static bool has_held_seats(const trip *job) {
    for (int who = 0; who < job->person_count; who++)
        if (job->people[who].held != NONE)
            return true;
    return false;
}

static void make_request(rng *random, trial *self, const seating *planted) {
    clear_history(&self->job, &self->past);
    self->knows_past = true;
    if (!self->is_revision) {
        self->asked = request_for_trip(&self->job);
        return;
    }

    invent_history(random, &self->job, planted, &self->past);
    self->knows_past = has_same_aisles(&self->job, &self->past);
    if (!self->knows_past)
        tally_mark("other-aisles");

    bool has_leavers = self->past.job.person_count > self->job.person_count;
    bool gives_bookings = has_leavers || has_held_seats(&self->job) || one_in(random, 2);
    if (!gives_bookings)
        tally_mark("no-bookings");
    self->asked = request_for_revision(&self->job, &self->past, gives_bookings);
}

/* Rule 5 would otherwise settle most jobs before any aim had a say. */
static void drop_accessible_seats(trip *job) {
    for (seat *at = job->seats; at < job->seats + job->seat_count; at++)
        at->tags &= ~(unsigned)ACCESSIBLE;
}

static bool play(rng *random) {
    static trial self;
    seating planted = {0};
    bool is_planted = below(random, 5) < 4;
    plant_trip(random, false, &self.job, &planted);
    if (!is_planted)
        spoil_trip(random, &self.job);
    if (!one_in(random, 4))
        drop_accessible_seats(&self.job);

    self.seed = below(random, 2);
    self.is_revision = !one_in(random, 4);
    if (!self.is_revision || one_in(random, 3))
        sell_seats(random, &self.job);
    make_request(random, &self, &planted);

    self.has_answer = find_optima(&self.job, &self.past, &self.optima);
    AGREE(self.has_answer || !is_planted, "the oracle missed a planted seating");
    mark_optimum(&self.optima);

    for (size_t i = 0; i < COUNT_OF(routes); i++)
        check_route(&self, routes[i], "");
    check_route(&self, "", "best-effort");
    request_free(&self.asked);
    return is_planted;
}

TEST(paid_seats_and_revisions_agree_with_the_oracle) {
    play_rounds((cross_check){.play = play, .rounds = 500, .marks = marks});
    EXPECT(100 * answers_best >= LEAST_PERCENT_BEST * answers_judged, "only %u of %u seatings are the best",
           answers_best, answers_judged);
}

static void expect_no_moves(const char *cabin, const char *bookings, const char *earlier) {
    request asked = {.kind = GW_SEAT};
    append(request_add_file(&asked, "map", "cabin.txt"), "ABC.D.E\n%s", cabin);
    append(request_add_file(&asked, "bookings", "bookings.csv"), "booking,name,age,with,paid\n%s", bookings);
    append(request_add_file(&asked, "from", "earlier.csv"), "booking,name,seat\n%s", earlier);

    for (int seed = 0; seed <= 1; seed++) {
        const reply *got = ask(&asked, (question){.options = seed ? "seed=1" : "", .route = "-planning"});
        AGREE(strstr(got->summary, "Nobody moves"), "everyone could have stayed");
    }
    request_free(&asked);
}

/* The complete search knows nothing of payments, so it gives the newcomer a seat that must be put right. */
TEST(nobody_moves_to_settle_a_newcomers_payment) {
    expect_no_moves("1 -#-.-.- paid:ACD\n2 -#-.-.- paid:ACE exit:C no-minor:D\n", "K,Al,40,,\nK,Bo,11,Al,\nK,Cy,30,,\n",
                    "K,Al,2D\nK,Bo,2E\n");
    expect_no_moves("1 #--.-.# paid:B\n2 ---.-.- paid:B no-child:C\n", "K,Al,40,,\nK,Bo,5,,yes\nK,Cy,11,Al,\n",
                    "K,Al,2D\nK,Cy,1D\n");
}

/* An aisle now parts the child from Dad. A swap with Mum would mend that too, but would move the baby. */
TEST(a_child_swaps_with_the_adult_who_has_no_infant) {
    static const char mum[] = "K,Mum,38,1D,with their party; aisle seat 1D (AC.DF)\n";
    static const char dad[] = "K,Dad,40,1C,with their party; aisle seat 1C (AC.DF)\n";

    for (int mum_is_first = 0; mum_is_first <= 1; mum_is_first++) {
        request asked = {.kind = GW_SEAT};
        append(request_add_file(&asked, "map", "cabin.txt"), "A.CD\n1 -.--\n");
        append(request_add_file(&asked, "from", "earlier.csv"),
               "booking,name,age,seat,reason\n%s%s"
               "K,Kid,6,1A,beside Dad; window seat 1A (AC.DF)\n"
               "K,Baby,0,1D,on the lap of Mum; aisle seat 1D (AC.DF)\n",
               mum_is_first ? mum : dad, mum_is_first ? dad : mum);

        const reply *got = ask(&asked, (question){.options = "", .route = ""});
        AGREE(strstr(got->summary, "2 passengers move"), "only Dad and the child need move");
        request_free(&asked);
    }
}

typedef struct small_job {
    const char *cabin, *bookings;  /* the lists have no headers */
    const char *earlier, *options; /* NULL if none */
} small_job;

static void expect_in_plan(small_job job, const char *wanted) {
    request asked = {.kind = GW_SEAT};
    append(request_add_file(&asked, "map", "cabin.txt"), "%s", job.cabin);
    append(request_add_file(&asked, "bookings", "bookings.csv"), "booking,name,age,needs,seat,class\n%s", job.bookings);
    if (job.earlier)
        append(request_add_file(&asked, "from", "earlier.csv"), "booking,name,seat\n%s", job.earlier);

    question asking = {.options = job.options ? job.options : "", .route = "", .format = GW_CSV};
    AGREE(strstr(ask(&asked, asking)->output, wanted), "the plan should have %s", wanted);
    request_free(&asked);
}

/* From 2C too Al would be near Bo, but then Cy would need the paid seat. */
TEST(no_paid_seat_goes_to_bring_an_adult_to_a_held_child) {
    small_job job = {
        .cabin = "A.B.CDE\n1 -.#.--x paid:C no-minor:D\n2 -.-.-##\n3 #.#.###\n4 -.#.### class=z\n5 #.#.###\n"
                 "6 -.-.-## class=z\n",
        .bookings = "K,Al,40\nK,Bo,11,,2B\nK,Cy,5\n",
    };
    expect_in_plan(job, "Cy,5,,1A");

    /* It is no excuse that only one of Fi and Hal can have their adult in 6B. */
    job.bookings = "K,Al,40\nK,Bo,11,,2B\nK,Cy,5\nL,Di,40,,,z\nL,Fi,6,,6A\nM,Gus,40,,,z\nM,Hal,6,,6C\n";
    expect_in_plan(job, "Cy,5,,1A");
}

/* Al was far from Bo already, and would be so in the accessible seat too. Nobody can sit near Ed. */
TEST(an_adult_goes_to_a_held_child_rather_than_to_an_accessible_seat) {
    small_job job = {
        .cabin = "ABC\n1 #-# accessible:B\n2 ##-\n3 ###\n4 -#-\n5 ###\n6 -## class=z\n7 ###\n8 -## class=z\n",
        .bookings = "K,Al,40,WCHR\nK,Bo,5,,4A\nL,Di,40,,,z\nL,Ed,6,,8A\n",
        .earlier = "K,Al,2C\n",
    };
    expect_in_plan(job, "Al,40,WCHR,4C");
}

/* Al can go near Bo if Di gives up an accessible seat, but that leaves another within her reach. */
TEST(bringing_an_adult_to_a_held_child_leaves_no_accessible_seat_owed) {
    small_job job = {
        .cabin = "ABC.DEF\n2 ---.--- accessible:A\n3 ---.xx- accessible:BC\n4 #-x.---\n7 -##.### class=z\n"
                 "8 ###.###\n9 -##.### class=z\n",
        .bookings = "J,Jo,6,,2F\nK,Al,40\nK,Bo,6,,3A\nL,Cy,40\nL,Di,6,WCHR\nM,Ed,40\nM,Fi,6,WCHR\nN,Gus,40,,4B\n"
                    "P,Hal,40\nP,Ivy,6,WCHR\nZ,Kim,40,,,z\nZ,Lu,6,,9A,z\n",
        .earlier = "L,Di,2C\n",
    };
    expect_in_plan(job, "Di,6,WCHR,3C");
}

/* With the paid seat barred, Al could still have it for access, and everyone would move for nothing. */
TEST(nobody_moves_to_spare_a_paid_seat_that_goes_anyway) {
    small_job job = {
        .cabin = "AB.CD\n1 ##.-x no-infant:C no-unaccompanied:C\n"
                 "2 --.-- accessible:AC paid:C no-medical:B no-minor:D\n",
        .bookings = "K,Al,40,WCHR\nK,Bo,11,UMNR\nL,Cy,40,WCHR\nL,Di,2,UMNR\n",
        .earlier = "K,Al,2D\nK,Bo,2C\nL,Cy,2A\nL,Di,2B\n",
    };
    expect_in_plan(job, "Al,40,WCHR,2D");
}

TEST(as_booked_an_adult_takes_a_paid_seat_only_if_that_gets_their_child_an_accessible_one) {
    small_job job = {
        .cabin = "AB\n1 -- accessible:A paid:B\n2 ##\n3 --\n",
        .bookings = "K,Al,40\nK,Bo,6,WCHR\n",
        .options = "as-booked",
    };
    expect_in_plan(job, "Bo,6,WCHR,1A");

    job.cabin = "AB\n1 -# accessible:A\n2 ##\n3 -- paid\n4 ##\n5 --\n";
    expect_in_plan(job, "Bo,6,WCHR,5");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paid_seats_and_revisions_agree_with_the_oracle),
        cmocka_unit_test(nobody_moves_to_settle_a_newcomers_payment),
        cmocka_unit_test(a_child_swaps_with_the_adult_who_has_no_infant),
        cmocka_unit_test(no_paid_seat_goes_to_bring_an_adult_to_a_held_child),
        cmocka_unit_test(an_adult_goes_to_a_held_child_rather_than_to_an_accessible_seat),
        cmocka_unit_test(bringing_an_adult_to_a_held_child_leaves_no_accessible_seat_owed),
        cmocka_unit_test(nobody_moves_to_spare_a_paid_seat_that_goes_anyway),
        cmocka_unit_test(as_booked_an_adult_takes_a_paid_seat_only_if_that_gets_their_child_an_accessible_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
