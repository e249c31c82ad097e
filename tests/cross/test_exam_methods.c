/* Every way of seating people, every proof that they cannot be seated, and every way of improving their plan, against
 * the oracle; and with them the best effort. */
#include "cross/exam/jobs.h"

/* A large job is given up after some polls. Any other that takes very many never ends. */
enum { POLLS_A_LARGE_JOB = 600, ENDLESS_POLLS = 100000 };

/* Moves alone need not find the best plan, so a route without the complete search promises only a legal one. */
#define MOVES_ALONE "-tightening"

/* The search for advice is not steered: it goes by the job and the kind of refusal. So only two routes ask for it. */
static const char *const routes[] = {
    "",
    "-advice -supplies -gathering -all-staying",
    "-advice -revising -setting-aside -colouring-first",
    "-advice -company -crowding -revising -parties -setting-aside -by-rooms",
    "-company -crowding -revising -parties -setting-aside -by-rooms -colouring-first +people-clauses -improving",
    "-advice -all-staying -improving",
    "-advice -fractions",
    "-advice -all-staying -improving -fractions",
    ("-advice " MOVES_ALONE),
    "-advice -tightening -improving -fractions",
};

static const char marks[] =
    "revising:solved parties:solved setting-aside:solved by-rooms:solved colouring-first:solved people-clauses:solved "
    "company:impossible crowding:impossible colouring-first:impossible people-clauses:impossible "
    "impossible=company impossible=needs impossible=dead-cell impossible=capacity impossible=exhausted "
    "improving fractions minding proven-by-fractions tolls tightening gathering supplies all-staying "
    "advice advice-followed "
    "large-job must-move must-split must-miss-wish must-spare-tag best-effort best-effort-by-corners best-by-moves";

static const char for_bare_grids[] = "filling swapping alternation capacity packing crowd dead-cell from-earlier "
                                     "triangles full-blocks lattice patch naming";

typedef struct trial {
    rng *random;
    exam job;
    request asked;
    exam_verdict truth;
    plan_costs best;
} trial;

static void check_costs(const trial *self, const seating_plan *plan, const char *route) {
    plan_costs costs = costs_of(&self->job, plan);
    if (strstr(route, MOVES_ALONE)) {
        tally_mark(memcmp(&costs, &self->best, sizeof costs) == 0 ? "best-by-moves" : "not-best-by-moves");
        return;
    }

    for (int i = 0; i < COSTS; i++)
        AGREE(costs.of[i] == self->best.of[i], "cost %d is %d, but the best is %d", i, costs.of[i], self->best.of[i]);
}

/* Spreading the papers must cost no other aim anything. */
static const char *choose_options(const trial *self) {
    if (self->job.mode != NO_VERSIONS && self->truth != TOO_LARGE && one_in(self->random, 40))
        return "spread";
    return one_in(self->random, 2) ? "seed=7" : "";
}

static void check_solving(const trial *self, const char *route) {
    bool is_large = self->truth == TOO_LARGE;
    const reply *got = ask(&self->asked, (question){.options = choose_options(self),
                                                    .route = route,
                                                    .format = GW_CSV,
                                                    .most_polls = is_large ? POLLS_A_LARGE_JOB : ENDLESS_POLLS});
    if (got->status == GW_CANCELLED && is_large)
        return;

    bool has_plan = self->truth != NO_PLAN;
    AGREE(got->status == (has_plan ? GW_OK : GW_IMPOSSIBLE), "there is %s plan", has_plan ? "a" : "no");
    if (!has_plan)
        return;

    seating_plan plan = read_plan(&self->job, got->output);
    AGREE(is_seating(&self->job, &plan), "this plan breaks a rule");
    if (is_large)
        tally_mark("large-job");
    else
        check_costs(self, &plan, route);
}

/* With no other way to a floor or to fewer moves, whatever is called the fewest rests on the fractions. */
static void check_proof_by_fractions(const trial *self) {
    question asked = {.route = "-all-staying -improving -tightening -tolls", .format = GW_JSON};
    if (!strstr(ask(&self->asked, asked)->output, "\"proven_fewest_moves\": true"))
        return;

    asked.format = GW_CSV;
    seating_plan plan = read_plan(&self->job, ask(&self->asked, asked)->output);
    int moves = costs_of(&self->job, &plan).of[COST_MOVES];
    AGREE(is_seating(&self->job, &plan), "this plan breaks a rule");
    AGREE(moves == self->best.of[COST_MOVES], "%d moves are called the fewest", moves);
    tally_mark("proven-by-fractions");
}

static void check_best_effort(const trial *self, const char *options, bool has_time) {
    const exam *job = &self->job;
    const reply *got = ask(&self->asked, (question){.options = options, .format = GW_CSV});
    AGREE(got->status == GW_IMPOSSIBLE || got->status == GW_UNDECIDED, "there is no plan");
    AGREE(strstr(got->warnings, "Not kept: ") || strstr(got->warnings, "Clash: "), "it does not say what it breaks");

    seating_plan plan = read_plan(job, got->output);
    for (int who = 0; who < job->student_count; who++) {
        int index = plan.desk_of[who];
        AGREE(!job->desks[index].is_missing, "somebody has no desk");
        AGREE(job->students[who].desk == NONE || job->students[who].desk == index, "somebody lost a kept desk");
        for (int other = 0; other < who; other++)
            AGREE(plan.desk_of[other] != index, "a desk is shared");
    }
    tally_mark("best-effort");

    exam eased = *job;
    plan_costs unused;
    eased.has_diagonals = false;
    eased.has_short_runs = false;
    if (has_time && find_best_plan(&eased, &unused) == HAS_PLAN) {
        AGREE(is_seating(&eased, &plan) && count_side_clashes(job, &plan) == 0, "clashes at corners alone would do");
        tally_mark("best-effort-by-corners");
    }
}

static void mark_what_cannot_be_had(const trial *self) {
    const int *costs = self->best.of;
    if (costs[COST_MOVES] > 0)
        tally_mark("must-move");
    if (costs[COST_SPLITS] > self->job.paper_count)
        tally_mark("must-split");
    if (costs[COST_WISHES] > 0)
        tally_mark("must-miss-wish");
    if (costs[COST_TAGS] > 0)
        tally_mark("must-spare-tag");
}

static bool play(rng *random) {
    static trial self;
    bool is_planted = below(random, 5) < 3;
    self.random = random;
    do {
        seating_plan planted;
        plant_exam(random, is_planted && one_in(random, 8), &self.job, &planted);
        AGREE(is_seating(&self.job, &planted), "what was planted is no plan");
        if (!is_planted)
            spoil_exam(random, &self.job, &planted);
        self.truth = find_best_plan(&self.job, &self.best);
    } while (!is_planted && (self.truth == TOO_LARGE || (self.truth == HAS_PLAN && !one_in(random, 16))));
    AGREE(!is_planted || self.truth != NO_PLAN, "the oracle missed a planted plan");

    self.asked = request_for_exam(&self.job);
    for (size_t i = 0; i < COUNT_OF(routes); i++)
        check_solving(&self, routes[i]);

    if (self.truth == HAS_PLAN && self.job.is_revised)
        check_proof_by_fractions(&self);
    if (self.truth == HAS_PLAN)
        mark_what_cannot_be_had(&self);
    if (self.truth == NO_PLAN && (self.job.has_diagonals || one_in(random, 4)))
        check_best_effort(&self, "best-effort", true);
    if (self.truth == NO_PLAN)
        check_best_effort(&self, "best-effort time-limit=0.000000001", false);

    request_free(&self.asked);
    return is_planted;
}

TEST(every_route_agrees_with_the_oracle) {
    play_rounds((cross_check){
        .play = play, .rounds = 300, .marks = marks, .covers_methods = true, .covered_elsewhere = for_bare_grids});
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_route_agrees_with_the_oracle)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
