#include "help.h"

#include <string.h>

#include "report.h"

enum { PAGE_WIDTH = 100, OPTION_WIDTH = 31 };

const char help_exit_statuses[] = "Exit status: 0 solved or valid; 1 proven impossible, or a wrong answer; 2 bad usage "
                                  "or input; 3 undecided at a limit; 4 the system failed.\n";

/* Prints up to the end of a line of `text`, from column `indent`, and returns the rest. */
static const char *print_wrapped(FILE *out, const char *text, int indent) {
    for (int column = indent; *text && *text != '\n';) {
        int length = (int)strcspn(text, " \n");
        if (column > indent && column + 1 + length > PAGE_WIDTH)
            column = fprintf(out, "\n%*s", indent, "") - 1;
        column += fprintf(out, "%s%.*s", column > indent ? " " : "", length, text);
        text += length + (text[length] == ' ');
    }
    fputc('\n', out);
    return text + (*text == '\n');
}

static const char *print_line(FILE *out, const char *prefix, const char *text) {
    int length = (int)strcspn(text, "\n");
    fprintf(out, "%s%.*s\n", prefix, length, text);
    return text + length + 1;
}

static void print_examples_and_usage(const command *self, FILE *out) {
    fputs("Examples:\n", out);
    for (const char *line = self->examples; *line;)
        line = print_line(out, "  ", line);
    fprintf(out, "\ngridwright %s: %s\n\nUsage:\n", self->name, self->summary);
    for (const char *line = self->usage; *line;)
        line = print_line(out, "  gridwright ", line);
}

void help_usage(const command *self, FILE *out) {
    print_examples_and_usage(self, out);
    fprintf(out, "\nFor the options, see gridwright %s --help.\n", self->name);
}

void help_describe(const gw_option *option, char heading[64], char text[512]) {
    const char *short_form = strcmp(option->name, "output") == 0  ? "-o, "
                             : strcmp(option->name, "quiet") == 0 ? "-q, "
                                                                  : "";
    snprintf(heading, 64, "%s--%s%s%s", short_form, option->name, option->placeholder ? " " : "",
             option->placeholder ? option->placeholder : "");
    snprintf(text, 512, "%s%s%s%s%s", option->help, option->repeatable ? "; repeatable" : "",
             option->default_text ? " (default: " : "", option->default_text ? option->default_text : "",
             option->default_text ? ")" : "");
}

void help_for(const command *self, FILE *out) {
    print_examples_and_usage(self, out);
    fputc('\n', out);
    for (const char *line = self->details; *line;)
        line = *line == ' ' ? print_line(out, "  ", line) : print_wrapped(out, line, 0);
    fputs("\nOptions:\n", out);
    for (size_t i = 0; command_option(self, i); i++) {
        char heading[64], text[512];
        help_describe(command_option(self, i), heading, text);
        fprintf(out, "  %-*s", OPTION_WIDTH - 2, heading);
        print_wrapped(out, text, OPTION_WIDTH);
    }
    if (self->is_job) {
        fputc('\n', out);
        print_wrapped(out, help_exit_statuses, 0);
    }
}

void help_overview(FILE *out) {
    fputs("Examples:\n", out);
    for (size_t i = 0; command_at(i) != &help_command; i++)
        print_line(out, "  ", command_at(i)->examples);
    fputs("\ngridwright completes a grid under rules, or says why it cannot be done.\n\n"
          "Usage:\n  gridwright COMMAND [options]\n  gridwright COMMAND --help\n  gridwright --version\n\nCommands:\n",
          out);
    for (size_t i = 0; command_at(i); i++)
        fprintf(out, "  %-9s%s\n", command_at(i)->name, command_at(i)->summary);
    fputc('\n', out);
    print_wrapped(out, help_exit_statuses, 0);
}

int help_refuse_command(const char *typed) {
    static const char *const names[] = {"seat", "colour", "tile", "judge", "contest", "help", "--version", "--help",
                                        /* each problem's name leads to the job in the same place above */
                                        "airline", "abcd", "lshapes"};
    const char *closest = gw_closest_name(typed, names, COUNT_OF(names));
    gw_reason why;
    for (size_t i = 0; i < 3; i++)
        closest = closest == names[COUNT_OF(names) - 3 + i] ? names[i] : closest;
    if (closest)
        set_reason(&why, GW_BAD_INPUT, GW_CODE_USAGE, "there is no command '%.80s'; did you mean %s?", typed, closest);
    else
        set_reason(&why, GW_BAD_INPUT, GW_CODE_USAGE, "there is no command '%.80s'; see gridwright --help", typed);
    return report(&why, false);
}

static int run_help(const arguments *given) {
    if (arguments_has(given, "manual"))
        help_write_manual(stdout);
    else if (arguments_has(given, "completion"))
        help_write_completion(stdout);
    else if (!given->operand_count)
        help_overview(stdout);
    else if (command_named(given->operands[0]))
        help_for(command_named(given->operands[0]), stdout);
    else
        return help_refuse_command(given->operands[0]);
    return 0;
}

const command help_command = {
    .name = "help",
    .summary = "explain a command",
    .usage = "help [COMMAND]\n",
    .examples = "gridwright help tile\ngridwright help --manual | man -l -\nsource <(gridwright help --completion)\n",
    .details = "An installed gridwright already has its manual page and its completion in place.\n",
    .options = (const gw_option[]){{"manual", GW_OPTION_FLAG, NULL, NULL, "print the manual page, in roff", false},
                                   {"completion", GW_OPTION_FLAG, NULL, NULL, "print the completion for bash", false},
                                   {0}},
    .run = run_help,
};
