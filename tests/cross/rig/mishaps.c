/* Looking at the stack for new call sites is slow, so only some questions are asked again: the first to run each set of
 * methods to each end, and now and then another. */
#include "cross/rig/mishaps.h"

#include "cross/rig/digest.h"
#include "support/call_sites.h"
#include "support/failing_heap.h"
#include "support/testing.h"

enum { KIND_SLOTS = 1 << 16, QUESTIONS_A_SAMPLE = 97 };
enum { MOST_POLLS = 50 }; /* a longer search would take too long to repeat */

typedef struct repeat {
    driver *steered;
    gw_job *job;
} repeat;

static bool drop(void *context, const void *bytes, size_t size) {
    (void)context, (void)bytes, (void)size;
    return true;
}

static gw_status ask_again(const void *context) {
    const repeat *self = context;
    self->steered->polls = 0;

    gw_result *result = NULL;
    gw_status status = driver_run(self->steered, self->job, &result, NULL);
    gw_status written = GW_OK;
    if (result)
        written = gw_result_write(result, self->steered->asked.format, gw_to_function(drop, NULL), NULL);

    gw_result_free(result);
    return written == GW_OK ? status : written;
}

static bool cancel_at_new_site(void *context, const gw_progress *progress) {
    static call_sites cancelled_under;
    bool *has_cancelled = context;
    (void)progress;
    *has_cancelled = *has_cancelled || call_sites_add_stack(&cancelled_under);
    return !*has_cancelled;
}

static void cancel_new_polls(const repeat *again, gw_status expected) {
    long live_before = heap_live_blocks();
    bool has_cancelled;
    gw_job_watch(again->job, cancel_at_new_site, &has_cancelled);

    do {
        has_cancelled = false;
        gw_status status = ask_again(again);

        /* A verdict that the SAT solver reaches in the same moment still stands. */
        bool is_right = status == expected || (has_cancelled && status == GW_CANCELLED);
        if (!is_right)
            print_last_question();
        EXPECT(is_right, "status %d when it is asked again%s", (int)status, has_cancelled ? " and cancelled" : "");
        EXPECT(heap_live_blocks() == live_before, "a cancelled job leaks");
    } while (has_cancelled);
}

static bool is_first_of_its_kind(const driver *answered, const reply *replied) {
    static bool has_come[KIND_SLOTS];
    uint64_t kind = digest_of(replied->status == GW_OK ? "" : replied->why.code, answered->asked.format);
    for (size_t i = 0; i < answered->noted_count; i++)
        kind = digest_of(answered->noted[i], kind);

    bool is_first = !has_come[kind % KIND_SLOTS];
    has_come[kind % KIND_SLOTS] = true;
    return is_first;
}

void try_mishaps(const driver *answered, const reply *replied) {
    static unsigned questions;
    if (answered->polls > MOST_POLLS || replied->status == GW_CANCELLED)
        return;

    bool is_sampled = ++questions % QUESTIONS_A_SAMPLE == 0;
    if (!is_first_of_its_kind(answered, replied) && !is_sampled)
        return;

    driver steered = driver_for(answered->job, answered->asked);
    steered.asked.most_polls = 0;
    repeat again = {&steered, driver_make_job(&steered)};
    fail_new_allocations(ask_again, &again, replied->status);
    cancel_new_polls(&again, replied->status);
    gw_job_free(again.job);
}
