/* The public calls that make, validate and shrink a contest problem's inputs, and check an output against one. All
 * that they know of a problem is its row in the registry. */
#include "base/input.h"
#include "contest/registry.h"
#include "gridwright/contest.h"

/* A generated input and each test of the suite have a stream of random numbers of their own. */
enum { GENERATOR_STREAM = 0, FIRST_TEST_STREAM = 1 };

static const problem_rules *rules_of(const gw_problem *problem) {
    return contest_problem_of(problem)->rules;
}

static const problem_cases *cases_of(const gw_problem *problem) {
    return contest_problem_of(problem)->cases;
}

gw_status gw_contest_generate(const gw_problem *problem, uint64_t seed, uint64_t size, gw_sink sink, gw_reason *why) {
    gw_reason unwanted;
    if (!why)
        why = &unwanted;

    writer out;
    TRY(writer_open(&out, sink, why));

    rng random = rng_from(seed, GENERATOR_STREAM);
    gw_status status = cases_of(problem)->generate(&random, size, &out, why);
    return writer_close(&out, status, why);
}

size_t gw_contest_test_count(const gw_problem *problem) {
    return cases_of(problem)->test_count;
}

gw_status gw_contest_test(const gw_problem *problem, uint64_t seed, size_t index, gw_sink sink, gw_reason *why) {
    gw_reason unwanted;
    if (!why)
        why = &unwanted;

    const problem_cases *cases = cases_of(problem);
    if (index >= cases->test_count)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_RANGE, "there are only %zu tests", cases->test_count);

    writer out;
    TRY(writer_open(&out, sink, why));

    rng random = rng_from(seed, FIRST_TEST_STREAM + index);
    cases->write_test(&random, index, &out);
    return writer_close(&out, GW_OK, why);
}

/* An input that has been read whole, ready to scan. */
typedef struct held_input {
    pool memory;
    input whole;
    reader in;
    scanner scan;
} held_input;

typedef enum strictness { LENIENT, STRICT } strictness;

/* The caller frees `memory`, even after a failure. */
static gw_status hold_input(held_input *self, gw_source source, strictness manner, gw_reason *why) {
    *self = (held_input){0};

    /* Nothing here outlives the public call, so the caller's bytes need no copy. */
    source.borrowed = true;
    TRY(input_read("the input", source, &self->memory, &self->whole, why));

    self->in = reader_open(self->whole.name, gw_from_bytes(self->whole.bytes, self->whole.size));
    self->scan = scan_start(&self->in, GW_BAD_INPUT, manner == STRICT);
    return GW_OK;
}

gw_status gw_contest_validate(const gw_problem *problem, gw_source source, gw_reason *why) {
    gw_reason unwanted;
    if (!why)
        why = &unwanted;

    held_input given;
    gw_status status = hold_input(&given, source, STRICT, why);
    if (status == GW_OK)
        status = rules_of(problem)->validate(&given.scan, why);

    pool_free(&given.memory);
    return status;
}

static gw_status check_output(const gw_problem *problem, scanner *given, gw_source output, gw_reason *why) {
    reader answer = reader_open("the output", output);
    gw_status status = rules_of(problem)->check(given, &answer, why);

    /* A source that fails just seems to end, so the verdict on it means nothing. */
    if (answer.error)
        status = reader_status(&answer, why);

    reader_close(&answer);
    return status;
}

gw_status gw_contest_check(const gw_problem *problem, gw_source source, gw_source output, gw_reason *why) {
    gw_reason unwanted;
    if (!why)
        why = &unwanted;

    held_input given;
    gw_status status = hold_input(&given, source, LENIENT, why);
    if (status == GW_OK)
        status = check_output(problem, &given.scan, output, why);

    pool_free(&given.memory);
    return status;
}

static gw_status write_smallest(const gw_problem *problem, held_input *given, shrinker *search, gw_sink sink,
                                gw_reason *why) {
    shrinker_keep(search, given->whole.bytes, given->whole.size);
    if (!search->out_of_memory)
        TRY(cases_of(problem)->shrink(search, &given->scan, why));
    if (search->out_of_memory)
        return FAIL_NO_MEMORY(why);

    writer out;
    TRY(writer_open(&out, sink, why));
    write_bytes(&out, search->smallest.bytes, search->smallest.size);
    return writer_close(&out, GW_OK, why);
}

gw_status gw_contest_shrink(const gw_problem *problem, gw_source source, gw_trial_function *trial, void *context,
                            gw_sink sink, gw_reason *why) {
    gw_reason unwanted;
    if (!why)
        why = &unwanted;

    held_input given;
    gw_status status = hold_input(&given, source, STRICT, why);
    if (status == GW_OK) {
        shrinker search = {.trial = trial, .context = context, .scratch = &given.memory};
        status = write_smallest(problem, &given, &search, sink, why);
        gw_buffer_free(&search.smallest);
    }

    pool_free(&given.memory);
    return status;
}
