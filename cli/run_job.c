#include "run_job.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "endings.h"
#include "help.h"
#include "inputs.h"
#include "outputs.h"
#include "progress.h"
#include "report.h"

typedef struct destination {
    output_file file;
    gw_format format;
    bool is_standard, is_written;
} destination;

typedef struct job_run {
    const arguments *given;
    gw_job *job;
    gw_result *result;
    input_file *inputs;
    destination *outputs;
    size_t input_count, output_count;
    gw_format format;
    bool has_read_standard_input, has_begun_json;
    progress_line progress;
} job_run;

static gw_status open_input(job_run *self, const char *path, bool read_whole, input_file **file, gw_reason *why) {
    if (strcmp(path, "-") == 0 && self->has_read_standard_input)
        return REFUSE(why, "standard input can give only one of the inputs; put the others in files");
    self->has_read_standard_input |= strcmp(path, "-") == 0;
    *file = &self->inputs[self->input_count++];
    return input_open(*file, path, read_whole, why);
}

static gw_status load(job_run *self, const char *role, const char *path, gw_reason *why) {
    input_file *file;
    TRY(open_input(self, path, true, &file, why));
    return gw_job_load(self->job, role, file->name, file->source, why);
}

static bool needs_map(const arguments *given) {
    return !given->operand_count && !arguments_has(given, "size") && !arguments_has(given, "list-pieces");
}

static gw_status describe_job(job_run *self, gw_reason *why) {
    const arguments *given = self->given;
    for (int files = 0; files < 2; files++) /* a slip in an option is told before any waiting for input */
        for (size_t i = 0; i < given->option_count; i++) {
            argument next = given->options[i];
            if (!gw_option_named(given->command->kind, next.option->name) ||
                (next.option->type == GW_OPTION_FILE) != files)
                continue;
            TRY(files ? load(self, next.option->name, next.value, why)
                      : gw_job_set(self->job, next.option->name, next.value, why));
        }
    for (size_t i = 0; i < given->operand_count; i++)
        TRY(load(self, "map", given->operands[i], why));
    return needs_map(given) ? load(self, "map", "-", why) : GW_OK;
}

static gw_status add_output(job_run *self, const char *name, gw_reason *why) {
    destination *output = &self->outputs[self->output_count++];
    output->is_standard = strcmp(name, "-") == 0;
    output->format = self->format;
    if (!output->is_standard)
        TRY(ending_to_format(name, &output->format, why));
    TRY(gw_job_expect_format(self->job, output->format, why));

    TRY(output_open(&output->file, name, why));
    if (output->format == GW_PNG && output->file.is_terminal)
        return REFUSE(why, "a PNG cannot be shown on a terminal; write it to a file with -o picture.png");
    return GW_OK;
}

/* Before solving, so that no long search is lost to a mistyped folder. */
static gw_status open_outputs(job_run *self, gw_reason *why) {
    const arguments *given = self->given;
    bool has_standard = false;
    for (size_t i = 0; i < given->option_count; i++)
        if (strcmp(given->options[i].option->name, "output") == 0) {
            TRY(add_output(self, given->options[i].value, why));
            has_standard |= self->outputs[self->output_count - 1].is_standard;
        }
    if (!self->output_count || (arguments_has(given, "format") && !has_standard))
        return add_output(self, "-", why);
    return GW_OK;
}

static gw_status write_output(job_run *self, destination *output, gw_reason *why) {
    struct winsize window = {0};
    const char *no_colour = getenv("NO_COLOR"), *kind = getenv("TERM");
    bool is_view = output->file.is_terminal && output->format == GW_TEXT && !(no_colour && *no_colour) &&
                   !(kind && strcmp(kind, "dumb") == 0);
    gw_sink sink = output_sink(&output->file, is_view);
    gw_status status;
    progress_clear(&self->progress);
    self->progress.is_paused = output->file.is_terminal;
    self->has_begun_json |= output->is_standard;
    if (is_view) {
        ioctl(output->file.descriptor, TIOCGWINSZ, &window);
        status = gw_result_show(self->result, window.ws_col, window.ws_row, sink, why);
    } else {
        status = gw_result_write(self->result, output->format, sink, why);
    }
    output->is_written = status == GW_OK;
    return output->file.error ? output_failure(&output->file, why) : status;
}

/* A contact sheet is the one output that can still be refused, once it has met too many tilings. So the pictures go
 * first, those that hold least before the others, and no long list is made in vain. */
enum { SMALL_PICTURES, LARGE_PICTURES, OTHER_OUTPUTS, TURNS };

static int turn_of(gw_format format) {
    if (format == GW_SVG || format == GW_HTML)
        return SMALL_PICTURES;
    return format == GW_PNG ? LARGE_PICTURES : OTHER_OUTPUTS;
}

static gw_status write_outputs(job_run *self, gw_reason *why) {
    for (int turn = 0; turn < TURNS; turn++)
        for (destination *output = self->outputs; output < self->outputs + self->output_count; output++) {
            bool is_wanted = gw_result_has_output(self->result) || (output->is_standard && output->format == GW_JSON);
            if (is_wanted && turn_of(output->format) == turn)
                TRY(write_output(self, output, why));
        }

    for (size_t i = 0; i < self->output_count; i++)
        if (self->outputs[i].is_written)
            TRY(output_keep(&self->outputs[i].file, why));
    return GW_OK;
}

static gw_status run_steps(job_run *self, gw_reason *why) {
    const arguments *given = self->given;
    const char *format = arguments_value(given, "format"), *answer = arguments_value(given, "check");
    size_t most_files = given->option_count + given->operand_count + 1;
    if (format && !gw_format_named(format, &self->format))
        return REFUSE(why, "--format is '%.80s'; it must be text, csv, json, svg, html or png", format);
    self->inputs = calloc(most_files, sizeof *self->inputs);
    self->outputs = calloc(most_files, sizeof *self->outputs);
    if (!self->inputs || !self->outputs || gw_job_new(given->command->kind, &self->job) != GW_OK)
        return FAIL_NO_MEMORY(why);
    TRY(describe_job(self, why));
    TRY(open_outputs(self, why));
    if (!arguments_has(given, "quiet") && isatty(STDERR_FILENO))
        gw_job_watch(self->job, progress_show, &self->progress);
    input_file *file = NULL;
    if (answer)
        TRY(open_input(self, answer, false, &file, why));
    gw_status status = file ? gw_check(self->job, file->name, file->source, &self->result, why)
                            : gw_solve(self->job, &self->result, why);
    if (!self->result)
        return status;
    TRY(write_outputs(self, why));
    *why = *gw_result_reason(self->result);
    return status;
}

static void print_lines(const char *prefix, const char *lines) {
    for (size_t length; *lines; lines += length + 1) {
        length = strcspn(lines, "\n");
        fprintf(stderr, "%s%.*s\n", prefix, (int)length, lines);
    }
}

int run_job(const arguments *given) {
    if (needs_map(given) && isatty(STDIN_FILENO)) {
        help_usage(given->command, stderr);
        return 2;
    }
    job_run self = {.given = given};
    gw_reason why;
    gw_status status = run_steps(&self, &why);
    bool reader_has_left = status == GW_IO_ERROR && gw_reason_code(&why) == GW_CODE_CLOSED; /* as after `| head` */
    progress_clear(&self.progress);
    if (self.result && !reader_has_left) {
        if (!arguments_has(given, "quiet") && gw_exit_status(status) != 4)
            fputs(gw_result_summary(self.result), stderr);
        print_lines("warning: ", gw_result_warnings(self.result));
    }
    /* A list that was cut short ends in a line that says so. */
    if (status != GW_OK && !reader_has_left)
        report(&why, self.format == GW_JSON &&
                         (!self.has_begun_json || (status != GW_IO_ERROR && status != gw_result_status(self.result))));
    gw_result_free(self.result);
    gw_job_free(self.job);
    for (size_t i = 0; i < self.input_count; i++)
        input_close(&self.inputs[i]);
    for (size_t i = 0; i < self.output_count; i++)
        output_close(&self.outputs[i].file);
    free(self.inputs);
    free(self.outputs);
    return gw_exit_status(status);
}
