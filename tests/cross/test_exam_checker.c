/* The checker of seating plans is shown right ones, and the same with people moved about. */
#include "cross/exam/jobs.h"

enum { DAMAGES_A_JOB = 24 };

static const char marks[] = "invalid=clash invalid=company invalid=person invalid=count still-valid "
                            "too-near parted reserved-tag reserved-room unmet-need wrong-room";

/* What the reasons say, for the faults that share a code. */
static const struct {
    const char *words, *mark;
} causes[] = {{"are to be kept apart", "too-near"},   {"are to sit together", "parted"},
              {"is reserved (left)", "reserved-tag"}, {"is reserved (b)", "reserved-room"},
              {"lacks what they need", "unmet-need"}, {"not in the room", "wrong-room"}};

static void damage(rng *random, const exam *job, seating_plan *plan) {
    int who = below(random, job->student_count);
    if (job->mode == VERSIONS && one_in(random, 4)) {
        plan->paper_of[who] = below(random, job->paper_count);
        return;
    }

    int index = below(random, job->desk_count);
    for (int other = 0; other < job->student_count; other++)
        if (plan->desk_of[other] == index)
            plan->desk_of[other] = plan->desk_of[who];
    plan->desk_of[who] = index;
}

static bool check_verdict(const exam *job, const request *asked, const seating_plan *plan) {
    gw_buffer text = {0};
    append_plan(&text, job, plan);

    bool is_right = is_seating(job, plan);
    const reply *got = ask(asked, (question){.answer = text.bytes});
    AGREE(got->status == (is_right ? GW_OK : GW_INVALID), "this plan is %s", is_right ? "right" : "wrong");
    for (size_t i = 0; i < COUNT_OF(causes); i++)
        if (strstr(got->why.message, causes[i].words))
            tally_mark(causes[i].mark);

    gw_buffer_free(&text);
    return is_right;
}

static bool play(rng *random) {
    static exam job;
    seating_plan right = {0};
    plant_exam(random, one_in(random, 2), &job, &right);
    request asked = request_for_exam(&job);
    AGREE(check_verdict(&job, &asked, &right), "what was planted is no plan");

    for (int i = 0; i < DAMAGES_A_JOB; i++) {
        seating_plan plan = right;
        damage(random, &job, &plan);
        if (check_verdict(&job, &asked, &plan) && memcmp(&plan, &right, sizeof plan) != 0)
            tally_mark("still-valid");
    }
    request_free(&asked);
    return true;
}

TEST(every_verdict_agrees_with_the_oracle) {
    play_rounds((cross_check){.play = play, .rounds = 150, .marks = marks});
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_verdict_agrees_with_the_oracle)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
