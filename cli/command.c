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
