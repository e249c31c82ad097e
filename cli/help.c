#include "help.h"

#include <string.h>

#include "blanks.h"
#include "names.h"

enum { PAGE_WIDTH = 80, MARGIN = 2, GAP = 2 };

phrase help_details(const command *self) {
    phrase details = fill_blanks(self->details);
    if (self->more_details) {
        phrase more = fill_blanks(self->more_details);
        phrase_add(&details, "%s", more.text);
    }
    if (!self->is_job)
        return details;

    name_list problems = problem_names_of_job(self->kind);
    if (problems.count) {
        phrase choices = name_list_as_choices(&problems);
        phrase_add(&details, "An input that starts with a number is the contest problem %s.\n", choices.text);
    }
    return details;
}

phrase help_option_heading(const gw_option *option) {
    phrase heading = {0};
    if (strcmp(option->name, "output") == 0)
        phrase_add(&heading, "-o, ");
    else if (strcmp(option->name, "quiet") == 0)
        phrase_add(&heading, "-q, ");

    phrase_add(&heading, "--%s", option->name);
    if (option->placeholder)
        phrase_add(&heading, " %s", option->placeholder);
    return heading;
}

phrase help_option_text(const gw_option *option) {
    phrase text = fill_blanks(option->help);
    if (option->repeatable)
        phrase_add(&text, "; repeatable");

    if (option->default_text) {
        phrase default_text = fill_blanks(option->default_text);
        phrase_add(&text, " (default: %s)", default_text.text);
    }
    return text;
}

const char *help_print_line(FILE *out, const char *prefix, const char *text) {
    int length = (int)strcspn(text, "\n");
    fprintf(out, "%s%.*s\n", prefix, length, text);

    const char *end = text + length;
    return *end ? end + 1 : end;
}

static void print_lines(FILE *out, const char *prefix, const char *lines) {
    while (*lines)
        lines = help_print_line(out, prefix, lines);
}

const char *help_print_wrapped(FILE *out, const char *text, int indent) {
    int column = indent;
    while (*text && *text != '\n') {
        int length = (int)strcspn(text, " \n");
        bool follows_word = column > indent;
        if (follows_word && column + 1 + length > PAGE_WIDTH) {
            fprintf(out, "\n%*s", indent, "");
            column = indent;
        } else if (follows_word) {
            fputc(' ', out);
            column++;
        }

        fprintf(out, "%.*s", length, text);
        column += length;
        text += length;
        if (*text == ' ')
            text++;
    }

    fputc('\n', out);
    return *text ? text + 1 : text;
}

void help_print_exit_statuses(FILE *out) {
    fputc('\n', out);
    help_print_wrapped(out, "Exit status: " HELP_EXIT_STATUSES, 0);
}

static void print_examples(const command *self, FILE *out) {
    fputs("Examples:\n", out);
    print_lines(out, "  ", self->examples);
}

static void print_usage(const command *self, FILE *out) {
    phrase title = {0};
    phrase_add(&title, "gridwright %s: %s", self->name, self->summary);
    fputc('\n', out);
    help_print_wrapped(out, title.text, 0);

    const char *other_forms = help_print_line(out, "Usage: gridwright ", self->usage);
    print_lines(out, "       gridwright ", other_forms);
}

static void print_paragraphs(const char *line, FILE *out) {
    while (*line) {
        if (*line == ' ')
            line = help_print_line(out, "  ", line);
        else
            line = help_print_wrapped(out, line, 0);
    }
}

static int widest_heading(const command *self) {
    size_t widest = 0;
    for (size_t i = 0; command_option(self, i); i++) {
        phrase heading = help_option_heading(command_option(self, i));
        if (heading.length > widest)
            widest = heading.length;
    }
    return (int)widest;
}

static phrase option_summary(const gw_option *option) {
    return fill_blanks(option->summary);
}

static void print_options(const command *self, phrase (*text_of)(const gw_option *option), FILE *out) {
    int heading_width = widest_heading(self) + GAP;
    for (option_walk walk = {.of = self}; option_walk_next(&walk);) {
        if (walk.opens_group)
            fprintf(out, "\n%s:\n", walk.group);

        phrase heading = help_option_heading(walk.option);
        phrase text = text_of(walk.option);
        fprintf(out, "%*s%-*s", MARGIN, "", heading_width, heading.text);
        help_print_wrapped(out, text.text, MARGIN + heading_width);
    }
}

void help_usage(const command *self, FILE *out) {
    print_examples(self, out);
    print_usage(self, out);
    fprintf(out, "\nFor the options, see gridwright %s --help.\n", self->name);
}

void help_in_brief(const command *self, FILE *out) {
    if (!self->is_job) {
        help_in_full(self, out);
        return;
    }

    phrase details = fill_blanks(self->details);
    print_examples(self, out);
    print_usage(self, out);
    print_paragraphs(details.text, out);
    print_options(self, option_summary, out);
    fprintf(out, "\nFor more, with the defaults and the exit statuses, see gridwright help %s.\n", self->name);
}

void help_in_full(const command *self, FILE *out) {
    print_examples(self, out);
    if (self->more_examples)
        print_lines(out, "  ", self->more_examples);
    print_usage(self, out);

    phrase details = help_details(self);
    fputc('\n', out);
    print_paragraphs(details.text, out);

    print_options(self, help_option_text, out);
    if (self->is_job)
        help_print_exit_statuses(out);
}
