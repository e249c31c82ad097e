/* The few calls that the page makes, for one job at a time. */
#include <emscripten.h>
#include <gridwright/gridwright.h>

#include "draw/palette.h"
#include "format/text/date_text.h"
#include "listed_table.h"

static gw_job *job;
static gw_result *result;
static gw_reason why;
static gw_buffer output;

/* clang-format off */
EM_JS(void, tell_progress, (double seconds, double fraction), {
    Module["onProgress"](seconds, fraction);
})
/* clang-format on */

static bool watch(void *context, const gw_progress *progress) {
    (void)context;
    tell_progress(progress->seconds, progress->fraction);
    return true;
}

EMSCRIPTEN_KEEPALIVE gw_status page_start(gw_kind kind) {
    gw_result_free(result);
    gw_job_free(job);
    result = NULL;
    why = (gw_reason){
        .status = GW_NO_MEMORY, .code = gw_code_name(GW_CODE_MEMORY), .message = "out of memory; try a smaller job"};
    if (gw_job_new(kind, &job) != GW_OK)
        return GW_NO_MEMORY;
    gw_job_watch(job, watch, NULL);
    return gw_job_set(job, "threads", "1", &why);
}

EMSCRIPTEN_KEEPALIVE gw_status page_set(const char *name, const char *value) {
    return gw_job_set(job, name, value, &why);
}

EMSCRIPTEN_KEEPALIVE gw_status page_load(const char *role, const char *name, const void *bytes, size_t size) {
    return gw_job_load(job, role, name, gw_from_bytes(bytes, size), &why);
}

/* With a name, it checks that answer. */
EMSCRIPTEN_KEEPALIVE gw_status page_run(const char *name, const void *answer, size_t size) {
    return name ? gw_check(job, name, gw_from_bytes(answer, size), &result, &why) : gw_solve(job, &result, &why);
}

static gw_sink emptied_output(void) {
    output.size = 0;
    return gw_to_buffer(&output);
}

/* What each call that writes returns: the size of the bytes at page_output, or -1 if it failed. */
static long size_of_output(gw_status status) {
    return status == GW_OK ? (long)output.size : -1;
}

EMSCRIPTEN_KEEPALIVE long page_write(gw_format format) {
    return result ? size_of_output(gw_result_write(result, format, emptied_output(), &why)) : -1;
}

EMSCRIPTEN_KEEPALIVE long page_read_table(table_kind kind, const char *name, const void *bytes, size_t size) {
    return size_of_output(write_listed_table(kind, name, gw_from_bytes(bytes, size), emptied_output(), &why));
}

/* The lesson for a contest's input, as JSON. */
EMSCRIPTEN_KEEPALIVE long page_explain(const char *problem, const void *input, size_t size) {
    const gw_problem *named = gw_problem_named(problem);
    return size_of_output(gw_contest_explain(named, gw_from_bytes(input, size), GW_JSON, emptied_output(), &why));
}

/* The step of it that a wrong answer missed, as text. */
EMSCRIPTEN_KEEPALIVE long page_explain_miss(const char *problem, const void *input, size_t input_size,
                                            const void *answer, size_t answer_size) {
    return size_of_output(gw_contest_explain_miss(gw_problem_named(problem), gw_from_bytes(input, input_size),
                                                  gw_from_bytes(answer, answer_size), GW_TEXT, emptied_output(), &why));
}

/* The colour that the text names, or -1. */
EMSCRIPTEN_KEEPALIVE long page_colour_named(const char *text) {
    rgb colour;
    return palette_named(text, &colour) ? (long)colour : -1;
}

EMSCRIPTEN_KEEPALIVE long page_colour_at(size_t index) {
    return (long)palette_varied(index);
}

/* The age in whole years on a day, as the readers of bookings reckon it. Negative if either text is not a date. */
EMSCRIPTEN_KEEPALIVE int page_age_on(const char *day_text, const char *born_text, bool is_month_first) {
    date day;
    gw_reason unwanted;
    if (date_from_option(day_text, &day, &unwanted) != GW_OK)
        return -1;

    date_readings readings = date_read_both_ways(born_text, day);
    date born = is_month_first ? readings.month_first : readings.day_first;
    return date_exists(born) ? date_years_between(born, day) : -1;
}

/* Why the last call failed. */
EMSCRIPTEN_KEEPALIVE long page_write_reason(void) {
    return size_of_output(gw_reason_write_json(&why, emptied_output(), NULL));
}

EMSCRIPTEN_KEEPALIVE const char *page_output(void) {
    return output.bytes;
}
