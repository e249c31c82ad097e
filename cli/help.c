#include "help.h"

#include <string.h>

#include "blanks.h"
#include "names.h"

enum { PAGE_WIDTH = 100, MARGIN = 2, OPTION_TEXT_COLUMN = 31 };

phrase help_details(const command *self) {
    phrase details = fill_blanks(self->details);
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

/* Prints the first line of `text`, broken between words, and returns the rest. The output is already at the column
 * `indent`, and each further line starts there too. */
static const char *print_wrapped(FILE *out, const char *text, int indent) {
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
    print_wrapped(out, "Exit status: " HELP_EXIT_STATUSES, 0);
}

static void print_examples_and_usage(const command *self, FILE *out) {
    fputs("Examples:\n", out);
    print_lines(out, "  ", self->examples);

    fprintf(out, "\ngridwright %s: %s\n\nUsage:\n", self->name, self->summary);
    print_lines(out, "  gridwright ", self->usage);
}

static void print_details(const command *self, FILE *out) {
    phrase details = help_details(self);

    fputc('\n', out);
    const char *line = details.text;
    while (*line) {
        if (*line == ' ')
            line = help_print_line(out, "  ", line);
        else
            line = print_wrapped(out, line, 0);
    }
}

static void print_heading(FILE *out, const char *group) {
    fprintf(out, "\n%s:\n", group);
}

static void print_option(FILE *out, const gw_option *option) {
    phrase heading = help_option_heading(option);
    phrase text = help_option_text(option);

    fprintf(out, "%*s%-*s", MARGIN, "", OPTION_TEXT_COLUMN - MARGIN, heading.text);
    print_wrapped(out, text.text, OPTION_TEXT_COLUMN);
}

void help_usage(const command *self, FILE *out) {
    print_examples_and_usage(self, out);
    fprintf(out, "\nFor the options, see gridwright %s --help.\n", self->name);
}

void help_for(const command *self, FILE *out) {
    print_examples_and_usage(self, out);
    print_details(self, out);
    command_write_options(self, (option_writer){print_heading, print_option}, out);
    if (self->is_job)
        help_print_exit_statuses(out);
}
