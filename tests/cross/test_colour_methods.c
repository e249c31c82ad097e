/* Every way of colouring, and every proof that there is no colouring, against the oracle; and with them the fewest
 * colours and the best effort. */
#include "cross/colour/jobs.h"

/* A large job is given up after some polls. Any other that takes very many never ends. */
enum { POLLS_A_LARGE_JOB = 300, ENDLESS_POLLS = 100000, MOST_SMALL_PLACES = 32 };

/* With these barred, an impossible job comes through to the complete search. */
#define NO_PROOFS "-advice -two-rows -crowd -dead-cell -capacity -crowding -triangles -full-blocks -patch "
#define NO_QUICK_WAYS "-filling -swapping -alternation -packing -lattice "

/* The search for advice is not steered, so only the first route asks for it. */
static const char *const routes[] = {
    "",
    "-advice -crowd",
    "-advice -crowd -dead-cell -alternation",
    NO_PROOFS NO_QUICK_WAYS "+filling",
    NO_PROOFS NO_QUICK_WAYS "+swapping",
    NO_PROOFS NO_QUICK_WAYS "+alternation",
    NO_PROOFS NO_QUICK_WAYS "+packing",
    NO_PROOFS NO_QUICK_WAYS "+lattice",
    NO_PROOFS NO_QUICK_WAYS "+full-blocks +triangles +patch",
    NO_PROOFS NO_QUICK_WAYS "+colour-clauses +people-clauses",
};

static const char marks[] =
    "two-rows:solved filling:solved swapping:solved alternation:solved alternation:impossible capacity:impossible "
    "packing:solved lattice:solved full-blocks:solved triangles:impossible patch:impossible "
    "naming:solved naming:impossible shifted-crowd shifted-capacity run-capacity pinned-run spread "
    "colour-clauses:solved colour-clauses:impossible "
    "impossible=pins impossible=overpinned impossible=dead-cell impossible=crowd impossible=capacity "
    "impossible=alternation impossible=needs impossible=exhausted refused=counts "
    "shares-gave-way large-job fewest brief-tries best-effort dealing advice advice-followed "
    "setting-aside:solved colouring-first:solved colouring-first:impossible crowding:impossible people-clauses:solved "
    "people-clauses:impossible improving";

/* These are offered here too, but have their own jobs in test_exam_methods.c and test_revising_methods.c. */
static const char *const elsewhere =
    "from-earlier company revising parties by-rooms fractions minding tolls tightening";

typedef struct trial {
    rng *random;
    quilt job;
    request asked;
    verdict truth;
    bool with_shares;
} trial;

static void mark_proof(const quilt *job, const gw_reason *why) {
    gw_code code = gw_reason_code(why);
    bool is_of_runs = strstr(why->message, "max-run") != NULL;
    if (job->is_shifted && code == GW_CODE_CROWD)
        tally_mark("shifted-crowd");
    if (job->is_shifted && code == GW_CODE_CAPACITY && !is_of_runs)
        tally_mark("shifted-capacity");
    if (is_of_runs)
        tally_mark(code == GW_CODE_CAPACITY ? "run-capacity" : "pinned-run");
}

static void check_spreading(trial *self) {
    const reply *got = ask(&self->asked, (question){.options = "spread", .format = format_for_quilt(&self->job)});
    AGREE(got->status == GW_OK, "there is a colouring");
    colouring answer = read_colouring(&self->job, got->output);
    AGREE(is_colouring(&self->job, &answer, self->with_shares), "this is no colouring");
    tally_mark("spread");
}

static void check_solving(trial *self, const char *route) {
    bool is_large = self->truth == TOO_HARD || self->job.place_count > MOST_SMALL_PLACES;
    const reply *got = ask(&self->asked, (question){.options = one_in(self->random, 2) ? "seed=7" : "",
                                                    .route = route,
                                                    .format = format_for_quilt(&self->job),
                                                    .most_polls = is_large ? POLLS_A_LARGE_JOB : ENDLESS_POLLS});
    if (got->status == GW_CANCELLED && is_large)
        return;

    bool has_answer = self->truth != HAS_NONE;
    AGREE(got->status == (has_answer ? GW_OK : GW_IMPOSSIBLE), "there is %s colouring", has_answer ? "a" : "no");
    if (!has_answer) {
        mark_proof(&self->job, &got->why);
        return;
    }

    colouring answer = read_colouring(&self->job, got->output);
    AGREE(is_colouring(&self->job, &answer, self->with_shares), "this is no colouring");
    if (self->truth == TOO_HARD)
        tally_mark("large-job");
}

/* There is a best effort exactly when the job could be done with no rules at all. */
static void check_best_effort(trial *self, const char *options) {
    quilt lawless = self->job;
    lawless.run_rule_count = 0;
    for (int k = 0; k < lawless.colour_count; k++)
        lawless.colours[k].may_touch = true;
    verdict truth = find_colouring(&lawless, true);

    const reply *got = ask(&self->asked, (question){.options = options});
    AGREE(got->status == GW_IMPOSSIBLE || got->status == GW_UNDECIDED, "there is no colouring");
    AGREE(*got->output || truth != HAS_ONE, "the pins and the counts can be kept");
    if (!*got->output)
        return;
    colouring answer = read_colouring(&self->job, got->output);
    AGREE(keeps_pins_and_counts(&self->job, &answer, true), "a best effort must keep the pins and the counts");
    tally_mark("best-effort");
}

/* Leaves the job with the fewest of its first colours that will do. */
static verdict find_fewest(quilt *job) {
    int most = job->colour_count;
    verdict found = HAS_NONE;
    for (int count = 1; count <= most && found == HAS_NONE; count++) {
        job->colour_count = count;
        bool has_pins_colours = true;
        for (int i = 0; i < job->place_count; i++)
            has_pins_colours &= job->places[i].given < count;
        if (has_pins_colours)
            found = find_colouring(job, true);
    }
    return found;
}

static void check_fewest(const trial *self) {
    quilt job = self->job;
    for (int k = 0; k < job.colour_count; k++)
        job.colours[k].shares = true;
    request asked = request_for_quilt(&job);

    verdict truth = find_fewest(&job);
    if (truth != TOO_HARD) {
        const reply *got =
            ask(&asked, (question){.options = "fewest", .route = one_in(self->random, 2) ? "-brief-tries" : ""});
        AGREE(got->status == (truth == HAS_ONE ? GW_OK : GW_IMPOSSIBLE), "the oracle disagrees");
        if (truth == HAS_ONE) {
            colouring answer = read_colouring(&job, got->output);
            AGREE(is_colouring(&job, &answer, true), "this is no colouring in %d colours", job.colour_count);
            tally_mark("fewest");
        }
    }
    request_free(&asked);
}

static void find_truth(trial *self) {
    self->with_shares = true;
    self->truth = find_colouring(&self->job, true);
    if (self->truth != HAS_ONE && shares_may_give_way(&self->job)) {
        bool must_give_way = self->truth == HAS_NONE;
        self->with_shares = false;
        self->truth = find_colouring(&self->job, false);
        if (must_give_way && self->truth == HAS_ONE)
            tally_mark("shares-gave-way");
    }
}

static void check_job(trial *self) {
    if (!quantities_add_up(&self->job)) {
        AGREE(ask(&self->asked, (question){0})->status == GW_BAD_INPUT, "the quantities do not add up");
        return;
    }

    for (size_t i = 0; i < COUNT_OF(routes); i++)
        check_solving(self, routes[i]);
    if (self->truth == HAS_ONE && self->job.place_count <= MOST_SMALL_PLACES && one_in(self->random, 6))
        check_spreading(self);
    if (self->job.has_people || self->truth == TOO_HARD || self->job.place_count > MOST_SMALL_PLACES)
        return;

    if (one_in(self->random, 4))
        check_fewest(self);
    if (self->truth == HAS_NONE && one_in(self->random, 8))
        check_best_effort(self, one_in(self->random, 2) ? "best-effort" : "best-effort spread");
    if (self->truth == HAS_NONE)
        check_best_effort(self, "best-effort time-limit=0.000000001");
}

static bool play(rng *random) {
    static trial self;
    bool is_planted = below(random, 5) < 3;
    self.random = random;
    do {
        colouring planted;
        plant_quilt(random, &self.job, &planted);
        AGREE(is_colouring(&self.job, &planted, true), "what was planted is no colouring");
        if (!is_planted)
            spoil_quilt(random, &self.job);
        find_truth(&self);
    } while (!is_planted && (self.truth == TOO_HARD || (self.truth == HAS_ONE && !one_in(random, 6))));
    AGREE(!is_planted || self.truth != HAS_NONE, "the oracle missed a planted colouring");

    self.asked = request_for_quilt(&self.job);
    check_job(&self);
    request_free(&self.asked);
    return is_planted;
}

TEST(every_route_agrees_with_the_oracle) {
    play_rounds((cross_check){
        .play = play, .rounds = 600, .marks = marks, .covers_methods = true, .covered_elsewhere = elsewhere});
}

/* Nine colours in equal shares, with all nine in every block. They are all alike, so the oracle may take the first
 * block as given. */
static verdict check_full_blocks(int height, int width) {
    enum { SIDE = 3 };
    quilt job = {.room_count = 1, .heights = {height}, .widths = {width}, .colour_count = SIDE * SIDE};
    job.rules[job.rule_count++].reach = WITHIN_2;
    job.cells = job.filled = height * width;
    for (int i = 0; i < job.cells; i++)
        job.places[job.place_count++] = (place){0, i / width, i % width, .given = UNSET};
    for (int k = 0; k < job.colour_count; k++)
        job.colours[k].shares = true;

    quilt started = job;
    for (int k = 0; k < job.colour_count; k++)
        started.places[k / SIDE * width + k % SIDE].given = k;
    verdict truth = find_colouring(&started, true);

    request asked = request_for_quilt(&job);
    const reply *got = ask(&asked, (question){.route = NO_PROOFS NO_QUICK_WAYS "+full-blocks -colour-clauses",
                                              .most_polls = POLLS_A_LARGE_JOB});
    AGREE(got->status == GW_OK || got->status == GW_IMPOSSIBLE, "this method alone decides such a job");
    AGREE(truth == TOO_HARD || (got->status == GW_OK) == (truth == HAS_ONE), "the oracle disagrees");
    if (got->status == GW_OK) {
        colouring answer = read_colouring(&job, got->output);
        AGREE(is_colouring(&job, &answer, true), "this is no colouring");
    }

    request_free(&asked);
    return truth;
}

TEST(full_blocks_are_decided_as_the_oracle_decides_them) {
    int verdicts[TOO_HARD + 1] = {0};
    for (int height = 3; height <= 8; height++)
        for (int width = 3; width <= 7; width++)
            verdicts[check_full_blocks(height, width)]++;
    assert_true(verdicts[HAS_NONE] > 0 && verdicts[HAS_ONE] > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_route_agrees_with_the_oracle),
                                       cmocka_unit_test(full_blocks_are_decided_as_the_oracle_decides_them)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
