#include "command.h"

#include <string.h>

static bool is_called(const command *self, const char *name) {
    if (strcmp(name, self->name) == 0)
        return true;
    return self->other_name && strcmp(name, self->other_name) == 0;
}

const command *command_named(const command *const *commands, const char *name) {
    for (size_t i = 0; commands[i]; i++)
        if (is_called(commands[i], name))
            return commands[i];
    return NULL;
}

const command *command_for_job(const command *const *commands, gw_kind kind) {
    for (size_t i = 0; commands[i]; i++)
        if (commands[i]->is_job && commands[i]->kind == kind)
            return commands[i];
    return NULL;
}

static size_t library_option_count(const command *self) {
    if (!self->is_job)
        return 0;

    size_t count = 0;
    while (gw_option_at(self->kind, count))
        count++;
    return count;
}

/* The library's options come before the command's own. */
const gw_option *command_option(const command *self, size_t index) {
    size_t library_count = library_option_count(self);
    if (index < library_count)
        return gw_option_at(self->kind, index);

    for (size_t own = 0; self->options[own].name; own++)
        if (library_count + own == index)
            return &self->options[own];
    return NULL;
}

const gw_option *command_option_named(const command *self, const char *name) {
    for (const gw_option *option = self->options; option->name; option++)
        if (strcmp(option->name, name) == 0)
            return option;

    return self->is_job ? gw_option_named(self->kind, name) : NULL;
}

/* The commands that are not jobs have too few options to need groups. */
static const char *group_of(const gw_option *option) {
    return option->group ? option->group : "Options";
}

static bool share_group(const gw_option *one, const gw_option *other) {
    return strcmp(group_of(one), group_of(other)) == 0;
}

static bool opens_group(const command *self, size_t index) {
    const gw_option *option = command_option(self, index);
    for (size_t earlier = 0; earlier < index; earlier++)
        if (share_group(command_option(self, earlier), option))
            return false;
    return true;
}

static bool next_in_group(option_walk *self) {
    for (size_t i = self->index + 1; command_option(self->of, i); i++) {
        if (!share_group(command_option(self->of, i), self->option))
            continue;

        self->index = i;
        self->option = command_option(self->of, i);
        self->opens_group = false;
        return true;
    }
    return false;
}

static bool next_group(option_walk *self, size_t from) {
    for (size_t i = from; command_option(self->of, i); i++) {
        if (!opens_group(self->of, i))
            continue;

        self->index = i;
        self->opener = i;
        self->option = command_option(self->of, i);
        self->group = group_of(self->option);
        self->opens_group = true;
        return true;
    }
    return false;
}

bool option_walk_next(option_walk *self) {
    if (!self->option)
        return next_group(self, 0);
    return next_in_group(self) || next_group(self, self->opener + 1);
}
