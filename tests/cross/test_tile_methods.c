/* Every way of finding, counting and listing tilings, and every proof that there is none, against the oracle. Where a
 * planted job is too large for that, the ways are held against each other. */
#include "cross/tile/jobs.h"

enum { MOST_LISTED = 150, MOST_PARTS = 4, FIRST_FEW = 5, LONGEST_COUNT = 512 };

/* A method that is forced on a job, or a job that is too large for the oracle, may take long. So a route says after how
 * many polls it is given up. Tables and CaDiCaL poll far more often than the rest. */
enum { FEW_POLLS = 20, MANY_POLLS = 500 };

/* The oracle may meet a dead end at once, and a count that sweeps another way only at the last. So a count by a forced
 * route is given up past these generous limits. One by the usual route never is. */
enum { MOST_COUNTING_POLLS = 5000, MOST_MEGABYTES = 256, GIVEN_UP = -1 };

typedef struct route {
    const char *steps;
    unsigned most_polls;
} route;

/* With these barred, an impossible job comes through to the methods. */
#define NO_PROOFS "-rectangle -island -unreachable -colouring "
#define SEARCH_ALONE NO_PROOFS "-matching -greedy -brief-search -repeating -scanning "

static const route finding_routes[] = {
    {"+construction", FEW_POLLS},
    {"-rectangle -island", FEW_POLLS},
    {"-rectangle -island -unreachable", FEW_POLLS},
    {NO_PROOFS, FEW_POLLS},
    {NO_PROOFS "-matching +greedy", FEW_POLLS},
    {NO_PROOFS "-matching -greedy +brief-search", FEW_POLLS},
    {NO_PROOFS "-matching -greedy -brief-search +repeating +scanning", FEW_POLLS},
    {NO_PROOFS "-matching -greedy -brief-search -repeating +scanning -look-ahead -dead-ends", FEW_POLLS},
    {SEARCH_ALONE "-tile-clauses", FEW_POLLS},
    {SEARCH_ALONE "-backtracking", MANY_POLLS},
};

static const route counting_routes[] = {
    {"", FEW_POLLS},
    {NO_PROOFS "+reuse +determinant", MANY_POLLS},
    {NO_PROOFS "+reuse -determinant", MANY_POLLS},
    {NO_PROOFS "+reuse -determinant -look-ahead", MANY_POLLS},
    {NO_PROOFS "+reuse -determinant -vectors +shared-tables", MANY_POLLS},
    {NO_PROOFS "+reuse -frontier", FEW_POLLS},
    {NO_PROOFS "+reuse -frontier -sprint -vectors -dead-ends", FEW_POLLS},
    {NO_PROOFS "-reuse", FEW_POLLS},
    {NO_PROOFS "-reuse -vectors -symmetry", FEW_POLLS},
    {NO_PROOFS "-reuse -sprint", FEW_POLLS},
};

static const char *const listing_routes[] = {
    "", "+reuse -vectors", "+reuse -look-ahead", "+reuse -dead-ends", "-reuse", "-reuse -symmetry",
};

static const char marks[] =
    "construction:solved matching:solved matching:impossible greedy:solved brief-search:solved "
    "brief-search:impossible repeating:solved scanning:solved search:solved search:impossible backtracking:solved "
    "backtracking:impossible tile-clauses:solved tile-clauses:impossible "
    "impossible=area impossible=misfit impossible=rectangle impossible=island impossible=unreachable "
    "impossible=colouring impossible=matching impossible=corner impossible=exhausted "
    "determinant:solved frontier:solved walking:solved sprint:solved reuse look-ahead dead-ends vectors symmetry "
    "shared-tables threads large-job piece-already-laid classes-merged advice advice-followed";

typedef struct trial {
    rng *random;
    puzzle job;
    request asked;
    tilings truth;
    char options[128];
} trial;

/* Asks with some number of threads. */
static const reply *ask_about(trial *self, route way, const char *options) {
    int threads = one_in(self->random, 4) ? between(self->random, 2, 4) : 1;
    if (threads > 1)
        tally_mark("threads");
    snprintf(self->options, sizeof self->options, "%s threads=%d", options, threads);
    return ask(&self->asked, (question){.options = self->options, .route = way.steps, .most_polls = way.most_polls});
}

static uint64_t take_tiling(const trial *self, const char **text) {
    sketch answer = take_sketch(text);
    uint64_t hash;
    AGREE(is_tiling(&self->job, &answer, &hash), "this is no tiling");
    AGREE(!self->truth.is_whole || look_up_tiling(&self->truth, hash), "the oracle missed this tiling");
    return hash;
}

/* False if it was given up. */
static bool check_finding(trial *self, route way) {
    const reply *got = ask_about(self, way, *way.steps && one_in(self->random, 2) ? "seed=7" : "");
    if (got->status == GW_CANCELLED)
        return false;

    bool has_tiling = !self->truth.is_whole || self->truth.count;
    AGREE(got->status == (has_tiling ? GW_OK : GW_IMPOSSIBLE), "there is %s tiling", has_tiling ? "a" : "no");
    if (has_tiling)
        take_tiling(self, &(const char *){got->output});
    return true;
}

static long count_share(trial *self, const char *steps, bool distinct, int part, int parts) {
    char options[64];
    snprintf(options, sizeof options, "count %s part=%d/%d memory-limit=%d", distinct ? "distinct" : "", part, parts,
             MOST_MEGABYTES);
    bool is_forced = *steps;
    const reply *got = ask_about(self, (route){steps, is_forced ? MOST_COUNTING_POLLS : 0}, options);
    if (is_forced && (got->status == GW_CANCELLED || got->status == GW_UNDECIDED))
        return GIVEN_UP;

    AGREE(got->status == GW_OK, "a count failed");
    return strtol(got->output, NULL, 10);
}

static void check_counting(trial *self, const char *steps, bool distinct) {
    int wanted = distinct ? self->truth.class_count : self->truth.count;
    int parts = one_in(self->random, 4) ? between(self->random, 2, MOST_PARTS) : 1;
    long total = 0;
    for (int part = 1; part <= parts; part++) {
        long share = count_share(self, steps, distinct, part, parts);
        if (share == GIVEN_UP)
            return;
        total += share;
    }
    AGREE(total == wanted, "the count is %d, not %ld", wanted, total);
}

static void compare_large_counts(trial *self) {
    char agreed[LONGEST_COUNT] = "";
    for (size_t i = 0; i < COUNT_OF(counting_routes); i++) {
        const reply *got = ask_about(self, counting_routes[i], "count memory-limit=2");
        if (got->status == GW_CANCELLED || got->status == GW_UNDECIDED)
            continue;

        AGREE(got->status == GW_OK && strcmp(got->output, "0\n") != 0, "a planted job has tilings");
        AGREE(!*agreed || strcmp(agreed, got->output) == 0, "another route counted %s", agreed);
        if (*agreed)
            tally_mark("large-job");
        snprintf(agreed, sizeof agreed, "%s", got->output);
    }
}

/* Each tiling must be new, or with `distinct`, of a new class. Returns how many there are. */
static int take_list(const trial *self, const char *text, bool distinct, bool *is_listed) {
    int count = 0;
    for (; *text; count++) {
        const known_tiling *tiling = look_up_tiling(&self->truth, take_tiling(self, &text));
        if (distinct)
            tiling = look_up_tiling(&self->truth, tiling->class_hash);
        AGREE(!is_listed[tiling - self->truth.all], "tiling %d repeats an earlier one", count + 1);
        is_listed[tiling - self->truth.all] = true;
    }
    return count;
}

static void check_listing(trial *self, const char *steps) {
    bool distinct = one_in(self->random, 2), is_listed[MOST_TILINGS] = {false};
    int wanted = distinct ? self->truth.class_count : self->truth.count, listed = 0;
    int limit = wanted > MOST_LISTED ? FIRST_FEW : MOST_TILINGS;
    int parts = wanted <= MOST_LISTED && one_in(self->random, 4) ? between(self->random, 2, MOST_PARTS) : 1;

    for (int part = 1; part <= parts; part++) {
        char options[64];
        snprintf(options, sizeof options, "limit=%d %s part=%d/%d", limit, distinct ? "distinct" : "", part, parts);
        const reply *got = ask_about(self, (route){steps, 0}, options);
        AGREE(got->status == (wanted ? GW_OK : GW_IMPOSSIBLE), "there are %d tilings to list", wanted);

        int share = take_list(self, got->output, distinct, is_listed);
        long counted = parts == 1 ? share : count_share(self, steps, distinct, part, parts);
        AGREE(counted == share || counted == GIVEN_UP, "this share lists %d", share);
        listed += share;
    }
    AGREE(listed == MIN(wanted, limit), "%d of %d tilings were listed", listed, wanted);
}

static void check_against_truth(trial *self) {
    for (size_t i = 0; i < COUNT_OF(counting_routes); i++) {
        check_counting(self, counting_routes[i].steps, false);
        check_counting(self, counting_routes[i].steps, true);
    }

    /* A list starts by finding one tiling in the usual way. */
    bool is_soon_found = check_finding(self, (route){"", 4 * FEW_POLLS});
    for (size_t i = 0; i < COUNT_OF(listing_routes) && is_soon_found; i++)
        check_listing(self, listing_routes[i]);

    if (self->truth.class_count < self->truth.count)
        tally_mark("classes-merged");
    if (self->truth.count && strchr(self->asked.files[0].text.bytes, 'Q'))
        tally_mark("piece-already-laid");
}

static bool play(rng *random) {
    static trial self;
    bool is_planted;
    self.random = random;
    do {
        is_planted = make_puzzle(random, &self.job);
        find_all_tilings(&self.job, &self.truth);
    } while (!self.truth.is_whole && !(is_planted && one_in(random, 5)));
    AGREE(!is_planted || !self.truth.is_whole || self.truth.count, "the oracle missed a planted tiling");

    self.asked = request_for_puzzle(&self.job);
    for (size_t i = 0; i < COUNT_OF(finding_routes); i++)
        check_finding(&self, finding_routes[i]);
    if (self.truth.is_whole)
        check_against_truth(&self);
    else
        compare_large_counts(&self);

    request_free(&self.asked);
    return is_planted;
}

TEST(every_route_agrees_with_the_oracle) {
    play_rounds((cross_check){.play = play, .rounds = 250, .marks = marks, .covers_methods = true});
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_route_agrees_with_the_oracle)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
