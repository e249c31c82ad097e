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
#define NO_PROOFS "-rectangle -island -unreachable -enclosed -colouring "

/* A method that is forced here is the only one, since a later step of a route overrules an earlier. */
#define ALONE NO_PROOFS "-matching -packing -greedy -backtracking -walking -joining -tile-clauses "
#define PLAIN_WALK "-skyline -corners -batches -forcing "

static const route finding_routes[] = {
    {"+construction", FEW_POLLS},
    {"-rectangle -island", FEW_POLLS},
    {"-rectangle -island -unreachable", FEW_POLLS},
    {NO_PROOFS, FEW_POLLS},
    {ALONE "+greedy +walking", FEW_POLLS},
    {ALONE "+packing", FEW_POLLS},
    {ALONE "+joining", FEW_POLLS},
    {ALONE "+backtracking", FEW_POLLS},
    {ALONE "+backtracking +enclosed", FEW_POLLS},
    {ALONE "+walking " PLAIN_WALK, FEW_POLLS},
    {ALONE "+walking +skyline", FEW_POLLS},
    {ALONE "+walking +skyline +short-runs", FEW_POLLS},
    {ALONE "+walking -skyline +corners", FEW_POLLS},
    {ALONE "+walking -skyline -corners +batches", FEW_POLLS},
    {ALONE "+walking -skyline -corners -batches +forcing", FEW_POLLS},
    {ALONE "+walking -skyline -corners -batches +forcing -vectors -dead-ends", FEW_POLLS},
    {ALONE "+tile-clauses", MANY_POLLS},
};

#define COUNT_ALONE NO_PROOFS "-search-first -parts -determinant "

static const route counting_routes[] = {
    {"", FEW_POLLS},
    {NO_PROOFS "+search-first", MANY_POLLS},
    {NO_PROOFS "-search-first +determinant", MANY_POLLS},
    {COUNT_ALONE "+table -dense -near-look -look-ahead", MANY_POLLS},
    {COUNT_ALONE "+table -dense +near-look -vectors", MANY_POLLS},
    {COUNT_ALONE "+table -dense -near-look +look-ahead +queues", MANY_POLLS},
    {COUNT_ALONE "+table +dense -hashed +join +shared-blocks", MANY_POLLS},
    {COUNT_ALONE "+table +dense -hashed -join -vectors", MANY_POLLS},
    {COUNT_ALONE "-table " PLAIN_WALK, FEW_POLLS},
    {COUNT_ALONE "-table +skyline", FEW_POLLS},
    {COUNT_ALONE "-table -skyline +corners", FEW_POLLS},
    {COUNT_ALONE "-table -skyline -corners +batches", FEW_POLLS},
    {COUNT_ALONE "-table -skyline -corners +batches -vectors -pinning", FEW_POLLS},
    {COUNT_ALONE "-table -skyline -corners -batches +forcing", FEW_POLLS},
};

/* These leave the finding of the first tiling its other methods. */
static const char *const listing_routes[] = {
    "",
    PLAIN_WALK,
    (PLAIN_WALK "-dead-ends -pinning"),
    "+skyline -around-known",
    "-skyline +corners",
    "-skyline -corners +batches",
    "-skyline -corners -batches +forcing -around-known",
    "+around-known",
};

static const route covering_routes[] = {
    {"", 4 * FEW_POLLS},
    {"-most-by-laying -most-by-sweep -most-by-windows", 4 * FEW_POLLS},
    {"-most-by-laying -most-as-tiling -most-by-windows", 4 * FEW_POLLS},
    {"-most-by-laying -most-as-tiling -most-by-sweep", FEW_POLLS},
};

static const char marks[] =
    "construction:solved matching:solved matching:impossible packing:solved packing:impossible greedy:solved "
    "backtracking:solved backtracking:impossible walking:solved walking:impossible joining:solved tile-clauses:solved "
    "tile-clauses:impossible "
    "in-order:solved in-order:impossible skyline:solved skyline:impossible batches:solved batches:impossible "
    "short-runs:solved short-runs:impossible corners:solved corners:impossible forcing:solved forcing:impossible "
    "impossible=area impossible=misfit impossible=rectangle impossible=island impossible=unreachable "
    "impossible=enclosed enclosed:solved impossible=colouring impossible=matching impossible=corner "
    "impossible=exhausted "
    "search-first parts parts-multiplied parts-in-turn determinant:solved table:solved hashed:solved dense:solved "
    "join:solved near-look look-ahead dead-ends vectors pinning queues shared-blocks around-known "
    "most-by-laying most-as-tiling:solved most-by-sweep:solved most-by-windows:solved most-has-gaps "
    "threads large-job piece-already-laid classes-merged advice advice-followed";

typedef struct trial {
    rng *random;
    puzzle job;
    request asked;
    tilings truth;
    char options[128];
    reply alone; /* what one thread replied, while several are asked */
    char *output_alone;
} trial;

/* Several threads must give the bytes that one gave, unless they need more memory. */
static const reply *ask_again_with_threads(trial *self, route way, const char *options, const reply *alone) {
    free(self->output_alone);
    self->output_alone = strdup(alone->output);
    EXPECT(self->output_alone, "there is no memory for an output");
    self->alone = (reply){.status = GW_OK, .output = self->output_alone, .warnings = "", .summary = ""};

    static char threaded[sizeof self->options];
    snprintf(threaded, sizeof threaded, "%s threads=%d", options, between(self->random, 2, 4));
    const reply *got = ask(&self->asked, (question){.options = threaded, .route = way.steps, .may_vary = true});
    if (got->status == GW_UNDECIDED && gw_reason_code(&got->why) == GW_CODE_MEMORY_LIMIT)
        return &self->alone;

    AGREE(got->status == GW_OK && strcmp(got->output, self->output_alone) == 0, "one thread gave %s",
          self->output_alone);
    tally_mark("threads");
    return &self->alone;
}

/* Only one thread polls at the same steps on every run, so one is asked first. */
static const reply *ask_about(trial *self, route way, const char *options) {
    snprintf(self->options, sizeof self->options, "%s threads=1", options);
    const reply *got =
        ask(&self->asked, (question){.options = self->options, .route = way.steps, .most_polls = way.most_polls});

    if (got->status == GW_OK && one_in(self->random, 4))
        return ask_again_with_threads(self, way, options, got);
    return got;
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

    /* Not every method is complete, nor sound for every job, so one that is alone may end undecided. */
    if (got->status == GW_CANCELLED || (got->status == GW_UNDECIDED && *way.steps))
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

/* Where one walk has too many tilings to go through, the others nearly always have too, so few are then tried. */
static void compare_large_counts(trial *self) {
    enum { LONG_WALKS_A_TRY = 5 };
    char agreed[LONGEST_COUNT] = "";
    bool is_long_to_walk = false;

    for (size_t i = 0; i < COUNT_OF(counting_routes); i++) {
        bool is_walk = strstr(counting_routes[i].steps, "-table") != NULL;
        if (is_walk && is_long_to_walk && !one_in(self->random, LONG_WALKS_A_TRY))
            continue;

        const reply *got = ask_about(self, counting_routes[i], "count memory-limit=2");
        is_long_to_walk |= is_walk && got->status == GW_CANCELLED;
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

/* The number after a key in the JSON. */
static long json_number_of(const char *json, const char *key) {
    const char *found = strstr(json, key);
    AGREE(found, "the JSON has no %s", key);
    return strtol(found + strcspn(found, "0123456789"), NULL, 10);
}

static int count_covered(const puzzle *job, const sketch *answer) {
    int covered = 0;
    for (int row = 0; row < job->map.height; row++)
        for (int column = 0; column < job->map.width; column++)
            covered += job->map.marks[row][column] == FREE && answer->marks[row][column] != FREE;
    return covered;
}

/* With no time limit, an answer comes only with a proof. So it must cover what the oracle can, and say so. */
static void check_covering(trial *self) {
    puzzle relaxed = self->job;
    relaxed.partial = true;
    for (int k = 0; k < relaxed.kind_count; k++)
        relaxed.kinds[k].least = 0;

    int most = find_most_covered(&relaxed);
    for (size_t i = 0; i < COUNT_OF(covering_routes) && most >= 0; i++) {
        const reply *got = ask_about(self, covering_routes[i], "most time-limit=0");
        if (got->status == GW_CANCELLED)
            continue;
        AGREE(got->status == GW_OK, "there is always a cover");

        uint64_t hash;
        sketch answer = take_sketch(&(const char *){got->output});
        AGREE(is_tiling(&relaxed, &answer, &hash), "this is no cover");
        AGREE(count_covered(&relaxed, &answer) == most, "the most is %d cells", most);
        if (strchr(got->output, FREE))
            tally_mark("most-has-gaps");

        got = ask(&self->asked,
                  (question){.options = self->options, .route = covering_routes[i].steps, .format = GW_JSON});
        AGREE(json_number_of(got->output, "\"covered\"") == most, "%d cells are covered", most);
        AGREE(strstr(got->output, "\"proven_most\": true"), "it is proven");
    }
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
    check_covering(&self);

    request_free(&self.asked);
    return is_planted;
}

TEST(every_route_agrees_with_the_oracle) {
    play_rounds((cross_check){.play = play, .rounds = 500, .marks = marks, .covers_methods = true});
}

/* The oracle's jobs end in the first few runs. A rectangle takes an even number of L-tetrominoes, and this needs 13. */
TEST(backtracking_comes_to_an_end_in_a_long_run) {
    static const request no_files = {.kind = GW_TILE};
    const reply *got = ask(&no_files, (question){.options = "size=4x13 pieces=L4", .route = ALONE "+backtracking"});
    EXPECT_STATUS(got->status, GW_IMPOSSIBLE, got->why);
    EXPECT_CONTAINS(got->why.message, "complete search by backtracking");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_route_agrees_with_the_oracle),
                                       cmocka_unit_test(backtracking_comes_to_an_end_in_a_long_run)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
