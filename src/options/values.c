#include "options/values.h"

#include <string.h>

#include "base/number.h"

enum { MOST_VALUES = 1 << 20, MOST_VALUE_BYTES = 1 << 20, MOST_SECONDS = 1000000000 };

static gw_status find_option(gw_kind kind, const char *name, option_id *id, gw_reason *why) {
    if (name && option_find(kind, name, id))
        return GW_OK;

    const char *names[OPTION_TOTAL];
    size_t count = 0;
    for (; gw_option_at(kind, count); count++)
        names[count] = gw_option_at(kind, count)->name;

    reason_set(why, GW_BAD_INPUT, GW_CODE_OPTION, "this job has no option '%.80s'", name ? name : "");
    const char *closest = name ? gw_closest_name(name, names, count) : NULL;
    if (closest)
        reason_append(why, "; did you mean '%s'?", closest);
    return GW_BAD_INPUT;
}

static gw_status set_flag(option_setting *setting, const char *name, const char *value, gw_reason *why) {
    bool is_on = !value || strcmp(value, "true") == 0;
    if (!is_on && strcmp(value, "false") != 0)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "--%s takes no value, but has '%.80s'", name, value);

    setting->count = is_on ? 1 : 0;
    return GW_OK;
}

static gw_status set_integer(option_setting *setting, const option_row *row, const char *value, gw_reason *why) {
    uint64_t number;
    if (!parse_number(value, &number) || number < row->least || number > row->most)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION,
                    "--%s is '%.80s'; it must be a whole number from %" PRIu64 " to %" PRIu64, row->shown.name, value,
                    row->least, row->most);

    *setting = (option_setting){.count = 1, .number = number};
    return GW_OK;
}

/* By hand, because strtod follows the program's locale. */
static bool parse_seconds(const char *text, double *seconds) {
    uint64_t whole = 0;
    bool has_digits = take_number(&text, &whole);
    *seconds = (double)whole;

    if (*text == '.')
        text++;
    double worth = 1;
    for (; *text >= '0' && *text <= '9'; text++) {
        worth /= 10;
        *seconds += (*text - '0') * worth;
        has_digits = true;
    }
    return has_digits && !*text && *seconds <= MOST_SECONDS;
}

static gw_status set_seconds(option_setting *setting, const char *name, const char *value, gw_reason *why) {
    double seconds;
    if (!parse_seconds(value, &seconds))
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "--%s is '%.80s'; it must be seconds, such as 30 or 0.5", name,
                    value);

    *setting = (option_setting){.count = 1, .seconds = seconds};
    return GW_OK;
}

static gw_status set_text(option_setting *setting, const gw_option *option, const char *value, pool *owner,
                          gw_reason *why) {
    bool extends_list = option->type == GW_OPTION_LIST && setting->count > 0;
    const char *earlier = extends_list ? setting->texts[0] : "";
    size_t index = option->repeatable ? setting->count : 0;
    if (index == MOST_VALUES || strlen(earlier) + strlen(value) > MOST_VALUE_BYTES)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_LIMIT, "--%s is past the limit of %d values or bytes; use a file",
                    option->name, MOST_VALUES);

    const char *text;
    TRY_PRINT(text, owner, why, "%s%s%s", earlier, extends_list ? "," : "", value);
    TRY_GROW(setting->texts, setting->capacity, index + 1, owner, why);
    setting->texts[index] = text;
    setting->count = index + 1;
    setting->is_joined = extends_list;
    return GW_OK;
}

gw_status options_set(option_values *self, const char *name, const char *value, pool *owner, gw_reason *why) {
    option_id id;
    TRY(find_option(self->kind, name, &id, why));
    const option_row *row = option_row_of(id);
    option_setting *setting = &self->settings[id];

    if (row->shown.type == GW_OPTION_FILE)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "--%s is a file; give its bytes with gw_job_load", name);
    if (row->shown.type == GW_OPTION_FLAG)
        return set_flag(setting, name, value, why);
    if (!value || !*value)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "--%s needs a value: --%s %s", name, name,
                    row->shown.placeholder);

    if (row->shown.type == GW_OPTION_INTEGER)
        return set_integer(setting, row, value, why);
    if (row->shown.type == GW_OPTION_SECONDS)
        return set_seconds(setting, name, value, why);
    return set_text(setting, &row->shown, value, owner, why);
}

gw_status options_load(option_values *self, const char *role, const char *name, gw_source source, pool *owner,
                       gw_reason *why) {
    option_id id;
    TRY(find_option(self->kind, role, &id, why));
    if (option_row_of(id)->shown.type != GW_OPTION_FILE)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "--%s is not a file; give its value with gw_job_set", role);

    option_setting *setting = &self->settings[id];
    bool takes_several = id == OPTION_MAP && self->kind == GW_COLOUR;
    if (setting->count > 0 && !takes_several)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION, "there are two files for the %s, %.200s and %.200s; give one",
                    role, setting->files[0].name, name);
    if (setting->count == OPTIONS_MOST_ROOMS)
        return FAIL(why, GW_BAD_INPUT, GW_CODE_LIMIT, "this is past the limit of %d rooms; split the job",
                    OPTIONS_MOST_ROOMS);

    TRY_GROW(setting->files, setting->capacity, setting->count + 1, owner, why);
    TRY(input_read(name, source, owner, &setting->files[setting->count], why));
    setting->count++;
    return GW_OK;
}

/* A change can bring no new bytes, so it gives a file by the name of one that the job has already. */
static gw_status reuse_file(const option_values *self, const char *name, option_setting *setting, pool *owner,
                            gw_reason *why) {
    for (option_id id = 0; id < OPTION_TOTAL; id++) {
        for (size_t i = 0; option_row_of(id)->shown.type == GW_OPTION_FILE && i < option_count(self, id); i++) {
            if (setting->count > 0 || !name || strcmp(option_file(self, id, i)->name, name) != 0)
                continue;

            TRY_GROW(setting->files, setting->capacity, 1, owner, why);
            setting->files[setting->count++] = *option_file(self, id, i);
            return GW_OK;
        }
    }
    return FAIL(why, GW_BAD_INPUT, GW_CODE_OPTION,
                "a change can give an option only one file, which the job already has; load it with gw_job_load");
}

gw_status options_change(option_values *self, const gw_change *changes, size_t count, pool *owner, gw_reason *why) {
    option_values changed = *self;
    for (size_t index = 0; index < count; index++) {
        const gw_change *change = &changes[index];
        option_id id;
        TRY(find_option(self->kind, change->option, &id, why));

        /* The new values get an array of their own, so the old one is left as it was for whoever shares it. */
        changed.settings[id] = (option_setting){0};
        for (size_t i = 0; i < change->value_count; i++) {
            if (option_row_of(id)->shown.type == GW_OPTION_FILE)
                TRY(reuse_file(self, change->values[i], &changed.settings[id], owner, why));
            else
                TRY(options_set(&changed, change->option, change->values[i], owner, why));
        }
    }

    *self = changed;
    return GW_OK;
}
