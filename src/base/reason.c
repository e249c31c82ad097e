#include "base/reason.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/printable.h"

/* A longer name of a file is cut, so that the message after it still fits. */
enum { LONGEST_NAME = 300 };

void reason_clear(gw_reason *why) {
    why->status = GW_OK;
    why->code = gw_code_name(GW_CODE_NONE);
    why->message[0] = '\0';
    why->line = 0;
    why->cell_count = 0;
}

PRINTF_LIKE(2, 0) static void append(gw_reason *why, const char *format, va_list values) {
    size_t used = strlen(why->message);
    char *added = why->message + used;

    if (vsnprintf(added, sizeof why->message - used, format, values) < 0)
        *added = '\0';

    /* Messages quote users' text, which must not be able to control a terminal. */
    make_printable(added);
}

void reason_append(gw_reason *why, const char *format, ...) {
    va_list values;
    va_start(values, format);
    append(why, format, values);
    va_end(values);
}

void reason_set(gw_reason *why, gw_status status, gw_code code, const char *format, ...) {
    reason_clear(why);
    why->status = status;
    why->code = gw_code_name(code);

    va_list values;
    va_start(values, format);
    append(why, format, values);
    va_end(values);
}

void reason_set_at(gw_reason *why, gw_status status, const char *name, uint64_t line, gw_code code, const char *format,
                   ...) {
    if (line)
        reason_set(why, status, code, "%.*s, line %" PRIu64 ": ", LONGEST_NAME, name, line);
    else
        reason_set(why, status, code, "%.*s: ", LONGEST_NAME, name);
    why->line = line;

    va_list values;
    va_start(values, format);
    append(why, format, values);
    va_end(values);
}

void reason_add_room_cell(gw_reason *why, uint64_t room, uint64_t row, uint64_t column) {
    if (why->cell_count >= GW_REASON_CELLS)
        return;

    gw_cell cell = {.row = (uint32_t)row + 1, .column = (uint32_t)column + 1, .room = (uint32_t)room + 1};
    why->cells[why->cell_count++] = cell;
}

void reason_add_cell(gw_reason *why, uint64_t row, uint64_t column) {
    reason_add_room_cell(why, 0, row, column);
}
