/* The front door to the contest problems' inputs. */
#include "contest/cases.h"

#include <string.h>

#include "base/input.h"
#include "contest/registry.h"

gw_status gw_contest_generate(const gw_problem *problem, uint64_t seed, uint64_t size, gw_sink sink, gw_reason *why) {
    gw_reason unwanted;
    writer out;
    rng random = rng_from(seed, 0);
    why = why ? why : &unwanted;
    TRY(writer_open(&out, sink, why));
    return writer_close(&out, contest_problem_of(problem)->cases->generate(&random, size, &out, why), why);
}

size_t gw_contest_test_count(const gw_problem *problem) {
    return contest_problem_of(problem)->cases->test_count;
}

gw_status gw_contest_test(const gw_problem *problem, uint64_t seed, size_t index, gw_sink sink, gw_reason *why) {
    gw_reason unwanted;
    writer out;
    rng random = rng_from(seed, index + 1);
    why = why ? why : &unwanted;
    if (index >= gw_contest_test_count(problem))
        return FAIL(why, GW_BAD_INPUT, GW_CODE_RANGE, "there are only %zu tests", gw_contest_test_count(problem));
    TRY(writer_open(&out, sink, why));
    contest_problem_of(problem)->cases->write_test(&random, index, &out);
    return writer_close(&out, GW_OK, why);
}

/* An input that has been read whole, ready to scan. */
typedef struct held_input {
    pool memory;
    input whole;
    reader in;
    scanner scan;
} held_input;

static gw_status hold(held_input *self, gw_source source, bool strict, gw_reason *why) {
    *self = (held_input){0};
    source.borrowed = true;
    TRY(input_read("the input", source, &self->memory, &self->whole, why));
    self->in = reader_open(self->whole.name, gw_from_bytes(self->whole.bytes, self->whole.size));
    self->scan = scan_start(&self->in, GW_BAD_INPUT, strict);
    return GW_OK;
}

gw_status gw_contest_validate(const gw_problem *problem, gw_source source, gw_reason *why) {
    gw_reason unwanted;
    held_input given;
    why = why ? why : &unwanted;
    gw_status status = hold(&given, source, true, why);
    if (status == GW_OK)
        status = contest_problem_of(problem)->rules->validate(&given.scan, why);
    pool_free(&given.memory);
    return status;
}

gw_status gw_contest_check(const gw_problem *problem, gw_source source, gw_source output, gw_reason *why) {
    gw_reason unwanted;
    held_input given;
    reader answer = reader_open("the output", output);
    why = why ? why : &unwanted;
    gw_status status = hold(&given, source, false, why);
    if (status == GW_OK)
        status = contest_problem_of(problem)->rules->check(&given.scan, &answer, why);
    if (answer.error)
        status = reader_status(&answer, why);
    reader_close(&answer);
    pool_free(&given.memory);
    return status;
}

typedef struct latest_text {
    gw_buffer text;
    bool failed;
} latest_text;

static bool keep_latest(void *context, const void *bytes, size_t size) {
    latest_text *latest = context;
    gw_sink sink = gw_to_buffer(&latest->text);
    latest->text.size = 0;
    latest->failed |= !sink.write(sink.context, bytes, size);
    return !latest->failed;
}

bool shrinker_try(shrinker *self, const char *text, size_t size) {
    gw_trial outcome = self->stopped ? GW_TRIAL_STOP : self->trial(self->context, text, size);
    self->stopped = outcome == GW_TRIAL_STOP ||
                    (outcome == GW_TRIAL_FAILS && !self->smallest.write(self->smallest.context, text, size));
    return outcome == GW_TRIAL_FAILS;
}

gw_status gw_contest_shrink(const gw_problem *problem, gw_source source, gw_trial_function *trial, void *context,
                            gw_sink sink, gw_reason *why) {
    gw_reason unwanted;
    held_input given;
    latest_text smallest = {0};
    writer out;
    shrinker search = {trial, context, false, gw_to_function(keep_latest, &smallest), &given.memory};
    why = why ? why : &unwanted;
    gw_status status = hold(&given, source, true, why);
    if (status == GW_OK && keep_latest(&smallest, given.whole.bytes, given.whole.size))
        status = contest_problem_of(problem)->cases->shrink(&search, &given.scan, why);
    if (status == GW_OK)
        status = smallest.failed ? FAIL_NO_MEMORY(why) : writer_open(&out, sink, why);
    if (status == GW_OK) {
        write_bytes(&out, smallest.text.bytes, smallest.text.size);
        status = writer_close(&out, GW_OK, why);
    }
    gw_buffer_free(&smallest.text);
    pool_free(&given.memory);
    return status;
}
