/* Every way of revising a bare grid, and every claim that its changes are the fewest, against the oracle. */
#include "cross/colour/jobs.h"

enum { MOST_REVISED_PLACES = 20, ENDLESS_POLLS = 100000 };

/* The swaps alone need not find the fewest changes, and may claim so only if they have. */
#define SWAPS_ALONE "-fewer-changes"

static const char *const routes[] = {"", "-from-earlier", "-from-earlier -undoing-changes", SWAPS_ALONE,
                                     ("-from-earlier " SWAPS_ALONE)};

static const char marks[] = "from-earlier:solved undoing-changes fewer-changes proven-by-floor fewest-by-swaps "
                            "no-change many-changes impossible spread";

typedef struct trial {
    quilt job;
    colouring earlier;
    request asked;
    verdict truth;
    int fewest;
} trial;

/* Some cells get another colour, which may be one past the job's last; or were empty, or not there. */
static void damage(rng *random, const quilt *job, colouring *earlier) {
    int rarity = between(random, 1, 8);
    for (int i = 0; i < job->place_count; i++)
        if (one_in(random, rarity)) {
            int shown = between(random, -1, job->colour_count);
            earlier->of_place[i] = one_in(random, 8) ? NO_CELL : shown < 0 ? EMPTY : shown;
        }
}

static bool has_a_colour_of_the_job(const trial *self) {
    for (int i = 0; i < self->job.place_count; i++) {
        int shown = self->earlier.of_place[i];
        if (shown >= 0 && shown < self->job.colour_count && self->job.places[i].given != NO_CELL)
            return true;
    }
    return false;
}

static void check_route(const trial *self, const char *route, const char *options) {
    question asked = {.options = options, .route = route, .most_polls = ENDLESS_POLLS};
    const reply *got = ask(&self->asked, asked);
    AGREE(got->status == (self->truth == HAS_ONE ? GW_OK : GW_IMPOSSIBLE), "the oracle disagrees");
    if (self->truth == HAS_NONE) {
        tally_mark("impossible");
        return;
    }

    colouring answer = read_colouring(&self->job, got->output);
    int changes = count_changes(&self->job, &self->earlier, &answer);
    AGREE(is_colouring(&self->job, &answer, true), "this is no colouring");

    char field[sizeof "\"changed\": 1000"];
    snprintf(field, sizeof field, "\"changed\": %d", changes);
    asked.format = GW_JSON;
    got = ask(&self->asked, asked);
    const char *told = strstr(got->output, field);
    AGREE(told && strchr(",}", told[strlen(field)]), "%d cells have changed", changes);

    bool is_proven = strstr(got->output, "\"proven_fewest_moves\": true") != NULL;
    bool is_by_swaps = strstr(route, SWAPS_ALONE) != NULL;
    AGREE(is_proven || is_by_swaps, "the complete search should settle this");
    AGREE(is_proven ? changes == self->fewest : changes >= self->fewest, "the fewest changes are %d", self->fewest);
    if (is_by_swaps && changes == self->fewest)
        tally_mark(is_proven ? "proven-by-floor" : "fewest-by-swaps");
}

static bool play(rng *random) {
    static trial self;
    bool is_planted = !one_in(random, 3);
    do {
        plant_quilt(random, &self.job, &self.earlier);
        damage(random, &self.job, &self.earlier);
        if (!is_planted)
            spoil_quilt(random, &self.job);

        bool suits = !self.job.has_people && self.job.place_count <= MOST_REVISED_PLACES &&
                     quantities_add_up(&self.job) && has_a_colour_of_the_job(&self);
        self.truth = suits ? find_fewest_changes(&self.job, &self.earlier, &self.fewest) : TOO_HARD;
    } while (self.truth == TOO_HARD);

    self.asked = request_for_quilt(&self.job);
    append_colouring(request_add_file(&self.asked, "from", "earlier.txt"), &self.job, &self.earlier);
    for (size_t i = 0; i < COUNT_OF(routes); i++)
        check_route(&self, routes[i], "");

    if (one_in(random, 16)) {
        check_route(&self, "", "spread");
        tally_mark("spread");
    }
    if (self.truth == HAS_ONE && (self.fewest == 0 || self.fewest > 5))
        tally_mark(self.fewest == 0 ? "no-change" : "many-changes");

    request_free(&self.asked);
    return is_planted;
}

TEST(every_route_agrees_with_the_oracle) {
    play_rounds((cross_check){.play = play, .rounds = 200, .marks = marks});
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_route_agrees_with_the_oracle)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
