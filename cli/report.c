#include "report.h"

#include <stdarg.h>
#include <string.h>

/* In UTF-8, the control characters from U+0080 to U+009F are the byte 0xC2 and then one from 0x80 to 0x9F. */
static bool starts_wide_control(const char *text, size_t size) {
    return size >= 2 && (unsigned char)text[0] == 0xC2 && ((unsigned char)text[1] & 0xE0) == 0x80;
}

void disarm(char *text, size_t size) {
    enum { DELETE = 0x7F };
    for (size_t i = 0; i < size; i++) {
        unsigned char byte = (unsigned char)text[i];
        if (starts_wide_control(text + i, size - i)) {
            text[i] = '?';
            text[i + 1] = '?';
        } else if ((byte < ' ' && byte != '\n' && byte != '\t') || byte == DELETE) {
            text[i] = '?';
        }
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

static const char *verdict_of(gw_status status) {
    switch (status) {
    case GW_IMPOSSIBLE:
        return "impossible: ";
    case GW_INVALID:
        return "wrong answer: ";
    case GW_UNDECIDED:
        return "undecided: ";
    default:
        return "";
    }
}

int report(const gw_reason *why, bool as_json) {
    if (as_json)
        gw_reason_write_json(why, gw_to_file(stdout), NULL);
    fprintf(stderr, "gridwright: %s%s%s\n", verdict_of(why->status), why->message, flag_for(gw_reason_code(why)));
    return gw_exit_status(why->status);
}
