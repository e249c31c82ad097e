#include "options/advice.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/printable.h"

enum { LONGEST_TEXT = 400 };

gw_status advice_add(advice_list *self, unsigned family, gw_reason *why, const char *format, ...) {
    char text[LONGEST_TEXT];
    va_list values;
    va_start(values, format);
    vsnprintf(text, sizeof text, format, values);
    va_end(values);
    make_printable(text);

    advice_entry entry = {.family = family};
    TRY_PRINT(entry.shown.text, self->memory, why, "%s", text);
    TRY_GROW(self->entries, self->capacity, self->count + 1, self->memory, why);
    self->entries[self->count++] = entry;
    return GW_OK;
}

gw_status advice_replace(advice_list *self, option_id id, const char *const *values, size_t count, gw_reason *why) {
    assert(self->count > 0);
    gw_advice *latest = &self->entries[self->count - 1].shown;

    const char **copied;
    TRY_NEW(copied, count, self->memory, why);
    for (size_t i = 0; i < count; i++)
        copied[i] = values[i];

    gw_change *changes;
    TRY_NEW(changes, latest->change_count + 1, self->memory, why);
    for (size_t i = 0; i < latest->change_count; i++)
        changes[i] = latest->changes[i];
    changes[latest->change_count++] = (gw_change){option_name(id), copied, count};
    latest->changes = changes;
    return GW_OK;
}

gw_status advice_set(advice_list *self, option_id id, const char *value, gw_reason *why) {
    return advice_replace(self, id, &value, 1, why);
}

gw_status advice_set_number(advice_list *self, option_id id, uint64_t number, gw_reason *why) {
    const char *value;
    TRY_PRINT(value, self->memory, why, "%" PRIu64, number);
    return advice_set(self, id, value, why);
}

gw_status advice_drop(advice_list *self, option_id id, gw_reason *why) {
    return advice_replace(self, id, NULL, 0, why);
}

gw_status advice_replace_one(advice_list *self, const option_values *options, option_id id, size_t index,
                             const char *replacement, gw_reason *why) {
    const char **values;
    TRY_NEW(values, option_count(options, id), self->memory, why);

    size_t count = 0;
    for (size_t i = 0; i < option_count(options, id); i++) {
        const char *value = i == index ? replacement : option_text(options, id, i);
        if (value)
            values[count++] = value;
    }
    return advice_replace(self, id, values, count, why);
}
