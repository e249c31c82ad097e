#include "cross/rig/request.h"

#include "cross/rig/digest.h"
#include "cross/rig/driver.h"
#include "cross/rig/mishaps.h"
#include "cross/rig/tally.h"
#include "job/job.h"
#include "support/testing.h"
#include "support/texts.h"

enum { MOST_PRINTED = 4000 };

typedef struct exchange {
    driver steered;
    gw_buffer output, warnings, summary;
    reply replied;
} exchange;

static exchange last;

void append(gw_buffer *text, const char *format, ...) {
    char part[REQUEST_LONGEST_PART];
    va_list values;
    va_start(values, format);
    int length = vsnprintf(part, sizeof part, format, values);
    va_end(values);

    EXPECT(length < REQUEST_LONGEST_PART, "too much was appended at once");
    append_bytes(text, part, (size_t)length);
}

gw_buffer *request_add_file(request *self, const char *role, const char *name) {
    EXPECT(self->file_count < REQUEST_MOST_FILES, "too many files");
    request_file *file = &self->files[self->file_count++];
    *file = (request_file){role, name, {0}};
    return &file->text;
}

void request_free(request *self) {
    gw_buffer_free(&self->options);
    for (size_t i = 0; i < self->file_count; i++)
        gw_buffer_free(&self->files[i].text);
}

static void keep_text(gw_buffer *copy, const char *text) {
    append_bytes(copy, text, strlen(text));
}

static void take_result(exchange *self, gw_result *result) {
    gw_reason why;
    gw_status written = gw_result_write(result, self->steered.asked.format, gw_to_buffer(&self->output), &why);
    if (written != GW_OK) {
        self->replied.status = written;
        self->replied.why = why;
    }

    keep_text(&self->warnings, gw_result_warnings(result));
    keep_text(&self->summary, gw_result_summary(result));
}

/* Advice was tried only briefly. It must hold for the whole job too, with nothing steered. */
static void follow_advice(driver *steered, const gw_result *refused) {
    for (size_t i = 0; gw_result_advice(refused, i); i++) {
        const gw_advice *mend = gw_result_advice(refused, i);
        gw_job *job = driver_make_job(steered);
        gw_result *result;
        gw_reason why;
        job->steering = NULL;
        gw_job_watch(job, NULL, NULL);
        EXPECT_STATUS(gw_job_set(job, "time-limit", "0", &why), GW_OK, why);
        EXPECT_STATUS(gw_job_follow_advice(job, mend, &why), GW_OK, why);

        if (gw_solve(job, &result, &why) != GW_OK) {
            print_last_question();
            EXPECT(false, "the advice to %s fails: %s", mend->text, why.message);
        }
        gw_result_free(result);
        gw_job_free(job);
        tally_mark("advice-followed");
    }
}

const reply *ask(const request *job, question asked) {
    gw_buffer_free(&last.output);
    gw_buffer_free(&last.warnings);
    gw_buffer_free(&last.summary);
    last = (exchange){.steered = driver_for(job, asked)};
    driver *steered = &last.steered;
    reply *replied = &last.replied;

    gw_job *made = driver_make_job(steered);
    gw_result *result;
    replied->status = driver_run(steered, made, &result, &replied->why);
    if (result) {
        take_result(&last, result);
        follow_advice(steered, result);
    }
    gw_result_free(result);
    gw_job_free(made);

    replied->output = or_empty(last.output.bytes);
    replied->warnings = or_empty(last.warnings.bytes);
    replied->summary = or_empty(last.summary.bytes);

    for (size_t i = 0; i < steered->noted_count; i++)
        tally_reach(steered->noted[i], replied->status);
    if (replied->status != GW_OK)
        tally_code(replied->why.code, replied->status);

    digest_add(steered, replied);
    try_mishaps(steered, replied);
    return replied;
}

void print_last_question(void) {
    const request *job = last.steered.job;
    question asked = last.steered.asked;
    if (!job)
        return;

    fprintf(stderr, "options: %s %s\n", or_empty(job->options.bytes), or_empty(asked.options));
    fprintf(stderr, "route: %s\n", or_empty(asked.route));
    for (const request_file *file = job->files; file < job->files + job->file_count; file++)
        fprintf(stderr, "%s (%s):\n%s", file->role, file->name, or_empty(file->text.bytes));
    if (asked.answer)
        fprintf(stderr, "answer:\n%s", asked.answer);
    fprintf(stderr, "status %d: %s\n", (int)last.replied.status, last.replied.why.message);
    fprintf(stderr, "%s%.*s", last.replied.warnings, MOST_PRINTED, last.replied.output);
}
