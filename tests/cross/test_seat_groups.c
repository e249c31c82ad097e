/* Groups of few adults and many children: the bound that refuses them and the plan that seats them, against the oracle.
 */
#include "cross/seat/jobs.h"

/* Only the first is improved, so that the others' seatings are judged as their methods left them. */
static const char *const routes[] = {"", "+escort-plan -planning -improving", "-escort-plan -improving",
                                     "-escort-bound -escort-plan -improving"};

static const char marks[] = "escort-bound:impossible escort-plan:solved seat-clauses:solved seat-clauses:impossible "
                            "leaders-in-order:solved leaders-in-order:impossible impossible=child spoilt-but-possible";

/* Without the bound, the complete search may be slow to prove that the children are too many. */
enum { MOST_POLLS = 200, MOST_POLLS_AS_USUAL = 20000 };

static void check_route(const trip *job, const request *asked, const char *route, bool has_answer) {
    question steered = {.route = route, .format = GW_CSV, .most_polls = *route ? MOST_POLLS : MOST_POLLS_AS_USUAL};
    const reply *got = ask(asked, steered);
    if (got->status == GW_CANCELLED && *route)
        return;
    AGREE(got->status != GW_CANCELLED, "this is not decided soon");
    AGREE(got->status == (has_answer ? GW_OK : GW_IMPOSSIBLE), "there is %s seating", has_answer ? "a" : "no");
    if (!has_answer)
        return;

    seating answer = read_seating(job, got->output);
    AGREE(seats_all(&answer, 0, job->person_count) && keeps_rules(job, &answer), "this breaks a rule");
}

static bool play(rng *random) {
    static trip job;
    seating planted = {0};
    bool is_planted = below(random, 5) < 3;
    plant_groups(random, &job, &planted);
    if (!is_planted)
        spoil_groups(random, &job);

    bool has_answer = can_seat_groups(&job);
    AGREE(has_answer || !is_planted, "the oracle missed a planted seating");
    if (has_answer && !is_planted)
        tally_mark("spoilt-but-possible");

    request asked = request_for_trip(&job);
    for (size_t i = 0; i < COUNT_OF(routes); i++)
        check_route(&job, &asked, routes[i], has_answer);
    request_free(&asked);
    return is_planted;
}

TEST(every_verdict_on_a_group_agrees_with_the_oracle) {
    play_rounds((cross_check){.play = play, .rounds = 300, .marks = marks});
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_verdict_on_a_group_agrees_with_the_oracle)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
