/* The manual page and the completion for bash. */
#include <string.h>

#include "help.h"

/* Writes one line of `text` as roff, and returns the rest. */
static const char *write_roff(FILE *out, const char *prefix, const char *text) {
    fprintf(out, "\\&%s", prefix);
    for (; *text && *text != '\n'; text++)
        if (*text == '-' || *text == '\\' || *text == '\'')
            fputs(*text == '-' ? "\\-" : *text == '\\' ? "\\e" : "\\(aq", out);
        else
            fputc(*text, out);
    fputc('\n', out);
    return text + (*text == '\n');
}

static void write_verbatim(FILE *out, const char *prefix, const char *lines) {
    fputs(".PP\n.EX\n", out);
    while (*lines)
        lines = write_roff(out, prefix, lines);
    fputs(".EE\n", out);
}

static void write_command(FILE *out, const command *self) {
    fprintf(out, ".SS %s\n", self->name);
    write_roff(out, "", self->summary);
    write_verbatim(out, "", self->examples);
    for (const char *line = self->details; *line;) {
        bool is_verbatim = *line == ' ';
        fputs(is_verbatim ? ".EX\n" : ".PP\n", out);
        line = write_roff(out, "", line);
        fputs(is_verbatim ? ".EE\n" : "", out);
    }
    for (size_t i = 0; command_option(self, i); i++) {
        char heading[64], text[512];
        help_describe(command_option(self, i), heading, text);
        fputs(".TP\n.B\n", out);
        write_roff(out, "", heading);
        write_roff(out, "", text);
    }
}

void help_write_manual(FILE *out) {
    fprintf(out,
            ".TH GRIDWRIGHT 1 \"\" \"gridwright %s\" \"User Commands\"\n.SH NAME\n"
            "gridwright \\- complete a grid under rules, or say why it cannot be done\n.SH SYNOPSIS\n.nf\n",
            gw_version());
    for (size_t i = 0; command_at(i); i++)
        for (const char *line = command_at(i)->usage; *line;)
            line = write_roff(out, "gridwright ", line);
    fputs(".fi\n.SH COMMANDS\n", out);
    for (size_t i = 0; command_at(i); i++)
        write_command(out, command_at(i));
    fputs(".SH EXIT STATUS\n", out);
    write_roff(out, "", help_exit_statuses + strlen("Exit status: "));
    fputs(".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nIf not empty, text on a terminal has no colours.\n"
          ".TP\n.BR CC \", \" CXX\nThe compilers that judge uses.\n",
          out);
}

void help_write_completion(FILE *out) {
    fputs("# Completion of gridwright for bash.\n_gridwright() {\n    local words=\n"
          "    case $COMP_CWORD:${COMP_WORDS[1]}:$3:$2 in\n    1:*) words='--help --version",
          out);
    for (size_t i = 0; command_at(i); i++)
        fprintf(out, " %s", command_at(i)->name);
    fputs("' ;;\n    *:*:--format:*) words='text csv json svg html png' ;;\n"
          "    *:*:--apart:*) words='sides diagonals within= line= row column' ;;\n"
          "    *:*:--protocol:*) words='testlib kattis' ;;\n"
          "    2:contest:*) words='generate validate check package' ;;\n"
          "    2:judge:* | 3:contest:*) words='airline abcd lshapes' ;;\n",
          out);
    for (size_t i = 0; command_at(i); i++) {
        const command *self = command_at(i);
        fprintf(out, "    *:%s:*:-*%s) words='--help", self->name, self == &colour_command ? " | *:color:*:-*" : "");
        for (size_t k = 0; command_option(self, k); k++)
            fprintf(out, " --%s", command_option(self, k)->name);
        fputs("' ;;\n", out);
    }
    fputs("    esac\n    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$2\")\n}\n"
          "complete -o default -F _gridwright gridwright\n",
          out);
}
