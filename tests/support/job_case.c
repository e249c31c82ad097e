#include "support/job_case.h"

#include "gridwright/gridwright.h"
#include "support/testing.h"
#include "support/texts.h"

/* `number` counts from 1. */
static text_span argument_of(text_span arguments, int number) {
    while (--number > 0)
        text_take_until(&arguments, ';');
    return text_take_until(&arguments, ';');
}

/* Takes "seat(1A;0)", if there is such a file. */
static bool take_call(test_case *asked, text_span *text, input *file, text_span *arguments) {
    text_span rest = *text;
    text_span name = text_take_until(&rest, '(');
    if (!rest.size || !case_file(asked, pool_text(&asked->memory, name.bytes, name.size), file))
        return false;

    *arguments = text_take_until(&rest, ')');
    *text = rest;
    return true;
}

/* `arguments` is NULL for a file that an option names. A $5 in that is only text, or two bytes of an archive. */
static void fill_in(test_case *asked, text_span text, const text_span *arguments, gw_buffer *into) {
    while (text.size) {
        text_span first = text_first(text, 1);
        text = text_after(text, 1);

        input called;
        text_span passed;
        if (*first.bytes == '@' && take_call(asked, &text, &called, &passed)) {
            fill_in(asked, (text_span){called.bytes, called.size}, &passed, into);
        } else if (*first.bytes == '$' && arguments && text.size && text_is_digit(*text.bytes)) {
            text_span argument = argument_of(*arguments, *text.bytes - '0');
            append_bytes(into, argument.bytes, argument.size);
            text = text_after(text, 1);
        } else {
            append_bytes(into, first.bytes, first.size);
        }
    }
}

static bool find_file(test_case *asked, const char *name, input *file) {
    if (!case_file(asked, name, file))
        return false;

    gw_buffer filled = {0};
    fill_in(asked, (text_span){file->bytes, file->size}, NULL, &filled);
    *file = (input){name, pool_text(&asked->memory, or_empty(filled.bytes), filled.size), filled.size};
    gw_buffer_free(&filled);
    return true;
}

static char *take_value(test_case *asked) {
    text_span word = text_take_until(&asked->words, ' ');
    char *value = pool_text(&asked->memory, word.bytes, word.size);
    for (char *gap = strchr(value, '_'); gap; gap = strchr(gap, '_'))
        *gap = ' ';
    return value;
}

static gw_status take_option(job_case *self) {
    test_case *asked = self->asked;
    const char *name = take_value(asked) + strlen("--");
    bool is_flag = !asked->words.size || text_starts_with(asked->words, "--");
    const char *value = is_flag ? NULL : take_value(asked);
    if (strcmp(name, "format") == 0) {
        self->format = value;
        return GW_OK;
    }

    input file;
    if (!value || !find_file(asked, value, &file))
        return gw_job_set(self->job, name, value, &self->why);
    if (strcmp(name, "check") != 0)
        return gw_job_load(self->job, name, file.name, gw_from_bytes(file.bytes, file.size), &self->why);

    self->answer = file;
    return GW_OK;
}

void job_case_open(job_case *self, test_case *asked, gw_kind kind) {
    *self = (job_case){.asked = asked};
    assert_int_equal(gw_job_new(kind, &self->job), GW_OK);
    while (asked->words.size)
        EXPECT_STATUS(take_option(self), GW_OK, self->why);

    workspace_open(&self->work, self->job, PURPOSE_SOLVE);
}

bool job_case_went_well(job_case *self, gw_status status) {
    return say_unless_ok(self->asked, status, &self->why);
}

void job_case_close(job_case *self) {
    say_lines(self->asked, "note: ", notes_text(&self->work.summary));
    say_lines(self->asked, "warning: ", notes_text(&self->work.warnings));

    workspace_close(&self->work);
    gw_job_free(self->job);
}

void job_case_check(test_case *asked, gw_kind kind) {
    job_case self;
    job_case_open(&self, asked, kind);

    gw_result *result;
    gw_source answer = gw_from_bytes(self.answer.bytes, self.answer.size);
    if (job_case_went_well(&self, gw_check(self.job, self.answer.name, answer, &result, &self.why))) {
        say(asked, "valid\n");
        say_lines(asked, "warning: ", gw_result_warnings(result));
    }

    gw_result_free(result);
    job_case_close(&self);
}
