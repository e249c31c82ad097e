/* Takes a command line apart. This is not getopt_long, which takes any unique start of a name: a script that said --li
 * would break once a later release had a second option that starts so. */
#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "command.h"
#include "names.h"
#include "report.h"

enum { NAME_SIZE = 80, WORDS_BEFORE_ARGUMENTS = 2 };

typedef struct word_queue {
    char **words;
    int count, next;
} word_queue;

/* An option as it was written, which may name no option at all. */
typedef struct typed_option {
    const char *word;
    char name[NAME_SIZE];
    const char *value; /* NULL unless it is in the same word */
    bool has_right_dashes;
} typed_option;

static typed_option split_option(const char *word) {
    assert(word[0] == '-' && word[1]);

    if (word[1] == 'o') {
        const char *joined_value = word[2] ? word + 2 : NULL;
        return (typed_option){.word = word, .name = "output", .value = joined_value, .has_right_dashes = true};
    }
    if (strcmp(word, "-q") == 0)
        return (typed_option){.word = word, .name = "quiet", .has_right_dashes = true};

    bool has_two_dashes = word[1] == '-';
    const char *name = word + (has_two_dashes ? 2 : 1);
    size_t length = strcspn(name, "=");

    typed_option typed = {.word = word, .has_right_dashes = has_two_dashes};
    memcpy(typed.name, name, length < NAME_SIZE ? length : NAME_SIZE - 1);
    if (name[length] == '=')
        typed.value = name + length + 1;

    /* testlib's systems pass this one long option with a single dash, and some of them in capitals. */
    static const char appes[] = "appes";
    if (strcasecmp(typed.name, appes) == 0) {
        memcpy(typed.name, appes, sizeof appes);
        typed.has_right_dashes = true;
    }
    return typed;
}

static const command *job_with_option(const command *const *commands, const char *name) {
    for (size_t i = 0; commands[i]; i++)
        if (commands[i]->is_job && command_option_named(commands[i], name))
            return commands[i];
    return NULL;
}

static const char *closest_option(const command *chosen, const char *name) {
    name_list options = {0};
    name_list_add(&options, "help");
    for (size_t i = 0; command_option(chosen, i); i++)
        name_list_add(&options, command_option(chosen, i)->name);

    return name_list_closest(&options, name);
}

static gw_status refuse_option(const arguments *self, const typed_option *typed, gw_reason *why) {
    const command *chosen = self->command;

    /* An option of the chosen command gets here only for want of its second dash. */
    const command *owner = job_with_option(self->commands, typed->name);
    if (chosen->is_job && owner && !command_option_named(chosen, typed->name))
        return REFUSE(why, "%s is an option of %s, not of %s; see gridwright %s --help", typed->word, owner->name,
                      chosen->name, chosen->name);

    const char *closest = closest_option(chosen, typed->name);
    if (closest)
        return REFUSE(why, "%s has no option %.80s; did you mean --%s?", chosen->name, typed->word, closest);
    return REFUSE(why, "%s has no option %.80s; see gridwright %s --help", chosen->name, typed->word, chosen->name);
}

/* A value may start with dashes, as a row of a map does, so long as it does not look like an option's name. */
static bool has_value_next(const word_queue *rest) {
    if (rest->next == rest->count)
        return false;

    const char *word = rest->words[rest->next];
    bool looks_like_option = strncmp(word, "--", 2) == 0 && word[2] >= 'a';
    return !looks_like_option;
}

/* Takes the option in `word`, and its value, which may be the first of the `rest`. */
static gw_status take_option(arguments *self, const char *word, word_queue *rest, gw_reason *why) {
    typed_option typed = split_option(word);
    const gw_option *option = command_option_named(self->command, typed.name);
    if (!option || !typed.has_right_dashes)
        return refuse_option(self, &typed, why);

    bool is_flag = option->type == GW_OPTION_FLAG;
    if (is_flag && typed.value)
        return REFUSE(why, "--%s takes no value, but has '%.80s'", typed.name, typed.value);

    if (!is_flag && !typed.value) {
        if (!has_value_next(rest))
            return REFUSE(why, "%s needs a value: %s %s", word, word, option->placeholder);
        typed.value = rest->words[rest->next++];
    }

    self->options[self->option_count++] = (argument){option, typed.value};
    return GW_OK;
}

static gw_status take_word(arguments *self, word_queue *rest, gw_reason *why) {
    char *word = rest->words[rest->next++];
    bool is_operand = arguments_have_dashes(self) || word[0] != '-' || strcmp(word, "-") == 0;

    if (is_operand)
        self->operands[self->operand_count++] = word;
    else if (strcmp(word, "--") == 0)
        self->before_dashes = self->operand_count;
    else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0)
        self->wants_help = true;
    else
        return take_option(self, word, rest, why);
    return GW_OK;
}

gw_status arguments_parse(arguments *self, const command *const *commands, const command *chosen, int count,
                          char **words, gw_reason *why) {
    assert(count >= WORDS_BEFORE_ARGUMENTS);
    *self = (arguments){.command = chosen, .program = words[0], .before_dashes = SIZE_MAX, .commands = commands};

    /* These are longer than they need be, so the operands end with a NULL and can be run as a command. */
    self->options = calloc((size_t)count, sizeof *self->options);
    self->operands = calloc((size_t)count, sizeof *self->operands);
    if (!self->options || !self->operands)
        return FAIL_NO_MEMORY(why);

    gw_status first_status = GW_OK;
    word_queue rest = {.words = words, .count = count, .next = WORDS_BEFORE_ARGUMENTS};
    while (rest.next < rest.count) {
        gw_reason fault;
        gw_status status = take_word(self, &rest, &fault);
        if (status != GW_OK && first_status == GW_OK) {
            first_status = status;
            *why = fault;
        }
    }
    return first_status;
}

void arguments_free(arguments *self) {
    free(self->options);
    free(self->operands);
}
