#include "cross/rig/request.h"

#include "base/steering.h"
#include "cross/rig/tally.h"
#include "job/job.h"
#include "support/testing.h"

enum { MOST_NOTED = 32, LONGEST_PART = 512, MOST_PRINTED = 4000 };

typedef struct driver {
    steering wheel; /* first, so that its address is the driver's */
    const request *job;
    question asked;
    unsigned polls;
    const char *noted[MOST_NOTED];
    size_t noted_count;
    gw_buffer output, warnings, summary;
    reply replied;
} driver;

static driver last;

void append(gw_buffer *text, const char *format, ...) {
    char part[LONGEST_PART];
    va_list values;
    va_start(values, format);
    int length = vsnprintf(part, sizeof part, format, values);
    va_end(values);

    gw_sink sink = gw_to_buffer(text);
    EXPECT(length < LONGEST_PART && sink.write(sink.context, part, (size_t)length), "cannot append to a text");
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

static const char *or_empty(const char *text) {
    return text ? text : "";
}

static bool choose(steering *wheel, const char *name, bool as_usual) {
    const char *route = or_empty(((driver *)wheel)->asked.route);
    bool is_chosen = as_usual;
    tally_offer(name);
    for (size_t length; *route; route += length + (route[length] == ' ')) {
        length = strcspn(route, " ");
        if (length == 1 + strlen(name) && strncmp(route + 1, name, length - 1) == 0)
            is_chosen = *route == '+';
    }
    return is_chosen;
}

static void take_note(steering *wheel, const char *name) {
    driver *self = (driver *)wheel;
    for (size_t i = 0; i < self->noted_count; i++)
        if (strcmp(self->noted[i], name) == 0)
            return;
    EXPECT(self->noted_count < MOST_NOTED, "too many methods in one job");
    self->noted[self->noted_count++] = name;
}

static bool count_poll(void *context, const gw_progress *progress) {
    driver *self = context;
    (void)progress;
    return !self->asked.most_polls || ++self->polls < self->asked.most_polls;
}

static void set_options(gw_job *job, const char *options) {
    char copy[LONGEST_PART], *rest = copy;
    gw_reason why;
    snprintf(copy, sizeof copy, "%s", or_empty(options));
    for (char *name; (name = strsep(&rest, " "));) {
        char *value = strchr(name, '=');
        if (value)
            *value++ = '\0';
        if (*name)
            EXPECT_STATUS(gw_job_set(job, name, value, &why), GW_OK, why);
    }
}

static gw_job *make_job(driver *self) {
    gw_job *job;
    gw_reason why;
    assert_int_equal(gw_job_new(self->job->kind, &job), GW_OK);
    job->steering = &self->wheel;
    gw_job_watch(job, count_poll, self);

    set_options(job, self->job->options.bytes);
    set_options(job, self->asked.options);
    for (const request_file *file = self->job->files; file < self->job->files + self->job->file_count; file++)
        EXPECT_STATUS(gw_job_load(job, file->role, file->name, gw_from_text(file->text.bytes), &why), GW_OK, why);
    return job;
}

static void keep_text(gw_buffer *copy, const char *text) {
    gw_sink sink = gw_to_buffer(copy);
    assert_true(sink.write(sink.context, text, strlen(text)));
}

static void take_result(driver *self, gw_result *result) {
    gw_reason why;
    gw_status written = gw_result_write(result, self->asked.format, gw_to_buffer(&self->output), &why);
    if (written != GW_OK) {
        self->replied.status = written;
        self->replied.why = why;
    }

    keep_text(&self->warnings, gw_result_warnings(result));
    keep_text(&self->summary, gw_result_summary(result));
}

/* Advice was tried only briefly. It must hold for the whole job too, with nothing steered. */
static void follow_advice(driver *self, const gw_result *refused) {
    for (size_t i = 0; gw_result_advice(refused, i); i++) {
        const gw_advice *mend = gw_result_advice(refused, i);
        gw_job *job = make_job(self);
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
    last = (driver){.wheel = {choose, take_note}, .job = job, .asked = asked};
    reply *replied = &last.replied;

    gw_job *made = make_job(&last);
    gw_result *result;
    if (asked.answer)
        replied->status = gw_check(made, "answer", gw_from_text(asked.answer), &result, &replied->why);
    else
        replied->status = gw_solve(made, &result, &replied->why);
    if (result) {
        take_result(&last, result);
        follow_advice(&last, result);
    }
    gw_result_free(result);
    gw_job_free(made);

    replied->output = or_empty(last.output.bytes);
    replied->warnings = or_empty(last.warnings.bytes);
    replied->summary = or_empty(last.summary.bytes);
    for (size_t i = 0; i < last.noted_count; i++)
        tally_reach(last.noted[i], replied->status);
    if (replied->status != GW_OK)
        tally_code(replied->why.code, replied->status);
    return replied;
}

void print_last_question(void) {
    if (!last.job)
        return;
    fprintf(stderr, "options: %s %s\n", or_empty(last.job->options.bytes), or_empty(last.asked.options));
    fprintf(stderr, "route: %s\n", or_empty(last.asked.route));
    for (const request_file *file = last.job->files; file < last.job->files + last.job->file_count; file++)
        fprintf(stderr, "%s (%s):\n%s", file->role, file->name, or_empty(file->text.bytes));
    if (last.asked.answer)
        fprintf(stderr, "answer:\n%s", last.asked.answer);
    fprintf(stderr, "status %d: %s\n", (int)last.replied.status, last.replied.why.message);
    fprintf(stderr, "%s%.*s", last.replied.warnings, MOST_PRINTED, last.replied.output);
}
