#include "job/job.h"

#include <string.h>

#include "base/heap.h"
#include "base/number.h"
#include "format/text/text.h"

enum { MOST_VALUES = 1 << 20, MOST_ROOMS = 1000, MOST_VALUE_BYTES = 1 << 20, MOST_SECONDS = 1000000000 };

gw_status gw_job_new(gw_kind kind, gw_job **job) {
    *job = NULL;
    if ((unsigned)kind > GW_TILE)
        return GW_BAD_INPUT;
    if (!(*job = heap_zeroed(sizeof **job)))
        return GW_NO_MEMORY;
    (*job)->kind = kind;
    atomic_init(&(*job)->holders, 1);
    return GW_OK;
}

void gw_job_free(gw_job *job) {
    if (!job || atomic_fetch_sub(&job->holders, 1) > 1)
        return;
    pool_free(&job->memory);
    heap_free(job);
}

void gw_job_watch(gw_job *job, gw_watch_function *watch, void *context) {
    job->watch = watch;
    job->watch_context = context;
}

static const char *name_of(option_id id) {
    return option_row_of(id)->shown.name;
}

static gw_status find_option(const gw_job *job, const char *name, option_id *id, gw_reason *why) {
    if (name && option_find(job->kind, name, id))
        return GW_OK;
    const char *names[OPTION_TOTAL];
    size_t count = 0;
    for (const gw_option *option; (option = gw_option_at(job->kind, count));)
        names[count++] = option->name;
    const char *closest = name ? gw_closest_name(name, names, count) : NULL;
    reason_set(why, GW_BAD_INPUT, GW_CODE_OPTION, "this job has no option '%.80s'", name ? name : "");
    if (closest)
        reason_append(why, "; did you mean '%s'?", closest);
    return GW_BAD_INPUT;
}

/* By hand, because strtod follows the program's locale. */
static bool parse_seconds(const char *text, double *seconds) {
    uint64_t whole = 0;
    bool has_digits = take_number(&text, &whole);
    double place = 1;
    *seconds = (double)whole;
    for (text += *text == '.'; *text >= '0' && *text <= '9'; text++, has_digits = true)
        *seconds += (*text - '0') * (place /= 10);
    return has_digits && !*text && *seconds <= MOST_SECONDS;
}

static gw_status keep_text(gw_job *job, option_id id, const char *value, gw_reason *why) {
    const gw_option *option = &option_row_of(id)->shown;
    setting *kept = &job->settings[id];
    bool joins = option->type == GW_OPTION_LIST && kept->count;
    size_t index = option->repeatable ? kept->count : 0;
    if (index == MOST_VALUES || strlen(value) + (joins ? strlen(kept->texts[0]) : 0) > MOST_VALUE_BYTES)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_LIMIT, "--%s is past the limit of %d values or bytes; use a file",
                    option->name, MOST_VALUES);
    const char *text = pool_printf(&job->memory, "%s%s%s", joins ? kept->texts[0] : "", joins ? "," : "", value);
    if (!text)
        return pool_failure(&job->memory, why);
    TRY_GROW(kept->texts, kept->capacity, index + 1, &job->memory, why);
    kept->texts[index] = text;
    kept->count = index + 1;
    return GW_OK;
}

gw_status gw_job_set(gw_job *job, const char *name, const char *value, gw_reason *why) {
    gw_reason unwanted;
    option_id id;
    why = why ? why : &unwanted;
    TRY(find_option(job, name, &id, why));
    const option_row *row = option_row_of(id);
    setting changed = job->settings[id];
    changed.count = 1;
    if (row->shown.type == GW_OPTION_FILE)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "--%s is a file; give its bytes with gw_job_load", name);
    if (row->shown.type == GW_OPTION_FLAG) {
        if (value && strcmp(value, "true") != 0 && strcmp(value, "false") != 0)
            return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "--%s takes no value, but has '%.80s'", name, value);
        changed.count = !value || *value == 't';
    } else if (!value || !*value) {
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "--%s needs a value: --%s %s", name, name,
                    row->shown.placeholder);
    } else if (row->shown.type == GW_OPTION_INTEGER) {
        if (!parse_number(value, &changed.number) || changed.number < row->least || changed.number > row->most)
            return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION,
                        "--%s is '%.80s'; it must be a whole number from %" PRIu64 " to %" PRIu64, name, value,
                        row->least, row->most);
    } else if (row->shown.type == GW_OPTION_SECONDS) {
        if (!parse_seconds(value, &changed.seconds))
            return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "--%s is '%.80s'; it must be seconds, such as 30 or 0.5",
                        name, value);
    } else {
        return keep_text(job, id, value, why);
    }
    job->settings[id] = changed;
    return GW_OK;
}

gw_status gw_job_load(gw_job *job, const char *role, const char *name, gw_source source, gw_reason *why) {
    gw_reason unwanted;
    option_id id;
    why = why ? why : &unwanted;
    name = name ? name : role;
    TRY(find_option(job, role, &id, why));
    setting *kept = &job->settings[id];
    if (option_row_of(id)->shown.type != GW_OPTION_FILE)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "--%s is not a file; give its value with gw_job_set", role);
    if (kept->count && (id != OPTION_MAP || job->kind != GW_COLOUR))
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "there are two files for the %s, %.200s and %.200s; give one",
                    role, kept->files[0].name, name);
    if (kept->count == MOST_ROOMS)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_LIMIT, "this is past the limit of %d rooms; split the job", MOST_ROOMS);
    TRY_GROW(kept->files, kept->capacity, kept->count + 1, &job->memory, why);
    TRY(input_read(name, source, &job->memory, &kept->files[kept->count], why));
    kept->count++;
    return GW_OK;
}

gw_status job_refuse_both(const gw_job *job, option_id one, option_id other, gw_reason *why) {
    if (job_has(job, one) && job_has(job, other))
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "--%s and --%s do not go together; drop one", name_of(one),
                    name_of(other));
    return GW_OK;
}

gw_status job_require_with(const gw_job *job, option_id given, option_id needed, gw_reason *why) {
    if (job_has(job, given) && !job_has(job, needed))
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "--%s needs --%s; add that, or drop it", name_of(given),
                    name_of(needed));
    return GW_OK;
}
