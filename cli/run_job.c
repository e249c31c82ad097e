#include "run_job.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "advice.h"
#include "destinations.h"
#include "help.h"
#include "idle_options.h"
#include "inputs.h"
#include "names.h"
#include "report.h"

typedef struct job_run {
    const arguments *given;
    gw_format format; /* of standard output */
    gw_job *job;
    gw_result *result;

    input_file *inputs;
    size_t input_count;
    bool has_read_standard_input;

    destination_list destinations;
    progress_line progress;
} job_run;

static gw_status open_input(job_run *self, const char *path, bool read_whole, input_file **file, gw_reason *why) {
    if (strcmp(path, "-") == 0) {
        if (self->has_read_standard_input)
            return REFUSE(why, "standard input can give only one of the inputs; put the others in files");
        self->has_read_standard_input = true;
    }

    *file = &self->inputs[self->input_count++];
    return input_open(*file, path, read_whole, why);
}

static gw_status load(job_run *self, const char *role, const char *path, gw_reason *why) {
    input_file *file;
    TRY(open_input(self, path, true, &file, why));
    TRY(gw_job_load(self->job, role, file->name, file->source, why));
    input_close_descriptor(file);
    return GW_OK;
}

static bool needs_map(const arguments *given) {
    return given->operand_count == 0 && !arguments_has(given, "size") && !arguments_has(given, "list-pieces");
}

static bool is_for_library(const arguments *given, const gw_option *option) {
    return gw_option_named(given->command->kind, option->name) != NULL;
}

/* The files come last, so that a slip in an option is told before any waiting for input. */
static gw_status describe_job(job_run *self, gw_reason *why) {
    const arguments *given = self->given;
    for (size_t i = 0; i < given->option_count; i++) {
        argument next = given->options[i];
        if (is_for_library(given, next.option) && next.option->type != GW_OPTION_FILE)
            TRY(gw_job_set(self->job, next.option->name, next.value, why));
    }

    for (size_t i = 0; i < given->option_count; i++) {
        argument next = given->options[i];
        if (is_for_library(given, next.option) && next.option->type == GW_OPTION_FILE)
            TRY(load(self, next.option->name, next.value, why));
    }
    for (size_t i = 0; i < given->operand_count; i++)
        TRY(load(self, "map", given->operands[i], why));
    return needs_map(given) ? load(self, "map", "-", why) : GW_OK;
}

static gw_status read_format(job_run *self, gw_reason *why) {
    const char *name = arguments_value(self->given, "format");
    if (!name || gw_format_named(name, &self->format))
        return GW_OK;

    name_list names = format_names();
    phrase choices = name_list_as_choices(&names);
    return REFUSE(why, "--format is '%.80s'; it must be %.300s", name, choices.text);
}

/* An answer may well replace the map or the list that it completes. But a verdict holds nothing of them. */
static gw_status refuse_losing_an_input(const job_run *self, gw_reason *why) {
    const destination_list *outputs = &self->destinations;
    for (const destination *to = outputs->items; to < outputs->items + outputs->count; to++)
        for (const input_file *file = self->inputs; file < self->inputs + self->input_count; file++)
            if (output_would_replace(&to->file, &file->about))
                return REFUSE(why,
                              "-o names %.200s, so the verdict would replace an input of the check; name another file",
                              to->file.name);
    return GW_OK;
}

static gw_status solve_or_check(job_run *self, gw_reason *why) {
    if (!arguments_has(self->given, "quiet") && isatty(STDERR_FILENO))
        gw_job_watch(self->job, progress_show, &self->progress);

    const char *answer = arguments_value(self->given, "check");
    if (!answer)
        return gw_solve(self->job, &self->result, why);

    input_file *file;
    TRY(open_input(self, answer, false, &file, why));
    TRY(refuse_losing_an_input(self, why));
    return gw_check(self->job, file->name, file->source, &self->result, why);
}

static gw_status run_steps(job_run *self, gw_reason *why) {
    const arguments *given = self->given;
    TRY(read_format(self, why));
    TRY(idle_options_refuse(given, why));

    self->inputs = calloc(given->option_count + given->operand_count + 1, sizeof *self->inputs);
    if (!self->inputs || gw_job_new(given->command->kind, &self->job) != GW_OK)
        return FAIL_NO_MEMORY(why);

    TRY(describe_job(self, why));
    TRY(destinations_open(&self->destinations, given, self->format, self->job, why));
    gw_status status = solve_or_check(self, why);
    if (!self->result)
        return status;

    TRY(destinations_write(&self->destinations, self->result, &self->progress, why));
    *why = *gw_result_reason(self->result);
    return status;
}

static void print_warnings(const char *lines) {
    while (*lines) {
        size_t length = strcspn(lines, "\n");
        fprintf(stderr, "warning: %.*s\n", (int)length, lines);
        lines += length + 1;
    }
}

/* A result's own JSON has its reason. But a list that was cut short ends in a line that says so, if it still can. */
static bool owes_json_reason(const job_run *self, gw_status status) {
    if (self->format != GW_JSON)
        return false;
    if (!destinations_have_printed(&self->destinations))
        return true;
    return status != GW_IO_ERROR && status != gw_result_status(self->result);
}

static void tell_outcome(const job_run *self, gw_status status, const gw_reason *why) {
    if (self->result) {
        bool has_failed = gw_exit_status(status) == gw_exit_status(GW_IO_ERROR);
        if (!arguments_has(self->given, "quiet") && !has_failed)
            fputs(gw_result_summary(self->result), stderr);
        print_warnings(gw_result_warnings(self->result));
    }
    if (self->result && gw_result_has_output(self->result) && status == gw_result_status(self->result))
        idle_options_warn(self->given, self->input_count, &self->destinations, self->result);
    if (status == GW_OK)
        return;

    report(why, owes_json_reason(self, status));
    if (self->result && status == gw_result_status(self->result))
        advice_print(self->given, self->result);
}

int run_job(const arguments *given) {
    if (needs_map(given) && isatty(STDIN_FILENO)) {
        help_usage(given->command, stderr);
        return gw_exit_status(GW_BAD_INPUT);
    }

    job_run self = {.given = given};
    gw_reason why;
    gw_status status = run_steps(&self, &why);
    progress_clear(&self.progress);

    /* After `| head`, the reader has what they wanted, and wants no message. */
    bool reader_has_left = status == GW_IO_ERROR && gw_reason_code(&why) == GW_CODE_CLOSED;
    if (!reader_has_left)
        tell_outcome(&self, status, &why);

    gw_result_free(self.result);
    gw_job_free(self.job);
    for (size_t i = 0; i < self.input_count; i++)
        input_close(&self.inputs[i]);
    free(self.inputs);
    destinations_close(&self.destinations);
    return gw_exit_status(status);
}
