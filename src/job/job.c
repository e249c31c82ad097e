/* Making a job, and giving it its options and files. */
#include "job/job.h"

#include "base/heap.h"

gw_status gw_job_new(gw_kind kind, gw_job **job) {
    *job = NULL;
    if ((unsigned)kind > GW_TILE)
        return GW_BAD_INPUT;

    gw_job *made = heap_zeroed(sizeof *made);
    if (!made)
        return GW_NO_MEMORY;

    made->options.kind = kind;
    atomic_init(&made->holders, 1);
    *job = made;
    return GW_OK;
}

gw_job *job_hold(gw_job *job) {
    atomic_fetch_add(&job->holders, 1);
    return job;
}

/* Gives a setting, which shares its texts or files with another, copies of its own. */
static gw_status copy_values(option_setting *setting, pool *owner, gw_reason *why) {
    option_setting shared = *setting;
    setting->capacity = shared.count;
    if (shared.texts)
        TRY_NEW(setting->texts, shared.count, owner, why);
    if (shared.files)
        TRY_NEW(setting->files, shared.count, owner, why);

    for (size_t i = 0; i < shared.count && shared.texts; i++)
        TRY_PRINT(setting->texts[i], owner, why, "%s", shared.texts[i]);
    for (size_t i = 0; i < shared.count && shared.files; i++) {
        const input *file = &shared.files[i];
        TRY(input_read(file->name, gw_from_bytes(file->bytes, file->size), owner, &setting->files[i], why));
    }
    return GW_OK;
}

gw_status job_copy(const gw_job *job, gw_job **copy, gw_reason *why) {
    if (gw_job_new(job->options.kind, copy) != GW_OK)
        return FAIL_NO_MEMORY(why);

    gw_job *made = *copy;
    made->options = job->options;
    made->expected_formats = job->expected_formats;
    made->problem = job->problem;
    made->watch = job->watch;
    made->watch_context = job->watch_context;
    made->steering = job->steering;

    for (option_id id = 0; id < OPTION_TOTAL; id++)
        TRY(copy_values(&made->options.settings[id], &made->memory, why));
    return GW_OK;
}

void gw_job_free(gw_job *job) {
    if (!job)
        return;

    bool has_other_holders = atomic_fetch_sub(&job->holders, 1) > 1;
    if (has_other_holders)
        return;

    pool_free(&job->memory);
    heap_free(job);
}

void gw_job_watch(gw_job *job, gw_watch_function *watch, void *context) {
    job->watch = watch;
    job->watch_context = context;
}

gw_status gw_job_set(gw_job *job, const char *name, const char *value, gw_reason *why) {
    gw_reason unwanted;
    return options_set(&job->options, name, value, &job->memory, why ? why : &unwanted);
}

gw_status gw_job_load(gw_job *job, const char *role, const char *name, gw_source source, gw_reason *why) {
    gw_reason unwanted;
    return options_load(&job->options, role, name ? name : role, source, &job->memory, why ? why : &unwanted);
}

gw_status gw_job_follow_advice(gw_job *job, const gw_advice *advice, gw_reason *why) {
    gw_reason unwanted;
    return options_change(&job->options, advice->changes, advice->change_count, &job->memory, why ? why : &unwanted);
}
