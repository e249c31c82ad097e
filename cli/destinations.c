#include "destinations.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>

#include "endings.h"
#include "report.h"

static gw_status add(destination_list *self, const char *name, gw_format format, gw_job *job, gw_reason *why) {
    destination *to = &self->items[self->count++];
    to->is_standard = strcmp(name, "-") == 0;
    to->format = format;
    if (!to->is_standard)
        TRY(ending_to_format(name, &to->format, why));
    TRY(gw_job_expect_format(job, to->format, why));

    TRY(output_open(&to->file, name, why));
    if (to->format == GW_PNG && to->file.is_terminal)
        return REFUSE(why, "a PNG cannot be shown on a terminal; write it to a file with -o picture.png");
    return GW_OK;
}

gw_status destinations_open(destination_list *self, const arguments *given, gw_format format, gw_job *job,
                            gw_reason *why) {
    self->items = calloc(given->option_count + 1, sizeof *self->items);
    if (!self->items)
        return FAIL_NO_MEMORY(why);

    bool has_standard = false;
    for (size_t i = 0; i < given->option_count; i++) {
        argument next = given->options[i];
        if (strcmp(next.option->name, "output") != 0)
            continue;
        TRY(add(self, next.value, format, job, why));
        has_standard |= strcmp(next.value, "-") == 0;
    }

    bool wants_standard = self->count == 0 || arguments_has(given, "format");
    return wants_standard && !has_standard ? add(self, "-", format, job, why) : GW_OK;
}

/* With no answer, only JSON has anything to say, and no file is touched. */
static bool is_wanted(const destination *to, const gw_result *result) {
    return gw_result_has_output(result) || (to->is_standard && to->format == GW_JSON);
}

bool destination_gets_coloured_view(const destination *to, const gw_result *result) {
    const char *no_colour = getenv("NO_COLOR");
    const char *terminal = getenv("TERM");
    bool takes_colour = !(no_colour && *no_colour) && !(terminal && strcmp(terminal, "dumb") == 0);
    return to->file.is_terminal && to->format == GW_TEXT && takes_colour && !gw_result_is_list(result);
}

static bool pass_on(void *context, const void *bytes, size_t size) {
    destination *to = context;
    to->has_begun = true;
    return to->sink.write(to->sink.context, bytes, size);
}

static gw_sink sink_of(destination *to, bool is_trusted) {
    to->sink = output_sink(&to->file, is_trusted);
    return gw_to_function(pass_on, to);
}

/* A contact sheet may still be refused, halfway through its list. A file is then just dropped, but what has gone down a
 * pipe cannot be taken back. So that waits, and not for long, since the sheet keeps the list short. */
static bool may_yet_be_refused(const destination_list *self, const gw_result *result) {
    for (size_t i = 0; i < self->count && gw_result_is_list(result); i++)
        if (gw_format_is_picture(self->items[i].format))
            return true;
    return false;
}

/* A list goes to all its outputs at once, so two on one stream would be mixed. */
static bool follows_another_on_its_stream(const destination_list *self, const destination *to,
                                          const gw_result *result) {
    for (const destination *earlier = self->items; earlier < to && gw_result_is_list(result); earlier++)
        if (output_shares_stream(&earlier->file, &to->file))
            return true;
    return false;
}

static gw_status send_what_was_held_back(destination_list *self, gw_reason *why) {
    for (destination *to = self->items; to < self->items + self->count; to++) {
        if (to->held_back.size == 0)
            continue;
        gw_sink sink = sink_of(to, false);
        if (!sink.write(sink.context, to->held_back.bytes, to->held_back.size))
            return to->file.error ? output_failure(&to->file, why) : FAIL_NO_MEMORY(why);
    }
    return GW_OK;
}

static gw_status write_in_one_pass(destination_list *self, gw_result *result, gw_reason *why) {
    gw_output *outputs = calloc(self->count + 1, sizeof *outputs);
    if (!outputs)
        return FAIL_NO_MEMORY(why);

    bool is_unsure = may_yet_be_refused(self, result);
    size_t count = 0;
    for (destination *to = self->items; to < self->items + self->count; to++) {
        if (!is_wanted(to, result) || destination_gets_coloured_view(to, result))
            continue;

        bool cannot_be_taken_back = !to->file.draft && !gw_format_is_picture(to->format);
        bool must_wait = (is_unsure && cannot_be_taken_back) || follows_another_on_its_stream(self, to, result);
        outputs[count++] = (gw_output){to->format, must_wait ? gw_to_buffer(&to->held_back) : sink_of(to, false)};
    }

    gw_status status = gw_result_write_all(result, outputs, count, why);
    free(outputs);
    TRY(status);
    return send_what_was_held_back(self, why);
}

static gw_status write_all(destination_list *self, gw_result *result, gw_reason *why) {
    TRY(write_in_one_pass(self, result, why));
    for (destination *to = self->items; to < self->items + self->count; to++) {
        if (!is_wanted(to, result) || !destination_gets_coloured_view(to, result))
            continue;

        struct winsize window = {0};
        ioctl(to->file.descriptor, TIOCGWINSZ, &window);
        TRY(gw_result_show(result, window.ws_col, window.ws_row, sink_of(to, true), why));
    }
    return GW_OK;
}

gw_status destinations_write(destination_list *self, gw_result *result, progress_line *progress, gw_reason *why) {
    destination *end = self->items + self->count;
    progress_clear(progress);
    for (destination *to = self->items; to < end; to++)
        progress->is_paused |= to->file.is_terminal;

    /* The library knows only that a sink failed, and not which. */
    gw_status status = write_all(self, result, why);
    for (destination *to = self->items; to < end; to++)
        if (to->file.error)
            return output_failure(&to->file, why);
    TRY(status);

    for (destination *to = self->items; to < end; to++)
        if (is_wanted(to, result))
            TRY(output_keep(&to->file, why));
    return GW_OK;
}

bool destinations_have_printed(const destination_list *self) {
    for (size_t i = 0; i < self->count; i++)
        if (self->items[i].is_standard && self->items[i].has_begun)
            return true;
    return false;
}

void destinations_close(destination_list *self) {
    for (size_t i = 0; i < self->count; i++) {
        output_close(&self->items[i].file);
        gw_buffer_free(&self->items[i].held_back);
    }
    free(self->items);
    *self = (destination_list){0};
}
