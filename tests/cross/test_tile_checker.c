/* The checker of tilings is shown right answers, and the same with every kind of damage. */
#include <ctype.h>

#include "cross/tile/jobs.h"

enum { DAMAGES_A_JOB = 24, POLLS_A_JOB = 50 };

static const char marks[] =
    "invalid=uncovered invalid=outside invalid=moved invalid=garbled invalid=shape invalid=quantity still-valid "
    "merged joined-to-laid turned-over rotated no-such-shape too-many too-few";

/* What the reasons say, for the faults that share a code. */
static const struct {
    const char *words, *mark;
} causes[] = {{"too large", "merged"},
              {"joined to a piece", "joined-to-laid"},
              {"turned over, but pieces may not be", "turned-over"},
              {"rotated, but pieces may not be", "rotated"},
              {"not the shape", "no-such-shape"},
              {"has only", "too-many"},
              {"asks for", "too-few"}};

static void repaint_patch(sketch *answer, point at, char from, char to) {
    if (from == to || mark_at(answer, at) != from)
        return;
    answer->marks[at.row][at.column] = to;
    repaint_patch(answer, (point){at.row - 1, at.column}, from, to);
    repaint_patch(answer, (point){at.row + 1, at.column}, from, to);
    repaint_patch(answer, (point){at.row, at.column - 1}, from, to);
    repaint_patch(answer, (point){at.row, at.column + 1}, from, to);
}

static void damage(rng *random, sketch *answer) {
    enum { SMUDGE, TAKE_NEIGHBOURS, MERGE, LIFT, RELETTER, DROP_ROW, ADD_ROW, ADD_COLUMN, KINDS };
    point at = {below(random, answer->height), 0};
    at.column = below(random, answer->width);
    char *mark = &answer->marks[at.row][at.column];
    char beside = mark_at(answer, one_in(random, 2) ? (point){at.row + 1, at.column} : (point){at.row, at.column + 1});
    bool is_piece = isalpha(*mark);

    int kind = below(random, KINDS);
    if (kind == SMUDGE)
        *mark = "-.z?7"[below(random, 5)];
    else if (kind == TAKE_NEIGHBOURS)
        *mark = beside;
    else if (kind == MERGE && is_piece)
        repaint_patch(answer, at, *mark, beside);
    else if (kind == LIFT && is_piece)
        repaint_patch(answer, at, *mark, FREE);
    else if (kind == RELETTER && is_piece)
        repaint_patch(answer, at, *mark, 'z');
    else if (kind == DROP_ROW && answer->height > 1)
        memset(answer->marks[--answer->height], OUTSIDE, MOST_SIDE);
    else if (kind == ADD_ROW && answer->height < MOST_SIDE)
        answer->marks[answer->height++][at.column] = *mark;
    else if (kind == ADD_COLUMN && answer->width < MOST_SIDE)
        answer->marks[at.row][answer->width++] = *mark;
}

static void check_verdict(const puzzle *job, const sketch *answer) {
    request asked = request_for_puzzle(job);
    gw_buffer text = {0};
    append_sketch(&text, answer);

    uint64_t hash;
    bool is_right = is_tiling(job, answer, &hash);
    const reply *got = ask(&asked, (question){.answer = text.bytes});
    AGREE(got->status == (is_right ? GW_OK : GW_INVALID), "this answer is %s", is_right ? "right" : "wrong");
    for (size_t i = 0; i < COUNT_OF(causes); i++)
        if (strstr(got->why.message, causes[i].words))
            tally_mark(causes[i].mark);

    gw_buffer_free(&text);
    request_free(&asked);
}

/* An answer is also wrong if it is to a job with a freer stock. */
static puzzle with_stricter_stock(rng *random, const puzzle *job) {
    puzzle stricter = {.map = job->map, .partial = job->partial};
    stricter.flips = job->flips && one_in(random, 2);
    stricter.rotates = job->rotates && !one_in(random, 3);
    for (int k = 0; k < job->kind_count; k++) {
        piece_kind *kind = &stricter.kinds[add_kind(&stricter, &job->kinds[k].forms[0])];
        kind->least = job->kinds[k].least;
        kind->most = job->kinds[k].most;
        if (one_in(random, 4))
            kind->least = kind->most = between(random, 1, 3);
    }
    return stricter;
}

static bool find_answer(const puzzle *job, sketch *answer) {
    request asked = request_for_puzzle(job);
    const reply *got = ask(&asked, (question){.most_polls = POLLS_A_JOB});
    *answer = take_sketch(&(const char *){got->output});
    request_free(&asked);
    return got->status == GW_OK;
}

static bool play(rng *random) {
    static puzzle job, stricter;
    sketch right;
    while (!make_puzzle(random, &job) || !find_answer(&job, &right))
        continue;

    check_verdict(&job, &right);
    stricter = with_stricter_stock(random, &job);
    check_verdict(&stricter, &right);

    for (int i = 0; i < DAMAGES_A_JOB; i++) {
        sketch answer = right;
        uint64_t hash;
        damage(random, &answer);
        check_verdict(&job, &answer);
        if (memcmp(answer.marks, right.marks, sizeof answer.marks) != 0 && is_tiling(&job, &answer, &hash))
            tally_mark("still-valid");
    }
    return true;
}

TEST(every_verdict_agrees_with_the_oracle) {
    play_rounds((cross_check){.play = play, .rounds = 150, .marks = marks});
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_verdict_agrees_with_the_oracle)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
