/* Every job survives each failed allocation, and a cancellation at each of its first polls. */
#include "base/steering.h"
#include "gridwright/lesson.h"
#include "job/job.h"
#include "support/failing_heap.h"
#include "support/jobs.h"
#include "support/testing.h"

enum { ALL_BUT_PNG = (1 << GW_PNG) - 1, FIRST_POLLS = 40 };

static gw_status as_text(const void *sample) {
    return run_sample(sample, ALL_BUT_PNG, NULL, NULL, NULL);
}

static gw_status as_png(const void *sample) {
    return run_sample(sample, 1 << GW_PNG, NULL, NULL, NULL);
}

static bool is_thorough(void) {
    const char *setting = getenv("THOROUGH");
    return setting && strcmp(setting, "1") == 0;
}

/* One allocation fails under each call site. A thorough run fails every one, which takes ten times as long. */
TEST(each_allocation_may_fail) {
    long reported = 0;
    for (const sample_job *sample = sample_jobs; sample < sample_jobs + sample_job_count; sample++) {
        gw_status status = as_text(sample);
        EXPECT(status == sample->expected, "the job \"%s\" gives status %d", sample->options, status);

        if (is_thorough())
            reported += fail_each_allocation(as_text, sample, sample->expected);
        else
            reported += fail_new_allocations(as_text, sample, sample->expected);
    }

    assert_true(reported > (long)sample_job_count);
    fail_each_allocation(as_png, sample_jobs, GW_OK);
}

/* A system that overcommits would grant a size that has wrapped round, and so hide it. */
TEST(a_small_job_asks_for_no_huge_block) {
    enum { MOST_BYTES = 64 << 20 };
    heap_largest_request();
    for (const sample_job *sample = sample_jobs; sample < sample_jobs + sample_job_count; sample++) {
        assert_int_equal(as_text(sample), sample->expected);
        size_t largest = heap_largest_request();
        EXPECT(largest <= MOST_BYTES, "the job \"%s\" asks for %zu bytes at once", sample->options, largest);
    }
}

static bool count_down(void *context, const gw_progress *progress) {
    (void)progress;
    return --*(int *)context > 0;
}

TEST(each_first_poll_may_cancel) {
    int cancelled = 0;
    for (size_t i = 0; i < sample_job_count; i++)
        for (int polls = 1, left = 0; polls <= FIRST_POLLS && left <= 0; polls++) {
            left = polls;
            gw_status status = run_sample(&sample_jobs[i], ALL_BUT_PNG, count_down, &left, NULL);
            EXPECT(status == (left > 0 ? sample_jobs[i].expected : GW_CANCELLED), "job %zu, poll %d: status %d", i,
                   polls, status);
            assert_int_equal(heap_live_blocks(), 0);
            cancelled += status == GW_CANCELLED;
        }
    assert_true(cancelled > FIRST_POLLS);
}

static bool has_minded;

static bool bar_searches(steering *self, const char *name, bool as_usual) {
    (void)self;
    return as_usual && strcmp(name, "all-staying") != 0 && strcmp(name, "tightening") != 0;
}

static void note_minding(steering *self, const char *name) {
    (void)self;
    has_minded |= strcmp(name, "minding") == 0;
}

/* Di is late, and sits with Ann. The fractions find that Bo must make way only once they mind that pair. */
static gw_status describe_revision(gw_job *job) {
    const char *people = "name,course,pair\nAnn,A,x\nBo,B,\nCy,C,\nDi,D,x\n";
    const char *earlier = "name,place\nAnn,R1C1\nBo,R1C2\nCy,R1C3\n";
    TRY(gw_job_set(job, "size", "1x4", NULL));
    TRY(gw_job_set(job, "group-by", "course", NULL));
    TRY(gw_job_set(job, "together", "pair", NULL));
    TRY(gw_job_load(job, "people", "people", gw_from_text(people), NULL));
    return gw_job_load(job, "from", "earlier", gw_from_text(earlier), NULL);
}

static gw_status revise_in_fractions(const void *unused) {
    (void)unused;
    steering wheel = {bar_searches, note_minding};
    gw_job *job;
    TRY(gw_job_new(GW_COLOUR, &job));
    job->steering = &wheel;

    gw_result *result = NULL;
    gw_status status = describe_revision(job);
    if (status == GW_OK)
        status = gw_solve(job, &result, NULL);
    gw_result_free(result);
    gw_job_free(job);
    return status;
}

TEST(a_revision_in_fractions_may_lack_memory) {
    fail_each_allocation(revise_in_fractions, NULL, GW_OK);
    assert_true(has_minded);
}

static bool drop_file(void *context, const char *path, const void *bytes, size_t size) {
    (void)context, (void)path, (void)bytes, (void)size;
    return true;
}

static gw_status make_package(const void *name) {
    return gw_contest_package(gw_problem_named(name), 0, drop_file, NULL, NULL);
}

static gw_trial always_fails(void *context, const char *bytes, size_t size) {
    (void)context, (void)bytes, (void)size;
    return GW_TRIAL_FAILS;
}

typedef struct shrinking {
    const char *problem, *input, *smallest_start;
} shrinking;

static gw_status shrink(const void *context) {
    const shrinking *job = context;
    gw_buffer smallest = {0};
    gw_status status = gw_contest_shrink(gw_problem_named(job->problem), gw_from_text(job->input), always_fails, NULL,
                                         gw_to_buffer(&smallest), NULL);
    EXPECT(status != GW_OK || strstr(smallest.bytes, job->smallest_start) == smallest.bytes, "shrunk to %s",
           smallest.bytes);
    gw_buffer_free(&smallest);
    return status;
}

#define EXIT_ROW "...........\n"
#define HALF_A_CABIN EXIT_ROW "---.---.---\n---.---.---\n"

typedef struct worked_input {
    const char *problem, *input;
    const char *wrong_output; /* or NULL for the whole lesson */
} worked_input;

static gw_status explain(const void *context) {
    const worked_input *job = context;
    const gw_problem *problem = gw_problem_named(job->problem);
    gw_source source = gw_from_text(job->input);

    gw_buffer text = {0};
    gw_status status;
    if (job->wrong_output)
        status = gw_contest_explain_miss(problem, source, gw_from_text(job->wrong_output), GW_JSON, gw_to_buffer(&text),
                                         NULL);
    else
        status = gw_contest_explain(problem, source, GW_TEXT, gw_to_buffer(&text), NULL);

    EXPECT(status != GW_OK || text.size > 0, "nothing was told of %s", job->problem);
    gw_buffer_free(&text);
    return status;
}

TEST(contest_calls_may_lack_memory) {
    const char *cabin = "4 2\n" HALF_A_CABIN HALF_A_CABIN EXIT_ROW;
    fail_each_allocation(explain, &(worked_input){"abcd", "2 ABAD", NULL}, GW_OK);
    fail_each_allocation(explain, &(worked_input){"lshapes", "4 1 2", NULL}, GW_OK);
    fail_each_allocation(explain, &(worked_input){"airline", cabin, NULL}, GW_OK);
    fail_each_allocation(explain, &(worked_input){"airline", cabin, HALF_A_CABIN HALF_A_CABIN EXIT_ROW}, GW_OK);

    fail_each_allocation(make_package, "airline", GW_OK);
    fail_each_allocation(shrink, &(shrinking){"abcd", "3\nDCDABC\n", "1\nAB\n"}, GW_OK);
    fail_each_allocation(shrink, &(shrinking){"airline", cabin, "2 1\n"}, GW_OK);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_allocation_may_fail),      cmocka_unit_test(a_small_job_asks_for_no_huge_block),
        cmocka_unit_test(each_first_poll_may_cancel),    cmocka_unit_test(a_revision_in_fractions_may_lack_memory),
        cmocka_unit_test(contest_calls_may_lack_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
