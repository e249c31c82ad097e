/* What a result says, and writing it out. */
#include "job/result.h"

#include "output/formats.h"
#include "output/pass.h"

gw_status gw_job_expect_format(gw_job *job, gw_format format, gw_reason *why) {
    gw_reason unwanted;
    TRY(format_require_known(format, why ? why : &unwanted));
    job->expected_formats |= 1U << format;
    return GW_OK;
}

gw_status gw_result_status(const gw_result *result) {
    return result->reason.status;
}

const gw_reason *gw_result_reason(const gw_result *result) {
    return &result->reason;
}

const gw_advice *gw_result_advice(const gw_result *result, size_t index) {
    return index < result->advice.count ? &result->advice.entries[index].shown : NULL;
}

bool gw_result_has_output(const gw_result *result) {
    return result->shown.has_output;
}

bool gw_result_is_list(const gw_result *result) {
    return result->shown.kind == VIEW_LIST && result->shown.has_output;
}

const char *gw_result_summary(const gw_result *result) {
    return notes_text(result->shown.summary);
}

const char *gw_result_warnings(const gw_result *result) {
    return notes_text(result->shown.warnings);
}

gw_status gw_result_write_all(gw_result *result, const gw_output *outputs, size_t count, gw_reason *why) {
    gw_reason unwanted;
    budget_restart(result->shown.budget);
    return pass_write(&result->shown, outputs, count, why ? why : &unwanted);
}

gw_status gw_result_write(gw_result *result, gw_format format, gw_sink sink, gw_reason *why) {
    return gw_result_write_all(result, &(gw_output){format, sink}, 1, why);
}

gw_status gw_result_show(gw_result *result, unsigned columns, unsigned lines, gw_sink sink, gw_reason *why) {
    gw_reason unwanted;
    budget_restart(result->shown.budget);
    return pass_show(&result->shown, (terminal){columns, lines}, sink, why ? why : &unwanted);
}
