#include "advice.h"

#include <string.h>

#include "command.h"
#include "report.h"

/* In quotes, unless a shell would take it as it is. */
static void print_value(const char *value) {
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789%+,-./:=_";
    if (value[strspn(value, plain)] == '\0') {
        fputs(value, stderr);
        return;
    }

    fputc('\'', stderr);
    for (const char *rest = value; *rest;) {
        /* A byte at a time, except that a control character of two bytes must be seen whole to be disarmed. */
        char piece[3] = {rest[0], (char)((unsigned char)rest[0] == 0xC2 ? rest[1] : '\0')};
        rest += strlen(piece);
        disarm(piece, strlen(piece));
        fputs(piece[0] == '\'' ? "'\\''" : piece, stderr);
    }
    fputc('\'', stderr);
}

static void print_change(const arguments *given, const gw_change *change) {
    if (change->value_count == 0) {
        fprintf(stderr, "leave out --%s", change->option);
        return;
    }

    /* A second --pieces or --apart would add to the first, so the user must be told to take that one away. */
    const gw_option *option = gw_option_named(given->command->kind, change->option);
    if (arguments_has(given, option->name))
        fprintf(stderr, "replace --%s with", option->name);
    else
        fputs("add", stderr);

    for (size_t i = 0; i < change->value_count; i++) {
        fprintf(stderr, " --%s", option->name);
        if (option->type != GW_OPTION_FLAG) {
            fputc(' ', stderr);
            print_value(change->values[i]);
        }
    }
}

/* A best effort ends with exit 1 or 3, so it is not among the library's advice. NULL if it would be no help. */
static const char *use_of_best_effort(const arguments *given, gw_code code) {
    gw_kind kind = given->command->kind;
    if (kind == GW_COLOUR && arguments_has(given, "people"))
        return code == GW_CODE_PLACES ? NULL : "seats everyone, and says what that breaks";

    switch (code) {
    case GW_CODE_ALTERNATION:
    case GW_CODE_CAPACITY:
    case GW_CODE_CROWD:
    case GW_CODE_EXHAUSTED:
        return kind == GW_COLOUR ? "gives the grid with the fewest clashes" : NULL;
    case GW_CODE_CHILD:
    case GW_CODE_EXIT:
    case GW_CODE_INFANT:
    case GW_CODE_SEATS:
    case GW_CODE_SIZE:
    case GW_CODE_TAG:
        return "seats those who fit";
    default:
        return NULL;
    }
}

void advice_print(const arguments *given, const gw_result *result) {
    const gw_reason *reason = gw_result_reason(result);
    if (reason->status != GW_IMPOSSIBLE && reason->status != GW_UNDECIDED)
        return;

    for (size_t i = 0; gw_result_advice(result, i); i++) {
        const gw_advice *mend = gw_result_advice(result, i);
        fprintf(stderr, "%s %s: ", i == 0 ? "It works if you" : "Or", mend->text);
        for (size_t j = 0; j < mend->change_count; j++) {
            fputs(j > 0 ? ", and " : "", stderr);
            print_change(given, &mend->changes[j]);
        }
        fputc('\n', stderr);
    }

    const char *use = use_of_best_effort(given, gw_reason_code(reason));
    if (use && !arguments_has(given, "best-effort"))
        fprintf(stderr, "Keeping the job as it is, --best-effort %s.\n", use);
}
