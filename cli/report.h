/* The command's own failures, and telling the user of any. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include <gridwright/gridwright.h>

#define TRY(call)                                                                                                      \
    do {                                                                                                               \
        gw_status tried_ = (call);                                                                                     \
        if (tried_ != GW_OK)                                                                                           \
            return tried_;                                                                                             \
    } while (0)

#define FAIL(why, status, code, ...) (set_reason(why, status, code, __VA_ARGS__), (status))
#define REFUSE(why, ...) FAIL(why, GW_BAD_INPUT, GW_CODE_USAGE, __VA_ARGS__)
#define FAIL_NO_MEMORY(why) FAIL(why, GW_NO_MEMORY, GW_CODE_MEMORY, "out of memory; free some, or try a smaller job")

void set_reason(gw_reason *why, gw_status status, gw_code code, const char *format, ...)
    __attribute__((format(printf, 4, 5)));

/* In place: what a terminal would take as a command becomes '?'. Tabs and line feeds stay. */
void disarm(char *text, size_t size);

/* Prints the reason on standard error, and as JSON on standard output if asked. Returns the exit status. */
int report(const gw_reason *why, bool as_json);

#endif
