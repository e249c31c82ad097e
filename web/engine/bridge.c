/* The few calls that the page's worker makes: one job at a time, through the public API. */
#include <emscripten.h>
#include <gridwright/gridwright.h>

#include "used_columns.h"

static gw_job *job;
static gw_result *result;
static gw_reason why;
static gw_buffer output;

/* clang-format off */
EM_JS(void, tell_progress, (const char *activity, double seconds, double fraction), {
    Module["onProgress"](UTF8ToString(activity), seconds, fraction);
})
/* clang-format on */

static bool watch(void *context, const gw_progress *progress) {
    (void)context;
    tell_progress(progress->activity, progress->seconds, progress->fraction);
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
    gw_job_set(job, "threads", "1", &why);
    return gw_job_set(job, "memory-limit", "1024", &why);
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

/* Returns the size of the bytes at page_output, or -1 if the result has no such form. */
EMSCRIPTEN_KEEPALIVE long page_write(gw_format format) {
    output.size = 0;
    gw_status status = GW_BAD_INPUT;
    if (result)
        status = gw_result_write(result, format, gw_to_buffer(&output), NULL);
    else if (format == GW_JSON)
        status = gw_reason_write_json(&why, gw_to_buffer(&output), NULL);
    return status == GW_OK ? (long)output.size : -1;
}

/* Returns the size of the bytes at page_output, or -1 if the list cannot be read. */
EMSCRIPTEN_KEEPALIVE long page_used_columns(list_kind kind, const char *group_by, const void *list, size_t size) {
    gw_reason unwanted;
    output.size = 0;
    gw_status status = write_used_columns(kind, group_by, gw_from_bytes(list, size), gw_to_buffer(&output), &unwanted);
    return status == GW_OK ? (long)output.size : -1;
}

EMSCRIPTEN_KEEPALIVE const char *page_output(void) {
    return output.bytes;
}
