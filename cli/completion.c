/* The script is one `case`, whose patterns have four parts: the place of the word that is being completed, the command,
 * the word before, and what has been typed of this one. So `gridwright tile --format s` is 3:tile:--format:s. */
#include "completion.h"

#include "names.h"

static void write_case(FILE *out, const char *pattern, const char *words) {
    fprintf(out, "    %s) words='%s' ;;\n", pattern, words);
}

/* Only what follows the last comma is completed. */
static void write_case_of_list(FILE *out, const char *pattern, const char *words) {
    fprintf(out, "    %s) words='%s' earlier=${2%%\"${2##*,}\"} ;;\n", pattern, words);
}

static void write_case_of_names(FILE *out, const char *pattern, name_list names) {
    phrase words = name_list_as_words(&names);
    write_case(out, pattern, words.text);
}

static void write_case_of_commands(FILE *out, const command *const *commands) {
    fputs("    1:*) words='--help --version", out);
    for (size_t i = 0; commands[i]; i++)
        fprintf(out, " %s", commands[i]->name);
    fputs("' ;;\n", out);
}

static void write_case_of_options(FILE *out, const command *self) {
    fprintf(out, "    *:%s:*:-*", self->name);
    if (self->other_name)
        fprintf(out, " | *:%s:*:-*", self->other_name);

    fputs(") words='--help", out);
    for (size_t i = 0; command_option(self, i); i++)
        fprintf(out, " --%s", command_option(self, i)->name);
    fputs("' ;;\n", out);
}

void completion_write(const command *const *commands, FILE *out) {
    fputs("# Completion of gridwright for bash.\n"
          "_gridwright() {\n"
          "    local words= earlier=\n"
          "    case $COMP_CWORD:${COMP_WORDS[1]}:$3:$2 in\n",
          out);

    write_case_of_commands(out, commands);
    write_case_of_names(out, "*:*:--format:*", format_names());
    write_case(out, "*:*:--apart:*", "sides diagonals within= line= row column");
    write_case(out, "*:*:--layout:*", "square brick hexagon");
    write_case_of_list(out, "*:*:--print:*", "chart door register cards summary");
    write_case(out, "*:*:--protocol:*", "testlib kattis");
    write_case(out, "*:*:--standard:*", "legacy 2025-09");
    write_case(out, "2:contest:*", "explain generate validate check package");
    write_case_of_names(out, "2:judge:* | 3:contest:*", problem_names());
    for (size_t i = 0; commands[i]; i++)
        write_case_of_options(out, commands[i]);

    fputs("    esac\n"
          "    mapfile -t COMPREPLY < <(compgen -P \"$earlier\" -W \"$words\" -- \"${2#\"$earlier\"}\")\n"
          "}\n"
          "complete -o default -F _gridwright gridwright\n",
          out);
}
