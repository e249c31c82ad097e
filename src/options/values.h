/* A job's options and files, as they were given. Each is checked alone when it is set; what they mean together is for
 * pairs.h and the job's reader to say. */
#ifndef OPTIONS_VALUES_H
#define OPTIONS_VALUES_H

#include "base/input.h"
#include "gridwright/advice.h"
#include "options/table.h"

/* That colour takes: as maps, and as the sheets that they hold. */
enum { OPTIONS_MOST_ROOMS = 1000 };

typedef struct option_setting {
    size_t count; /* of values; more than 1 only if the option is repeatable, or for colour's maps */
    size_t capacity;
    const char **texts;
    input *files;
    uint64_t number;
    double seconds;
    bool is_joined; /* it is a list that was given in several parts */
} option_setting;

/* Start one as {.kind = ...}. A copy shares the texts and files, and may be changed by options_change alone. */
typedef struct option_values {
    gw_kind kind;
    option_setting settings[OPTION_TOTAL];
} option_values;

/* As gw_job_set and gw_job_load. Always pass the same pool. */
gw_status options_set(option_values *self, const char *name, const char *value, pool *owner, gw_reason *why);
gw_status options_load(option_values *self, const char *role, const char *name, gw_source source, pool *owner,
                       gw_reason *why);

/* Gives some options new values in place of their own. On failure nothing has changed. */
gw_status options_change(option_values *self, const gw_change *changes, size_t count, pool *owner, gw_reason *why);

static inline size_t option_count(const option_values *self, option_id id) {
    return self->settings[id].count;
}

static inline bool option_given(const option_values *self, option_id id) {
    return option_count(self, id) > 0;
}

/* An integer option's value, or its default. */
static inline uint64_t option_number(const option_values *self, option_id id) {
    return option_given(self, id) ? self->settings[id].number : option_row_of(id)->standard;
}

/* The index-th value or file, or NULL. A list that was set several times is one text, joined by commas. */
static inline const char *option_text(const option_values *self, option_id id, size_t index) {
    return index < option_count(self, id) ? self->settings[id].texts[index] : NULL;
}

static inline const input *option_file(const option_values *self, option_id id, size_t index) {
    return index < option_count(self, id) ? &self->settings[id].files[index] : NULL;
}

#endif
