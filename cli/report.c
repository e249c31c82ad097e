#include "report.h"

#include <stdarg.h>
#include <string.h>

void disarm(char *text, size_t size) {
    for (size_t i = 0; i < size; i++) {
        unsigned char byte = (unsigned char)text[i];
        if (byte == 0xC2 && i + 1 < size && ((unsigned char)text[i + 1] & 0xE0) == 0x80)
            text[i] = text[i + 1] = '?';
        else if ((byte < ' ' && byte != '\n' && byte != '\t') || byte == 0x7F)
            text[i] = '?';
    }
}

void set_reason(gw_reason *why, gw_status status, gw_code code, const char *format, ...) {
    *why = (gw_reason){.status = status, .code = gw_code_name(code)};
    va_list values;
    va_start(values, format);
    vsnprintf(why->message, sizeof why->message, format, values);
    va_end(values);
    disarm(why->message, strlen(why->message));
}

/* The library's messages about limits name no flags, so the command adds its own. */
static const char *flag_for(gw_code code) {
    switch (code) {
    case GW_CODE_TIME_LIMIT:
        return " with --time-limit (0 is no limit)";
    case GW_CODE_MEMORY_LIMIT:
        return " with --memory-limit";
    default:
        return "";
    }
}

int report(const gw_reason *why, bool as_json) {
    const char *verdict = why->status == GW_IMPOSSIBLE  ? "impossible: "
                          : why->status == GW_INVALID   ? "wrong answer: "
                          : why->status == GW_UNDECIDED ? "undecided: "
                                                        : "";
    if (as_json)
        gw_reason_write_json(why, gw_to_file(stdout), NULL);
    fprintf(stderr, "gridwright: %s%s%s\n", verdict, why->message, flag_for(gw_reason_code(why)));
    return gw_exit_status(why->status);
}
