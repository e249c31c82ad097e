/* The checker of colourings is shown right answers, and the same with every kind of damage. */
#include "cross/colour/jobs.h"

enum { DAMAGES_A_JOB = 24 };

static const char marks[] =
    "invalid=clash invalid=count invalid=moved invalid=outside invalid=unfilled invalid=garbled invalid=person "
    "invalid=unseated still-valid sides further-rule long-run too-many too-few unequal-shares wrong-total person-moved "
    "wrong-room wrong-colour unmet-need shared-place";

/* What the reasons say, for the faults that share a code. */
static const struct {
    const char *words, *mark;
} causes[] = {{"share a side", "sides"},
              {"break the rule", "further-rule"},
              {"ends of a run", "long-run"},
              {"must fill at most", "too-many"},
              {"must fill at least", "too-few"},
              {"share equally", "unequal-shares"},
              {"cells are filled", "wrong-total"},
              {"has moved", "person-moved"},
              {"not in the room", "wrong-room"},
              {"does not have the colour", "wrong-colour"},
              {"lacks what they need", "unmet-need"},
              {"somebody else has too", "shared-place"}};

static void swap(int *one, int *other) {
    int kept = *one;
    *one = *other;
    *other = kept;
}

static void damage_grid(rng *random, const quilt *job, colouring *answer) {
    int *shown = &answer->of_place[below(random, job->place_count)];
    if (one_in(random, 3))
        swap(shown, &answer->of_place[below(random, job->place_count)]);
    else if (one_in(random, 3))
        *shown = one_in(random, 2) ? EMPTY : NO_CELL;
    else
        *shown = between(random, 0, job->colour_count); /* the last is no colour of the job's */
}

static void damage_list(rng *random, const quilt *job, colouring *answer) {
    enum { SWAP, MOVE, RECOLOUR, UNSEAT, KINDS };
    int *own = &answer->place_of[below(random, job->filled)], other = below(random, job->place_count);
    int kind = below(random, KINDS);
    if (kind == SWAP) {
        swap(own, &answer->place_of[below(random, job->filled)]);
    } else if (kind == RECOLOUR) {
        answer->of_place[*own] = between(random, 0, job->colour_count);
    } else if (kind == UNSEAT) {
        *own = UNSET;
    } else {
        if (answer->of_place[other] < 0)
            swap(&answer->of_place[*own], &answer->of_place[other]);
        *own = other;
    }
}

static bool check_verdict(const quilt *job, const request *asked, const colouring *answer) {
    gw_buffer text = {0};
    append_colouring(&text, job, answer);

    bool is_right = is_colouring(job, answer, !shares_may_give_way(job));
    const reply *got = ask(asked, (question){.answer = text.bytes});
    AGREE(got->status == (is_right ? GW_OK : GW_INVALID), "this answer is %s", is_right ? "right" : "wrong");
    for (size_t i = 0; i < COUNT_OF(causes); i++)
        if (strstr(got->why.message, causes[i].words))
            tally_mark(causes[i].mark);

    gw_buffer_free(&text);
    return is_right;
}

static bool play(rng *random) {
    static quilt job;
    colouring right = {0};
    plant_quilt(random, &job, &right);
    request asked = request_for_quilt(&job);
    AGREE(check_verdict(&job, &asked, &right), "what was planted is no colouring");

    for (int i = 0; i < DAMAGES_A_JOB; i++) {
        colouring answer = right;
        (job.has_people ? damage_list : damage_grid)(random, &job, &answer);
        if (check_verdict(&job, &asked, &answer) && memcmp(&answer, &right, sizeof answer) != 0)
            tally_mark("still-valid");
    }
    request_free(&asked);
    return true;
}

TEST(every_verdict_agrees_with_the_oracle) {
    play_rounds((cross_check){.play = play, .rounds = 200, .marks = marks});
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_verdict_agrees_with_the_oracle)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
