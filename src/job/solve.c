/* From a job to its result. */
#include "base/heap.h"
#include "format/table/sheet.h"
#include "format/text/decode.h"
#include "job/result.h"

enum { DEFAULT_SECONDS = 60 };

const job_type *job_type_of(gw_kind kind) {
    return kind == GW_SEAT ? &seat_job_type : kind == GW_COLOUR ? &colour_job_type : &tile_job_type;
}

/* Looks past any byte-order mark, and the zeros of UTF-16. */
static bool starts_with_integer(const input *file) {
    for (size_t i = 0; i < file->size; i++)
        if (!strchr(" \t\r\n\v\f\xEF\xBB\xBF\xFF\xFE", file->bytes[i]) || (!file->bytes[i] && i > 4096))
            return file->bytes[i] >= '0' && file->bytes[i] <= '9';
    return false;
}

gw_status result_plain_text(gw_result *result, const input *file, input *plain, gw_reason *why) {
    text_span text = {file->bytes, file->size};
    /* A contest's text is ASCII and may be huge, so it is decoded only if it starts as UTF-16 does. */
    if (file->size >= 2 && ((unsigned char)file->bytes[0] >= 0xFE || !file->bytes[0] || !file->bytes[1]))
        TRY(decode_text(file, &result->memory, &result->summary, &text, why));
    *plain = (input){file->name, text.bytes, text.size};
    return GW_OK;
}

static gw_status find_contest_input(gw_result *result, gw_reason *why) {
    const gw_job *job = result->job;
    const input *file = option_file(&job->options, OPTION_MAP, 0);
    if (option_count(&job->options, OPTION_MAP) != 1 || option_given(&job->options, OPTION_FREE) ||
        option_given(&job->options, OPTION_LABELLED) || !starts_with_integer(file) || sheet_is_expected(file))
        return GW_OK;
    for (option_id id = OPTION_MAP + 1; id < OPTION_FIRST_COMMON; id++)
        if (option_given(&job->options, id))
            return GW_OK;
    return result_plain_text(result, file, &result->contest, why);
}

gw_status result_open(gw_job *job, bool is_check, gw_result **made, gw_reason *why) {
    gw_result *result = *made = heap_zeroed(sizeof *result);
    if (!result)
        return FAIL_NO_MEMORY(why);
    bool is_open_ended = option_given(&job->options, OPTION_COUNT) || option_given(&job->options, OPTION_ALL) ||
                         option_given(&job->options, OPTION_LIMIT);
    double seconds = option_given(&job->options, OPTION_TIME_LIMIT) ? job->options.settings[OPTION_TIME_LIMIT].seconds
                     : is_open_ended                                ? 0
                                                                    : DEFAULT_SECONDS;
    atomic_fetch_add(&job->holders, 1);
    result->job = job;
    result->is_check = is_check;
    budget_start(&result->budget, (budget_limits){.seconds = seconds,
                                                  .bytes = option_number(&job->options, OPTION_MEMORY_LIMIT) << 20,
                                                  .threads = (unsigned)option_number(&job->options, OPTION_THREADS),
                                                  .watch = job->watch,
                                                  .watch_context = job->watch_context,
                                                  .steering = job->steering});
    return find_contest_input(result, why);
}

static gw_status conclude(gw_result **made, gw_status status, gw_reason *reason, gw_reason *why) {
    gw_result *result = *made;
    if (result && (result->summary.failed || result->warnings.failed))
        status = FAIL_NO_MEMORY(reason);
    if (status == GW_OK)
        reason_clear(reason);
    if (result && (status == GW_OK || status == GW_IMPOSSIBLE || status == GW_INVALID || status == GW_UNDECIDED)) {
        result->reason = *reason;
        result->has_output |= status == GW_OK || result->is_check;
    } else {
        gw_result_free(result);
        *made = NULL;
    }
    if (why)
        *why = *reason;
    return status;
}

gw_status gw_solve(gw_job *job, gw_result **result, gw_reason *why) {
    gw_reason reason;
    gw_status status = result_open(job, false, result, &reason);
    if (status == GW_OK)
        status = job_type_of(job->options.kind)->solve(*result, &reason);
    return conclude(result, status, &reason, why);
}

gw_status gw_check(gw_job *job, const char *name, gw_source answer, gw_result **result, gw_reason *why) {
    gw_reason reason;
    gw_status status = result_open(job, true, result, &reason);
    if (status == GW_OK)
        status = job_type_of(job->options.kind)->check(*result, name ? name : "the answer", answer, &reason);
    if (status == GW_IMPOSSIBLE) /* with more people than places, every answer is wrong */
        status = reason.status = GW_INVALID;
    return conclude(result, status, &reason, why);
}

void gw_result_free(gw_result *result) {
    if (!result)
        return;
    notes_free(&result->summary);
    notes_free(&result->warnings);
    pool_free(&result->memory);
    gw_job_free(result->job);
    heap_free(result);
}
