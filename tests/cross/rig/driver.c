#include "cross/rig/driver.h"

#include "cross/rig/tally.h"
#include "job/job.h"
#include "support/testing.h"
#include "support/texts.h"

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

    EXPECT(self->noted_count < DRIVER_MOST_NOTED, "too many methods in one job");
    self->noted[self->noted_count++] = name;
}

driver driver_for(const request *job, question asked) {
    return (driver){.wheel = {choose, take_note}, .job = job, .asked = asked};
}

static bool count_poll(void *context, const gw_progress *progress) {
    driver *self = context;
    (void)progress;
    self->polls++;
    return !self->asked.most_polls || self->polls < self->asked.most_polls;
}

static void set_options(gw_job *job, const char *options) {
    char copy[REQUEST_LONGEST_PART], *rest = copy;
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

gw_job *driver_make_job(driver *self) {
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

gw_status driver_run(const driver *self, gw_job *job, gw_result **result, gw_reason *why) {
    if (self->asked.answer)
        return gw_check(job, "answer", gw_from_text(self->asked.answer), result, why);
    return gw_solve(job, result, why);
}
