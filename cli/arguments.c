/* Not getopt_long, which takes any unique start of a name: a script that said --li would break once a later release
 * had a second option that starts so. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "command.h"
#include "report.h"

enum { MOST_OPTIONS = 64 };

static const gw_option *find_option(const command *self, const char *name) {
    for (const gw_option *option = self->options; option->name; option++)
        if (strcmp(option->name, name) == 0)
            return option;
    return self->is_job ? gw_option_named(self->kind, name) : NULL;
}

static gw_status refuse_option(const command *self, const char *typed, const char *name, gw_reason *why) {
    const char *names[MOST_OPTIONS] = {"help"};
    size_t count = 1;
    for (const gw_option *option; count < MOST_OPTIONS && (option = command_option(self, count - 1));)
        names[count++] = option->name;
    for (size_t i = 0; command_at(i); i++)
        if (command_at(i)->is_job && self->is_job && find_option(command_at(i), name))
            return REFUSE(why, "%s is an option of %s, not of %s; see gridwright %s --help", typed, command_at(i)->name,
                          self->name, self->name);
    const char *closest = gw_closest_name(name, names, count);
    if (closest)
        return REFUSE(why, "%s has no option %.80s; did you mean --%s?", self->name, typed, closest);
    return REFUSE(why, "%s has no option %.80s; see gridwright %s --help", self->name, typed, self->name);
}

/* Takes the option at `words[*at]`, and its value. */
static gw_status take_option(arguments *self, int count, char **words, int *at, gw_reason *why) {
    const char *word = words[*at], *value = NULL;
    char name[80];
    if (word[1] == 'o' || (word[1] == 'q' && !word[2])) {
        snprintf(name, sizeof name, "%s", word[1] == 'o' ? "output" : "quiet");
        value = word[2] ? word + 2 : NULL;
    } else {
        const char *start = word + 1 + (word[1] == '-');
        size_t length = strcspn(start, "=");
        snprintf(name, sizeof name, "%.*s", (int)(length < sizeof name ? length : sizeof name - 1), start);
        value = start[length] ? start + length + 1 : NULL;
        if (word[1] != '-' && strcmp(name, "appes") != 0) /* testlib's one long option with one dash */
            return refuse_option(self->command, word, name, why);
    }
    const gw_option *option = find_option(self->command, name);
    if (!option)
        return refuse_option(self->command, word, name, why);
    if (option->type == GW_OPTION_FLAG && value)
        return REFUSE(why, "--%s takes no value, but has '%.80s'", name, value);
    if (option->type != GW_OPTION_FLAG && !value) {
        if (*at + 1 == count || (strncmp(words[*at + 1], "--", 2) == 0 && words[*at + 1][2] >= 'a'))
            return REFUSE(why, "%s needs a value: %s %s", word, word, option->placeholder);
        value = words[++*at];
    }
    self->options[self->option_count++] = (argument){option, value};
    return GW_OK;
}

gw_status arguments_parse(arguments *self, const command *chosen, int count, char **words, gw_reason *why) {
    *self = (arguments){.command = chosen, .program = words[0], .before_dashes = SIZE_MAX};
    self->options = calloc((size_t)count, sizeof *self->options);
    self->operands = calloc((size_t)count, sizeof *self->operands);
    if (!self->options || !self->operands)
        return FAIL_NO_MEMORY(why);
    gw_status status = GW_OK;
    for (int at = 2; at < count; at++) {
        gw_reason later;
        if (self->before_dashes != SIZE_MAX || words[at][0] != '-' || !words[at][1])
            self->operands[self->operand_count++] = words[at];
        else if (strcmp(words[at], "--") == 0)
            self->before_dashes = self->operand_count;
        else if (strcmp(words[at], "--help") == 0 || strcmp(words[at], "-h") == 0)
            self->wants_help = true;
        else if (take_option(self, count, words, &at, status == GW_OK ? why : &later) != GW_OK)
            status = GW_BAD_INPUT;
    }
    return status;
}

void arguments_free(arguments *self) {
    free(self->options);
    free(self->operands);
}

static const argument *last_named(const arguments *self, const char *name) {
    for (size_t i = self->option_count; i-- > 0;)
        if (strcmp(self->options[i].option->name, name) == 0)
            return &self->options[i];
    return NULL;
}

const char *arguments_value(const arguments *self, const char *name) {
    const argument *found = last_named(self, name);
    return found ? found->value : NULL;
}

bool arguments_has(const arguments *self, const char *name) {
    return last_named(self, name) != NULL;
}

gw_status arguments_number(const arguments *self, const char *name, uint64_t least, uint64_t most, uint64_t *value,
                           gw_reason *why) {
    const char *text = arguments_value(self, name);
    char *end;
    if (!text)
        return GW_OK;
    errno = 0;
    *value = strtoull(text, &end, 10);
    if (*text < '0' || *text > '9' || *end || errno || *value < least || *value > most)
        return REFUSE(why, "--%s is '%.80s'; it must be a whole number from %" PRIu64 " to %" PRIu64, name, text, least,
                      most);
    return GW_OK;
}

gw_status arguments_problem(const arguments *self, size_t index, const gw_problem **problem, gw_reason *why) {
    static const char *const names[] = {"airline", "abcd", "lshapes"};
    if (index >= self->operand_count || index >= self->before_dashes)
        return REFUSE(why, "the problem is missing; name airline, abcd or lshapes, as in: %.*s",
                      (int)strcspn(self->command->examples, "\n"), self->command->examples);
    if ((*problem = gw_problem_named(self->operands[index])))
        return GW_OK;
    const char *closest = gw_closest_name(self->operands[index], names, COUNT_OF(names));
    return REFUSE(why, "there is no problem '%.80s'; %s%s%s", self->operands[index],
                  closest ? "did you mean " : "name airline, abcd or lshapes", closest ? closest : "",
                  closest ? "?" : "");
}
