#include "manual.h"

#include "help.h"

/* roff would print these as a hyphen, an escape and a curly quote, none of which could be pasted into a shell. */
static void write_character(FILE *out, char character) {
    switch (character) {
    case '-':
        fputs("\\-", out);
        break;
    case '\\':
        fputs("\\e", out);
        break;
    case '\'':
        fputs("\\(aq", out);
        break;
    default:
        fputc(character, out);
    }
}

/* Writes the first line of `text`, and returns the rest. */
static const char *write_line(FILE *out, const char *prefix, const char *text) {
    /* \& prints nothing, but keeps a line that starts with a dot from being taken as a request. */
    fprintf(out, "\\&%s", prefix);
    for (; *text && *text != '\n'; text++)
        write_character(out, *text);
    fputc('\n', out);

    return *text ? text + 1 : text;
}

static void write_lines(FILE *out, const char *prefix, const char *lines) {
    while (*lines)
        lines = write_line(out, prefix, lines);
}

static void write_details(FILE *out, const command *self) {
    phrase details = help_details(self);

    const char *line = details.text;
    while (*line) {
        if (*line == ' ') {
            fputs(".EX\n", out);
            line = write_line(out, "", line);
            fputs(".EE\n", out);
        } else {
            fputs(".PP\n", out);
            line = write_line(out, "", line);
        }
    }
}

static void write_heading(FILE *out, const char *group) {
    fputs(".PP\n.I\n", out);
    write_line(out, "", group);
}

static void write_option(FILE *out, const gw_option *option) {
    phrase heading = help_option_heading(option);
    phrase text = help_option_text(option);

    fputs(".TP\n.B\n", out);
    write_line(out, "", heading.text);
    write_line(out, "", text.text);
}

static void write_command(FILE *out, const command *self) {
    fprintf(out, ".SS %s\n", self->name);
    write_line(out, "", self->summary);

    fputs(".PP\n.EX\n", out);
    write_lines(out, "", self->examples);
    if (self->more_examples)
        write_lines(out, "", self->more_examples);
    fputs(".EE\n", out);

    write_details(out, self);
    for (option_walk walk = {.of = self}; option_walk_next(&walk);) {
        if (walk.opens_group)
            write_heading(out, walk.group);
        write_option(out, walk.option);
    }
}

void manual_write(const command *const *commands, FILE *out) {
    fprintf(out, ".TH GRIDWRIGHT 1 \"\" \"gridwright %s\" \"User Commands\"\n", gw_version());
    fputs(".SH NAME\n"
          "gridwright \\- complete a grid under rules, or say why it cannot be done\n",
          out);

    fputs(".SH SYNOPSIS\n.nf\n", out);
    for (size_t i = 0; commands[i]; i++)
        write_lines(out, "gridwright ", commands[i]->usage);
    fputs(".fi\n", out);

    fputs(".SH COMMANDS\n", out);
    for (size_t i = 0; commands[i]; i++)
        write_command(out, commands[i]);

    fputs(".SH EXIT STATUS\n", out);
    write_line(out, "", HELP_EXIT_STATUSES);

    fputs(".SH ENVIRONMENT\n"
          ".TP\n"
          ".B NO_COLOR\n"
          "If not empty, text on a terminal has no colours.\n"
          ".TP\n"
          ".BR CC \", \" CXX\n"
          "The compilers that judge uses.\n",
          out);
}
