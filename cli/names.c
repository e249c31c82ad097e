#include "names.h"

#include <string.h>

#include "command.h"

void name_list_add(name_list *self, const char *name) {
    if (self->count < MOST_NAMES)
        self->names[self->count++] = name;
}

const char *name_list_closest(const name_list *self, const char *typed) {
    return gw_closest_name(typed, self->names, self->count);
}

static phrase join(const name_list *self, const char *separator, const char *last_separator) {
    phrase joined = {0};
    for (size_t i = 0; i < self->count; i++) {
        bool is_last = i + 1 == self->count;
        if (i > 0)
            phrase_add(&joined, "%s", is_last ? last_separator : separator);
        phrase_add(&joined, "%s", self->names[i]);
    }
    return joined;
}

phrase name_list_as_choices(const name_list *self) {
    return join(self, ", ", " or ");
}

phrase name_list_as_words(const name_list *self) {
    return join(self, " ", " ");
}

name_list problem_names(void) {
    name_list list = {0};
    for (size_t i = 0; gw_problem_at(i); i++)
        name_list_add(&list, gw_problem_at(i)->name);
    return list;
}

name_list problem_names_of_job(gw_kind kind) {
    name_list list = {0};
    for (size_t i = 0; gw_problem_at(i); i++)
        if (gw_problem_at(i)->kind == kind)
            name_list_add(&list, gw_problem_at(i)->name);
    return list;
}

name_list format_names(void) {
    name_list list = {0};
    for (gw_format format = 0; gw_format_name(format); format++)
        name_list_add(&list, gw_format_name(format));
    return list;
}

name_list format_endings(void) {
    name_list list = {0};
    for (gw_format format = 0; gw_format_ending(format); format++)
        name_list_add(&list, gw_format_ending(format));
    return list;
}
